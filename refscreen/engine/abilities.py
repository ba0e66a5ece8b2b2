"""The kinds of thing that someone can be unable to do."""

from enum import StrEnum


class Ability(StrEnum):
    """Its value ends the words "unable to"."""

    ACT = "act"
    MOVE = "move"
    RESIST = "resist"
    """To make a save or a check of nerve, or to fight off an attacker."""
