"""The figures of the bestiary's creatures, the book's and the referee's."""

from collections.abc import Collection
from functools import cached_property

from refscreen.content.ruleset import Ruleset
from refscreen.engine.figures import Figures
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.model import emblems
from refscreen.model.creature import Creature
from refscreen.model.face import UNDECIDED, Likeness

_OF_TRAITS = {"community": "village", "machine": "apc", "band": "three-friends"}


def guessed(rules: Ruleset, kind: str, traits: Collection[str]) -> Likeness:
    """A figure for a kind whose stat block has none, by its name or else by its specials."""
    suited = [each for each in emblems.suiting(kind) if each != emblems.ZOMBIE]
    if "zombie" in traits:
        specials = set(traits) - {"zombie", "band", "inhuman"}
        zombies = (each for each in rules[book.Bestiary].blocks.values() if "zombie" in each.traits)
        alike = [each.face.emblem for each in zombies if specials & set(each.traits)]
        return Likeness([*suited, *alike, "half-dead"][0], emblems.ZOMBIE_COLOUR)
    by_traits = [emblem for trait, emblem in _OF_TRAITS.items() if trait in traits]
    emblem = [*suited, *by_traits, "cowled"][0]
    return Likeness(emblem, emblems.ZOMBIE_COLOUR if emblem in emblems.DEAD else "tan")


class BestiaryFigures(Figures):
    """A figure for each kind in one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    @cached_property
    def _of_kinds(self) -> dict[str, Likeness]:
        return {
            kind.casefold(): block.face.over(guessed(self._rules, kind, block.traits))
            for kind, block in bestiary.everything(self._rules).items()
        }

    def called(self, name: str) -> Likeness:
        return self._of_kinds.get(name.casefold(), UNDECIDED)

    def of(self, creature: Creature) -> Likeness:
        figure = self._of_kinds.get(creature.kind.casefold())
        if figure is None:
            figure = guessed(self._rules, creature.kind, creature.traits)
        if creature.is_("zombie") or not emblems.is_personal(figure.emblem):
            return figure
        return UNDECIDED
