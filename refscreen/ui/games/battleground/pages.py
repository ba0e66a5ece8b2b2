"""The panels and dialogs of Battleground."""

from refscreen.ui.games import Pages
from refscreen.ui.games.battleground.phase import PhasePanel
from refscreen.ui.games.battleground.senses import SensesPanel

PAGES = Pages((PhasePanel, SensesPanel))
