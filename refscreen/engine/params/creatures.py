"""Arguments that are creatures. A call keeps their ids, and a command gives their names."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import GenericAlias
from typing import Annotated, Any, ClassVar

from msgspec import Struct

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.abilities import Ability
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.hexes import Hexes, Where
from refscreen.engine.params.kind import Ends, Kind, Missing, looks_like, run_of
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.hexes import is_coord
from refscreen.model.names import pick

_GONE = "That creature is no longer in the tracker."


class Sort(Struct, frozen=True):
    """The only sort of creature that an argument takes."""

    noun: str
    """Ends the words "Ada is not"."""
    fits: Callable[[Creature], bool]


ANYONE = Sort("anyone", lambda _: True)


def id_of(word: str, campaign: Campaign) -> int:
    """The creature that a word names: by its name, the start of it, or `#` and its id."""
    if re.fullmatch(r"#\d{1,9}", word, re.ASCII):
        return int(word[1:])
    named = ((creature.name, creature.id) for creature in campaign.creatures.values())
    return pick(word, named, f"Nobody here is called {quoted(word)}.")


class Who(Kind, frozen=True, kw_only=True):
    """One creature. It is the kind of a `CreatureRef`."""

    sort: Sort = ANYONE
    ability: Ability | None = None
    """What it needs, if it is the one who acts. One who lacks it is marked, and never refused."""

    stored_as: ClassVar[Any] = int
    takes_any_word: ClassVar[bool] = True

    def candidates(self, campaign: Campaign) -> list[Creature]:
        return list(filter(self.sort.fits, campaign.everyone()))

    def creature(self, key: int, ctx: Context) -> CreatureRef:
        """The creature with an id. Refuses one that is gone, or is of another sort."""
        if key not in ctx.campaign.creatures:
            raise Refused(_GONE)
        creature = ctx[key]
        if not self.sort.fits(creature.record):
            raise Refused(f"{creature.name} is not {self.sort.noun}.")
        if self.ability:
            creature.attempts(self.ability)
        return creature

    def store(self, value: Any) -> object:
        return value.id

    def load(self, stored: Any, ctx: Context) -> object:
        return self.creature(stored, ctx)

    def options(self, ctx: Context) -> Sequence[str]:
        return [creature.name for creature in self.candidates(ctx.campaign)]

    def read(self, text: str, ctx: Context) -> object:
        return id_of(text, ctx.campaign)


class Several(Who, frozen=True):
    """One creature or more. It is the kind of a `Sequence[CreatureRef]`.

    In a command, `party` is all of the party who are here.
    """

    stored_as: ClassVar[Any] = list[int]

    def remaining(self, keys: Sequence[int], ctx: Context) -> list[CreatureRef]:
        """Those that are still there, since an offer in the log may name some who are not."""
        if not keys:
            raise Missing
        here = [key for key in dict.fromkeys(keys) if key in ctx.campaign.creatures]
        if not here:
            raise Refused(_GONE)
        return [self.creature(key, ctx) for key in here]

    def ids(self, names: Sequence[str], ctx: Context) -> list[int]:
        """The ids of those whom the words name."""
        if list(names) == [""]:
            raise Missing
        found = []
        for name in names:
            if name.lower() == "party":
                found += [each.id for each in ctx.party()]
            else:
                found.append(id_of(name, ctx.campaign))
        if not found:
            raise Refused("Nobody in the party is alive and here.")
        return found

    def store(self, value: Any) -> object:
        return [each.id for each in value]

    def load(self, stored: Any, ctx: Context) -> object:
        return self.remaining(stored, ctx)

    @property
    def usage(self) -> str:
        return "NAME..."

    def options(self, ctx: Context) -> Sequence[str]:
        return [*super().options(ctx), "party"]

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> object:
        return self.ids(run_of(words, ends), ctx)

    def read(self, text: str, ctx: Context) -> object:
        """The names in one setting or box, with commas between them."""
        if any(each.name.casefold() == text.casefold() for each in ctx.campaign.everyone()):
            return self.ids([text], ctx)
        names = [name.strip() for name in text.split(",") if name.strip()]
        return self.ids(names or [""], ctx)


class Graded(Several, frozen=True, kw_only=True):
    """Creatures, each with a value. It is typed as `Ada Ben d4 Cy d8`."""

    grade: Kind
    pattern: str
    """What a value looks like, to tell it from a name."""
    usual: str | None = None
    """The value of names that none follows. Without it, one must follow."""

    @property
    def stored_as(self) -> Any:
        pair = GenericAlias(tuple, (int, self.grade.stored_as))
        return GenericAlias(list, pair)

    def store(self, value: Mapping[CreatureRef, object]) -> list[list[object]]:
        return [[creature.id, self.grade.store(grade)] for creature, grade in value.items()]

    def load(self, stored: Iterable[tuple[int, object]], ctx: Context) -> dict[CreatureRef, object]:
        grades = dict(stored)
        creatures = self.remaining(list(grades), ctx)
        return {each: self.grade.load(grades[each.id], ctx) for each in creatures}

    @property
    def usage(self) -> str:
        value = self.grade.usage if self.usual is None else f"[{self.grade.usage}]"
        return f"NAME... {value} ..."

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> list[list[object]]:
        def ends_the_names(word: str) -> bool:
            return looks_like(self.pattern, word) or ends(word)

        graded: list[list[object]] = []
        while not graded or (words and not ends(words[0])):
            keys = self.ids(run_of(words, ends_the_names), ctx)
            given = bool(words) and looks_like(self.pattern, words[0])
            text = words.popleft() if given else self.usual
            if text is None:
                last = self.creature(keys[-1], ctx)
                raise Refused(f"{self.grade.label} is missing after {last.name}.")
            graded += [[key, self.grade.read(text, ctx)] for key in keys]
        return graded


class WhoOrWhere(Who, frozen=True, kw_only=True):
    """A creature, or else what `place` takes: a hex, or several."""

    place: Where = Where()

    stored_as: ClassVar[Any] = int | str | list[str]

    def store(self, value: Any) -> object:
        return value.id if isinstance(value, CreatureRef) else self.place.store(value)

    def load(self, stored: Any, ctx: Context) -> object:
        if isinstance(stored, int):
            return self.creature(stored, ctx)
        return self.place.load(stored, ctx)

    @property
    def usage(self) -> str:
        return "(NAME | HEX...)" if isinstance(self.place, Hexes) else "(NAME | HEX)"

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> object:
        if words and is_coord(words[0]):
            return self.place.take(words, ends, ctx)
        return super().take(words, ends, ctx)


Actor = Annotated[CreatureRef, Who(ability=Ability.ACT)]
"""The one who does the action."""
Actors = Annotated[Sequence[CreatureRef], Several(ability=Ability.ACT)]
Resister = Annotated[CreatureRef, Who(ability=Ability.RESIST)]
"""One who makes a save or a check of nerve, or fights off an attacker."""
Resisters = Annotated[Sequence[CreatureRef], Several(ability=Ability.RESIST)]
