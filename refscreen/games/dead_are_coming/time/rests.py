"""The three rests, and quiet days somewhere safe."""

from dataclasses import dataclass

from refscreen.actions import turn_order
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.params import Choice
from refscreen.engine.turn import Turn
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, passing, recovery
from refscreen.games.dead_are_coming.time.passing import FULL_REST, LONG_REST


class LivingSafely(passing.Halted):
    """Days somewhere safe, with a Long Rest each night."""

    def begin_step(self, turn: Turn) -> int:
        _hold_off_exhaustion(turn, days.next_dawn(turn.now))
        return super().begin_step(turn)

    def before_the_clock_strikes(self, turn: Turn) -> None:
        if days.is_dawn(turn.now):
            for figure in recovery.resting(turn):
                recovery.after_safe_night(figure)


@dataclass
class _Sleeping(passing.Halted):
    """A Long Rest. One that ends at dawn pays before the rations and the saves."""

    end: int

    def before_the_clock_strikes(self, turn: Turn) -> None:
        if turn.now == self.end and days.is_dawn(turn.now):
            _wake_up(turn)


def _hold_off_exhaustion(turn: Turn, end: int) -> None:
    """Nobody becomes Exhausted in the middle of the sleep that would prevent it."""
    for figure in recovery.resting(turn):
        figure.count(tires_at=max(figure.counter("tires_at"), end + 1))


def _short(turn: Turn) -> None:
    turn.log("The party takes a Short Rest.", public=True)
    if not passing.pass_time(turn, book.TURN, passing.Exploring()):
        turn.log("The rest is cut short.", public=True)
        return
    recovery.after_short_rest(turn)
    days.others_stand_up(turn)


def _long(turn: Turn) -> None:
    left = LONG_REST.left(turn.campaign)
    turn.log("The party rests on." if left else "The party takes a Long Rest.", public=True)
    if not left:
        for figure in recovery.resting(turn):
            figure.count(slept_hurt=int(recovery.lost(figure, "hp") > 0))
    end = turn.now + (left or book.WATCH)
    _hold_off_exhaustion(turn, end)
    if not passing.spend_a_watch(turn, LONG_REST, _Sleeping(end)):
        turn.log(f"The rest is interrupted, with {LONG_REST.time_to_go(turn)} to go.")
        turn.offer("Rest on", "rest", "long")
    elif not days.is_dawn(end):
        _wake_up(turn)


def _wake_up(turn: Turn) -> None:
    for figure in recovery.resting(turn):
        slept_hurt = bool(figure.counter("slept_hurt"))
        figure.count(slept_hurt=0)
        recovery.after_long_rest(figure, slept_hurt, chooses=True)
    days.others_stand_up(turn)


def _full(turn: Turn) -> None:
    if not turn.campaign.party.safe:
        raise Refused("A Full Rest needs a safe place: mark the party as somewhere safe first.")
    if not stay(turn, FULL_REST.left(turn.campaign) or book.WEEK):
        turn.log(f"The rest is interrupted, with {FULL_REST.time_to_go(turn)} to go.")
        turn.offer("Rest on", "rest", "full")


def stay(turn: Turn, seconds: int) -> bool:
    """Passes days somewhere safe, as a Full Rest if they make one. Tells whether all did pass."""
    left = FULL_REST.left(turn.campaign)
    days.warn_of_shortage(turn, seconds)
    if seconds < (left or book.WEEK):
        return passing.pass_time(turn, seconds, LivingSafely())
    turn.log("The party rests on." if left else "The party takes a Full Rest.", public=True)
    if not passing.pass_time(turn, seconds, LivingSafely(), FULL_REST):
        return False
    for figure in recovery.resting(turn):
        recovery.after_full_rest(figure)
    return True


def spoil(turn: Turn) -> None:
    """A fight ends any rest that could have gone on. Carries on the last line."""
    for task in (LONG_REST, FULL_REST):
        if task.left(turn.campaign):
            turn.log(" It spoils the rest.", public=True, follows=True)
        task.give_up(turn)


@action(
    "rest", "Rest", "Time", Choice("Kind", ("short", "long", "full")), obstacle=turn_order.in_fight
)
def rest(turn: Turn, kind: str) -> None:
    """The whole party rests. Short is a turn, for d6 HP. Long is a watch, for all HP, or d6 of
    a score if HP was full. Full is a week somewhere safe, for everything,
    with a Long Rest each night."""
    days.mind_the_dying(turn, book.TURN if kind == "short" else book.WATCH)
    {"short": _short, "long": _long, "full": _full}[kind](turn)
