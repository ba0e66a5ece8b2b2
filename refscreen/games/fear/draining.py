"""Essence and Endurance: what fear drains from them, and giving it back."""

from refscreen.dice.rolling import Roll
from refscreen.engine.context import CreatureRef
from refscreen.engine.facets import Level
from refscreen.engine.mechanics import Mechanics
from refscreen.model.creature import Creature
from refscreen.model.events import hurt_if_any
from refscreen.model.state import State, replace

POOLS = ("essence", "endurance")


class Drained(State, frozen=True):
    """What fear has taken from each pool, until it is given back."""

    name = "drained_by_fear"

    essence: int = 0
    endurance: int = 0


def restore(creature: CreatureRef) -> None:
    """Gives back the Essence and Endurance that fear took."""
    for key in POOLS:
        if lost := _lost(creature.record, key):
            creature.set(**{key: creature[key] + lost})
    creature.drop(Drained)


def _lost(creature: Creature, key: str) -> int:
    """How much fear has taken from one of the `POOLS`."""
    drained = creature.states[Drained]
    return drained.essence if key == "essence" else drained.endurance


def pool(game: Mechanics, creature: Creature, key: str) -> tuple[int, int]:
    """Their Essence or Endurance, and its maximum."""
    now = game.values(creature)[key]
    return now, now + _lost(creature, key)


def essence(game: Mechanics, creature: Creature) -> Level:
    """Their Essence, as a level of nerve."""
    return Level("Essence", *pool(game, creature, "essence"))


def drain(creature: CreatureRef, key: str, loss: Roll) -> None:
    """Takes from one of the `POOLS`, and remembers how much for `restore`."""
    old = creature[key]
    creature.set(**{key: old - loss.total})
    lost = _lost(creature.record, key) + loss.total
    creature.put(replace(creature.state(Drained), **{key: lost}))
    hurt = hurt_if_any(creature.id, {key: loss.total})
    creature.tell_more(f" {key.title()}", loss, f" {old} → {creature[key]}.", event=hurt)
