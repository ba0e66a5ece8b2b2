"""Upgrades what format 1 remembers of random tables."""

from typing import Any


def upgraded_party(party: dict[str, Any]) -> dict[str, Any]:
    """The party's record as format 2 has it."""
    return party
