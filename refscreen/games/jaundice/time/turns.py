"""The eight-hour turn: its end, sleep and the weather."""

from collections.abc import Iterator
from typing import Annotated

from refscreen.actions.people import overrides
from refscreen.actions.places import regrouping
from refscreen.actions.time import timeline, waits
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.content.ruleset import Ruleset
from refscreen.engine import coming
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef, scratch
from refscreen.engine.events import CatchingUp, TimePassed
from refscreen.engine.group_words import is_named
from refscreen.engine.module import on
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import aside, fact, good, strong
from refscreen.games.fear import draining
from refscreen.games.jaundice.foes import zombies
from refscreen.games.jaundice.healing import bleeding, recovery
from refscreen.games.jaundice.people import characters
from refscreen.games.jaundice.rolls.checks import TurnRolls
from refscreen.games.jaundice.rolls.circumstances import Waived
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.time import exposure, food
from refscreen.games.jaundice.work import orders
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY
from refscreen.model.events import Happened
from refscreen.model.names import pick_word


def title(rules: Ruleset, campaign: Campaign) -> str:
    """The time of day, and how many of those who can act have done so."""
    period = book.period(rules, campaign.own_clock).name
    able = [each for each in characters.in_party(campaign) if not each.has("Down")]
    done = sum(each.states[TurnRolls].has_rolled or each.has("Sleeping") for each in able)
    return f"{period} · {done} of {len(able)} acted" if able else period


def upcoming(rules: Ruleset, campaign: Campaign) -> Iterator[tuple[int, str]]:
    """What will happen, and when: each Bleedout's next wound, and the next meal."""
    for creature in campaign.watched:
        if rules[Numbers].bleeding and creature.alive and creature.has("Bleedout"):
            due = book.next_turn_at(campaign.time_of(creature))
            yield coming.of(campaign, creature, due, bleeding.outlook(rules, creature))
    if not rules[Numbers].rations:
        return
    meal = campaign.clock.day * DAY
    if food.eaters(rules, campaign.here()):
        yield meal, food.outlook(rules, campaign)
    for group in campaign.other_groups():
        theirs = campaign.focused_on(group.id)
        if food.unfed_at_next_meal(rules, theirs):
            yield meal, coming.about_group(campaign, group, food.outlook(rules, theirs))


@on(TimePassed)
def end_the_turn(ctx: Context, passed: TimePassed) -> None:
    """At the end of a turn, wakes sleepers, serves meals, heals, and announces the next turn.

    Turns go by each group's own time, and meals by the clock.
    """
    if ctx.now % book.TURN:
        return
    for creature in ctx.refs(timeline.those_passing(ctx, passed)):
        if creature.alive:
            _close_turn(creature)
    if passed.clock_moved and ctx.now % DAY == 0 and ctx.rules[Numbers].rations:
        food.mealtime(ctx)
    if ctx.now % DAY == 0:
        for creature in ctx.refs(timeline.those_passing(ctx, passed)):
            recovery.mend(creature)
    clock = ctx.campaign.own_clock
    period = book.period(ctx.rules, clock)
    whose = f" for {ctx.campaign.party.name}" if is_named(ctx.campaign) else ""
    heading = f"Day {clock.day}, {period.name} turn{whose}."
    ctx.log(strong(heading), aside(f" {period.effect}"), public=True)
    exposure.offer_wounds(ctx)


def _close_turn(creature: CreatureRef) -> None:
    creature.drop(TurnRolls, Waived)
    creature.lose("Rested")
    if creature.lose("Sleeping"):
        creature.gain("Rested")
        draining.restore(creature)
        creature.tell(" wakes", fact("Rested", " ", good("Rested")), ".", of="Sleeping")
        recovery.mend(creature)
    if creature.has("Bleedout") and creature.rules[Numbers].bleeding:
        bleeding.lose_blood(creature)


def _sleep_at_night(ctx: Context) -> None:
    """Has the group be asleep as the Night turn, which is a day's first, comes to its end."""
    if ctx.now % DAY == book.TURN:
        for creature in ctx.friends():
            creature.gain("Sleeping")


@on(CatchingUp)
def catch_up(ctx: Context, wait: CatchingUp) -> None:
    """Passes the time, asleep at night. No dice are rolled, so a trial shows who would be lost."""
    trial = scratch(ctx.game, ctx.campaign)
    timeline.advance(trial, wait.seconds, stoppable=False)
    gone = [trial[each.id] for each in ctx.friends() if trial[each.id] not in trial.friends()]
    if lost := [each.name for each in gone if each.record.side != "neutral"]:
        regrouping.confirm_the_wait(ctx, f"{listed(lost)} will die or turn in that time.")
    timeline.advance(ctx, wait.seconds, stoppable=False, first=_sleep_at_night)


@action("wait", "Let time pass", "Time")
def wait(ctx: Context, count: overrides.HowLong, unit: overrides.Unit) -> None:
    """Passes turns of 8 hours, days, or the 10-second rounds in which fear wears off.
    An event, a death, a turning or a friend who is bled Down stops it."""
    seconds = timeline.span(ctx, count, unit)
    if timeline.unit_named(ctx, unit) != "round":
        # The turn under way counts as one.
        seconds -= ctx.now % book.TURN
    _wait(ctx, seconds)


@action("wait on", "Finish a wait", "Time", obstacle=waits.needs_a_stopped_wait)
def wait_on(ctx: Context) -> None:
    """Passes time until the wait that was stopped would have ended."""
    _wait(ctx, waits.left(ctx.campaign))


def _wait(ctx: Context, seconds: int) -> None:
    end = ctx.now + seconds
    ctx.drop(waits.UnfinishedWait)
    timeline.advance(ctx, seconds)
    if ctx.now < end:
        ctx.log(f"Stopped. {waits.the_time(ctx.campaign)}")
        waits.offer_the_rest(ctx, end, "turn", wait_on.call())
    elif not ctx.entries:
        ctx.log(f"{ctx.game.duration(seconds)} on.")


@action("next", "End the turn", "Time")
def end_turn(ctx: Context) -> None:
    """Moves on to the next Night, Day or Dusk. Only an event stops it on the way."""
    end = book.next_turn_at(ctx.now)
    forgetful = orders.yet_to_lead(ctx.campaign)
    while ctx.now < end and not ctx.came_due:
        timeline.advance(ctx, end - ctx.now)
    if ctx.now < end:
        ctx.log(f"The turn is not over. {waits.the_time(ctx.campaign)}")
        ctx.offer("End the turn", end_turn.call())
    else:
        orders.offer_late_rolls(ctx, forgetful)


@action("sleep", "Sleep", "Time")
def sleep(ctx: Context, creature: CreatureRef) -> None:
    """Gives up the turn. They wake Rested, with their Essence and Endurance back."""
    if not creature.alive:
        raise Refused(f"{creature.name} is dead.")
    creature.gain("Sleeping")
    creature.tell(" sleeps through this turn.", of="Sleeping")
    if chance := zombies.sleep_risk(ctx.rules, ctx.campaign, creature.record):
        ctx.offer(f"Roll the risk: {chance}%", zombies.risk.call(creature))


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
    words = ("Weather: ", strong(name), f". {effect}".rstrip())
    ctx.log(words, public=True, event=Happened("weather", name))
    exposure.offer_to_shelter(ctx, "Everyone takes shelter")
