"""Fits what awaits anyone, in any group, into Coming up for the group in focus."""

from collections.abc import Iterator

from refscreen.model import agenda
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.journal import Countdown
from refscreen.model.party import Party


def of(campaign: Campaign, creature: Creature, moment: int, text: str) -> tuple[int, str]:
    """The line for a moment in a creature's own time. In another group, it shows the time left."""
    keeper = campaign.timekeeper(creature)
    if keeper:
        moment += keeper.in_hand - campaign.party.in_hand
    return moment, about(campaign, creature, text)


def on_the_agenda(campaign: Campaign) -> Iterator[tuple[int, str]]:
    """The line for each event, and for each countdown that the clock will fill."""
    for page, item in agenda.listed(campaign.pages):
        if item.due is not None and isinstance(item, Countdown):
            later_ticks = item.segments - item.filled - 1
            yield item.due + later_ticks * (item.every or 0), f"{page.title} is full"
        elif item.due is not None:
            yield item.due, page.title


def about(campaign: Campaign, creature: Creature, text: str) -> str:
    """A line about a creature, which says where it is unless it is here."""
    if campaign.is_here(creature) or creature.absence == "away":
        return text
    return f"{text} ({campaign.place_name(creature)})"


def about_group(campaign: Campaign, group: Party, text: str) -> str:
    """A line about a group, which names it unless it is in focus."""
    return text if group.id == campaign.party.id else f"{text} ({group.name})"
