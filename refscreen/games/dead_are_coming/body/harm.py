"""Damage, from HP through STR to Critical Damage and infection."""

from refscreen.engine.figure import Figure
from refscreen.engine.wording import Piece, aside, bad, fact, good
from refscreen.games.dead_are_coming.body import death, morale, saves, scale, scars, stress
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.creature import Creature

BLEEDS_FOR = 6 * book.TURN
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
    figure.turn.game.settle(figure, before)
    if losses.get("str") and figure.alive and "zombie" not in before.traits:
        _critical_save(figure)
        _hold_together(figure)
    return losses.get("str", 0)


def mend(figure: Figure, key: str, amount: int, working: Piece = "") -> None:
    """Carries on the last line with a value's recovery."""
    before = figure.now
    figure.set(**{key: min(figure[f"max_{key}"], figure[key] + amount)})
    figure.add(working, " ", good(f"{key.upper()} {before.values[key]} → {figure[key]}"), ".")
    figure.turn.game.settle(figure, before)


def _hold_together(group: Figure) -> None:
    """Once, on first falling to half its STR, a group saves WIL or scatters."""
    if (
        scale.is_people(group.now)
        and 2 * group["str"] <= group["max_str"]
        and not group.counter("halved")
    ):
        group.count(halved=1)
        result = saves.save(group, "wil", "at half STR")
        outcome = () if result.passed else fact("Dispersed", ": ", bad("Dispersed"))
        group.add(" Half STR: ", result.working, outcome, ".")
        if not result.passed:
            before = group.now
            group.gain("Dispersed")
            group.turn.game.settle(group, before)


def _critical_save(figure: Figure) -> None:
    result = saves.save(figure, "str", "Critical Damage")
    if result.passed:
        figure.add(" ", result.working, ".")
        return
    figure.add(" ", result.working, ": ", bad("Critical Damage"), ".")
    if grave := [each.condition for each in scars.borne(figure.now) if each.grave]:
        death.kill(figure, fact(grave, " of the untreated wound"))
    elif figure.is_("band"):
        figure.gain("Broken")
        figure.add(" ", bad("Broken"), ".", of="Broken")
    else:
        start_bleeding(figure)
    morale.fell(figure, "critical")


def start_bleeding(figure: Figure) -> None:
    """Makes them Injured and starts the six turns, unless a timer already runs."""
    running = [each for each in figure.now.conditions if each.name == "Injured" and each.until]
    figure.lose("Injured")
    if running:
        figure.keep(running[0])
    else:
        figure.gain("Injured", DYING, BLEEDS_FOR)
        outlook = aside(": dies in 6 turns unless treated", unless=figure.in_party)
        figure.add(" Injured", outlook, ".", of="Injured")
        if figure.in_party:
            figure.stop_time()


def risk_infection(figure: Figure, biter: Creature) -> None:
    """While infection is secret so is the save, since the Infected are not asked for it."""
    if not figure.alive or figure.has("Infected") or figure.is_("zombie", "band"):
        return
    result = saves.save(figure, "str", "infection", secret=figure.turn.is_secret("Infected"))
    outcome = () if result.passed else (": ", bad("Infected"))
    working = (" Infection: ", result.working, outcome, ".")
    figure.add(working, secret=not figure.in_party, of="Infected")
    if not result.passed:
        figure.gain("Infected", source=biter.id)
