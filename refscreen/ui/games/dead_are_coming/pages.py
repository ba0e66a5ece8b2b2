"""The panels and dialogs of The Dead Are Coming."""

from refscreen.games.dead_are_coming.people import survivors
from refscreen.ui.games import Pages
from refscreen.ui.games.dead_are_coming.bestiary import BestiaryPanel
from refscreen.ui.games.dead_are_coming.community import CommunityPanel
from refscreen.ui.games.dead_are_coming.copying import CopyingDialog
from refscreen.ui.games.dead_are_coming.creation import CreationDialog
from refscreen.ui.games.dead_are_coming.gear import GearPanel
from refscreen.ui.games.dead_are_coming.loot import LootPanel
from refscreen.ui.games.dead_are_coming.odds import OddsPanel
from refscreen.ui.games.dead_are_coming.party import PartyPanel
from refscreen.ui.games.dead_are_coming.sheet import SheetPanel

PAGES = Pages(
    (SheetPanel, PartyPanel, BestiaryPanel, GearPanel, CommunityPanel, LootPanel, OddsPanel),
    {survivors.CREATION_FORM: CreationDialog, "paper sheet": CopyingDialog},
)
