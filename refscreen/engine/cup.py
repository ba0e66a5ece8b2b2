"""Where one run of a rule gets its dice and decisions."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from refscreen.dice.notation import Dice
from refscreen.dice.rolling import Roll, read_face, roll, tally
from refscreen.engine.prompt import Decision, Prompt, Unanswered, Want
from refscreen.model.campaign import Roller


@dataclass(frozen=True)
class Given:
    """A face typed after `rolled`."""

    face: str
    sides: int = 0
    """0 if it is for whichever die comes next."""


@dataclass(frozen=True)
class Tape:
    """The answers so far, in the order in which they were asked for."""

    throws: tuple[Roll | None, ...] = ()
    choices: tuple[tuple[str, ...], ...] = ()
    rolls_the_rest: bool = False


class Cup:
    """Every re-run of a rule gets a new cup with the same seed and a longer tape.

    The rule then draws from the stream in the same order, so earlier dice stay as they fell.
    """

    def __init__(
        self,
        seed: str,
        given: Sequence[Given] = (),
        tape: Tape | None = None,
        roller: Roller = "program",
    ) -> None:
        """Without a tape there is nobody to ask."""
        self._random = random.Random(seed)
        self.attended = tape is not None
        self._roller = roller if tape and not given else "program"
        self._throws = list(tape.throws) if tape else []
        self._choices = list(tape.choices) if tape else []
        self._rolls_the_rest = bool(tape and tape.rolls_the_rest)
        self.spare = list(given)

    def throw(self, wants: Sequence[Want]) -> list[Roll]:
        asked = tuple(want for want in wants if self.asks(want))
        if len(self._throws) < len(asked) and not self._rolls_the_rest:
            raise Unanswered(Prompt(asked))
        return [self._answer(want) or self._rolled(want) for want in wants]

    def roll(self, dice: Dice, label: str = "") -> Roll:
        """For a roll outside any campaign."""
        return roll(dice, lambda pool: self.throw([Want(pool, label)])[0])

    @property
    def spare_note(self) -> str:
        return f"Spare faces ignored: {', '.join(each.face for each in self.spare)}."

    def choose(self, decision: Decision) -> tuple[str, ...]:
        if not self.attended or (len(decision.options) == 1 and not decision.most):
            return decision.default
        if not self._choices:
            raise Unanswered(Prompt(decision=decision))
        return self._choices.pop(0)

    def fresh_seed(self) -> int:
        return self._random.getrandbits(48)

    def asks(self, want: Want) -> bool:
        """Whether somebody at the table is to roll it."""
        if self._roller == "program" or want.unasked:
            return False
        if want.secret:
            return self._roller == "all"
        return want.by_player or self._roller != "players"

    def _answer(self, want: Want) -> Roll | None:
        return self._throws.pop(0) if self._throws and self.asks(want) else None

    def _rolled(self, want: Want) -> Roll:
        return tally(want.pool, [self._face(want.pool.sides) for _ in range(want.pool.count)])

    def _face(self, sides: int) -> int:
        for at, given in enumerate(self.spare):
            if given.sides in (0, sides):
                return read_face(self.spare.pop(at).face, sides)
        # Of the generator's methods, only random() is promised to stay the same across versions.
        return int(self._random.random() * sides) + 1
