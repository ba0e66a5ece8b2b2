"""What helping followers add to their leader's checks."""

from refscreen.games.jaundice.rolls.skills import Terms
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.state import CreatureId, Instant, State


class Helping(State, frozen=True):
    """The bonus that a follower gives someone, and when the turn ends in which they give it."""

    name = "helping"

    whom: CreatureId | None = None
    bonus: int = 0
    until: Instant | None = None


def bonus_from(campaign: Campaign, follower: Creature) -> int:
    """What they add now. The hidden add nothing, since the players read the sums."""
    helping = follower.states[Helping]
    if helping.until is None or helping.until <= campaign.time_of(follower):
        return 0
    is_able = presence.is_there(follower) and not follower.has("Down")
    return helping.bonus if is_able and sides.in_party(follower) and follower.shown else 0


def terms(campaign: Campaign, creature: Creature) -> Terms:
    """The help of those of their followers who are with them."""
    helpers = (
        each
        for each in campaign.creatures.values()
        if each.states[Helping].whom == creature.id and campaign.together(each, creature)
    )
    bonus = sum(bonus_from(campaign, each) for each in helpers)
    return [(bonus, "help")] if bonus else []
