"""What must hold of every campaign before it is written."""

from refscreen.model.campaign import Campaign


def flaw(campaign: Campaign) -> str:
    """The first thing that does not fit together, or nothing."""
    creatures = campaign.creatures
    fight = campaign.fight
    party = campaign.party
    rows = sorted({creature.row for creature in creatures.values()})
    if any(key != creature.id for key, creature in creatures.items()):
        return "a creature is filed under another's number"
    if (
        max([0, *creatures, *campaign.departed, *rows, *campaign.plans, *campaign.notes])
        >= campaign.header.next_id
    ):
        return "a creature's number is past next_id"
    if sorted(campaign.roster) != rows:
        return "the roster does not list each row once"
    if campaign.fighting and sorted(place.row for place in fight.order) != rows:
        return "the turn order does not list each row once"
    if fight.active and fight.active not in rows:
        return "the turn belongs to nobody"
    if any(at not in campaign.map for at in party.trail):
        return "the party is off the map"
    return ""
