"""Lists what sites add to a game."""

from refscreen.actions.sites import importing, making, rooms
from refscreen.engine.module import Module

SITES = Module(
    actions=(*making.ACTIONS, importing.import_site, rooms.rekey),
    handlers=(rooms.clear_out, rooms.carry_along),
)
"""For the games whose party explores buildings."""
