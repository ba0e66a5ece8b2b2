"""What the pages are told, as JSON."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

import msgspec
from msgspec.structs import replace

from refscreen.base import folders
from refscreen.content import emblems
from refscreen.player.show import scenery, themes
from refscreen.player.show.on_air import OnAir


@cache
def _outline(icon: str) -> str:
    """An icon's SVG path data."""
    source = (folders.RESOURCES / "icons" / f"{icon}.svg").read_text("utf-8")
    return " ".join(re.findall(r' d="([^"]+)"', source))


def _emblems_in(data: object) -> Iterator[str]:
    """The emblem of each face, wherever it is in a message."""
    if isinstance(data, dict):
        if data.get("emblem"):
            yield data["emblem"]
        data = list(data.values())
    if isinstance(data, list | tuple):
        for each in data:
            yield from _emblems_in(each)


def on_air(air: OnAir, pictures: Sequence[str] = ()) -> str:
    """The message that updates the pages. Hexes and rooms are left out, and go as a picture.

    `pictures` names those that the pages are to keep.
    """
    view = air.view
    bare = replace(view, tiles={}, trail=(), markers=(), plan=None)
    data = msgspec.to_builtins(replace(air, view=bare))
    icons = [view.weather_icon, *(each.icon for each in view.supplies)]
    drawn_with = {
        "site": view.plan.site if view.plan else "",
        "place": view.place,
        "style": themes.style_sheet(view.look),
        "ranges": scenery.for_pages(view.battlefield, view.look),
        "pictures": pictures,
        "icons": {name: _outline(name) for name in icons if name},
        "emblems": {name: emblems.path_of(name) for name in _emblems_in(data)},
    }
    return msgspec.json.encode(data | drawn_with).decode()


def picture(name: str, address: str) -> str:
    """The message that gives the pages a named picture."""
    return msgspec.json.encode({"picture": name, "address": address}).decode()
