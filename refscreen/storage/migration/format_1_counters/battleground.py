"""The counters of Battleground."""

from typing import Any


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {}


def party_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {}
