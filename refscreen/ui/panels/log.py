"""The log panel, with the open question under its last line."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QWidget

from refscreen.actions.screen import as_announcement
from refscreen.engine.display import Control
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Topic, paragraphs
from refscreen.player import transcript
from refscreen.player.gate import publish
from refscreen.player.secrecy import Secrecy
from refscreen.session import chronicle
from refscreen.ui.desk import Desk
from refscreen.ui.panels import log_export
from refscreen.ui.panels.log_cache import LogCache
from refscreen.ui.panels.log_search import LogSearch
from refscreen.ui.panels.log_view import LogView
from refscreen.ui.panels.prompt_bar import PromptBar
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, button, toggle
from refscreen.ui.widgets.controls import drop_down, pop_up
from refscreen.ui.widgets.layouts import column
from refscreen.ui.widgets.panel import Panel

LINES_SHOWN = 250
USUAL_HEIGHT = 205
_OFFERS_LISTED = 12
_OFFER_CONTEXT = 40
_FILTERS: dict[str, Topic | None] = {
    "All": None,
    "Fights": "fight",
    "Travel": "travel",
    "Tables": "tables",
    "Rulings": "rulings",
}


class LogPanel(Panel):
    """The log with its search and filter, over the bar that asks the open question."""

    answered = Signal()
    """Sent just before a question that had the keyboard goes away."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Log")
        self._topic: Topic | None = None
        self._own_height = 0
        self.prompt = PromptBar(desk)
        self.view = LogView()
        self._shown: Sequence[list[Entry]] = []
        self._cache = LogCache(desk.game)
        self._search = LogSearch()
        self.view.anchorClicked.connect(self._take_offer)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._open_menu)
        self.query = LineBox("Search the log", "Search", "magnify")
        self.query.setClearButtonEnabled(True)
        self.query.setMaximumWidth(tokens.scaled(150))
        self.query.setMinimumWidth(tokens.scaled(40))
        self.query.textChanged.connect(self._show_lines)
        self.query.textChanged.connect(self._make_room_to_search)
        self.tools.addWidget(self.query)
        desk.failed.connect(self._point_at_question)
        self._filters = QButtonGroup(self)
        for title, topic in _FILTERS.items():
            if topic == "travel" and not desk.game.uses_map:
                continue
            tab = toggle(title, partial(self._filter, topic), "tab")
            tab.setChecked(topic is None)
            self._filters.addButton(tab)
            self.tools.addWidget(tab)
        export = button("", icon="export-variant", role="flat", tip="Export the log as Markdown")
        self.tools.addWidget(drop_down(export, self.exports))
        body = column(self.view, self.prompt)
        body.setStretch(0, 1)
        self.set_body(body)

    def first_stop(self) -> QWidget:
        return self.query

    def _make_room_to_search(self, text: str) -> None:
        cramped = bool(text) and self.width() < tokens.scaled(580)
        for tab in self._filters.buttons():
            tab.setHidden(cramped and not tab.isChecked())

    def list_offers(self) -> None:
        """Lists the log's offers, the newest first, each beside the start of its line."""
        session = self.desk.session
        controls = []
        for line in reversed(paragraphs(session.log)):
            offers = [o for each in line for o in each.offers if o.id in session.offers]
            about = chronicle.log_line(session.campaign, line) if offers else ""
            controls += [
                Control(
                    each.label,
                    detail=shorten(about, _OFFER_CONTEXT, placeholder="…"),
                    call=partial(self.desk.take, each),
                )
                for each in offers
            ]
        none = Control("No offer is open", obstacle="Offers are the links in the log.")
        corner = self.mapToGlobal(self.rect().topLeft())
        pop_up(self, corner, controls[:_OFFERS_LISTED] or [none], self.desk.trigger, by_key=True)

    def _lines(self, entries: Sequence[Entry], campaign: Campaign) -> Sequence[list[Entry]]:
        """The lines that the filter and the search let through."""
        # The tracker shows whose turn it is, so those lines would only crowd the rolls out.
        topics = {self._topic} if self._topic else set(filter(None, _FILTERS.values()))
        if words := self.query.text().casefold().split():
            return self._search.find(entries, campaign, topics, words)
        return [line for line in paragraphs(entries) if line[0].topic in topics]

    def _show_lines(self) -> None:
        session = self.desk.session
        searching = bool(self.query.text().strip())
        entries = session.whole_log if searching else session.log
        campaign = session.campaign
        if session.pending:
            entries = [*entries, *session.pending.so_far.entries]
            campaign = session.pending.so_far.campaign
        lines = self._lines(entries, campaign)
        self.caption.setText(f"{len(lines)} found" if searching else "")
        self.view.setPlaceholderText(
            "No line has those words. Try fewer."
            if searching
            else "Nothing of this kind yet. Click All for the rest."
            if self._topic
            else "Each roll and its working appears here."
        )
        self._shown = lines[-LINES_SHOWN:]
        self.view.show_lines(self._cache.html(self._shown, campaign, session.offers, searching))

    def exports(self) -> list[Control]:
        desk = self.desk
        return log_export.controls(
            self, desk, lambda: self._lines(desk.session.whole_log, desk.campaign)
        )

    def _point_at_question(self, problem: str) -> None:
        if problem and self.desk.session.pending:
            self.refresh()
            self.prompt.take_keyboard()

    def refresh(self) -> None:
        pending = self.desk.session.pending
        self._show_lines()
        if pending:
            self.show()
            self.raise_()
        if pending and self.prompt.isHidden():
            height = self.height() if self.isVisible() else tokens.scaled(USUAL_HEIGHT)
            self._own_height = self._own_height or height
        elif not pending and not self.prompt.isHidden():
            QTimer.singleShot(0, self, self._give_back_room)
            self.answered.emit()
        self.prompt.show_question(pending)

    def _give_back_room(self) -> None:
        """Shrinks the panel again after a tall question, since Qt would leave it stretched."""
        docks = self.parentWidget()
        if isinstance(docks, QMainWindow) and self.prompt.isHidden() and self._own_height:
            # Until the layouts have heard that the question is gone, they hold on to its room.
            for holder in (self.widget(), self, docks):
                holder.layout().invalidate()
                holder.layout().activate()
            others = [each for each in self.siblings() if each.in_front and each.x() == self.x()]
            others = [each for each in others if each is not self][:1]
            spare = self.height() - self._own_height
            heights = [self._own_height, *(each.height() + spare for each in others)]
            docks.resizeDocks([self, *others], heights, Qt.Orientation.Vertical)
            self._own_height = 0

    def _filter(self, topic: Topic | None) -> None:
        self._topic = topic
        self.refresh()

    def _open_menu(self, at: QPoint) -> None:
        number = self.view.cursorForPosition(at).blockNumber()
        for line in self._shown[number : number + 1]:
            text = as_announcement([part for entry in line for part in entry.parts])
            desk = self.desk
            marked = Secrecy(desk.game, desk.campaign).marked(line)
            partly = not marked.private and any(part.private for part in marked.parts)
            warning = ", secrets and all" if partly else ""
            selected = self.view.textCursor().selection().toPlainText()
            chosen = selected or chronicle.log_line(desk.campaign, line)
            copy = QGuiApplication.clipboard().setText
            controls = [
                Control(f"Show players this line{warning}", ("announce", text)),
                Control("Copy", call=partial(copy, chosen)),
            ]
            for told in publish(desk.game, desk.campaign, line).log:
                public = transcript.plain(told.line)
                controls.append(Control("Copy what the players read", call=partial(copy, public)))
            pop_up(self, self.view.viewport().mapToGlobal(at), controls, self.desk.trigger)

    def _take_offer(self, address: QUrl) -> None:
        if offer := self.desk.session.offers.get(int(address.path())):
            self.desk.take(offer)
