"""What time does by itself: dawn, rations, infection and lack of sleep."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from refscreen.base.phrases import counted, listed
from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed, TimePassed
from refscreen.engine.module import on
from refscreen.engine.wording import bad, fact, good, strong
from refscreen.games.dead_are_coming.body import death, harm, morale, saves, scars
from refscreen.games.dead_are_coming.combat import acid
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.people.community_record import Community
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import weather
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY, HOUR
from refscreen.model.creature import Creature
from refscreen.model.events import Afflicted, Did, Happened
from refscreen.model.state import Instant, State

_TREAT = "Treat them first"


class Wakefulness(State, frozen=True):
    """When someone becomes Exhausted, unless they sleep first."""

    name = "wakefulness"

    tires_at: Instant | None = None


class Privation(State, frozen=True):
    """The dawns in a row that someone has missed, by the Resource that they lack."""

    name = "privation"

    days_without: Mapping[str, int] = {}


def next_dawn(seconds: int) -> int:
    return seconds + DAY - (seconds - book.DAWN) % DAY


def is_dawn(seconds: int) -> bool:
    return seconds % DAY == book.DAWN


def next_ration(rules: Ruleset, seconds: int) -> int:
    """The first dawn after that moment at which a ration is eaten."""
    dawn = next_dawn(seconds)
    days_to_wait = -(dawn // DAY) % rules[book.Numbers].ration_days
    return dawn + days_to_wait * DAY


def rations_within(rules: Ruleset, now: int, seconds: int) -> int:
    """How many rations of each kind one person eats in the seconds that follow that moment."""
    if not rules[book.Numbers].rations:
        return 0
    interval = rules[book.Numbers].ration_days * DAY
    return len(range(next_ration(rules, now), now + seconds + 1, interval))


def _home(campaign: Campaign) -> Creature | None:
    """The party's community in whose hex the group in focus is."""
    here = campaign.party.hex
    for each in campaign.whole_party():
        is_ours = Community in each.states and each.alive
        if is_ours and here is not None and each.states[Community].home == here:
            return each
    return None


def runs_out_at(rules: Ruleset, campaign: Campaign, kind: str) -> int | None:
    """The dawn at which someone first goes without Food or Water; None if nobody eats."""
    home = _home(campaign)
    meals = supplies.meals_left(campaign, kind, home.values.get(kind, 0) if home else 0)
    if meals is None or not rules[book.Numbers].rations:
        return None
    interval = rules[book.Numbers].ration_days * DAY
    return next_ration(rules, campaign.clock.seconds) + meals * interval


def days_left(rules: Ruleset, campaign: Campaign, kind: str) -> int | None:
    """How many more dawns pass before someone goes without; None if nobody eats."""
    moment = runs_out_at(rules, campaign, kind)
    return None if moment is None else (moment - next_dawn(campaign.clock.seconds)) // DAY


def next_due(campaign: Campaign) -> int:
    """The next moment at which a dawn, acid or any rule's instant comes due."""
    now = campaign.now
    running = [each.states for each in campaign.creatures.values() if each.absence != "benched"]
    running.append(campaign.party.states)
    moments = [at for states in running for at in states.instants() if at > now]
    return min([acid.next_burn(campaign) or next_dawn(now), *moments])


def wake(creature: CreatureRef) -> None:
    """Starts the count toward Exhausted again."""
    hours = creature.rules[book.Numbers].exhaustion_hours
    creature.put(Wakefulness(tires_at=creature.now + hours * HOUR))


def tires(creature: Creature) -> bool:
    return creature.side == "party" and creature.alive and supplies.eats(creature)


def can_tire(rules: Ruleset, creature: Creature) -> bool:
    """Whether it becomes Exhausted when its hours awake are up."""
    return rules[book.Numbers].exhaustion and tires(creature) and not creature.has("Exhausted")


@on(Changed)
def start_tiring(ctx: Context, changed: Changed) -> None:
    """Starts the count toward Exhausted, where it is not running or Exhausted has just ended."""
    creature = ctx[changed.who]
    if not tires(creature.record):
        return
    recovered = changed.before.has("Exhausted") and not creature.has("Exhausted")
    tires_at = creature.state(Wakefulness).tires_at
    # A count that ends this very second still awaits the clock.
    if recovered or tires_at is None or tires_at < creature.now:
        wake(creature)


def stand_up(creature: CreatureRef) -> None:
    """Ends Injured for someone who has been treated, and has now rested."""
    if creature.lose("Injured", scars.TREATED):
        creature.tell(
            " is ",
            good("back on their feet"),
            ".",
            of="Injured",
            event=Did(creature.id, "stand up"),
        )


def others_stand_up(ctx: Context, among: Iterable[Creature]) -> None:
    """Those outside the party rest when it does beside them, and every night."""
    for creature in ctx.refs(among):
        if not creature.in_party:
            stand_up(creature)


@on(TimePassed)
def pass_the_hours(ctx: Context, passed: TimePassed) -> None:
    """Acid does its work, those who have been up too long tire, and at dawn a day begins."""
    acid.time_passed(ctx, passed)
    for creature in ctx.party():
        tires_at = creature.state(Wakefulness).tires_at
        if tires(creature.record) and tires_at is not None and tires_at <= ctx.now:
            wake(creature)
            if can_tire(ctx.rules, creature.record):
                creature.gain("Exhausted")
                awake = counted(ctx.rules[book.Numbers].exhaustion_hours, "hour")
                cause = f": {awake} without a Long Rest."
                exhausted = Afflicted(creature.id, "Exhausted")
                creature.tell(" is ", bad("Exhausted"), cause, event=exhausted)
    if passed.clock_moved and is_dawn(ctx.now):
        _dawn(ctx)


def _dawn(ctx: Context) -> None:
    """Begins the day for everyone, wherever they are and whatever their own time."""
    with ctx.in_sight_of_the_players():
        day = str(ctx.campaign.clock.day)
        ctx.log(strong(f"Dawn of day {day}."), public=True, event=Happened("dawn", day))
    for group in ctx.campaign.all_groups():
        with ctx.focused_on(group.id):
            _draw_on_the_stores(ctx)
            _rations(ctx, _at_table(ctx), group.name if ctx.campaign.groups else None)
            others_stand_up(ctx, _reached_by_dawn(ctx.campaign.with_group(group)))
            _infection_saves(ctx, _reached_by_dawn(ctx.campaign.with_group(group)))
    _dawn_elsewhere(ctx)
    with ctx.in_sight_of_the_players():
        weather.new_day(ctx)


def _draw_on_the_stores(ctx: Context) -> None:
    """At home, the community's stores make up whatever rations the group lacks."""
    home = _home(ctx.campaign)
    if home is None or not ctx.rules[book.Numbers].rations:
        return
    eaters = [each for each in ctx.party() if supplies.eats(each.record) and each.record.shown]
    for kind in book.RATIONS:
        without = [each for each in eaters if _needs(each, kind) and not each[kind]]
        lacking = len(without) - ctx.campaign.party.values.get(kind, 0)
        taken = min(lacking, home.values.get(kind, 0))
        if taken > 0:
            ctx[home.id].set(**{kind: home.values[kind] - taken})
            supplies.stock(ctx, kind, taken)
            given = f" gives {taken} {kind.title()}."
            ctx.log(" ", ctx[home.id], given, follows=True)


def _at_table(ctx: Context) -> list[CreatureRef]:
    """Those of the group in focus whom the dawn asks for rations."""
    if not ctx.rules[book.Numbers].allies_eat:
        return ctx.party()
    group = ctx.campaign.party.id
    return [each for each in ctx.friends() if each.in_party or each.record.where == group]


def _reached_by_dawn(creatures: Iterable[Creature]) -> list[Creature]:
    return [each for each in creatures if each.alive and not each.absence]


def _dawn_elsewhere(ctx: Context) -> None:
    """In the hexes and off stage, everyone has slept. Any of the party eat what they carry."""
    apart = ctx.refs(_reached_by_dawn(ctx.campaign.with_no_group()))
    for creature in apart:
        stand_up(creature)
    ours = [each for each in apart if each.in_party]
    for creature in ours:
        wake(creature)
    _rations(ctx, ours, "those off stage")
    _infection_saves(ctx, _reached_by_dawn(ctx.campaign.with_no_group()))


def _needs(creature: CreatureRef, kind: str) -> bool:
    """Whether they need a ration at this dawn. One who has gone without needs it at any."""
    now = creature.ctx.campaign.clock.seconds
    is_due = next_ration(creature.rules, now - 1) == now
    return is_due or kind in creature.state(Privation).days_without


def _rations(ctx: Context, party: Sequence[CreatureRef], whose: str | None) -> None:
    """Feeds some of the party. `whose` names them, unless they are all of it."""
    if not ctx.rules[book.Numbers].rations:
        return
    eaters = [creature for creature in party if supplies.eats(creature.record)]
    wanting = {kind: [each for each in eaters if _needs(each, kind)] for kind in book.RATIONS}
    fed = {kind: [each for each in wanting[kind] if supplies.spend(each, kind)] for kind in wanting}
    if any(wanting.values()):
        eaten = f"{len(fed['food'])} Food, {len(fed['water'])} Water."
        if whose:
            ctx.log(f"Rations for {whose}: {eaten}")
        else:
            ctx.log(f" Rations: {eaten}", follows=True)
    for creature in eaters:
        for kind in book.RATIONS:
            if creature.alive and creature in wanting[kind]:
                _ration(creature, kind, creature in fed[kind])


def lack_of(kind: str) -> str:
    """The cause of being Deprived for want of Food or Water."""
    return f"no {kind}"


def _ration(creature: CreatureRef, kind: str, had_it: bool) -> None:
    """Counts a day with or without Food or Water, and does the harm of going without."""
    cause = lack_of(kind)
    days_without = dict(creature.state(Privation).days_without)
    missed = days_without.pop(kind, 0) + 1
    if not had_it:
        days_without[kind] = missed
    creature.put(Privation(days_without))
    if had_it:
        if creature.lose("Deprived", cause):
            creature.tell(" ", good(f"has {kind.title()} again"), ".", of="Deprived")
        return
    creature.gain("Deprived", cause)
    lack = f" has gone {counted(missed, 'day')} without {kind.title()}"
    creature.tell(lack, fact("Deprived", ": ", bad("Deprived")), ".")
    creature.tell_more(event=Afflicted(creature.id, "Deprived"))
    if missed == 1:
        morale.offer_test(creature)
    if missed >= creature.rules[book.Numbers].first_day_of_harm(kind):
        roll = creature.ctx.roll(
            "d6", f"damage from lack of {kind}", by=creature, what_for=f"Damage from lack of {kind}"
        )
        creature.tell_more(" Damage", roll, ":")
        harm.hurt(creature, roll.total)


def _infection_saves(ctx: Context, among: Iterable[Creature]) -> None:
    numbers = ctx.rules[book.Numbers]
    if not numbers.infection:
        return
    sick = [each for each in among if each.has("Infected")]
    secret = ctx.is_secret("Infected")
    to_turn = numbers.infection_failures
    for result in saves.group_save(
        ctx.refs(sick), "str", "the infection", secret=secret, stake="infection"
    ):
        creature = result.creature
        infection = next(each for each in creature.record.conditions if each.name == "Infected")
        failures = numbers.failures_that_count(infection.count)
        if not result.passed:
            failures += 1
            creature.keep(replace(infection, count=infection.count + 1))
        tally = f": {failures} of {to_turn} failures."
        working = (" fights the infection: ", result.working, tally)
        creature.tell(working, secret=not creature.in_party, of="Infected", event=result.event)
        if failures >= to_turn:
            death.turn_zombie(creature)


def shortage(rules: Ruleset, campaign: Campaign, seconds: int) -> str:
    """Says what will first run out within so many seconds, if anything will."""
    now = campaign.now
    moments = {kind: runs_out_at(rules, campaign, kind) for kind in book.RATIONS}
    lacking = {kind: moment for kind, moment in moments.items() if moment is not None}
    first = min(lacking.values(), default=None)
    if first is None or first > now + seconds:
        return ""
    kinds = [kind.title() for kind, moment in lacking.items() if moment == first]
    return (
        f"{' and '.join(kinds)} {'run' if len(kinds) > 1 else 'runs'} out on day {first // DAY + 1}"
    )


def warn_of_shortage(ctx: Context, seconds: int) -> None:
    if seconds > book.WATCH and (warning := shortage(ctx.rules, ctx.campaign, seconds)):
        ctx.log(bad(warning), ".")


def mind_the_dying(ctx: Context, seconds: int) -> None:
    """Asks, before so much time passes that someone would burn or bleed to death."""
    acid.offer_to_wash(ctx)
    dying = [
        creature
        for creature in ctx.friends()
        for each in creature.record.conditions
        if each.cause == harm.DYING and each.until <= creature.now + seconds
    ]
    if dying and ctx.cup.attended:
        question = f"{listed(each.name for each in dying)} will die untreated in that time."
        if ctx.choose(question, [_TREAT, "Go on anyway"]) == _TREAT:
            for creature in dying:
                scars.treat.rule(ctx, creature)
