"""The twelve mutations."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content.drawing import REFERENCE
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import strong
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.model.names import pick_word
from refscreen.model.state import State

_DIE_STEPS = (4, 6, 8, 10, 12)


class Mutated(State, frozen=True):
    """The mutations that a zombie has, in the order that it got them. One may come twice."""

    name = "mutated"
    in_stat_block = True

    names: tuple[str, ...] = ()


def meanings(rules: Ruleset) -> dict[str, str]:
    """Each mutation's name and effect, in the table's order."""
    rows = rules.tables[BookTable.MUTATIONS].rows
    return {row.cells[0]: REFERENCE.sub(r"\1", row.cells[1]) for row in rows}


def _bigger(die: int) -> int:
    return next((step for step in _DIE_STEPS if step > die), die)


@action("mutate", "Mutate", "Creatures")
def mutate(
    ctx: Context,
    creature: CreatureRef,
    mutation: Annotated[str | None, Text(suggest=lambda ctx: list(meanings(ctx.rules)))] = None,
) -> None:
    """Gives a zombie the mutation that you name, or one rolled on the d12."""
    names = list(meanings(ctx.rules))
    if not creature.is_("zombie"):
        raise Refused(f"{creature.name} is not a zombie.")
    roll = None
    if mutation:
        name = pick_word(mutation, names)
    else:
        roll = ctx.roll("d12", "Mutation", secret=not creature.record.shown)
        name = names[roll.total - 1]
    ctx.log(creature, " mutates", roll or "", ": ", strong(name), f". {meanings(ctx.rules)[name]}")
    creature.put(Mutated((*creature.state(Mutated).names, name)))
    before = creature.record
    _apply(creature, ctx.rules[book.Mutations].by_row[names.index(name) + 1])
    creature.settle(before)


def _apply(creature: CreatureRef, mutation: book.Mutation) -> None:
    """Changes its traits, attacks and values as the mutation says."""
    ctx = creature.ctx
    attacks = creature.record.attacks
    secret = not creature.record.shown
    if mutation.trait and not creature.is_(mutation.trait):
        creature.change(traits=(*creature.record.traits, mutation.trait))
    if mutation.bigger_dice:
        creature.change(attacks=tuple(replace(each, die=_bigger(each.die)) for each in attacks))
    if mutation.attack and all(each.name != mutation.attack.name for each in attacks):
        creature.change(attacks=(*attacks, mutation.attack))
    if score := mutation.score:
        roll = ctx.roll("d4", f"extra {score.upper()}", secret=secret)
        old = creature[score]
        gain = min(roll.total, 999 - creature[f"max_{score}"])
        new = old + gain if creature.alive else old
        creature.set(**{score: new, f"max_{score}": creature[f"max_{score}"] + gain})
        creature.tell_more(f" {score.upper()}", roll, f" {old} → {creature[score]}.")
    if mutation.defense:
        roll = ctx.roll(mutation.defense, "Defense", secret=secret)
        creature.set(**{"def": max(creature["def"], roll.total)})
        creature.tell_more(" Defense", roll, f" is now {creature['def']}.")
