"""Every look can be read from a sofa."""

from itertools import product
from typing import get_args

import numpy as np
import pytest
from PySide6.QtGui import QColor, QFontInfo, QFontMetricsF, QImage

from refscreen.model.look import LEAST_OPACITY, ShowLook, ThemeName
from refscreen.player.show import themes
from refscreen.player.show.shades import BLACK, WHITE, Shade
from refscreen.ui.theme import tokens

FLOOR = 4.5
THEMES = get_args(ThemeName)
TONES = ("good", "bad", "warn", "sick", "dead")
INKS = ("text", "quiet", "accent_text", "enemy", "sky", *TONES)
ACCENTS = ["", "#777777", *(f"#{bytes(each).hex()}" for each in product((0, 255), repeat=3))]
ON_SOLID = [
    ("on_accent", "accent"),
    *((tone, f"{tone}_wash") for tone in TONES),
    *product(["text"], [f"{tone}_wash" for tone in TONES]),
    *product(["on_bar"], ["hp", "str", "dex", "wil", "well"]),
    *product(["plan_text"], ["plan_present", "plan_explored"]),
    *product(["plan_dim_text"], ["plan_glimpsed", "plan_dark"]),
    ("map_text", "map_ground"),
]


def over(code, behind):
    colour = QColor(code)
    return behind.mixed(Shade(*colour.getRgb()[:3]), colour.alphaF())


def pixels(name):
    image = QImage(str(themes.FOLDER / name)).convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(-1, 4)


def test_contrast_is_measured_as_wcag_does():
    assert BLACK.contrast(WHITE) == pytest.approx(21)
    assert Shade.of("#767676").contrast(WHITE) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", THEMES)
def test_text_stands_out_with_any_accent_and_opacity_over_any_picture(theme):
    for accent, opacity in product(ACCENTS, (LEAST_OPACITY, 85, 100)):
        codes = themes.palette(ShowLook(theme, accent, opacity))
        for ink, surface, picture in product(INKS, themes.SURFACES, (WHITE, BLACK)):
            contrast = Shade.of(codes[ink]).contrast(over(codes[surface], picture))
            assert contrast >= FLOOR, (accent, opacity, ink, surface)
        for ink, surface in ON_SOLID:
            assert Shade.of(codes[ink]).contrast(Shade.of(codes[surface])) >= FLOOR, (ink, surface)
        assert Shade.of(codes["accent"]).contrast(Shade.of(codes["ground"])) >= 3


@pytest.mark.parametrize("theme", THEMES)
def test_text_stands_out_on_the_backdrop_and_grain_only_darkens(theme):
    chosen = themes.theme(theme)
    lightest = Shade(*map(int, np.percentile(pixels(chosen.backdrop)[::7, :3], 99, axis=0)))
    for accent, ink in product(ACCENTS, INKS):
        code = themes.palette(ShowLook(theme, accent))[ink]
        assert Shade.of(code).contrast(lightest) >= FLOOR, (accent, ink)
    if chosen.grain:
        assert not pixels(chosen.grain)[:, :3].any()


def test_an_accent_that_can_be_seen_is_kept_as_it_is():
    assert themes.palette(ShowLook(accent="#ff8800"))["accent"] == "#ff8800"


def test_the_pages_get_the_alpha_where_css_has_it():
    look = ShowLook(opacity=80)
    panel = themes.palette(look)["panel"]
    assert panel.startswith("#cc")
    assert f"--panel: #{panel[3:]}cc;" in themes.style_sheet(look)


def test_each_theme_has_its_own_lettering_in_the_same_widths(dressed):
    fonts = []
    for theme in THEMES:
        with tokens.staged(ShowLook(theme)):
            fonts.append(tokens.sized_font(100, display=True))
    assert len({QFontInfo(each).family() for each in fonts}) == len(THEMES)
    widths = [QFontMetricsF(each).horizontalAdvance("Zoë goes down, 17") for each in fonts]
    assert max(widths) - min(widths) < 1
