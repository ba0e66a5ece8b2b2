"""Upgrades format 1's creatures."""

from typing import Any


def upgraded_creature(game: str, creature: dict[str, Any]) -> dict[str, Any]:
    """A creature as format 2 has it."""
    return creature
