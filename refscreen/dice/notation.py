"""Reads dice notation, such as `2d6+3`, `d66` or `4d6kh3`."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted

MOST_DICE = 1000
MOST_SIDES = 10_000


class Pool(Struct, frozen=True):
    """Like dice thrown together."""

    count: int
    sides: int
    keep: int = 0
    """How many count: the highest if positive, the lowest if negative, all if 0."""
    explodes: bool = False
    digits: bool = False
    """Read as digits, not added: d66 is two d6."""

    def __str__(self) -> str:
        if self.digits:
            return "d" + "6" * self.count
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        count = self.count if self.count > 1 else ""
        return f"{count}d{self.sides}{keep}{'!' if self.explodes else ''}"

    @property
    def counted(self) -> int:
        """How many of the dice make the total."""
        return abs(self.keep) or self.count

    def can_total(self, total: int) -> bool:
        """Whether one throw can give this total, before any die explodes."""
        if self.digits:
            return len(str(total)) == self.count and set(str(total)) <= set("123456")
        return self.counted <= total <= self.counted * self.sides


class Term(Struct, frozen=True):
    """`factor` times the pool's total, or just `factor` if there is no pool."""

    factor: int
    pool: Pool | None = None


class Dice(Struct, frozen=True):
    """A sum of terms."""

    terms: tuple[Term, ...]
    keeps_highest: bool = False
    """Whether only the highest die of all counts, in place of the sum."""

    @classmethod
    def highest_of(cls, sides: Iterable[int], explodes: bool = False) -> "Dice":
        """Dice of any sizes, of which the highest counts. Only that one can explode."""
        terms = tuple(
            Term(1, Pool(count, size, keep=1 if count > 1 else 0, explodes=explodes))
            for size, count in Counter(sides).items()
        )
        return cls(terms, keeps_highest=len(terms) > 1)

    @classmethod
    def of(cls, number: int) -> "Dice":
        """A plain number, for which nothing is rolled."""
        return cls((Term(number),))

    def __str__(self) -> str:
        if self.keeps_highest:
            return f"the highest of {listed(map(str, self.pools))}"
        return "".join(map(_written, self.terms)).removeprefix("+")

    def exploding(self) -> "Dice":
        """The same dice, each rolled again and added when it shows its highest face."""

        def made_to_explode(pool: Pool | None) -> Pool | None:
            return pool and replace(pool, explodes=not pool.digits)

        terms = tuple(Term(term.factor, made_to_explode(term.pool)) for term in self.terms)
        return replace(self, terms=terms)

    @property
    def explodes(self) -> bool:
        return any(pool.explodes for pool in self.pools)

    @property
    def pools(self) -> tuple[Pool, ...]:
        return tuple(term.pool for term in self.terms if term.pool)


def _written(term: Term) -> str:
    if term.pool is None:
        return f"{term.factor:+}"
    times = f"x{abs(term.factor)}" if abs(term.factor) != 1 else ""
    return f"{'-' if term.factor < 0 else '+'}{term.pool}{times}"


_TERM = re.compile(
    r"""\s*(?P<sign>[-+−–]?)\s*
    (?: (?P<count>\d{0,9}) d (?P<sides>\d{1,9}|%) (?:k(?P<end>[hl])(?P<keep>\d{0,9}))? (?P<bang>!)?
      | (?P<number>\d{1,9}) )
    (?:\s*[x×*]\s*(?P<times>\d{1,9}))?\s*""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def _terms(text: str) -> list[re.Match[str]]:
    """The text cut into terms, or nothing if it is not dice notation."""
    found: list[re.Match[str]] = []
    at = 0
    while at < len(text):
        match = _TERM.match(text, at)
        if match is None or (found and not match["sign"]):
            return []
        found.append(match)
        at = match.end()
    return found


def is_dice(text: str) -> bool:
    """Whether the text is written as dice or a number; it may still be past the limits."""
    return bool(_terms(text))


@lru_cache(maxsize=512)
def parse(text: str) -> Dice:
    """Reads dice notation, or a plain number. Refuses anything else, or dice past the limits."""
    matches = _terms(text)
    if not matches:
        raise Refused(f"{quoted(text)} is not a number or dice, such as 4 or 2d6+1.")
    dice = Dice(tuple(map(_term, matches)))
    if sum(pool.count for pool in dice.pools) > MOST_DICE:
        raise Refused(f"One roll takes at most {MOST_DICE:,} dice.")
    return dice


def _term(match: re.Match[str]) -> Term:
    factor = (1 if match["sign"] in ("", "+") else -1) * int(match["times"] or 1)
    if match["number"]:
        return Term(factor * int(match["number"]))
    return Term(factor, _pool(match))


def _pool(match: re.Match[str]) -> Pool:
    count = int(match["count"] or 1)
    if match["sides"] in ("66", "666"):
        if count != 1 or match["end"] or match["bang"]:
            raise Refused(f"A d{match['sides']} is read as digits, so it is rolled by itself.")
        return Pool(len(match["sides"]), 6, digits=True)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    if count < 1 or not 2 <= sides <= MOST_SIDES:
        raise Refused(f"A roll needs at least one die, with 2 to {MOST_SIDES:,} sides.")
    keep = int(match["keep"] or 1) if match["end"] else 0
    if match["end"] and not 1 <= keep <= count:
        raise Refused(f"{count}d{sides} cannot keep {keep} dice.")
    lowest = (match["end"] or "").lower() == "l"
    return Pool(count, sides, -keep if lowest else keep, explodes=bool(match["bang"]))
