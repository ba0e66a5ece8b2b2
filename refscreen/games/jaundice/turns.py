"""The eight-hour turn: its end, sleep and the weather."""

from collections.abc import Iterator
from typing import Annotated

from refscreen.actions import overrides, timeline
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import TimePassed
from refscreen.engine.module import on
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import aside, fact, good, strong
from refscreen.games.fear import fear
from refscreen.games.jaundice import bleeding, book, characters, food, wounds
from refscreen.games.jaundice.checks import TurnRolls
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY
from refscreen.model.names import pick_word


def next_turn_at(seconds: int) -> int:
    return seconds + book.TURN - seconds % book.TURN


def title(rules: Ruleset, campaign: Campaign) -> str:
    """The time of day, and how many of those who can act have done so."""
    period = book.period(rules, campaign.clock).name
    able = [each for each in characters.in_party(campaign) if not each.has("Down")]
    done = sum(each.states[TurnRolls].has_rolled or each.has("Sleeping") for each in able)
    return f"{period} · {done} of {len(able)} acted" if able else period


def upcoming(rules: Ruleset, campaign: Campaign) -> Iterator[tuple[int, str]]:
    """What will happen, and when: each Bleedout's next wound, and the next meal."""
    now = campaign.clock.seconds
    for creature in campaign.present():
        if creature.has("Bleedout"):
            yield next_turn_at(now), bleeding.outlook(creature)
    if characters.in_party(campaign):
        yield now + DAY - now % DAY, food.outlook(campaign)


@on(TimePassed)
def end_the_turn(ctx: Context, _: TimePassed) -> None:
    """At the end of a turn, wakes the sleepers, serves any meal and announces the next turn."""
    if ctx.now % book.TURN:
        return
    for creature in ctx.refs(ctx.campaign.present()):
        _close_turn(creature)
    if ctx.now % DAY == 0:
        food.mealtime(ctx)
    clock = ctx.campaign.clock
    period = book.period(ctx.rules, clock)
    ctx.log(
        strong(f"Day {clock.day}, {period.name} turn."), aside(f" {period.effect}"), public=True
    )
    if book.weather(ctx.rules, clock).hurts:
        ctx.log(f" {clock.weather}: anyone left outside is hurt.", follows=True)
        for creature in ctx.party():
            ctx.offer(f"{creature.name} was out in it", wounds.wound.call(creature, 1))


def _close_turn(creature: CreatureRef) -> None:
    creature.drop(TurnRolls)
    creature.lose("Rested")
    if creature.lose("Sleeping"):
        creature.gain("Rested")
        fear.restore(creature)
        creature.tell(" wakes", fact("Rested", " ", good("Rested")), ".", of="Sleeping")
    if creature.has("Bleedout"):
        bleeding.lose_blood(creature)


@action("wait", "Let time pass", "Time")
def wait(ctx: Context, count: overrides.HowLong, unit: overrides.Unit) -> None:
    """Passes turns of 8 hours, days, or the 10-second rounds in which fear wears off.
    A death, a turning or a friend who is bled Down stops it."""
    seconds = timeline.span(ctx, count, unit)
    if timeline.unit_named(ctx, unit) != "round":
        # The turn under way counts as one.
        seconds -= ctx.now % book.TURN
    timeline.advance(ctx, seconds)
    if not ctx.entries:
        ctx.log(f"{ctx.game.duration(seconds)} on.")


@action("next", "End the turn", "Time")
def end_turn(ctx: Context) -> None:
    """Moves on to the next Night, Day or Dusk. Food is eaten as Dusk ends."""
    timeline.advance(ctx, next_turn_at(ctx.now) - ctx.now, stoppable=False)


@action("sleep", "Sleep", "Time")
def sleep(ctx: Context, creature: CreatureRef) -> None:
    """Gives up the turn. They wake Rested, with their Essence and Endurance back."""
    if not creature.alive:
        raise Refused(f"{creature.name} is dead.")
    creature.gain("Sleeping")
    creature.tell(" sleeps through this turn.", of="Sleeping")


def _weathers(ctx: Context) -> list[str]:
    return list(ctx.rules[book.Rules].weathers)


WeatherName = Annotated[str | None, Text(label="Weather", suggest=_weathers)]


@action("weather", "Set the weather", "Time")
def weather(ctx: Context, chosen: WeatherName = None) -> None:
    """Sets the weather, or with no name rolls one of the six."""
    if chosen:
        name = pick_word(chosen, _weathers(ctx))
    else:
        name = ctx.draw(book.BookTable.JAUNDICE_WEATHER).text
    ctx.change_clock(weather=name)
    effect = book.weather(ctx.rules, ctx.campaign.clock).effect
    ctx.log("Weather: ", strong(name), f". {effect}".rstrip(), public=True)
