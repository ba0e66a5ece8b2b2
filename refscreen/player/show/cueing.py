"""What the referee can ask of the director. None of it is part of the campaign's history."""

from enum import StrEnum


class Cueing(StrEnum):
    """An order to the director. Its value is its command."""

    NEXT = "cue next"
    ALL = "cue all"
    AGAIN = "cue again"
    DISMISS = "cue dismiss"


HELP = {
    Cueing.NEXT: "Reveals the next result that waits for you.",
    Cueing.ALL: "Reveals all of them, in order.",
    Cueing.AGAIN: "Plays the last result again.",
    Cueing.DISMISS: "Takes the notices of death off the player screen.",
}
