"""Sends creatures to a hex, to a room or off stage, and brings them back."""

from collections.abc import Sequence
from typing import Annotated

from refscreen.actions.people import roster
from refscreen.actions.places import exploring, indoors, moving_on, placing, regrouping
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.actors import meeting
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Arrived
from refscreen.engine.group_words import group_does
from refscreen.engine.params.places import HexOrRoom
from refscreen.engine.wording import Piece, named, they_are
from refscreen.model import sides
from refscreen.model.creature import OFF_STAGE, InRoom
from refscreen.model.hexes import Coord
from refscreen.model.party import Party


def _require_movable(creatures: Sequence[CreatureRef]) -> None:
    for creature in creatures:
        if creature.record.absence == "away":
            raise Refused(f"{creature.name} is away, and stays at its work.")


def _parties_among(ctx: Context, creatures: Sequence[CreatureRef]) -> dict[int, list[CreatureRef]]:
    """The friends among them by their group's id, for each group that a member is leaving."""
    found = {}
    for group in ctx.campaign.all_groups():
        friends = [
            each
            for each in creatures
            if each.record.where == group.id and sides.is_friend(each.record)
        ]
        if any(regrouping.is_member(each.record) for each in friends):
            found[group.id] = friends
    return found


def _move_party(
    ctx: Context, origin: int, going: Sequence[CreatureRef], at: Coord | InRoom
) -> Party:
    """Takes some of a group to a place, as a group. If no member would stay, it is the same one."""
    with ctx.focused_on(origin):
        staying = regrouping.members(ctx.campaign, ctx.campaign.party)
        is_whole = all(ctx[each.id] in going for each in staying)
        key = origin if is_whole else regrouping.split_off(ctx, going).id
    with ctx.focused_on(key):
        if ctx.campaign.party.place != at:
            # The dead who were named are carried. Any others stay where they lie.
            placing.put(ctx, [each for each in going if placing.is_a_friends_body(each.record)], at)
            _relocate(ctx, at, is_seen=any(each.record.shown for each in going))
        return ctx.campaign.party


def _relocate(ctx: Context, at: Coord | InRoom, is_seen: bool) -> None:
    """Puts the group in focus at another place, with no word to the players."""
    moving_on.leave_behind(ctx)
    region = regrouping.hex_at(ctx, at)
    if ctx.campaign.party.hex != region:
        ctx.change_party(trail=(region,))
    ctx.change_party(room=None, heading=None, progress=0, safe=False)
    ctx.drop(exploring.Start)
    if isinstance(at, InRoom):
        indoors.step_into(ctx, at.page)
    placing.meet_stayers(ctx)
    if is_seen:
        exploring.explore(ctx, region)


def _send_to(ctx: Context, creatures: Sequence[CreatureRef], at: Coord | InRoom) -> None:
    parties = _parties_among(ctx, creatures)
    moved = {each for going in parties.values() for each in going}
    others = [each for each in creatures if each not in moved]
    for origin, going in parties.items():
        group = _move_party(ctx, origin, going, at)
        if host := regrouping.group_at(ctx.campaign, at, besides=group.id):
            regrouping.merge(ctx, host.id, group.id)
    if strays := [each for each in others if regrouping.is_member(each.record)]:
        regrouping.settle_in(ctx, strays, at)
    placing.put(ctx, [each for each in others if each not in strays], at)


def _is_in(creature: CreatureRef, at: Coord | InRoom | None) -> bool:
    """Whether sending it there would change nothing."""
    record = creature.record
    if at and regrouping.is_member(record):
        return creature.ctx.campaign.place_of(record) == at
    return record.where == at


@action("send", "Send elsewhere", "Creatures")
def send(
    ctx: Context,
    creatures: Sequence[CreatureRef],
    at: Annotated[Coord | InRoom | None, HexOrRoom(label="Place", after="to")] = None,
) -> None:
    """Sends creatures to a hex or a room, or with neither off stage. No time passes. Members of
    the party who go there become a group, or join the one that is there."""
    _require_movable(creatures)
    if isinstance(at, Coord) and ctx.campaign.map[at].terrain == "void":
        raise Refused(f"Hex {at} is a gap in the map.")
    place = f"in {ctx.campaign.title_of_place(at)}" if at else "off stage"
    going = [each for each in creatures if not _is_in(each, at)]
    if not going:
        raise Refused(f"{creatures[0].name} is already {place}.")
    goal: Piece = named(ctx.campaign.pages[at.page]) if isinstance(at, InRoom) else str(at)
    ctx.log(they_are(going), (" sent to ", goal, ".") if at else " sent off stage.")
    if at is None:
        placing.put(ctx, going, OFF_STAGE)
        return
    _send_to(ctx, going, at)
    for group in ctx.campaign.all_groups():
        if any(each.record.where == group.id for each in going):
            ctx.log(f"{group_does(group, 'are')} there, with ", going[0], ".")
            if isinstance(at, Coord):
                with ctx.focused_on(group.id):
                    ctx.emit(Arrived())


@action("bring", "Bring here", "Creatures")
def bring(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Brings creatures to the group in focus, from anywhere, and off the bench. No time passes,
    except that members of another group join as they do when groups are joined."""
    _require_movable(creatures)
    party = ctx.campaign.party
    coming = [each for each in creatures if each.record.where != party.id or each.record.absence]
    if not coming:
        raise Refused(f"{creatures[0].name} is already here.")
    records = [each.record for each in coming]
    unseen = [each for each in coming if not each.record.shown]
    for origin, going in _parties_among(ctx, coming).items():
        if origin != party.id and party.place:
            regrouping.merge(ctx, party.id, _move_party(ctx, origin, going, party.place).id)
    regrouping.take_in(ctx, party.id, coming)
    for creature in coming:
        if creature.record.absence:
            roster.take_off_the_bench(creature)
    ctx.log(they_are(coming), " here.", event=meeting(unseen))
    for creature, before in zip(coming, records, strict=True):
        creature.settle(before)


def offer_to_follow(ctx: Context, left: Sequence[CreatureRef]) -> int:
    """Offers that those who have just been left behind come too. Returns the offer's id."""
    return ctx.offer("They follow", bring.call(left))


ACTIONS = (send, bring)
