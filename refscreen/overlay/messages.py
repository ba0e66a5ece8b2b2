"""What the pages are told, as JSON."""

import re
from collections.abc import Sequence
from functools import cache

import msgspec
from msgspec.structs import replace

from refscreen.base import folders
from refscreen.player.view import MOMENT_ICONS, MOMENT_MS, Moment, PlayerView

_SIDE_ICONS = ("sword", "hand-back-right", "account")


@cache
def _outline(icon: str) -> str:
    """An icon's SVG path data."""
    source = (folders.RESOURCES / "icons" / f"{icon}.svg").read_text("utf-8")
    return " ".join(re.findall(r' d="([^"]+)"', source))


def view(shown: PlayerView, moments: Sequence[Moment], cut: bool) -> str:
    """The message that updates the pages. Hexes and rooms are left out, and go as a picture."""
    icons = {*_SIDE_ICONS, shown.weather_icon, *(each.icon for each in shown.supplies)} - {""}
    outlines = {name: _outline(name) for name in icons}
    outlines |= {kind: _outline(name) for kind, name in MOMENT_ICONS.items()}
    message = {
        "view": replace(shown, tiles={}, trail=(), markers=(), plan=None),
        "site": shown.plan.site if shown.plan else "",
        "moments": moments,
        "lasts": MOMENT_MS,
        "cut": cut,
        "icons": outlines,
    }
    return msgspec.json.encode(message).decode()


def picture(name: str, address: str) -> str:
    """The message that gives the pages a named picture."""
    return msgspec.json.encode({"picture": name, "address": address}).decode()
