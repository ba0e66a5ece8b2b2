"""The commands that move through the history, amend it, draw the curtain, cue or search."""

from enum import StrEnum

from msgspec import Struct

from refscreen.engine.text.commands import Command
from refscreen.player.curtain import Order
from refscreen.player.show.cueing import Cueing


class Stepping(StrEnum):
    """A move through the history. Its value is its command."""

    UNDO = "undo"
    REDO = "redo"


class Find(Struct, frozen=True):
    """A search."""

    words: str


class Amend(Struct, frozen=True):
    """A correction of one die. Its words should be the die's place and its face."""

    words: tuple[str, ...]


AMEND = "amend"
AMEND_WHAT = "Say which die and its right face, as in: amend 1 5."
FIND = "find"
FIND_WHAT = "Say what to find, as in: find ferryman."
NOT_ON_AIR = "No campaign is open in a window, so there is nothing to cue."
_BY_NAME: dict[str, Stepping | Order | Cueing] = {each.value: each for each in Stepping}
_BY_NAME.update((each.value, each) for each in Order)
_BY_NAME.update((each.value, each) for each in Cueing)
NAMES = (*_BY_NAME, FIND, AMEND)


def read(command: Command) -> Stepping | Order | Cueing | Find | Amend | None:
    """What a command asks of the session itself; None if it is an action's."""
    if command.words and command.words[0].lower() == FIND:
        return Find(" ".join((*command.words[1:], *command.tail)))
    if command.words and command.words[0].lower() == AMEND:
        return Amend(command.words[1:])
    return _BY_NAME.get(" ".join(command.words).lower())
