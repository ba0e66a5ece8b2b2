"""The games that a campaign can play. A game's package is imported when it is first needed."""

from functools import partial
from importlib import import_module

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.content.ruleset import Ruleset
from refscreen.engine.game import Game, Listing
from refscreen.engine.text.commands import Command, commands_like, find_action
from refscreen.model import state

DEAD_ARE_COMING = Listing(
    "the-dead-are-coming", "The Dead Are Coming", "Diogo Nogueira's game of survival on the road"
)
JAUNDICE = Listing(
    "jaundice", "Jaundice Zombie Builder", "A city under siege, eight hours at a time"
)
BATTLEGROUND = Listing(
    "battleground", "Battleground Weird WWII: Zombies", "An umpire's aid beside a miniatures table"
)
CLASSES = {
    DEAD_ARE_COMING: ("refscreen.games.dead_are_coming.game", "DeadAreComing"),
    JAUNDICE: ("refscreen.games.jaundice.game", "Jaundice"),
    BATTLEGROUND: ("refscreen.games.battleground.game", "Battleground"),
}
"""Each game's module, and its class there."""
GAMES = {listing.id: listing for listing in CLASSES}
DEFAULT = DEAD_ARE_COMING.id


def load(game_id: str) -> type[Game]:
    """Imports a game's rules, which declares its states, and returns its class."""
    module, name = CLASSES[GAMES[game_id]]
    kind: type[Game] = getattr(import_module(module), name)
    return kind


state.DECLARERS.extend(partial(load, game_id) for game_id in GAMES)


def make(game_id: str, rules: Ruleset) -> Game:
    return load(game_id)(GAMES[game_id], rules)


def of_another_game(game: Game, command: Command) -> Refused | None:
    """The better refusal, if another game knows more of the command's name than this one does."""
    own = find_action(game, command.words)
    for other_id in GAMES:
        other = make(other_id, game.rules)
        theirs = find_action(other, command.words)
        if theirs is None or len(theirs.name) <= len(own.name if own else ""):
            continue
        instead = commands_like(game, theirs.name.split()[0])
        if any(each.startswith(f"{theirs.name} ") for each in instead):
            return None  # It is the start of this game's own commands, which the refusal lists.
        instead = instead or [
            each.name for each in game.actions.values() if each.menu == theirs.menu
        ]
        hint = f": try {listed(instead, 'or')}" if instead else ""
        return Refused(
            f'"{theirs.name}" is a command of {other.title}, '
            f"and this campaign plays {game.title}{hint}."
        )
    return None
