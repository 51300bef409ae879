import pytest

from escapement import shipped
from escapement.findings import AdventureFault
from escapement.project import Project, open_playable

DECK = "title: Shed\nstart: 1\ncards:\n  1: {{art: {}, answers: {{1234: {{win: true}}}}}}\n"


def opened(folder, art):
    (folder / "shed.yaml").write_text(DECK.format(art))
    return Project(folder / "shed.yaml")


def test_a_picture_is_an_input_before_it_exists(tmp_path):
    project = opened(tmp_path, "my photos/trowel.JPG")
    with pytest.raises(AdventureFault, match="There is no file"):
        project.table  # noqa: B018
    assert project.inputs.keys() == {tmp_path / "shed.yaml", tmp_path / "my photos/trowel.JPG"}


def test_so_is_what_a_drawing_links_to(tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg"><image href="clay%202.png"/></svg>'
    (tmp_path / "pot.svg").write_text(drawing)
    project = opened(tmp_path, "pot.svg")
    assert [each.rule for each in project.misprints()] == ["art"]
    assert tmp_path / "clay 2.png" in project.inputs


def test_nothing_outside_the_folder_is(tmp_path):
    project = opened(tmp_path, "../outside.png")
    assert [each.severity for each in project.findings] == ["error"]
    assert list(project.inputs) == [tmp_path / "shed.yaml"]


def test_opening_prints_nothing(tmp_path, capsys):
    (tmp_path / "shed.yaml").write_text(DECK.format("").replace("art: , ", ""))
    project = Project(tmp_path / "shed.yaml")
    assert project.table and [each.rule for each in project.findings] == ["no-hints"]
    assert capsys.readouterr() == ("", "")


def test_a_shipped_table_is_kept_until_its_source_changes(tmp_path, monkeypatch):
    def opened():
        playable = open_playable("door")
        return playable.table, len(playable.variants)

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(shipped, "ADVENTURES", tmp_path)
    (source := tmp_path / "door/adventure.yaml").parent.mkdir()
    text = "title: D\nvariants: 3\nvary: {a: {from: 11, to: 19}}\n"
    text += "puzzles: {Door: {ask: How many?, answer: $a, hints: Count.}}"
    source.write_text(text)
    table = Project(source).table
    assert [opened(), opened()] == [(table, 3), (table, 1)]
    (kept,) = (tmp_path / "cache/escapement").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert opened() == (table, 3)
    source.write_text(text.replace("Count", "Look"))
    assert opened() == (Project(source).table, 3) != (table, 3)
