"""The counters of Battleground."""

from typing import Any

_KNEW = "knew_"
_SHAKEN = 2
_LAST_STEP = 5


def creature_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {"spent": _spent(counters), "flesh": _flesh(counters), "faces": _faces(counters)}


def party_states(counters: dict[str, int]) -> dict[str, dict[str, Any]]:
    return {"phase": {"step": max(0, min(_LAST_STEP, counters.pop("phase", 0)))}}


def _spent(counters: dict[str, int]) -> dict[str, Any]:
    moves = []
    for number in range(2):
        inches = counters.pop(f"inches_{number}", 0)
        toward = counters.pop(f"toward_{number}", 0)
        if inches:
            moves.append([inches, toward])
    return {"actions": counters.pop("spent", 0), "moves": moves}


def _flesh(counters: dict[str, int]) -> dict[str, Any]:
    """A corpse had `places` once its flesh had been rolled, even with none of it left."""
    left = counters.pop("flesh", 0)
    places = counters.pop("places", 0)
    return {
        "left": left if places else None,
        "places": places,
        "was_fed_on": bool(counters.pop("eaten", 0)),
    }


def _faces(counters: dict[str, int]) -> dict[str, Any]:
    """Pops the keys such as `knew_7`, which end with a zombie's id."""
    faces: dict[str, list[int]] = {"steeled": [], "shaken": []}
    for key in list(counters):
        zombie = key.removeprefix(_KNEW)
        if key.startswith(_KNEW) and zombie.isdecimal():
            result = "shaken" if counters.pop(key) == _SHAKEN else "steeled"
            faces[result].append(int(zombie))
    return faces
