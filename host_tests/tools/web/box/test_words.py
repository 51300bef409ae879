"""My box has a word, in each language, for all that Python can tell it."""

import re
import tomllib
from pathlib import Path

from escapement.commands import doctor
from escapement.web import box
from escapement.web.site.frame import LANGUAGES

BOX = Path(box.__file__).parent
WORDS = {each: tomllib.loads((BOX / f"words/{each}.toml").read_text("utf-8")) for each in LANGUAGES}


def test_each_language_has_every_word_with_the_same_blanks():
    def blanks(words):
        tables = (table for table in words if table != "drawn")
        return {(t, n): {*re.findall(r"{\w+}", words[t][n])} for t in tables for n in words[t]}

    assert all(blanks(words) == blanks(WORDS["en"]) for words in WORDS.values())


def test_each_remark_and_each_trouble_is_worded():
    remarks = {f"{part}_{name}" for part, names in doctor._SAID.items() for name in names}
    assert remarks | doctor._SAID.keys() == WORDS["en"]["found"].keys()
    sources = [*BOX.glob("*.py"), *BOX.parents[1].glob("hardware/usb/*.py")]
    reasons = re.findall(r'Trouble\(\s*"(\w+)"', "".join(each.read_text() for each in sources))
    assert len(reasons) > 10 and {*reasons} <= WORDS["en"]["trouble"].keys()
