"""Enters a site, goes from room to room, and leaves."""

from collections.abc import Sequence
from typing import Annotated

from refscreen.actions import secrets
from refscreen.actions.people import whereabouts
from refscreen.actions.places import groups, indoors, moving_on, placing
from refscreen.actions.sites import marking, routes
from refscreen.actions.time import timeline, turn_order
from refscreen.base.errors import CalledOff, Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import HazardMet, PassedThrough, SpendingATurn
from refscreen.engine.group_words import party_does
from refscreen.engine.params.plain import Text
from refscreen.engine.params.sites import ARoom, ASite, room_in
from refscreen.engine.wording import Piece, aside, bad
from refscreen.model import sides, sites
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Page, Site
from refscreen.model.sites import Building

_NOT_YET = "Not yet"


def _needs_to_be_outside(campaign: Campaign) -> str | None:
    party = campaign.party
    if party.room is not None:
        return f"{party_does(campaign, 'are')} already in {campaign.site_with(party.room).title}."
    if not any(isinstance(each.about, Site) for each in campaign.pages.values()):
        return "There is no site yet."
    if party.heading:
        return f"{party_does(campaign, 'have')} set out for {party.heading}: go on, or turn back."
    return None


def why_not_enter(campaign: Campaign, site: Page) -> str | None:
    """The reason why the group in focus cannot enter a site, if there is one."""
    about = sites.site_of(site)
    if reason := _needs_to_be_outside(campaign):
        return reason
    if about.hex not in (None, campaign.party.hex):
        return f"{site.title} is in hex {about.hex}: travel there first."
    return None if about.rooms else f"{site.title} has no rooms yet."


@action("enter", "Enter a site", "Sites", obstacle=_needs_to_be_outside)
def enter(
    ctx: Context, site: ASite, room: Annotated[str | None, Text(label="Room")] = None
) -> None:
    """Takes the group into a site in its hex, with no time passing. It goes in by the first way
    that is not barred, unless you name a room."""
    if reason := why_not_enter(ctx.campaign, site):
        raise Refused(reason)
    building = sites.building(ctx.campaign.pages, site.id)
    page = room_in(building, room) if room else building.pages[_way_in(ctx, building)]
    indoors.anchor(ctx, page.id, ctx.campaign.party.hex)
    enters = party_does(ctx.campaign, "enter")
    _move(ctx, page, (f"{enters} ", indoors.linked(site), ": ", indoors.linked(page), "."))


def _way_in(ctx: Context, site: Building) -> int:
    if site.entrances() and not site.open_entrances():
        _overrule(ctx, f"No way into {site.page.title} can be walked through.", "Go in anyway")
    return site.way_in()


def _overrule(ctx: Context, warning: str, anyway: str) -> None:
    if ctx.choose(warning, [anyway, _NOT_YET]) == _NOT_YET:
        raise CalledOff(warning)


def _needs_time_indoors(campaign: Campaign) -> str | None:
    return indoors.needs_a_site(campaign) or timeline.why_not_spend(campaign, 1)


def why_not_go(campaign: Campaign, room: Page) -> str | None:
    """The reason why the group in focus cannot go to a room, if there is one."""
    if reason := _needs_time_indoors(campaign):
        return reason
    try:
        _route(campaign, sites.building(campaign.pages, room.id), room)
    except Refused as refusal:
        return str(refusal)
    return None


def _route(campaign: Campaign, site: Building, room: Page) -> list[int]:
    """The keys on the way to a room. Refuses if there is no way."""
    here = sites.room_of(indoors.present_room(campaign))
    goal = sites.room_of(room)
    if here.site != goal.site:
        raise Refused(f"{goal.label} is in {site.page.title}, which is another site.")
    if here.key == goal.key:
        raise Refused(f"{party_does(campaign, 'are')} already in {goal.label}.")
    doors = [each for each in site.ways_from(here.key) if each.touches(goal.key)]
    if any(each.is_passable for each in doors) or routes.is_only_a_list(site):
        return [goal.key]
    way = None if campaign.fighting else routes.way_to(campaign, site, goal.key)
    if way:
        return way
    if doors:
        raise Refused(f"The way to {goal.label} is {doors[0].state}.")
    if campaign.fighting:
        raise Refused("In a fight, a group can only run to the next room.")
    raise Refused(f"No open way leads to {goal.label} through the rooms that have been visited.")


@action("go", "Go to a room", "Sites", obstacle=_needs_time_indoors)
def go(ctx: Context, room: ARoom) -> None:
    """Takes a turn, however many visited rooms lie between, and stops in one that holds enemies.
    In a fight, the group runs to the next room at once, and its foes may follow."""
    site = sites.building(ctx.campaign.pages, room.id)
    _walk(ctx, site, _route(ctx.campaign, site, room))


def _walk(ctx: Context, site: Building, way: Sequence[int]) -> None:
    """Goes along a way, as far as the first room that holds enemies."""
    pages = [site.pages[key] for key in way]
    reached = next((each for each in pages if routes.enemies_in(ctx.campaign, each)), pages[-1])
    is_running = ctx.campaign.fighting
    goes = party_does(ctx.campaign, "run" if is_running else "go")
    stop: Piece = ""
    if reached is not pages[-1]:
        stop = aside(" ", bad("Enemies stop the walk"), f" to {site.rooms[way[-1]].label}.")
    _move(ctx, reached, (f"{goes} to ", indoors.linked(reached), ".", stop))
    if not is_running:
        ctx.emit(SpendingATurn())


def _move(ctx: Context, room: Page, words: Piece) -> None:
    """Takes the group in focus to a room, and tells the referee what it finds there."""
    is_new = sites.room_of(room).state != "visited"
    _part_from_stayers(ctx)
    indoors.step_into(ctx, room.id)
    ctx.log(words, public=True, event=indoors.entering(ctx.campaign))
    if is_new and room.public and ctx.campaign.is_known(ctx.campaign.party):
        ctx.offer("Show players its text", marking.read_aloud.call(room), here=True)
    if is_new and (hazard := sites.room_of(room).hazard):
        ctx.log(bad("Hazard"), f": {hazard}")
        ctx.emit(HazardMet())
    _meet_those_here(ctx)


def _meet_those_here(ctx: Context) -> None:
    placing.meet_stayers(ctx)
    turn_order.reseat(ctx)
    _offer_to_show(ctx, moving_on.name_those_found(ctx))
    ctx.emit(PassedThrough())
    groups.offer_to_join(ctx)


def _part_from_stayers(ctx: Context) -> None:
    """Leaves neutrals and enemies where they are, and offers that they follow."""
    if left := moving_on.leave_behind(ctx):
        whereabouts.offer_to_follow(ctx, left)


def _offer_to_show(ctx: Context, found: Sequence[CreatureRef]) -> None:
    """Offers to reveal each row of those whom the players have not seen, but for the hidden."""
    unseen = (each for each in found if not (each.record.shown or each.record.hidden))
    rows = {each.record.row: each for each in unseen if not sides.is_friend(each.record)}
    for row, creature in rows.items():
        name = creature.record.alias or creature.record.stem
        is_a_horde = len(ctx.campaign.row(row)) > 1
        ctx.offer(f"Show players: {name}", secrets.reveal.call(creature, horde=is_a_horde))


@action("leave", "Leave the site", "Sites", obstacle=indoors.needs_a_site)
def leave(ctx: Context) -> None:
    """Takes the group outside. From a room with a way out that takes no time. From any other, the
    group first takes a turn to go to the nearest that it has visited."""
    site = sites.building(ctx.campaign.pages, indoors.present_room(ctx.campaign).id)
    has_a_way_out = site.entrances() and not routes.is_only_a_list(site)
    way = routes.way_out(ctx.campaign, site) if has_a_way_out else []
    if way is None:
        _overrule(ctx, "No open way leads out through the visited rooms.", "Leave anyway")
    elif way and ctx.campaign.fighting:
        raise Refused("This room has no way out. In a fight, run a room at a time.")
    elif way:
        _walk(ctx, site, way)
        if ctx.must_stop or routes.enemies_in(ctx.campaign, indoors.present_room(ctx.campaign)):
            ctx.log(f"{party_does(ctx.campaign, 'are')} still inside.")
            ctx.offer("Leave", leave.call(), here=True)
            return
    _part_from_stayers(ctx)
    indoors.step_outside(ctx)
    _meet_those_here(ctx)


ACTIONS = (enter, go, leave)
