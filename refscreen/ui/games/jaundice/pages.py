"""The panels and dialogs of Jaundice."""

from refscreen.ui.games import Pages
from refscreen.ui.games.jaundice.character import CharacterPanel
from refscreen.ui.games.jaundice.point_buy import PointBuy

PAGES = Pages((CharacterPanel,), {"new character": PointBuy})
