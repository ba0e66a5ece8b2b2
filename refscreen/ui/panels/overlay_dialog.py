"""Switches the stream overlay on, and hands out its addresses."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from refscreen.overlay.pages import PAGES, Page
from refscreen.ui.failures import failure
from refscreen.ui.panels.deck_dialog import DeckDialog
from refscreen.ui.player.stream import Stream
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, disable, label, restyle, spinner
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import STRETCH, row

_HELP = (
    "In OBS, add a Browser Source, paste an address, and give it the width and height shown. "
    "The pages are transparent, and only this computer can reach them."
)


class OverlayDialog(Dialog):
    """The overlay's switch and port, and an address to copy for each of its pages."""

    def __init__(self, parent: QWidget, stream: Stream) -> None:
        super().__init__(parent, "Stream overlay")
        self._stream = stream
        self._switch = QCheckBox("Serve the overlay")
        self._port = spinner("Port", 1024, 65535, stream.port)
        self._switch.clicked.connect(self._on_switch)
        self._port.valueChanged.connect(self._show)
        self.note = label(wrap=True)
        grid = QGridLayout()
        self._addresses = {page: label(role="quiet") for page in PAGES.values()}
        for at, (page, address) in enumerate(self._addresses.items()):
            copy = button("Copy address", partial(self._copy, page), "content-copy", "small")
            copy.setAccessibleName(f"Copy address: {page.title}")
            size = label("{} × {}".format(*page.size), "quiet")
            for across, widget in enumerate((label(page.title, "strong"), address, size, copy)):
                grid.addWidget(widget, at, across)
        grid.setHorizontalSpacing(tokens.size("wide"))
        switches = row(self._switch, STRETCH, label("Port", "quiet"), self._port)
        deck = button("Stream Deck…", self._open_deck, tip="The lines for its buttons")
        self.extras.addWidget(deck)
        self.lay_out(label(_HELP, "quiet", wrap=True), switches, grid, self.note)
        self._show()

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
        disable(self._port, "Switch the overlay off to change the port." if running else "")
        for page, address in self._addresses.items():
            address.setText(page.address(self._port.value()))
        self._say("It is on, and will be each time Refscreen starts." if running else "It is off.")

    def _copy(self, page: Page) -> None:
        QGuiApplication.clipboard().setText(page.address(self._port.value()))
        news = f"Copied: {page.title}."
        if not self._stream.running:
            news += " The overlay is still off."
        self._say(news)

    def _say(self, text: str, role: str = "quiet") -> None:
        self.note.setText(text)
        restyle(self.note, role)
