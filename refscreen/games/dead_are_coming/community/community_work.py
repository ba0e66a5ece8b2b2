"""What a community's bands bring about, when its week is up."""

from refscreen.actions import exploring
from refscreen.base.phrases import counted
from refscreen.engine.deeds import Deed
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, good, strong
from refscreen.games.dead_are_coming.body import saves, scale
from refscreen.games.dead_are_coming.community import homes
from refscreen.games.dead_are_coming.community.communities import (
    HIGHEST_WALL,
    POPULATION,
    WALLS,
    band_count,
    home_of,
    planned,
    weekly_needs,
)
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.people import bands
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import encounters
from refscreen.model import presence
from refscreen.model.hexes import Coord, distance, within
from refscreen.model.hexmap import HexMap

HEXES_A_DAY = 3


def time_passed(turn: Turn) -> None:
    for community in turn.figures(filter(scale.is_community, turn.campaign.everyone())):
        at_work = not presence.is_gone(community.now)
        if community.now.absence != "benched" and community.counter("week_at") <= turn.now:
            community.count(week_at=turn.now + book.WEEK)
            if at_work:
                _end_week(community)


def _end_week(community: Figure) -> None:
    plan_, needs = planned(community.now), weekly_needs(community.now)
    cells = community["population"] // scale.CELL
    community.tell(strong("'s week is up."))
    if reasons := community.turn.game.why_unable(community.now, Deed.ACT):
        community.add(" It is ", bad(reasons[0]), ", and has done no work.", of=reasons[0])
    else:
        for key, count in plan_.items():
            _work(community, key, count)
    if community.has("Broken"):
        community.turn.offer("Rally it", "rally", ref(community))
    if community["population"] // scale.CELL > cells:
        community.tell(
            " ", good("grows by a cell"), f": {counted(band_count(community.now), 'band')} now."
        )
    community.tell(":")
    bands.feed(community, needs)
    if community.now.absence and not community.has("Deprived"):
        community.set(**{key: community[f"max_{key}"] for key in book.BARS})


def _work(community: Figure, key: str, count: int) -> None:
    activity = book.groups().activities[key]
    if activity.save:
        for result in saves.group_save([community] * count, activity.save, activity.title):
            community.turn.log(
                f"{activity.title}: ", result.working, ".", public=True, about=community.id
            )
            if result.passed:
                _gather(community, key, activity.gives) if activity.gives else _build(community)
    elif key == "scout":
        for _ in range(count):
            _scout(community)
    elif count:
        task = community.now.reminder or "their own task"
        community.turn.log(f"{counted(count, 'band')} on {task}: yours to rule.")
        community.turn.offer("Roll Luck", "roll", "Luck")


def _gather(community: Figure, key: str, dice: str) -> None:
    roll, old = community.turn.roll(dice, f"{key} gained", by=community), community[key]
    field = POPULATION if key == "population" else supplies.FIELDS[key]
    community.set(**{key: min(field.high, old + roll.total)})
    community.add(roll, " ", good(f"{field.label} {old} → {community[key]}"), ".")


def _build(community: Figure) -> None:
    chosen = community.counter("plan_side")
    weakest = min(WALLS.values(), key=lambda field: community[field.key])
    wall = WALLS[book.SIDES[chosen - 1]] if chosen else weakest
    old = community[wall.key]
    community.set(**{wall.key: min(HIGHEST_WALL, old + 1)})
    community.add(
        f" {wall.label}",
        good(f" {old} → {old + 1}") if old < HIGHEST_WALL else " is at its best",
        ".",
    )


def _nearest_unknown(region: HexMap, home: Coord, reach: int) -> Coord | None:
    near = (at for at in within(home, reach) if at in region and region[at].terrain != "void")
    unknown = (at for at in near if region[at].fog == "unknown")
    return min(unknown, key=lambda at: distance(home, at), default=None)


def _scout(community: Figure) -> None:
    turn = community.turn
    home = home_of(turn.campaign, community.now)
    goal = homes.hex_of(community.now, "scout")
    out = turn.roll("d6", "days of scouting range", by=community)
    reach = out.total * HEXES_A_DAY
    goal = goal or (home and _nearest_unknown(turn.campaign.map, home, reach))
    toward = f" toward {goal}" if goal else ""
    community.tell(" scouts", out, f" days out{toward}, up to {reach} hexes:")
    if goal and home and distance(home, goal) > reach:
        community.add(f" {goal} is too far.")
        return
    luck = turn.roll("d6", "Luck of the scouts", by=community)
    report = book.groups().scouting[luck.total]
    community.add(" Luck", luck, " ", (bad if report.lost else good)(report.text), ".")
    if report.lost:
        community.set(population=max(0, community["population"] - report.lost))
        community.add(f" People: {community['population']}.")
        if not community["population"]:
            community.gain("Dispersed")
    if goal and goal in turn.campaign.map and report.learns:
        exploring.sight(turn, within(goal, int(report.learns > 1)))
        if report.learns > 2:
            turn.offer(
                "Roll what else they found",
                "roll",
                f"{encounters.area(turn.campaign, goal)} Findings",
            )
