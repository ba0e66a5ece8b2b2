"""Moves the clock, and ends timed conditions as it goes."""

from collections.abc import Callable

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import TimePassed
from refscreen.model.clock import DAY
from refscreen.model.creature import Condition, Creature
from refscreen.model.names import pick

LONGEST_SPAN = 366 * DAY


def span(ctx: Context, count: int, unit: str) -> int:
    """Seconds in so many of a unit, named in the singular or the plural."""
    seconds = count * ctx.game.units[unit_named(ctx, unit)]
    if seconds > LONGEST_SPAN:
        raise Refused(f"A span of time can be at most {LONGEST_SPAN // DAY} days.")
    return seconds


def unit_named(ctx: Context, word: str) -> str:
    units = ctx.game.units
    missing = f"Time is counted in {', '.join(map(plural, units))}, not {word}."
    return pick(word, ((plural(unit), unit) for unit in units), missing)


def plural(unit: str) -> str:
    return unit + ("es" if unit.endswith("ch") else "s")


def advance(
    ctx: Context,
    seconds: int,
    stoppable: bool = True,
    first: Callable[[Context], None] | None = None,
) -> None:
    """Lets time pass, until it is up or something interrupts it.

    At each moment on the way timers end, then `first` is called, and then the rules hear of it.
    """
    end = ctx.now + seconds
    while ctx.now < end:
        moments = [end, *ctx.game.moments_due(ctx.campaign), *_timers(ctx)]
        ctx.change_clock(seconds=min(each for each in moments if each and each > ctx.now))
        expire(ctx, lambda each: each.until < ctx.now or not each.anchor)
        if first:
            first(ctx)
        topic = ctx.topic
        ctx.topic = "travel"
        ctx.emit(TimePassed())
        ctx.topic = topic
        if ctx.interrupted and stoppable:
            break


def _running(ctx: Context) -> list[Creature]:
    return [each for each in ctx.campaign.everyone() if each.absence != "benched"]


def _timers(ctx: Context) -> list[int]:
    return [each.until for creature in _running(ctx) for each in creature.conditions]


def postpone(creature: CreatureRef, seconds: int) -> None:
    """Moves all of a creature's timers later, or earlier."""
    creature.change(states=creature.record.states.shifted(seconds))
    for each in creature.record.conditions:
        if each.until:
            creature.keep(replace(each, until=max(1, each.until + seconds)))


def expire(ctx: Context, ripe: Callable[[Condition], bool]) -> None:
    """Ends the conditions whose time has come, if `ripe` agrees."""
    for creature in _running(ctx):
        for condition in creature.conditions:
            if 0 < condition.until <= ctx.now and ripe(condition):
                subject = ctx[creature.id]
                if subject.lose(condition.name, condition.cause):
                    _end(subject, condition)


def _end(creature: CreatureRef, condition: Condition) -> None:
    """Settles the loss of a condition whose time is up, and runs its timer's rule if it has one."""
    before = replace(creature.record, conditions=(*creature.record.conditions, condition))
    timer = creature.ctx.game.timer_of(condition)
    if timer is None:
        creature.tell(f": {condition.name} wears off.", of=condition.name)
    creature.settle(before)
    if timer:
        timer.rule(creature, condition)
