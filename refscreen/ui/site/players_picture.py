"""Saves a floor of a site as a picture for the players."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from PySide6.QtGui import QImage

from refscreen.base.errors import Refused
from refscreen.engine.display import Control
from refscreen.player.gate import publish_floor
from refscreen.ui.desk import Desk
from refscreen.ui.plan_cut_out import PlanCutOut
from refscreen.ui.player.plan import as_png
from refscreen.ui.widgets.files import choose_file, write_file


def controls(desk: Desk, site_id: int, level: int) -> Iterator[Control]:
    """The entries for a site's menu."""
    export = partial(_export, desk, site_id, level)
    yield Control(
        "Players' picture: what they have explored…",
        on_click=partial(desk.attempt, partial(export, is_whole=False)),
    )
    yield Control(
        "Players' picture: the whole floor…",
        tip="With no keys, secret doors, secret rooms or occupants",
        on_click=partial(desk.attempt, partial(export, is_whole=True)),
    )


def _export(desk: Desk, site_id: int, level: int, is_whole: bool) -> None:
    plan, underlay = publish_floor(desk.campaign, site_id, level, is_whole)
    if not plan.sketch.rooms and is_whole:
        raise Refused("This floor has no rooms that the players may see.")
    if not plan.sketch.rooms:
        raise Refused("The players have not seen any of this floor yet.")

    def write(path: Path) -> None:
        cut_out = PlanCutOut(cache(lambda name: QImage.fromData(desk.picture(name))))
        write_file(path, as_png(plan.sketch, cut_out(underlay)))

    choose_file(
        desk.docks,
        "Export a picture for the players",
        "PNG (*.png)",
        lambda path: desk.attempt(partial(write, path)),
        f"{plan.site}.png",
    )
