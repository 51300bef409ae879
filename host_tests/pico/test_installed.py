"""The package as a newcomer gets it: installed elsewhere, with the checkout out of reach."""

import json
import re
import shutil
import sysconfig
import venv
from pathlib import Path

import pytest

from escapement.project import Project
from host_tests.rigs import cache, programs, runtime, shell
from host_tests.rigs.pico import EmulatedPico, flash_of_uf2
from host_tests.rigs.pico.twins import Twins

ROOT = Path(__file__).parents[2]
WALKTHROUGH = ROOT / "adventures" / "tutorial" / "walkthrough.script"


@pytest.fixture
def project(tmp_path):
    """A copy of the project, such as a download gives."""
    unwanted = (".*", "__pycache__", "build", "dist", "host_tests", "node_modules")
    return shutil.copytree(ROOT, tmp_path / "project", ignore=shutil.ignore_patterns(*unwanted))


@pytest.fixture
def scripts(tmp_path):
    venv.create(tmp_path / "venv", symlinks=True)
    return tmp_path / "venv" / "bin"


def install(scripts, what):
    shell.run(f"pip --python {scripts / 'python'} install --quiet --no-compile {what}")


def assert_plays_and_exports_the_tutorial(scripts, folder):
    where = {"scripts": scripts, "cwd": folder}
    for package in ("escapement", "gamebox"):
        found = shell.run(f"python -c 'import {package}; print({package}.__file__)'", **where)
        assert found.startswith(str(scripts.parent))
    printed = shell.run(f"escapement play tutorial --script {WALKTHROUGH} --json", **where)
    assert json.loads(printed.splitlines()[-1])["state"] == "won"
    # The page's MicroPython is fetched when the package is built, and must have come with it.
    shell.run("escapement export tutorial --box-only -o game.html", **where)
    assert (folder / "game.html").stat().st_size > 300_000


def assert_starts_the_tutorial(pico):
    twins = Twins(pico, {"tutorial": Project("tutorial").table}, language=None)
    twins.power_on()
    twins.start_game()
    assert "/save/game" in pico.files()


@pytest.mark.pico
def test_from_a_git_url_it_plays_exports_and_flashes_the_tutorial(project, scripts, tmp_path):
    git = [programs.find("git"), "-C", project, "-c", "user.name=Test", "-c", "user.email=t@test"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        cache.run(*git, *step)
    install(scripts, f"--no-deps git+{project.as_uri()}")
    shutil.rmtree(project)
    # The libraries are borrowed: the test below installs them, which is slow.
    (site,) = scripts.parent.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert_plays_and_exports_the_tutorial(scripts, tmp_path)

    pico = EmulatedPico(flash_of_uf2(runtime.uf2().read_bytes()))
    shell.run("escapement flash tutorial", pico=pico, scripts=scripts, cwd=tmp_path)
    assert_starts_the_tutorial(pico)


@pytest.mark.pico
def test_from_a_wheel_it_plays_and_the_building_guide_works_both_ways(project, scripts, tmp_path):
    guide = (ROOT / "docs" / "building.md").read_text()
    steps = "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)).splitlines()
    first, by_flash, by_image, *others = steps

    # pipx builds a wheel and installs it in an environment of its own, as is done here.
    assert first == "pipx install ."
    shell.run(f"python -m build --wheel --outdir {tmp_path} {project}")
    shutil.rmtree(project)
    install(scripts, next(tmp_path.glob("*.whl")))
    assert_plays_and_exports_the_tutorial(scripts, tmp_path)

    where = {"scripts": scripts, "cwd": tmp_path}
    micropython = Path(shutil.copy(runtime.uf2(), tmp_path / "RPI_PICO.uf2"))
    pico = EmulatedPico(flash_of_uf2(micropython.read_bytes()))
    shell.run(by_flash, pico=pico, **where)
    assert_starts_the_tutorial(pico)

    shell.run(by_image, **where)
    image = (tmp_path / "box-erases-all.uf2").read_bytes()
    assert_starts_the_tutorial(EmulatedPico(flash_of_uf2(image)))
    dragged_onto_a_used_box = EmulatedPico(flash_of_uf2(image, onto=pico.flash.content))
    assert dragged_onto_a_used_box.files() == EmulatedPico(flash_of_uf2(image)).files()

    for step in others:
        shell.run(step, pico=pico, **where)
