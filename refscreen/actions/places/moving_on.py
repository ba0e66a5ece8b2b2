"""What a group leaves behind when it moves, and whom it finds where it arrives."""

from refscreen.actions.places import exploring, groups, placing
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Arrived, BodiesFound
from refscreen.engine.wording import they_are
from refscreen.model import sides
from refscreen.model.hexes import Coord


def leave_behind(ctx: Context) -> list[CreatureRef]:
    """Leaves the neutrals, the enemies, the dead and whoever was posted there at their place.

    Returns the living whom the log has named.
    """
    posted = ctx.refs(each for each in ctx.campaign.here() if not ctx.campaign.group_of(each))
    staying = [*placing.leave_stayers(ctx), *posted]
    if bodies := [each for each in staying if placing.is_a_friends_body(each.record)]:
        ctx.log(they_are(bodies), " left lying.")
    left = [each for each in staying if each.alive and not each.record.absence]
    if left:
        ctx.log(they_are(left), " left behind.")
    return left


def set_out_toward(ctx: Context, ahead: Coord) -> None:
    """Takes the group in focus out of its hex, on the way to the next.

    One that turns back is still on the same way, and keeps its heading.
    """
    placing.leave_stayers(ctx)
    party = ctx.campaign.party
    if ahead not in (party.heading, party.hex):
        ctx.change_party(heading=ahead, progress=0)


def arrive(ctx: Context, at: Coord) -> None:
    """Brings the group in focus into a hex, and to those who are there."""
    exploring.enter(ctx, at)
    placing.meet_stayers(ctx)


def say_who_is_here(ctx: Context) -> None:
    """Tells the referee whom, and what, the group in focus has come upon in a hex."""
    name_those_found(ctx)
    groups.offer_to_join(ctx)
    ctx.emit(Arrived())


def name_those_found(ctx: Context) -> list[CreatureRef]:
    """Tells the referee who is here besides the group in focus, and returns the living."""
    campaign = ctx.campaign
    if bodies := list(filter(placing.is_a_friends_body, campaign.here())):
        ctx.log(they_are(bodies), " lying here, unburied.")
        ctx.emit(BodiesFound(tuple(each.id for each in bodies)))
    found = [
        each
        for each in campaign.present()
        if not sides.is_friend(each) or each.where != campaign.party.id
    ]
    if found:
        ctx.log(they_are(found), " here.")
    return ctx.refs(found)
