"""Fits what awaits anyone, in any group, into Coming up for the group in focus."""

from refscreen.model import sides
from refscreen.model.campaign import Campaign, Party
from refscreen.model.creature import Creature


def watched(campaign: Campaign) -> list[Creature]:
    """Those whose timers are listed: all who are here, and friends anywhere, unless benched."""
    running = (each for each in campaign.everyone() if each.absence != "benched")
    return [each for each in running if sides.is_friend(each) or campaign.is_here(each)]


def of(campaign: Campaign, creature: Creature, moment: int, text: str) -> tuple[int, str]:
    """The line for a moment in a creature's own time. In another group, it shows the time left."""
    keeper = campaign.timekeeper(creature)
    if keeper:
        moment += keeper.in_hand - campaign.party.in_hand
    return moment, about(campaign, creature, text)


def about(campaign: Campaign, creature: Creature, text: str) -> str:
    """A line about a creature, which says where it is unless it is here."""
    if campaign.is_here(creature) or creature.absence == "away":
        return text
    return f"{text} ({campaign.place_name(creature)})"


def about_group(campaign: Campaign, group: Party, text: str) -> str:
    """A line about a group, which names it unless it is in focus."""
    return text if group.id == campaign.party.id else f"{text} ({group.name})"
