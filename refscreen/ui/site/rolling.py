"""The entries and buttons that roll a site."""

from collections.abc import Iterator
from functools import partial

from refscreen.actions.sites import generating
from refscreen.engine.display import Control
from refscreen.model.hexes import Coord
from refscreen.model.sites import Building
from refscreen.ui.desk import Desk


def for_new_site(desk: Desk, at: Coord | None) -> Iterator[Control]:
    """The entries that roll a site, in that hex or else the group's."""
    yield Control(
        "Roll a site here",
        generating.roll_site.call(at),
        tip="Makes a site of the place that the hex names, or else rolls one for its area",
    )
    yield Control("Choose a kind of building…", on_click=partial(_choose, desk, at))


def for_site(building: Building) -> Iterator[Control]:
    """The entry that rolls a site again, if it was rolled."""
    if building.site.building:
        call = generating.reroll_site.call(building.page)
        yield Control("Roll it again", call, obstacle=generating.why_not_reroll(building))


def _choose(desk: Desk, at: Coord | None) -> None:
    # Imported here, since most evenings never open it.
    from refscreen.ui.site.kinds_dialog import KindsDialog

    KindsDialog(desk, at).open()
