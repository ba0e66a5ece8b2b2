"""The base of everything that is saved."""

from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Saved data. `msgspec.structs.replace` makes the changed copy."""
