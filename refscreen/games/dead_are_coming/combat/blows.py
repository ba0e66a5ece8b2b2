"""One blow on one target: its line in the log, its die, and the harm that it does."""

from collections.abc import Collection, Iterator

from refscreen.actions import secrets
from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice, parse
from refscreen.dice.rolling import Roll
from refscreen.engine.context import CreatureRef
from refscreen.engine.wording import Piece, aside, bad, quiet, unmasking
from refscreen.games.dead_are_coming.body import disguises, harm, scars
from refscreen.games.dead_are_coming.combat import bystanders
from refscreen.games.dead_are_coming.combat.weapons import (
    can_harm,
    damage_die,
    defense,
    infects,
    score_hit,
)
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.model.creature import Attack
from refscreen.model.events import Afflicted, Attacked, Manner


def strike(
    attacker: CreatureRef,
    target: CreatureRef,
    weapon: Attack,
    flags: Collection[str],
    typed: int | None = None,
) -> None:
    """Resolves one blow on one target. `typed` is its roll, if that was made at the table."""
    ctx = attacker.ctx
    in_vain = not can_harm(attacker.record, target.record, weapon, flags)
    secrets.involve(attacker, target)
    armour = 0 if in_vain else defense(target)
    _announce(attacker, target, weapon, flags, in_vain, armour)
    if in_vain:
        ctx.log(": to no effect.", aside(" It is of a larger scale."), public=True, follows=True)
        bystanders.offer_enmity(attacker, target)
        return
    dice = damage_die(ctx.rules, attacker.record, target.record, weapon, flags)
    if typed is None:
        known_zombie = target.record.shown and disguises.seems_to_be(
            ctx.rules, target.record, "zombie"
        )
        roll = ctx.roll(
            dice,
            f"{weapon.name or 'attack'} against {target.name}",
            by=attacker,
            secret=not (_is_aimed(weapon, flags) or target.record.shown),
            explodes_in_secret=not known_zombie,
        )
    else:
        roll = ctx.cup.typed(ctx.request(dice.pools[0], "the attack's total", attacker), typed)
        _check_total(dice, roll.total)
    amount = max(0, roll.total - armour)
    reduced = f", {roll.total} − {armour} Defense" if armour else ""
    result = aside(reduced, f": {amount} damage", unless=target.in_party)
    ctx.log(_shown_dice(roll, target), result, ".", public=True, follows=True)
    is_single_shot = "gun" in weapon.traits and "burst" not in flags
    may_spend = is_single_shot and supplies.counts_bullets(ctx.rules, attacker.record)
    if may_spend and _first_face(roll) == 1:
        had_bullets = supplies.spend(attacker, "bullets")
        attacker.tell_more(quiet(" The 1 spends Bullets.") if had_bullets else "")
    _wound(attacker, target, weapon, roll, amount)
    _recoil(attacker, target, weapon, amount)
    bystanders.offer_enmity(attacker, target)


def _warnings(
    attacker: CreatureRef, target: CreatureRef, weapon: Attack, flags: Collection[str]
) -> Iterator[str]:
    """What is amiss with an attack. None of these stops the attack: that is the referee's call."""
    fight = attacker.ctx.campaign.fight_here
    me = attacker.record
    if fight.active not in (0, me.row):
        yield "out of turn"
    if not ranges.within(me, target.record, weapon.reach or "close"):
        yield "out of range"
    if me.has_from("Transfixed", target.id):
        yield "Transfixed"
    if "burst" in flags and weapon.name and not {"burst", "stationary"} & set(weapon.traits):
        yield "not an automatic"
    yield from weapon_warnings(weapon, flags)
    if "spent" in flags:
        yield "no action left"


def weapon_warnings(weapon: Attack, flags: Collection[str]) -> Iterator[str]:
    """What is amiss with the weapon itself, whoever the target is."""
    if "unready" in flags:
        yield "not set up" if "stationary" in weapon.traits else carrying.STOWED
    if "dry" in flags:
        yield "no Bullets"


def _is_aimed(weapon: Attack, flags: Collection[str]) -> bool:
    """Whether the target was chosen, and not merely caught in a blast or a burst."""
    return "area" not in weapon.traits and "burst" not in flags


def _manner(attacker: CreatureRef, weapon: Attack) -> Manner:
    if {"gun", "bow"} & set(weapon.traits):
        return "shot"
    if not any(item.name == weapon.name for item in attacker.record.items):
        return "blow"
    return "throw" if "once" in weapon.traits else "swing"


def _announce(
    attacker: CreatureRef,
    target: CreatureRef,
    weapon: Attack,
    flags: Collection[str],
    in_vain: bool,
    armour: int,
) -> None:
    """Opens the attack's line in the log: who, whom, with what, and any warnings."""
    manner = _manner(attacker, weapon)
    verb = " shoots " if manner == "shot" else " attacks "
    manners = [each for each in ("enhanced", "impaired", "burst") if each in flags]
    how = ", ".join(filter(None, [weapon.name, *manners]))
    warnings = ", ".join(_warnings(attacker, target, weapon, flags))
    was_plain = target.record.shown and not target.record.alias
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
        event=Attacked(attacker.id, target.id, weapon.name, in_vain, manner, armour, was_plain),
    )


def _first_face(roll: Roll) -> int:
    """The die that counts, before any explosion."""
    return next(face.value for face in roll.faces if face.kept)


def _shown_dice(roll: Roll, target: CreatureRef) -> Piece:
    """The roll as the log shows it.

    Only a zombie makes a die explode, so a disguise covers all but the first throw. The word
    "explodes" leads on to the damage, and so is private when that is.
    """
    explosions = sum(face.kept for face in roll.faces) - 1
    first_throw = len(roll.faces) - explosions
    further = roll.faces[first_throw:]
    if not further:
        return roll
    explosion: Piece = (Roll(roll.total, further), aside(" explodes", unless=target.in_party))
    if not (target.record.alias and disguises.seems_to_be(target.rules, target.record, "zombie")):
        explosion = unmasking(target, explosion)
    return Roll(_first_face(roll), roll.faces[:first_throw]), explosion


def _check_total(dice: Dice, total: int) -> None:
    """Refuses a total from the table that the die cannot give."""
    sides = max(pool.sides for pool in dice.pools)
    if dice.explodes and all(total % pool.sides == 0 for pool in dice.pools):
        raise Refused(f"A {sides} explodes against a zombie: roll again, and give the total.")
    if total > sides and not dice.explodes:
        raise Refused(f"That attack rolls a d{sides}, which has no {total}.")


def _wound(
    attacker: CreatureRef, target: CreatureRef, weapon: Attack, roll: Roll, amount: int
) -> None:
    """Deals the damage, and brings any Scar or engulfing that comes of it."""
    had = target["hp"]
    score = score_hit(weapon)
    numbers = target.rules[book.Numbers]
    is_infectious = infects(target.rules, weapon)
    harm.hurt(target, amount, score, by=attacker.id, means="attack", infects=is_infectious)
    if numbers.scars and score == "hp" and 0 < had == amount and target.is_("survivor"):
        scars.scar(target, roll.total if numbers.scar_row == "die" else amount)
    if "engulfs" in weapon.traits and _first_face(roll) == 6 and target.alive:
        target.gain("Engulfed", source=attacker.id)
        engulfed = Afflicted(target.id, "Engulfed", attacker.id)
        target.tell_more(" ", bad("Engulfed"), ".", event=engulfed)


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
        dice = parse(attacker.rules[book.Specials].by_trait["spikes"].damage)
        harm.roll_damage(attacker, dice, "spikes", by=target.id)
