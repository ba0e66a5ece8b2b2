"""Lists what sites add to a game."""

from refscreen.actions.sites import making
from refscreen.engine.module import Module

SITES = Module(
    actions=(*making.ACTIONS,),
)
"""For the games whose party explores buildings."""
