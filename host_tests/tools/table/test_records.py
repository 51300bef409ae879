"""A record is declared once, and can gain a field."""

import pytest

from escapement.adventure.machines import kind_of, kinds
from escapement.adventure.model import Machine
from escapement.adventure.records import Prose, encode, laid_out, shape_of
from escapement.findings import Fault
from gamebox.rules import adventure
from gamebox.rules.fields import fields
from gamebox.table.records import decode


class Lamp:
    def __init__(self, record):
        field = fields(record)
        self.name = field("")
        self.watts = field(40)


class LaterLamp:
    def __init__(self, record):
        field = fields(record)
        self.name = field("")
        self.watts = field(40)
        self.shades = field([])
        self.label = field("")


def test_an_old_record_reads_with_the_defaults_of_new_fields():
    old = decode(encode(laid_out(Lamp([]), name="desk", watts=60)))
    assert vars(LaterLamp(old)) == {"name": "desk", "watts": 60, "shades": [], "label": ""}


def test_a_new_field_changes_the_shape_only_where_it_changes_the_game():
    def shape(**values):
        return shape_of(laid_out(LaterLamp([]), name="desk", **values))

    old = shape_of(laid_out(Lamp([]), name="desk"))
    assert shape(shades=[]) == shape(label=Prose("Only shown")) == old
    assert shape(shades=[1]) != old


def test_the_compiler_cannot_write_a_field_that_the_box_does_not_declare():
    with pytest.raises(TypeError, match="colour"):
        laid_out(adventure.Outcome([]), colour=1)


def test_an_unknown_kind_of_machine_is_an_error():
    assert {"grid", "panel", "device"} <= kinds().keys()
    with pytest.raises(Fault, match="sundial"):
        kind_of(Machine("sundial"))
