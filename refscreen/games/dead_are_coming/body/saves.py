"""Saves: a d20 at or under a score."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal

from msgspec import Struct, structs
from msgspec.structs import replace

from refscreen.actions import secrets
from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice, Pool, Term
from refscreen.dice.odds import chances
from refscreen.dice.rolling import Roll, pooled
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import alive_first
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.params.creatures import Resisters, Who
from refscreen.engine.params.plain import Choice, Text
from refscreen.engine.prompt import DiceRequest
from refscreen.engine.wording import Piece, strong, verdict
from refscreen.games.dead_are_coming.body.advantage import D20, Edge, EdgeName, edge
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.creature import Creature
from refscreen.model.events import Did, Happened, Saved
from refscreen.model.goal import Goal, Stake

Circumstance = Literal[EdgeName, "sight", "hearing", "social", "phobia"]


class Save(Struct, frozen=True):
    """How one creature's save came out."""

    creature: CreatureRef
    event: Saved
    """To be logged with the working."""
    working: Piece
    """Such as "STR save [15] against 3 fails", with no full stop."""
    face: int
    """The die that counted; 0 if only a verdict was called out."""

    @property
    def passed(self) -> bool:
        return self.event.passed


def passes(face: int, score: int) -> bool:
    """Whether a d20 saves. A 1 always does, and a 20 never."""
    return face == 1 or (face != 20 and face <= score)


def chance(
    game: Mechanics, creature: Creature, score: str, flags: Collection[str] = ()
) -> Fraction:
    """How likely it is to pass, with its Advantage or Disadvantage."""
    pool = edge(game, creature, _bearing_on(score, flags)).pool
    return _chance(pool, creature.values[score])


@cache
def _chance(pool: Pool, score: int) -> Fraction:
    faces = chances(Dice((Term(1, pool),)))
    return sum((each for face, each in faces.items() if passes(face, score)), Fraction(0))


def _bearing_on(score: str, flags: Collection[str]) -> set[str]:
    """The flags that count for this score. Only a WIL save can be social."""
    return set(flags) - ({"social"} if score != "wil" else set())


def _goal(score: int, stake: Stake | None) -> Goal:
    """What passes against a score. A 1 always does, and a 20 never."""
    return Goal(max(1, min(score, D20.sides - 1)), stake=stake)


def _request(
    creature: CreatureRef,
    score: str,
    its_edge: Edge,
    reason: str = "",
    against: int | None = None,
    stake: Stake | None = None,
    **flags: bool,
) -> DiceRequest:
    """The throw for a save. It is for the same thing whatever the score has become."""
    name = f"{score.upper()} save"
    target = creature[score] if against is None else against
    why = " · ".join(filter(None, (its_edge.why, reason)))
    request = creature.ctx.request(
        its_edge.pool,
        f"{name} against {target}",
        creature,
        why,
        goal=_goal(target, stake),
        what_for=f"{book.SCORE_NAMES[score]} save",
        **flags,
    )
    return replace(request, purpose=f"{name} {reason}".strip(), target=target)


def group_save(
    creatures: Sequence[CreatureRef],
    score: str,
    reason: str = "",
    flags: Collection[str] = (),
    secret: bool = False,
    more: Mapping[str, int] | None = None,
    against: int | None = None,
    stake: Stake | None = None,
) -> list[Save]:
    """Rolls for everyone in one prompt. The caller logs each result.

    `against` stands in for the present value of the score.
    """
    if not creatures:
        return []
    ctx = creatures[0].ctx
    flags = _bearing_on(score, flags)
    if stake is None and "social" in flags:
        stake = "talk"
    edges = [edge(ctx.game, creature.record, flags, more) for creature in creatures]
    requests = [
        _request(creature, score, each, reason, against, stake, test=True, secret=secret)
        for creature, each in zip(creatures, edges, strict=True)
    ]
    throws = _thrown(ctx, requests, edges)
    return [
        _judged(*each, score, against, stake) for each in zip(creatures, edges, throws, strict=True)
    ]


class _Throw(Struct, frozen=True):
    """The dice of one save."""

    roll: Roll
    split: bool
    """Whether the first die was a player's, and the second a secret one."""


def _thrown(ctx: Context, requests: Sequence[DiceRequest], edges: Sequence[Edge]) -> list[_Throw]:
    """Throws for several saves at once. No player is asked for a die that a secret adds."""
    splits = [
        request.by_player and not request.secret and ctx.cup.asks(request) and each.is_secret(ctx)
        for request, each in zip(requests, edges, strict=True)
    ]
    asked = []
    for request, split in zip(requests, splits, strict=True):
        if split:
            # A bare "passes" could not be weighed against the other die.
            own = replace(request, pool=D20, test=False)
            label = "the secret second die"
            purpose = f"{label} of {request.purpose}"
            asked += [own, replace(own, label=label, secret=True, purpose=purpose)]
        else:
            asked.append(request)
    rolls = iter(ctx.cup.throw(asked))
    throws = []
    for request, split in zip(requests, splits, strict=True):
        roll = next(rolls)
        if split:
            roll = pooled(request.pool, [*roll.faces, *next(rolls).faces])
        throws.append(_Throw(roll, split))
    return throws


def _judged(
    creature: CreatureRef,
    its_edge: Edge,
    throw: _Throw,
    score: str,
    value: int | None = None,
    stake: Stake | None = None,
) -> Save:
    """The save that these dice make, with its working."""
    roll = throw.roll
    if value is None:
        value = creature[score]
    passed = passes(roll.total, value) if roll.called is None else roll.called
    dice, why = its_edge.working(roll, throw.split)
    against = f" against {value}"
    working = (f"{score.upper()} save", dice, against, why, " ", verdict(passed))
    goal = _goal(value, stake)
    total = roll.total if roll.called is None else None
    saved = Saved(creature.id, score, passed, goal.face, total, goal=goal)
    return Save(creature, saved, working, roll.total)


def save(
    creature: CreatureRef,
    score: str,
    reason: str = "",
    secret: bool = False,
    stake: Stake | None = None,
) -> Save:
    return group_save([creature], score, reason, secret=secret, stake=stake)[0]


def living(creatures: Sequence[CreatureRef]) -> list[CreatureRef]:
    """Leaves out the dead, and refuses if that is everyone."""
    if not any(each.alive for each in creatures):
        raise Refused(f"{creatures[0].name} is dead.")
    return [each for each in creatures if each.alive]


@action("save", "Roll a save", "Dice")
def roll_save(
    ctx: Context,
    creatures: Resisters,
    score: book.Score,
    circumstances: frozenset[Circumstance] = frozenset(),
    item: Annotated[str | None, Text(after="using")] = None,
) -> None:
    """A d20 at or under the score passes. Conditions give Advantage or Disadvantage by
    themselves; say what the save rests on for those that apply only sometimes.
    A 20 marks the item that was used."""
    places = {each: carrying.find(each.record, item) for each in alive_first(creatures) if item}
    for result in group_save(alive_first(creatures), score, flags=circumstances):
        creature = result.creature
        before = result.creature.record
        called_for = structs.replace(result.event, called_for=True)
        creature.tell(": ", result.working, ".", event=called_for)
        if item and result.face == 20 and ctx.rules[book.Numbers].wear:
            carrying.mark(creature, places[creature], 1)
            carrying.weigh(creature, before)


@action("oppose", "Roll an opposed save", "Dice")
def oppose(
    ctx: Context,
    one: Annotated[CreatureRef, Who(label="Name", ability=Ability.RESIST)],
    other: Annotated[CreatureRef, Who(label="Against", ability=Ability.RESIST)],
    score: book.Score,
    theirs: Annotated[book.Score | None, Choice(label="Their score")] = None,
) -> None:
    """Both save, and the lower roll that passes wins. A tie or two failures is a stalemate."""
    if one == other:
        raise Refused("An opposed save takes two.")
    secrets.involve(one, other)
    sides = ((one, score), (other, theirs or score))
    edges = [edge(ctx.game, creature.record) for creature, _ in sides]
    # A bare "passes" would not say who rolled lower, so these are asked for as numbers.
    requests = [
        _request(creature, key, each) for (creature, key), each in zip(sides, edges, strict=True)
    ]
    throws = zip(sides, edges, _thrown(ctx, requests, edges), strict=True)
    results = [_judged(creature, each, throw, key) for (creature, key), each, throw in throws]
    for result in results:
        result.creature.tell(": ", result.working, ".", event=result.event)
    passed = sorted((each for each in results if each.passed), key=lambda each: each.face)
    if not passed or (len(passed) == 2 and passed[0].face == passed[1].face):
        seen = one if one.record.shown else other
        ctx.log(
            strong("A stalemate"),
            ": the referee decides.",
            public=True,
            about=seen.id,
            event=Happened("stalemate"),
        )
    else:
        winner = passed[0].creature
        ctx.log(winner, " ", strong("wins"), ".", public=True, event=Did(winner.id, "win"))
