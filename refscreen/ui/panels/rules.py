"""The quick reference, and the referee's notebook of rulings."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from refscreen.actions.journal import rulings
from refscreen.engine.action import BLANK
from refscreen.engine.display import ReferencePage
from refscreen.session.change import Aspect
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import button, label
from refscreen.ui.widgets.browser import Browser, Listing
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row
from refscreen.ui.widgets.panel import LazyPanel
from refscreen.ui.widgets.picker import Pick

NOTEBOOK = "My rulings"


class RulesPanel(LazyPanel):
    """Where the referee looks a rule up, or writes a ruling down."""

    follows = Aspect.PAGES

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Rules")
        self._titles = {note.title for note in rulings.all_rulings(desk.campaign)}
        self.tools.addWidget(button("New ruling", self._write, "plus"))
        desk.rule_wanted.connect(self._open_rule)

    def build(self) -> QLayout:
        self.browser = Browser("the rules")
        self.browser.changed.connect(self._show_topic)
        self._title = label(role="result", wrap=True)
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._own = frame(
            row(button("Edit", self._edit, "pencil"), button("Remove", self._remove), STRETCH)
        )
        page = frame(column(self._title, self.text, self._own, STRETCH, margin="pad"), "card")
        return self.browser.beside(page)

    def redraw(self) -> None:
        notes = [
            ReferencePage(note.title, NOTEBOOK, note.private)
            for note in rulings.all_rulings(self.desk.campaign)
        ]
        fresh = next(
            ((NOTEBOOK, each.title) for each in notes if each.title not in self._titles), None
        )
        self._titles = {each.title for each in notes}
        topics = [*notes, *self.desk.game.reference()]
        self.browser.fill(
            [Listing(each.group, Pick(each.title), each.text) for each in topics], fresh
        )
        self._show_topic()

    def _open_rule(self, group: str, title: str) -> None:
        self.open_at()
        self.catch_up()
        self.browser.choose((group, title))

    def _show_topic(self) -> None:
        if chosen := self.browser.chosen:
            own = chosen.group == NOTEBOOK
            lines = chosen.words.strip().splitlines()
            self._title.setText(chosen.pick.text)
            self.text.setText(("\n" if own else "\n\n").join(lines))
            self._own.setVisible(own)

    def _write(self) -> None:
        self.desk.ask(rulings.ruling.call(BLANK, BLANK))

    def _edit(self) -> None:
        if chosen := self.browser.chosen:
            self.desk.ask(rulings.ruling.call(chosen.pick.text, BLANK), {"text": chosen.words})

    def _remove(self) -> None:
        if chosen := self.browser.chosen:
            self.desk.do(rulings.forget.call(chosen.pick.text))
