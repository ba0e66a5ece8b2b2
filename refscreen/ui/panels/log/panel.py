"""The log panel, with the open question and the jot box under its last line."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QWidget

from refscreen.actions.journal import evenings
from refscreen.actions.show.screen import announce, as_announcement
from refscreen.engine.display import Control
from refscreen.model.campaign import Campaign
from refscreen.model.log import Topic, paragraphs
from refscreen.player import transcript
from refscreen.player.gate import publish_log
from refscreen.player.secrecy import Secrecy
from refscreen.session import chronicle
from refscreen.session.change import EVERYTHING, RECORDS, Aspect, Change, Move
from refscreen.session.search.results import LogLine
from refscreen.ui.desk import Desk
from refscreen.ui.panels.log import export
from refscreen.ui.panels.log.dice import LogDice
from refscreen.ui.panels.log.jot import JotBox
from refscreen.ui.panels.log.lines import MOST_LINES, LogLines
from refscreen.ui.panels.log.prompt_bar import PromptBar
from refscreen.ui.panels.log.view import PAGE_SCHEME, LogView
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, button
from refscreen.ui.widgets.controls import drop_down, pop_up
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.layouts import column
from refscreen.ui.widgets.telling import edit_line

USUAL_HEIGHT = 205
_ENTRIES_AROUND = 100
_OFFERS_LISTED = 12
_OFFER_CONTEXT = 40
_FILTERS: dict[str, Topic | None] = {
    "All lines": None,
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
    """Sent just before a question that had the keyboard goes away, and when a jot lets it go."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Log")
        self._topic: Topic | None = None
        self._own_height = 0
        self.prompt = PromptBar(desk)
        self.view = LogView()
        self._shown = LogLines()
        self.dice = LogDice(desk, self.view, self._shown)
        self.dice.finished.connect(self._pass_keyboard_on)
        self._revision: int | None = None
        """The revision whose log is on show, unless a search or a question is."""
        self._visited: LogLine | None = None
        """The line whose part of the log is on show, in place of the latest lines."""
        self._back = button("Back to the latest", self._show_latest, "chevron-down", "small")
        self.jot = JotBox(desk)
        self.jot.jotted.connect(self._show_jot)
        self.jot.stranded.connect(self._pass_keyboard_on)
        desk.jot_wanted.connect(self._begin_jot)
        desk.line_wanted.connect(self._visit)
        self.view.top_reached.connect(self.show_earlier)
        self.view.anchorClicked.connect(self._follow_link)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._open_menu)
        self.query = LineBox("Search the log", "Search", "magnify")
        self.query.setClearButtonEnabled(True)
        self.query.setMaximumWidth(tokens.scaled(150))
        self.query.setMinimumWidth(tokens.scaled(40))
        self.query.textChanged.connect(self._show_latest)
        self.tools.addWidget(self.query)
        desk.failed.connect(self._point_at_question)
        self._filter_button = button(
            "All lines", icon="chevron-down", role="flat", tip="Filter the log"
        )
        self.tools.addWidget(drop_down(self._filter_button, self._filter_entries))
        export = button("", icon="export-variant", role="flat", tip="Export the log as Markdown")
        self.tools.addWidget(drop_down(export, self.exports))
        body = column(self.view, self._back, self.prompt, self.jot, gap="tight")
        body.setStretch(0, 1)
        self._put_body(body)
        # It is written when it is first seen, since its height says how many lines are wanted.
        self.refresh()
        self.show_question()

    def first_stop(self) -> QWidget:
        return self.query

    def _filter_entries(self) -> list[Control]:
        return [
            Control(title, on_click=partial(self._filter, title), checked=topic == self._topic)
            for title, topic in _FILTERS.items()
            if topic != "travel" or self.desk.game.overland
        ]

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

    def correct_a_die(self) -> None:
        """Comes forward with the first die of the last action ready to be typed over."""
        self.open_at()
        self.query.clear()
        self._filter("All lines")
        self.show_earlier()
        self.desk.attempt(self.dice.begin)

    def show_earlier(self) -> None:
        """Writes the lines above the latest few, which stay until play goes on."""
        if self._shown.left_out:
            self._shown.show_latest(MOST_LINES)
            with self.view.place_kept():
                self._write(self._campaign_so_far(), dated=False, change=Change())

    def _campaign_so_far(self) -> Campaign:
        pending = self.desk.pending
        return pending.so_far.campaign if pending else self.desk.campaign

    def _topics(self) -> set[Topic]:
        # The tracker shows whose turn it is, so those lines would only crowd the rolls out.
        return {self._topic} if self._topic else set(filter(None, _FILTERS.values()))

    def _lines(self) -> Sequence[LogLine]:
        """The lines of the whole log that the filter and the search let through."""
        topics = self._topics()
        words = self.query.text().strip()
        lines = self.desk.lines_with(words) if words else paragraphs(self.desk.whole_log)
        return [line for line in lines if line[0].topic in topics]

    def on_change(self, change: Change) -> None:
        """Adds to the lines on show if play has only gone on, and otherwise starts again."""
        desk = self.desk
        if change.touches(Aspect.LOG | Aspect.QUESTION):
            self._visited = None
        is_next = self._revision == change.revision - 1 and change.revision == desk.revision
        only_adds = change.move is Move.PLAYED and not change.outside and not desk.pending
        if is_next and only_adds and self.in_front:
            self._revision = change.revision
            if change.entries:
                self._shown.add(change.entries, self._topics(), recent=len(desk.log))
                self._shown.show_latest(max(self.view.lines_wanted, len(change.entries)))
            self._write(desk.campaign, dated=False, change=change)
            if change.touches(Aspect.PAGES):
                self._name_the_evening()
        else:
            super().on_change(change)
        if change.touches(Aspect.QUESTION):
            self.show_question()

    def redraw(self) -> None:
        desk = self.desk
        self._back.setVisible(self._visited is not None)
        if self._visited:
            self._show_around(self._visited)
            return
        self.view.mark(None)
        searching = bool(self.query.text().strip())
        entries = desk.log
        if desk.pending:
            if (amended := desk.pending.attempt.replaces) is not None:
                entries = desk.log_up_to(amended - 1)
            entries = [*entries, *desk.pending.so_far.entries]
        self._revision = None if searching or desk.pending else desk.revision
        self._shown.clear()
        if searching:
            found = self._lines()
            self._shown.add_found(found)
            self.caption.setText(f"{len(found)} found")
        else:
            self._shown.add(entries, self._topics(), recent=len(entries))
            self._shown.show_latest(self.view.lines_wanted if self.view.is_at_foot else MOST_LINES)
            self._name_the_evening()
        self.view.setPlaceholderText(self._when_empty(searching))
        self._write(self._campaign_so_far(), dated=searching, change=Change(EVERYTHING))

    def _name_the_evening(self) -> None:
        number = max(evenings.by_number(self.desk.campaign), default=1)
        self.caption.setText(f"Evening {number}")

    def _visit(self, line: LogLine) -> None:
        """Comes forward at one line of the whole log."""
        self.query.clear()
        self._visited = line
        self.open_at()
        self.redraw()

    def _show_around(self, visited: LogLine) -> None:
        entries = self.desk.whole_log
        places = (at for at, entry in enumerate(entries) if entry is visited[0])
        at = next(places, len(entries))
        near = paragraphs(entries[max(0, at - _ENTRIES_AROUND) : at + _ENTRIES_AROUND])
        lines = [each for each in near if each[0].topic != "turns" or each[0] is visited[0]]
        self._revision = None
        self._shown.clear()
        self._shown.add_found(lines)
        self._write(self.desk.campaign, dated=True, change=Change(EVERYTHING))
        numbers = (number for number, each in enumerate(lines) if each[0] is visited[0])
        self.view.mark(next(numbers, None))

    def _show_latest(self) -> None:
        self._visited = None
        self.redraw()

    def _begin_jot(self) -> None:
        self.open_at()
        self.activateWindow()
        # For this reason, a page that is being written stays open until the keyboard returns.
        self.jot.setFocus(Qt.FocusReason.ActiveWindowFocusReason)

    def _show_jot(self) -> None:
        """Lifts a search or a filter that would hide the line just jotted."""
        self.query.clear()
        if "jots" not in self._topics():
            self._filter("All lines")

    def _pass_keyboard_on(self) -> None:
        if self.desk.pending:
            self.prompt.take_keyboard()
        else:
            self.answered.emit()

    def _when_empty(self, searching: bool) -> str:
        if searching:
            return "No line has those words. Try fewer."
        if self._topic:
            return "Nothing of this kind yet. Choose All lines for the rest."
        return "Each roll and its working appears here."

    def _write(self, campaign: Campaign, dated: bool, change: Change) -> None:
        secrecy = Secrecy(self.desk.game, campaign)
        with self.dice.following():
            self.view.show_lines(self._shown.html(secrecy, self.desk.open_offer, dated, change))

    def exports(self) -> list[Control]:
        return export.controls(self, self.desk, self._lines)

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

    def _filter(self, title: str) -> None:
        self._topic = _FILTERS[title]
        self._filter_button.setText(title)
        self._filter_button.setAccessibleName(title)
        self._visited = None
        self.refresh()

    def _open_menu(self, at: QPoint) -> None:
        number = self.view.cursorForPosition(at).blockNumber()
        if line := [each for each in self._shown.entries_at(number) if not each.marks_amendment]:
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

    def _follow_link(self, address: QUrl) -> None:
        key = int(address.path())
        if address.scheme() == PAGE_SCHEME:
            self.desk.follow_link(key)
        elif offer := self.desk.open_offer(key):
            self.desk.take(offer)
