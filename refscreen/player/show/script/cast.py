"""Names people in a sentence, with the right articles, plurals and pronouns.

All goes by the public name, so an alias gets the words of what it seems to be.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from refscreen.base.phrases import has_its_article, listed
from refscreen.engine.game import Game
from refscreen.engine.group_words import singular
from refscreen.engine.reuse import reused
from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.player.appearance import name_of
from refscreen.player.scene.cards import is_fallen
from refscreen.player.secrecy import Secrecy

_MOST_NAMED = 4
_POSSESSIVES = {"she": "her", "he": "his", "it": "its"}
_LETTERS_AFTER_AN = "AEFHILMNORSX"


class Cast:
    """Those whom a sentence may name, by their ids."""

    def __init__(self, secrecy: Secrecy) -> None:
        self.secrecy = secrecy

    def __getitem__(self, who: int) -> Creature:
        return self.secrecy.campaign.anyone(who)

    @cached_property
    def _shown(self) -> list[tuple[str, bool]]:
        """The name of each whom the players can see here, and whether they think it lives."""
        rows = self.secrecy.rows_in_sight
        return list(chain.from_iterable(_shown_in(self.secrecy.game, row) for row in rows))

    def _in_sight(self, name: str) -> int:
        """How many living ones of that name the players can see."""
        return self._shown.count((name, True))

    def _namesakes(self, name: str) -> int:
        """The same, with the dead who lie there."""
        return self._in_sight(name) + self._shown.count((name, False))

    def name(self, who: int | None) -> str:
        """Its public name. None stands for someone whom the players cannot see."""
        return "something" if who is None else self.secrecy.name_of(self[who])

    def is_friend(self, who: int | None) -> bool:
        return who is not None and sides.is_friend(self[who])

    def in_party(self, who: int | None) -> bool:
        return who is not None and sides.in_party(self[who])

    def standing(self, some: Iterable[int]) -> tuple[int, ...]:
        """Those of them whom the players can see, and do not know to have fallen."""
        seen = (self.secrecy.as_known(self[who]) for who in some if self[who].shown)
        return tuple(each.id for each in seen if not is_fallen(self.secrecy.game, each))

    def is_known_well(self, who: int) -> bool:
        """Whether it is or was of the party, and goes by its own name."""
        creature = self[who]
        return not creature.alias and (sides.in_party(creature) or creature.known_by_name)

    def named(self, some: Sequence[int], opens: bool = False, are_new: bool = False) -> str:
        """Such as "Ada", "the Hulk" or "Ben and 2 Runners". Nobody at all is "something"."""
        if not some:
            return "Something" if opens else "something"
        alike: dict[str, list[int]] = {}
        for who in dict.fromkeys(some):
            alike.setdefault(self.name(who), []).append(who)
        names = (
            self._called(group, opens and at == 0, are_new)
            for at, group in enumerate(alike.values())
        )
        return listed(names, most=_MOST_NAMED)

    def does(self, some: Sequence[int], phrase: str, are_new: bool = False) -> str:
        """A sentence from a phrase that starts with a plural verb, such as "lose their nerve"."""
        return f"{self.named(some, opens=True, are_new=are_new)} {self.agreed(some, phrase)}"

    def agreed(self, some: Sequence[int], phrase: str) -> str:
        """The phrase, with its verb and its "their" made to suit someone who is alone."""
        if len(set(some)) > 1:
            return phrase
        verb, space, rest = phrase.partition(" ")
        if some:
            rest = re.sub(r"\btheir\b", self._possessive(some[0]), rest, count=1)
        return f"{singular(verb)}{space}{rest}"

    def _possessive(self, who: int) -> str:
        """Only those of the party have sheets, so only their pronouns are public."""
        if not self.is_known_well(who):
            return "their"
        first = re.split(r"\W", self[who].pronouns.strip().lower())[0]
        return _POSSESSIVES.get(first, "their")

    def _called(self, alike: Sequence[int], opens: bool, are_new: bool) -> str:
        """One or more who share a name."""
        name = self.name(alike[0])
        if len(alike) > 1:
            return f"{len(alike)} {plural(name)}"
        if self.is_known_well(alike[0]) or not self._is_a_kind(name):
            return name
        is_one_of_many = are_new or self._in_sight(name) > 1
        article = indefinite_article(name) if is_one_of_many else "the"
        return f"{article.capitalize() if opens else article} {name}"

    def _is_a_kind(self, name: str) -> bool:
        """Whether it is a name such as "Runner" or "Little girl", and not one such as "Ada"."""
        if self.secrecy.game.is_a_kind(name):
            return True
        return self._namesakes(name) > 1 and not has_its_article(name)


@reused
def _shown_in(game: Game, seen: Sequence[Creature]) -> Sequence[tuple[str, bool]]:
    return [(name_of(game, each), each.alive) for each in seen]


def indefinite_article(name: str) -> str:
    """The "a" of "a Runner", or the "an" of "an Extra" and "an RD"."""
    is_spelled_out = name.partition(" ")[0].isupper()
    return "an" if name[:1].upper() in (_LETTERS_AFTER_AN if is_spelled_out else "AEIOU") else "a"


def plural(name: str) -> str:
    """The name for several. One that is an adjective, such as Sluggish, stays as it is."""
    if name.endswith(("ish", "Exploding", " Deceased", " Dead")) or re.search(r"[^su]s$", name):
        return name
    if name.endswith(("s", "x", "ch", "sh")):
        return f"{name}es"
    if re.search(r"[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    if re.search(r"(\b[Mm]|[Ww]om|[ensk]m)an$", name):
        return f"{name[:-2]}en"
    return f"{name}s"
