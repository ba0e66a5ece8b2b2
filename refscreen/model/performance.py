"""How a step came about: enough to play it again, with one die changed."""

from refscreen.model.call import Call
from refscreen.model.record import Record


class Throw(Record, frozen=True):
    """Dice that a rule asked for, and how they fell."""

    label: str
    dice: str
    faces: tuple[int, ...] = ()
    """Empty if the table gave only a total or a verdict."""
    who: str = ""
    total: int | None = None
    """A total that was called out in place of the faces."""
    passed: bool | None = None
    """A verdict that was called out in place of the faces."""


class Audience(Record, frozen=True):
    """What a run is told of the players' screen, since blank and hold are not in the campaign."""

    curtain: int | None = None
    """The `since` of the curtain, if it is down."""
    saw_card: bool = False
    """Whether the card that was sent behind a curtain has now been before them."""


class Performance(Record, frozen=True):
    """A step's call, with every throw and every choice that it took, in order."""

    call: Call
    """What a file held is left out, and is a blank."""
    seed: str
    throws: tuple[Throw, ...] = ()
    choices: tuple[tuple[str, ...], ...] = ()
    offer: int = 0
    """The offer in the log that it took up."""
    audience: Audience = Audience()
