"""The show's themes, and the colours that a look comes to on the TV and on the pages."""

from collections.abc import Mapping
from functools import cache, lru_cache

from msgspec import Struct

from refscreen.base import folders
from refscreen.content.shipped_files import read_shipped
from refscreen.model.look import ShowLook, ThemeName
from refscreen.player.show.shades import BLACK, WHITE, Shade

FOLDER = folders.RESOURCES / "looks"
"""The themes' files. The pages find each at `/looks/NAME`."""
SURFACES = ("panel", "card", "accent_wash")
"""The colours of panels, which have the look's opacity."""
_INKS = ("text", "quiet", "accent_text", "good", "bad", "warn", "sick", "dead", "enemy", "sky")
_TEXT_CONTRAST = 4.6
_MARK_CONTRAST = 3.1
_LIGHTEST_BACKDROP = Shade(48, 48, 48)
_LIGHTEST_SURFACE = 0.085
"""The luminance that a panel may reach over white. On a lighter one, text would lose its hue."""


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    """One theme, as its file gives it."""

    title: str
    about: str
    backdrop: str
    """The file of the picture behind everything."""
    grain: str = ""
    """The file of a tile that darkens panels unevenly."""
    font: str = ""
    """The family of its headings, in a file of that name without spaces, if it has its own."""
    corner: float = 1
    """How round corners are, from 0 for square."""
    colours: Mapping[str, str] = {}
    """Those that differ from the dark theme of the referee's window."""

    @property
    def font_file(self) -> str:
        return f"{self.font.replace(' ', '')}.otf"


@cache
def theme(name: ThemeName) -> Theme:
    return read_shipped(FOLDER / f"{name}.yaml", Theme)


@cache
def base_codes() -> dict[str, str]:
    """The colours that every theme starts from."""
    return read_shipped(folders.RESOURCES / "theme-dark.yaml", dict[str, str])


@lru_cache(maxsize=16)
def palette(look: ShowLook) -> dict[str, str]:
    """Every colour's code, as Qt spells it.

    Panels are darkened and text is lightened as far as it takes to read any text on any panel,
    even with a white picture behind it.
    """
    codes = base_codes() | dict(theme(look.theme).colours)
    if look.accent:
        codes |= _accented(Shade.of(look.accent), Shade.of(codes["panel"]))
    opacity = look.opacity / 100
    surfaces = {name: _darkened(Shade.of(codes[name]), opacity) for name in SURFACES}
    over_white = (WHITE.mixed(each, opacity) for each in surfaces.values())
    lightest = max(_LIGHTEST_BACKDROP, *over_white, key=lambda each: each.luminance)
    for name, surface in surfaces.items():
        codes[name] = surface.code(opacity)
    for name in _INKS:
        codes[name] = _lightened(Shade.of(codes[name]), lightest, _TEXT_CONTRAST).code()
    return codes


def _accented(chosen: Shade, panel: Shade) -> dict[str, str]:
    """The colours that come from the referee's own accent."""
    accent = _lightened(chosen, panel, _MARK_CONTRAST)
    return {
        "accent": accent.code(),
        "accent_text": accent.mixed(WHITE, 0.2).code(),
        "accent_wash": panel.mixed(accent, 0.14).code(),
        "on_accent": max(BLACK, WHITE, key=accent.contrast).code(),
    }


def _darkened(surface: Shade, opacity: float) -> Shade:
    def is_dark_enough(shade: Shade) -> bool:
        return WHITE.mixed(shade, opacity).luminance <= _LIGHTEST_SURFACE

    return surface.moved(BLACK, until=is_dark_enough)


def _lightened(ink: Shade, behind: Shade, contrast: float) -> Shade:
    return ink.moved(WHITE, until=lambda shade: shade.contrast(behind) >= contrast)


@lru_cache(maxsize=4)
def style_sheet(look: ShowLook) -> str:
    """The CSS that gives the pages a look, as variables."""
    chosen = theme(look.theme)
    variables = {name: _as_css(code) for name, code in palette(look).items()}
    variables |= {
        "display_font": "Display, sans-serif",
        "corner": f"{chosen.corner:g}",
        "grain": f"url(/looks/{chosen.grain})" if chosen.grain else "none",
        "backdrop": f"url(/looks/{chosen.backdrop}) center / cover var(--ground)",
    }
    font_face = ""
    if chosen.font:
        variables["display_font"] = f"'{chosen.font}', Display, sans-serif"
        source = f"url(/looks/{chosen.font_file})"
        font_face = f"@font-face {{font-family: '{chosen.font}'; src: {source};}}"
    declarations = "".join(f"--{name}: {value};" for name, value in variables.items())
    return f"{font_face}:root {{{declarations}}}"


def _as_css(code: str) -> str:
    """A colour's code with any alpha last, where Qt has it first."""
    return f"#{code[-6:]}{code[1:-6]}"
