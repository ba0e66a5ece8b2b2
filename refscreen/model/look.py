"""How the show is dressed, on the TV and on the pages."""

from typing import Annotated, Literal

from msgspec import Meta

from refscreen.model.record import Record

ThemeName = Literal["dusk", "grim", "bulletin"]
LEAST_OPACITY = 70
"""Any less, and no colour of text could be read on a panel over a white picture."""


class ShowLook(Record, frozen=True):
    """A theme, and what the referee has changed in it."""

    theme: ThemeName = "dusk"
    accent: Annotated[str, Meta(pattern=r"\A(#[0-9a-f]{6})?\Z")] = ""
    """As `#rrggbb`, or empty for the theme's own."""
    opacity: Annotated[int, Meta(ge=LEAST_OPACITY, le=100)] = 100
    """Of the panels, in percent."""
    logo: str = ""
    """A stored picture's hash."""
