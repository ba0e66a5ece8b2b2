"""Damage that the referee deals by hand."""

from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.games.dead_are_coming.body import harm, saves
from refscreen.games.dead_are_coming.rulebook import book


@action("damage", "Damage", "Fight")
def damage(
    ctx: Context, creature: CreatureRef, amount: Dice, score: book.BarKey | None = None
) -> None:
    """Damage that is not an attack: no Defense, no Scar, no infection. It goes to HP and
    then STR, or straight to the score that you name."""
    saves.living([creature])
    creature.tell(" takes")
    harm.roll_damage(creature, amount, "damage taken", score or "hp")
