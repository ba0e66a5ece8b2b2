"""The counters of the Fear Test, which every game has."""

from typing import Any


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    drained = {
        "essence": counters.pop("essence_lost", 0),
        "endurance": counters.pop("endurance_lost", 0),
    }
    return {"drained_by_fear": drained}
