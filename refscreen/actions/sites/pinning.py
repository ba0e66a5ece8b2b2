"""Records where a diagram's rooms and doors are as the players find them."""

from refscreen.actions.sites import keeping
from refscreen.engine.context import Context
from refscreen.engine.events import ActionEnded
from refscreen.engine.module import on
from refscreen.model.sites import room_of


@on(ActionEnded)
def pin_found_rooms(ctx: Context, _: ActionEnded) -> None:
    """Pins each room and door that has been found on the floor of the group in focus."""
    if ctx.campaign.party.room is None:
        return
    page = ctx.campaign.pages[ctx.campaign.party.room]
    if room_of(page).shape:
        return
    # Imported here, since most sites have a plan.
    from refscreen.sites import bearings

    site = keeping.read(ctx, page)
    found = bearings.with_new_rooms(site, room_of(page).floor)
    for key, pins in bearings.pins_by_room(found).items():
        room = site.rooms[key]
        if (room.cell, room.door_pins) != (found.cells[key], pins):
            keeping.put_room(ctx, site.pages[key], cell=found.cells[key], door_pins=pins)
