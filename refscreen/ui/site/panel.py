"""The Site tab. It appears with the campaign's first site, and follows the group in focus."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from refscreen.engine.display import Control
from refscreen.model.hexes import Coord
from refscreen.model.journal import Site
from refscreen.model.sites import all_sites
from refscreen.session.change import Aspect, Change, Move
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.docks.panel import LazyPanel, Panel
from refscreen.ui.widgets.layouts import column

if TYPE_CHECKING:
    from refscreen.ui.site.body import SiteBody


class SitePanel(LazyPanel):
    """Decides when the tab is there, when it is in front, and which room it turns to."""

    follows = (
        Aspect.PAGES
        | Aspect.PRIVATE_TEXT
        | Aspect.PARTY
        | Aspect.CREATURES
        | Aspect.FIGHT
        | Aspect.TABLES
    )
    body: "SiteBody"

    def __init__(self, desk: Desk, map_panel: Panel | None) -> None:
        super().__init__(desk, "Site")
        self._map = map_panel
        self._sites = {page.id for page in all_sites(desk.campaign.pages)}
        self._party = desk.campaign.party
        """The group in focus, as it was at the last change."""
        self._is_fighting = desk.campaign.fighting
        self._wanted: int | None = None
        """The id of the site or the room to turn to at the next redraw."""
        self.is_in_use = bool(self._sites)
        desk.new_sites = self.new_sites
        desk.pencil_wanted.connect(self._start_drawing)

    def new_sites(self, at: Coord | None = None) -> Iterator[Control]:
        """The ways to make a site, in that hex or else the group's."""
        # Imported here, since the start has no need of them.
        from refscreen.ui.site.making import new_sites

        return new_sites(self.desk, at)

    def build(self) -> QLayout:
        # Imported here, since a campaign with no site has no need of the painter.
        from refscreen.ui.site.body import SiteBody

        self.body = SiteBody(self.desk)
        # Until it is drawn it has every part on show, which would force the window taller.
        self.body.redraw(self._wanted)
        return column(self.body)

    def redraw(self) -> None:
        wanted = self._wanted
        self._wanted = None
        self.body.redraw(wanted)

    def first_stop(self) -> QWidget | None:
        return self.body.canvas if self.is_in_use else super().first_stop()

    def open_at(self, subject: int | None = None) -> None:
        self._wanted = subject or self._wanted
        self.refresh()
        super().open_at()

    def _start_drawing(self) -> None:
        self.open_at()
        self.catch_up()
        self.body.pencil.setChecked(True)

    def take_its_place(self) -> None:
        """Corrects a saved layout, which may come from another campaign of the same game."""
        self.setVisible(self.is_in_use)
        if self._party.room is not None and self._map and self._map.in_front:
            self.raise_()

    def on_change(self, change: Change) -> None:
        before = self._party
        self._party = self.desk.campaign.party
        is_played = change.move in (Move.PLAYED, Move.AMENDED) and not change.outside
        was_fighting = self._is_fighting
        self._is_fighting = self.desk.campaign.fighting
        fight_began = is_played and self._is_fighting and not was_fighting
        fights_indoors = fight_began and self._party.room is not None
        made = self._note_sites(change)
        has_moved = self._party.room != before.room
        if fights_indoors or (has_moved and self._party.room is not None):
            self._wanted = self._party.room
        elif made and is_played:
            self._wanted = max(made)
        super().on_change(change)
        if has_moved and is_played and self._party.room is not None and self._built:
            # Play has gone on, and needs the room's card.
            self.body.pencil.setChecked(False)
        self._come_or_go()
        if made and is_played:
            self.open_at()
        elif fights_indoors:
            self.raise_()
        elif has_moved:
            has_entered = is_played and before.room is None and before.id == self._party.id
            self._trade_places_with_the_map(has_entered)

    def _note_sites(self, change: Change) -> Collection[int]:
        """Keeps up with which sites there are, and returns the ids of the new ones."""
        pages = self.desk.campaign.pages
        known = self._sites
        candidates = pages if change.outside else known | change.pages
        self._sites = {
            key for key in candidates if key in pages and isinstance(pages[key].about, Site)
        }
        return self._sites - known

    def _come_or_go(self) -> None:
        if self.is_in_use == bool(self._sites):
            return
        self.is_in_use = bool(self._sites)
        if not self.is_in_use:
            self._give_way()
        self.setVisible(self.is_in_use)
        self.came_or_went.emit()

    def _trade_places_with_the_map(self, has_entered: bool) -> None:
        """Of moves, only entering takes the referee away from a tab that is neither of the two."""
        if self._party.room is None:
            self._give_way()
        elif has_entered:
            self.open_at()
        elif self._map and self._map.in_front:
            self.raise_()

    def _give_way(self) -> None:
        if self._map and self.in_front:
            self._map.raise_()
