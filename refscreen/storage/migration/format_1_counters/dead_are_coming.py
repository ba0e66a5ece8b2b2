"""The counters of The Dead Are Coming."""

from typing import Any

_RANGES = dict(enumerate(("close", "short", "medium", "long", "distant"), start=1))
_MORALE_TRIGGERS = ("critical", "loss", "outmatched")


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {
        "exertion": {
            "actions": counters.pop("fight_actions", 0),
            "moves": counters.pop("fight_moves", 0),
            "ran": bool(counters.pop("fight_ran", 0)),
        },
        "howl": {"used": bool(counters.pop("fight_howl", 0))},
        "distance": {"range": _RANGES.get(counters.pop("range", 0))},
        "cohesion": {"tested": bool(counters.pop("halved", 0))},
    }


def party_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    triggers = [each for each in _MORALE_TRIGGERS if counters.pop(f"fight_morale_{each}", 0)]
    return {
        "enemy morale": {"triggered": triggers},
        "victory": {"offered": bool(counters.pop("fight_won", 0))},
        "noise": {"check_offered": bool(counters.pop("fight_noise", 0))},
    }
