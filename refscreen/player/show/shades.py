"""Mixes colours and measures their contrast, without Qt."""

from collections.abc import Callable
from typing import NamedTuple, Self

_STEPS = 50


class Shade(NamedTuple):
    """An opaque colour. Each part runs from 0 to 255."""

    red: int
    green: int
    blue: int

    @classmethod
    def of(cls, code: str) -> Self:
        """Reads `#rrggbb`."""
        return cls(*bytes.fromhex(code.removeprefix("#")))

    def code(self, opacity: float = 1) -> str:
        """As Qt spells it: `#rrggbb`, or `#aarrggbb` if it lets anything through."""
        alpha = "" if opacity == 1 else f"{round(255 * opacity):02x}"
        return f"#{alpha}{bytes(self).hex()}"

    def mixed(self, other: "Shade", share: float) -> "Shade":
        """This colour, with that share of the other."""
        pairs = zip(self, other, strict=True)
        return Shade(*(round(own + (theirs - own) * share) for own, theirs in pairs))

    def moved(self, towards: "Shade", until: Callable[["Shade"], bool]) -> "Shade":
        """The first colour on the way to another that passes a test, or else that other."""
        way = (self.mixed(towards, step / _STEPS) for step in range(_STEPS))
        return next(filter(until, way), towards)

    @property
    def luminance(self) -> float:
        """From 0 for black to 1 for white, as WCAG measures it."""
        red, green, blue = map(_linear, self)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: "Shade") -> float:
        """From 1 for the same lightness to 21 for black on white."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)


BLACK = Shade(0, 0, 0)
WHITE = Shade(255, 255, 255)


def _linear(part: int) -> float:
    share = part / 255
    if share <= 0.04045:
        return share / 12.92
    return float(((share + 0.055) / 1.055) ** 2.4)
