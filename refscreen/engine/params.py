"""The kinds of argument that an action takes: how each is read, hinted at and completed."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content.text import LARGEST_FILE, decoded, file_bytes
from refscreen.dice.notation import Dice, parse
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.model import pictures
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord, is_coord, parse_coord
from refscreen.model.names import pick, pick_word

if TYPE_CHECKING:
    from refscreen.engine.game import Game

Options = Callable[["Game", Campaign], Sequence[str]]
LONGEST_NAME = 60
LONGEST_TEXT = 10_000
NUMBER = r"[-+]?\d+"
SETTING = r"\w+=.*"


class Missing(Exception):
    """The words ran out before this argument."""


class PartOfName(str):
    """A word that is spelled like a keyword, but is to be read as a name or part of one."""


def whole_number(text: str, label: str, low: int, high: int) -> int:
    """Reads a number between two limits. The refusal calls it by the label."""
    if not re.fullmatch(r"[-+]?\d{1,18}", text, re.ASCII) or not low <= int(text) <= high:
        raise Refused(f"{label} takes a whole number from {low:,} to {high:,}, not {quoted(text)}.")
    return int(text)


def find_creature(word: str, ctx: Context) -> CreatureRef:
    """The creature that a word names: by its name, the start of it, or `#` and its id."""
    creatures = ctx.campaign.creatures
    if re.fullmatch(r"#\d{1,9}", word, re.ASCII):
        if int(word[1:]) not in creatures:
            raise Refused("That creature is no longer in the tracker.")
        return ctx[int(word[1:])]
    named = ((creature.name, creature.id) for creature in creatures.values())
    return ctx[pick(word, named, f"Nobody here is called {quoted(word)}.")]


def _is(pattern: str, word: str) -> bool:
    """Whether a word matches a pattern. An empty pattern, or a PartOfName, never matches."""
    if isinstance(word, PartOfName):
        return False
    return bool(pattern) and re.fullmatch(pattern, word, re.IGNORECASE | re.DOTALL) is not None


@dataclass(frozen=True)
class Param:
    """One argument of an action. This plain kind is a single word, as typed.

    The params of an action take their words in order, and the rule gets what each returns. A kind
    that is one word overrides `read`; any other overrides `take`. The same params give the action
    its usage line, its completions and its form.
    """

    label: str
    suggest: Options | None = field(default=None, kw_only=True)

    @property
    def usage(self) -> str:
        """How it is shown in the action's usage line."""
        return self.label.upper().replace(" ", "-")

    @property
    def keywords(self) -> Sequence[str]:
        """The fixed words that it takes, in lower case."""
        return ()

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        """The words that completion and forms offer for it."""
        return self.suggest(game, campaign) if self.suggest else ()

    def take(self, words: deque[str], ctx: Context) -> object:
        """Removes its words from the front, and returns their value. Raises Missing or Refused."""
        if not words or not words[0]:
            raise Missing
        return self.read(words.popleft(), ctx)

    def read(self, word: str, ctx: Context) -> object:
        """The value of one word."""
        return word


@dataclass(frozen=True)
class Sort:
    """The only sort of creature that an argument takes."""

    noun: str
    """Ends the words "Ada is not"."""
    fits: Callable[[Creature], bool]


ANYONE = Sort("anyone", lambda _: True)


@dataclass(frozen=True)
class Who(Param):
    """One creature, by name."""

    label: str = "Name"
    sort: Sort = field(default=ANYONE, kw_only=True)

    def candidates(self, campaign: Campaign) -> list[Creature]:
        return list(filter(self.sort.fits, campaign.everyone()))

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        return [creature.name for creature in self.candidates(campaign)]

    def read(self, word: str, ctx: Context) -> CreatureRef:
        creature = find_creature(word, ctx)
        if not self.sort.fits(creature.record):
            raise Refused(f"{creature.name} is not {self.sort.noun}.")
        return creature


@dataclass(frozen=True)
class Several(Who):
    """One name or more, up to a word that matches `until`; `party` is all who are there."""

    until: str = ""

    @property
    def usage(self) -> str:
        return "NAME..."

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        return [*super().options(game, campaign), "party"]

    def take(self, words: deque[str], ctx: Context) -> list[CreatureRef]:
        found: list[CreatureRef] = []
        run = _run_of(words, self.until)
        creatures = ctx.campaign.creatures
        if run == [""]:
            raise Missing
        # An offer in the log may name some who have since been removed.
        here = [word for word in run if not _is(r"#\d{1,9}", word) or int(word[1:]) in creatures]
        for word in here or run:
            found += ctx.party() if word.lower() == "party" else [self.read(word, ctx)]
        if not found:
            raise Refused("Nobody in the party is alive and here.")
        return list(dict.fromkeys(found))


@dataclass(frozen=True)
class Graded(Who):
    """Names and then a value for them, any number of times: `Ada Ben d4 Cy d8`.

    `until` is what a value looks like, and `stop` what ends the whole list.
    """

    inner: Param = field(kw_only=True)
    until: str = ""
    stop: str = ""
    usual: object = None
    """For names that no value follows; if None, one must."""

    @property
    def usage(self) -> str:
        value = self.inner.usage if self.usual is None else f"[{self.inner.usage}]"
        return f"NAME... {value} ..."

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        return Several().options(game, campaign)

    def take(self, words: deque[str], ctx: Context) -> dict[CreatureRef, object]:
        names = Several(until="|".join(filter(None, (self.until, self.stop))))
        graded: dict[CreatureRef, object] = {}
        while not graded or (words and not _is(self.stop, words[0])):
            creatures = names.take(words, ctx)
            given = bool(words) and _is(self.until, words[0])
            if not given and self.usual is None:
                raise Refused(f"{self.inner.label} is missing after {creatures[-1].name}.")
            graded |= dict.fromkeys(creatures, self.inner.take(words, ctx) if given else self.usual)
        return graded


def _run_of(words: deque[str], until: str) -> list[str]:
    """Takes one word, and those after it up to one that matches `until`."""
    if not words:
        raise Missing
    run = [words.popleft()]
    while words and not _is(until, words[0]):
        run.append(words.popleft())
    return run


@dataclass(frozen=True)
class Text(Param):
    """One word or more, up to a word that matches `until`."""

    until: str = ""
    longest: int = LONGEST_NAME
    may_be_empty: bool = False

    def take(self, words: deque[str], ctx: Context) -> str:
        run = _run_of(words, self.until)
        if self.longest < LONGEST_TEXT and "rolled" in run[1:]:
            raise Refused('After "rolled" come only faces, such as 17 or d20=17.')
        text = " ".join(run).strip()
        if len(text) > self.longest:
            raise Refused(f"{self.label} can be at most {self.longest:,} characters long.")
        if not text and not self.may_be_empty:
            raise Missing
        return text


class Rest(Param):
    """All the words that are left."""

    def take(self, words: deque[str], ctx: Context) -> tuple[str, ...]:
        return tuple(_run_of(words, ""))


@dataclass(frozen=True)
class Choice(Param):
    """One of some fixed words, or the start of one."""

    words: tuple[str, ...]

    @property
    def usage(self) -> str:
        return f"({' | '.join(self.words)})" if len(self.words) <= 6 else super().usage

    @property
    def keywords(self) -> Sequence[str]:
        return [word.lower() for word in self.words]

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        return self.words

    def read(self, word: str, ctx: Context) -> str:
        return pick_word(word, self.words)


@dataclass(frozen=True)
class Number(Param):
    """A whole number between two limits."""

    low: int
    high: int

    def read(self, word: str, ctx: Context) -> int:
        return whole_number(word, self.label, self.low, self.high)


@dataclass(frozen=True)
class Amount(Param):
    """A number or dice."""

    label: str = "Amount"

    def read(self, word: str, ctx: Context) -> Dice:
        return parse(word)


@dataclass(frozen=True)
class File(Param):
    """A file, which is read here so that no rule has to."""

    label: str = "File"
    kinds: ClassVar[str] = "All files (*)"
    largest: ClassVar[int] = LARGEST_FILE

    def read(self, word: str, ctx: Context) -> object:
        path = Path(word)
        return self.contents(path.name, file_bytes(path, self.largest))

    def contents(self, name: str, data: bytes) -> object:
        """What the rule gets, given the file's name and bytes."""
        return data


class Picture(File):
    """A PNG or JPEG file."""

    kinds = "Pictures (*.png *.jpg *.jpeg)"
    largest = 20_000_000

    def contents(self, name: str, data: bytes) -> bytes:
        try:
            pictures.size_of(data)
        except Refused as cause:
            raise Refused(f"{name} {cause}.") from cause
        return data


class TextFile(File):
    """A file of text, in any common encoding."""

    def contents(self, name: str, data: bytes) -> tuple[str, str]:
        """Its name and its text."""
        return name, decoded(name, data)


@dataclass(frozen=True)
class Where(Param):
    """A hex on the map."""

    label: str = "Hex"

    def read(self, word: str, ctx: Context) -> Coord:
        at = parse_coord(word)
        region = ctx.campaign.map
        if at not in region:
            raise Refused(f"Hex {at} is off the map, which is {region.columns} by {region.rows}.")
        return at


class Hexes(Where):
    """One hex or more."""

    @property
    def usage(self) -> str:
        return "HEX..."

    def take(self, words: deque[str], ctx: Context) -> list[Coord]:
        run = " ".join(_run_of(words, r"(?![\d.]+$).*")).replace(",", " ").split()
        if not run:
            raise Missing
        return [self.read(word, ctx) for word in run]


@dataclass(frozen=True)
class WhoOrWhere(Who):
    """A creature, or a list of hexes: of one, unless `several`."""

    several: bool = False

    @property
    def usage(self) -> str:
        return "(NAME | HEX...)" if self.several else "(NAME | HEX)"

    def take(self, words: deque[str], ctx: Context) -> object:
        if not words or not is_coord(words[0]):
            return super().take(words, ctx)
        return Hexes().take(words, ctx) if self.several else [Where().take(words, ctx)]


@dataclass(frozen=True)
class Flags(Param):
    """Any of some words, in any order."""

    words: tuple[str, ...]

    @property
    def usage(self) -> str:
        return " ".join(f"[{word}]" for word in self.words)

    @property
    def keywords(self) -> Sequence[str]:
        return self.words

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        return self.words

    def take(self, words: deque[str], ctx: Context) -> frozenset[str]:
        found = set()
        while words and words[0].lower() in self.words:
            found.add(words.popleft().lower())
        return frozenset(found)


@dataclass(frozen=True)
class Settings(Param):
    """Any number of `key=value` words."""

    keys: tuple[str, ...] = ()
    """The keys to hint at; the rule decides which it takes."""

    @property
    def usage(self) -> str:
        return " ".join(f"[{key}=]" for key in self.keys) or "KEY=VALUE..."

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        return [f"{key}=" for key in self.keys or super().options(game, campaign)]

    def take(self, words: deque[str], ctx: Context) -> dict[str, str]:
        found = {}
        while words and _is(SETTING, words[0]):
            key, _, value = words.popleft().partition("=")
            found[key.lower()] = value.strip()
        return found


@dataclass(frozen=True)
class Maybe(Param):
    """An argument that can be left out, in which case the rule gets None."""

    inner: Param
    when: str = ".*"
    """What its first word looks like."""
    after: str = ""
    """A word that announces it, such as "as"."""

    @property
    def usage(self) -> str:
        usage = self.inner.usage.removeprefix("(").removesuffix(")")
        return f"[{self.after} {usage}]" if self.after else f"[{usage}]"

    @property
    def keywords(self) -> Sequence[str]:
        return (self.after,) if self.after else self.inner.keywords

    def _starts_with(self, word: str) -> bool:
        if isinstance(word, PartOfName):
            return not self.after and isinstance(self.inner, Text | Who)
        return _is(self.after or self.when, word)

    def options(self, game: Game, campaign: Campaign) -> Sequence[str]:
        return (self.after,) if self.after else self.inner.options(game, campaign)

    def take(self, words: deque[str], ctx: Context) -> object:
        if not words or not self._starts_with(words[0]):
            return None
        if self.after:
            words.popleft()
        return self.inner.take(words, ctx)


def maybe(inner: Param, when: str = ".*", after: str = "") -> Maybe:
    """Makes an argument optional. See `Maybe`."""
    return Maybe(inner.label, inner, when, after)
