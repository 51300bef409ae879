import asyncio
import zipfile

from escapement.project import Project
from escapement.web.playing.session import Session
from escapement.web.playing.watch import Watcher

SOURCE = "title: {}\ncards: {{1: {{answers: {{1234: {{win: true}}}}}}}}"


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.05)


def test_a_zip_that_is_replaced_is_built_again(tmp_path):
    def pack(title, member="door/adventure.yaml"):
        with zipfile.ZipFile(tmp_path / "new.zip", "w") as packed:
            packed.writestr(member, SOURCE.format(title))
        (tmp_path / "new.zip").replace(tmp_path / "door.zip")

    async def watch():
        pack("First")
        source, session = Project(tmp_path / "door.zip").file, Session({}, "en", None, None)
        watching = asyncio.create_task(Watcher(source, session).run())
        await until(lambda: "First" in session.box.display()["text"])
        pack("Second")
        await until(lambda: "Second" in session.box.display()["text"])
        assert "Second" in source.read_text()  # which the author's page has open
        (tmp_path / "door.zip").write_bytes(b"half a zip")
        await until(lambda: session.errors[source])
        pack("Third", "adventure.yaml")
        await until(lambda: "Third" in session.box.display()["text"])
        watching.cancel()

    asyncio.run(watch())


def test_a_new_translation_is_noticed_in_any_letter_case(tmp_path):
    async def watch():
        source, session = tmp_path / "adventure.yaml", Session({}, "fr", None, None)
        source.write_text(SOURCE.format("Door"))
        watching = asyncio.create_task(Watcher(source, session).run())
        await until(lambda: "Door" in session.box.display()["text"])
        (tmp_path / "Locale").mkdir()
        (tmp_path / "Locale/FR.PO").write_text('msgid "Door"\nmsgstr "Porte"\n')
        await until(lambda: "Porte" in session.box.display()["text"])
        watching.cancel()

    asyncio.run(watch())
