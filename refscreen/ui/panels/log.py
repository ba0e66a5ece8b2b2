"""The log panel, with the open question under its last line."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QWidget

from refscreen.actions.screen import announce, as_announcement
from refscreen.engine.display import Control
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Topic, paragraphs
from refscreen.player import transcript
from refscreen.player.gate import publish_log
from refscreen.player.secrecy import Secrecy
from refscreen.session import chronicle
from refscreen.session.change import EVERYTHING, RECORDS, Aspect, Change, Move
from refscreen.ui.desk import Desk
from refscreen.ui.panels import log_export
from refscreen.ui.panels.log_lines import LogLines
from refscreen.ui.panels.log_search import LogSearch
from refscreen.ui.panels.log_view import LogView
from refscreen.ui.panels.prompt_bar import PromptBar
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, button, toggle
from refscreen.ui.widgets.controls import drop_down, pop_up
from refscreen.ui.widgets.layouts import column
from refscreen.ui.widgets.panel import Panel
from refscreen.ui.widgets.telling import edit_line

USUAL_HEIGHT = 205
_OFFERS_LISTED = 12
_OFFER_CONTEXT = 40
_FILTERS: dict[str, Topic | None] = {
    "All": None,
    "Fights": "fight",
    "Travel": "travel",
    "Tables": "tables",
    "Rulings": "rulings",
    "Jots": "jots",
}


class LogPanel(Panel):
    """The log with its search and filter, over the bar that asks the open question."""

    follows = RECORDS | Aspect.LOG | Aspect.QUESTION

    answered = Signal()
    """Sent just before a question that had the keyboard goes away."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Log")
        self._topic: Topic | None = None
        self._own_height = 0
        self.prompt = PromptBar(desk)
        self.view = LogView()
        self._shown = LogLines()
        self._revision: int | None = None
        """The revision whose log is on show, unless a search or a question is."""
        self._search = LogSearch()
        self.view.anchorClicked.connect(self._take_offer)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._open_menu)
        self.query = LineBox("Search the log", "Search", "magnify")
        self.query.setClearButtonEnabled(True)
        self.query.setMaximumWidth(tokens.scaled(150))
        self.query.setMinimumWidth(tokens.scaled(40))
        self.query.textChanged.connect(self.redraw)
        self.query.textChanged.connect(self._make_room_to_search)
        self.tools.addWidget(self.query)
        desk.failed.connect(self._point_at_question)
        self._filters = QButtonGroup(self)
        for title, topic in _FILTERS.items():
            if topic == "travel" and not desk.game.overland:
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
        self.show_question()

    def first_stop(self) -> QWidget:
        return self.query

    def _make_room_to_search(self, text: str) -> None:
        cramped = bool(text) and self.width() < tokens.scaled(580)
        for tab in self._filters.buttons():
            tab.setHidden(cramped and not tab.isChecked())

    def list_offers(self) -> None:
        """Lists the log's offers, the newest first, each beside the start of its line."""
        desk = self.desk
        controls = []
        for line in reversed(paragraphs(desk.log)):
            offers = desk.open_offers(line)
            about = chronicle.log_line(desk.campaign, line) if offers else ""
            controls += [
                Control(
                    each.label,
                    detail=shorten(about, _OFFER_CONTEXT, placeholder="…"),
                    on_click=partial(self.desk.take, each),
                )
                for each in offers
            ]
        none = Control("No offer is open", obstacle="Offers are the links in the log.")
        corner = self.mapToGlobal(self.rect().topLeft())
        pop_up(self, corner, controls[:_OFFERS_LISTED] or [none], self.desk.trigger, by_key=True)

    def _topics(self) -> set[Topic]:
        # The tracker shows whose turn it is, so those lines would only crowd the rolls out.
        return {self._topic} if self._topic else set(filter(None, _FILTERS.values()))

    def _lines(self, entries: Sequence[Entry], campaign: Campaign) -> Sequence[list[Entry]]:
        """The lines that the filter and the search let through."""
        topics = self._topics()
        if words := self.query.text().casefold().split():
            return self._search.find(entries, campaign, topics, words)
        return [line for line in paragraphs(entries) if line[0].topic in topics]

    def on_change(self, change: Change) -> None:
        """Adds to the lines on show if play has only gone on, and otherwise starts again."""
        desk = self.desk
        is_next = self._revision == change.revision - 1 and change.revision == desk.revision
        only_adds = change.move is Move.PLAYED and not change.outside and not desk.pending
        if is_next and only_adds and self.in_front:
            self._revision = change.revision
            self._shown.add(change.entries, self._topics(), recent=len(desk.log))
            self._write(desk.campaign, dated=False, change=change)
        else:
            super().on_change(change)
        if change.touches(Aspect.QUESTION):
            self.show_question()

    def redraw(self) -> None:
        desk = self.desk
        searching = bool(self.query.text().strip())
        entries = desk.whole_log if searching else desk.log
        campaign = desk.campaign
        if desk.pending:
            entries = [*entries, *desk.pending.so_far.entries]
            campaign = desk.pending.so_far.campaign
        self._revision = None if searching or desk.pending else desk.revision
        self._shown.clear()
        if searching:
            found = self._lines(entries, campaign)
            self._shown.add_found(found)
            self.caption.setText(f"{len(found)} found")
        else:
            self._shown.add(entries, self._topics(), recent=len(entries))
            self.caption.setText("")
        self.view.setPlaceholderText(self._when_empty(searching))
        self._write(campaign, dated=searching, change=Change(EVERYTHING))

    def _when_empty(self, searching: bool) -> str:
        if searching:
            return "No line has those words. Try fewer."
        if self._topic:
            return "Nothing of this kind yet. Click All for the rest."
        return "Each roll and its working appears here."

    def _write(self, campaign: Campaign, dated: bool, change: Change) -> None:
        secrecy = Secrecy(self.desk.game, campaign)
        self.view.show_lines(self._shown.html(secrecy, self.desk.open_offer, dated, change))

    def exports(self) -> list[Control]:
        desk = self.desk
        return log_export.controls(self, desk, lambda: self._lines(desk.whole_log, desk.campaign))

    def _point_at_question(self, problem: str) -> None:
        if problem and self.desk.pending:
            self.show_question()
            self.prompt.take_keyboard()

    def show_question(self) -> None:
        """Comes forward with the open question, or puts the last one away."""
        pending = self.desk.pending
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
        if line := self._shown.entries_at(number):
            text = as_announcement([part for entry in line for part in entry.parts])
            desk = self.desk
            marked = Secrecy(desk.game, desk.campaign).marked(line)
            partly = not marked.private and any(part.private for part in marked.parts)
            warning = ", secrets and all" if partly else ""
            selected = self.view.textCursor().selection().toPlainText()
            chosen = selected or chronicle.log_line(desk.campaign, line)
            copy = QGuiApplication.clipboard().setText
            controls = [
                Control(f"Show players this line{warning}", announce.call(text)),
                edit_line(desk.campaign, line),
                Control("Copy", on_click=partial(copy, chosen)),
            ]
            for told in publish_log(desk.game, desk.campaign, line):
                public = transcript.plain(told.line)
                controls.append(
                    Control("Copy what the players read", on_click=partial(copy, public))
                )
            pop_up(self, self.view.viewport().mapToGlobal(at), controls, self.desk.trigger)

    def _take_offer(self, address: QUrl) -> None:
        if offer := self.desk.open_offer(int(address.path())):
            self.desk.take(offer)
