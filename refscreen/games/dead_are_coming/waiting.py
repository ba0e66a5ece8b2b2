"""Passes time, with the encounter checks that it calls for."""

from refscreen.actions import overrides, timeline, turn_order
from refscreen.engine.action import action
from refscreen.engine.params import Number
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming import book, days, encounters
from refscreen.model.clock import DAY, HOUR

EXPLORING_CHECK = 6 * book.TURN


def check_watch(turn: Turn) -> int | None:
    """The seconds into this watch at which an encounter comes, if one does."""
    if turn.campaign.party.safe or not encounters.check(turn):
        return None
    hour = turn.roll("d6", "The encounter's hour", secret=True)
    turn.log(" Hour", hour, ".", follows=True)
    return hour.total * HOUR


def pass_watches(turn: Turn, seconds: int, checked: int = 0) -> None:
    """Passes time with a check at the start of each watch, until it is up or something happens.

    The first `checked` seconds belong to a watch that has had its check.
    """
    end = turn.now + seconds
    timeline.advance(turn, checked)
    while turn.now < end and not turn.interrupted:
        stretch = min(book.WATCH, end - turn.now)
        due = check_watch(turn)
        if due is not None and due > stretch:
            turn.log(" By then the party has moved on.", follows=True)
            due = None
        if timeline.advance(turn, due or stretch) and due:
            encounters.meet(turn)
        turn.checkpoint()


def live_quietly(turn: Turn, seconds: int) -> bool:
    """Passes days in which everyone sleeps. Tells whether all of them did pass."""
    end = turn.now + seconds
    warn_of_shortage(turn, seconds)
    while turn.now < end and not turn.interrupted:
        for figure in turn.party():
            days.wake(figure)
        pass_watches(turn, min(DAY, end - turn.now))
    return turn.now == end


def pass_turns(turn: Turn, seconds: int) -> None:
    """Passes time as exploration, with a check after every sixth turn."""
    end = turn.now + seconds
    while turn.now < end and not turn.interrupted:
        began, explored = turn.now, turn.counter("explored")
        if turn.campaign.party.safe:
            timeline.advance(turn, end - began)
            return
        timeline.advance(turn, min(end - began, EXPLORING_CHECK - explored))
        turn.count(explored=(explored + turn.now - began) % EXPLORING_CHECK)
        if not turn.counter("explored") and encounters.check(turn):
            encounters.meet(turn)
        turn.checkpoint()


@action(
    "wait",
    "Let time pass",
    "Time",
    Number("How many", 1, 9999),
    overrides.UNIT,
    obstacle=turn_order.in_fight,
)
def wait(turn: Turn, count: int, unit: str) -> None:
    """Passes time, and stops early for an encounter, a death or a turning. Unless the party is
    somewhere safe there is a check each watch, or each six turns if you count in turns or hours."""
    seconds, began = timeline.span(turn, count, unit), turn.now
    days.mind_the_dying(turn, seconds)
    warn_of_shortage(turn, seconds)
    by_the_watch = book.UNITS[timeline.unit_named(turn, unit)] >= book.WATCH
    (pass_watches if by_the_watch else pass_turns)(turn, seconds)
    passed = turn.game.duration(turn.now - began)
    early = "Stopped after" if turn.now < began + seconds else "Time passes:"
    turn.log(f"{early} {passed}. It is {turn.campaign.clock}.")


def warn_of_shortage(turn: Turn, seconds: int) -> None:
    if seconds > book.WATCH and (warning := days.shortage(turn.campaign, seconds)):
        turn.log(bad(warning), ".")
