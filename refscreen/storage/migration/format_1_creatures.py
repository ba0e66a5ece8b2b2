"""Upgrades format 1's creatures."""

from typing import Any

from refscreen.storage.migration.format_1_counters import creature_with_states

_GONE = ("Routed", "Dispersed")


def upgraded_creature(game: str, creature: dict[str, Any]) -> dict[str, Any]:
    """A creature as format 2 has it."""
    counters = dict(creature["counters"])
    known_by_name = bool(counters.pop("known_by_name", 0))
    upgraded = creature | {"counters": counters, "known_by_name": known_by_name}
    if game == "the-dead-are-coming" and not _was_made_as_a_character(creature):
        # Its description began as its stat block's reminder, or is a community's task.
        upgraded |= {"reminder": creature["description"], "description": ""}
    if game == "the-dead-are-coming":
        held = creature["conditions"]
        upgraded["conditions"] = [each | {"gone": each["name"] in _GONE} for each in held]
    return _with_mutations_as_a_state(creature_with_states(game, upgraded))


def with_whereabouts(game: str, creature: dict[str, Any]) -> dict[str, Any]:
    """An upgraded creature, off stage if it is a foe who was benched or was waiting ahead.

    One that was put at a range was in the party's scene, met or not. The benched stay so until
    they are brought, which keeps their timers as they were left.
    """
    if game == "battleground" or creature["side"] != "enemy":
        return creature
    was_here = creature["met"] or creature["states"].get("distance", {}).get("range")
    if creature["absence"] == "benched" or not (was_here or creature["absence"]):
        return creature | {"where": None}
    return creature


def _with_mutations_as_a_state(creature: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in creature.items() if key != "mutations"}
    if names := creature["mutations"]:
        kept["states"] = creature["states"] | {"mutated": {"names": names}}
    return kept


def _was_made_as_a_character(creature: dict[str, Any]) -> bool:
    """A follower who was recruited from the bestiary has its attacks, or no background."""
    if creature["kind"] == "Follower":
        return bool(creature["background"]) and not creature["attacks"]
    return bool(creature["kind"] == "Survivor")
