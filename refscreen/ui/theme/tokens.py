"""Named colours, sizes and fonts. Nothing else in the interface holds a colour or a text size."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtGui import QColor, QFont

from refscreen.base import folders
from refscreen.content.yaml_files import read_yaml

BODY_FONT = "Inter"
DISPLAY_FONT = "Bebas Neue"
SIZES = {
    # Text
    "tiny": 11, "small": 12, "body": 13, "name": 14, "large": 17, "title": 21, "clock": 27,
    "banner": 76,
    # Spacing
    "tight": 4, "gap": 6, "pad": 10, "wide": 16, "corner": 4, "radius": 6,
    # Parts
    "icon": 15, "tick": 13, "text_line": 18, "drop": 22, "scroll": 10, "bar": 20, "chip": 19,
    "row": 26, "field": 64, "tile": 54, "segment": 30,
}  # fmt: skip


@dataclass(frozen=True)
class Look:
    """A theme's name, and how much larger than usual the text is."""

    theme: str = "dark"
    scale: float = 1.0


STAGE = _current = Look()
"""What the players see does not change with the referee's choice."""


def use(look: Look) -> None:
    global _current
    _current = look


def current() -> Look:
    return _current


@contextmanager
def staged() -> Iterator[None]:
    """Switches to the look of the players' screen while the block runs."""
    own = _current
    use(STAGE)
    try:
        yield
    finally:
        use(own)


@cache
def codes(name: str) -> dict[str, str]:
    own = read_yaml(folders.RESOURCES / f"theme-{name}.yaml", dict[str, str])
    return own if name == STAGE.theme else codes(STAGE.theme) | own


@cache
def _colours(name: str) -> dict[str, QColor]:
    return {token: QColor(code) for token, code in codes(name).items()}


def tokens() -> dict[str, str]:
    """Every name, as the style sheet spells its value."""
    return codes(_current.theme) | {name: f"{size(name)}px" for name in SIZES}


def colour(name: str) -> QColor:
    return _colours(_current.theme)[name]


def size(name: str) -> int:
    return scaled(SIZES[name])


def scaled(pixels: float) -> int:
    """A length in pixels, grown in step with the text."""
    return round(pixels * _current.scale)


def font(name: str = "body", bold: bool = False, display: bool = False) -> QFont:
    return sized_font(size(name), bold, display)


@lru_cache(maxsize=256)
def sized_font(pixels: float, bold: bool = False, display: bool = False) -> QFont:
    made = QFont(DISPLAY_FONT if display else BODY_FONT)
    made.setPixelSize(max(1, round(pixels)))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made
