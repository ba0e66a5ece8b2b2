"""Switches the stream overlay on, and hands out its pages as addresses or as files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.overlay import local_files
from refscreen.overlay.cameras import CAMERA_COUNTS
from refscreen.overlay.pages import PAGES, Page, cameras_page, player_page
from refscreen.player.scene.seats import seating
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.panels.screen.deck_dialog import DeckDialog
from refscreen.ui.player.stream import Stream
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, disable, label, restyle, spinner, toggle
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.files import choose_folder, write_file
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, scrolling, weighted

_HELP = (
    "In OBS, add a Browser Source, paste an address, and give it the width and height shown. "
    "The pages are transparent, and only this computer can reach them."
)
_LIST_HEIGHT = 360


class OverlayDialog(Dialog):
    """The overlay's switch and port, and an address to copy for each of its pages."""

    def __init__(self, parent: QWidget, stream: Stream, desk: Desk) -> None:
        super().__init__(parent, "Stream overlay")
        self._stream = stream
        self._campaign = desk.campaign
        self._seats = seating(desk.campaign)
        self._pages = dict(PAGES)
        if desk.game.overland is None:
            del self._pages["map"]
        if not desk.game.has_turn_order:
            del self._pages["order"]
        self._switch = QCheckBox("Serve the overlay")
        self._port = spinner("Port", 1024, 65535, stream.port)
        self._switch.clicked.connect(self._on_switch)
        self._captions = QCheckBox("Put the players' names in addresses, as captions")
        if not any(played[-1].player for played in self._seats):
            disable(self._captions, "No sheet names its player.")
        self._holes = label(role="quiet", wrap=True)
        self._counts = {each: toggle(str(each), self._show_holes) for each in CAMERA_COUNTS}
        self.note = label(wrap=True)
        switches = row(
            self._switch, label("Port", "quiet"), self._port, STRETCH, self._captions, gap="wide"
        )
        left = column(self._layouts(), self._lower_thirds(), STRETCH, gap="wide")
        right = column(self._group(PAGES["party"].group), STRETCH)
        pages = scrolling(frame(weighted(row(left, right, gap="wide"), 4, 3)))
        pages.setMinimumHeight(_LIST_HEIGHT)
        self._add_extras()
        self.lay_out(label(_HELP, "quiet", wrap=True), switches, pages, self.note, width=980)
        self._show()

    def _add_extras(self) -> None:
        choose = partial(choose_folder, self, "Save the files for OBS in", self._save_files)
        tip = "A file for each page, which waits for Refscreen, so that OBS can start first"
        self.extras.addWidget(button("Save as local files…", choose, "export-variant", tip=tip))
        deck = button("Stream Deck…", self._open_deck, tip="The lines for its buttons")
        self.extras.addWidget(deck)

    def _line(self, title: str, page: Callable[[], Page], *choices: QWidget) -> QHBoxLayout:
        """A page's line. Its address is worked out at the click, from the choices made by then."""
        copy = button("Copy address", lambda: self._copy(page()), "content-copy", "small")
        copy.setAccessibleName(f"Copy address: {title}")
        width, height = page().size
        size = label(f"{width} × {height}", "quiet")
        return weighted(row(Elided(title), row(*choices, gap="tight"), size, copy, gap="pad"), 1)

    def _group(self, title: str) -> QVBoxLayout:
        lines = column(label(title, "strong"))
        for page in self._pages.values():
            if page.group == title:
                lines.addLayout(self._line(page.title, partial(_itself, page)))
        return lines

    def _layouts(self) -> QVBoxLayout:
        for count, choice in self._counts.items():
            choice.setAccessibleName(f"{count} cameras")
            choice.setAutoExclusive(True)
            choice.setFixedWidth(tokens.size("segment"))
        nearest = min(CAMERA_COUNTS, key=lambda count: abs(count - len(self._seats)))
        self._counts[nearest].click()
        lines = self._group(PAGES["screen"].group)
        lines.addLayout(self._line("With cameras", self._cameras_page, *self._counts.values()))
        lines.addWidget(self._holes)
        return lines

    def _lower_thirds(self) -> QVBoxLayout:
        lines = column(label(player_page(1).group, "strong"))
        if not self._seats:
            lines.addWidget(label("Each player has one, once the party has someone.", "quiet"))
        for number, played in enumerate(self._seats, 1):
            if who := self._sitter(played[-1]):
                lines.addLayout(self._line(f"{number}. {who}", partial(self._player_page, number)))
        return lines

    def _sitter(self, last: Creature) -> str:
        """Who is in a seat. One who has turned or gone leaves only their player, if any."""
        is_there = last.id in self._campaign.creatures and sides.in_party(last)
        return " · ".join(filter(None, (last.player, last.name if is_there else "")))

    def _names(self) -> list[str]:
        """Each seat's caption. A player's name is private unless the referee asks for it."""
        return [played[-1].player if self._captions.isChecked() else "" for played in self._seats]

    def _player_page(self, seat: int) -> Page:
        return player_page(seat, self._names()[seat - 1])

    def _cameras_page(self) -> Page:
        count = next(count for count, choice in self._counts.items() if choice.isChecked())
        return cameras_page(count, self._names())

    def _show_holes(self) -> None:
        holes = self._cameras_page().holes
        places = ", ".join(f"({each.x},\N{NO-BREAK SPACE}{each.y})" for each in holes)
        self._holes.setText(f"Each camera is {holes[0].width} × {holes[0].height}, at {places}")

    def _save_files(self, folder: Path) -> None:
        pages = [
            *self._pages.values(),
            *(cameras_page(count, self._names()) for count in CAMERA_COUNTS),
            *(player_page(seat, name) for seat, name in enumerate(self._names(), 1)),
        ]

        def save() -> None:
            for page in pages:
                content = local_files.file_for(page, self._port.value())
                write_file(folder / local_files.file_name(page), content)

        if self.attempt(save):
            self._tell(
                f"Saved {len(pages)} files in {folder}. In OBS, tick Local file and pick one."
            )

    def _open_deck(self) -> None:
        DeckDialog(self).open()

    def _on_switch(self, on: bool) -> None:
        start = partial(self._stream.start, self._port.value())
        problem = failure(start if on else self._stream.switch_off)
        self._show()
        if problem:
            self._say(f"{problem} Close that program, or choose another port.", "bad")

    def _show(self) -> None:
        running = self._stream.running
        self._switch.setChecked(running)
        disable(self._port, "Switch the overlay off to change the port." if running else None)
        self._say("It is on, and will be each time Refscreen starts." if running else "It is off.")

    def _copy(self, page: Page) -> None:
        address = page.address(self._port.value())
        QGuiApplication.clipboard().setText(address)
        self._tell(f"Copied {address} ({page.title}).")

    def _tell(self, news: str) -> None:
        """Says what was handed out, and whether it will work yet."""
        self._say(news if self._stream.running else f"{news} The overlay is still off.")

    def _say(self, text: str, role: str = "quiet") -> None:
        self.note.setText(text)
        restyle(self.note, role)


def _itself(page: Page) -> Page:
    return page
