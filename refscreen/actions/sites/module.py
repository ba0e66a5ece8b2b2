"""Lists what sites add to a game."""

from refscreen.actions.sites import drawing, floors, furnishing, importing, making, piercing, rooms
from refscreen.engine.module import Module

SITES = Module(
    actions=(
        *making.ACTIONS,
        importing.import_site,
        rooms.rekey,
        *drawing.ACTIONS,
        *piercing.ACTIONS,
        *floors.ACTIONS,
        *furnishing.ACTIONS,
    ),
    handlers=(rooms.clear_out, rooms.carry_along),
)
"""For the games whose party explores buildings."""
