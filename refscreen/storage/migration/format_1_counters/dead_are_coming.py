"""The counters of The Dead Are Coming."""

from typing import Any

_RANGES = dict(enumerate(("close", "short", "medium", "long", "distant"), start=1))
_WALLS = dict(enumerate(("north", "east", "south", "west"), start=1))
_MORALE_TRIGGERS = ("critical", "loss", "outmatched")


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    leader = counters.pop("leader", None)
    return {
        "exertion": {
            "actions": counters.pop("fight_actions", 0),
            "moves": counters.pop("fight_moves", 0),
            "ran": bool(counters.pop("fight_ran", 0)),
        },
        "howl": {"used": bool(counters.pop("fight_howl", 0))},
        "distance": {"range": _RANGES.get(counters.pop("range", 0))},
        "cohesion": {"tested": bool(counters.pop("halved", 0))},
        "wakefulness": {"tires_at": counters.pop("tires_at", None)},
        "bedtime": {"was_hurt": bool(counters.pop("slept_hurt", 0))},
        "privation": {"days_without": _pop_all(counters, "days_without_")},
        "upkeep": {
            "week_ends": counters.pop("week_at", None),
            "has_fought": bool(counters.pop("fought", 0)),
        },
        "leadership": {"leaders": [leader] if leader else []},
    }


def party_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    rest_left = counters.pop("rest_left", None)
    rest_broken_at = counters.pop("rest_broken_at", 0)
    triggers = [each for each in _MORALE_TRIGGERS if counters.pop(f"fight_morale_{each}", 0)]
    return {
        "enemy morale": {"triggered": triggers},
        "victory": {"offered": bool(counters.pop("fight_won", 0))},
        "noise": {"check_offered": bool(counters.pop("fight_noise", 0))},
        "exploration": {"seconds": counters.pop("explored", 0)},
        "long rest": {"left": rest_left, "broken_at": rest_broken_at if rest_left else None},
        # What is left of a broken Long Rest belongs to a watch that has had its check.
        "halt": {"left": rest_left or 0},
        "generator": {"burns_at": counters.pop("generator_at", None)},
        "driving": {"seconds": _pop_all(counters, "driven ")},
    }


def _pop_all(counters: dict[str, int], prefix: str) -> dict[str, int]:
    """Takes out the counters whose keys start so, and returns them by the rest of the key."""
    keys = sorted(key for key in counters if key.startswith(prefix))
    return {key.removeprefix(prefix): counters.pop(key) for key in keys}


def community_states(counters: dict[str, int], task: str) -> dict[str, dict[str, Any]]:
    """Call this before `creature_states`, since a community's week had the same key as a band's."""
    # It was noted that a community had fought, but only a band eats more for that.
    counters.pop("fought", None)
    wall = _WALLS.get(counters.pop("plan_side", 0))
    community = {
        "week_ends": counters.pop("week_at", 0),
        "home": _pop_hex(counters, "home"),
        "plan": _pop_all(counters, "plan_"),
        "wall_to_build": wall,
        "scouting_goal": _pop_hex(counters, "scout"),
        "task": task,
    }
    return {"community": community}


def _pop_hex(counters: dict[str, int], name: str) -> list[int] | None:
    column = counters.pop(f"{name}_column", 0)
    row = counters.pop(f"{name}_row", 0)
    return [column, row] if column else None
