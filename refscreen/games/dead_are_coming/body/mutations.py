"""The twelve mutations."""

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content.drawing import REFERENCE
from refscreen.content.tables import installed
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import strong
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.names import pick_word

_DIE_STEPS = (4, 6, 8, 10, 12)


def meanings() -> dict[str, str]:
    """Each mutation's name and effect, in the table's order."""
    rows = installed()["Mutations"].rows
    return {row.cells[0]: REFERENCE.sub(r"\1", row.cells[1]) for row in rows}


def _bigger(die: int) -> int:
    return next((step for step in _DIE_STEPS if step > die), die)


@action(
    "mutate",
    "Mutate",
    "Creatures",
    Who(),
    maybe(Text("Mutation", suggest=lambda *_: list(meanings()))),
)
def mutate(turn: Turn, figure: Figure, typed: str | None) -> None:
    """Gives a zombie the mutation that you name, or one rolled on the d12."""
    names = list(meanings())
    if not figure.is_("zombie"):
        raise Refused(f"{figure.name} is not a zombie.")
    roll = None if typed else turn.roll("d12", "Mutation", secret=not figure.now.shown)
    name = names[roll.total - 1] if roll else pick_word(typed or "", names)
    turn.log(figure, " mutates", roll or "", ": ", strong(name), f". {meanings()[name]}")
    figure.change(mutations=(*figure.now.mutations, name))
    before = figure.now
    _apply(figure, book.mutations()[names.index(name) + 1])
    turn.game.settle(figure, before)


def _apply(figure: Figure, mutation: book.Mutation) -> None:
    turn, attacks = figure.turn, figure.now.attacks
    secret = not figure.now.shown
    if mutation.trait and not figure.is_(mutation.trait):
        figure.change(traits=(*figure.now.traits, mutation.trait))
    if mutation.bigger_dice:
        figure.change(attacks=tuple(replace(each, die=_bigger(each.die)) for each in attacks))
    if mutation.attack and all(each.name != mutation.attack.name for each in attacks):
        figure.change(attacks=(*attacks, mutation.attack))
    if score := mutation.score:
        roll, old = turn.roll("d4", f"extra {score.upper()}", secret=secret), figure[score]
        gain = min(roll.total, 999 - figure[f"max_{score}"])
        figure.set(
            **{score: old + gain * figure.alive, f"max_{score}": figure[f"max_{score}"] + gain}
        )
        figure.add(f" {score.upper()}", roll, f" {old} → {figure[score]}.")
    if mutation.defense:
        roll = turn.roll(mutation.defense, "Defense", secret=secret)
        figure.set(**{"def": max(figure["def"], roll.total)})
        figure.add(" Defense", roll, f" is now {figure['def']}.")
