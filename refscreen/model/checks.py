"""What must hold of every campaign before it is written."""

from refscreen.model.campaign import Campaign
from refscreen.model.hexes import Coord
from refscreen.model.journal import (
    FEWEST_SEGMENTS,
    MOST_SEGMENTS,
    About,
    Countdown,
    Faction,
    Note,
    OnAgenda,
    Place,
)
from refscreen.model.projects import MOST_PROGRESS
from refscreen.model.site_checks import flaw_of_sites


def flaw(campaign: Campaign) -> str | None:
    """The first thing that does not fit together, or None."""
    return (
        _flaw_of_rows(campaign)
        or _flaw_of_groups(campaign)
        or _flaw_of_places(campaign)
        or _flaw_of_pages(campaign)
        or _flaw_of_projects(campaign)
        or flaw_of_sites(campaign)
    )


def _flaw_of_rows(campaign: Campaign) -> str | None:
    creatures = campaign.creatures
    fight = campaign.fight
    rows = {creature.row for creature in creatures.values()}
    seated = [place.row for place in fight.order]
    if any(key != creature.id for key, creature in creatures.items()):
        return "a creature is filed under another's number"
    if (
        max([0, *creatures, *campaign.departed, *rows, *campaign.plans, *campaign.pages])
        >= campaign.header.next_id
    ):
        return "a creature's number is past next_id"
    if sorted(campaign.roster) != sorted(rows):
        return "the roster does not list each row once"
    if len(rows.intersection(seated)) != len(seated):
        return "the turn order lists a row twice, or one that there is not"
    if fight.active and fight.active not in seated:
        return "the turn belongs to nobody"
    return None


def _flaw_of_groups(campaign: Campaign) -> str | None:
    groups = campaign.all_groups()
    if any(key != group.id for key, group in campaign.groups.items()):
        return "a group is filed under another's number"
    if campaign.party.id in campaign.groups:
        return "the group in focus is listed twice"
    if groups[-1].id >= campaign.header.next_id:
        return "a group's number is past next_id"
    if len({group.name.casefold() for group in groups if group.name}) != len(groups):
        return "a group has no name of its own"
    if any(not 0 <= group.in_hand <= max(0, campaign.clock.seconds) for group in groups):
        return "a group's time in hand does not fit the clock"
    if campaign.fight.round and campaign.fighters is None:
        return "the fight belongs to no group"
    return None


def _flaw_of_places(campaign: Campaign) -> str | None:
    """Everyone has one place. This checks that it exists."""
    if any(at not in campaign.map for group in campaign.all_groups() for at in group.trail):
        return "the party is off the map"
    for where in {creature.where for creature in campaign.creatures.values()}:
        if isinstance(where, int) and campaign.group(where) is None:
            return "someone is with a group that there is not"
        if isinstance(where, Coord) and where not in campaign.map:
            return "someone is off the map"
    if any(plan.place and plan.place not in campaign.map for plan in campaign.plans.values()):
        return "a prepared encounter is off the map"
    return None


def _flaw_of_projects(campaign: Campaign) -> str | None:
    for key, project in campaign.projects.items():
        if key != project.id or key >= campaign.header.next_id:
            return f"the project {project.name} has a wrong number"
        if not (1 <= project.need <= MOST_PROGRESS and 0 <= project.progress <= project.need):
            return f"the project {project.name} has an impossible progress"
        if project.hex and project.hex not in campaign.map:
            return f"the project {project.name} is off the map"
    return None


def _flaw_of_pages(campaign: Campaign) -> str | None:
    pages = campaign.pages
    if not pages.keys().isdisjoint((*campaign.creatures, *campaign.departed)):
        return "a page has a creature's number"
    for key, page in pages.items():
        if key != page.id:
            return "a page is filed under another's number"
        if isinstance(page.about, Note):
            # Most pages are, and nothing about one can be wrong.
            continue
        if problem := _flaw_of_about(campaign, page.about):
            return f"the page {page.title} {problem}"
    for faction in {each.faction for each in campaign.creatures.values() if each.faction}:
        if faction not in pages or not isinstance(pages[faction].about, Faction):
            return "someone is in a faction that there is not"
    return None


def _flaw_of_about(campaign: Campaign, about: About) -> str | None:
    if isinstance(about, Place) and about.hex and about.hex not in campaign.map:
        return "is off the map"
    if isinstance(about, OnAgenda) and about.every is not None and about.every < 1:
        return "repeats in no time"
    if isinstance(about, Countdown):
        has_a_size = FEWEST_SEGMENTS <= about.segments <= MOST_SEGMENTS
        if not (has_a_size and 0 <= about.filled <= about.segments):
            return "has an impossible number of segments"
    return None
