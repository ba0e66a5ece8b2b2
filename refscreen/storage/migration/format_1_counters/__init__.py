"""Turns format 1's `counters`, which were whole numbers under free keys, into format 2's states.

Each function in a game's module pops the keys that it knows, and returns plain states by name.
Format 1 stored no zeros. A field that is left out, or a state with no fields, is the default.
"""

import warnings
from typing import Any

from refscreen.storage.migration.format_1_counters import (
    battleground,
    dead_are_coming,
    fear,
    jaundice,
)

_OF_A_CREATURE = {
    "the-dead-are-coming": dead_are_coming.creature_states,
    "jaundice": jaundice.creature_states,
    "battleground": battleground.creature_states,
}
_OF_THE_PARTY = {
    "the-dead-are-coming": dead_are_coming.party_states,
    "battleground": battleground.party_states,
}


class UnknownCounter(Warning):
    """A key that no rule read, such as one typed into an export. The tests make it an error."""


warnings.simplefilter("ignore", UnknownCounter, append=True)


def _with_states(
    record: dict[str, Any], states: dict[str, Any], unknown: dict[str, int]
) -> dict[str, Any]:
    """The record with its states, and without its counters. Unknown ones are dropped."""
    if unknown:
        warnings.warn(f"No state holds {sorted(unknown)}", UnknownCounter, stacklevel=2)
    kept = {key: value for key, value in record.items() if key != "counters"}
    return kept | {"states": states}


def creature_with_states(game: str, creature: dict[str, Any]) -> dict[str, Any]:
    """The creature, with states in place of its counters."""
    counters = dict(creature["counters"])
    states = fear.creature_states(counters)
    states["benched"] = {"since": counters.pop("benched", None)}
    if game == "the-dead-are-coming" and "community" in creature["traits"]:
        states |= dead_are_coming.community_states(counters, task=creature.get("reminder", ""))
        creature = creature | {"reminder": ""}
    if game in _OF_A_CREATURE:
        states |= _OF_A_CREATURE[game](counters)
    return _with_states(creature, states, unknown=counters)


def party_with_states(game: str, party: dict[str, Any]) -> dict[str, Any]:
    """The party, with states in place of its counters."""
    counters = dict(party["counters"])
    states = {"start": {"is_provisional": bool(counters.pop("unplaced", 0))}}
    if game in _OF_THE_PARTY:
        states |= _OF_THE_PARTY[game](counters)
    return _with_states(party, states, unknown=counters)
