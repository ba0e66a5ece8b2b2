"""The eight-hour turn: who has rolled, bleeding, sleep, food and the weather."""

from refscreen.actions import overrides, timeline
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Number, Settings, Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import aside, bad, good, strong
from refscreen.errors import Refused
from refscreen.games import fear
from refscreen.games.jaundice import book, people, wounds
from refscreen.model.clock import DAY, counted
from refscreen.model.names import pick_word

DAYS_A_WOUND = 3


def next_turn_at(seconds: int) -> int:
    return seconds + book.TURN - seconds % book.TURN


def time_passed(turn: Turn) -> None:
    if turn.now % book.TURN:
        return
    for figure in turn.figures(turn.campaign.present()):
        _end_turn(figure)
    if turn.now % DAY == 0:
        for figure in turn.party():
            if figure.now.kind == "Character":
                _eat(figure)
    clock = turn.campaign.clock
    period = book.period(clock)
    turn.log(
        strong(f"Day {clock.day}, {period.name} turn."), aside(f" {period.effect}"), public=True
    )
    if book.weather(clock).hurts:
        turn.log(f" {clock.weather}: anyone left outside is hurt.", follows=True)
        for figure in turn.party():
            turn.offer(f"{figure.name} was out in it", "wound", ref(figure), "0.25")


def _end_turn(figure: Figure) -> None:
    figure.count(rolled=0, led=0)
    figure.lose("Rested")
    if figure.lose("Sleeping"):
        figure.gain("Rested")
        fear.restore(figure)
        figure.tell(" wakes ", good("Rested"), ".")
    if figure.has("Bleedout"):
        figure.tell(" bleeds (Bleedout).")
        wounds.change(figure, book.QUARTERS)


def _eat(figure: Figure) -> None:
    turn = figure.turn
    stash = turn.campaign.party.values.get("food", 0)
    if not figure["food"] and not stash:
        days = figure.counter("hungry_days") + 1
        figure.count(hungry_days=days)
        figure.gain("Hungry")
        figure.tell(" ", bad("goes hungry"), f": {counted(days, 'day')}, {-2 * days} on rolls.")
        if days % DAYS_A_WOUND == 0:
            figure.count(hunger_wounds=figure.counter("hunger_wounds") + 1)
            wounds.change(figure, book.QUARTERS)
        return
    figure.set(food=figure["food"] - 1) if figure["food"] else turn.change_party(
        values={"food": stash - 1}
    )
    figure.count(hungry_days=0)
    figure.lose("Hungry")
    figure.tell(" eats.")
    if figure.counter("hunger_wounds"):
        figure.count(hunger_wounds=figure.counter("hunger_wounds") - 1)
        wounds.change(figure, -book.QUARTERS)


@action("wait", "Let time pass", "Time", Number("How many", 1, 9999), overrides.UNIT)
def wait(turn: Turn, count: int, unit: str) -> None:
    """Passes turns of 8 hours, days, or the 10-second rounds in which fear wears off.
    A death or a turning stops it."""
    seconds = timeline.span(turn, count, unit)
    timeline.advance(turn, seconds - turn.now % book.TURN * (seconds >= book.TURN))
    if not turn.entries:
        turn.log(f"{turn.game.duration(seconds)} on.")


@action("next", "End the turn", "Time")
def end_turn(turn: Turn) -> None:
    """Moves on to the next Night, Day or Dusk. Food is eaten as Dusk ends."""
    timeline.advance(turn, next_turn_at(turn.now) - turn.now, stoppable=False)


@action("sleep", "Sleep", "Time", Who())
def sleep(turn: Turn, figure: Figure) -> None:
    """Gives up the turn. They wake Rested, with their Essence and Endurance back."""
    if not figure.alive:
        raise Refused(f"{figure.name} is dead.")
    figure.gain("Sleeping")
    figure.tell(" sleeps through this turn.")


@action(
    "weather",
    "Set the weather",
    "Time",
    maybe(Text("Weather", suggest=lambda *_: list(book.rules().weathers))),
)
def weather(turn: Turn, typed: str | None) -> None:
    """Sets the weather, or with no name rolls one of the six."""
    turn.change_clock(
        weather=pick_word(typed, book.rules().weathers)
        if typed
        else turn.draw("Jaundice Weather").text
    )
    clock = turn.campaign.clock
    turn.log("Weather: ", strong(clock.weather), f". {book.weather(clock).effect}", public=True)


@action("set party", "Set the stash", "Time", Settings("Values", ("food",)))
def set_party(turn: Turn, settings: dict[str, str]) -> None:
    """Sets the Food that anyone eats from when their own is gone: `set party food=9`."""
    if not settings:
        raise Refused("Say what to set, as in food=9.")
    overrides.set_stash(turn, settings, {"food": people.FOOD})
