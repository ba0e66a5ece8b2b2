"""What a community's bands bring about, when its week is up."""

from collections.abc import Iterator

from refscreen.actions import tables
from refscreen.actions.places import exploring
from refscreen.base.phrases import counted, possessive
from refscreen.content.ruleset import Ruleset
from refscreen.dice import rolling
from refscreen.dice.notation import parse
from refscreen.dice.rolling import Roll
from refscreen.engine.abilities import Ability
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import TimePassed
from refscreen.engine.module import on
from refscreen.engine.wording import bad, good, strong
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.community.communities import (
    HIGHEST_WALL,
    POPULATION,
    WALLS,
    band_count,
    home_of,
    planned,
    tallies,
    weekly_needs,
)
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.people import bands
from refscreen.games.dead_are_coming.people.community_record import Community
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.time import encounters
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Afflicted, WeekEnded
from refscreen.model.hexes import Coord, distance, within
from refscreen.model.hexmap import HexMap
from refscreen.model.state import replace


@on(TimePassed)
def work_the_weeks(ctx: Context, _: TimePassed) -> None:
    """Each community whose week is up does its work and starts another, unless it is benched.

    Weeks follow the clock, whichever group moves it.
    """
    clock = ctx.campaign.clock.seconds
    for community in ctx.refs(filter(scale.is_community, ctx.campaign.everyone())):
        at_work = not presence.is_gone(community.record)
        state = community.state(Community)
        if community.record.absence != "benched" and state.week_ends <= clock:
            community.put(replace(state, week_ends=clock + book.WEEK))
            if at_work:
                _end_week(community)


def upcoming(rules: Ruleset, campaign: Campaign) -> Iterator[tuple[int, str]]:
    """When each community's week is up."""
    for each in campaign.everyone():
        if Community in each.states and each.alive and each.absence != "benched":
            words = f"{possessive(each.name)} week is up"
            yield each.states[Community].week_ends, words


def _end_week(community: CreatureRef) -> None:
    plan = planned(community.rules, community.record)
    needs = weekly_needs(community.rules, community.record)
    cells = community["population"] // scale.CELL
    at_first = community.record
    community.tell(strong("'s week is up."))
    if reasons := community.ctx.game.why_unable(community.record, Ability.ACT):
        community.tell_more(" It is ", bad(reasons[0]), ", and has done no work.", of=reasons[0])
    else:
        for key, count in plan.items():
            _work(community, key, count)
    if community.has("Broken"):
        community.ctx.offer("Rally it", bands.rally.call(community))
    if community["population"] // scale.CELL > cells:
        community.tell(
            " ", good("grows by a cell"), f": {counted(band_count(community.record), 'band')} now."
        )
    after_work = community.record
    if any(needs.values()):
        community.tell(":")
        bands.feed(community, needs)
    else:
        community.lose("Deprived", bands.SHORT_OF_SUPPLIES)
    worked = _changes(at_first, after_work)
    used = _changes(community.record, after_work)
    community.tell_more(event=WeekEnded(community.id, worked, used))
    if community.record.absence and not community.has("Deprived"):
        community.set(**{key: community[f"max_{key}"] for key in book.BARS})


def _changes(old: Creature, new: Creature) -> tuple[tuple[str, int], ...]:
    """By how much each tally that differs is higher in `new`."""
    pairs = zip(tallies(old), tallies(new), strict=True)
    return tuple((now.key, now.amount - then.amount) for then, now in pairs if now != then)


def _work(community: CreatureRef, key: str, count: int) -> None:
    activity = community.rules[book.Groups].activities[key]
    if activity.save:
        workers = [community] * count
        results = saves.group_save(workers, activity.save, activity.title, stake="work")
        passes = sum(each.passed for each in results)
        gains = _gains(community, key, activity.gives, passes) if activity.gives else []
        for result in results:
            community.ctx.log(
                f"{activity.title}: ", result.working, ".", public=True, event=result.event
            )
            if result.passed and activity.gives:
                _gather(community, key, gains.pop(0))
            elif result.passed:
                _build(community)
    elif key == "scout":
        for _ in range(count):
            _scout(community)
    elif count:
        task = community.state(Community).task or "their own task"
        community.ctx.log(f"{counted(count, 'band')} on {task}: yours to rule.")
        community.ctx.offer(
            "Roll Luck", tables.roll.call(community.ctx.tables[BookTable.LUCK].name)
        )


def _gains(community: CreatureRef, key: str, dice: str, count: int) -> list[Roll]:
    """What each of so many bands brings home. Their dice are asked for together."""
    ctx = community.ctx
    parsed = parse(dice)
    pools = parsed.pools * count
    thrown = iter(
        ctx.cup.throw(
            [
                ctx.request(each, f"{key} gained", community, what_for="What the work brings in")
                for each in pools
            ]
        )
    )
    return [rolling.roll(parsed, lambda _: next(thrown)) for _ in range(count)]


def _gather(community: CreatureRef, key: str, roll: Roll) -> None:
    old = community[key]
    field = POPULATION if key == "population" else supplies.FIELDS[key]
    community.set(**{key: min(field.high, old + roll.total)})
    community.tell_more(roll, " ", good(f"{field.label} {old} → {community[key]}"), ".")


def _build(community: CreatureRef) -> None:
    chosen = community.state(Community).wall_to_build
    weakest = min(WALLS.values(), key=lambda field: community[field.key])
    wall = WALLS[chosen] if chosen else weakest
    old = community[wall.key]
    community.set(**{wall.key: min(HIGHEST_WALL, old + 1)})
    community.tell_more(
        f" {wall.label}",
        good(f" {old} → {old + 1}") if old < HIGHEST_WALL else " is at its best",
        ".",
    )


def _nearest_unknown(region: HexMap, home: Coord, reach: int) -> Coord | None:
    near = (at for at in within(home, reach) if at in region and region[at].terrain != "void")
    unknown = (at for at in near if region[at].fog == "unknown")
    return min(unknown, key=lambda at: distance(home, at), default=None)


def _scout(community: CreatureRef) -> None:
    ctx = community.ctx
    home = home_of(ctx.campaign, community.record)
    goal = community.state(Community).scouting_goal
    out = ctx.roll("d6", "days of scouting range", by=community, what_for="How far the scouts go")
    numbers = ctx.rules[book.Numbers]
    reach = out.total * numbers.scout_miles // numbers.hex_miles
    goal = goal or (home and _nearest_unknown(ctx.campaign.map, home, reach))
    toward = f" toward {goal}" if goal else ""
    community.tell(" scouts", out, f" days out{toward}, up to {reach} hexes:")
    if goal and home and distance(home, goal) > reach:
        community.tell_more(f" {goal} is too far.")
        return
    luck = ctx.roll("d6", "Luck of the scouts", by=community, what_for="The scouts' luck")
    report = ctx.rules[book.Groups].scouting[luck.total]
    community.tell_more(" Luck", luck, " ", (bad if report.lost else good)(report.text), ".")
    if report.lost:
        community.set(population=max(0, community["population"] - report.lost))
        community.tell_more(f" People: {community['population']}.")
        if not community["population"]:
            community.gain("Dispersed")
            community.tell_more(event=Afflicted(community.id, "Dispersed"))
    if goal and goal in ctx.campaign.map and report.learns:
        exploring.sight(ctx, within(goal, int(report.learns > 1)))
        if report.learns > 2:
            findings = encounters.area(ctx.rules, ctx.campaign, goal).places["Findings"]
            ctx.offer("Roll what else they found", tables.roll.call(ctx.tables[findings].name))
