"""The exact odds of attacks, saves, stress and infection."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import comb

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice
from refscreen.dice.odds import chances
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.odds import Odds, mean, odds_for
from refscreen.games.dead_are_coming.body import saves, scars, stress
from refscreen.games.dead_are_coming.combat import attacks, weapons
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days
from refscreen.model.clock import DAY
from refscreen.model.creature import Condition, Creature

Tally = defaultdict[str, Fraction]
_DAWNS_SHOWN = 10
_DAWNS_NAMED = 4


def _fails(subject: CreatureRef, creature: Creature, score: str) -> Fraction:
    return 1 - saves.chance(subject.ctx.game, creature, score)


def _lost_wil(creature: CreatureRef, amount: int) -> dict[str, Fraction]:
    if amount < max(1, creature["wil"]) or not stress.can_break(creature):
        return {}
    events = creature.rules[book.Aftermath].events
    deadly = events[min(amount, max(events))].deadly
    return {
        "Stressful Event": Fraction(1),
        "Dead": _fails(creature, creature.record, "str") * deadly,
    }


def _wounded(
    attacker: CreatureRef, target: CreatureRef, amount: int, score: str
) -> dict[str, Fraction]:
    """What so much damage, past Defense, may come to."""
    if score == "wil":
        return _lost_wil(target, amount)
    lost = {"hp": max(0, amount - target["hp"]), "str": amount}.get(score, 0)
    if lost >= target["str"]:
        return {"Dead": Fraction(1)}
    if not lost:
        return {"Scar": Fraction(score == "hp" and 0 < target["hp"] == amount)}
    if target.is_("zombie"):
        return {}
    weaker = replace(target.record, values={**target.record.values, "str": target["str"] - lost})
    numbers = target.rules[book.Numbers]
    critical = Fraction(0)
    if numbers.critical_damage:
        saving = target.record if numbers.critical_save == "before" else weaker
        critical = _fails(target, saving, "str")
    dies = critical * any(each.grave for each in scars.borne(attacker.rules, weaker))
    injured = replace(weaker, conditions=(*weaker.conditions, Condition("Injured")))
    infected = (1 - critical) * _fails(target, weaker, "str")
    infected += (critical - dies) * _fails(target, injured, "str")
    return {"Critical Damage": critical, "Infected": infected, "Dead": dies}


@odds_for(attacks.attack)
def attack(
    ctx: Context,
    attacker: CreatureRef,
    target: CreatureRef,
    weapon_name: str,
    how: frozenset[attacks.Manner] = frozenset(),
    also: Sequence[CreatureRef] = (),
) -> Iterator[Odds]:
    """For the first target."""
    saves.living([target])
    weapon = weapons.find_weapon(attacker.record, weapon_name, how)
    title = f"{attacker.name} on {target.name}"
    if not weapons.can_harm(attacker.record, target.record, weapon, how):
        yield Odds(title, {"Any harm": Fraction(0)})
        return
    dice = weapons.damage_die(ctx.rules, attacker.record, target.record, weapon, how)
    defense = weapons.defense(target)
    lethal = target["hp"] + target["str"]
    score = weapons.score_hit(weapon)
    tally = Tally(Fraction)
    chart = defaultdict[int, Fraction](Fraction)
    for total, chance in chances(dice, lethal + defense).items():
        amount = max(0, total - defense)
        chart[min(amount, lethal) if dice.explodes else amount] += chance
        for name, share in _wounded(attacker, target, amount, score).items():
            tally[name] += chance * share
    mortal = not target.is_("zombie")
    numbers = ctx.rules[book.Numbers]
    shown = {
        "Scar": numbers.scars and target.is_("survivor"),
        "Critical Damage": numbers.critical_damage and mortal,
        "Infected": numbers.infection
        and attacker.is_("zombie")
        and weapons.infects(ctx.rules, weapon)
        and mortal
        and not target.is_("band")
        and not target.has("Infected"),
        "Stressful Event": numbers.stress and score == "wil",
    }
    outcomes = {name: tally[name] for name, applies in shown.items() if applies}
    outcomes["Dead" if mortal else "Destroyed"] = tally["Dead"]
    lumped = f"; {lethal} or more stops it" if dice.explodes else f", {mean(chart):.1f} on average"
    yield Odds(title, outcomes, dict(chart), f"Damage from {dice}{lumped}")


@odds_for(saves.roll_save)
def save(
    ctx: Context,
    creatures: Sequence[CreatureRef],
    score: book.Score,
    circumstances: frozenset[saves.Circumstance] = frozenset(),
    item: str | None = None,
) -> Iterator[Odds]:
    for each in saves.living(creatures):
        yield Odds(each.name, {"Passes": saves.chance(ctx.game, each.record, score, circumstances)})


@odds_for(stress.stress)
def stressed(ctx: Context, witnesses: Mapping[CreatureRef, Dice]) -> Iterator[Odds]:
    for creature in saves.living(list(witnesses)):
        fails = _fails(creature, creature.record, "wil")
        losses = chances(witnesses[creature], creature["wil"])
        event = sum(
            (chance for loss, chance in losses.items() if _lost_wil(creature, loss)), Fraction(0)
        )
        outcomes = {"Stressful Event": fails * event} if ctx.rules[book.Numbers].stress else {}
        yield Odds(creature.name, outcomes | {"Loses WIL": fails})


@action("infection", "Infection", "Time")
def _dawns(ctx: Context, creature: CreatureRef) -> None:
    """Only its odds can be asked for: the saves themselves come at dawn."""


@odds_for(_dawns)
def infection(ctx: Context, creature: CreatureRef) -> Iterator[Odds]:
    held = creature.record.condition("Infected")
    if held is None or not creature.alive or not ctx.rules[book.Numbers].infection:
        raise Refused(f"{creature.name} is not fighting an infection.")
    needed = max(1, ctx.rules[book.Numbers].infection_failures - held.count)
    fails = _fails(creature, creature.record, "str")
    before = days.next_dawn(ctx.campaign.clock.seconds) // DAY
    chart = {
        before + dawns: sum(
            (
                comb(dawns, k) * fails**k * (1 - fails) ** (dawns - k)
                for k in range(needed, dawns + 1)
            ),
            Fraction(0),
        )
        for dawns in range(1, max(_DAWNS_SHOWN, needed + _DAWNS_NAMED - 1) + 1)
    }
    named = {
        f"By day {day}": chance for day, chance in list(chart.items())[needed - 1 :][:_DAWNS_NAMED]
    }
    yield Odds(f"{creature.name} turns", named, chart, "By each dawn, if STR and conditions stay")


ODDS_RULES = (attack, save, stressed, infection)
