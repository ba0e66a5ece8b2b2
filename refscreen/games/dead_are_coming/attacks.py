"""An attack, from its die to its last save."""

import re
from collections.abc import Collection

from refscreen.dice.notation import Dice, Pool, Term, parse
from refscreen.dice.rolling import Face, Roll
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Flags, Number, Text, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import aside, bad, quiet
from refscreen.errors import Refused, listed, quoted
from refscreen.games.dead_are_coming import book, gear, harm, saves, scars, supplies
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature
from refscreen.model.names import pick

UNARMED = Attack("Unarmed", 3, ("unarmed",))
ENHANCED, IMPAIRED = 12, 4
_FLAGS = ("gun", "enhanced", "impaired", "heavy")


def _weapon(attacker: Creature, typed: str, flags: Collection[str]) -> Attack:
    if re.fullmatch(r"1?d\d+", typed, re.IGNORECASE | re.ASCII):
        pool = parse(typed).pools[0]
        if pool.digits:
            raise Refused(f"A {pool} is not a damage die.")
        return Attack("", pool.sides, ("gun",) if "gun" in flags else ())
    named = {each.name: each for each in (*gear.attacks(attacker), UNARMED)}
    missing = f"{attacker.name} has no {quoted(typed)}: try {listed([*named, 'a die'], 'or')}."
    return pick(typed, named.items(), missing)


def _outsizes(one: Creature, other: Creature) -> bool:
    return "band" in one.traits and "band" not in other.traits


def damage_die(
    attacker: Creature, target: Creature, weapon: Attack, flags: Collection[str]
) -> Pool:
    """Enhanced never makes a die smaller, nor impaired larger, and together they cancel."""
    enhanced, impaired = "enhanced" in flags or _outsizes(attacker, target), "impaired" in flags
    sides = weapon.die
    if enhanced != impaired:
        sides = max(sides, ENHANCED) if enhanced else min(sides, IMPAIRED)
    return Pool(1, sides, explodes="zombie" in target.traits and "unarmed" not in weapon.traits)


def _opening(attacker: Figure, target: Figure, weapon: Attack, flags: Collection[str]) -> bool:
    """Logs who attacks whom. Tells whether the attack can do any harm."""
    saves.require_living([attacker, target])
    turn = attacker.turn
    verb = " shoots " if {"gun", "bow"} & set(weapon.traits) else " attacks "
    edges = [each for each in ("enhanced", "impaired") if each in flags]
    how = ", ".join(filter(None, [weapon.name, *edges]))
    # An enemy's weapon would give away what it is.
    details = aside(how and f" ({how})", unless=attacker.in_party)
    turn.log(attacker, verb, target, details, public=True)
    if _outsizes(target.now, attacker.now) and "heavy" not in (*flags, *weapon.traits):
        turn.log(": to no effect.", aside(" It is of band scale."), public=True, follows=True)
        return False
    return True


def _land(attacker: Figure, target: Figure, weapon: Attack, roll: Roll) -> None:
    turn, defense, had = attacker.turn, gear.defense(target.now), target["hp"]
    amount = max(0, roll.total - defense)
    reduced = f", {roll.total} − {defense} Defense" if defense else ""
    result = aside(reduced, f": {amount} damage", unless=target.in_party)
    turn.log(roll, " explodes" * (len(roll.faces) > 1), result, ".", public=True, follows=True)
    if "gun" in weapon.traits and attacker.in_party:
        _fire(attacker, roll.faces[0].value)
    score = next((each for each in book.SCORES if each in weapon.traits), "hp")
    if harm.hurt(target, amount, score):
        if "zombie" in attacker.now.traits:
            harm.risk_infection(target, attacker.now)
    elif score == "hp" and 0 < had == amount and "survivor" in target.now.traits:
        scars.scar(target, roll.total)


def _fire(shooter: Figure, first_die: int) -> None:
    if not supplies.available(shooter.turn.campaign, shooter.now, "bullets"):
        shooter.add(" ", bad("No Bullets"), ": the shot stands unless you undo it.", secret=True)
    elif first_die == 1:
        supplies.spend(shooter, "bullets")
        shooter.add(quiet(" The 1 spends Bullets."))


def _weapon_names(game: object, campaign: Campaign) -> list[str]:
    names = (each.name for creature in campaign.everyone() for each in gear.attacks(creature))
    return [*dict.fromkeys(names), "unarmed", "d4", "d6", "d8", "d10", "d12"]


_WEAPON = Text("Weapon", until="|".join(_FLAGS), suggest=_weapon_names)


@action("attack", "Attack", "Fight", Who(), Who("Target"), _WEAPON, Flags("How", _FLAGS))
def attack(turn: Turn, attacker: Figure, target: Figure, typed: str, flags: frozenset[str]) -> None:
    """Rolls the weapon's die and resolves all that follows. The weapon is one of the attacker's,
    `unarmed`, or a die. Only a `heavy` attack by one person can hurt a band."""
    weapon = _weapon(attacker.now, typed, flags)
    if _opening(attacker, target, weapon, flags):
        dice = Dice((Term(1, damage_die(attacker.now, target.now, weapon, flags)),))
        label = f"{weapon.name or 'attack'} against {target.name}"
        _land(attacker, target, weapon, turn.roll(dice, label, by=attacker))


@action(
    "hit", "Enter an attack's roll", "Fight", Who(), Who("Target"), Number("Roll", 1, 999), _WEAPON
)
def hit(turn: Turn, attacker: Figure, target: Figure, total: int, typed: str) -> None:
    """An attack whose damage was rolled at the table. Give the dice's total, before Defense."""
    weapon = _weapon(attacker.now, typed, ())
    if _opening(attacker, target, weapon, ()):
        _land(attacker, target, weapon, Roll(total, (Face(0, total),)))
