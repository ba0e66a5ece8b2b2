"""The action that imports an adventure."""

from typing import Annotated

from refscreen.adventures.arrival import Arrival
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.adventures import AdventureFile
from refscreen.engine.params.hexes import Where
from refscreen.model.hexes import Coord


@action("adventure import", "Import an adventure", "World")
def import_adventure(
    ctx: Context,
    arrival: Annotated[Arrival, AdventureFile()],
    at: Annotated[Coord | None, Where(after="at")] = None,
    survivors: bool = False,
    overwrite: bool = False,
) -> None:
    """Adds an adventure, unseen, with its times counted from now. What has a name that is taken
    gets a number. Typed, it starts at a hex or else the group's. With `survivors`, its ready
    survivors join the group. With `overwrite`, its hexes replace yours. Any house rules that it
    carries are only offered."""
    # Imported here, since most runs import no adventure.
    from refscreen.actions.adventures import landing

    landing.land(ctx, arrival, at or ctx.campaign.party.hex, survivors, overwrite)
