"""What a creature with an alias passes for."""

from refscreen.content.ruleset import Ruleset
from refscreen.games.dead_are_coming.rulebook import bestiary
from refscreen.model.creature import Creature


def seems_to_be(rules: Ruleset, creature: Creature, *traits: str) -> bool:
    """Whether the players take it to have any of these traits.

    Under an alias it seems to be the bestiary's creature of that name, or else a person.
    """
    if not creature.alias:
        return creature.is_(*traits)
    kinds = {kind.casefold(): block for kind, block in bestiary.everything(rules).items()}
    block = kinds.get(creature.alias.casefold())
    return block is not None and not set(traits).isdisjoint(block.traits)
