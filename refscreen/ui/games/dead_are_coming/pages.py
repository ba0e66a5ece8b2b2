"""The panels and dialogs of The Dead Are Coming."""

from PySide6.QtWidgets import QDialog, QWidget

from refscreen.games.dead_are_coming.people import survivors
from refscreen.model.log import Offer
from refscreen.ui.desk import Desk
from refscreen.ui.games import Pages
from refscreen.ui.games.dead_are_coming.docks import (
    BestiaryPanel,
    CommunityPanel,
    GearPanel,
    OddsPanel,
    PartyPanel,
    SheetPanel,
)
from refscreen.ui.games.dead_are_coming.loot import LootPanel


def _creation(parent: QWidget, desk: Desk, offer: Offer | None) -> QDialog:
    from refscreen.ui.games.dead_are_coming.creation import CreationDialog

    return CreationDialog(parent, desk, offer)


def _copying(parent: QWidget, desk: Desk, offer: Offer | None) -> QDialog:
    from refscreen.ui.games.dead_are_coming.copying import CopyingDialog

    return CopyingDialog(parent, desk, offer)


PAGES = Pages(
    (SheetPanel, PartyPanel, BestiaryPanel, GearPanel, CommunityPanel, LootPanel, OddsPanel),
    {survivors.CREATION_FORM: _creation, "paper sheet": _copying},
)
