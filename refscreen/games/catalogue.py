"""The games that a campaign can play."""

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.engine.commands import Command, commands_like, find_action
from refscreen.engine.game import Game
from refscreen.games.battleground.game import Battleground
from refscreen.games.dead_are_coming.game import DeadAreComing
from refscreen.games.jaundice.game import Jaundice

GAMES: dict[str, Game] = {game.id: game for game in (DeadAreComing(), Jaundice(), Battleground())}
DEFAULT = DeadAreComing.id


def of_another_game(game: Game, command: Command) -> Refused | None:
    """The better refusal, if another game knows more of the command's name than this one does."""
    own = find_action(game, command.words)
    for other in GAMES.values():
        theirs = find_action(other, command.words)
        if theirs is None or len(theirs.name) <= len(own.name if own else ""):
            continue
        instead = commands_like(game, theirs.name.split()[0])
        if any(each.startswith(f"{theirs.name} ") for each in instead):
            return None  # It is the start of this game's own commands, which the refusal lists.
        instead = instead or [each.name for each in game.actions if each.menu == theirs.menu]
        hint = f": try {listed(instead, 'or')}" if instead else ""
        return Refused(
            f'"{theirs.name}" is a command of {other.title}, '
            f"and this campaign plays {game.title}{hint}."
        )
    return None
