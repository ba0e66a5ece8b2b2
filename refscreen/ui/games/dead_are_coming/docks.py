"""The tabs of The Dead Are Coming. Each imports its body when it is first seen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QLayout

from refscreen.engine.display import LibraryEntry
from refscreen.ui.desk import Desk
from refscreen.ui.games.dead_are_coming.block_import import BlockImport
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.docks.panel import LazyPanel
from refscreen.ui.widgets.docks.subject import CreaturePanel
from refscreen.ui.widgets.layouts import column

if TYPE_CHECKING:
    from refscreen.ui.games.dead_are_coming.bestiary import BestiaryBody
    from refscreen.ui.games.dead_are_coming.community import CommunityBody
    from refscreen.ui.games.dead_are_coming.gear import GearBody
    from refscreen.ui.games.dead_are_coming.odds import OddsBody
    from refscreen.ui.games.dead_are_coming.party import PartyBody
    from refscreen.ui.games.dead_are_coming.sheet import SheetBody


class PartyPanel(LazyPanel):
    """The tab of the party's supplies."""

    body: "PartyBody"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Party")

    def build(self) -> QLayout:
        from refscreen.ui.games.dead_are_coming.party import PartyBody

        self.body = PartyBody(self.desk)
        return column(self.body)

    def redraw(self) -> None:
        self.body.redraw()


class SheetPanel(CreaturePanel):
    """The tab of the character sheet."""

    body: "SheetBody"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Sheet")

    def build(self) -> QLayout:
        from refscreen.ui.games.dead_are_coming.sheet import SheetBody

        self.body = SheetBody(self.desk, self.subject)
        return column(self.body)

    def redraw(self) -> None:
        self.body.redraw()


class CommunityPanel(LazyPanel):
    """The tab of the communities."""

    body: "CommunityBody"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Community")

    def build(self) -> QLayout:
        from refscreen.ui.games.dead_are_coming.community import CommunityBody

        self.body = CommunityBody(self.desk)
        return column(self.body)

    def redraw(self) -> None:
        self.body.redraw()


class BestiaryPanel(LazyPanel):
    """The tab of the bestiary. It takes stat blocks, and shows a creature that a search found."""

    body: "BestiaryBody"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Bestiary")
        self._blocks = BlockImport(self, desk, self._show_imported)
        desk.entry_wanted.connect(self._show_found)

    def build(self) -> QLayout:
        from refscreen.ui.games.dead_are_coming.bestiary import BestiaryBody

        self.body = BestiaryBody(self.desk)
        tip = "Make a creature of your own"
        self.tools.addWidget(button("New", self.body.make_new, "plus", tip=tip))
        tip = "Make creatures from the stat blocks that you have copied"
        self.tools.addWidget(button("Paste", self._blocks.paste, tip=tip))
        return column(self.body)

    def redraw(self) -> None:
        self.body.redraw()

    def open_at(self, subject: int | None = None) -> None:
        """Comes to the front, on the card of the prepared encounter with that id."""
        super().open_at(subject)
        if subject is not None:
            self.catch_up()
            self.body.prepared.point_out(subject)

    def take_drop(self, data: QMimeData) -> bool:
        return self._blocks.take_drop(data)

    def _show_found(self, entry: LibraryEntry) -> None:
        if entry.page == self.id:
            self.open_at()
            self.catch_up()
            self.body.browser.choose_named(entry.name)

    def _show_imported(self, kind: str) -> None:
        self.open_at()
        self.catch_up()
        self.body.show_kept(kind)


class GearPanel(LazyPanel):
    """The tab of the gear list. It shows an item that a search found."""

    body: "GearBody"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Gear")
        desk.entry_wanted.connect(self._show_found)

    def build(self) -> QLayout:
        from refscreen.ui.games.dead_are_coming.gear import GearBody

        self.body = GearBody(self.desk)
        tip = "Make an item of your own"
        self.tools.addWidget(button("New", self.body.make_new, "plus", tip=tip))
        return column(self.body)

    def redraw(self) -> None:
        self.body.redraw()

    def _show_found(self, entry: LibraryEntry) -> None:
        if entry.page == self.id:
            self.open_at()
            self.catch_up()
            self.body.browser.choose_named(entry.name)


class OddsPanel(LazyPanel):
    """The tab of the forecasts, which stop when it goes out of sight."""

    body: "OddsBody"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Odds")
        self.visibilityChanged.connect(self._rest)
        desk.odds.switched.connect(self.refresh)

    def build(self) -> QLayout:
        from refscreen.ui.games.dead_are_coming.odds import OddsBody

        self.body = OddsBody(self.desk)
        return column(self.body)

    def redraw(self) -> None:
        self.body.redraw()

    def open_at(self, subject: int | None = None) -> None:
        """Comes to the front, on the fight of the prepared encounter with that id."""
        super().open_at(subject)
        plans = self.desk.campaign.plans
        if subject is not None and subject in plans:
            self.catch_up()
            self.body.show_plan(plans[subject])

    def _rest(self, seen: bool) -> None:
        if self._built and not seen:
            self.body.forecaster.stop()
