"""The eight-hour turn: its end, sleep and the weather."""

from collections.abc import Iterator

from refscreen.actions import overrides, timeline
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Number, Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import aside, fact, good, strong
from refscreen.games import fear
from refscreen.games.jaundice import bleeding, book, characters, food
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY
from refscreen.model.names import pick_word


def next_turn_at(seconds: int) -> int:
    return seconds + book.TURN - seconds % book.TURN


def title(campaign: Campaign) -> str:
    """The time of day, and how many of those who can act have done so."""
    period = book.period(campaign.clock).name
    able = [each for each in characters.in_party(campaign) if not each.has("Down")]
    done = sum("rolled" in each.counters or each.has("Sleeping") for each in able)
    return f"{period} · {done} of {len(able)} acted" if able else period


def upcoming(campaign: Campaign) -> Iterator[tuple[int, str]]:
    now = campaign.clock.seconds
    for creature in campaign.present():
        if creature.has("Bleedout"):
            yield next_turn_at(now), bleeding.outlook(creature)
    if characters.in_party(campaign):
        yield now + DAY - now % DAY, food.outlook(campaign)


def time_passed(turn: Turn) -> None:
    if turn.now % book.TURN:
        return
    for figure in turn.figures(turn.campaign.present()):
        _close_turn(figure)
    if turn.now % DAY == 0:
        food.mealtime(turn)
    clock = turn.campaign.clock
    period = book.period(clock)
    turn.log(
        strong(f"Day {clock.day}, {period.name} turn."), aside(f" {period.effect}"), public=True
    )
    if book.weather(clock).hurts:
        turn.log(f" {clock.weather}: anyone left outside is hurt.", follows=True)
        for figure in turn.party():
            turn.offer(f"{figure.name} was out in it", "wound", ref(figure), "0.25")


def _close_turn(figure: Figure) -> None:
    figure.count(rolled=0, led=0)
    figure.lose("Rested")
    if figure.lose("Sleeping"):
        figure.gain("Rested")
        fear.restore(figure)
        figure.tell(" wakes", fact("Rested", " ", good("Rested")), ".", of="Sleeping")
    if figure.has("Bleedout"):
        bleeding.lose_blood(figure)


@action("wait", "Let time pass", "Time", Number("How many", 1, 9999), overrides.UNIT)
def wait(turn: Turn, count: int, unit: str) -> None:
    """Passes turns of 8 hours, days, or the 10-second rounds in which fear wears off.
    A death, a turning or a friend who is bled Down stops it."""
    seconds = timeline.span(turn, count, unit)
    if timeline.unit_named(turn, unit) != "round":
        # The turn under way counts as one.
        seconds -= turn.now % book.TURN
    timeline.advance(turn, seconds)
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
    figure.tell(" sleeps through this turn.", of="Sleeping")


@action(
    "weather",
    "Set the weather",
    "Time",
    maybe(Text("Weather", suggest=lambda *_: list(book.rules().weathers))),
)
def weather(turn: Turn, typed: str | None) -> None:
    """Sets the weather, or with no name rolls one of the six."""
    name = pick_word(typed, book.rules().weathers) if typed else turn.draw("Jaundice Weather").text
    turn.change_clock(weather=name)
    effect = book.weather(turn.campaign.clock).effect
    turn.log("Weather: ", strong(name), f". {effect}".rstrip(), public=True)
