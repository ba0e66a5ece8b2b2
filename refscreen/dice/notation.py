"""Reads dice notation, such as `2d6+3`, `d66`, `4d6kh3` or `(d6+1)*10`."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.dice.arithmetic import parts_of

MOST_DICE = 1000
MOST_SIDES = 10_000
_LARGEST_DIVISOR = 10_000
_PLAIN_TERM = r"\s*+(?:\d*+d(?:\d++|%)(?:k[hl]\d*+)?!?|\d++)(?:\s*+[x×*]\s*+\d++)?\s*+"
_PLAIN_SUM = rf"\s*+[-+−–]?{_PLAIN_TERM}(?:[-+−–]{_PLAIN_TERM})*+"


class Pool(Struct, frozen=True):
    """Like dice thrown together."""

    count: int
    sides: int
    keep: int = 0
    """How many count: the highest if positive, the lowest if negative, all if 0."""
    explodes: bool = False
    digits: bool = False
    """Read as digits, not added: d66 is two d6."""
    explodes_on: int | None = None
    """The face that explodes, if it is not the highest."""

    def __str__(self) -> str:
        if self.digits:
            return "d" + "6" * self.count
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        count = self.count if self.count > 1 else ""
        bang = f"!{self.explodes_on or ''}" if self.explodes else ""
        return f"{count}d{self.sides}{keep}{bang}"

    @property
    def exploding_face(self) -> int:
        return self.explodes_on or self.sides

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
    divisor: int = 1
    """What the sum is divided by."""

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
        written = "".join(map(_written, self.terms)).removeprefix("+")
        if self.divisor == 1:
            return written
        return f"({written})/{self.divisor}" if len(self.terms) > 1 else f"{written}/{self.divisor}"

    def divided(self, total: int) -> int:
        """The result, given the sum of the terms. It is rounded up, so that `d6/2` is a d3."""
        return -(-total // self.divisor)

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


def is_dice(text: str) -> bool:
    """Whether the text is written as dice or a number; it may still be past the limits."""
    return bool(parts_of(text))


def is_plain_sum(text: str) -> bool:
    """Whether the text is dice without further arithmetic: `2d6x10+1`, but not `(d6)` or `d6/2`."""
    return bool(re.fullmatch(_PLAIN_SUM, text, re.I | re.ASCII)) and is_dice(text)


@lru_cache(maxsize=512)
def parse(text: str) -> Dice:
    """Reads dice notation, or a plain number. Refuses anything else, or dice past the limits."""
    parts = parts_of(text)
    if not parts:
        raise Refused(f"{quoted(text)} is not a number or dice, such as 4 or 2d6+1.")
    divisor = 1
    for part in parts:
        divisor = math.lcm(divisor, part.factor.denominator)
        if divisor > _LARGEST_DIVISOR:
            raise Refused(f"Dice can be divided by at most {_LARGEST_DIVISOR:,}.")
    terms = (Term(int(factor * divisor), _pool(pool) if pool else None) for factor, pool in parts)
    dice = Dice(tuple(terms), divisor=divisor)
    if sum(pool.count for pool in dice.pools) > MOST_DICE:
        raise Refused(f"One roll takes at most {MOST_DICE:,} dice.")
    return dice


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
    face = int(match["face"] or sides)
    if not 1 <= face <= sides:
        raise Refused(f"A d{sides} has no {face} to explode on.")
    return Pool(
        count,
        sides,
        -keep if lowest else keep,
        explodes=bool(match["bang"]),
        explodes_on=face if face < sides else None,
    )
