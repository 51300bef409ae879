"""`make try-wheel`. It needs only Python, since the tests' rigs do not run on Windows."""

import json
import subprocess
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRIPT = ROOT / "adventures" / "tutorial" / "walkthrough.script"

with tempfile.TemporaryDirectory() as scratch:
    builder = venv.EnvBuilder(with_pip=True)
    builder.create(Path(scratch, "venv"))
    programs = Path(builder.ensure_directories(Path(scratch, "venv")).bin_path)

    def run(program, *arguments):
        print(program, *arguments, flush=True)
        return subprocess.check_output([programs / program, *arguments], cwd=scratch)

    run("pip", "wheel", "--quiet", "--no-deps", ROOT)
    run("pip", "install", "--quiet", *Path(scratch).glob("escapement-*.whl"))
    assert run("escapement", "check", "tutorial").startswith(b"No errors")
    run("escapement", "cards", "tutorial", "-o", "deck.pdf")
    assert Path(scratch, "deck.pdf").read_bytes().startswith(b"%PDF")
    played = run("escapement", "play", "tutorial", "--script", SCRIPT, "--json")
    assert json.loads(played.splitlines()[-1])["state"] == "won"
    print("The tutorial was checked, printed and won.")
