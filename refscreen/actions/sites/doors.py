"""Opens, bars, tries, forces and uncovers a site's doors."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.sites import keeping, noise
from refscreen.base.errors import Refused
from refscreen.engine.abilities import Ability
from refscreen.engine.action import BLANK, action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import Control
from refscreen.engine.events import Forcing, NoiseMade
from refscreen.engine.params.creatures import Who
from refscreen.engine.params.doors import ADoor, Door
from refscreen.engine.wording import Piece, named
from refscreen.model import sites
from refscreen.model.campaign import Campaign
from refscreen.model.floor_plan import OUTSIDE, DoorState, Opening
from refscreen.model.party import Party
from refscreen.model.sites import Building

_BARRED = ("locked", "barricaded")


def _described(ctx: Context, door: Door) -> Piece:
    """The start of a private sentence about it."""
    site = keeping.read(ctx, door.site)
    beyond = door.opening.beyond
    other: Piece = "the outside" if beyond is OUTSIDE else named(site.pages[beyond])
    return "The way between ", named(site.pages[door.opening.room]), " and ", other


def _is_at(campaign: Campaign, group: Party, door: Door) -> bool:
    """Whether a group stands on one side of it."""
    if group.room is None:
        is_in_the_hex = group.heading is None and group.hex == sites.site_of(door.site).hex
        return is_in_the_hex and door.opening.beyond is OUTSIDE
    room = sites.room_of(campaign.pages[group.room])
    return room.site == door.site.id and door.opening.touches(room.key)


def _is_in_play(ctx: Context, door: Door) -> bool:
    """Whether anyone has been in its site. Until then, a change to it is preparation."""
    rooms = keeping.read(ctx, door.site).rooms.values()
    is_inside = any(
        each.room in sites.site_of(door.site).rooms for each in ctx.campaign.all_groups()
    )
    return is_inside or any(each.state == "visited" for each in rooms)


def _put(ctx: Context, door: Door, state: DoorState, is_tried: bool = False) -> None:
    """Changes a door. What a hidden group does to one, the players do not see."""
    old = door.opening
    if _is_in_play(ctx, door):
        old = replace(old, at_first=old.at_first or old.state)
    if ctx.campaign.is_known(ctx.campaign.party):
        new = replace(old, state=state, is_tried=is_tried, remembered=None)
    else:
        new = replace(old, state=state, remembered=old.as_known)
    keeping.put_opening(ctx, door.site, new)


def _set(ctx: Context, door: Door, state: DoorState) -> None:
    if door.opening.state == state:
        raise Refused(f"It is already {state}.")
    _put(ctx, door, state)
    ctx.log(_described(ctx, door), f" is now {state}.")
    if state in _BARRED:
        ctx.offer("The players know it", try_door.call(door))


@action("open", "Open a door", "Sites")
def open_door(ctx: Context, door: ADoor) -> None:
    """Opens a door, even a locked one, and a group beside it sees the room beyond.
    Name any door by the room that it leads to, or `outside`, or from outdoors by its site."""
    _set(ctx, door, "open")


@action("shut", "Shut or unlock a door", "Sites")
def shut(ctx: Context, door: ADoor) -> None:
    """Leaves a door closed, and neither locked nor barricaded."""
    _set(ctx, door, "closed")


@action("lock", "Lock a door", "Sites")
def lock(ctx: Context, door: ADoor) -> None:
    """Locks a door. The players see a plain one until it is tried."""
    _set(ctx, door, "locked")


@action("barricade", "Barricade a door", "Sites")
def barricade(ctx: Context, door: ADoor) -> None:
    """Barricades a door. The players see a plain one until it is tried."""
    _set(ctx, door, "barricaded")


@action("uncover", "Reveal a secret door", "Sites")
def uncover(ctx: Context, door: ADoor) -> None:
    """Makes a secret door a closed one, which the players see."""
    if door.opening.state != "secret":
        raise Refused("That door is no secret.")
    _put(ctx, door, "closed")
    ctx.log(_described(ctx, door), " is revealed: a secret door, not yet opened.")


@action("try", "Mark a door as tried", "Sites")
def try_door(ctx: Context, door: ADoor) -> None:
    """Lets the players see that a door is locked or barricaded."""
    state = door.opening.state
    if state not in _BARRED:
        raise Refused(f"It is {state}, and neither locked nor barricaded.")
    _put(ctx, door, state, is_tried=True)
    ctx.log(_described(ctx, door), f" is tried, and is {state}.")


def why_not_force(campaign: Campaign, door: Door) -> str | None:
    """The reason why the group in focus cannot force a door, if there is one."""
    if door.opening.state not in _BARRED:
        return f"It is {door.opening.state}, and neither locked nor barricaded."
    if not _is_at(campaign, campaign.party, door):
        return "Go to a room beside it first."
    return None


@action("force", "Force a door", "Sites", in_person=True)
def force(
    ctx: Context,
    door: ADoor,
    creature: Annotated[CreatureRef, Who(ability=Ability.ACT, after="by")],
) -> None:
    """Someone rolls their strength to break a door open. Pass or fail, it is a loud noise."""
    if reason := why_not_force(ctx.campaign, door):
        raise Refused(reason)
    ctx.emit(Forcing(creature.id, door.site, door.opening))


def settle(ctx: Context, forcing: Forcing, gives_way: bool) -> None:
    """Finishes the line in which a game has told of the roll to force a door."""
    door = Door(forcing.site, forcing.opening)
    creature = ctx[forcing.who]
    creature.tell_more(" It gives way." if gives_way else " It holds.")
    if gives_way:
        was = door.opening.at_first or door.opening.state
        _put(ctx, Door(door.site, replace(door.opening, at_first=was)), "open")
    else:
        _put(ctx, door, door.opening.state, is_tried=creature.is_watched or door.opening.is_tried)
    if ctx.campaign.party.room is not None:
        noise.ring_out(ctx)
        return
    site = keeping.read(ctx, door.site)
    way = replace(door.opening, state="open") if gives_way else door.opening
    noise.name_hearers(ctx, site.pages[way.room], way)
    ctx.emit(NoiseMade())


def controls(campaign: Campaign, site: Building, opening: Opening) -> Iterator[Control]:
    """The entries of a door's menu. A window has none."""
    if not opening.is_way:
        return
    door = Door(site.page, opening)
    state = opening.state
    if state == "secret":
        yield Control("Reveal it", uncover.call(door))
        return
    if state in _BARRED:
        yield Control("Force it…", force.call(door, BLANK), obstacle=why_not_force(campaign, door))
        if not opening.is_tried:
            yield Control("Mark as tried", try_door.call(door))
    if state != "open":
        yield Control("Open", open_door.call(door))
    if state != "closed":
        labels = {"open": "Shut", "locked": "Unlock", "barricaded": "Clear the barricade"}
        yield Control(labels[state], shut.call(door))
    if state != "locked":
        yield Control("Lock", lock.call(door))
    if state != "barricaded":
        yield Control("Barricade", barricade.call(door))


ACTIONS = (open_door, shut, lock, barricade, try_door, force, uncover)
