"""Communities: their stores, their walls, and the plan for their bands."""

from collections.abc import Mapping
from dataclasses import dataclass

from refscreen.actions import overrides, roster, turn_order
from refscreen.dice.notation import parse
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field, Game
from refscreen.engine.params import SETTING, Settings, Text, Where, Who, find_creature
from refscreen.engine.turn import Turn
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import (
    bands,
    book,
    days,
    foes,
    rests,
    saves,
    scale,
    supplies,
)
from refscreen.model.clock import DAY
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.names import pick_word
from refscreen.phrases import counted, listed

HIGHEST_WALL = 3
WEEKS_A_MONTH = 4
POPULATION = Field("population", "People", 0, 10_000)
WALLS = {
    side: Field(f"wall_{side}", f"{side.title()} wall", 0, HIGHEST_WALL) for side in book.SIDES
}
FIELDS = (POPULATION, *WALLS.values())
_ACTIVITIES = ("water", "food", "bullets", "fuel", "population", "walls", "scout", "other")


def band_count(community: Creature) -> int:
    """Five for each full cell; one that has shrunk below a cell keeps what it can fill."""
    people = community.values["population"]
    return people // scale.CELL * (scale.CELL // scale.BAND) or people // scale.BAND


def planned(community: Creature) -> dict[str, int]:
    """Bands for each activity. If people were lost, the last activities go without."""
    left, plan = band_count(community), {}
    for key in book.groups().activities:
        plan[key] = min(left, community.counters.get(f"plan_{key}", 0))
        left -= plan[key]
    return plan


def weekly_needs(community: Creature) -> dict[str, int]:
    share, people = scale.CELL * WEEKS_A_MONTH, community.values["population"]
    return {
        kind: -(-units * people // share) for kind, units in book.groups().community_month.items()
    }


def hex_of(community: Creature, key: str = "home") -> Coord | None:
    column, row = (community.counters.get(f"{key}_{part}", 0) for part in ("column", "row"))
    return Coord(column, row) if column else None


def _note_hex(community: Figure, key: str, at: Coord | None) -> None:
    community.count(**{f"{key}_column": at.column if at else 0, f"{key}_row": at.row if at else 0})


@dataclass(frozen=True)
class Outlook:
    """One Resource, by the week and on average."""

    a_band_brings: float
    gathered: float
    needed: int
    weeks_left: int | None
    """None if the stores do not shrink."""


def forecast(game: Game, community: Creature) -> dict[str, Outlook]:
    plan, outlooks = planned(community), {}
    for kind, needed in weekly_needs(community).items():
        activity = book.groups().activities[kind]
        (term,) = parse(activity.gives).terms
        mean = term.factor * ((term.pool.sides + 1) / 2 if term.pool else 1)
        each = float(saves.chance(game, community, activity.save)) * mean
        deficit = needed - each * plan[kind]
        weeks = int(community.values.get(kind, 0) // deficit) if deficit > 0 else None
        outlooks[kind] = Outlook(each, each * plan[kind], needed, weeks)
    return outlooks


@action(
    "add community",
    "Found a community",
    "Groups",
    Text("Name", until=SETTING),
    Settings("Values", ("population", "hp", *book.RESOURCES, "leader")),
)
def found(turn: Turn, name: str, settings: dict[str, str]) -> None:
    """Founds a community of 100 people in the party's hex. It has its own stores, and
    works and eats each week wherever the party is."""
    leader = find_creature(settings.pop("leader"), turn) if "leader" in settings else None
    typed = {"population": settings.pop("population", str(scale.CELL))}
    values = overrides.read_values(typed, {"population": POPULATION}) | foes.typed_values(
        turn, settings, name
    )
    values |= {field.key: 0 for field in WALLS.values()}
    traits = ("band", "community")
    pattern = Creature(
        0, "", "Community", "party", 0, values, traits=traits, attacks=bands.WEAPONS, absence="away"
    )
    community = roster.admit(turn, pattern, roster.usable_name(turn, name))
    community.count(week_at=turn.now + book.WEEK, leader=leader.id if leader else 0)
    _note_hex(community, "home", turn.campaign.party.hex)
    community.tell(f" is founded, with {values['population']} people.")


def _require(figure: Figure) -> None:
    if not scale.is_community(figure.now):
        raise Refused(f"{figure.name} is not a community.")


@action(
    "plan",
    "Plan a community's week",
    "Groups",
    Who("Community"),
    Settings("Bands", (*_ACTIVITIES, "side", "hex", "task")),
)
def plan(turn: Turn, community: Figure, settings: dict[str, str]) -> None:
    """Sets how many bands do what each week. `side` is the wall to build, or `weakest`;
    `hex` is where to scout, or else the nearest unknown one;
    `task` is what the `other` bands do."""
    _require(community)
    if (side := settings.pop("side", None)) is not None:
        sides = ("weakest", *book.SIDES)
        community.count(plan_side=sides.index(pick_word(side, sides)))
    if (word := settings.pop("hex", None)) is not None:
        _note_hex(community, "scout", Where().read(word, turn) if word else None)
    if (task := settings.pop("task", None)) is not None:
        community.change(**roster.read_words({"reminder": task}))
    most = band_count(community.now)
    fields = {key: Field(key, each.title, 0, 500) for key, each in book.groups().activities.items()}
    counts = planned(community.now) | overrides.read_values(settings, fields)
    if sum(counts.values()) > most:
        raise Refused(f"{community.name} has only {counted(most, 'band')} to set to work.")
    community.count(**{f"plan_{key}": count for key, count in counts.items()})
    work = ", ".join(f"{fields[key].label} {count}" for key, count in counts.items() if count)
    turn.log(community, f" plans: {work or 'nothing'}.")


@action("week", "Play a community's week", "Groups", Who("Community"), obstacle=turn_order.in_fight)
def week(turn: Turn, community: Figure) -> None:
    """The party stays safe at home until the community's week is up, living off the stores once
    its own rations run out. A whole week is a Full Rest, and part of one a Long Rest."""
    _require(community)
    saves.living([community])
    home, seconds = hex_of(community.now), community.counter("week_at") - turn.now
    if home and home != turn.campaign.party.hex and turn.party():
        raise Refused(f"The party is not at {community.name}: travel to {home}, or let time pass.")
    days.mind_the_dying(turn, seconds)
    wanted = _rations_wanted(turn, seconds)
    if short := [kind.title() for kind, units in wanted.items() if units > community[kind]]:
        question = f"The party will run out of {listed(short)}, even with the stores."
        if turn.choose(question, ["Play it anyway", "Not yet"]) == "Not yet":
            turn.log("The week is put off.")
            return
    turn.change_party(safe=True)
    turn.log("The party spends the week at ", community, ".", public=True)
    for kind, units in wanted.items():
        if (taken := min(units, community[kind])) > 0:
            supplies.store.rule(turn, community, -taken, kind)
    rests.stay(turn, seconds)


def _rations_wanted(turn: Turn, seconds: int) -> dict[str, int]:
    """Beyond the party's own and the stash."""
    dawns = len(range(days.next_dawn(turn.now), turn.now + seconds + 1, DAY))
    eaters, stash = (
        [each for each in turn.party() if supplies.eats(each.now)],
        turn.campaign.party.values,
    )
    return {
        kind: sum(max(0, dawns - each[kind]) for each in eaters) - stash.get(kind, 0)
        for kind in days.GRACE
    }


@action("muster", "Call up or stand down a community", "Groups", Who("Community"))
def muster(turn: Turn, community: Figure) -> None:
    """Brings a community into the party's fights, or sends it back to its work."""
    _require(community)
    called = bool(community.now.absence)
    community.change(absence="" if called else "away")
    community.tell(" takes up arms." if called else " stands down.")


def months_work(outlooks: Mapping[str, Outlook]) -> float:
    """The band-weeks of gathering that a month's upkeep takes, on average."""
    return sum(each.needed * WEEKS_A_MONTH / each.a_band_brings for each in outlooks.values())
