"""Communities: their stores, their walls, and the plan for their bands."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Struct

from refscreen.actions.people import roster
from refscreen.actions.places import placing
from refscreen.actions.time import timeline, turn_order
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, listed
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import Tally
from refscreen.engine.events import HexLost
from refscreen.engine.fields import ValueField
from refscreen.engine.group_words import party_does
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Sort, Who
from refscreen.engine.params.hexes import Where
from refscreen.engine.params.options import NO_VALUES, Values
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.combat import foes
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.people import bands, leaders
from refscreen.games.dead_are_coming.people.community_record import Community
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.games.dead_are_coming.time import days, rests
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.state import replace

HIGHEST_WALL = 3
WEEKS_A_MONTH = 4
POPULATION = ValueField("population", "People", 0, 10_000)
WALLS = {
    side: ValueField(f"wall_{side}", f"{side.title()} wall", 0, HIGHEST_WALL) for side in book.SIDES
}
FIELDS = (POPULATION, *WALLS.values())


class _ScoutingGoal(Where, frozen=True):
    """A hex, or with nothing typed the nearest unknown one."""

    def load(self, stored: str, ctx: Context) -> object:
        return stored if stored == "nearest" else super().load(stored, ctx)

    def read(self, text: str, ctx: Context) -> object:
        return "nearest" if text in ("", "nearest") else super().read(text, ctx)


_ACTIVITIES = tuple(
    ValueField(key, key.title(), 0, 500)
    for key in ("water", "food", "bullets", "fuel", "population", "walls", "scout", "other")
)


def band_count(community: Creature) -> int:
    """Five for each full cell; one that has shrunk below a cell keeps what it can fill."""
    people = community.values["population"]
    return people // scale.CELL * (scale.CELL // scale.BAND) or people // scale.BAND


def planned(rules: Ruleset, community: Creature) -> dict[str, int]:
    """Bands for each activity. If people were lost, the last activities go without."""
    left = band_count(community)
    plan = {}
    for key in rules[book.Groups].activities:
        plan[key] = min(left, community.states[Community].plan.get(key, 0))
        left -= plan[key]
    return plan


def weekly_needs(rules: Ruleset, community: Creature) -> dict[str, int]:
    share = scale.CELL * WEEKS_A_MONTH
    people = community.values["population"]
    return {
        kind: -(-units * people // share)
        for kind, units in bands.as_charged(rules, rules[book.Groups].community_month).items()
    }


def tallies(community: Creature) -> list[Tally]:
    """Its people, its stores, and its walls added together."""
    values = community.values
    stores = (
        Tally(kind, kind.title(), values.get(kind, 0), is_a_store=True) for kind in book.RESOURCES
    )
    walls = sum(values[each.key] for each in WALLS.values())
    people = Tally(POPULATION.key, POPULATION.label, values[POPULATION.key], singular="Person")
    return [people, *stores, Tally("walls", "Walls", walls, singular="Wall")]


def home_of(campaign: Campaign, community: Creature) -> Coord | None:
    """Where it stands; None if the map no longer has that place."""
    at = community.states[Community].home
    return at if at and at in campaign.map and campaign.map[at].terrain != "void" else None


class WeeklyBalance(Struct, frozen=True):
    """One Resource, by the week and on average."""

    a_band_brings: float
    gathered: float
    needed: int
    weeks_left: int | None
    """None if the stores do not shrink."""


def forecast(game: Mechanics, community: Creature) -> dict[str, WeeklyBalance]:
    plan = planned(game.rules, community)
    outlooks = {}
    for kind, needed in weekly_needs(game.rules, community).items():
        activity = game.rules[book.Groups].activities[kind]
        (term,) = parse(activity.gives).terms
        mean = term.factor * ((term.pool.sides + 1) / 2 if term.pool else 1)
        each = float(saves.chance(game, community, activity.save)) * mean
        deficit = needed - each * plan[kind]
        weeks = int(community.values.get(kind, 0) // deficit) if deficit > 0 else None
        outlooks[kind] = WeeklyBalance(each, each * plan[kind], needed, weeks)
    return outlooks


ACommunity = Annotated[CreatureRef, Who(sort=Sort("a community", scale.is_community))]
Population = Annotated[int, Number(POPULATION.low, POPULATION.high, label=POPULATION.label)]
_SHOWN = ("hp", *book.RESOURCES)
FirstValues = Annotated[Mapping[str, int], Values(foes.TYPED_FIELDS, shown=_SHOWN)]


@action("add community", "Found a community", "Groups")
def found(
    ctx: Context,
    name: str,
    *,
    population: Population = scale.CELL,
    first_values: FirstValues = NO_VALUES,
    leader: leaders.Leaders = (),
) -> None:
    """Founds a community of 100 people in the party's hex. It has its own stores, and
    works and eats each week wherever the party is. Typed, commas go between leaders."""
    values = {"population": population} | foes.typed_values(ctx, first_values, name)
    values |= {field.key: 0 for field in WALLS.values()}
    traits = ("band", "community")
    pattern = Creature(
        0, "", "Community", "party", 0, values, traits=traits, attacks=bands.WEAPONS, absence="away"
    )
    community = roster.admit(ctx, pattern, roster.usable_name(ctx, name))
    week_ends = ctx.campaign.clock.seconds + book.WEEK
    community.put(Community(week_ends=week_ends, home=ctx.campaign.party.hex))
    for each in leader:
        leaders.appoint(community, each)
    community.tell(f" is founded, with {values['population']} people.")


@action("plan", "Plan a community's week", "Groups")
def plan(
    ctx: Context,
    community: ACommunity,
    *,
    at_work: Annotated[Mapping[str, int], Values(_ACTIVITIES)] = NO_VALUES,
    side: Literal["weakest", book.WallSide] | None = None,
    hex: Annotated[Coord | Literal["nearest"] | None, _ScoutingGoal()] = None,
    task: roster.LongWords = None,
) -> None:
    """Sets how many bands do what each week. `side` is the wall to build, or `weakest`;
    `hex` is where to scout, or else the nearest unknown one;
    `task` is what the `other` bands do."""
    orders = community.state(Community)
    if side is not None:
        orders = replace(orders, wall_to_build=None if side == "weakest" else side)
    if hex is not None:
        orders = replace(orders, scouting_goal=hex if isinstance(hex, Coord) else None)
    if task is not None:
        orders = replace(orders, task=task)
    most = band_count(community.record)
    activities = ctx.rules[book.Groups].activities
    counts = planned(ctx.rules, community.record) | dict(at_work)
    if sum(counts.values()) > most:
        raise Refused(f"{community.name} has only {counted(most, 'band')} to set to work.")
    busy = {key: count for key, count in counts.items() if count}
    community.put(replace(orders, plan=busy))
    work = ", ".join(f"{activities[key].title} {count}" for key, count in busy.items())
    ctx.log(community, f" plans: {work or 'nothing'}.")


@action("locate", "Say where a community stands", "Groups")
def locate(ctx: Context, community: ACommunity, at: Coord | None = None) -> None:
    """Puts a community in a hex, or with no hex in the party's. No time passes."""
    at = at or ctx.campaign.party.hex
    if at is None:
        raise Refused("The party is not on the map: name a hex.")
    if ctx.campaign.map[at].terrain == "void":
        raise Refused(f"Hex {at} is a gap in the map.")
    community.put(replace(community.state(Community), home=at))
    ctx.log(community, f" stands in {at}.")


@on(HexLost)
def ask_where_it_stands(ctx: Context, lost: HexLost) -> None:
    """Asks in the log, if a change of map has taken a community's hex away."""
    community = ctx[lost.who]
    if scale.is_community(community.record) and not home_of(ctx.campaign, community.record):
        question = " Where does it stand? Give its hex on the Community page."
        ctx.log(community, " ", bad("is no longer on the map"), ".", question)
        ctx.offer("In the party's hex", locate.call(community))


def _party_is_at(community: CreatureRef) -> bool:
    """If the community has no place on the map, the referee is asked whether it is here."""
    ctx = community.ctx
    here = ctx.campaign.party.hex
    if here is None or not ctx.party():
        return True
    if home_of(ctx.campaign, community.record) is None:
        yes = f"Here, in {here}"
        if ctx.choose(f"Where does {community.name} stand?", [yes, "Somewhere else"]) == yes:
            locate.rule(ctx, community, here)
    return home_of(ctx.campaign, community.record) == here


def _goes_ahead(community: CreatureRef, wanted: Mapping[book.Resource, int]) -> bool:
    """Asks, if the week is sure to go badly."""
    warnings = []
    if community.has("Broken"):
        warnings.append(f"{community.name} is Broken, and does no work until it is rallied.")
    if short := [kind.title() for kind, units in wanted.items() if units > community[kind]]:
        warnings.append(f"The party will run out of {listed(short)}, even with the stores.")
    if not warnings:
        return True
    return community.ctx.choose(" ".join(warnings), ["Play it anyway", "Not yet"]) != "Not yet"


@action("week", "Play a community's week", "Groups", obstacle=turn_order.needs_peace)
def week(ctx: Context, community: ACommunity) -> None:
    """The party stays safe at home until the community's week is up, living off the stores once
    its own rations run out. Each night is a Long Rest, and a whole week a Full Rest."""
    saves.living([community])
    if not _party_is_at(community):
        home = home_of(ctx.campaign, community.record)
        remedy = f"travel to {home}" if home else "give its hex on the Community page"
        absent = f"{party_does(ctx.campaign, 'are')} not at {community.name}"
        raise Refused(f"{absent}: {remedy}, or let time pass.")
    seconds = community.state(Community).week_ends - ctx.now
    days.mind_the_dying(ctx, seconds)
    wanted = _rations_wanted(ctx, seconds)
    if not _goes_ahead(community, wanted):
        ctx.log("The week is put off.")
        return
    ctx.change_party(safe=True)
    ctx.log(f"{party_does(ctx.campaign, 'spend')} the week at ", community, ".", public=True)
    for kind, units in wanted.items():
        if (taken := min(units, community[kind])) > 0:
            supplies.store.rule(ctx, community, -taken, kind)
    if not rests.stay(ctx, seconds):
        left = ctx.game.duration(community.state(Community).week_ends - ctx.now)
        ctx.log(f"The week is interrupted, with {left} to go.")
        ctx.offer("Play on", week.call(community))


def _rations_wanted(ctx: Context, seconds: int) -> dict[book.Resource, int]:
    """Beyond the party's own and the stash."""
    on_the_clock = seconds - ctx.campaign.party.in_hand
    dawns = days.rations_within(ctx.rules, ctx.campaign.clock.seconds, on_the_clock)
    eaters = [each for each in ctx.party() if supplies.eats(each.record)]
    stash = ctx.campaign.party.values
    return {
        kind: sum(max(0, dawns - each[kind]) for each in eaters) - stash.get(kind, 0)
        for kind in book.RATIONS
    }


@action("muster", "Call up or stand down a community", "Groups")
def muster(ctx: Context, community: ACommunity) -> None:
    """Brings a community into the party's fights, or sends it back to its work."""
    called = bool(community.record.absence)
    work = community.state(Community)
    with timeline.keeping_time_left(ctx):
        community.change(absence="" if called else "away")
    if called:
        placing.put(ctx, [community], ctx.campaign.party.id)
    # Its week stays on the clock, though its timers now go by the group's own time.
    community.put(work)
    community.tell(" takes up arms." if called else " stands down.")


def months_work(outlooks: Mapping[str, WeeklyBalance]) -> float:
    """The band-weeks of gathering that a month's upkeep takes, on average."""
    return sum(each.needed * WEEKS_A_MONTH / each.a_band_brings for each in outlooks.values())
