"""What the pages are told, as JSON."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import msgspec

from refscreen.base import folders
from refscreen.player.view import MOMENT_ICONS, MOMENT_MS, Moment, PlayerView


@cache
def _outline(icon: str) -> str:
    source = (folders.RESOURCES / "icons" / f"{icon}.svg").read_text("utf-8")
    return " ".join(re.findall(r' d="([^"]+)"', source))


def view(shown: PlayerView, moments: Sequence[Moment], cut: bool) -> str:
    """The map goes as a picture, so its hexes are left out."""
    icons = {"sword", shown.weather_icon, *(each.icon for each in shown.supplies)} - {""}
    message = {
        "view": replace(shown, tiles={}, trail=()),
        "moments": moments,
        "lasts": MOMENT_MS,
        "cut": cut,
        "icons": {name: _outline(name) for name in icons}
        | {kind: _outline(name) for kind, name in MOMENT_ICONS.items()},
    }
    return msgspec.json.encode(message).decode()


def picture(name: str, address: str) -> str:
    return msgspec.json.encode({"picture": name, "address": address}).decode()
