"""A request to perform an action, as plain data."""

from typing import Any

from refscreen.model.record import Record


class Call(Record, frozen=True):
    """An action's name, and its arguments by the names in its rule's signature.

    Make one with the action's own `call`, which mypy checks. An argument is kept as JSON would
    have it: a creature is its id, and dice or a hex are as they are written.
    """

    action: str
    arguments: dict[str, Any] = {}
    """Those that are left out have their defaults."""
    blanks: tuple[str, ...] = ()
    """The arguments that the window is still to fill in, such as an attack's target."""

    def __hash__(self) -> int:
        return hash((self.action, *sorted(self.arguments)))
