"""What the clock will bring, beyond the end of timed conditions."""

from collections.abc import Iterator, Sequence

from refscreen.base.phrases import listed
from refscreen.content.ruleset import Ruleset
from refscreen.engine import coming
from refscreen.engine.reuse import reused
from refscreen.games.dead_are_coming.combat import acid
from refscreen.games.dead_are_coming.gear import camp, supplies
from refscreen.games.dead_are_coming.people import bands
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, passing, watches
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY
from refscreen.model.creature import Creature, by_row
from refscreen.model.party import Party

_Moments = Sequence[tuple[int, str]]


def events(rules: Ruleset, campaign: Campaign) -> Iterator[tuple[int, str]]:
    dawn = days.next_dawn(campaign.clock.seconds)
    yield dawn, _at_dawn(rules, campaign)
    if rules[book.Numbers].encounters:
        yield from _encounters(rules, campaign)
    for group in campaign.all_groups():
        yield from _group_events(rules, campaign, group)
    for row in by_row(campaign.watched).values():
        for creature, by_the_clock, by_own_time in _awaiting(rules, row, dawn):
            for moment, text in by_the_clock:
                yield moment, coming.about(campaign, creature, text)
            for moment, text in by_own_time:
                yield coming.of(campaign, creature, moment, text)


@reused
def _awaiting(
    rules: Ruleset, row: Sequence[Creature], dawn: int
) -> Sequence[tuple[Creature, _Moments, _Moments]]:
    """Each of the living whom anything awaits, with what comes by the clock and by its own time."""
    found = []
    for creature in (each for each in row if each.alive):
        by_the_clock = list(_by_the_clock(rules, creature, dawn))
        by_own_time = list(_by_own_time(rules, creature))
        if by_the_clock or by_own_time:
            found.append((creature, by_the_clock, by_own_time))
    return found


def _at_dawn(rules: Ruleset, campaign: Campaign) -> str:
    """What the next dawn brings to everyone."""
    numbers = rules[book.Numbers]
    now = campaign.clock.seconds
    news = []
    if numbers.rations and days.next_ration(rules, now) == days.next_dawn(now):
        news.append("rations")
    if numbers.daily_weather:
        news.append("weather")
    return f"Dawn: {listed(news)}" if news else "Dawn"


def _group_events(rules: Ruleset, campaign: Campaign, group: Party) -> Iterator[tuple[int, str]]:
    theirs = campaign.focused_on(group.id)
    if burn := acid.next_burn(theirs):
        for creature in acid.victims(theirs):
            yield coming.of(campaign, creature, burn, f"Acid burns {creature.name}")
    if group.id == campaign.party.id and (due := camp.generator_burns_at(campaign)):
        yield due, "The generator burns Fuel"
    for kind in book.RATIONS:
        if (lack := days.runs_out_at(rules, theirs, kind)) is not None:
            yield lack, coming.about_group(campaign, group, f"Someone goes without {kind.title()}")


def _encounters(rules: Ruleset, campaign: Campaign) -> Iterator[tuple[int, str]]:
    now = campaign.now
    if due := watches.MARCH.until_encounter(campaign):
        yield now + due, "An encounter, if they travel on"
    if campaign.party.safe:
        return
    if due := watches.HALT.until_encounter(campaign):
        yield now + due, "An encounter, if they stay out the watch"
    due = passing.until_exploring_check(rules, campaign)
    if due < passing.between_checks(rules) or campaign.party.room is not None:
        yield now + due, "Encounter check, if they explore on"


def _by_the_clock(rules: Ruleset, creature: Creature, dawn: int) -> Iterator[tuple[int, str]]:
    name = creature.name
    infection = creature.condition("Infected")
    if infection and rules[book.Numbers].infection:
        is_last = infection.count >= rules[book.Numbers].infection_failures - 1
        stakes = ", turns on a failure" if is_last else ""
        yield dawn, f"{name}: infection save{stakes}"
    for kind in book.RATIONS:
        if missed := creature.states[days.Privation].days_without.get(kind):
            grace = rules[book.Numbers].first_day_of_harm(kind) - 1
            yield dawn + max(0, grace - missed) * DAY, f"{name} takes damage without {kind.title()}"


def _by_own_time(rules: Ruleset, creature: Creature) -> Iterator[tuple[int, str]]:
    name = creature.name
    tires_at = creature.states[days.Wakefulness].tires_at
    if days.can_tire(rules, creature) and tires_at is not None:
        yield tires_at, f"{name} becomes Exhausted"
    week_ends = creature.states[bands.Upkeep].week_ends
    if week_ends is not None and bands.has_upkeep(creature):
        needs = bands.weekly_needs(rules, creature)
        if any(needs.values()):
            yield week_ends, f"{name} need {supplies.spelled(needs)}"
