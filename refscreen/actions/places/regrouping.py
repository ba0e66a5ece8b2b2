"""Divides and merges groups, and clears away those that have nobody left."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from refscreen.actions.places import exploring, indoors, placing
from refscreen.actions.time import timeline, turn_order
from refscreen.base.errors import CalledOff, Refused
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import ActionEnded, CatchingUp, Merging
from refscreen.engine.group_words import group_does
from refscreen.engine.module import on
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, InRoom
from refscreen.model.hexes import Coord, distance
from refscreen.model.party import Party

MOST_GROUPS = 20
_JOIN_ANYWAY = "Join anyway"


def is_member(creature: Creature) -> bool:
    """Whether it is enough to make a group: one of the party, alive, and not away at its work."""
    return sides.in_party(creature) and creature.alive and creature.absence != "away"


def members(campaign: Campaign, group: Party) -> list[Creature]:
    return list(filter(is_member, campaign.with_group(group)))


def group_at(campaign: Campaign, at: Coord | InRoom, besides: int | None = None) -> Party | None:
    """A group that stands in a hex or a room: the one in focus, if there are several."""
    for group in (campaign.party, *campaign.other_groups()):
        if group.place == at and group.id != besides:
            return group
    return None


def found(
    ctx: Context, pattern: Party, founders: Sequence[CreatureRef], name: str | None = None
) -> Party:
    """Adds a group that its founders have yet to be put in."""
    if len(ctx.campaign.all_groups()) >= MOST_GROUPS:
        raise Refused(f"The party can be in at most {MOST_GROUPS} groups.")
    name = name or _usual_name(ctx.campaign, _any_known(founders))
    group = replace(pattern, id=ctx.new_id(), name=name)
    ctx.put_group(group)
    ctx.drop(exploring.Start)
    return group


def _any_known(creatures: Sequence[CreatureRef]) -> bool:
    return any(sides.is_known_member(each.record) for each in creatures)


def _usual_name(campaign: Campaign, is_known: bool) -> str:
    """A free number, or for a hidden group a letter, since a gap in the numbers would betray it."""
    taken = {each.name.casefold() for each in campaign.all_groups()}
    usual = (f"Group {mark}" for mark in (count(2) if is_known else "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    return next(each for each in usual if each.casefold() not in taken)


def take_in(ctx: Context, key: int, creatures: Sequence[CreatureRef]) -> None:
    """Puts creatures with a group. If they make it known to the players, it loses its name."""
    with ctx.focused_on(key):
        if _any_known(creatures) and not ctx.campaign.is_known(ctx.campaign.party):
            _drop_secret_name(ctx, _usual_name(ctx.campaign, is_known=True))
    placing.put(ctx, creatures, key)


def _drop_secret_name(ctx: Context, name: str) -> None:
    """Renames the group in focus, whose name the players were never meant to read."""
    party = ctx.campaign.party
    ctx.log(f"{group_does(party, 'are')} now called {name}, since the old name was a secret.")
    ctx.change_party(name=name)


def split_off(ctx: Context, leaving: Sequence[CreatureRef], name: str | None = None) -> Party:
    """Makes a new group of some of the one in focus, with their share of its stash."""
    old = ctx.campaign.party
    heads = sum(map(_has_a_share, ctx.campaign.with_group(old)))
    going = sum(_has_a_share(each.record) for each in leaving)
    share = {key: units * going // heads if heads else 0 for key, units in old.values.items()}
    ctx.change_party(values={key: units - share[key] for key, units in old.values.items()})
    pattern = Party(
        values=share,
        safe=old.safe,
        trail=old.trail,
        room=old.room,
        heading=old.heading,
        progress=old.progress,
        in_hand=old.in_hand,
    )
    group = found(ctx, pattern, leaving, name)
    placing.put(ctx, leaving, group.id)
    return group


def _has_a_share(creature: Creature) -> bool:
    """Whether it counts as a head. The hidden do not, since the players count the stash."""
    return sides.in_party(creature) and presence.is_there(creature) and creature.shown


def merge(ctx: Context, host: int, joiner: int) -> None:
    """Makes two groups one, once they have reached the same moment.

    It has the host's name, unless the players know only of the joiner.
    """
    known = {each.id: each.name for each in ctx.campaign.known_groups()}
    _bring_level(ctx, host, joiner)
    _bring_together(ctx, host, joiner)
    _absorb(ctx, host, joiner)
    if joiner in known and host not in known:
        with ctx.focused_on(host):
            _drop_secret_name(ctx, known[joiner])


def _bring_level(ctx: Context, *keys: int) -> None:
    """Has the group that is behind wait for the other. A fight cannot wait, so it skips ahead."""
    groups = [each for each in ctx.campaign.all_groups() if each.id in keys]
    ahead, behind = sorted(groups, key=lambda each: each.in_hand)
    seconds = behind.in_hand - ahead.in_hand
    if not seconds:
        return
    with ctx.focused_on(behind.id):
        if ctx.campaign.fighting:
            with timeline.keeping_time_left(ctx):
                ctx.change_party(in_hand=ahead.in_hand)
        else:
            span = ctx.game.duration(seconds)
            ctx.log(f"{group_does(behind, 'wait')} {span} for {ahead.name}.")
            ctx.emit(CatchingUp(seconds))


def _bring_together(ctx: Context, host: int, joiner: int) -> None:
    """Where one has set out for the next hex, has them meet at the fight, or else at the host."""
    fighters = ctx.campaign.fighters
    at_a_fight = fighters is not None and fighters.id == joiner
    with ctx.focused_on(joiner if at_a_fight else host):
        staying = ctx.campaign.party
    with ctx.focused_on(host if at_a_fight else joiner):
        if ctx.campaign.party.heading != staying.heading:
            placing.leave_stayers(ctx)
            ctx.change_party(heading=staying.heading, progress=staying.progress)


def confirm_the_wait(ctx: Context, warning: str) -> None:
    """Asks whether a group is to catch up though someone may die. If not, calls the action off."""
    if ctx.cup.attended and ctx.choose(warning, ["Not yet", _JOIN_ANYWAY]) != _JOIN_ANYWAY:
        raise CalledOff("The groups stay apart for now.")


def _absorb(ctx: Context, host: int, joiner: int) -> None:
    """Gives the host all that the joiner has: its people, its stash, its vehicles and its fight."""
    if ctx.campaign.party.id == joiner:
        ctx.focus(host)
    gone = ctx.campaign.groups[joiner]
    with ctx.focused_on(host):
        _add_belongings(ctx, gone)
        ctx.emit(Merging(gone))
        fighters = ctx.campaign.fighters
        with timeline.keeping_time_left(ctx):
            if fighters and fighters.id == joiner:
                ctx.change_fight(group=host)
                ctx.put(*gone.states.of_the_fight())
            for creature in ctx.refs(ctx.campaign.with_group(gone)):
                creature.change(where=host)
            groups = ctx.campaign.groups
            ctx.change(groups={key: each for key, each in groups.items() if key != joiner})
    turn_order.reseat(ctx)


def _add_belongings(ctx: Context, other: Party) -> None:
    party = ctx.campaign.party
    stash = dict(party.values)
    for key, units in other.values.items():
        stash[key] = stash.get(key, 0) + units
    riding = party.vehicle or other.vehicle
    spares = [*party.vehicles, *other.vehicles]
    if riding:
        spares.remove(riding)
    ctx.change_party(values=stash, vehicle=riding, spare_vehicles=tuple(spares))


@on(ActionEnded)
def tidy_up(ctx: Context, _: ActionEnded) -> None:
    """Whatever an action did, leaves each member in a group and each group with a member."""
    _gather_strays(ctx)
    for group in ctx.campaign.all_groups():
        if ctx.campaign.groups and _is_finished(ctx.campaign, group):
            _dissolve(ctx, group.id)
    placing.separate_rows(ctx)
    turn_order.reseat(ctx)
    turn_order.tell_of_the_faced(ctx)


def _gather_strays(ctx: Context) -> None:
    """Finds a group for anyone who has joined the party, or come back to life, in a hex or room."""
    for creature in ctx.campaign.whole_party():
        if isinstance(creature.where, Coord | InRoom) and is_member(creature):
            settle_in(ctx, [ctx[creature.id]], creature.where)


def settle_in(ctx: Context, creatures: Sequence[CreatureRef], at: Coord | InRoom) -> None:
    """Puts some who have no group with the one at a place, or makes them a group there."""
    region = hex_at(ctx, at)
    if group := group_at(ctx.campaign, at):
        take_in(ctx, group.id, creatures)
    else:
        group = found(ctx, Party(trail=(region,)), creatures)
        placing.put(ctx, creatures, group.id)
        if isinstance(at, InRoom):
            with ctx.focused_on(group.id):
                indoors.step_into(ctx, at.page)
    if any(each.record.shown for each in creatures):
        with ctx.focused_on(group.id):
            exploring.explore(ctx, region)


def hex_at(ctx: Context, at: Coord | InRoom) -> Coord:
    """The hex of a place that a group is about to be in."""
    if isinstance(at, Coord):
        return at
    region = indoors.anchor(ctx, at.page, ctx.campaign.party.hex)
    if region is None:
        raise Refused("Place the party on the map first.")
    return region


def _is_finished(campaign: Campaign, group: Party) -> bool:
    """Whether a group has nobody left. It lasts out its fight, and a scene beside its dead."""
    fighters = campaign.fighters
    if members(campaign, group) or (fighters and fighters.id == group.id):
        return False
    has_bodies = any(sides.in_party(each) and not each.alive for each in campaign.with_group(group))
    return not (has_bodies and group.id == campaign.party.id)


def _dissolve(ctx: Context, key: int) -> None:
    """Hands a group's belongings to the nearest other. Whoever was with it stays at its place."""
    with ctx.focused_on(key):
        group = ctx.campaign.party
        heir = _heir(ctx.campaign)
        staying = (each for each in ctx.campaign.with_group(group) if each.absence != "away")
        placing.put(ctx, ctx.refs(staying), group.place)
    _absorb(ctx, heir.id, key)
    ctx.log(f"Nobody is left in {group.name}. {group_does(heir, 'get')} the stash.")


def _heir(campaign: Campaign) -> Party:
    """The group nearest to the one in focus, of those that have members if any do."""
    here = campaign.party.hex

    def rank(group: Party) -> tuple[bool, int]:
        steps = distance(here, group.hex) if here and group.hex else 0
        return not members(campaign, group), steps

    return min(campaign.other_groups(), key=rank)
