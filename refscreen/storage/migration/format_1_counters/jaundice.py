"""The counters of Jaundice."""

from typing import Any


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {
        "skills": {
            "ranks": _by_skill(counters, "rank: "),
            "progress": _by_skill(counters, "progress: "),
        },
        "follower": {"leader": counters.pop("leader", None)},
        "missed_meals": {
            "days": counters.pop("hungry_days", 0),
            "wounds": counters.pop("hunger_wounds", 0),
        },
        "turn_rolls": {
            "has_rolled": bool(counters.pop("rolled", 0)),
            "has_led": bool(counters.pop("led", 0)),
        },
    }


def _by_skill(counters: dict[str, int], prefix: str) -> dict[str, int]:
    """Pops the keys such as `rank: Stealth.`, and returns their numbers by the bare name."""
    keys = [key for key in counters if key.startswith(prefix)]
    return {key.removeprefix(prefix).removesuffix("."): counters.pop(key) for key in keys}
