"""Damage, from HP through STR to Critical Damage and infection."""

from refscreen.actions.overrides import roll_amount
from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Amount, Choice, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming import book, death, saves, scars, stress
from refscreen.model.creature import Creature

BLEEDS_FOR = 6 * book.TURN
RAGE_AT = 7
NO_DEX = "DEX 0"
DYING = "dying"


def hurt(figure: Figure, amount: int, score: str = "hp") -> int:
    """Deals damage that has already got past Defense. Returns the STR lost."""
    if score == "wil":
        stress.lose_wil(figure, amount)
        return 0
    before = figure.now
    soaked = min(amount, figure["hp"]) if score == "hp" else 0
    losses = {"hp": soaked, "str" if score == "hp" else score: amount - soaked}
    losses = {key: min(loss, figure[key]) for key, loss in losses.items() if loss}
    steps = [f"{key.upper()} {figure[key]} → {figure[key] - loss}" for key, loss in losses.items()]
    figure.set(**{key: figure[key] - loss for key, loss in losses.items()})
    figure.add(f" {', '.join(steps) or 'No harm done'}.")
    follow_scores(figure, before)
    if losses.get("str") and figure.alive and "zombie" not in before.traits:
        _critical_save(figure)
    return losses.get("str", 0)


def follow_scores(figure: Figure, before: Creature) -> None:
    """What a change in STR or DEX does by itself, however it came about."""
    old = before.values
    if figure["str"] == 0 < old["str"] and figure.alive:
        death.kill(figure)
    elif old["str"] == 0 < figure["str"] and figure.lose("Dead"):
        figure.add(" No longer Dead.")
    if not figure.alive:
        return
    if figure["dex"] == 0 < old["dex"]:
        figure.gain("Paralyzed", NO_DEX)
        figure.add(" ", bad("Paralyzed"), ".")
    elif figure["dex"]:
        figure.lose("Paralyzed", NO_DEX)
    if "rages" in before.traits and figure["str"] <= RAGE_AT < old["str"]:
        figure.gain("Enraged")
        figure.add(" ", bad("Enraged"), ": two attacks a round.")
    elif "rages" in before.traits and old["str"] <= RAGE_AT < figure["str"]:
        figure.lose("Enraged")


def _critical_save(figure: Figure) -> None:
    result = saves.save(figure, "str", "Critical Damage")
    if result.passed:
        figure.add(" ", result.working, ".")
        return
    figure.add(" ", result.working, ": ", bad("Critical Damage"), ".")
    if any(each.grave for each in scars.borne(figure.now)):
        death.kill(figure, "of the untreated wound")
    elif "band" in figure.now.traits:
        figure.gain("Broken")
        figure.add(" ", bad("Broken"), ".")
    else:
        start_bleeding(figure)


def start_bleeding(figure: Figure) -> None:
    """Makes them Injured and starts the six turns, unless a timer already runs."""
    injury = figure.now.condition("Injured")
    if injury is None or not injury.until:
        figure.lose("Injured")
        figure.gain("Injured", DYING, BLEEDS_FOR)
        figure.add(" Injured: dies in 6 turns unless treated.")


def risk_infection(figure: Figure, biter: Creature) -> None:
    """The save is secret, so the players learn nothing from being asked for it."""
    if not figure.alive or figure.has("Infected") or {"zombie", "band"} & set(figure.now.traits):
        return
    result = saves.save(figure, "str", "infection", secret=True)
    outcome = () if result.passed else (": ", bad("Infected"))
    figure.add(" Infection: ", result.working, outcome, ".", secret=True)
    if not result.passed:
        figure.gain("Infected", detail=biter.kind)


@action("damage", "Damage", "Fight", Who(), Amount(), maybe(Choice("Score", ("hp", *book.SCORES))))
def damage(turn: Turn, figure: Figure, amount: Dice, score: str | None) -> None:
    """Damage that is not an attack: no Defense, no Scar, no infection. It goes to HP and
    then STR, or straight to the score that you name."""
    saves.require_living([figure])
    roll = roll_amount(figure, amount, "damage taken")
    figure.tell(" takes", roll, f" {roll.total} damage:")
    hurt(figure, roll.total, score or "hp")
