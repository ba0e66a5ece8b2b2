"""How long food lasts when everyone eats their own first, and then from a shared stash."""

from collections.abc import Iterable
from itertools import accumulate


def days_fed(own: Iterable[int], stash: int, apart: Iterable[int] = ()) -> int | None:
    """The days before anyone goes without; None if nobody eats.

    `apart` is what each of those has who do not draw on the stash.
    """
    # The stash goes to whoever is out, so the poorest few share it along with their own.
    spans = ((stash + held) // count for count, held in enumerate(accumulate(sorted(own)), 1))
    return min([*spans, *apart], default=None)
