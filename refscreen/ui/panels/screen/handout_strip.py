"""The handouts under the Screen preview, each of which one click shows."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from refscreen.actions import interludes
from refscreen.actions.journal import keeping, showing
from refscreen.engine.display import Control
from refscreen.journal.markdown import gist
from refscreen.journal.nearness import Nearness, Surroundings
from refscreen.model.journal import Handout, Page
from refscreen.session.change import RECORDS, Aspect
from refscreen.ui.desk import Desk
from refscreen.ui.panels.screen.handout_seats import HandoutSeats
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import slips
from refscreen.ui.widgets.basics import button, disable, literal, style_button, tooltip
from refscreen.ui.widgets.controls import SEPARATOR, drop_down, pop_up
from refscreen.ui.widgets.layouts import column, frame, refill, row

_FEWEST_ACROSS = 4
_TILE_WIDTH = 110
_PANEL_FOR_A_ROW = 130
"""The panel has a row of buttons for each so many pixels of its height."""
_MOST_IN_MENU = 30


class _Tile(QPushButton):
    """A button that shares the strip's width, and cuts its title to fit.

    Its icon gives way to the title, unless it says that the handout has been used.
    """

    def __init__(self, page: Page) -> None:
        super().__init__(literal(page.title))
        self._page = page
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        style_button(self, _icon(page), "small")

    def resizeEvent(self, event: QResizeEvent) -> None:
        title = self._page.title
        room = self.width() - tokens.size("pad")
        beside_icon = room - self.iconSize().width()
        if _is_used(self._page) or self.fontMetrics().horizontalAdvance(title) <= beside_icon:
            style_button(self, _icon(self._page), "small")
            room = beside_icon
        else:
            style_button(self, "", "small")
        words = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
        self.setText(literal(words))


class HandoutStrip(QWidget):
    """A button for each handout that there is room for, and those that work the card that is up.

    It takes no room while it has none.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._surroundings = Surroundings()
        self._across = _FEWEST_ACROSS
        self._rows = 1
        self._seats = HandoutSeats(desk.path)
        self._drawn: object = None
        self._handout_rows = column(gap="tight")
        resume = interludes.resume
        self._resume = button(resume.title, partial(desk.do, resume.call()), role="small")
        turn_back = partial(desk.do, showing.flip.call(back=True))
        self._back = button("", turn_back, "chevron-left", "small", "Previous page")
        self._back.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._onward = button("Next page", partial(desk.do, showing.flip.call()), role="small")
        self._pager = frame(row(self._back, self._onward, gap="tight"))
        self._card_row = frame(row(self._resume, self._pager, gap="tight"))
        self.setLayout(column(self._card_row, self._handout_rows, gap="tight"))
        self.hide()
        of_the_card = Aspect.SCREEN | Aspect.CLOCK | Aspect.FIGHT | Aspect.CURTAIN
        of_the_place = Aspect.PAGES | Aspect.PRIVATE_TEXT | Aspect.PARTY | Aspect.MAP
        desk.follow(self, of_the_card | of_the_place, self._redraw)
        desk.follow(self, RECORDS | Aspect.LOG, self._follow_the_scene)

    def event(self, event: QEvent) -> bool:
        """Draws the strip once it has a parent, since it would otherwise open as a window."""
        if event.type() == QEvent.Type.ParentChange:
            self._redraw()
        return super().event(event)

    def fit(self, panel: QSize) -> None:
        """Has as many buttons as a panel of that size has room for."""
        across = max(_FEWEST_ACROSS, panel.width() // tokens.scaled(_TILE_WIDTH))
        rows = max(1, panel.height() // tokens.scaled(_PANEL_FOR_A_ROW))
        if (across, rows) != (self._across, self._rows):
            self._across = across
            self._rows = rows
            self._redraw()

    def _handouts(self) -> list[Page]:
        """The likeliest to be wanted come first: those of this place, and those not yet had."""
        campaign = self._desk.campaign_as_seen
        pages = [each for each in campaign.pages.values() if isinstance(each.about, Handout)]
        if pages:
            self._surroundings.look_around(campaign)
        return sorted(pages, key=self._rank)

    def _rank(self, page: Page) -> tuple[bool, bool, Nearness, int]:
        nearness = self._surroundings.nearness(page)
        return nearness is Nearness.ELSEWHERE, _is_used(page), nearness, page.id

    @property
    def _can_resume(self) -> bool:
        """Whether a card is up. A still scene, such as a meeting, has its own way back."""
        view = self._desk.live.view
        return view.poster is not None and view.tableau is None

    def _follow_the_scene(self) -> None:
        """Redraws when a still scene comes or goes over a card, as it may with any creature."""
        if self._can_resume != self._resume.isVisibleTo(self._card_row):
            self._redraw()

    def _redraw(self) -> None:
        card = self._desk.campaign.screen.handout
        view = self._desk.live.view
        if view.poster is None:
            self._seats.clicked = None
        handouts = self._handouts()
        self._seats.seat([page.id for page in handouts], self._across * self._rows)
        pages = self._desk.campaign_as_seen.pages
        seated = [pages[key] for key in self._seats.seated]
        has_more = len(handouts) > len(seated)
        has_pages = bool(view.poster and card and card.later)
        if card:
            is_last = card.leaf == len(card.leaves) - 1
            disable(self._back, "This is the first page." if card.leaf == 0 else None)
            disable(self._onward, "This is the last page." if is_last else None)
        can_resume = self._can_resume
        looks = (seated, self._across, has_more, has_pages, can_resume)
        if looks == self._drawn or self.parentWidget() is None:
            return
        self._drawn = looks
        refill(self._handout_rows, *self._rows_of(seated, has_more))
        self._resume.setVisible(can_resume)
        self._pager.setVisible(has_pages)
        self._card_row.setVisible(can_resume or has_pages)
        self.setVisible(bool(seated) or can_resume or has_pages)

    def _rows_of(self, pages: list[Page], has_more: bool) -> list[QWidget]:
        """The buttons, in as few rows as hold them, and shared evenly among those."""
        if not pages:
            return []
        buttons = [self._button(page) for page in pages]
        length = math.ceil(len(buttons) / math.ceil(len(buttons) / self._across))
        rows = [buttons[at : at + length] for at in range(0, len(buttons), length)]
        if has_more:
            more = button("", None, "dots-horizontal", "small", "More handouts")
            more.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            rows[-1].append(drop_down(more, self._the_rest, self._desk.trigger))
        return [frame(row(*each, gap="tight")) for each in rows]

    def _show(self, page: Page) -> None:
        self._seats.clicked = page.id
        self._desk.do(showing.present.call(page))

    def _button(self, page: Page) -> QPushButton:
        tip = f"Show {page.title}. {slips.who_knows(self._desk, page)}.\n{gist(page.public)}"
        made = _Tile(page)
        made.setToolTip(tooltip(tip.strip()))
        made.clicked.connect(lambda: self._show(page))
        made.setAccessibleName(f"Show {page.title}")
        made.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        made.customContextMenuRequested.connect(partial(self._open_menu, made, page))
        return made

    def _the_rest(self) -> Iterator[Control]:
        rest = [page for page in self._handouts() if page.id not in self._seats.seated]
        for page in rest[:_MOST_IN_MENU]:
            yield Control(page.title, showing.present.call(page), _icon(page))
        if len(rest) > _MOST_IN_MENU:
            yield Control("The others are in the Journal", page="Journal")

    def _open_menu(self, owner: QWidget, page: Page, at: QPoint) -> None:
        desk = self._desk
        editing = Control("Preview and edit", on_click=partial(desk.open_page, page.id))
        controls = [editing, SEPARATOR, *slips.controls(desk, page)]
        pop_up(self, owner.mapToGlobal(at), controls, desk.trigger)


def _is_used(page: Page) -> bool:
    handout = keeping.about(page, Handout)
    return handout.shown is not None or bool(handout.known_by)


def _icon(page: Page) -> str:
    handout = keeping.about(page, Handout)
    if handout.shown is not None:
        return "check"
    if handout.known_by:
        return "eye-off"
    return "image-outline" if handout.picture else "note-text-outline"
