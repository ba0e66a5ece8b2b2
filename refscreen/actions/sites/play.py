"""Lists the rules of exploring a site."""

from refscreen.actions.sites import doors, marking, moving, noise, searching
from refscreen.engine.module import Module

EXPLORING = Module(
    actions=(*moving.ACTIONS, *searching.ACTIONS, noise.noise, *doors.ACTIONS, *marking.ACTIONS),
    handlers=(marking.visit_occupied_rooms, marking.keep_groups_on_the_map),
)
"""For the games that have sites, and answer `Forcing` and `Taken`."""
