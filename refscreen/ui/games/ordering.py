"""The order in which a game's panel lists creatures to pick from."""

from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature


def nearest_first(campaign: Campaign) -> list[Creature]:
    """Everyone: those who are here before the rest, and in each the party and then its allies."""

    def rank(creature: Creature) -> tuple[bool, bool, bool]:
        is_elsewhere = not campaign.is_here(creature)
        return is_elsewhere, not sides.is_friend(creature), not sides.in_party(creature)

    return sorted(campaign.everyone(), key=rank)
