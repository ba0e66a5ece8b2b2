"""Who is out of the weather."""

from collections.abc import Sequence

from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.wording import they_are
from refscreen.model import sides, sites
from refscreen.model.campaign import Campaign
from refscreen.model.creature import OFF_STAGE, Creature
from refscreen.model.hexes import Coord
from refscreen.model.state import State


class Shelter(State, frozen=True):
    """What the referee has said of someone's shelter. It holds while they are in that hex."""

    name = "shelter"

    is_inside: bool | None = None
    hex: Coord | None = None


def is_under_a_roof(campaign: Campaign, creature: Creature) -> bool:
    """Whether they are in a room of a site, other than a yard or the like."""
    page = campaign.room_of(creature)
    if page is None:
        return False
    shape = sites.room_of(page).shape
    return shape is None or not shape.is_outdoors


def is_sheltered(campaign: Campaign, creature: Creature) -> bool:
    """Whether the weather passes them by. A barricade shelters only the party's side."""
    if creature.where is OFF_STAGE or is_under_a_roof(campaign, creature):
        return True
    said = creature.states[Shelter]
    if said.is_inside is not None and said.hex == campaign.hex_of(creature):
        return said.is_inside
    return sides.is_friend(creature) and campaign.is_barricaded(creature)


@action("shelter", "Take shelter", "Time")
def shelter(ctx: Context, creatures: Sequence[CreatureRef], outside: bool = False) -> None:
    """Puts people out of the weather until they leave the hex, or sends them `outside` again.
    Anyone in a room of a site is sheltered anyway."""
    for creature in creatures:
        creature.put(Shelter(not outside, ctx.campaign.hex_of(creature.record)))
    ctx.log(they_are(creatures), " out in the open." if outside else " in shelter.")
