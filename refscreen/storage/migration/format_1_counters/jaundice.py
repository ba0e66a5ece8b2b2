"""The counters of Jaundice."""

from typing import Any


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {}
