"""Named colours, sizes and fonts. Nothing else in the interface holds a colour or a text size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from msgspec import Struct
from PySide6.QtGui import QColor, QFont, QFontDatabase

from refscreen.base import folders
from refscreen.content.shipped_files import read_shipped
from refscreen.model.look import ShowLook, ThemeName
from refscreen.player.show import themes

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
_Given = ParamSpec("_Given")
_Drawn = TypeVar("_Drawn")


class Look(Struct, frozen=True):
    """A theme's name, and how much larger than usual the text is."""

    theme: str = "dark"
    scale: float = 1.0
    show: ShowLook | None = None
    """While the players' screen is being drawn, its look."""


_USUAL = ShowLook()
STAGE = Look(show=_USUAL)
"""What the players see does not change with the referee's choice."""
_current = Look()


def use(look: Look) -> None:
    global _current
    _current = look


def current() -> Look:
    return _current


@contextmanager
def staged(show: ShowLook | None = None) -> Iterator[None]:
    """Switches to a look of the players' screen while the block runs.

    With none given, it is the one that is already staged, or else the usual one.
    """
    own = _current
    use(Look(show=show or own.show or _USUAL))
    try:
        yield
    finally:
        use(own)


def show_theme() -> themes.Theme:
    """The theme that is staged, or else the usual one."""
    return themes.theme((_current.show or _USUAL).theme)


def kept_by_look(most: int) -> Callable[[Callable[_Given, _Drawn]], Callable[_Given, _Drawn]]:
    """As `lru_cache`, for a function whose result also depends on the look that is staged."""

    def decorate(draw: Callable[_Given, _Drawn]) -> Callable[_Given, _Drawn]:
        @lru_cache(most)
        def kept(show: ShowLook | None, /, *args: Any, **named: Any) -> _Drawn:
            return draw(*args, **named)

        @wraps(draw)
        def looked_up(*args: Any, **named: Any) -> _Drawn:
            return kept(_current.show, *args, **named)

        return looked_up

    return decorate


@cache
def codes(name: str) -> dict[str, str]:
    if name == STAGE.theme:
        return themes.base_codes()
    own = read_shipped(folders.RESOURCES / f"theme-{name}.yaml", dict[str, str])
    return themes.base_codes() | own


@lru_cache(maxsize=16)
def _colours(name: str, show: ShowLook | None) -> dict[str, QColor]:
    spelled = themes.palette(show) if show else codes(name)
    return {token: QColor(code) for token, code in spelled.items()}


def tokens() -> dict[str, str]:
    """Every name, as the style sheet spells its value."""
    return codes(_current.theme) | {name: f"{size(name)}px" for name in SIZES}


def colour(name: str) -> QColor:
    return _colours(_current.theme, _current.show)[name]


def size(name: str) -> int:
    return scaled(SIZES[name])


def scaled(pixels: float) -> int:
    """A length in pixels, grown in step with the text."""
    return round(pixels * _current.scale)


def font(name: str = "body", bold: bool = False, display: bool = False) -> QFont:
    return sized_font(size(name), bold, display)


def sized_font(pixels: float, bold: bool = False, display: bool = False) -> QFont:
    if display and _current.show:
        return _font(_display_family(_current.show.theme), pixels, bold)
    return _font(DISPLAY_FONT if display else BODY_FONT, pixels, bold)


@cache
def _display_family(name: ThemeName) -> str:
    """The font of a theme's headings, which is loaded when it is first asked for."""
    theme = themes.theme(name)
    if not theme.font:
        return DISPLAY_FONT
    QFontDatabase.addApplicationFont(str(themes.FOLDER / theme.font_file))
    return theme.font


@lru_cache(maxsize=256)
def _font(family: str, pixels: float, bold: bool) -> QFont:
    made = QFont(family)
    made.setPixelSize(max(1, round(pixels)))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made
