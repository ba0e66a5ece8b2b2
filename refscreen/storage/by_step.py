"""Keeps a long list from the campaign file in memory, and reads only what a change adds to it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class ByStep(Generic[T]):
    """Everything of one kind, such as log entries, that the standing steps have added."""

    def __init__(self, read: Callable[[int, int], Iterable[tuple[int, T]]]) -> None:
        """`read` gives each item with its step, for the steps after one and up to another."""
        self._read = read
        self._items: list[T] = []
        self._steps: list[int] = []
        self._read_up_to = -1

    def up_to(self, head: int) -> list[T]:
        """The items up to a step.

        It is the same list for as long as its items are the same, and is never changed in place.
        """
        self.forget_after(head)
        if head > self._read_up_to:
            added = list(self._read(self._read_up_to, head))
            if added:
                self._steps.extend(step for step, _ in added)
                self._items = [*self._items, *(item for _, item in added)]
            self._read_up_to = head
        return self._items

    def read_on(self, head: int, steps: int) -> list[T]:
        """Reads a few more steps towards `head`, and returns the items that are read so far."""
        return self.up_to(min(head, self._read_up_to + steps))

    def forget_after(self, step: int) -> None:
        """Drops the items of later steps, which have been undone or replaced."""
        self._read_up_to = min(self._read_up_to, step)
        kept = bisect_right(self._steps, step)
        if kept < len(self._steps):
            del self._steps[kept:]
            self._items = self._items[:kept]
