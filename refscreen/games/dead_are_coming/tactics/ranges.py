"""Ranges. Each creature has one, from the party; it warns, and never forbids (house rule)."""

from collections.abc import Sequence
from typing import Annotated, Literal

from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Arrived
from refscreen.engine.module import on
from refscreen.engine.params.plain import Choice
from refscreen.engine.wording import bad, they_are
from refscreen.games.dead_are_coming.rulebook.book import RANGES, Range
from refscreen.games.dead_are_coming.tactics import exertion
from refscreen.model.creature import Creature
from refscreen.model.events import Moved, Relieved
from refscreen.model.state import State

Way = Literal[Range, "nearer", "further", "unknown"]


class Distance(State, frozen=True):
    """How far a creature is from the party, if the referee keeps track."""

    name = "distance"
    ends_with_fight = True

    range: Range | None = None


def of(creature: Creature) -> Range | None:
    """Its range from the party; None until the referee has set it."""
    return creature.states[Distance].range


def named(word: str) -> Range | None:
    """The range of that name, if there is one."""
    return next((each for each in RANGES if each == word), None)


def _steps_out(creature: Creature) -> int:
    """How many ranges it is beyond Close. One whose range is not set counts as Close."""
    return RANGES.index(of(creature) or "close")


def within(one: Creature, other: Creature, reach: str) -> bool:
    """Whether they are no further apart than `reach`. A word that is no range has no limit."""
    return reach not in RANGES or abs(_steps_out(one) - _steps_out(other)) <= RANGES.index(reach)


def _after_moving(creature: Creature, nearer: bool, running: bool) -> Range:
    """Where a move takes it: one range, one more if it runs, and one more if it is Agile."""
    steps = 1 + int(running) + int(creature.is_("agile"))
    reached = _steps_out(creature) + (-steps if nearer else steps)
    return RANGES[max(0, min(len(RANGES) - 1, reached))]


@action("range", "Set a range", "Fight")
def set_range(
    ctx: Context,
    creatures: Sequence[CreatureRef],
    way: Annotated[Way, Choice(label="Range")],
    running: bool = False,
) -> None:
    """Sets how far creatures are from the party. `nearer` and `further` are a Short move of one
    range, or `running` a Medium move of two, which takes the action. The Agile go one more."""
    overdone = False
    # To be given a first range is not to move.
    before = [each.record for each in creatures if named(way) is None or of(each.record)]
    for creature in creatures:
        reached = named(way)
        if way in ("nearer", "further"):
            reached = _after_moving(creature.record, way == "nearer", running)
            creature.attempts(Ability.MOVE)
            overdone |= not exertion.move(creature, running)
        creature.put(Distance(reached))
    first = creatures[0]
    kept = of(first.record)
    problem = "no move left" if overdone else ""
    if running and first.has("Encumbered"):
        problem = "though Encumbered"
    ctx.log(
        they_are(creatures),
        f" at {kept.title()} range" if kept else " at no set range",
        bad(f" ({problem})") if problem else "",
        ".",
    )
    for creature in creatures[1:]:
        if len(creatures) > 2 and creature.id in ctx.warnings:
            ctx.log(" ", creature, " is among them.", follows=True)
    _show_moves(ctx, before)
    _clear_the_air(ctx)


def _show_moves(ctx: Context, before: Sequence[Creature]) -> None:
    """Gives the last line an event for the foes whom the players see move, in a fight outdoors."""
    if not ctx.campaign.fight_here.round or ctx.campaign.party.room is not None:
        return
    moved: dict[bool, list[int]] = {}
    for earlier in before:
        creature = ctx[earlier.id]
        steps = _steps_out(creature.record) - _steps_out(earlier)
        if steps and of(creature.record) and creature.is_watched and not creature.is_friend:
            moved.setdefault(steps < 0, []).append(creature.id)
    for is_nearer, foes in sorted(moved.items()):
        ctx.log(follows=True, event=Moved(tuple(foes), is_nearer))


@on(Arrived)
def close_ranks(ctx: Context, _: Arrived) -> None:
    """Forgets the ranges of the friends who have travelled with the group."""
    for creature in ctx.refs(ctx.campaign.with_group(ctx.campaign.party)):
        if creature.is_friend and of(creature.record):
            creature.drop(Distance)


def _clear_the_air(ctx: Context) -> None:
    """A stench sickens only while its source is within Short range."""
    for creature in ctx.refs(ctx.campaign.present()):
        held = creature.record.condition("Nauseated")
        source = ctx.campaign.creatures.get(held.source) if held else None
        if source and not within(creature.record, source, "short"):
            creature.lose("Nauseated")
            creature.tell(" is no longer Nauseated.", event=Relieved(creature.id, "Nauseated"))
