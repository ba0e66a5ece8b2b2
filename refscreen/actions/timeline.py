"""Moves the clock, and ends timed conditions as it goes."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.engine.figure import Figure
from refscreen.engine.turn import Turn
from refscreen.model.clock import DAY
from refscreen.model.creature import Condition, Creature
from refscreen.model.names import pick

LONGEST_SPAN = 366 * DAY


def span(turn: Turn, count: int, unit: str) -> int:
    """Seconds in so many of a unit, named in the singular or the plural."""
    seconds = count * turn.game.units[unit_named(turn, unit)]
    if seconds > LONGEST_SPAN:
        raise Refused(f"A span of time can be at most {LONGEST_SPAN // DAY} days.")
    return seconds


def unit_named(turn: Turn, word: str) -> str:
    units = turn.game.units
    missing = f"Time is counted in {', '.join(map(plural, units))}, not {word}."
    return pick(word, ((plural(unit), unit) for unit in units), missing)


def plural(unit: str) -> str:
    return unit + ("es" if unit.endswith("ch") else "s")


def advance(
    turn: Turn,
    seconds: int,
    stoppable: bool = True,
    first: Callable[[Turn], None] | None = None,
) -> None:
    """Lets time pass, until it is up or the turn is interrupted.

    At each moment on the way timers end, then `first` is called, and then the game.
    """
    end = turn.now + seconds
    while turn.now < end:
        moments = [end, turn.game.next_due(turn.campaign), *_timers(turn)]
        turn.change_clock(seconds=min(each for each in moments if each and each > turn.now))
        expire(turn, lambda each: each.until < turn.now or not each.anchor)
        if first:
            first(turn)
        turn.game.time_passed(turn)
        if turn.interrupted and stoppable:
            break


def _running(turn: Turn) -> list[Creature]:
    return [each for each in turn.campaign.everyone() if each.absence != "benched"]


def _timers(turn: Turn) -> list[int]:
    return [each.until for creature in _running(turn) for each in creature.conditions]


def shifted(counters: Mapping[str, int], seconds: int) -> dict[str, int]:
    return {key: moment + seconds for key, moment in counters.items() if key.endswith("_at")}


def postpone(figure: Figure, seconds: int) -> None:
    """Moves all of a creature's timers later, or earlier."""
    figure.count(**shifted(figure.now.counters, seconds))
    for each in figure.now.conditions:
        if each.until:
            figure.keep(replace(each, until=max(1, each.until + seconds)))


def expire(turn: Turn, ripe: Callable[[Condition], bool]) -> None:
    """Ends the conditions whose time has come, if `ripe` agrees."""
    for creature in _running(turn):
        for condition in creature.conditions:
            if 0 < condition.until <= turn.now and ripe(condition):
                figure = turn[creature.id]
                if figure.lose(condition.name, condition.cause):
                    turn.game.expired(figure, condition)
