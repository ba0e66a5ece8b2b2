"""The ways to get a new site, as menu entries."""

from collections.abc import Iterator

from refscreen.actions.sites import making
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.model.hexes import Coord
from refscreen.ui.desk import Desk


def new_sites(desk: Desk, at: Coord | None) -> Iterator[Control]:
    """The entries that make a site in a hex, or with none where the group in focus is."""
    if at in (None, desk.campaign.party.hex):
        yield Control("Start an empty site…", making.blank_site.call(BLANK), form=True)
