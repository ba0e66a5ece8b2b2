"""Named colours, sizes and fonts. Nothing else in the interface holds a colour or a text size."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from PySide6.QtGui import QColor, QFont

from refscreen import folders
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
    "row": 26, "field": 64, "tile": 54,
}  # fmt: skip


@dataclass
class _Theme:
    colours: dict[str, str] = field(default_factory=dict)
    scale: float = 1.0


_current = _Theme()


def load(name: str, scale: float) -> None:
    _current.colours = read_yaml(folders.RESOURCES / f"theme-{name}.yaml", dict[str, str])
    _current.scale = scale
    colour.cache_clear()
    font.cache_clear()


def colours() -> dict[str, str]:
    return _current.colours


def tokens() -> dict[str, str]:
    """Every name, as the style sheet spells its value."""
    return _current.colours | {name: f"{size(name)}px" for name in SIZES}


@cache
def colour(name: str) -> QColor:
    return QColor(_current.colours[name])


def size(name: str) -> int:
    return scaled(SIZES[name])


def scaled(pixels: float) -> int:
    """A length that should grow with the text."""
    return round(pixels * _current.scale)


@cache
def font(name: str = "body", bold: bool = False, display: bool = False) -> QFont:
    return sized_font(size(name), bold, display)


@lru_cache(maxsize=256)
def sized_font(pixels: float, bold: bool = False, display: bool = False) -> QFont:
    made = QFont(DISPLAY_FONT if display else BODY_FONT)
    made.setPixelSize(max(1, round(pixels)))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made
