"""A blast or a burst whose rolls are typed in one victim at a time, and which is paid for once."""

from msgspec.structs import replace

from refscreen.engine.creature_ref import CreatureRef
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature

_PREFIX = "volley"
"""Starts the key of each of the attacker's counters that is kept here."""
_MOMENT = f"{_PREFIX}_at"
_WEAPON = f"{_PREFIX} of "
_GRENADE = "Blast Grenade"


def _victim_key(target: CreatureRef) -> str:
    return f"{_PREFIX} hit {target.id}"


def _latest(campaign: Campaign, attacker: Creature) -> Attack | None:
    """The name and die of its volley, if it has begun one in this moment."""
    if attacker.counters.get(_MOMENT, 0) != campaign.clock.seconds:
        return None
    for key, die in attacker.counters.items():
        if key.startswith(_WEAPON):
            return Attack(key.removeprefix(_WEAPON).removesuffix("."), die)
    return None


def thrown(campaign: Campaign, attacker: Creature) -> list[Attack]:
    """The grenade that it has just thrown, if it was the last: more victims may yet be named."""
    latest = _latest(campaign, attacker)
    if latest is None or any(each.name == latest.name for each in carrying.attacks(attacker)):
        return []
    grenade = carrying.item_named(_GRENADE)
    return [replace(latest, traits=grenade.traits, reach=grenade.reach)]


def goes_on(attacker: CreatureRef, weapon: Attack, target: CreatureRef) -> bool:
    """Whether the target is one more victim of a volley. To hit someone twice takes another."""
    latest = _latest(attacker.ctx.campaign, attacker.record)
    if latest is None or latest.name != weapon.name:
        return False
    return not attacker.counter(_victim_key(target))


def record(attacker: CreatureRef, weapon: Attack, target: CreatureRef) -> None:
    """Notes a victim of a weapon that hits several."""
    if {"area", "stationary"}.isdisjoint(weapon.traits):
        return
    if not goes_on(attacker, weapon, target):
        attacker.count(**{key: 0 for key in attacker.record.counters if key.startswith(_PREFIX)})
        # The full stop keeps a weapon's name from ending like a counter that has a meaning.
        attacker.count(**{_MOMENT: attacker.ctx.now, f"{_WEAPON}{weapon.name}.": weapon.die})
    attacker.count(**{_victim_key(target): 1})
