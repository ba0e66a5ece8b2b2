"""What time does by itself: dawn, rations, infection and lack of sleep."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from refscreen.base.phrases import counted, listed
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.wording import bad, fact, good, strong
from refscreen.games.dead_are_coming.body import death, harm, morale, saves, scars
from refscreen.games.dead_are_coming.combat import acid
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import weather
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY
from refscreen.model.creature import Creature
from refscreen.model.state import Instant, State

STAYS_AWAKE = 2 * DAY
FAILURES_TO_TURN = 3
_TREAT = "Treat them first"
GRACE = {"food": 5, "water": 2}
"""Days that can be missed before the damage starts."""


@dataclass(frozen=True)
class Wakefulness(State, name="wakefulness"):
    """When someone becomes Exhausted, unless they sleep first."""

    tires_at: Instant | None = None


@dataclass(frozen=True)
class Privation(State, name="privation"):
    """The dawns in a row that someone has missed, by the Resource that they lack."""

    days_without: Mapping[str, int] = field(default_factory=dict)


def next_dawn(seconds: int) -> int:
    return seconds + DAY - (seconds - book.DAWN) % DAY


def is_dawn(seconds: int) -> bool:
    return seconds % DAY == book.DAWN


def next_due(campaign: Campaign) -> int:
    """The next moment at which a dawn, acid or any rule's instant comes due."""
    now = campaign.clock.seconds
    running = [each.states for each in campaign.creatures.values() if each.absence != "benched"]
    running.append(campaign.party.states)
    moments = [at for states in running for at in states.instants() if at > now]
    return min([acid.next_burn(campaign) or next_dawn(now), *moments])


def wake(creature: CreatureRef) -> None:
    """Starts the count toward Exhausted again."""
    creature.put(Wakefulness(tires_at=creature.ctx.now + STAYS_AWAKE))


def tires(creature: Creature) -> bool:
    return creature.side == "party" and creature.alive and supplies.eats(creature)


def stand_up(creature: CreatureRef) -> None:
    """Ends Injured for someone who has been treated, and has now rested."""
    if creature.lose("Injured", scars.TREATED):
        creature.tell(" is ", good("back on their feet"), ".", of="Injured")


def others_stand_up(ctx: Context) -> None:
    """Those outside the party rest when it does, and every night."""
    for creature in ctx.refs(ctx.campaign.present()):
        if not creature.in_party:
            stand_up(creature)


def time_passed(ctx: Context) -> None:
    acid.time_passed(ctx)
    for creature in ctx.party():
        tires_at = creature.state(Wakefulness).tires_at
        if tires(creature.record) and tires_at is not None and tires_at <= ctx.now:
            wake(creature)
            if not creature.has("Exhausted"):
                creature.gain("Exhausted")
                creature.tell(
                    " is ", bad("Exhausted"), ": two days without a Long Rest.", of="Exhausted"
                )
    if is_dawn(ctx.now):
        _dawn(ctx)


def _dawn(ctx: Context) -> None:
    ctx.log(strong(f"Dawn of day {ctx.campaign.clock.day}."), public=True)
    eaters = [creature for creature in ctx.party() if supplies.eats(creature.record)]
    fed = {kind: [each for each in eaters if supplies.spend(each, kind)] for kind in GRACE}
    if eaters:
        eaten = f" Rations: {len(fed['food'])} Food, {len(fed['water'])} Water."
        ctx.log(eaten, follows=True)
    for creature in eaters:
        for kind in GRACE:
            if creature.alive:
                _ration(creature, kind, creature in fed[kind])
    others_stand_up(ctx)
    _infection_saves(ctx)
    weather.new_day(ctx)


def _ration(creature: CreatureRef, kind: str, had_it: bool) -> None:
    """Counts a day with or without Food or Water, and does the harm of going without."""
    cause = f"no {kind}"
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
    if missed == 1:
        morale.offer_test(creature)
    if missed > GRACE[kind]:
        roll = creature.ctx.roll("d6", f"damage from lack of {kind}", by=creature)
        creature.tell_more(" Damage", roll, ":")
        harm.hurt(creature, roll.total)


def _infection_saves(ctx: Context) -> None:
    sick = [each for each in ctx.campaign.present() if each.has("Infected")]
    secret = ctx.is_secret("Infected")
    for result in saves.group_save(ctx.refs(sick), "str", "the infection", secret=secret):
        creature = result.creature
        infection = next(each for each in creature.record.conditions if each.name == "Infected")
        failures = infection.count + (not result.passed)
        creature.keep(replace(infection, count=failures))
        tally = f": {failures} of {FAILURES_TO_TURN} failures."
        working = (" fights the infection: ", result.working, tally)
        creature.tell(working, secret=not creature.in_party, of="Infected")
        if failures >= FAILURES_TO_TURN:
            death.turn_zombie(creature)


def shortage(campaign: Campaign, seconds: int) -> str:
    """Says what will first run out within so many seconds, if anything will."""
    now = campaign.clock.seconds
    fed = {kind: supplies.dawns_fed(campaign, kind) for kind in GRACE}
    lacking = {
        kind: next_dawn(now) + dawns * DAY for kind, dawns in fed.items() if dawns is not None
    }
    first = min(lacking.values(), default=None)
    if first is None or first > now + seconds:
        return ""
    kinds = [kind.title() for kind, moment in lacking.items() if moment == first]
    return (
        f"{' and '.join(kinds)} {'run' if len(kinds) > 1 else 'runs'} out on day {first // DAY + 1}"
    )


def warn_of_shortage(ctx: Context, seconds: int) -> None:
    if seconds > book.WATCH and (warning := shortage(ctx.campaign, seconds)):
        ctx.log(bad(warning), ".")


def mind_the_dying(ctx: Context, seconds: int) -> None:
    """Asks, before so much time passes that someone would burn or bleed to death."""
    acid.offer_to_wash(ctx)
    dying = [
        creature
        for creature in ctx.party()
        for each in creature.record.conditions
        if each.cause == harm.DYING and each.until <= ctx.now + seconds
    ]
    if dying and ctx.cup.attended:
        question = f"{listed(each.name for each in dying)} will die untreated in that time."
        if ctx.choose(question, [_TREAT, "Go on anyway"]) == _TREAT:
            for creature in dying:
                scars.treat.rule(ctx, creature)
