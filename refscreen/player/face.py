"""The faces that the players see."""

from refscreen.model.face import ANYONE, Face

__all__ = ["ANYONE", "Face"]
