"""A blast or a burst whose rolls are typed in one victim at a time, and which is paid for once."""

from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import CreatureRef
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature
from refscreen.model.state import CreatureId, Instant, State, replace

_GRENADE = "Blast Grenade"


class Volley(State, frozen=True):
    """An attacker's last use of a weapon that hits several."""

    name = "volley"

    fired_at: Instant | None = None
    weapon: str = ""
    die: int = 0
    victims: tuple[CreatureId, ...] = ()


def _latest(campaign: Campaign, attacker: Creature) -> Volley | None:
    """Its volley, if it has begun one in this moment."""
    volley = attacker.states[Volley]
    return volley if volley.fired_at == campaign.time_of(attacker) else None


def thrown(rules: Ruleset, campaign: Campaign, attacker: Creature) -> list[Attack]:
    """The grenade that it has just thrown, if it was the last: more victims may yet be named."""
    latest = _latest(campaign, attacker)
    if latest is None or any(each.name == latest.weapon for each in carrying.attacks(attacker)):
        return []
    grenade = carrying.item_named(rules, _GRENADE)
    return [Attack(latest.weapon, latest.die, grenade.traits, grenade.reach)]


def goes_on(attacker: CreatureRef, weapon: Attack, target: CreatureRef) -> bool:
    """Whether the target is one more victim of a volley. To hit someone twice takes another."""
    latest = _latest(attacker.ctx.campaign, attacker.record)
    if latest is None or latest.weapon != weapon.name:
        return False
    return target.id not in latest.victims


def record(attacker: CreatureRef, weapon: Attack, target: CreatureRef) -> None:
    """Notes a victim of a weapon that hits several."""
    if {"area", "stationary"}.isdisjoint(weapon.traits):
        return
    if goes_on(attacker, weapon, target):
        volley = attacker.state(Volley)
    else:
        volley = Volley(attacker.now, weapon.name, weapon.die)
    attacker.put(replace(volley, victims=(*volley.victims, target.id)))
