"""What being on a side means. No rule compares two sides for itself."""

from refscreen.model.creature import FRIENDLY_SIDES, Creature


def in_party(creature: Creature) -> bool:
    """Whether it is one of the players' own people, who share supplies, hunger and tire."""
    return creature.side == "party"


def is_known_member(creature: Creature) -> bool:
    """Whether it is enough to make the group that it is with known to the players."""
    return in_party(creature) and creature.shown and creature.absence != "away"


def is_friend(creature: Creature) -> bool:
    """Whether it travels, rests and fights with the party: a member or an ally."""
    return creature.side in FRIENDLY_SIDES


def is_enemy(creature: Creature) -> bool:
    return creature.side == "enemy"


def is_neutral(creature: Creature) -> bool:
    return creature.side == "neutral"


def hostile(one: Creature, other: Creature) -> bool:
    """Whether they fight each other. A neutral is hostile to nobody."""
    return (is_friend(one) and is_enemy(other)) or (is_enemy(one) and is_friend(other))


def comrades(one: Creature, other: Creature) -> bool:
    """Whether they make common cause: both are friends, or both are of one side."""
    return one.side == other.side or (is_friend(one) and is_friend(other))
