"""Bands of twenty: their leaders, their upkeep, and rallying them."""

from collections.abc import Mapping

from msgspec.structs import replace

from refscreen.actions import roster
from refscreen.engine.action import action
from refscreen.engine.actors import Actor
from refscreen.engine.figure import Figure
from refscreen.engine.params import LONGEST_TEXT, SETTING, Settings, Text, Who, find_creature
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, good
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import bestiary, book, foes, morale, saves, scale, supplies
from refscreen.model.creature import Attack, Creature

WEAPONS = (Attack("Weapons", 6, reach="medium"),)
_SHORT = "no supplies"


@action(
    "add band",
    "Add a band",
    "Groups",
    Text("Name", until=SETTING),
    Settings("Values", (*foes.STAT_FIELDS, "leader")),
)
def add_band(turn: Turn, name: str, settings: dict[str, str]) -> None:
    """Adds twenty people who fight as one. With a `leader` from the party they are yours, and
    eat from the stash each week. One person's weapons cannot hurt a band."""
    leader = find_creature(settings.pop("leader"), turn) if "leader" in settings else None
    side = leader.now.side if leader else "enemy"
    values = foes.typed_values(turn, settings, name)
    pattern = Creature(0, "", "Band", side, 0, values, traits=("band",), attacks=WEAPONS)
    (band,) = roster.admit_alike(turn, pattern, 1, name)
    band.count(leader=leader.id if leader else 0)


@action("lead", "Appoint a leader", "Groups", Actor("Leader"), Who("Group"))
def lead(turn: Turn, leader: Figure, group: Figure) -> None:
    """Makes someone the leader of a band or a community."""
    if not scale.is_people(group.now) or scale.of(leader.now):
        raise Refused("A leader is one person, and leads a band or a community.")
    group.count(leader=leader.id)
    turn.log(leader, " leads ", group, ".")


def leader_of(group: Figure) -> Figure | None:
    leader = group.turn.campaign.creatures.get(group.counter("leader"))
    return (
        group.turn[leader.id] if leader and leader.alive and leader.side == group.now.side else None
    )


@action("rally", "Rally", "Groups", Who("Group"))
def rally(turn: Turn, group: Figure) -> None:
    """The leader saves WIL to bring a Broken band or community back into the fight.
    With no leader who can act, the group saves for itself."""
    if not group.has("Broken"):
        raise Refused(f"{group.name} is not Broken.")
    leader = leader_of(group)
    able = leader if leader and turn.game.can_act(leader.now) else group
    result = saves.save(able, "wil", f"to rally {group.name}")
    secret = not able.in_party
    able.tell(" rallies ", group, ": ", result.working, ".", secret=secret, of="Broken")
    if result.passed:
        group.lose("Broken")
        group.add(" ", good("No longer Broken"), ".", of="Broken")


@action("merge", "Make a horde a band", "Groups", Who())
def merge(turn: Turn, figure: Figure) -> None:
    """Turns twenty of a horde into one band with their traits, since no number of
    single attacks can hurt a band (house rule). The band inherits their notes."""
    members = [each for each in turn.campaign.rows()[figure.now.row] if each.alive]
    if len(members) < scale.BAND or scale.of(members[0]):
        raise Refused(
            f"A band takes {scale.BAND} that still stand, and that row has {len(members)}."
        )
    first = members[0]
    hp = turn.roll("d6", "The band's HP", secret=not first.shown)
    values = bestiary.full_values(hp.total, (10, 10, 10), first.values["def"])
    traits = (*first.traits, "band")
    pattern = Creature(
        0, "", f"{first.kind} Band", first.side, 0, values, traits=traits, attacks=first.attacks
    )
    merged = sorted(members, key=lambda each: bool(each.note))[: scale.BAND]
    note = "\n".join(f"{each.name}: {each.note}" for each in merged if each.note)
    if len(note) > LONGEST_TEXT:
        raise Refused(f"Their notes come to over {LONGEST_TEXT:,} characters: shorten them first.")
    pattern = replace(pattern, hidden=first.hidden, alias=first.alias, note=note)
    roster.admit_alike(turn, pattern, 1, None)
    turn.log(f" It takes the place of {scale.BAND}. HP", hp, ".", follows=True)
    roster.dismiss(turn, turn.figures(merged))


def has_upkeep(creature: Creature) -> bool:
    ours = creature.side == "party" and supplies.is_with_us(creature)
    return ours and scale.is_people(creature) and scale.of(creature) == 1


def weekly_needs(band: Creature) -> Mapping[str, int]:
    groups = book.groups()
    return groups.band_week_of_battle if band.counters.get("fought") else groups.band_week


def time_passed(turn: Turn) -> None:
    for band in turn.figures(filter(has_upkeep, turn.campaign.everyone())):
        if band.counter("week_at") <= turn.now:
            needs = weekly_needs(band.now)
            band.count(week_at=turn.now + book.WEEK, fought=0)
            band.tell("'s week:")
            feed(band, needs)


def feed(group: Figure, needs: Mapping[str, int]) -> None:
    """Takes a week's upkeep. Too little Food or Water deprives them, and shakes their morale."""
    had = {kind: supplies.spend(group, kind, units) for kind, units in needs.items()}
    lacking = {kind: needs[kind] - units for kind, units in had.items() if units < needs[kind]}
    group.add(f" Upkeep: {supplies.spelled(had)}.")
    if lacking:
        group.add(" ", bad(f"Short of {supplies.spelled(lacking)}"), ".")
    if lacking.keys() & {"food", "water"}:
        group.gain("Deprived", _SHORT)
        group.add(" ", bad("Deprived"), ".", of="Deprived")
        morale.offer_test(group)
    else:
        group.lose("Deprived", _SHORT)
