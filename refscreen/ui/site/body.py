"""What the Site tab holds: the header and the plan, beside the picked room's card."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from refscreen.engine.portrayal import portrayal_of
from refscreen.model import sites
from refscreen.model.journal import Room, Site
from refscreen.model.sites import Building
from refscreen.sites.referee_sketch import sketch_of
from refscreen.ui.desk import Desk
from refscreen.ui.site import site_menu
from refscreen.ui.site.canvas import PlanCanvas
from refscreen.ui.site.card import RoomCard
from refscreen.ui.site.header import Header
from refscreen.ui.site.making import new_sites
from refscreen.ui.site.pointer import Pointer, middle_of
from refscreen.ui.site.side import Side
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.layouts import column, frame, notice, row, weighted

if TYPE_CHECKING:
    from refscreen.ui.site.editor.toolbox import Toolbox

_WIDE_ENOUGH_TO_DRAW = 860


class SiteBody(QFrame):
    """Keeps which site, floor and room are on show. Choosing any of them changes nothing."""

    redrawn = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.building: Building | None = None
        self.level = 0
        self.picked: int | None = None
        """The key of the room whose card is on show."""
        self._picked_id: int | None = None
        """The id of its page, which outlasts a change of key."""
        self.canvas = PlanCanvas(desk)
        self.pointer = Pointer(self)
        self.canvas.use(self.pointer)
        self.header = Header(desk, self.show_floor)
        self.pencil = self.header.pencil
        self.pencil.toggled.connect(self._on_pencil)
        self.tool_row = row(gap="tight")
        self.card = RoomCard(desk)
        draw = button("Draw rooms", self.pencil.toggle, role="main")
        self.pencil.toggled.connect(draw.setHidden)
        add = button("Add a room…", self._add_a_room)
        self._no_rooms = notice(
            "No rooms yet. Draw them on the plan, or add them by name.", draw, add
        )
        new = button("New site", role="main")
        drop_down(new, lambda: new_sites(desk, None), desk.trigger)
        self._no_sites = notice("A site is a building to explore room by room.", new)
        plan = weighted(column(self.header, self.tool_row, self.canvas, gap="tight"), 0, 0, 1)
        self._side = Side(frame(column(self.card, self._no_rooms)))
        self._site = frame(weighted(row(plan, self._side), 2, 1))
        self.setLayout(column(self._site, self._no_sites))

    def _make_room_to_draw(self) -> None:
        """In a narrow tab, the card gives way to the plan while the pencil is down."""
        is_narrow = self.width() < tokens.scaled(_WIDE_ENOUGH_TO_DRAW)
        self._side.setVisible(not (is_narrow and self.pencil.isChecked()))

    def _on_pencil(self, is_down: bool) -> None:
        self._make_room_to_draw()
        self.redraw()
        if not is_down:
            self.toolbox.hide()
            self.canvas.use(self.pointer)
            self.canvas.fit()
        elif self.building:
            self.toolbox.start()

    @cached_property
    def toolbox(self) -> "Toolbox":
        """The drawing tools."""
        # Imported here, since most sites are never drawn on.
        from refscreen.ui.site.editor.board import Board
        from refscreen.ui.site.editor.toolbox import Toolbox

        made = Toolbox(
            Board(self.desk, self.canvas, self.pick, self.show_floor, self.pencil.toggle)
        )
        self.tool_row.addWidget(made)
        return made

    def _add_a_room(self) -> None:
        if self.building:
            self.desk.trigger(site_menu.adding_a_room(self.building.page))

    # Choosing

    def pick(self, key: int | None) -> None:
        """Shows a room's card, and its floor. With no key, the card stays as it is."""
        if self.building and key is not None and key in self.building.pages:
            self.redraw(self.building.pages[key].id)

    def show_floor(self, level: int) -> None:
        if level != self.level:
            self.level = level
            self.pointer.armed = None
            self.redraw()
            self.canvas.fit()

    def climb(self, floors: int) -> None:
        """Shows the floor that is so many above this one, if there is one."""
        levels = [each.level for each in self.building.site.floors] if self.building else [0]
        place = levels.index(self.level) + floors
        if 0 <= place < len(levels):
            self.show_floor(levels[place])

    def _choose_site(self, wanted: int | None) -> Building | None:
        """The one that is asked for, on show, entered or newest: the first of these to exist."""
        campaign = self.desk.campaign
        on_show = self.building.page.id if self.building else None
        for key in filter(None, (wanted, on_show, campaign.party.room)):
            if key in campaign.pages and isinstance(campaign.pages[key].about, Site | Room):
                return sites.building(campaign.pages, key)
        others = sites.all_sites(campaign.pages)
        return sites.building(campaign.pages, others[-1].id) if others else None

    def _choose_room(self, building: Building, wanted: int | None) -> int | None:
        """The one that is asked for, picked or occupied. Failing those, it is a way in."""
        keys = {page.id: key for key, page in building.pages.items()}
        for page_id in (wanted, self._picked_id, self.desk.campaign.party.room):
            if page_id in keys:
                return keys[page_id]
        return next(iter(building.entrances() or building.pages), None)

    # Drawing

    def redraw(self, wanted: int | None = None) -> None:
        """Shows the campaign as it stands, turning to the site or the room with that id."""
        site_before = self.building.page.id if self.building else None
        level_before = self.level
        building = self._choose_site(wanted)
        self.building = building
        self._site.setVisible(building is not None)
        self._no_sites.setVisible(building is None)
        if building is None:
            self.pencil.setChecked(False)
            self.picked = None
            self.desk.picked_room = None
            return
        is_another_site = building.page.id != site_before
        is_turned = wanted is not None or is_another_site
        self._settle_on(building, wanted, is_turned)
        self.header.show_site(building, self.level)
        self._show_plan(building, is_another=is_another_site or self.level != level_before)
        if is_turned:
            self._keep_the_room_in_view()
        self.card.setVisible(self.picked is not None)
        self._no_rooms.setVisible(self.picked is None)
        if self.picked is not None:
            self.card.show_room(building, self.picked)
        self._side.lay_out()
        if self.pencil.isChecked():
            self.toolbox.show_floor(building, self.level, self.picked)
        self.redrawn.emit()

    def _settle_on(self, building: Building, wanted: int | None, is_turned: bool) -> None:
        """Decides which room is picked, and which floor is on show."""
        key = self._choose_room(building, wanted)
        if is_turned or key != self.picked:
            self.pointer.armed = None
            self.canvas.update()
        self.picked = key
        self._picked_id = None if key is None else building.pages[key].id
        self.desk.picked_room = self._picked_id
        levels = [each.level for each in building.site.floors]
        if is_turned and key is not None:
            self.level = building.rooms[key].floor
        elif self.level not in levels:
            self.level = min(levels, key=abs)

    def _show_plan(self, building: Building, is_another: bool) -> None:
        canvas = self.canvas
        floor = next(each for each in building.site.floors if each.level == self.level)
        faces = portrayal_of(self.desk.game, self.desk.campaign)
        sketch = sketch_of(self.desk.campaign, building, self.level, faces.true_face)
        if self.pencil.isChecked():
            # What is being drawn must be plain to see, whether or not it has been explored.
            lit = (replace(room, light="explored") for room in sketch.rooms)
            sketch = replace(sketch, rooms=tuple(lit))
        if sketch != canvas.sketch:
            self.pointer.forget_the_hover()
        canvas.show_sketch(sketch, floor.picture)
        # A plan that is being drawn must not move under the pencil.
        if is_another or (canvas.is_fitted and canvas.tool is self.pointer):
            canvas.fit()

    def _keep_the_room_in_view(self) -> None:
        for room in self.canvas.sketch.rooms:
            if room.key == self.picked and not self.canvas.underMouse():
                self.canvas.keep_in_view(middle_of(room))
