"""The pages that a hex's note links to, on its card on the map."""

from PySide6.QtWidgets import QFrame

from refscreen.journal import links
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.layouts import refill, row
from refscreen.ui.widgets.name_button import NameButton

_MOST_LISTED = 2


class NoteLinks(QFrame):
    """One line of titles, each of which opens its page."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: list[tuple[int, str]] = []
        self._line = row(gap="tight")
        self.setLayout(self._line)
        self.hide()

    def show_note(self, note: str) -> None:
        linked = list(self._linked_in(note).items())[:_MOST_LISTED]
        if linked != self._shown:
            self._shown = linked
            refill(self._line, *(self._button(key, title) for key, title in linked))
            self.setVisible(bool(linked))

    def _linked_in(self, note: str) -> dict[int, str]:
        """The titles by id, without the links that lead nowhere."""
        targets = [link.target for link in links.find(note)]
        if not targets:
            return {}
        subjects = map(links.Titles(self._desk.campaign).resolve, targets)
        return {each.id: links.title_of(each) for each in subjects if each}

    def _button(self, key: int, title: str) -> NameButton:
        name = NameButton()
        name.show_name(title, "", "note-text-outline", colour="sky")
        name.clicked.connect(lambda: self._desk.follow_link(key))
        return name
