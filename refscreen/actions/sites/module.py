"""Lists what sites add to a game."""

from refscreen.actions.sites import making, rooms
from refscreen.engine.module import Module

SITES = Module(
    actions=(*making.ACTIONS, rooms.rekey),
    handlers=(rooms.clear_out, rooms.carry_along),
)
"""For the games whose party explores buildings."""
