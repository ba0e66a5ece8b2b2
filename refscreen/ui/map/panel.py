"""The map panel. With the travel tool a click only picks a hex; its card's buttons travel."""

from copy import copy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from refscreen.actions.map import map_making
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control, Journey
from refscreen.engine.params.files import NamedText
from refscreen.model.call import Call
from refscreen.model.hexes import Coord
from refscreen.player.gate import publish
from refscreen.session.change import WORLD, Aspect
from refscreen.ui.desk import Desk
from refscreen.ui.map import export
from refscreen.ui.map.camera import Camera
from refscreen.ui.map.canvas import LEGIBLE, MapCanvas
from refscreen.ui.map.hex_menu import hex_menu
from refscreen.ui.map.people import with_people
from refscreen.ui.map.region import Region
from refscreen.ui.map.scene import MapDrawing
from refscreen.ui.map.toolbox import Toolbox
from refscreen.ui.map.tools import Click
from refscreen.ui.place_menus import group_menu
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, label
from refscreen.ui.widgets.bound import guarded_button
from refscreen.ui.widgets.controls import SEPARATOR, drop_down, pop_up
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.files import choose_file, write_file
from refscreen.ui.widgets.layouts import column, frame, row

if TYPE_CHECKING:
    from refscreen.ui.map.card import HexCard

_HINT = "Click a hex to go there."


class MapPanel(Panel):
    """The referee's map, with its toolbox and the card for the picked hex."""

    follows = WORLD | Aspect.PLANS | Aspect.PAGES | Aspect.PRIVATE_TEXT

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Map")
        self.canvas = MapCanvas()
        self.region = Region(desk.picture)
        self.picked: Coord | None = None
        self._shown: object = None
        self._party: Coord | None = None
        self._paused: Coord | None = None
        self._fighting = False
        self.card: HexCard | None = None
        """Made when a hex is first picked."""
        self._card_is_on_the_right = False
        self.toolbox = Toolbox(desk, self.canvas, self.pick, self.redraw)
        views = (
            button("", partial(self.canvas.glide, 1 / 1.5), "minus", "flat", "Zoom out"),
            button("", partial(self.canvas.glide, 1.5), "plus", "flat", "Zoom in"),
            button("", self.canvas.fit, "fit-to-screen-outline", "flat", "Show the whole map"),
            button("", self._go_to_party, "crosshairs-gps", "flat", "Go to the party"),
        )
        self._views = frame(row(*views, gap=""), "float")
        self._views.layout().setContentsMargins(2, 2, 2, 2)
        self._views.setParent(self.canvas)
        self._views.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._asking = Click(desk, self.canvas, self._answer)
        """The tool in hand while a call waits for its hex."""
        self._waiting: Call | None = None
        self._question = label()
        cancel = button("Cancel", self.toolbox.put_away, role="small")
        self._ask_bar = frame(row(self._question, cancel, margin="gap"), "ask")
        self._ask_bar.setParent(self.canvas)
        self._ask_bar.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.canvas.menu_wanted.connect(self._open_menu)
        self.canvas.group_clicked.connect(self._open_group_menu)
        self.canvas.step_wanted.connect(self._step)
        desk.hex_wanted.connect(self._ask_for_hex)
        desk.place_wanted.connect(self._show_place)
        self.canvas.resized.connect(self._on_resize)
        for control in desk.overland.controls:
            self.tools.addWidget(guarded_button(desk, control))
        more = button("", icon="dots-horizontal", tip="Generate, import, resize or export the map")
        self.tools.addWidget(drop_down(more, self._menu, desk.trigger))
        self.set_body(column(self.canvas))
        self._go_to_party()
        self._opening_view: Camera | None = copy(self.canvas.camera)
        """The camera as the panel set it, or None once anything else has moved it."""

    def redraw(self) -> None:
        campaign = self.desk.campaign
        toolbox = self.toolbox
        region = campaign.map
        party = campaign.party
        sky = self.desk.game.sky(campaign.clock)
        if campaign.fighting != self._fighting:
            # The card is put away for a fight, and the route comes back after it.
            self._fighting = campaign.fighting
            self.picked, self._paused = (
                (None, self.picked) if campaign.fighting else (self._paused, None)
            )
        if self.picked and self.picked not in region:
            self.picked = None
        picked = self.picked if self.canvas.tool is toolbox.pointer else None
        self.desk.picked_hex = picked
        self._ask_bar.setVisible(self.canvas.tool is self._asking)
        journey = picked and self.desk.overland.journey(campaign, picked)
        if picked:
            self._show_card(picked, journey or Journey((), ""))
        elif self.card:
            self.card.hide()
        browsing = self.canvas.tool is toolbox.pointer and not (picked or campaign.fighting)
        self.caption.setText(_HINT if browsing and len(party.trail) <= 1 else "")
        route = journey.route if journey else ()
        bare = MapDrawing(
            self.region, (), route, picked, campaign.own_clock.hour, sky.icon if sky else ""
        )
        scene = with_people(bare, campaign)
        # A blow in a fight may change a journey but not the drawing, and a repaint is dear.
        if (shown := (scene, region, toolbox.painting_terrain)) != self._shown:
            self._shown = shown
            self.region.tinted = toolbox.painting_terrain
            self.region.show(region)
            self.canvas.bounds = self.region.whole
            self.canvas.show_scene(scene)
        if party.hex and party.hex != self._party:
            self._keep_in_view(party.hex)
        self._party = party.hex

    def _show_card(self, at: Coord, journey: Journey) -> None:
        if self.card is None:
            from refscreen.ui.map.card import HexCard

            self.card = HexCard(self.desk, self.canvas, partial(self.pick, None))
            self.card.stackUnder(self.toolbox)
        self.card.on_the_right = self._card_is_on_the_right
        self.card.show_hex(at, journey)

    def _keep_in_view(self, at: Coord) -> None:
        canvas = self.canvas
        margin = self.canvas.camera.radius + tokens.size("row")
        point = canvas.camera.to_screen(at, canvas.view)
        covered = False
        if self.card and self.card.isVisible():
            covered = QRectF(self.card.geometry()).adjusted(-20, -20, 20, 20).contains(point)
        if covered or not canvas.view.adjusted(margin, margin, -margin, -margin).contains(point):
            canvas.centre_on(at)

    def _on_resize(self) -> None:
        """Until the map is moved, the first view of it follows the panel's size."""
        self._place_overlays()
        if self.canvas.camera != self._opening_view:
            self._opening_view = None
            return
        self.canvas.open_on(self.desk.campaign.party.hex)
        self._opening_view = copy(self.canvas.camera)

    def _place_overlays(self) -> None:
        self._views.adjustSize()
        gap = tokens.size("gap")
        left = self.canvas.width() - self._views.width() - gap
        crowded = left < self.toolbox.geometry().right()
        self._views.move(left, gap + crowded * (self._views.height() + gap))
        self.canvas.toolbar_height = self._views.geometry().bottom()
        self._ask_bar.adjustSize()
        self._ask_bar.move(gap, self.canvas.height() - self._ask_bar.height() - gap)
        if self.card:
            self.card.place()

    def _ask_for_hex(self, call: Call, question: str) -> None:
        """Comes to the front, and has the next click on a hex complete the call."""
        self._waiting = call
        self._question.setText(question)
        self.open_at()
        self.toolbox.put_away()
        self.canvas.use(self._asking)
        self.canvas.setFocus(Qt.FocusReason.MouseFocusReason)
        self.redraw()
        self._place_overlays()

    def _answer(self, at: Coord) -> None:
        if self._waiting and self.desk.do(self.desk.filled(self._waiting, at)):
            self.toolbox.put_away()

    def _open_group_menu(self, name: str, corner: QPoint) -> None:
        for group in self.desk.campaign.other_groups():
            if group.name == name:
                pop_up(self, corner, group_menu(self.desk, group), self.desk.trigger)

    def travel(self) -> None:
        """Travels one watch toward the picked hex, in a game that travels by the watch."""
        one_watch = self.desk.overland.one_watch
        if one_watch is None:
            return
        self.catch_up()
        if self.picked:
            self.desk.do(self.desk.filled(one_watch, self.picked))
        else:
            self.open_at()
            problem = self.desk.action(one_watch).why_not(self.desk.campaign)
            self.desk.failed.emit(problem or "Click a hex on the map first, to choose the route.")

    def _open_menu(self, at: Coord, corner: QPoint) -> None:
        if at in self.desk.campaign.map:
            pop_up(self, corner, hex_menu(self.desk, at), self.desk.trigger)

    def pick(self, at: Coord | None) -> None:
        view = self.canvas.view
        self.picked = at
        # The card goes to the side on which the hex is not.
        self._card_is_on_the_right = bool(
            at and self.canvas.camera.to_screen(at, view).x() < view.center().x()
        )
        self.redraw()

    def _step(self, columns: int, rows: int) -> None:
        """Picks the hex beside the picked one, or else beside the party's."""
        start = self.picked or self.desk.campaign.party.hex or Coord(1, 1)
        at = Coord(start.column + columns, start.row + rows)
        if at in self.desk.campaign.map:
            self.pick(at)
            self._keep_in_view(at)

    def _show_place(self, at: Coord) -> None:
        """Comes forward with a hex in the middle, and its card open."""
        self.open_at()
        if at in self.desk.campaign.map:
            self.catch_up()
            self.canvas.centre_on(at)
            self.pick(at)

    def _go_to_party(self) -> None:
        if here := self.desk.campaign.party.hex:
            self.canvas.camera.radius = max(self.canvas.camera.radius, tokens.scaled(LEGIBLE))
            self.canvas.centre_on(here)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.toolbox.put_away()
        elif event.key() == Qt.Key.Key_Home:
            self._go_to_party()
        else:
            super().keyPressEvent(event)

    def _menu(self) -> list[Control]:
        region = self.desk.campaign.map
        size = {"columns": region.columns, "rows": region.rows}
        generate = map_making.generate.call(BLANK, BLANK)
        blank = map_making.blank.call(BLANK, BLANK)
        return [
            Control("Generate a new map…", generate, form=True, initial=size),
            Control("Start a blank map…", blank, form=True, initial=size),
            Control("Import a Text Mapper file…", on_click=self._import),
            Control(
                "Grow or shrink the map…",
                map_making.grow.call(BLANK, BLANK),
                form=True,
                initial={"side": "east", "count": 4},
            ),
            SEPARATOR,
            *self.exports(),
        ]

    def exports(self) -> list[Control]:
        return [
            Control("Export your map as PNG…", on_click=partial(self._export, False)),
            Control("Export the players' map as PNG…", on_click=partial(self._export, True)),
        ]

    def _import(self) -> None:
        def read(path: Path) -> None:
            self.desk.perform(map_making.import_map.call(NamedText.of_file(path)))

        def take(path: Path) -> None:
            if self.desk.attempt(partial(read, path)):
                self.canvas.fit()

        choose_file(
            self, "Import a Text Mapper file", "Text files (*.txt *.md);;All files (*)", take
        )

    def _export(self, for_players: bool) -> None:
        def write(path: Path) -> None:
            self.catch_up()
            campaign = self.desk.campaign
            if for_players:
                view = publish(self.desk.game, campaign).view
                png = export.players_png(
                    view, self.region.cut_out(campaign.map.backdrop, view.tiles)
                )
            else:
                png = export.as_png(
                    with_people(MapDrawing(self.region), campaign), self.region.whole
                )
            write_file(path, png)

        name = "Players' map.png" if for_players else "Referee's map.png"
        choose_file(
            self,
            "Export the map",
            "PNG (*.png)",
            lambda path: self.desk.attempt(partial(write, path)),
            name,
        )
