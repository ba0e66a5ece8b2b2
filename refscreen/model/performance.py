"""How a step came about: enough to play it again, with one die changed."""

from refscreen.model.call import Call
from refscreen.model.campaign import Roller
from refscreen.model.record import Record


class Throw(Record, frozen=True):
    """Dice that a rule asked for, and how they fell."""

    purpose: str
    dice: str
    faces: tuple[int, ...] = ()
    """Empty if the table gave only a total or a verdict."""
    who: str = ""
    total: int | None = None
    """A total that was called out in place of the faces."""
    passed: bool | None = None
    """A verdict that was called out in place of the faces."""
    target: int | None = None
    """The number against which that verdict was given."""
    numbers: tuple[int, ...] = ()
    """The number of each face, or of the total, among the dice of the step."""
    owed_to: int | None = None
    """The number of the die that called for it."""
    in_call: bool = False
    """Whether its total was one of the call's arguments, which this now overrides."""
    amended: bool = False


class Choice(Record, frozen=True):
    """A decision that a rule left to the table."""

    question: str
    chosen: tuple[str, ...] | None
    """None if there was nobody to ask, and the default was taken."""


class Audience(Record, frozen=True):
    """What a run is told of the players' screen, since blank and hold are not in the campaign."""

    curtain: int | None = None
    """The `since` of the curtain, if it is down."""
    saw_card: bool = False
    """Whether the card that was sent behind a curtain has now been before them."""
    real_time: int = 0
    """In seconds since 1970. Only an action that starts a real countdown is told."""


class Performance(Record, frozen=True):
    """A step's call, with every throw and every choice that it took, in order."""

    call: Call
    """What a file held is left out, and is a blank."""
    seed: str
    throws: tuple[Throw, ...] = ()
    choices: tuple[Choice, ...] = ()
    offer: int = 0
    """The offer in the log that it took up."""
    audience: Audience = Audience()
    attended: bool = False
    """Whether there was somebody to ask."""
    roller: Roller = "program"
    """Whose dice were asked for."""
    spare: tuple[str, ...] = ()
    """The typed faces that no die took."""
    cut_short: int | None = None
    """The checkpoint at which it was saved, if it has not been played to its end."""
    set_aside: tuple[Throw, ...] = ()
    """The throws that an amendment made needless. Another may want them back."""
