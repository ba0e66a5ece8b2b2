"""Wounds in quarters, and lasting harm."""

from refscreen.actions import overrides
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import Param, Text, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, fact, headline
from refscreen.errors import Refused
from refscreen.games.jaundice import book
from refscreen.model.creature import Creature
from refscreen.model.names import pick_word

WOUNDS = Field("wounds", "Wounds", 0, 99 * book.QUARTERS, parts=book.QUARTERS)


def capacity(creature: Creature) -> int:
    """In whole wounds."""
    return max(1, creature.values["stamina"] + 2 - creature.values["lost_wounds"])


def _state(creature: Creature) -> str:
    over = creature.values["wounds"] - book.QUARTERS * capacity(creature)
    return "Dead" if over > 0 else "Down" if over == 0 else ""


def settle(figure: Figure, before: Creature) -> None:
    """Acts only on a change, so that the referee's own ruling stands."""
    old, new = _state(before), _state(figure.now)
    if new == old:
        return
    figure.lose(old)
    if new == "Dead":
        _die(figure)
    elif new:
        figure.gain(new)
        figure.add(" ", bad(new), ".", of=new)


def _die(figure: Figure) -> None:
    figure.change(
        conditions=tuple(each for each in figure.now.conditions if each.name == "Infected")
    )
    figure.gain("Dead")
    figure.add(" ", headline("death", "Dead"), ".", of="Dead")
    figure.stop_time()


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
    if injury.kills:
        _die(figure)
    else:
        change(figure, injury.quarters)
    if injury.bleeds and figure.alive and not figure.has("Bleedout"):
        figure.gain("Bleedout")
        figure.add(" ", bad("Bleedout"), ".", of="Bleedout")
    if injury.permanent and figure.alive:
        figure.gain("Permanent Damage", name.lower())
        figure.add(" ", bad("Permanent Damage"), ".", of="Permanent Damage")
        fewer = turn.offer(
            "Can bear one wound fewer",
            "set",
            ref(figure),
            f"lost_wounds={figure['lost_wounds'] + 1}",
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
        figure.add(fact("Hungry", " The rest is hunger's, and heals only with food."))
