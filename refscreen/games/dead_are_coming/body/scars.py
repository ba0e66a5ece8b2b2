"""Scars, the growth that they bring, and treatment."""

from itertools import combinations

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.actors import Actor
from refscreen.engine.figure import Figure
from refscreen.engine.params import Choice, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, fact, good, headline
from refscreen.games.dead_are_coming.body.saves import living
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.rulebook.book import Ending, Growth, Scar
from refscreen.model.creature import Condition, Creature

TREATED = "treated"


def scar(figure: Figure, die: int) -> None:
    """The row is the die's result, before Defense."""
    turn, row = figure.turn, min(die, max(book.aftermath().scars))
    effect, (name, meaning) = book.aftermath().scars[row], turn.tables["Scars"].row(row).cells
    news: Piece = (headline("scar", f"Scar {row}, {name}"), f". {meaning.removesuffix('.')}")
    if effect.condition:
        news = fact(effect.condition, news, otherwise="Scar")
    figure.add(" Exactly 0 HP: ", news, ".")
    cause = effect.cause
    if effect.places:
        secret = bool(effect.condition) and turn.is_secret(effect.condition)
        roll = turn.roll(f"d{len(effect.places)}", f"where ({name})", by=figure, secret=secret)
        cause = effect.places[roll.total - 1]
        figure.add(
            " Where", roll, f" {cause}.", secret=not figure.in_party, of=effect.condition or None
        )
    if effect.condition:
        repeats = _times_borne(figure.now, effect) if effect.waits else 0
        figure.keep(Condition(effect.condition, cause, count=repeats))
    elif cause:
        marks = filter(None, (figure.now.description, f"scarred {cause}"))
        figure.change(description=", ".join(marks))
    if effect.new_wil:
        roll = turn.roll(effect.new_wil, "new WIL", by=figure)
        figure.add(" WIL", roll, f" {figure['max_wil']} → {roll.total}.")
        figure.set(wil=roll.total, max_wil=roll.total)
    if effect.growth and not effect.waits:
        _grow(figure, effect.growth)


def _grow(figure: Figure, growth: Growth) -> None:
    """A higher maximum HP does not heal. The scores are picked before their dice are rolled."""
    turn, before = figure.turn, figure.now
    roll, old = turn.roll(growth.hp, "new maximum HP", by=figure), figure["max_hp"]
    figure.set(max_hp=max(old, roll.total))
    result = good(f" {old} → {roll.total}") if roll.total > old else f" stays {old}"
    figure.add(" Maximum HP", roll, result, ".")
    likeliest = sorted(book.SCORES, key=lambda score: figure[f"max_{score}"])
    options = {" and ".join(each).upper(): each for each in combinations(likeliest, growth.scores)}
    chosen = options[turn.choose(f"{figure.name} may improve which?", list(options))]
    for score in sorted(chosen, key=book.SCORES.index):
        old = figure[f"max_{score}"]
        roll = turn.roll("d20", f"over {old} improves {score.upper()}", by=figure)
        improves = old < min(roll.total, book.BEST_SCORE)
        if improves:
            figure.set(**{score: figure[score] + 1, f"max_{score}": old + 1})
        result = good(f" {old} → {old + 1}") if improves else f" stays {old}"
        figure.add(f" {score.upper()}", roll, result, ".")
    carrying.weigh(figure, before)


def borne(creature: Creature) -> list[Scar]:
    """The Scars whose conditions it still has."""
    held = {(each.name, each.cause) for each in creature.conditions}
    return [
        each for each in book.aftermath().scars.values() if (each.condition, each.cause) in held
    ]


def _times_borne(creature: Creature, scar: Scar) -> int:
    """How often it has the Scar. The condition's `count` is of the repeats."""
    for each in creature.conditions:
        if (each.name, each.cause) == (scar.condition, scar.cause):
            return 1 + each.count
    return 0


def lift(figure: Figure, ending: Ending) -> None:
    """Ends the Scars that end this way, and gives the growth that waited on them."""
    for each in borne(figure.now):
        if each.ends == ending:
            times = _times_borne(figure.now, each)
            figure.lose(each.condition, each.cause)
            figure.add(
                " ", good(f"Over it: {each.cause or each.condition}"), ".", of=each.condition
            )
            if each.growth and each.waits:
                for _ in range(times):
                    _grow(figure, each.growth)


def needs_treatment(creature: Creature) -> bool:
    injury = creature.condition("Injured")
    bleeding = injury is not None and injury.cause != TREATED
    return bleeding or any(each.ends == "treatment" for each in borne(creature))


@action("treat", "Treat", "Fight", Who())
def treat(turn: Turn, figure: Figure) -> None:
    """Stops the Injured from dying, and mends the Scars that need treatment. It takes no roll.
    The Injured then need a rest to stand."""
    living([figure])
    if not needs_treatment(figure.now):
        raise Refused(f"{figure.name} has nothing that treatment would help.")
    figure.tell(" is treated.")
    if figure.lose("Injured"):
        figure.gain("Injured", TREATED)
        figure.add(" ", good("Out of danger"), ", and will stand after a rest.", of="Injured")
    lift(figure, "treatment")


@action("overcome", "Overcome a Scar", "Fight", Actor(), Choice("By", ("calm", "revenge")))
def overcome(turn: Turn, figure: Figure, ending: Ending) -> None:
    """The Shaken calm down, or the Humiliated take their revenge, and the Scar's growth follows."""
    if not any(each.ends == ending for each in borne(figure.now)):
        raise Refused(f"{figure.name} has no Scar that waits on {ending}.")
    figure.tell(" calms down." if ending == "calm" else " takes revenge.")
    lift(figure, ending)
