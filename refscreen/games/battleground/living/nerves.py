"""The Morale and Gut checks that zombies force on the living."""

from collections.abc import Sequence
from typing import Annotated, Literal

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import (
    alive_first,
    preferring,
    say_who_is_left_out,
    those_who_count,
)
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actor, Resister, Resisters
from refscreen.engine.params.plain import Choice
from refscreen.engine.wording import Piece, bad, verdict
from refscreen.games.battleground.living import squads
from refscreen.games.battleground.rulebook import kinds, rolls
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.games.fear import fear
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Afflicted, Saved
from refscreen.model.state import CreatureId, State

Dread = Literal["approach", "turned"]
"""What calls for a Morale check."""


class Faces(State, frozen=True):
    """The zombies that they knew alive and have faced in this battle, by how the check went."""

    name = "faces"

    steeled: tuple[CreatureId, ...] = ()
    shaken: tuple[CreatureId, ...] = ()


class Known(State, frozen=True):
    """The comrades that a zombie had when it rose."""

    name = "known"

    by: tuple[CreatureId, ...] = ()


def yet_to_face(campaign: Campaign, zombie: Creature) -> list[Creature]:
    """Those who knew it alive, and must check before they fight it."""
    known_by = zombie.states[Known].by
    if not known_by:
        return []
    knew = (each for each in campaign.present() if each.id in known_by and kinds.is_human(each))
    return [each for each in knew if not has_faced(each, zombie)]


def has_faced(living: Creature, zombie: Creature) -> bool:
    """Whether they have checked, in this battle, for having known it alive."""
    faces = living.states[Faces]
    return zombie.id in faces.steeled + faces.shaken


def _remember_face(creature: CreatureRef, zombie: CreatureRef, passed: bool) -> None:
    """Keeps the check's result, in place of any earlier one for that zombie."""
    faces = creature.state(Faces)
    steeled = [each for each in faces.steeled if each != zombie.id]
    shaken = [each for each in faces.shaken if each != zombie.id]
    if passed:
        steeled.append(zombie.id)
    else:
        shaken.append(zombie.id)
    creature.put(Faces(tuple(steeled), tuple(shaken)))


def forget_faces(creature: CreatureRef) -> None:
    creature.drop(Faces)


def handicaps(rules: Ruleset, living: Creature, zombie: Creature | None = None) -> rolls.Terms:
    """What grief for that zombie, and fear, add to their rolls."""
    shaken = living.states[Faces].shaken if rules[Numbers].morale else ()
    grieving = zombie is not None and zombie.id in shaken
    return [
        (rules[Numbers].grief if grieving else 0, "knew them"),
        *((-value, why) for value, why in fear.hindrances(rules, living)),
    ]


def _check(creature: CreatureRef, key: str, reason: str, half: bool = False) -> rolls.Check:
    if not kinds.is_human(creature.record):
        raise Refused(f"{creature.name} makes no {key.title()} checks.")
    title = f"{key.title()} check"
    if half:
        title = f"half {title}"
    target = rolls.share(creature.rules, creature[key], 2 if half else 1)
    terms = handicaps(creature.rules, creature.record)
    return rolls.Check(creature, key, title, reason, target, terms)


def _without_animals(creatures: Sequence[CreatureRef]) -> list[CreatureRef]:
    return preferring(creatures, lambda each: each.record.kind != "Animal")


def _comrades(creatures: Sequence[CreatureRef]) -> list[CreatureRef]:
    """Those of a group who check together, and break together."""
    return those_who_count(_without_animals(creatures), Ability.RESIST)


def _group_name(comrades: Sequence[CreatureRef]) -> str:
    """Their squad's name, if all whom the players see are in the same one."""
    names = {squads.squad_of(each.record) for each in comrades if each.record.shown}
    name = names.pop() if len(names) == 1 else None
    return name or "the group"


def morale_checks(
    creatures: Sequence[CreatureRef], cause: Dread, together: bool
) -> list[rolls.Check]:
    """One check each to approach. For a group, that of whoever is likeliest to pass."""
    if cause == "approach" and not together:
        humans = alive_first(_without_animals(creatures))
        return [_check(each, "morale", "to approach") for each in humans]
    comrades = _comrades(creatures)
    reason = f"for {_group_name(comrades)}"
    if cause == "approach":
        reason = f"{reason} to approach"
    checks = [_check(each, "morale", reason) for each in comrades]
    return [max(checks, key=lambda each: (each.chance, each.target))]


def recognition_check(creature: CreatureRef, zombie: CreatureRef) -> rolls.Check:
    if not kinds.is_zombie(zombie.record):
        raise Refused(f"{zombie.name} is not a zombie.")
    if has_faced(creature.record, zombie.record):
        raise Refused(f"{creature.name} has made that check in this battle.")
    return _check(creature, "morale", "facing someone they knew", half=True)


def gut_check(creature: CreatureRef) -> rolls.Check:
    return _check(creature, "gut", "to search it", half=True)


def _tell(check: rolls.Check, saved: Saved, working: Piece) -> None:
    outcome = (f" against {check.target} ", verdict(saved.passed), ".")
    check.creature.tell(f", {check.reason}: {check.title}", working, outcome, event=saved)


def _make(check: rolls.Check) -> bool:
    """Rolls and logs one check, and tells whether it passed."""
    ((saved, working),) = rolls.throw(check.creature.ctx, [check])
    _tell(check, saved, working)
    return saved.passed


def _approach(ctx: Context, checks: Sequence[rolls.Check]) -> None:
    """Those who fail are Wary, and those who pass no longer are."""
    for check, (saved, working) in zip(checks, rolls.throw(ctx, checks), strict=True):
        creature = check.creature
        _tell(check, saved, working)
        _dare(creature, saved.passed)


def _dare(creature: CreatureRef, passed: bool) -> None:
    if passed:
        creature.lose("Wary")
    else:
        creature.gain("Wary")
        creature.tell_more(event=Afflicted(creature.id, "Wary"))


def _break(checker: CreatureRef, comrades: Sequence[CreatureRef]) -> None:
    """Makes a group Broken, after its best has failed."""
    checker.tell_more(" They all ", bad("break and run"), " for an action.", of="Broken")
    for creature in comrades:
        if creature.alive:
            creature.gain("Broken")
            creature.tell_more(event=Afflicted(creature.id, "Broken"))


@action("morale", "Check Morale", "Fight")
def morale(
    ctx: Context,
    creatures: Resisters,
    cause: Annotated[Dread, Choice(label="Why")],
    together: bool = False,
) -> None:
    """Each must pass to `approach` a zombie in sight, or `together` the best checks for all. When a
    comrade has `turned` the best always does, and on a failure they break and run for an action."""
    checks = morale_checks(creatures, cause, together)
    if cause == "approach" and not together:
        _approach(ctx, checks)
        return
    comrades = _comrades(creatures)
    say_who_is_left_out(_without_animals(creatures), comrades, Ability.RESIST)
    (check,) = checks
    passed = _make(check)
    if cause == "approach":
        for creature in comrades:
            _dare(creature, passed)
    elif not passed:
        _break(check.creature, comrades)


@action("steady", "Rally the Broken", "Fight")
def steady(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Ends Broken for all of them, once they have rallied by the base game's rules."""
    broken = [each for each in creatures if each.has("Broken")]
    if not broken:
        raise Refused("None of them is Broken.")
    for creature in broken:
        creature.lose("Broken")
        creature.tell(" is no longer Broken.", of="Broken")


@action("recognise", "Face someone they knew", "Fight")
def recognise(ctx: Context, creature: Resister, zombie: CreatureRef) -> None:
    """A half Morale check, once a battle. On a failure grief hinders them against that zombie."""
    passed = _make(recognition_check(creature, zombie))
    _remember_face(creature, zombie, passed)
    if not passed:
        creature.tell_more(
            " ",
            bad(f"+{ctx.rules[Numbers].grief}"),
            " on all rolls against ",
            zombie,
            " in this battle.",
        )


@action("gut", "Search a zombie", "Fight")
def gut(ctx: Context, creature: Actor) -> None:
    """A half Gut check, to bring themselves to search an Immobile zombie."""
    _make(gut_check(creature))
