"""The workflows cannot run here, so they are held to what can be read off them."""

import re
import subprocess
from pathlib import Path

from host_tests.rigs import programs

ROOT = Path(__file__).parents[1]
WORKFLOWS = sorted(ROOT.glob(".github/workflows/*.yml"))


def complaints(*files):
    done = subprocess.run([programs.actionlint(), *files], cwd=ROOT, capture_output=True, text=True)
    return done.returncode and done.stdout + done.stderr


def test_they_pass_actionlint_which_can_fail(tmp_path):
    assert len(WORKFLOWS) == 3 and not complaints(*WORKFLOWS)
    (tmp_path / "bad.yml").write_text(WORKFLOWS[0].read_text().replace("runs-on", "run-on"))
    assert "run-on" in complaints(tmp_path / "bad.yml")


def test_each_target_that_they_make_exists():
    lines = re.findall(r"run: make ([a-z -]+)", "".join(map(Path.read_text, WORKFLOWS)))
    named = set(" ".join(lines).split())
    assert named and named <= set(re.findall(r"(?m)^([a-z-]+):", (ROOT / "Makefile").read_text()))
