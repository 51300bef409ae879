"""A number that is part of a picture cannot follow a new numbering."""

from click.testing import CliRunner
from PIL import Image

from escapement.commands import main
from escapement.project import Project

SOURCE = """\
title: Street
start: 1
cards:
  1: {art: street.png, shows: [$house, $key], marks: {$house: drawn}}
  $house: {number: 221, answers: {1234: {win: true}}}
  $key: {number: 222}
"""


def number(folder, text, *options):
    Image.new("L", (60, 70)).save(folder / "street.png")
    (folder / "adventure.yaml").write_text(text)
    return CliRunner().invoke(main, ["number", str(folder), *options], catch_exceptions=False)


def test_afresh_leaves_it(tmp_path):
    assert number(tmp_path, SOURCE, "--afresh").exit_code == 0
    cards = Project(tmp_path).adventure.cards
    assert cards["$house"].number == 221 and cards["$key"].number < 100


def test_it_is_not_chosen_at_random(tmp_path):
    result = number(tmp_path, SOURCE.replace("number: 221, ", ""))
    assert result.exit_code == 1
    assert ":4: error: The number of $house is drawn" in result.stderr
