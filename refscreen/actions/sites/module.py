"""Lists what sites add to a game."""

from refscreen.actions.sites import (
    drawing,
    floors,
    furnishing,
    generating,
    importing,
    making,
    piercing,
    rooms,
)
from refscreen.engine.module import Module

SITES = Module(
    actions=(
        *generating.ACTIONS,
        *making.ACTIONS,
        importing.import_site,
        rooms.rekey,
        *drawing.ACTIONS,
        *piercing.ACTIONS,
        *floors.ACTIONS,
        *furnishing.ACTIONS,
    ),
    handlers=(generating.offer_a_site, rooms.clear_out, rooms.carry_along),
)
"""For the games whose party explores buildings."""
