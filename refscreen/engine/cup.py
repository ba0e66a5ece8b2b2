"""Where one run of a rule gets its dice and decisions."""

import random
from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from refscreen.dice.notation import Dice
from refscreen.dice.rolling import Face, Roll, read_face, roll, tally
from refscreen.engine.prompt import Decision, DiceRequest, Prompt, Unanswered
from refscreen.model.campaign import Roller


class TypedFace(Struct, frozen=True):
    """A face typed after `rolled`."""

    face: str
    sides: int = 0
    """0 if it is for whichever die comes next."""


class Tape(Struct, frozen=True):
    """The answers that the table has given to one command, in the order of the questions.

    A rule cannot wait. It stops at its first open question, and is run again from the top with the
    answer added to its tape.
    """

    throws: tuple[Roll | None, ...] = ()
    """None for a throw that was left to the program."""
    choices: tuple[tuple[str, ...], ...] = ()
    rolls_the_rest: bool = False
    """Whether the program is to roll all further dice without asking."""


def _is_asked(request: DiceRequest, roller: Roller) -> bool:
    if roller == "program" or request.unasked:
        return False
    if request.secret:
        return roller == "all"
    return request.by_player or roller != "players"


def spare_note(faces: Iterable[str]) -> str:
    """Tells the referee of the typed faces that no die has used."""
    return f"Spare faces ignored: {', '.join(faces)}."


class Cup:
    """The source of every die and decision in one run of a rule.

    A die comes from the tape if someone at the table rolls it, or else from the faces that were
    typed with the command, or else from the seed. If the tape lacks an answer, the cup raises
    Unanswered.

    Every re-run of a rule gets a new cup with the same seed and a longer tape. The rule then draws
    from the stream in the same order, so earlier dice stay as they fell.
    """

    def __init__(
        self,
        seed: str,
        given: Sequence[TypedFace] = (),
        tape: Tape | None = None,
        roller: Roller = "program",
        first_seed: str | None = None,
    ) -> None:
        """Without a tape there is nobody to ask. `roller` says whose dice the table rolls.

        An action that is played again makes its fresh seeds from its `first_seed`.
        """
        self._seed = seed
        self._first_seed = first_seed or seed
        self._can_ask = tape is not None
        self._asked_of: Roller = roller if tape and not given else "program"
        # Rules read these two. An amendment sets them as the action first had them.
        self.attended = self._can_ask
        self.roller = self._asked_of
        self._throws = list(tape.throws) if tape else []
        self._choices = list(tape.choices) if tape else []
        self._rolls_the_rest = bool(tape and tape.rolls_the_rest)
        self.spare = list(given)

    @cached_property
    def _random(self) -> random.Random:
        """Seeded on first use, since many cups are made only to read arguments."""
        return random.Random(self._seed)

    @cached_property
    def _seeds(self) -> random.Random:
        return random.Random(f"{self._first_seed} seeds")

    def throw(self, requests: Sequence[DiceRequest]) -> list[Roll]:
        """A roll for each request. Those that the table rolls are asked for together."""
        asked = tuple(request for request in requests if _is_asked(request, self._asked_of))
        if len(self._throws) < len(asked) and not self._rolls_the_rest:
            raise Unanswered(Prompt(asked))
        return [self._answer(request) or self._rolled(request) for request in requests]

    def roll(self, dice: Dice, label: str = "") -> Roll:
        """Rolls dice outside any campaign."""
        return roll(dice, lambda pool: self.throw([DiceRequest(pool, label)])[0])

    def typed(self, request: DiceRequest, total: int) -> Roll:
        """A roll whose total came with the call. The rule is to check what it gets back."""
        return Roll(total, (Face(0, total),))

    def choose(self, decision: Decision) -> tuple[str, ...]:
        """The options that were chosen; the default if there is nobody to ask, or no choice."""
        if not self._can_ask or decision.is_foregone:
            return decision.default
        if not self._choices:
            raise Unanswered(Prompt(decision=decision))
        return self._choices.pop(0)

    def fresh_seed(self) -> int:
        """A seed for something with a generator of its own. No die, typed or rolled, shifts it."""
        return self._seeds.getrandbits(48)

    def asks(self, request: DiceRequest) -> bool:
        """Whether somebody at the table is to roll it."""
        return _is_asked(request, self.roller)

    def _answer(self, request: DiceRequest) -> Roll | None:
        if self._throws and _is_asked(request, self._asked_of):
            return self._throws.pop(0)
        return None

    def _rolled(self, request: DiceRequest) -> Roll:
        pool = request.pool
        return tally(pool, [self._face(pool.sides) for _ in range(pool.count)])

    def _face(self, sides: int) -> int:
        """The first typed face that suits the die, or else a random one."""
        for at, given in enumerate(self.spare):
            if given.sides in (0, sides):
                return read_face(self.spare.pop(at).face, sides)
        # Of the generator's methods, only random() is promised to stay the same across versions.
        return int(self._random.random() * sides) + 1
