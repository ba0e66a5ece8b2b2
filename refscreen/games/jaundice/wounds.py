"""Wounds in quarters, and lasting harm."""

from refscreen.actions import overrides
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import Choice, Param, Text, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, fact, headline
from refscreen.games.jaundice import book
from refscreen.model.creature import DEAD, Creature
from refscreen.model.names import pick_word

WOUNDS = Field("wounds", "Wounds", 0, 99 * book.QUARTERS, parts=book.QUARTERS)
IMPAIRMENTS = {"wounds": "Can bear one wound fewer", "rolls": "−5 on rolls"}


def capacity(creature: Creature) -> int:
    """In whole wounds."""
    return max(1, creature.values["stamina"] + 2 - creature.values["lost_wounds"])


def _excess(creature: Creature) -> int:
    """The quarters of a wound beyond what they can bear: 0 is Down, and more is Dead."""
    return creature.values["wounds"] - book.QUARTERS * capacity(creature)


def settle(figure: Figure, before: Creature) -> None:
    """Draws the consequences of a change in wounds or in Dead, whatever brought it about.

    It acts only on a change, so that the referee's own ruling stands.
    """
    old = _excess(before)
    new = _excess(figure.now)
    if new > max(0, old) and figure.alive:
        _declare_dead(figure)
    elif new <= 0 < old and figure.lose(DEAD):
        figure.add(" No longer Dead.", of=DEAD)
    if before.alive and not figure.alive:
        figure.set_life_aside(DEAD, "Infected")
        figure.stop_time()
    elif figure.alive and not before.alive:
        _overrule_death(figure)
    _follow_down(figure, old)


def _declare_dead(figure: Figure) -> None:
    figure.gain(DEAD)
    figure.add(" ", headline("death", DEAD), ".", of=DEAD)


def _overrule_death(figure: Figure) -> None:
    """Brings them back as they were, with no more wounds than they can bear."""
    if _excess(figure.now) > 0:
        old = WOUNDS.shown(figure["wounds"])
        figure.set(wounds=book.QUARTERS * capacity(figure.now))
        figure.add(f" Wounds {old} → {capacity(figure.now)}.")
    figure.resume_life()


def _follow_down(figure: Figure, old_excess: int) -> None:
    excess = _excess(figure.now)
    if excess == 0 and old_excess != 0:
        figure.gain("Down")
        figure.add(" ", bad("Down"), ".", of="Down")
    elif excess != 0 and old_excess == 0:
        figure.lose("Down")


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
    # These come first, so that someone whose death is overruled has them too.
    starts_bleeding = injury.bleeds and not figure.has("Bleedout")
    if starts_bleeding:
        figure.gain("Bleedout")
    if injury.permanent:
        figure.gain("Permanent Damage", name.lower())
    if injury.kills:
        before = figure.now
        _declare_dead(figure)
        settle(figure, before)
    else:
        change(figure, injury.quarters)
    if starts_bleeding and figure.alive:
        figure.add(" ", bad("Bleedout"), ".", of="Bleedout")
    if injury.permanent and figure.alive:
        figure.add(" ", bad("Permanent Damage"), ".", of="Permanent Damage")
        fewer = turn.offer(IMPAIRMENTS["wounds"], "impair", ref(figure), "wounds")
        turn.offer(IMPAIRMENTS["rolls"], "impair", ref(figure), "rolls", instead_of=fewer)


@action("impair", "Lasting harm", "Fight", Who(), Choice("Cost", tuple(IMPAIRMENTS)))
def impair(turn: Turn, figure: Figure, cost: str) -> None:
    """What Permanent Damage costs: one of the `wounds` that they can bear, or 5 on all `rolls`.
    Each adds to any that came before."""
    if cost == "wounds":
        settings = {"lost_wounds": str(figure["lost_wounds"] + 1)}
    else:
        settings = {"modifier": str(figure["modifier"] - 5)}
    overrides.set_values.rule(turn, figure, settings)


@action("heal", "Heal", "Fight", Who(), Param("Wounds"))
def heal(turn: Turn, figure: Figure, typed: str) -> None:
    """Takes wounds off, in quarters. Those from hunger heal only with food."""
    curable = max(0, figure["wounds"] - book.QUARTERS * figure.counter("hunger_wounds"))
    quarters = overrides.read_value(typed, WOUNDS)
    figure.tell(" heals.")
    change(figure, -min(quarters, curable))
    if quarters > curable and figure["wounds"]:
        figure.add(fact("Hungry", " The rest is hunger's, and heals only with food."))
