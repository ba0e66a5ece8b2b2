"""Neutrals, and how they come to be enemies."""

from refscreen.actions.people import roster
from refscreen.engine.context import Context, CreatureRef
from refscreen.model import presence, sides
from refscreen.model.state import State


class Standoff(State, frozen=True):
    """Whether a neutral came from an encounter roll, and would fight if the party started it."""

    name = "standoff"
    ends_with_fight = True

    would_fight: bool = False


def offer_enmity(attacker: CreatureRef, target: CreatureRef) -> None:
    """After a blow between a friend and a neutral, offers to make the neutral's row enemies."""
    ctx = attacker.ctx
    for friend, other in ((attacker, target), (target, attacker)):
        if friend.is_friend and sides.is_neutral(other.record):
            _offer(ctx, ctx.refs(filter(presence.is_there, ctx.campaign.row(other.record.row))))


def _offer(ctx: Context, neutrals: list[CreatureRef]) -> None:
    """Makes the offer once an action, however many of them a blast catches."""
    if not neutrals:
        return
    label = f"Make {neutrals[0].record.stem} an enemy"
    if len(ctx.campaign.row(neutrals[0].record.row)) > 1:
        label = f"Make every {neutrals[0].record.stem} an enemy"
    if all(offer.label != label for entry in ctx.entries for offer in entry.offers):
        ctx.offer(label, roster.switch_side.call(neutrals, "enemy"), here=True)


def take_up_arms(ctx: Context) -> None:
    """Makes enemies of those from an encounter roll, if a fight starts with no other enemy."""
    standing = list(filter(presence.is_there, ctx.campaign.here()))
    if any(map(sides.is_enemy, standing)):
        return
    neutrals = filter(sides.is_neutral, standing)
    if willing := [each for each in neutrals if each.states[Standoff].would_fight]:
        roster.switch_side.rule(ctx, ctx.refs(willing), "enemy")
