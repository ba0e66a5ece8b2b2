"""The referee's own creatures and gear, for code that all the games share."""

from refscreen.content.ruleset import Ruleset
from refscreen.engine.facets import Kinds
from refscreen.games.dead_are_coming.rulebook import bestiary, book, gear_list
from refscreen.model.own_things import OwnCreature, OwnGear


class OwnKinds(Kinds):
    """Those that one ruleset knows."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def creatures(self) -> list[OwnCreature]:
        of_the_book = self._rules[book.Bestiary].blocks
        blocks = bestiary.everything(self._rules).items()
        return [OwnCreature(name, block) for name, block in blocks if name not in of_the_book]

    def gear(self) -> list[OwnGear]:
        blocks = gear_list.of_the_referee(self._rules).items()
        return [OwnGear(name, block) for name, block in blocks]

    def flaw(self, kind: OwnCreature | OwnGear) -> str:
        if isinstance(kind, OwnCreature):
            return bestiary.flaw(self._rules, kind.name, kind.block)
        return gear_list.flaw(self._rules, kind.name, kind.block)
