import pytest

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import contents
from escapement.project import Project
from host_tests.rigs.unix.serial_box import SerialBox

pytestmark = pytest.mark.unix

SOURCE = "title: {}\ncards: {{1: {{hints: {}}}}}\n"


@pytest.mark.parametrize(
    ("title", "held"), [("The Attic", ["adventure"]), ("The Shed", ["adventure", "attic"])]
)
def test_a_box_goes_on_knowing_an_adventure_yml_by_its_old_id(escapement, tmp_path, title, held):
    def table(title, hint):
        (tmp_path / "old.yaml").write_text("id: adventure\n" + SOURCE.format(title, hint))
        return Project(tmp_path / "old.yaml").table

    box = SerialBox(contents.new_box({"adventure": table(title, "Up.")}, Wiring()))
    (tmp_path / "attic").mkdir()
    (tmp_path / "attic/adventure.yml").write_text(SOURCE.format("The Attic", "Down."))
    assert escapement("flash", tmp_path / "attic", on=box).exit_code == 0
    files = box.files()
    assert sorted(path for path in files if path.endswith(".esc")) == [
        *map(contents.table_path, held)
    ]
    hint = "Down." if title == "The Attic" else "Up."
    assert files[contents.table_path("adventure")] == table(title, hint)
