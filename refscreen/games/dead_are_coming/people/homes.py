"""Where communities stand."""

from refscreen.games.dead_are_coming.people.community_record import Community
from refscreen.games.dead_are_coming.rulebook import scale
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature


def beside_the_party(campaign: Campaign) -> list[Creature]:
    """The party's communities whose stores are within reach. A hidden one's are not."""
    communities = filter(scale.is_community, campaign.everyone())
    ours = (each for each in communities if sides.in_party(each) and each.shown)
    standing = (each for each in ours if each.absence != "benched" and not presence.is_gone(each))
    return [each for each in standing if each.states[Community].home in (None, campaign.party.hex)]
