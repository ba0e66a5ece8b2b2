"""What a rule asks the table for, and how a typed answer is read."""

import re

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, quoted
from refscreen.dice.notation import Pool
from refscreen.dice.rolling import Face, Roll, read_face, tally
from refscreen.model.goal import Goal


class DiceRequest(Struct, frozen=True):
    """One throw that a rule needs."""

    pool: Pool
    label: str
    reason: str = ""
    who: str = ""
    by_player: bool = False
    secret: bool = False
    """Whether the very asking would tell the players something."""
    test: bool = False
    """Whether "passes" or "fails" will do for an answer."""
    unasked: bool = False
    """The program rolls it whoever has the dice."""
    purpose: str | None = None
    """What it is for, where the label and the reason hold things that another die may change."""
    target: int | None = None
    """The number on which a verdict depends."""
    owed_to: int | None = None
    """The number of the die that calls for it, such as one that has exploded."""
    by: int | None = None
    """The id of the creature that `who` names."""
    goal: Goal | None = None
    is_again: bool = False
    """Whether it is a die that has exploded."""
    what_for: str = ""
    """What the players' screen says that it is for. The label and the reason are the referee's."""

    @property
    def question(self) -> str:
        return f"{self.who}: {self.label}" if self.who else self.label

    @property
    def dice(self) -> str:
        """The dice as they lie on the table: 2d20, whichever is kept."""
        return str(replace(self.pool, keep=0, explodes=False))


class Decision(Struct, frozen=True):
    """A choice that a rule leaves to the table. With nobody to ask, the default is taken."""

    question: str
    options: tuple[str, ...]
    default: tuple[str, ...]
    most: int = 0
    """How many may be ticked; 0 if exactly one is to be chosen."""

    @property
    def is_foregone(self) -> bool:
        """Whether there is only one way to answer."""
        return len(self.options) == 1 and not self.most

    def allows(self, chosen: tuple[str, ...]) -> bool:
        return len(chosen) <= (self.most or 1) and set(chosen) <= set(self.options)


class Prompt(Struct, frozen=True):
    """What a rule is waiting for: dice, from one person or several, or a decision."""

    requests: tuple[DiceRequest, ...] = ()
    decision: Decision | None = None


class Unanswered(Exception):
    """Ends a run that cannot go on without an answer."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


def read_answer(request: DiceRequest, typed: str) -> Roll | None:
    """Reads the faces, their total, or a verdict. None if nothing is typed: "roll for me"."""
    text = typed.strip().lower()
    pool = request.pool
    if not text:
        return None
    if request.test and ("passes".startswith(text) or "fails".startswith(text)):
        return Roll(0, called=text[0] == "p")
    if not re.fullmatch(r"\d{1,6}([ ,+]+\d{1,6})*", text, re.ASCII):
        raise Refused(f"{quoted(typed)} is not a roll of {request.dice}.")
    numbers = re.findall(r"\d+", text)
    if len(numbers) == pool.count:
        return tally(pool, [read_face(number, pool.sides) for number in numbers])
    if len(numbers) > 1:
        raise Refused(
            f"{request.dice} is {counted(pool.count, 'die', 'dice')}, not {len(numbers)}."
        )
    total = int(numbers[0])
    if not pool.can_total(total):
        raise Refused(f"{request.dice} cannot give {total} here.")
    if pool.digits:
        return tally(pool, [int(digit) for digit in str(total)])
    return Roll(total, (Face(0, total),))
