"""The games that a campaign can play."""

from refscreen.engine.game import Game
from refscreen.games.battleground.game import Battleground
from refscreen.games.dead_are_coming.game import DeadAreComing

GAMES: dict[str, Game] = {game.id: game for game in (DeadAreComing(), Battleground())}
DEFAULT = DeadAreComing.id
