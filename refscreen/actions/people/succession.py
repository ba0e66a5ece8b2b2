"""Remembers which of the party's dead have had their place taken."""

from refscreen.engine.context import CreatureRef
from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.model.state import State


class Succession(State, frozen=True):
    """Whether the player of one who is dead has made someone new."""

    name = "succession"

    is_settled: bool = False


def is_awaited(creature: Creature) -> bool:
    """Whether one of the party is dead, and nobody has taken their place."""
    is_settled = creature.states[Succession].is_settled
    return sides.in_party(creature) and not creature.alive and not is_settled


def take_a_place(newcomer: CreatureRef) -> None:
    """Has a newcomer succeed one of the dead of their kind who had the same player, or none."""
    new = newcomer.record
    ctx = newcomer.ctx
    dead = [each for each in ctx.campaign.everyone() if each.kind == new.kind and is_awaited(each)]
    for player in (new.player, ""):
        if lost := next((each for each in dead if each.player == player), None):
            ctx[lost.id].put(Succession(is_settled=True))
            return
