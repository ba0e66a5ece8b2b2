"""Whether a game can play a campaign that was written by hand."""

from refscreen.dice.notation import MOST_SIDES
from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign


def flaw(game: Game, campaign: Campaign) -> str:
    """The first thing in an imported campaign that the game cannot play, or nothing."""
    if game.seasons and campaign.clock.season not in game.seasons:
        return f"{campaign.clock.season} is not a season"
    if any(place.group not in game.groups for place in campaign.fight.order):
        return "the turn order has an unknown group"
    patterns = (each.pattern for plan in campaign.plans.values() for each in plan.squads)
    for creature in (*campaign.creatures.values(), *campaign.departed.values(), *patterns):
        dice = [
            *(each.die for each in creature.attacks),
            *(each.die or 2 for each in creature.items),
        ]
        if not all(2 <= die <= MOST_SIDES for die in dice):
            return f"{creature.name} has a weapon with an impossible die"
        try:
            values, _ = game.values(creature), game.bars(creature)
        except KeyError as missing:
            return f"{creature.name} has no {missing.args[0]}"
        for field in game.fields:
            most = values.get(field.cap, field.high)
            if field.key in values and not field.low <= values[field.key] <= most:
                return f"{creature.name}'s {field.label} is not from {field.low} to {most}"
    return ""
