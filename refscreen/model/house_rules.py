"""The rules in which a campaign differs from its book."""

from collections.abc import Mapping

from refscreen.model.record import Record


class HouseRules(Record, frozen=True):
    """The settings that a table has changed."""

    changed: Mapping[str, str] = {}
    """Each value by its key, as it is typed: "5", "off". The others are as the book has them."""
