"""The counters of the Fear Test, which every game has."""

from typing import Any


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {}
