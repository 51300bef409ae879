from textwrap import dedent

import pytest

from escapement.project import Project


@pytest.fixture
def project(tmp_path):
    def write(text, variants=(), **translations):
        (tmp_path / "adventure.yaml").write_text("title: T\n" + dedent(text), encoding="utf-8")
        for language, said in translations.items():
            (tmp_path / "locale").mkdir(exist_ok=True)
            entries = (f'msgid "{text}"\nmsgstr "{said[text]}"\n' for text in said)
            (tmp_path / f"locale/{language}.po").write_text("\n".join(entries), encoding="utf-8")
        return Project(tmp_path, variants)

    return write
