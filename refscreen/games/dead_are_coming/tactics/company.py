"""Who is near enough to someone to matter."""

from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature


def around(campaign: Campaign, creature: Creature) -> list[Creature]:
    """The others in its scene whom harm can reach, whether or not that scene is in focus."""
    if campaign.is_here(creature):
        scene = campaign.present()
    else:
        living = (each for each in campaign.everyone() if each.alive and not each.absence)
        scene = [each for each in living if campaign.together(each, creature)]
    return [each for each in scene if each.id != creature.id]
