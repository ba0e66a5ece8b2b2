"""Random choices that a seed repeats on every platform and version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `Random.random` alone, the one method whose results Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def happens(self, odds: float) -> bool:
        return self.fraction() < odds

    def whole(self, least: int, most: int) -> int:
        """A whole number, which may be either limit."""
        return least + int(self.fraction() * (most - least + 1))

    def between(self, least: float, most: float) -> float:
        return least + self.fraction() * (most - least)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.whole(0, len(choices) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
