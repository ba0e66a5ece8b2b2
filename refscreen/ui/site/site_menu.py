"""Everything that can be done to a whole site, as menu entries."""

from collections.abc import Iterator
from functools import partial

from refscreen.actions.journal import pages, places
from refscreen.actions.sites import making, marking
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.model.journal import Page
from refscreen.model.sites import Building
from refscreen.ui.desk import Desk
from refscreen.ui.plan.key import key_controls
from refscreen.ui.site import importing, players_picture, rolling
from refscreen.ui.site.making import new_sites
from refscreen.ui.widgets.controls import SEPARATOR


def adding_a_room(site: Page) -> Control:
    return Control("Add a room…", making.room.call(site, BLANK), form=True)


def entries(desk: Desk, building: Building, level: int) -> Iterator[Control]:
    """The entries for a site, of which the floor at that level is on show."""
    page = building.page
    site = building.site
    yield Control("Page and notes", page="Journal", subject=page.id)
    renaming = pages.retitle.call(page, BLANK)
    yield Control("Rename…", renaming, form=True, initial={"title": page.title})
    yield adding_a_room(page)
    yield from importing.for_site(desk, page.id)
    yield from rolling.for_site(building)
    yield from _map_entries(desk, building)
    yield SEPARATOR
    yield Control(
        "Safe",
        marking.set_site.call(page, safe=not site.is_safe),
        tip="Whether those inside count as being in a safe place",
        checked=site.is_safe,
    )
    yield Control(
        "Its own tables…",
        marking.set_site.call(page, encounters=BLANK, omens=BLANK),
        form=True,
        initial={"encounters": site.encounters or "usual", "omens": site.omens or "usual"},
    )
    yield SEPARATOR
    yield from key_controls(desk, page.id)
    yield from players_picture.controls(desk, page.id, level)
    yield SEPARATOR
    yield Control("New site", menu=list(new_sites(desk, None)))
    yield Control("Remove this site", pages.erase.call(page))


def _map_entries(desk: Desk, building: Building) -> Iterator[Control]:
    if at := building.site.hex:
        yield Control("Show it on the map", on_click=partial(desk.place_wanted.emit, at))
    moving = places.situate.call(building.page, BLANK)
    question = f"Click the hex that {building.page.title} is in."
    yield Control("Move it to a hex…", on_click=partial(desk.hex_wanted.emit, moving, question))
