"""Ties the journal's places to the map."""

from collections.abc import Callable
from typing import Annotated

from refscreen.actions.journal import keeping
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import Signal
from refscreen.engine.params.hexes import Where
from refscreen.engine.params.pages import WhichPage
from refscreen.engine.wording import named
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page, Place, Site


class Situated(Signal, frozen=True):
    """A place or a site has been put in another hex, or in none."""

    page: Page


@action("situate", "Put a place on the map", "World")
def situate(
    ctx: Context,
    place: Annotated[Page, WhichPage(about=Place | Site, noun="place")],
    at: Annotated[Coord | None, Where(after="at")] = None,
) -> None:
    """Says which hex a place or a site is in. With no hex, it is in none. Whoever is inside a
    site goes with it."""
    if at and isinstance(place.about, Site) and ctx.campaign.map[at].terrain == "void":
        raise Refused(f"Hex {at} is a gap in the map.")
    moved = keeping.change_about(ctx, place, hex=at)
    ctx.log(named(place), f" is in hex {at}." if at else " is in no hex.")
    ctx.emit(Situated(moved))


def renumber(ctx: Context, new_place: Callable[[Coord], Coord | None]) -> None:
    """Keeps each place in its hex when the map changes. One whose hex is lost is in none."""
    for page in ctx.campaign.pages.values():
        if isinstance(page.about, Place) and page.about.hex:
            at = new_place(page.about.hex)
            keeping.change_about(ctx, page, hex=at)
            if at is None:
                ctx.log(named(page), " is no longer on the map.")
