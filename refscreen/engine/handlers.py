"""Lets one chapter of a book react to what happens in another."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from refscreen.engine.context import Context
from refscreen.model.events import Event

E = TypeVar("E", bound=Event)


class Handler(NamedTuple):
    """A rule that runs whenever an event of some kind is emitted."""

    kind: type[Event]
    rule: Callable[[Context, Any], None]


def on(kind: type[E]) -> Callable[[Callable[[Context, E], None]], Handler]:
    """Makes a Handler of the rule that it decorates."""
    return lambda rule: Handler(kind, rule)
