"""Lists what sites add to a game."""

from refscreen.actions.sites import generating, pinning, rooms
from refscreen.engine.action import AnyAction
from refscreen.engine.module import Module


def _making_by_hand() -> tuple[AnyAction, ...]:
    from refscreen.actions.sites import drawing, floors, furnishing, importing, making, piercing

    return (
        *making.ACTIONS,
        importing.import_site,
        rooms.rekey,
        *drawing.ACTIONS,
        *piercing.ACTIONS,
        *floors.ACTIONS,
        *furnishing.ACTIONS,
    )


SITES = Module(
    actions=generating.ACTIONS,
    rare_actions=_making_by_hand,
    handlers=(generating.offer_a_site, rooms.clear_out, rooms.carry_along, pinning.pin_found_rooms),
)
"""For the games whose party explores buildings."""
