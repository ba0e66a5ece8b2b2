"""Splits the party, cuts between its groups, and joins them again."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec.structs import replace

from refscreen.actions.places import regrouping
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import SplitOff
from refscreen.engine.group_words import group_does
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import they_are
from refscreen.model import sides, sight
from refscreen.model.campaign import Campaign
from refscreen.model.events import CutTo
from refscreen.model.party import Party


def needs_two_people(campaign: Campaign) -> str | None:
    """The obstacle to splitting."""
    if len(regrouping.members(campaign, campaign.party)) < 2:
        return "It takes two of the party to split up."
    return None


def needs_a_split(campaign: Campaign) -> str | None:
    """The obstacle to what takes more than one group."""
    return None if campaign.groups else "The party is all in one group."


def _usable_name(campaign: Campaign, typed: str, renamed: int | None = None) -> str:
    name = " ".join(typed.split())
    for group in campaign.all_groups():
        if group.id != renamed and group.name.casefold() == name.casefold():
            raise Refused(f"A group is already called {quoted(group.name)}.")
    return name


def _check_leavers(campaign: Campaign, creatures: Sequence[CreatureRef]) -> None:
    """Refuses unless they can go, and both groups would have a member."""
    party = campaign.party
    for creature in creatures:
        if not sides.is_friend(creature.record):
            raise Refused(f"{creature.name} is neither in the party nor an ally.")
        if creature.record.where != party.id or creature.record.absence == "away":
            raise Refused(f"{creature.name} is not with {party.name}.")
    going = sum(regrouping.is_member(each.record) for each in creatures)
    if not going:
        raise Refused("A group needs a living member of the party.")
    if going == len(regrouping.members(campaign, party)):
        raise Refused(f"Someone must stay with {party.name}.")


@action("split", "Split the party", "Groups", obstacle=needs_two_people)
def split(
    ctx: Context,
    creatures: Sequence[CreatureRef],
    name: Annotated[str | None, Text(label="Group", after="as")] = None,
) -> None:
    """Makes those who go a group of their own, with their share of the stash by head.
    The focus and the vehicles stay with the others."""
    _check_leavers(ctx.campaign, creatures)
    if name:
        name = _usable_name(ctx.campaign, name)
    group = regrouping.split_off(ctx, creatures, name)
    shares = [
        f"{kind.label} {units}"
        for kind in ctx.game.supply_kinds
        if (units := group.values.get(kind.key))
    ]
    taken = f" Their share of the stash: {', '.join(shares)}." if shares else ""
    ctx.log(they_are(creatures), f" off as {group.name}.{taken}")
    ctx.emit(SplitOff(group))


@action("focus", "Cut to a group", "Groups", obstacle=needs_a_split)
def focus(ctx: Context, group: Party) -> None:
    """Turns the tracker, the player screen and every action to another group."""
    if group.id == ctx.campaign.party.id:
        raise Refused(f"{group_does(group, 'are')} already in focus.")
    followed = sight.followed(ctx.campaign).id
    ctx.change(screen=replace(ctx.campaign.screen, last_group=followed))
    ctx.focus(group.id)
    in_hand = f", with {ctx.game.duration(group.in_hand)} in hand" if group.in_hand else ""
    is_seen = sight.followed(ctx.campaign).id != followed
    ctx.log(f"Cut to {group.name}{in_hand}.", event=CutTo(group.name) if is_seen else None)


def why_not_join(campaign: Campaign, group: Party) -> str | None:
    """The reason why a group cannot join the one in focus, if there is one."""
    party = campaign.party
    if group.id == party.id:
        return f"{group_does(group, 'are')} in focus: name the other group."
    if group.place != party.place:
        theirs = campaign.title_of_place(group.place)
        ours = campaign.title_of_place(party.place)
        return f"{group_does(group, 'are')} in {theirs}, and {party.name} in {ours}."
    return None


def _cannot_join(campaign: Campaign, arguments: Mapping[str, Any]) -> bool:
    return bool(why_not_join(campaign, arguments["group"]))


@action("join", "Join groups", "Groups", obstacle=needs_a_split, is_moot=_cannot_join)
def join(ctx: Context, group: Party) -> None:
    """Joins a group in the same hex or room to the one in focus, with its stash, its vehicles
    and any fight. The group that is behind first waits until it has caught up."""
    if reason := why_not_join(ctx.campaign, group):
        raise Refused(reason)
    host = ctx.campaign.party
    regrouping.merge(ctx, host.id, group.id)
    ctx.log(f"{group_does(group, 'join')} {host.name}.")


def offer_to_join(ctx: Context) -> None:
    """Names each other group at the place that the one in focus has come to."""
    for group in ctx.campaign.other_groups():
        if group.place == ctx.campaign.party.place and group.heading is None:
            ctx.log(f"{group_does(group, 'are')} here too.")
            ctx.offer("Join them", join.call(group))


@action("rename group", "Rename a group", "Groups")
def rename_group(ctx: Context, group: Party, name: Annotated[str, Text(label="New name")]) -> None:
    """Changes a group's name."""
    name = _usable_name(ctx.campaign, name, renamed=group.id)
    with ctx.focused_on(group.id):
        ctx.change_party(name=name)
    ctx.log(f"{group_does(group, 'are')} now called {name}.")


ACTIONS = (split, focus, join, rename_group)
