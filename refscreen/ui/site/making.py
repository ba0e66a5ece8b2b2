"""The ways to get a new site, as menu entries."""

from collections.abc import Iterator
from functools import partial

from refscreen.actions.sites import making
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.model.hexes import Coord
from refscreen.ui.desk import Desk
from refscreen.ui.site import importing, rolling


def new_sites(desk: Desk, at: Coord | None) -> Iterator[Control]:
    """The entries that make a site in a hex, or with none where the group in focus is."""
    yield from rolling.for_new_site(desk, at)
    yield Control("Draw a site", on_click=partial(_draw_a_site, desk, at))
    yield from importing.for_new_site(desk, at)
    if at in (None, desk.campaign.party.hex):
        yield Control("Start an empty site…", making.blank_site.call(BLANK, at=at), form=True)


def _draw_a_site(desk: Desk, at: Coord | None) -> None:
    if desk.do(making.blank_site.call(at=at)):
        desk.pencil_wanted.emit()
