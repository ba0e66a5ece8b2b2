"""The cup of an action, which records what it gives, and gives it again for an amendment."""

from collections.abc import Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from refscreen.dice.notation import Pool, parse
from refscreen.dice.rolling import Face, Roll, tally
from refscreen.engine.cup import Cup, Tape, TypedFace
from refscreen.engine.prompt import Decision, DiceRequest
from refscreen.model.campaign import Roller
from refscreen.model.performance import Choice, Performance, Throw


def pool_of(throw: Throw) -> Pool:
    return parse(throw.dice).pools[0]


def _purpose(request: DiceRequest) -> str:
    return request.purpose or f"{request.label} {request.reason}".strip()


class _Identity(Struct, frozen=True):
    """What makes two throws the same one. Of several alike, the first is the first."""

    purpose: str
    who: str
    sides: int
    owed_to: int | None


def _still_holds(kept: Throw, request: DiceRequest) -> bool:
    """Whether a kept throw says anything of what is now asked.

    A face always does. A total needs the same dice, and a verdict the same target too.
    """
    if kept.faces:
        return True
    if kept.dice != str(request.pool):
        return False
    return kept.passed is None or (request.test and kept.target == request.target)


def _lacking(request: DiceRequest, kept: Throw | None) -> DiceRequest | None:
    """What is still to be thrown: all of it, nothing, or a die that Disadvantage now adds."""
    if kept is None:
        return request
    missing = request.pool.count - len(kept.faces)
    if not kept.faces or missing <= 0:
        return None
    pool = Pool(missing, request.pool.sides)
    return replace(request, pool=pool, reason="added to what was rolled", test=False)


def _restored(kept: Throw, pool: Pool, added: Sequence[Face]) -> Roll:
    """The roll that a kept throw makes, with any dice that it lacked."""
    if kept.passed is not None:
        return Roll(0, called=kept.passed)
    if kept.total is not None:
        return Roll(kept.total, (Face(0, kept.total),))
    return tally(pool, [*kept.faces[: pool.count], *(face.value for face in added)])


class ActionCup(Cup):
    """Numbers each die, and records each throw and choice for the step's `Performance`.

    Given an `earlier` performance, it gives back each throw and choice of that which is still
    wanted. Only the others are rolled or asked for.
    """

    def __init__(
        self,
        seed: str,
        given: Sequence[TypedFace],
        tape: Tape | None,
        roller: Roller,
        earlier: Performance | None = None,
    ) -> None:
        self.first_seed = earlier.seed if earlier else seed
        super().__init__(seed, given, tape, roller, self.first_seed)
        self.thrown: list[Throw] = []
        self.chosen: list[Choice] = []
        self._kept: dict[_Identity, list[Throw]] = {}
        self._kept_choices: list[Choice] = []
        self._ignored_before: tuple[str, ...] = ()
        self._numbers = count(1)
        if earlier:
            self._keep(earlier)

    def _keep(self, earlier: Performance) -> None:
        self.attended = earlier.attended
        self.roller = earlier.roller
        self._kept_choices = list(earlier.choices)
        self._ignored_before = earlier.spare
        throws = (*earlier.throws, *earlier.set_aside)
        for each in throws:
            identity = _Identity(each.purpose, each.who, pool_of(each).sides, each.owed_to)
            self._kept.setdefault(identity, []).append(each)
        # A kept die keeps its number, so that what was owed to it still is.
        taken = (number for each in throws for number in each.numbers)
        self._numbers = count(max(taken, default=0) + 1)

    @property
    def unwanted(self) -> tuple[Throw, ...]:
        """The kept throws that have not been given back."""
        return tuple(each for alike in self._kept.values() for each in alike)

    @property
    def ignored_faces(self) -> tuple[str, ...]:
        """The typed faces that no die has taken."""
        return (*self._ignored_before, *(each.face for each in self.spare))

    def throw(self, requests: Sequence[DiceRequest]) -> list[Roll]:
        kept = [self._take_kept(request) for request in requests]
        lacking = list(map(_lacking, requests, kept))
        fresh = iter(super().throw([each for each in lacking if each]))
        rolls = []
        for request, old, wanted in zip(requests, kept, lacking, strict=True):
            roll = next(fresh) if wanted else Roll(0)
            if old:
                roll = _restored(old, request.pool, roll.faces)
            rolls.append(self._record(request, roll, old))
        return rolls

    def typed(self, request: DiceRequest, total: int) -> Roll:
        kept = self._take_kept(request)
        if kept and kept.total is not None:
            total = kept.total
        roll = self._record(request, super().typed(request, total), kept)
        self.thrown[-1] = replace(self.thrown[-1], in_call=True)
        return roll

    def _take_kept(self, request: DiceRequest) -> Throw | None:
        identity = _Identity(_purpose(request), request.who, request.pool.sides, request.owed_to)
        alike = self._kept.get(identity)
        if not alike:
            return None
        kept = alike.pop(0)
        return kept if _still_holds(kept, request) else None

    def _record(self, request: DiceRequest, roll: Roll, old: Throw | None) -> Roll:
        """Records a throw, and returns its roll with the dice numbered."""
        numbers = list(old.numbers[: len(roll.faces)]) if old else []
        while len(numbers) < len(roll.faces):
            numbers.append(next(self._numbers))
        values = tuple(face.value for face in roll.faces if face.sides)
        is_verdict = roll.called is not None
        self.thrown.append(
            Throw(
                _purpose(request),
                str(request.pool),
                values,
                request.who,
                total=None if values or is_verdict else roll.total,
                passed=roll.called,
                target=request.target if is_verdict else None,
                numbers=tuple(numbers),
                owed_to=request.owed_to,
                amended=old is not None and old.amended,
            )
        )
        pairs = zip(roll.faces, numbers, strict=True)
        return replace(roll, faces=tuple(replace(face, die=number) for face, number in pairs))

    def choose(self, decision: Decision) -> tuple[str, ...]:
        if decision.is_foregone:
            return decision.default
        choice = self._take_kept_choice(decision)
        if choice is None:
            chosen = super().choose(decision)
            choice = Choice(decision.question, chosen if self._can_ask else None)
        self.chosen.append(choice)
        return decision.default if choice.chosen is None else choice.chosen

    def _take_kept_choice(self, decision: Decision) -> Choice | None:
        """The earlier answer to the same question, if it can still be given."""
        for at, choice in enumerate(self._kept_choices):
            if choice.question == decision.question:
                del self._kept_choices[at]
                return choice if decision.allows(choice.chosen or ()) else None
        return None
