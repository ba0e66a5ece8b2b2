"""The games that a campaign can play."""

from refscreen.engine.game import Game
from refscreen.games.battleground.game import Battleground
from refscreen.games.dead_are_coming.game import DeadAreComing
from refscreen.games.jaundice.game import Jaundice

GAMES: dict[str, Game] = {game.id: game for game in (DeadAreComing(), Jaundice(), Battleground())}
DEFAULT = DeadAreComing.id
