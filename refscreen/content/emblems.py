"""The bundled emblems."""

from functools import cache

from refscreen.base import folders

SIDE = 512
"""The width and height of the square that an emblem is drawn in."""


@cache
def path_of(emblem: str) -> str:
    """An emblem's outline, as the `d` of an SVG path."""
    source = (folders.RESOURCES / "emblems" / f"{emblem}.svg").read_text(encoding="utf-8")
    return source.split(' d="')[1].split('"')[0]
