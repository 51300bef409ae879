"""The list that the box opens on. Only the tables in view are looked at."""

import os

from gamebox.home.games import built_in, open_adventure
from gamebox.storage.scores import Scores
from gamebox.table.header import FOLDER, SUFFIX, best_language, path_of, read_header
from gamebox.table.records import BadTable
from gamebox.ui.canvas import LINE, LINES, TOP, WIDTH
from gamebox.ui.font import read_faces
from gamebox.ui.menu import Chooser, Menu
from gamebox.ui.words import _, minutes_and_seconds
from gamebox.ui.wrap import GLUE, shorten, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.table.header import Header
    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend

_COLUMNS = 20


class AdventureList(Chooser):
    def __init__(self, box: "Box") -> None:
        try:
            found = [name[: -len(SUFFIX)] for name in os.listdir(FOLDER) if name.endswith(SUFFIX)]
        except OSError:
            found = []
        found.sort()
        if "tutorial" in found:
            found.remove("tutorial")
            found.insert(0, "tutorial")
        self.names = found + [name for name, _title, _note, _begin in built_in()]
        super().__init__(box, _("Adventures"), len(self.names))
        self._retitle()
        self._scores = Scores()
        self._headers: dict[str, Header | None] = {}

    def choose(self, index: int) -> None:
        name = self.names[index]
        if name in self._games:
            _title, _note, begin = self._games[name]
            begin(self.box)
        else:
            open_adventure(self.box, name)

    def back(self) -> None:
        from gamebox.settings.lists import SettingsList

        box = self.box
        settings = box.guarded(lambda: box.push(SettingsList(box, [], True, self._retitle)))
        items = [(_("Settings"), settings), (_("Self-test"), box.guarded(self._self_test))]
        items.append((_("Results"), self._show_results))
        if box.board.props:
            from gamebox.settings.props import open_props

            items.append((_("Props"), box.guarded(lambda: open_props(box))))
        box.push(Menu(box, _("Menu"), items))

    def tick(self) -> None:
        if self.box.gauge.warning_due():
            from gamebox.ui.message import Message

            title, text = self.box.gauge.warning()
            self.box.push(Message(self.box, title, text))

    def legend(self) -> "Legend":
        return ("*", _("Menu")), ("2", "↑"), ("8", "↓"), ("#", _("OK"))

    def draw(self, canvas: "Canvas") -> None:
        """The chosen row opens out to its whole title and its details, between its neighbours."""
        chosen = self.chosen
        lines = self._title(canvas, chosen, LINES - 1)
        spare = LINES - 1 - len(lines)
        before = min(chosen, max(spare // 2, spare - (self.count - 1 - chosen)))
        y = TOP + before * LINE
        canvas.highlight(y, len(lines) + 1)
        for line in lines:
            canvas.text(line, 3, y, None, False)
            y += LINE
        self._draw_details(canvas, self.names[chosen], y + 2)
        for index in range(chosen - before, min(self.count, chosen - before + spare + 1)):
            if index != chosen:
                row = index - chosen + before + (len(lines) if index > chosen else 0)
                y = TOP + row * LINE - (row == LINES - 1)  # its tails would touch the legend
                canvas.text(self._title(canvas, index, 1)[0], 3, y)
        canvas.body.borrow([])
        canvas.scroll_bar(chosen, 1, self.count)

    def _self_test(self) -> None:
        from gamebox.selftest.steps import start

        start(self.box, self.box.show_list)

    def _show_results(self) -> None:
        from gamebox.home.results import show_results

        show_results(self.box, self._plain_title)

    def _plain_title(self, name: str) -> str:
        """One that needs no glyphs but the box's own."""
        header = None if name in self._games else self._header(name)
        if header is None:
            return self._describe(name)[0]
        title = header.titles[best_language(header.languages, self.box.settings.language)]
        return title if self.box.canvas.body.has(title.replace(GLUE, " ")) else name

    def _retitle(self) -> None:
        self.title = _("Adventures")
        self._games = {name: (title, note, begin) for name, title, note, begin in built_in()}

    def _describe(self, name: str) -> tuple[str, str]:
        """The title and the note of what has no table, or a damaged one."""
        return self._games[name][:2] if name in self._games else (name, _("Cannot be played"))

    def _header(self, name: str) -> "Header | None":
        if name not in self._headers:
            if len(self._headers) > 2 * LINES:
                self._headers.clear()
            try:
                with open(path_of(name), "rb") as file:
                    self._headers[name] = read_header(file)
            except (OSError, BadTable):
                self._headers[name] = None
        return self._headers[name]

    def _title(self, canvas: "Canvas", index: int, most: int) -> list[str]:
        """Its lines. The font is left with the glyphs that they need."""
        name, font = self.names[index], canvas.body
        header = None if name in self._games else self._header(name)
        if header:
            title = header.titles[best_language(header.languages, self.box.settings.language)]
            if not font.has(title):
                try:
                    font.borrow(read_faces(open(path_of(name), "rb"), header.glyphs))
                except (OSError, ValueError, IndexError):
                    title = name  # the header's checksum does not cover the glyphs
        else:
            title, _note = self._describe(name)
        lines = wrap(title, font.columns, _COLUMNS)
        lines[most - 1 :] = [shorten("".join(lines[most - 1 :]), font.columns, _COLUMNS)]
        return [line.rstrip() for line in lines if line]

    def _draw_details(self, canvas: "Canvas", name: str, y: int) -> None:
        header = None if name in self._games else self._header(name)
        if header is None:
            _title, note = self._describe(name)
            canvas.text(note, 3, y, canvas.small, False)
            return
        x = canvas.text(_("{} min").format(header.minutes), 3, y, canvas.small, False) + 3
        for _lock in range(header.difficulty):
            canvas.frame.rect(x + 1, y, 3, 4, 0)
            canvas.frame.fill_rect(x, y + 3, 5, 4, 0)
            x += 6
        best = self._scores.best(header.id)
        if best:
            score = "%d★ %s" % (best[0], minutes_and_seconds(best[1]))
            canvas.right(score, WIDTH - 4, y, canvas.small, False)
