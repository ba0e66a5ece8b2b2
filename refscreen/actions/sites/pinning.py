"""Records where a diagram's rooms are as the players find them."""

from refscreen.actions.sites import keeping
from refscreen.engine.context import Context
from refscreen.engine.events import ActionEnded
from refscreen.engine.module import on
from refscreen.model.sites import room_of


@on(ActionEnded)
def pin_found_rooms(ctx: Context, _: ActionEnded) -> None:
    """Gives a cell to each room that has been found on the floor of the group in focus."""
    if ctx.campaign.party.room is None:
        return
    page = ctx.campaign.pages[ctx.campaign.party.room]
    if room_of(page).shape:
        return
    # Imported here, since most sites have a plan.
    from refscreen.sites import bearings

    site = keeping.read(ctx, page)
    for key, cell in bearings.new_cells(site, room_of(page).floor).items():
        keeping.put_room(ctx, site.pages[key], cell=cell)
