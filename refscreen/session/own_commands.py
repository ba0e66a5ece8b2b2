"""The commands that move through the history or draw the curtain, and so run no rule."""

from enum import StrEnum

from refscreen.engine.text.commands import Command
from refscreen.player.curtain import Order


class Stepping(StrEnum):
    """A move through the history. Its value is its command."""

    UNDO = "undo"
    REDO = "redo"


_BY_NAME: dict[str, Stepping | Order] = {each.value: each for each in Stepping}
_BY_NAME.update((each.value, each) for each in Order)
NAMES = tuple(_BY_NAME)


def read(command: Command) -> Stepping | Order | None:
    """What a command asks of the session itself; None if it is an action's."""
    return _BY_NAME.get(" ".join(command.words).lower())
