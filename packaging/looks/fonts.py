"""Makes the themes' fonts from Bebas Neue. They keep its widths, so that no layout changes.

It needs fonttools and skia-pathops, and its results are committed.
"""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import pathops
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

_RESOURCES = Path(__file__).parents[2] / "resources"
_CAP_HEIGHT = 700
_SLANT = 0.16
_FAMILY_NAMES = (1, 4, 16)
_POSTSCRIPT_NAMES = (3, 6)
_Point = tuple[float, float]


def _polygon(points: Sequence[_Point]) -> pathops.Path:
    path = pathops.Path()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    path.close()
    return path


def _chip(scatter: Random, x: float, y: float, size: float) -> pathops.Path:
    points = []
    for corner in range(5):
        angle = math.tau * (corner + scatter.random()) / 5
        reach = size * scatter.uniform(0.5, 1.2)
        points.append((x + reach * math.cos(angle), y + 1.5 * reach * math.sin(angle)))
    return _polygon(points)


def _worn(letter: pathops.Path, scatter: Random) -> pathops.Path:
    """A letter with chips out of it and a scratch across it."""
    left, bottom, right, top = letter.bounds
    cuts = []
    for size in (25, 21, 17, 17, 13, 13, *[9] * 7, *[6] * 7):
        x = scatter.uniform(left, right)
        y = scatter.triangular(bottom, top, bottom)
        cuts.append(_chip(scatter, x, y, size * (top - bottom) / _CAP_HEIGHT))
    start = scatter.uniform(bottom, top)
    end = start + scatter.uniform(90, 260)
    cuts.append(_polygon([(left - 5, start), (right + 5, end), (right + 5, end + 15)]))
    for cut in cuts:
        letter = pathops.op(letter, cut, pathops.PathOp.DIFFERENCE)
    return letter


def _signal(letter: pathops.Path, scatter: Random) -> pathops.Path:
    """A letter that leans, and is crossed near its foot by the lines of a television."""
    for y, height in ((120, 20), (205, 14), (290, 8)):
        line = _polygon([(-500, y), (2000, y), (2000, y + height), (-500, y + height)])
        letter = pathops.op(letter, line, pathops.PathOp.DIFFERENCE)
    return letter.transform(1, 0, _SLANT, 1, -_SLANT * _CAP_HEIGHT / 4, 0)


def _make(family: str, change: Callable[[pathops.Path, Random], pathops.Path]) -> None:
    font = TTFont(_RESOURCES / "fonts" / "BebasNeue-Regular.otf", recalcTimestamp=False)
    outlines = font["CFF "].cff
    strings = outlines.topDictIndex[0].CharStrings
    for name, glyph in font.getGlyphSet().items():
        letter = pathops.Path()
        glyph.draw(letter.getPen())
        private = strings[name].private
        pen = T2CharStringPen(glyph.width - private.nominalWidthX, None)
        change(letter, Random(name)).draw(pen)
        strings[name] = pen.getCharString(private, outlines.GlobalSubrs)
    joined = family.replace(" ", "")
    outlines.fontNames = [joined]
    outlines.topDictIndex[0].FullName = family
    outlines.topDictIndex[0].FamilyName = family
    for record in font["name"].names:
        if record.nameID in _FAMILY_NAMES:
            record.string = family
        elif record.nameID in _POSTSCRIPT_NAMES:
            record.string = joined
    font.save(_RESOURCES / "looks" / f"{joined}.otf")


if __name__ == "__main__":
    _make("Refscreen Worn", _worn)
    _make("Refscreen Signal", _signal)
