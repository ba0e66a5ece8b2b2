"""Keeps what is worked out from a few creatures, so that a crowd costs only what has changed."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from refscreen.model.creature import Creature

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
_MOST_KEPT = 4096


def reused(
    derive: Callable[Concatenate[R, Sequence[Creature], P], T],
) -> Callable[Concatenate[R, Sequence[Creature], P], T]:
    """Gives the last result for some creatures again, for as long as every argument is equal.

    The function takes a game or a ruleset, then one or more creatures, then any other values.
    It must read nothing else, so it is never given the campaign. Nobody may change its result.
    """
    kept: dict[int, tuple[object, T]] = {}
    kept_under: R | None = None

    @wraps(derive)
    def reusing(rules: R, members: Sequence[Creature], /, *args: P.args, **named: P.kwargs) -> T:
        nonlocal kept_under
        if rules is not kept_under or len(kept) > _MOST_KEPT:
            kept.clear()
            kept_under = rules
        # This is quick to compare, since a record that has not changed is the same object.
        given = (tuple(members), args, named)
        last = kept.get(members[0].id)
        if last is not None and last[0] == given:
            result = last[1]
        else:
            result = derive(rules, members, *args, **named)
        kept[members[0].id] = (given, result)
        return result

    return reusing
