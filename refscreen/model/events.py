"""What happens in play, as data that other rules can answer."""

from msgspec import Struct


class Event(Struct, frozen=True):
    """Something that a rule makes known with `ctx.emit`. It names creatures by their ids."""
