"""The Journal: the list of pages beside the page that is open."""

from collections import deque
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QSizePolicy, QWidget

from refscreen.actions.journal import evenings, pages
from refscreen.actions.journal.evenings import Unmade
from refscreen.engine.display import Control
from refscreen.journal.links import Subject
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page, Room, Site
from refscreen.model.sites import Building, building
from refscreen.ui import keys
from refscreen.ui.desk import Desk
from refscreen.ui.journal import making, page_menu
from refscreen.ui.journal.contents import Contents, Key, Row
from refscreen.ui.journal.page_list import PageList
from refscreen.ui.journal.page_view import HexNoteView, PageView
from refscreen.ui.journal.parts.part import Part
from refscreen.ui.plan.finish import portraits_from
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, button, label
from refscreen.ui.widgets.controls import drop_down, pop_up
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.layouts import STRETCH, column, frame, notice, row, scrolling, weighted

if TYPE_CHECKING:
    from refscreen.ui.journal.first_evening import FirstEveningView

_EMPTY = "People, factions, places, threats and notes are kept here. Start with New."
_LONGEST_TRAIL = 50


class _Visit(NamedTuple):
    """A page that was left, and how far down it had been read."""

    key: Key
    scrolled: int


class JournalBody(QWidget):
    """Where the referee reads and writes the campaign's pages."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.key: Key | None = None
        """What is open."""
        self.view: QWidget | None = None
        """What shows it."""
        self._contents = Contents()
        self._views: dict[type, PageView] = {}
        self._trail: deque[_Visit | Panel] = deque(maxlen=_LONGEST_TRAIL)
        """The pages that were left, and the tabs from which one was opened."""
        self._is_a_guess = False
        """Whether a search opened the page. Such a page is not gone back to."""
        tip = f"Back to the page or the tab before ({keys.spelled(keys.BACK.keys)})"
        self.back = button("Back", self.go_back, "chevron-left", "flat", tip)
        self.back.hide()
        self.setLayout(weighted(row(self._build_list(), self._build_page(), gap="gap"), 3, 7))

    def _build_list(self) -> QWidget:
        desk = self.desk
        self.query = LineBox("Search the journal", "Search", "magnify")
        self.query.textChanged.connect(self._on_search)
        new = button("New", None, "plus", tip="Start a page")
        drop_down(new, lambda: making.entries(desk), self._start)
        self.list = PageList(portraits_from(desk.picture))
        self.list.picked.connect(self._open)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_menu)
        self._no_match = label("No page has those words.", "quiet", wrap=True)
        tools = row(self.query, new, gap="tight")
        side = frame(column(tools, self._no_match, self.list, gap="tight"))
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        side.setMinimumWidth(tokens.scaled(196))
        side.setMaximumWidth(tokens.scaled(280))
        return side

    def _build_page(self) -> QWidget:
        self._sheets = column(STRETCH, margin="pad", gap="")
        paper = frame(self._sheets)
        # A click beside a text takes the keyboard from it, which ends the writing.
        paper.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.area = scrolling(paper)
        self.area.setObjectName("reading")
        self.area.setAccessibleName("The open page")
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._nothing = notice(_EMPTY)
        self._hex_view = HexNoteView(self.desk, self.area)
        self._add_sheet(self._nothing)
        self._add_sheet(self._hex_view)
        return frame(column(self.area), "card")

    def _add_sheet(self, sheet: QWidget) -> None:
        self._sheets.insertWidget(0, sheet)
        sheet.hide()

    # Opening a page

    def go_to(self, key: Key) -> None:
        """Ends any search, and opens that page."""
        self.query.clear()
        self._open(key)

    def came_from(self, tab: Panel) -> None:
        """Makes Back lead to the tab that the open page has covered."""
        if not self._trail or self._trail[-1] is not tab:
            self._trail.append(tab)
        self._trim_trail()

    def write_on_hex(self, at: Coord) -> None:
        """Opens a hex's note, with the cursor at its end."""
        self.go_to(at)
        self._hex_view.private.start(len(self.desk.campaign.map[at].note))

    def _write_on_open_page(self, half: pages.Half) -> None:
        if isinstance(self.view, PageView):
            box = self.view.public if half == "public" else self.view.private
            box.start_at_the_end()

    def _open(self, key: Key | None) -> None:
        self.desk.flushing.emit()
        if key != self.key:
            bar = self.area.verticalScrollBar()
            if self.key is not None and not self._is_a_guess:
                self._trail.append(_Visit(self.key, bar.value()))
            bar.setValue(0)
        self._turn_to(key)

    def _turn_to(self, key: Key | None) -> None:
        self.key = key
        self._is_a_guess = False
        self.redraw()
        self.list.mark(self.key)

    def go_back(self) -> None:
        """Opens the page or the tab before, at the place where it was left."""
        self.desk.flushing.emit()
        if not self._trail:
            return
        visit = self._trail.pop()
        if isinstance(visit, Panel):
            self._trim_trail()
            visit.open_at()
            return
        self.query.clear()
        self._turn_to(visit.key)
        # The page has its height only once Qt has laid it out.
        scroll = partial(self.area.verticalScrollBar().setValue, visit.scrolled)
        QTimer.singleShot(0, self, scroll)

    def _trim_trail(self) -> None:
        """Drops the last visits that lead nowhere: to the open page, or to one that is gone."""
        while self._trail and not self._leads_somewhere(self._trail[-1]):
            self._trail.pop()
        self.back.setVisible(bool(self._trail))

    def _leads_somewhere(self, visit: _Visit | Panel) -> bool:
        if isinstance(visit, Panel):
            return visit.is_in_use
        return visit.key != self.key and self._subject(visit.key) is not None

    def _start(self, control: Control) -> None:
        """Starts a page, with its title ready to be typed over."""
        before = self.key
        self.desk.trigger(control)
        if self.key != before and isinstance(self.view, PageView):
            self.view.title.setFocus()
            self.view.title.selectAll()

    def _on_search(self) -> None:
        self._fill_list()
        self.list.scrollToTop()
        if self.query.text().strip() and self.list.rows:
            self._open(self._first_listed())
            self._is_a_guess = True

    def _offer_menu(self, at: QPoint) -> None:
        index = self.list.indexAt(at)
        key = self.list.rows[index.row()].key if index.isValid() else None
        if isinstance(key, int):
            entries = page_menu.entries(self.desk, key)
            pop_up(self, self.list.viewport().mapToGlobal(at), entries, self.desk.trigger)

    # Drawing

    def redraw(self) -> None:
        self._fill_list()
        if isinstance(self.key, Unmade) and isinstance(made := self._subject(self.key), Page):
            self.key = made.id
            self.list.mark(self.key)
        if self._subject(self.key) is None:
            self.key = self._first_listed()
            self._fill_list()
            self.list.mark(self.key)
        self._trim_trail()
        self._show_subject()

    def follow_words(self) -> None:
        """Redraws after a change to private text or the log. Only a search lists by those."""
        if self.query.text().strip():
            self.redraw()
        else:
            self._show_subject()

    def _show_subject(self) -> None:
        subject = self._subject(self.key)
        if subject is None:
            self._bring_forward(self._nothing)
        elif isinstance(subject, Unmade):
            self._bring_forward(self._first_evening)
            self._first_evening.redraw()
        elif isinstance(subject, Coord):
            self._bring_forward(self._hex_view)
            self._hex_view.show_hex(subject)
        else:
            view = self._view_for(subject)
            self._bring_forward(view)
            view.show_page(subject)

    def _subject(self, key: Key | None) -> Subject | Coord | Unmade | None:
        """What a key names, if that is still there."""
        campaign = self.desk.campaign
        if key is Unmade.FIRST_EVENING:
            return evenings.by_number(campaign).get(1, key)
        if isinstance(key, int):
            return campaign.pages.get(key) or campaign.person(key)
        return key if isinstance(key, Coord) and key in campaign.map else None

    def _first_listed(self) -> Key | None:
        listed = (each.key for each in self.list.rows)
        return next((key for key in listed if isinstance(key, int | Coord)), None)

    def _fill_list(self) -> None:
        rows = self._contents.rows(self.desk.game, self.desk.campaign_as_seen)
        words = self.query.text().strip()
        if words:
            self.list.fill(self._found(rows, words))
        else:
            self.list.fill(self._contents.listed(rows, self._open_site()))
        self._no_match.setVisible(bool(words) and not self.list.rows)

    def _open_site(self) -> Building | None:
        """The site whose page is open, or one of whose rooms' is."""
        page = self._subject(self.key)
        if isinstance(page, Page) and isinstance(page.about, Site | Room):
            return building(self.desk.campaign.pages, page.id)
        return None

    def _found(self, rows: list[Row], words: str) -> list[Row]:
        """The rows that a search finds, best first, then hexes with notes and unmade pages."""
        by_key = {each.key: each for each in rows}
        found = [by_key[each.id] for each in self.desk.subjects_with(words) if each.id in by_key]
        wanted = words.casefold().split()
        for each in rows:
            if isinstance(each.key, Coord):
                note = self.desk.campaign.map[each.key].note
                text = f"{each.key} {each.title} {note}".casefold()
                if all(word in text for word in wanted):
                    found.append(each)
            elif isinstance(each.key, Unmade) and all(w in each.title.casefold() for w in wanted):
                found.append(each)
        return found

    @cached_property
    def _first_evening(self) -> "FirstEveningView":
        # Imported here, since the start has no need of it.
        from refscreen.ui.journal.first_evening import FirstEveningView

        view = FirstEveningView(self.desk)
        view.part.writing_wanted.connect(partial(self._write_on_open_page, "public"))
        view.summary_wanted.connect(partial(self._write_on_open_page, "private"))
        self._add_sheet(view)
        return view

    def _view_for(self, subject: Subject) -> PageView:
        kind = type(subject.about if isinstance(subject, Page) else subject)
        if kind not in self._views:
            # Imported here, since the start has no need of them.
            from refscreen.ui.journal.parts.registry import PARTS

            part = PARTS.get(kind, Part)(self.desk)
            self._views[kind] = PageView(self.desk, self.area, part)
            self._add_sheet(self._views[kind])
        return self._views[kind]

    def _bring_forward(self, view: QWidget) -> None:
        old = self.view
        if view is old:
            return
        self.view = view
        if old:
            if old.isAncestorOf(self.focusWidget() or self):
                self.area.setFocus()
            old.hide()
        view.show()
