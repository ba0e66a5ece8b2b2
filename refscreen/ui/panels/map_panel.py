"""The map. A click only picks a hex; the card's buttons are what travel or lift the fog."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from refscreen.engine.display import Control, Journey
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import TERRAINS, HexMap
from refscreen.player.view import Tile
from refscreen.ui import theme
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import STRETCH, Elided, button, column, frame, label, refill, row
from refscreen.ui.widgets.controls import SEPARATOR, control_button, drop_down
from refscreen.ui.widgets.map_canvas import MapCanvas
from refscreen.ui.widgets.map_painter import Scene
from refscreen.ui.widgets.panel import Panel


class MapPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Map")
        self.canvas = MapCanvas()
        self.picked: Coord | None = None
        self._party: Coord | None = None
        self._paused: Coord | None = None
        self._fighting = self._on_the_right = False
        self._title, self._summary = Elided(role="strong"), Elided(role="quiet")
        self._warning, self._note = label(role="bad"), Elided(role="quiet")
        self._buttons = row(gap="tight")
        close = button("", lambda: self._pick(None), "close", "flat", "Put the card away")
        more = drop_down(
            button("", icon="dots-horizontal", tip="More for this hex"),
            self._hex_controls,
            desk.trigger,
        )
        texts = (self._summary, self._warning, self._note)
        lines = column(
            row(self._title, STRETCH, close),
            *texts,
            row(self._buttons, more, STRETCH, gap="tight"),
            gap="tight",
        )
        lines.setContentsMargins(
            theme.size("pad"), theme.size("tight"), theme.size("gap"), theme.size("pad")
        )
        self.card = frame(lines, "float")
        self.card.setParent(self.canvas)
        self.card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.canvas.clicked.connect(self._pick)
        self.canvas.resized.connect(self._place_card)
        self.caption.setText("Click a hex to travel")
        for control in desk.game.map_controls:
            self.tools.addWidget(control_button(control, desk.trigger))
        self.tools.addWidget(button("", self._go_to_party, "crosshairs-gps", tip="Go to the party"))
        self.tools.addWidget(
            button("", self._fit, "fit-to-screen-outline", tip="Show the whole map")
        )
        self.set_body(column(self.canvas))
        self._go_to_party()

    def refresh(self) -> None:
        campaign = self.desk.campaign
        region, here = campaign.map, campaign.party.hex
        if campaign.fighting != self._fighting:
            # The card is put away for a fight, and the route comes back after it.
            self._fighting = campaign.fighting
            self.picked, self._paused = (
                (None, self.picked) if campaign.fighting else (self._paused, None)
            )
        if self.picked and self.picked not in region:
            self.picked = None
        journey = self.desk.game.journey(campaign, self.picked) if self.picked else None
        self.canvas.show_scene(_scene(region, campaign.party.trail, journey, self.picked))
        if here and here != self._party:
            self.canvas.keep_in_view(here)
        self._party = here
        self.card.setVisible(self.picked is not None)
        if self.picked:
            self._fill_card(self.picked, journey or Journey((), ""))

    def _fill_card(self, at: Coord, journey: Journey) -> None:
        place = self.desk.campaign.map[at]
        fog = "unexplored" if place.fog == "unknown" else place.fog
        self._title.setText(" · ".join(filter(None, (place.label, f"{at} {place.terrain}", fog))))
        texts = {
            self._summary: journey.summary,
            self._warning: journey.warning,
            self._note: " · ".join(place.note.splitlines()),
        }
        for line, text in texts.items():
            line.setText(text)
            line.setVisible(bool(text))
        roles = ["main", *[""] * len(journey.controls)]
        buttons = [
            control_button(each, self.desk.trigger, role)
            for each, role in zip(journey.controls, roles, strict=False)
        ]
        refill(self._buttons, *buttons)
        self._place_card()

    def _place_card(self) -> None:
        gap = theme.size("gap")
        self._buttons.invalidate()
        self.card.layout().activate()
        wanted = self.card.sizeHint()
        width = min(wanted.width(), theme.scaled(400), self.canvas.width() - 2 * gap)
        left = self.canvas.width() - width - gap if self._on_the_right else gap
        self.card.setGeometry(
            left, self.canvas.height() - wanted.height() - gap, width, wanted.height()
        )

    def _pick(self, at: Coord | None) -> None:
        self.picked, view = at, self.canvas.view
        # The card goes to the side on which the hex is not.
        self._on_the_right = bool(
            at and self.canvas.camera.to_screen(at, view).x() < view.center().x()
        )
        self.refresh()

    def _go_to_party(self) -> None:
        if here := self.desk.campaign.party.hex:
            self.canvas.centre_on(here)

    def _fit(self) -> None:
        region = self.desk.campaign.map
        self.canvas.fit([Coord(1, 1), Coord(2, region.rows), Coord(region.columns, region.rows)])

    def _hex_controls(self) -> list[Control]:
        if self.picked is None:
            return []
        at, place = str(self.picked), self.desk.campaign.map[self.picked]
        paints = [
            Control(each.capitalize(), ("paint", at, each), checked=each == place.terrain)
            for each in TERRAINS
        ]
        unknown = place.fog == "unknown"
        last = next((each.result for each in reversed(self.desk.session.log) if each.result), None)
        pins = (
            [Control(f"Pin the last result here ({last.table})", ("pin", at, last.text))]
            if last
            else []
        )
        return [
            *pins,
            Control(
                "Show to the players" if unknown else "Hide from the players",
                ("reveal" if unknown else "hide", at),
            ),
            Control("Place the party here", ("place", at)),
            SEPARATOR,
            Control("Terrain", menu=paints),
            Control("Name…", ("label", at), form=True, initial={"Name": place.label}),
            Control("Note…", ("note", at), form=True, initial={"Note": place.note}),
        ]


def _scene(
    region: HexMap, trail: Sequence[Coord], journey: Journey | None, picked: Coord | None
) -> Scene:
    def tile(at: Coord) -> Tile | None:
        if at not in region:
            return None
        place = region[at]
        return Tile(place.terrain, place.label, place.roads, place.rivers)

    route = journey.route if journey else ()
    return Scene(
        tile,
        trail,
        lambda at: region[at].fog == "unknown",
        route=route,
        picked=picked,
        pinned=lambda at: bool(region[at].note),
    )
