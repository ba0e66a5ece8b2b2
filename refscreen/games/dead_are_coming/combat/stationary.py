"""Stationary weapons, which must be set up before they fire."""

from refscreen.base.errors import Refused
from refscreen.base.phrases import definite, possessive
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.creatures import Actor
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.tactics import exertion
from refscreen.model.creature import Attack, Creature


def weapon_of(creature: Creature) -> Attack | None:
    return next((each for each in carrying.attacks(creature) if "stationary" in each.traits), None)


def is_set_up(creature: Creature) -> bool:
    return creature.states[exertion.Emplacement].is_set_up and weapon_of(creature) is not None


@action("deploy", "Set up a stationary weapon", "Gear")
def deploy(ctx: Context, creature: Actor, pack: bool = False) -> None:
    """Spends the action setting up a stationary weapon. It stands until they move, they
    `pack` it, or a fight ends (house rule)."""
    weapon = weapon_of(creature.record)
    if weapon is None:
        raise Refused(f"{creature.name} has no stationary weapon.")
    if pack and not is_set_up(creature.record):
        raise Refused(f"{possessive(creature.name)} {weapon.name} is not set up.")
    if not pack and is_set_up(creature.record):
        raise Refused(f"{possessive(creature.name)} {weapon.name} is already set up.")
    if pack:
        creature.drop(exertion.Emplacement)
        creature.tell(f" packs up {definite(weapon.name)}.")
    else:
        exertion.act(creature)
        creature.put(exertion.Emplacement(is_set_up=True))
        creature.tell(f" sets up {definite(weapon.name)}.")
