"""`escapement new`, and what must agree with the reader: the schema and the reference page."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from escapement import shipped
from escapement.adventure.notation import limits
from escapement.adventure.source.reader import read_adventure
from escapement.adventure.source.schema import json_schema
from escapement.analysis import checker
from escapement.commands import main

EVERY_KEY = Path(__file__).with_name("every-key.yaml")
TRAIL_KEYS = Path(__file__).with_name("every-key-of-a-trail.yaml")
VARIANT_KEYS = Path(__file__).parents[3] / "samples/formats/1.2/variants/adventure.yaml"
DOCS = Path(__file__).parents[4] / "docs"
REFERENCE = (DOCS / "adventure-format.md").read_text(encoding="utf-8")
GUIDES = "".join(
    (DOCS / name).read_text("utf-8") for name in ("machines.md", "printing.md", "variants.md")
)
DEVICES = "".join(
    path.read_text(encoding="utf-8")
    for path in [*DOCS.glob("gallery/**/*.yaml"), *EVERY_KEY.parents[1].glob("devices/*.py")]
)


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for each in schema if isinstance(schema, list) else ():
        yield from keys_in(each)


ALL_KEYS = set(keys_in(json_schema()))


def new(*arguments):
    return CliRunner().invoke(main, ["new", *map(str, arguments)])


def schema_errors(text):
    """As an editor reads it: with YAML's own numbers and booleans."""
    document = json.loads(json.dumps(YAML(typ="safe").load(text)))
    return [error.json_path for error in Draft7Validator(json_schema()).iter_errors(document)]


def test_a_new_adventure_is_sound(tmp_path):
    assert new(tmp_path / "old-mill").exit_code == 0
    adventure, warnings = read_adventure(tmp_path / "old-mill")
    assert (adventure.id, adventure.title) == ("old-mill", "Old mill")
    assert warnings + checker.check(adventure) == []
    name = re.search(r"\$schema=(.*)", adventure.file.read_text())[1]
    Draft7Validator.check_schema(json.loads(adventure.file.with_name(name).read_text()))
    assert schema_errors(adventure.file.read_text()) == []


def test_any_title_is_kept_and_nothing_is_overwritten(tmp_path):
    new(tmp_path, "--title", title := 'Été: "Room" #1 \\1')
    assert new(tmp_path).exit_code == 1
    assert new(tmp_path, "--schema").exit_code == 0
    assert read_adventure(tmp_path)[0].title == title


@pytest.mark.parametrize(
    "file",
    [EVERY_KEY, TRAIL_KEYS, VARIANT_KEYS, *sorted(shipped.ADVENTURES.glob("*/adventure.yaml"))],
)
def test_the_schema_accepts_what_the_reader_does(file):
    assert schema_errors(file.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("clues:", "clue:"), ("type: word", "type: words"), ("code: 90s", "code: 90")],
)
def test_the_schema_marks_mistakes(right, wrong):
    assert len(schema_errors(EVERY_KEY.read_text().replace(right, wrong))) == 1


def test_every_key_is_tested_and_documented():
    tested = EVERY_KEY.read_text() + TRAIL_KEYS.read_text() + DEVICES.replace("\\n", " ")
    tested += VARIANT_KEYS.read_text()
    assert set(re.findall(r"(\w+):", tested)) >= ALL_KEYS
    in_examples = re.findall(r"(\w+):", "".join(re.findall(r"```yaml(.*?)```", GUIDES, re.S)))
    assert {*re.findall(r"`(\w+)[`:]", REFERENCE + GUIDES), *in_examples} >= ALL_KEYS


def test_the_reference_states_the_limits():
    stated = re.findall(r"\d+", REFERENCE.partition("## Limits")[2].replace(",", ""))
    for name, value in vars(limits).items():
        unit = 10**6 if name.endswith("BYTES") else 3600 if name == "SECONDS" else 1
        assert not name.isupper() or str(value // unit) in stated, name


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", REFERENCE, re.DOTALL))
def test_the_references_examples_read(folder, example):
    assert len(list(folder.read(example).locks())) == 2
