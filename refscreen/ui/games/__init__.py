"""The panels and dialogs that only one game has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtWidgets import QDialog, QWidget

from refscreen.engine.game import Game
from refscreen.games.battleground.game import Battleground
from refscreen.games.dead_are_coming.game import DeadAreComing
from refscreen.games.jaundice.game import Jaundice
from refscreen.ui.desk import Desk
from refscreen.ui.games.battleground.phase import PhasePanel
from refscreen.ui.games.battleground.senses import SensesPanel
from refscreen.ui.games.dead_are_coming.bestiary import BestiaryPanel
from refscreen.ui.games.dead_are_coming.community import CommunityPanel
from refscreen.ui.games.dead_are_coming.copying import CopyingDialog
from refscreen.ui.games.dead_are_coming.creation import CreationDialog
from refscreen.ui.games.dead_are_coming.gear import GearPanel
from refscreen.ui.games.dead_are_coming.odds import OddsPanel
from refscreen.ui.games.dead_are_coming.party import PartyPanel
from refscreen.ui.games.dead_are_coming.sheet import SheetPanel
from refscreen.ui.games.jaundice.character import CharacterPanel
from refscreen.ui.games.jaundice.point_buy import PointBuy
from refscreen.ui.widgets.panel import Panel


@dataclass(frozen=True)
class Pages:
    """A control opens one by its `page`: a panel's title, or a dialog's key."""

    panels: Sequence[Callable[[Desk], Panel]] = ()
    dialogs: Mapping[str, Callable[[QWidget, Desk], QDialog]] = field(default_factory=dict)


_PAGES = {
    DeadAreComing.id: Pages(
        (SheetPanel, PartyPanel, BestiaryPanel, GearPanel, CommunityPanel, OddsPanel),
        {"new survivor": CreationDialog, "paper sheet": CopyingDialog},
    ),
    Jaundice.id: Pages((CharacterPanel,), {"new character": PointBuy}),
    Battleground.id: Pages((PhasePanel, SensesPanel)),
}


def own_pages(game: Game) -> Pages:
    return _PAGES.get(game.id, Pages())
