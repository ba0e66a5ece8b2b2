"""An attack, from its die to its last save."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice, Pool, Term, parse
from refscreen.dice.rolling import Face, Roll
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import preferring
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Several, Who
from refscreen.engine.params.plain import Number, Text
from refscreen.engine.wording import Piece, aside, bad, quiet, unmasking
from refscreen.games.dead_are_coming.body import disguises, harm, saves, scale, scars
from refscreen.games.dead_are_coming.combat import (
    exertion,
    fights,
    ranges,
    specials,
    stationary,
    volleys,
)
from refscreen.games.dead_are_coming.combat.weapons import (
    can_harm,
    damage_die,
    defense,
    find_weapon,
    score_hit,
)
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.people import bands
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import encounters
from refscreen.model.creature import Attack, Creature
from refscreen.model.state import State

OneTargetManner = Literal["gun", "enhanced", "impaired", "heavy"]
Manner = Literal[OneTargetManner, "burst", "several"]


@dataclass(frozen=True)
class Noise(State, name="noise", ends_with_fight=True):
    """Whether this fight's gunfire has had its offer of an encounter check."""

    check_offered: bool = False


def _warnings(
    attacker: CreatureRef, target: CreatureRef, weapon: Attack, flags: Collection[str]
) -> Iterator[str]:
    """What is amiss with an attack. None of these stops the attack: that is the referee's call."""
    fight = attacker.ctx.campaign.fight
    me = attacker.record
    if fight.active not in (0, me.row):
        yield "out of turn"
    if not ranges.within(me, target.record, weapon.reach or "close"):
        yield "out of range"
    if me.has_from("Transfixed", target.id):
        yield "Transfixed"
    if "burst" in flags and weapon.name and not {"burst", "stationary"} & set(weapon.traits):
        yield "not an automatic"
    if "unready" in flags:
        yield "not set up" if "stationary" in weapon.traits else carrying.STOWED
    if "dry" in flags:
        yield "no Bullets"
    if "spent" in flags:
        yield "no action left"


def _is_ready(attacker: Creature, weapon: Attack) -> bool:
    """Whether the weapon is to hand, or set up if it is stationary."""
    if "stationary" in weapon.traits:
        return stationary.is_set_up(attacker)
    return weapon in attacker.attacks or not carrying.is_stowed(attacker, weapon.name)


def _begin(attacker: CreatureRef, weapon: Attack, flags: Collection[str]) -> frozenset[str]:
    """Spends the action, and a burst's Bullets. Returns the flags, with what is to be warned of."""
    campaign = attacker.ctx.campaign
    found = set(flags)
    if "stationary" in weapon.traits:
        found.add("burst")
    if "gun" in weapon.traits and attacker.in_party:
        if not supplies.available(campaign, attacker.record, "bullets"):
            found.add("dry")
        elif "burst" in found:
            supplies.spend(attacker, "bullets")
    if not exertion.act(attacker):
        found.add("spent")
    if campaign.fighting and not _is_ready(attacker.record, weapon):
        found.add("unready")
    return frozenset(found)


def _strike(
    attacker: CreatureRef,
    target: CreatureRef,
    weapon: Attack,
    flags: Collection[str],
    typed: int | None = None,
) -> None:
    """Resolves one blow on one target. `typed` is its roll, if that was made at the table."""
    ctx = attacker.ctx
    _announce(attacker, target, weapon, flags)
    _note_engagement(attacker, target, _is_aimed(weapon, flags))
    if not can_harm(attacker.record, target.record, weapon, flags):
        ctx.log(": to no effect.", aside(" It is of a larger scale."), public=True, follows=True)
        if len(ctx.campaign.rows()[attacker.record.row]) >= scale.BAND:
            ctx.offer("Make twenty of them a band", bands.merge.call(attacker))
        return
    pool = damage_die(attacker.record, target.record, weapon, flags)
    armour = defense(target)
    if typed is None:
        known_zombie = target.record.shown and disguises.seems_to_be(
            ctx.rules, target.record, "zombie"
        )
        roll = ctx.roll(
            Dice((Term(1, pool),)),
            f"{weapon.name or 'attack'} against {target.name}",
            by=attacker,
            secret=not (_is_aimed(weapon, flags) or target.record.shown),
            explodes_in_secret=not known_zombie,
        )
    else:
        roll = _typed_roll(pool, typed)
    amount = max(0, roll.total - armour)
    reduced = f", {roll.total} − {armour} Defense" if armour else ""
    result = aside(reduced, f": {amount} damage", unless=target.in_party)
    ctx.log(_shown_dice(roll, pool, target), result, ".", public=True, follows=True)
    is_single_shot = "gun" in weapon.traits and "burst" not in flags
    if is_single_shot and attacker.in_party and _first_face(roll) == 1:
        had_bullets = supplies.spend(attacker, "bullets")
        attacker.tell_more(quiet(" The 1 spends Bullets.") if had_bullets else "")
    _wound(attacker, target, weapon, roll, amount)
    _recoil(attacker, target, weapon, amount)


def _is_aimed(weapon: Attack, flags: Collection[str]) -> bool:
    """Whether the target was chosen, and not merely caught in a blast or a burst."""
    return "area" not in weapon.traits and "burst" not in flags


def _announce(
    attacker: CreatureRef, target: CreatureRef, weapon: Attack, flags: Collection[str]
) -> None:
    """Opens the attack's line in the log: who, whom, with what, and any warnings."""
    verb = " shoots " if {"gun", "bow"} & set(weapon.traits) else " attacks "
    manners = [each for each in ("enhanced", "impaired", "burst") if each in flags]
    how = ", ".join(filter(None, [weapon.name, *manners]))
    warnings = ", ".join(_warnings(attacker, target, weapon, flags))
    # An enemy's weapon would give away what it is.
    details = aside(f" ({how})" if how else "", unless=attacker.in_party)
    if weapon in attacker.record.attacks:
        details = unmasking(attacker, details)
    attacker.ctx.log(
        attacker,
        verb,
        target,
        details,
        aside(bad(f" ({warnings})") if warnings else ""),
        public=True,
        about=0 if _is_aimed(weapon, flags) else target.id,
    )


def _note_engagement(attacker: CreatureRef, target: CreatureRef, aimed: bool) -> None:
    """Remembers who has fought, for the end of the fight and for a band's upkeep."""
    if target.in_party and not attacker.in_party:
        attacker.put(fights.Engagement(has_traded_blows=True))
    elif aimed and attacker.in_party and not target.in_party:
        target.put(fights.Engagement(has_traded_blows=True))
    bands.note_battle(attacker)
    bands.note_battle(target)


def _first_face(roll: Roll) -> int:
    """The die that counts, before any explosion."""
    return next(face.value for face in roll.faces if face.kept)


def _shown_dice(roll: Roll, pool: Pool, target: CreatureRef) -> Piece:
    """The roll as the log shows it.

    Only a zombie makes a die explode, so a disguise covers all but the first throw.
    """
    further = roll.faces[pool.count :]
    if not further:
        return roll
    explosion: Piece = (Roll(roll.total, further), " explodes")
    if not (target.record.alias and disguises.seems_to_be(target.rules, target.record, "zombie")):
        explosion = unmasking(target, explosion)
    return Roll(_first_face(roll), roll.faces[: pool.count]), explosion


def _typed_roll(pool: Pool, total: int) -> Roll:
    """A total from the table as a roll. Refuses one that the die cannot give."""
    if pool.explodes and total % pool.sides == 0:
        raise Refused(f"A {pool.sides} explodes against a zombie: roll again, and give the total.")
    if total > pool.sides and not pool.explodes:
        raise Refused(f"That attack rolls a d{pool.sides}, which has no {total}.")
    return Roll(total, (Face(0, total),))


def _wound(
    attacker: CreatureRef, target: CreatureRef, weapon: Attack, roll: Roll, amount: int
) -> None:
    """Deals the damage, and brings any infection, Scar or engulfing that comes of it."""
    had = target["hp"]
    score = score_hit(weapon)
    if specials.deal(target, amount, score):
        if attacker.is_("zombie"):
            harm.risk_infection(target, attacker.record)
    elif score == "hp" and 0 < had == amount and target.is_("survivor"):
        scars.scar(target, roll.total)
    if "engulfs" in weapon.traits and _first_face(roll) == 6 and target.alive:
        target.gain("Engulfed", source=attacker.id)
        target.tell_more(" ", bad("Engulfed"), ".", of="Engulfed")


def _recoil(attacker: CreatureRef, target: CreatureRef, weapon: Attack, amount: int) -> None:
    """What the blow does to the one who struck it."""
    if (
        attacker.alive
        and attacker.is_("drains")
        and weapon.name == "Bite"
        and amount > 1
        and attacker["str"] < attacker["max_str"]
    ):
        attacker.tell_of_its_nature(" drains blood:")
        harm.mend(attacker, "str", amount // 2)
    # With no ranges kept, a shot is taken to come from afar and a blow from Close.
    shot = {"gun", "bow", "area"} & set(weapon.traits)
    kept = ranges.of(target.record) or ranges.of(attacker.record)
    close = ranges.within(attacker.record, target.record, "close") and (kept or not shot)
    if (
        attacker.alive
        and target.is_("spikes")
        and close
        and scale.reaches(target.record, attacker.record)
    ):
        attacker.tell(" is hurt", aside(" by spikes"), ":")
        specials.roll_damage(
            attacker, parse(attacker.rules[book.Specials].by_trait["spikes"].damage), "spikes"
        )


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
    others = [each for each in ctx.campaign.present() if each.id not in (attacker.id, first.id)]
    others.sort(key=lambda each: (each.side != first.record.side, each.row != first.record.row))
    if "burst" in flags:
        roll = ctx.roll("d6", "targets of the burst", by=attacker)
        paid = ", which spends Bullets." if attacker.in_party and "dry" not in flags else "."
        attacker.tell(" fires a burst at up to", roll, " targets", paid)
        most = roll.total - 1
        if not most:
            return ()
    elif "area" not in weapon.traits and "several" not in flags:
        return named or ()
    if named:
        return named[: most or None]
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
        attacker.tell(" loses its next turn.", of="Winded")
    if "once" in weapon.traits and any(item.name == weapon.name for item in before.items):
        carrying.use_up(attacker, carrying.find(before, weapon.name))
        carrying.weigh(attacker, before)
    loud = {"gun", "once"} & set(weapon.traits) and not ctx.campaign.party.safe
    if loud and ctx.campaign.fighting and not ctx.state(Noise).check_offered:
        ctx.put(Noise(check_offered=True))
        ctx.offer("Check for what hears it", encounters.check_now.call())


def _weapon_names(ctx: Context) -> list[str]:
    names = (
        each.name for creature in ctx.campaign.everyone() for each in carrying.attacks(creature)
    )
    return [*dict.fromkeys(names), "unarmed", "d4", "d6", "d8", "d10", "d12"]


_WeaponName = Annotated[str, Text(label="Weapon", suggest=_weapon_names)]
_Attacker = Annotated[CreatureRef, Who(label="Name", ability=Ability.ACT)]


@action("attack", "Attack", "Fight")
def attack(
    ctx: Context,
    attacker: _Attacker,
    target: CreatureRef,
    weapon_name: _WeaponName,
    how: frozenset[Manner] = frozenset(),
    also: Annotated[Sequence[CreatureRef], Several(label="Also at", after="also")] = (),
) -> None:
    """Rolls the weapon's die and resolves all that follows. The weapon is one of the attacker's,
    `unarmed`, a die, or two such as `d6+d6`, of which the higher counts. Only a `heavy` attack
    can hurt a larger scale. A `burst`, a grenade or `several` asks who else is hit,
    unless you name them after `also`."""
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
            _strike(attacker, each, weapon, flags)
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
        raise Refused(f"{attacker.name}'s last {weapon.name} has already hit {target.name}.")
    volleys.record(attacker, weapon, target)
    if not is_further_victim:
        _strike(attacker, target, weapon, _begin(attacker, weapon, how), total)
        _afterwards(attacker, weapon)
    elif "stationary" in weapon.traits:
        _strike(attacker, target, weapon, {*how, "burst"}, total)
    else:
        _strike(attacker, target, weapon, how, total)


@action("swarm", "Attack with a whole horde", "Fight")
def swarm(
    ctx: Context,
    member: _Attacker,
    weapon_name: _WeaponName,
    targets: Annotated[Sequence[CreatureRef], Several(after="on")] = (),
) -> None:
    """Those of a horde who have yet to act attack, spread evenly over the targets. The window
    asks who those are; otherwise they are all the opponents who still stand and are not hidden."""
    weapon = find_weapon(member.record, weapon_name)
    row = ctx.campaign.rows()[member.record.row]
    opponents = ctx.refs(each for each in ctx.campaign.present() if each.side != member.record.side)
    standing = [
        each for each in opponents if ctx.game.can_act(each.record) and not each.record.hidden
    ]
    targets = targets or ctx.tick(
        f"Tick the {member.record.stem} horde's targets", opponents, standing
    )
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
