"""The card for the picked hex: what is there, the way to it, and the buttons that travel."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from refscreen.actions.sites import generating
from refscreen.base.phrases import listed
from refscreen.engine.display import Control, Journey
from refscreen.engine.group_words import group_does
from refscreen.journal import markdown
from refscreen.journal.links import as_labels
from refscreen.model.creature import row_title
from refscreen.model.hexes import Coord
from refscreen.ui.desk import Desk
from refscreen.ui.map.hex_menu import hex_menu
from refscreen.ui.map.note_links import NoteLinks
from refscreen.ui.map.people import people_menu, rows_in
from refscreen.ui.map.site_lines import SiteLines
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button
from refscreen.ui.widgets.bound import guarded_button
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.layouts import STRETCH, column, frame, refill, row, weighted


class HexCard(QFrame):
    """Floats in a corner of the map, and describes the picked hex."""

    def __init__(self, desk: Desk, canvas: QWidget, close: Callable[[], object]) -> None:
        super().__init__(canvas)
        self.setProperty("role", "float")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._desk = desk
        self._at = Coord(1, 1)
        self._controls: object = None
        self.on_the_right = False
        self._title = Elided(role="strong")
        self.summary = Elided(role="quiet")
        self.warning = Elided(role="bad")
        self.contents = Elided(role="quiet")
        self.people = Elided()
        fetch = drop_down(
            button("Bring…", role="small", tip="Bring them to the group in focus, or cut to them"),
            lambda: people_menu(desk, self._at),
            desk.trigger,
        )
        self._people_line = frame(weighted(row(self.people, fetch), 1))
        self._sites = SiteLines(desk)
        self._links = NoteLinks(desk)
        self._buttons = row(gap="tight")
        more = drop_down(
            button("", None, "dots-horizontal", "flat", "More for this hex"),
            lambda: hex_menu(desk, self._at),
            desk.trigger,
        )
        heading = row(
            self._title,
            STRETCH,
            button("", self._roll_a_site, "door", "flat", "Roll a site in this hex"),
            more,
            button("", close, "close", "flat", "Put the card away"),
            gap="",
        )
        self._heading = heading
        buttons = row(self._buttons, STRETCH)
        buttons.setContentsMargins(0, tokens.size("tight"), 0, 0)
        lines = column(
            heading,
            self._sites,
            self._people_line,
            self.contents,
            self._links,
            self.summary,
            self.warning,
            buttons,
            gap="",
        )
        lines.setContentsMargins(tokens.size("pad"), 2, tokens.size("gap"), tokens.size("gap"))
        self.setLayout(lines)
        self.hide()

    def _roll_a_site(self) -> None:
        self._desk.do(generating.roll_site.call(self._at))

    def show_hex(self, at: Coord, journey: Journey) -> None:
        campaign = self._desk.campaign
        self._at = at
        place = campaign.map[at]
        here = at == campaign.party.hex
        fog = "unexplored" if place.fog == "unknown" else str(place.fog)
        if here:
            who = group_does(campaign.party, "are") if campaign.groups else "the party is"
            fog = f"{who} on the way out" if campaign.party.heading else f"{who} here"
        names = [row_title(members) for members in rows_in(campaign, at)]
        self.people.setText(listed(names))
        self._people_line.setVisible(bool(names))
        self._sites.show_hex(at)
        self._links.show_note(place.note)
        self._title.setText(" · ".join(filter(None, (place.label, f"{at} {place.terrain}", fog))))
        waiting = (each for each in campaign.plans.values() if each.place == at and not each.played)
        known = [
            *(as_labels(each.text) for each in place.findings),
            *(markdown.plain(place.note).splitlines() if place.note else ()),
            *(f"Prepared: {plan.name}" for plan in waiting),
            place.table and f"Encounters: {place.table}",
        ]
        texts = {
            self.contents: " · ".join(filter(None, known)),
            self.summary: "" if here and not journey.controls else journey.summary,
            self.warning: journey.warning,
        }
        for line, text in texts.items():
            line.setText(text)
            line.setVisible(bool(text))
        controls = list(journey.controls)
        if here:
            controls += self._desk.overland.hex_controls(campaign, at)
        if (controls, journey.ride) != self._controls:
            self._controls = controls, journey.ride
            refill(
                self._buttons, *self._make_buttons(controls, journey.ride, "small" if here else "")
            )
        self.show()
        self.place()

    def _make_buttons(
        self, controls: Sequence[Control], ride: Control | None, role: str
    ) -> list[QWidget]:
        trigger = self._desk.trigger
        made: list[QWidget] = [
            guarded_button(self._desk, each, role or ("main" if at == 0 else ""))
            for at, each in enumerate(controls)
        ]
        if ride:
            made.append(
                drop_down(button("", icon=ride.icon, tip=ride.tip), lambda: ride.menu, trigger)
            )
        return made

    def place(self) -> None:
        gap = tokens.size("gap")
        room = self.parentWidget().rect()
        self._buttons.invalidate()
        self.layout().activate()
        wanted = self.sizeHint()
        for_the_title = self._heading.sizeHint().width() + 2 * tokens.size("pad")
        least = max(self.minimumSizeHint().width(), for_the_title)
        width = min(
            max(min(wanted.width(), tokens.scaled(350)), least),
            room.width() - 2 * gap,
        )
        left = room.width() - width - gap if self.on_the_right else gap
        self.setGeometry(left, room.height() - wanted.height() - gap, width, wanted.height())
