"""Attacks: what they spend, whom they strike, and the actions that make them."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from refscreen.base.errors import Refused
from refscreen.base.phrases import possessive
from refscreen.content.ruleset import Ruleset
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import preferring
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Signal
from refscreen.engine.params.creatures import Several, Who
from refscreen.engine.params.plain import Number, Text
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.combat import blows, stationary, volleys
from refscreen.games.dead_are_coming.combat.weapons import (
    find_weapon,
)
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.tactics import company, exertion
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature
from refscreen.model.events import Afflicted, Did
from refscreen.model.state import State

OneTargetManner = Literal["gun", "enhanced", "impaired", "heavy"]
Manner = Literal[OneTargetManner, "burst", "several"]


class Noise(State, frozen=True):
    """Whether this fight's gunfire has had its offer of an encounter check."""

    name = "noise"
    ends_with_fight = True

    check_offered: bool = False


class ShotsRangOut(Signal, frozen=True):
    """A fight in the open has had its first gunfire or blast."""


def _is_ready(rules: Ruleset, attacker: Creature, weapon: Attack) -> bool:
    """Whether the weapon is to hand, or set up if it is stationary."""
    if "stationary" in weapon.traits:
        return stationary.is_set_up(attacker)
    return weapon in attacker.attacks or not carrying.is_stowed(rules, attacker, weapon.name)


def drawbacks(rules: Ruleset, campaign: Campaign, attacker: Creature, weapon: Attack) -> set[str]:
    """The flags for what would be amiss with the weapon, if it were used now."""
    found = set()
    if "gun" in weapon.traits and supplies.is_out_of_bullets(rules, campaign, attacker):
        found.add("dry")
    if campaign.fighting and not _is_ready(rules, attacker, weapon):
        found.add("unready")
    return found


def _begin(attacker: CreatureRef, weapon: Attack, flags: Collection[str]) -> frozenset[str]:
    """Spends the action, and a burst's Bullets. Returns the flags, with what is to be warned of."""
    found = {*flags, *drawbacks(attacker.rules, attacker.ctx.campaign, attacker.record, weapon)}
    if "stationary" in weapon.traits:
        found.add("burst")
    fires_a_burst = "gun" in weapon.traits and "burst" in found and "dry" not in found
    if fires_a_burst and supplies.counts_bullets(attacker.rules, attacker.record):
        supplies.spend(attacker, "bullets")
    if not exertion.act(attacker):
        found.add("spent")
    return frozenset(found)


def _further_targets(
    attacker: CreatureRef,
    first: CreatureRef,
    weapon: Attack,
    flags: Collection[str],
    named: Sequence[CreatureRef] | None,
) -> Sequence[CreatureRef]:
    """Who else is hit: those named, or else those whom the referee ticks."""
    ctx = attacker.ctx
    most = 0
    if "burst" in flags:
        roll = ctx.roll(
            "d6", "targets of the burst", by=attacker, what_for="How many the burst hits"
        )
        spends = supplies.counts_bullets(ctx.rules, attacker.record) and "dry" not in flags
        paid = ", which spends Bullets." if spends else "."
        attacker.tell(
            " fires a burst at up to", roll, " targets", paid, event=Did(attacker.id, "burst")
        )
        most = roll.total - 1
        if not most:
            return ()
    elif "area" not in weapon.traits and "several" not in flags:
        return named or ()
    if named:
        return named[: most or None]
    others = [each for each in company.around(ctx.campaign, first.record) if each.id != attacker.id]
    others.sort(
        key=lambda each: (not sides.comrades(each, first.record), each.row != first.record.row)
    )
    horde = [each for each in others if each.row == first.record.row][:most]
    whom = f"up to {most} more" if most else "who else is caught"
    question = f"Tick {whom}, besides {first.name}"
    return ctx.tick(question, ctx.refs(others), ctx.refs(horde), most)


def _afterwards(attacker: CreatureRef, weapon: Attack) -> None:
    """What using the weapon costs: a turn's breath, the grenade itself, or the quiet."""
    ctx = attacker.ctx
    before = attacker.record
    if "tiring" in weapon.traits and ctx.campaign.fighting and attacker.alive:
        # A timer ends as its turn comes round, so it takes two rounds to miss one turn.
        attacker.gain("Winded", lasting=2 * book.ROUND)
        attacker.tell(" loses its next turn.", event=Afflicted(attacker.id, "Winded"))
    if "once" in weapon.traits and any(item.name == weapon.name for item in before.items):
        carrying.use_up(attacker, carrying.find(before, weapon.name))
        carrying.weigh(attacker, before)
    loud = {"gun", "once"} & set(weapon.traits) and not ctx.campaign.party.safe
    if loud and ctx.campaign.fighting and not ctx.state(Noise).check_offered:
        ctx.put(Noise(check_offered=True))
        ctx.emit(ShotsRangOut())


def _weapon_names(ctx: Context) -> list[str]:
    names = (
        each.name for creature in ctx.campaign.everyone() for each in carrying.attacks(creature)
    )
    return [*dict.fromkeys(names), "unarmed", "d4", "d6", "d8", "d10", "d12"]


_WeaponName = Annotated[str, Text(label="Weapon", suggest=_weapon_names)]
_Attacker = Annotated[CreatureRef, Who(label="Name", ability=Ability.ACT)]


@action("attack", "Attack", "Fight", in_person=True)
def attack(
    ctx: Context,
    attacker: _Attacker,
    target: CreatureRef,
    weapon_name: _WeaponName,
    how: frozenset[Manner] = frozenset(),
    also: Annotated[Sequence[CreatureRef], Several(label="Also at", after="also")] = (),
) -> None:
    """Rolls the weapon's die and resolves all that follows. The weapon is one of the attacker's,
    `unarmed`, a die, or several such as `d6+d6`, of which the highest counts. Only a `heavy` attack
    can hurt a larger scale. A `burst`, a grenade or `several` asks who else is hit,
    unless you name them. Typed, they follow `also`."""
    saves.living([target])
    make_attack(attacker, target, find_weapon(attacker.record, weapon_name, how), how, also)


def make_attack(
    attacker: CreatureRef,
    target: CreatureRef,
    weapon: Attack,
    flags: Collection[str] = (),
    also: Sequence[CreatureRef] | None = None,
) -> None:
    """Spends the action, and strikes the target and whoever else the weapon catches."""
    flags = _begin(attacker, weapon, flags)
    for each in dict.fromkeys([target, *_further_targets(attacker, target, weapon, flags, also)]):
        if each.alive:
            blows.strike(attacker, each, weapon, flags)
    _afterwards(attacker, weapon)


@action("hit", "Enter an attack's roll", "Fight")
def hit(
    ctx: Context,
    attacker: _Attacker,
    target: CreatureRef,
    total: Annotated[int, Number(1, 999, label="Roll")],
    weapon_name: _WeaponName,
    how: frozenset[OneTargetManner] = frozenset(),
) -> None:
    """An attack whose damage was rolled at the table. Give the dice's total, before Defense.
    Enter a blast victim by victim: it takes one action and one grenade."""
    saves.living([target])
    thrown = volleys.thrown(ctx.rules, ctx.campaign, attacker.record)
    weapon = find_weapon(attacker.record, weapon_name, how, also=thrown)
    is_further_victim = volleys.goes_on(attacker, weapon, target)
    if not is_further_victim and weapon in thrown:
        raise Refused(
            f"{possessive(attacker.name)} last {weapon.name} has already hit {target.name}."
        )
    volleys.record(attacker, weapon, target)
    if not is_further_victim:
        blows.strike(attacker, target, weapon, _begin(attacker, weapon, how), total)
        _afterwards(attacker, weapon)
    elif "stationary" in weapon.traits:
        blows.strike(attacker, target, weapon, {*how, "burst"}, total)
    else:
        blows.strike(attacker, target, weapon, how, total)


def _swarm_targets(member: CreatureRef) -> list[CreatureRef]:
    """Has the referee tick a horde's targets. Bystanders are listed last, and not ticked."""
    ctx = member.ctx
    me = member.record
    others = [each for each in company.around(ctx.campaign, me) if not sides.comrades(each, me)]
    others.sort(key=lambda each: not sides.hostile(each, me))
    opponents = (each for each in others if sides.hostile(each, me))
    standing = [each for each in opponents if ctx.game.can_act(each) and not each.hidden]
    return ctx.tick(f"Tick the {me.stem} horde's targets", ctx.refs(others), ctx.refs(standing))


@action("swarm", "Attack with a whole horde", "Fight", in_person=True)
def swarm(
    ctx: Context,
    member: _Attacker,
    weapon_name: _WeaponName,
    targets: Annotated[Sequence[CreatureRef], Several(after="on")] = (),
) -> None:
    """Those of a horde who have yet to act attack, spread evenly over the targets. The window
    asks who those are; otherwise they are all the opponents who still stand and are not hidden,
    and never a neutral."""
    weapon = find_weapon(member.record, weapon_name)
    row = ctx.campaign.rows()[member.record.row]
    targets = targets or _swarm_targets(member)
    able = [each.record for each in preferring(ctx.refs(row), lambda each: each.can(Ability.ACT))]
    # Once all have acted, another round of attacks is the referee's call.
    some_left = any(map(exertion.actions_left, able))
    count = exertion.actions_left if some_left else exertion.attacks_a_round
    attackers = [ctx[each.id] for each in able for _ in range(count(each))]
    if not attackers or not any(each.alive for each in targets):
        raise Refused("That needs someone who can attack, and a living target.")
    began = ctx.campaign.creatures
    for number, attacker in enumerate(attackers):
        alive = [each for each in targets if each.alive]
        # One may be felled by what an earlier attack set off.
        has_fallen = ctx.game.can_act(began[attacker.id]) and not ctx.game.can_act(attacker.record)
        if alive and not has_fallen:
            attacker.attempts(Ability.ACT)
            own = next(
                (each for each in carrying.attacks(attacker.record) if each.name == weapon.name),
                weapon,
            )
            also = alive if "area" in own.traits else None
            make_attack(attacker, alive[number % len(alive)], own, also=also)
            ctx.checkpoint()
