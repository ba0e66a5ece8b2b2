"""The line above the plan: the site, its floors, the pencil and the site's menu."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from refscreen.engine.display import Control
from refscreen.model.floor_plan import Floor
from refscreen.model.journal import Page
from refscreen.model.sites import Building, all_sites, site_of
from refscreen.ui.desk import Desk
from refscreen.ui.site import site_menu
from refscreen.ui.site.making import new_sites
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.controls import SEPARATOR, control_button, drop_down
from refscreen.ui.widgets.layouts import refill, row, weighted
from refscreen.ui.widgets.name_button import NameButton

_LONGEST_FLOOR_NAME = 14
_ROOM_FOR_THE_REST = 230
"""What the floors' buttons leave to the name and the other buttons, or else they are a menu."""


def _whereabouts(page: Page) -> str:
    site = site_of(page)
    words = (f"hex {site.hex}" if site.hex else "", "safe" if site.is_safe else "")
    return " · ".join(filter(None, words))


class Header(QFrame):
    """Says which site and floor are on show, and turns to others."""

    _building: Building
    _level: int

    def __init__(self, desk: Desk, show_floor: Callable[[int], object]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._desk = desk
        self._show_floor = show_floor
        self._floors_shown: object = None
        self.name = NameButton(is_bold=True)
        drop_down(self.name, self._sites, desk.trigger)
        self._floors = row(gap="tight")
        self.pencil = button("", icon="pencil", tip="Draw on the plan")
        self.pencil.setCheckable(True)
        more = button("", icon="dots-horizontal", tip="More for this site")
        drop_down(more, self._menu, desk.trigger)
        self.setLayout(weighted(row(self.name, self._floors, self.pencil, more, gap="tight"), 1))

    def show_site(self, building: Building, level: int) -> None:
        self._building = building
        self._level = level
        self.name.show_name(building.page.title, _whereabouts(building.page), "chevron-down")
        self._show_floors()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._floors_shown is not None:
            self._show_floors()

    def _show_floors(self) -> None:
        floors = self._building.site.floors
        font = tokens.font("small")
        wanted = sum(painting.width(each.title, font) + tokens.size("drop") for each in floors)
        is_crowded = wanted + tokens.scaled(_ROOM_FOR_THE_REST) > self.width()
        shown = ([(each.level, each.title) for each in floors], self._level, is_crowded)
        if shown != self._floors_shown:
            self._floors_shown = shown
            refill(self._floors, *self._floor_buttons(floors, is_crowded))

    def _floor_buttons(self, floors: tuple[Floor, ...], is_crowded: bool) -> Iterator[QPushButton]:
        if len(floors) == 1:
            return
        if is_crowded:
            yield self._floor_menu(floors)
            return
        for floor in floors:
            role = "small_lit" if floor.level == self._level else "small"
            yield button(floor.title, partial(self._show_floor, floor.level), role=role)

    def _floor_menu(self, floors: tuple[Floor, ...]) -> QPushButton:
        entries = [
            Control(
                each.title,
                on_click=partial(self._show_floor, each.level),
                checked=each.level == self._level,
            )
            for each in reversed(floors)
        ]
        title = next(each.label for each in entries if each.checked)
        chooser = Control(title[:_LONGEST_FLOOR_NAME], tip="Show another floor", menu=entries)
        return control_button(chooser, self._desk.trigger)

    def _sites(self) -> Iterator[Control]:
        for page in all_sites(self._desk.campaign.pages):
            yield Control(
                page.title,
                page="Site",
                subject=page.id,
                detail=_whereabouts(page),
                checked=page.id == self._building.page.id,
            )
        yield SEPARATOR
        yield from new_sites(self._desk, None)

    def _menu(self) -> Iterator[Control]:
        return site_menu.entries(self._desk, self._building, self._level)
