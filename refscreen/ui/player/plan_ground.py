"""What a frame has for a plan, besides the sketch. It is apart so that the painter loads late."""

from msgspec import Struct
from PySide6.QtGui import QImage

from refscreen.model.floor_plan import Box, Point


class FloorPicture(Struct, frozen=True):
    """The explored rooms of a floor's picture, with nothing between them."""

    image: QImage
    box: Box
    """The squares that it covers on the players' plan."""


class FlatView(Struct, frozen=True):
    """How the plan lies on a TV that has miniatures on it."""

    middle: Point
    inch: float
    """In the player window's pixels."""
