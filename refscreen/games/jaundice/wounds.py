"""Wounds in quarters, bleeding, lasting harm and bites."""

from msgspec.structs import replace

from refscreen.actions import overrides, roster
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import Number, Param, Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, good, headline
from refscreen.errors import Refused
from refscreen.games.jaundice import book, checks, skills
from refscreen.model.clock import counted
from refscreen.model.creature import Condition, Creature
from refscreen.model.names import pick_word

WOUNDS = Field("wounds", "Wounds", 0, 99 * book.QUARTERS, parts=book.QUARTERS)
WOUND_CARE = "Medicine, Wound Care"


def capacity(creature: Creature) -> int:
    """In whole wounds."""
    return max(1, creature.values["stamina"] + 2 - creature.values["lost_wounds"])


def _state(creature: Creature) -> str:
    over = creature.values["wounds"] - book.QUARTERS * capacity(creature)
    return "Dead" if over > 0 else "Down" if over == 0 else ""


def settle(figure: Figure, before: Creature) -> None:
    """Acts only on a change, so that the referee's own ruling stands."""
    old, new = _state(before), _state(figure.now)
    if new != old:
        figure.lose(old)
    if new != old and new == "Dead":
        _die(figure)
    elif new != old and new:
        figure.gain(new)
        figure.add(" ", bad(new), ".")
    if before.has("Hungry") and not figure.has("Hungry"):
        figure.count(hungry_days=0)


def _die(figure: Figure) -> None:
    figure.change(
        conditions=tuple(each for each in figure.now.conditions if each.name == "Infected")
    )
    figure.gain("Dead")
    figure.add(" ", headline("death", "Dead"), ".")
    figure.turn.interrupted = True


def change(figure: Figure, quarters: int) -> None:
    """Carries on the last line with wounds taken or healed."""
    before = figure.now
    figure.set(wounds=max(0, min(WOUNDS.high, figure["wounds"] + quarters)))
    old, new = WOUNDS.shown(before.values["wounds"]), WOUNDS.shown(figure["wounds"])
    figure.add(f" Wounds {old} → {new} of {capacity(before)}.")
    settle(figure, before)


@action(
    "wound",
    "Wound",
    "Fight",
    Who(),
    Text("Wounds", suggest=lambda *_: ["0.25", "0.5", "1", *book.rules().injuries]),
)
def wound(turn: Turn, figure: Figure, typed: str) -> None:
    """Adds wounds, in quarters, or an example from the book with its bleeding and lasting harm."""
    if not figure.alive:
        raise Refused(f"{figure.name} is already dead.")
    if not typed[0].isalpha():
        figure.tell(" is wounded.")
        change(figure, overrides.read_value(typed, WOUNDS))
        return
    name = pick_word(typed, book.rules().injuries)
    injury = book.rules().injuries[name]
    figure.tell(": ", bad(name), ".")
    _die(figure) if injury.kills else change(figure, injury.quarters)
    if injury.bleeds and figure.alive and not figure.has("Bleedout"):
        figure.gain("Bleedout")
        figure.add(" ", bad("Bleedout"), ".")
    if injury.permanent and figure.alive:
        figure.gain("Permanent Damage", name.lower())
        figure.add(" ", bad("Permanent Damage"), ".")
        fewer = turn.offer(
            "One wound fewer", "set", ref(figure), f"lost_wounds={figure['lost_wounds'] + 1}"
        )
        turn.offer(
            "−5 on rolls",
            "set",
            ref(figure),
            f"modifier={figure['modifier'] - 5}",
            instead_of=fewer,
        )


@action("heal", "Heal", "Fight", Who(), Param("Wounds"))
def heal(turn: Turn, figure: Figure, typed: str) -> None:
    """Takes wounds off, in quarters. Those from hunger heal only with food."""
    curable = max(0, figure["wounds"] - book.QUARTERS * figure.counter("hunger_wounds"))
    quarters = overrides.read_value(typed, WOUNDS)
    figure.tell(" heals.")
    change(figure, -min(quarters, curable))
    if quarters > curable and figure["wounds"]:
        figure.add(" The rest is hunger's, and heals only with food.")


@action("bleed", "Start a Bleedout", "Fight", Who(), maybe(Number("Progress needed", 1, 99)))
def bleed(turn: Turn, figure: Figure, needed: int | None) -> None:
    """A wound each turn, until Wound Care has made so much progress: 1, unless you say more."""
    figure.keep(Condition("Bleedout", count=needed or 1))
    figure.tell(": ", bad("Bleedout"), f", until Wound Care makes {needed or 1} progress.")


@action("bind", "Bind wounds", "Fight", Who("Medic"), Who("Patient"), checks.MODIFIER)
def bind(turn: Turn, medic: Figure, patient: Figure, modifier: int | None) -> None:
    """A Wound Care check, whose progress goes to stopping a Bleedout."""
    bleeding = patient.now.condition("Bleedout")
    if bleeding is None:
        raise Refused(f"{patient.name} is not bleeding out.")
    terms = [
        *skills.terms(medic.now, WOUND_CARE),
        *checks.burdens(medic.now),
        (modifier or 0, "modifier"),
    ]
    left = max(1, bleeding.count) - checks.roll_check(medic, "Wound Care", terms).progress
    if left > 0:
        patient.keep(replace(bleeding, count=left))
        patient.add(" Bleedout: ", patient, f" still bleeds: {left} more progress is needed.")
    else:
        patient.lose("Bleedout")
        patient.add(
            " Bleedout: ", patient, " ", good("stops bleeding"), ". Surgery may still be needed."
        )


def usual_incubation(creature: Creature) -> int:
    return max(1, 3 * creature.values["stamina"])


@action("bite", "Bite", "Fight", Who(), maybe(Number("Turns", 1, 999)))
def bite(turn: Turn, figure: Figure, turns: int | None) -> None:
    """A bite always infects. They turn after so many turns, Stamina x 3 unless you say (house
    rule). The players are told nothing."""
    turns = turns or usual_incubation(figure.now)
    lasting, earlier = turns * book.TURN - turn.now % book.TURN, figure.now.condition("Infected")
    if earlier and 0 < earlier.until <= turn.now + lasting:
        figure.tell(" is ", bad("bitten"), " again, and turns no later for it.", secret=True)
        return
    figure.gain("Infected", lasting=lasting)
    figure.tell(" is ", bad("bitten"), f", and turns in {counted(turns, 'turn')}.", secret=True)


def turn_zombie(figure: Figure) -> None:
    figure.tell(" ", bad("turns"), " into a zombie.")
    figure.change(conditions=())
    figure.gain("Turned")
    roster.change_side(figure.turn, figure, "enemy")
    figure.turn.interrupted = True
