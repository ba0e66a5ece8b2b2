"""Upgrades format 1's log entries."""

from typing import Any


def upgraded_entries(game: str, entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One step's log entries, or all of an export's, as format 2 has them."""
    return entries
