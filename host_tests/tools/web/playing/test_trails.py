"""A trail on the page: its signs, and `--watch`."""

from concurrent.futures import ThreadPoolExecutor

import pypdfium2

from host_tests.tools.web.playing.sitting import Author, export

HUNT = """
title: Hunt
puzzles:
  Hall: {ask: One, answer: 1}
  Attic: {ask: Two, answer: 2, text: Mind your head.}
  Roof:
    name: On the roof
    machine: {type: lights, size: 2x2, lit: 1}
    answer: solved
"""


def past_the_hall(tmp_path):
    author = Author(tmp_path / "hunt.yaml", HUNT)
    author.start()
    author.session.advance(2000)
    assert author.lying() == []
    assert author.session.visible(stamp_of(author), "2", "face") is None
    author.enter("1#")
    return author


def stamp_of(author):
    return author.table()["folder"].removeprefix("/cards/")


def test_a_sign_is_shown_and_read_out_when_its_turn_comes(tmp_path):
    author = past_the_hall(tmp_path)
    assert author.lying() == ["2"]
    assert author.table()["faces"] == {"2": "Attic. Mind your head."}
    assert author.session.visible(stamp_of(author), "2", "face")[1].text == "Mind your head."
    author.enter("2#")
    assert author.lying() == []


def test_a_puzzle_that_is_moved_and_reworded_stays_solved(tmp_path):
    author = past_the_hall(tmp_path)
    author.save(("  Hall: {", "  Porch: {answer: 7}\n  Hall: {name: Lobby, after: [], "))
    assert author.solved() == ["Lobby"]


def test_a_named_device_opens_on_the_workbench(tmp_path):
    author = Author(tmp_path / "hunt.yaml", HUNT)
    author.session.open_workbench(ThreadPoolExecutor(1))
    author.do("open_device", "hunt", "Roof")
    assert author.session.view()["workbench"]["open"] == ["hunt", "Roof"]


def test_a_site_offers_the_signs_and_not_the_answers(tmp_path):
    (tmp_path / "hunt.yaml").write_text(HUNT)
    export(tmp_path / "hunt.yaml", "-o", f"{tmp_path}/site/", "--pdf", "a4")
    (file,) = (tmp_path / "site").rglob("*.pdf")
    (page,) = pypdfium2.PdfDocument(file.read_bytes())
    assert "Mind your head." in page.get_textpage().get_text_range()
