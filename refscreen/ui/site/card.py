"""The card of the picked room."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from refscreen.actions.journal import pages
from refscreen.actions.sites import making, moving, noise, searching
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.model.campaign import Campaign
from refscreen.model.creature import OFF_STAGE, InRoom, row_title
from refscreen.model.floor_plan import Opening
from refscreen.model.journal import Page
from refscreen.model.sites import Building, room_of
from refscreen.ui import entering, place_menus
from refscreen.ui.desk import Desk
from refscreen.ui.journal.writing import Writing
from refscreen.ui.panels.tracker.add_popup import AddPopup, can_add_to_a_room
from refscreen.ui.panels.tracker.creature_menu import creature_menu
from refscreen.ui.site import lines, room_menu
from refscreen.ui.site.lines import Line
from refscreen.ui.site.section import Section, Slot
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, label, restyle
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.controls import SEPARATOR, drop_down
from refscreen.ui.widgets.layouts import column, frame, row, scrolling, weighted

_NOISE = Control("Noise", noise.noise.call(), tip="They make a loud noise, where they are")
_LEAVE = Control("Leave", moving.leave.call(), tip="They go back outside")
_SEARCH = Control("Search", searching.ransack.call(), tip="They search this room")
_STATES = {"unknown": "unexplored", "seen": "glimpsed", "visited": "visited"}


def _standing(campaign: Campaign, page: Page) -> str:
    """How a room stands with the party, in a word or two."""
    room = room_of(page)
    if campaign.party.room == page.id:
        return "here · searched" if room.is_searched else "they are here"
    return "searched" if room.is_searched else _STATES[room.state]


class RoomCard(QFrame):
    """A room's texts, who and what is in it, its ways out, and the buttons of exploring."""

    _building: Building
    _key: int

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._page_id: int | None = None
        self.setProperty("role", "card")
        self._number = label(role="key")
        self.title = Elided(role="title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.standing = label(role="pill")
        more = button("", None, "dots-horizontal", "flat", "More for this room")
        drop_down(more, self._menu, desk.trigger)
        heading = weighted(row(self._number, self.title, self.standing, more, gap="tight"), 0, 1)
        heading.setAlignment(self.standing, Qt.AlignmentFlag.AlignVCenter)
        contents = column(gap="gap")
        self.area = scrolling(frame(contents))
        self._make_texts()
        self._make_sections()
        for part in (
            self.public,
            self.private,
            self.hazard,
            self._people,
            self._things,
            self._ways,
        ):
            contents.addWidget(part)
        contents.addStretch()
        self._main = Slot(desk, "main")
        self._exits = Slot(desk)
        self._noise = Slot(desk)
        self._leave = Slot(desk)
        slots = (self._main, self._exits, self._noise, self._leave)
        foot = weighted(row(*(each.button for each in slots), gap="tight"), 1)
        layout = column(heading, self.area, foot, gap="tight")
        pad = tokens.size("pad")
        layout.setContentsMargins(pad, tokens.size("tight"), tokens.size("gap"), tokens.size("gap"))
        self.setLayout(layout)

    def _make_texts(self) -> None:
        self.public = Writing(self._desk, self.area, is_private=False)
        self.private = Writing(self._desk, self.area, is_private=True)
        self.hazard = Writing(self._desk, self.area, is_private=True)
        self._aloud = Slot(self._desk, "verb")
        self.public.heading.addWidget(self._aloud.button)
        for text in (self.public, self.private, self.hazard):
            text.reading.open_page = self._desk.follow_link
        for text in (self.private, self.hazard):
            gap = tokens.size("gap")
            text.layout().setContentsMargins(gap, tokens.size("tight"), gap, 0)

    def _make_sections(self) -> None:
        self._people = Section(self._desk, "Who is here", self._menu_of)
        self._things = Section(self._desk, "What lies here", self._menu_of)
        self._ways = Section(self._desk, "Ways out", self._menu_of)
        self._people.add_plus("Put someone in this room", self._arrivals)
        self._things.add_plus("Put something in this room", self._deposits)

    @property
    def _page(self) -> Page:
        return self._building.pages[self._key]

    def show_room(self, building: Building, key: int) -> None:
        campaign = self._desk.campaign
        self._building = building
        self._key = key
        page = self._page
        if page.id != self._page_id:
            self._page_id = page.id
            self.area.verticalScrollBar().setValue(0)
        self._number.setText(str(key))
        self.title.setText(room_of(page).name)
        self.standing.setText(_standing(campaign, page))
        restyle(self.standing, "lit_pill" if campaign.party.room == page.id else "pill")
        self._show_texts(page)
        self._people.show_lines(list(lines.people(self._desk.game, campaign, page)))
        self._things.show_lines(list(lines.things(self._desk, page)))
        ways = list(lines.ways_out(self._desk, building, key))
        self._ways.show_lines(ways)
        self._ways.setVisible(bool(ways))
        is_inside = entering.is_inside(campaign, building.page.id)
        is_present = campaign.party.room == page.id
        self._main.show_control(_SEARCH if is_present else entering.going(campaign, page))
        self._exits.show_control(lines.going_on(ways) if is_present else None)
        self._noise.show_control(_NOISE if is_inside else None)
        self._leave.show_control(_LEAVE if is_inside else None)

    def _show_texts(self, page: Page) -> None:
        room = room_of(page)
        for text in (self.public, self.private, self.hazard):
            text.reading.about = page.id
            text.reading.site = room.site
        writing = pages.write.call
        self.public.show_text("Read aloud", page.public, Edit(writing(page, "public", BLANK)))
        self.private.show_text("Only you", page.private, Edit(writing(page, "private", BLANK)))
        endangering = making.room.call(self._building.page, str(room.key), hazard=BLANK)
        self.hazard.show_text("Hazard", room.hazard, Edit(endangering))
        self.hazard.setVisible(bool(room.hazard) or self.hazard.is_open)
        aloud = replace(room_menu.reading_aloud(page), label="Show players")
        self._aloud.show_control(aloud if page.public.strip() else None)

    # Menus

    def _menu(self) -> Iterator[Control]:
        return room_menu.room_entries(self._desk, self._building, self._key)

    def _menu_of(self, line: Line) -> Iterator[Control]:
        if isinstance(line.about, Opening):
            yield from room_menu.door_entries(self._desk, self._building, line.about, self._key)
        elif line.menu:
            yield from line.menu
        elif line.link:
            yield replace(line.link, label="Page and notes")
        elif line.about:
            yield from creature_menu(self._desk, line.about)
        else:
            yield room_menu.changing_loot(self._building.page, self._page)

    def _arrivals(self) -> Iterator[Control]:
        """Someone new, anyone who is with the group in focus, or anyone off stage."""
        campaign = self._desk.campaign
        place = InRoom(self._page.id)
        if can_add_to_a_room(self._desk):
            yield Control("Someone new…", on_click=self._open_add)
            yield SEPARATOR
        for members in campaign.rows_here().values():
            if campaign.place_of(members[0]) != place:
                yield place_menus.sending(members, place, row_title(members))
        waiting = [each for each in campaign.rows().values() if each[0].where is OFF_STAGE]
        if waiting:
            sendings = [place_menus.sending(each, place, row_title(each)) for each in waiting]
            yield Control("From off stage", menu=sendings)
        elif not can_add_to_a_room(self._desk):
            yield Control("Nobody is waiting off stage")

    def _open_add(self) -> None:
        corner = self.mapToGlobal(QPoint(0, self.height()))
        AddPopup(self._desk, self, corner, max(self.width(), tokens.scaled(315)), self._page)

    def _deposits(self) -> Iterator[Control]:
        """Something new, or whatever the party could leave here."""
        yield Control("Something new…", making.plant.call(self._page, BLANK), form=True)
        indoors = self._desk.game.indoors
        for control in indoors.things(self._desk.campaign, self._page) if indoors else ():
            if control.menu:
                yield SEPARATOR
                yield Control(f"{control.label}:")
                yield from control.menu
            elif control.page:
                yield control
