"""Food, Water, Bullets and Fuel: each survivor's own, and the party's stash."""

import re

from refscreen.actions.overrides import MOST_SUPPLIES
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Choice, Number
from refscreen.engine.turn import Turn
from refscreen.games.dead_are_coming.book import RESOURCES
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_LOOT = re.compile(rf"\b(\d{{1,5}}) ({'|'.join(RESOURCES)}|resources)\b", re.IGNORECASE)


def eats(creature: Creature) -> bool:
    """Zombies need nothing, and a band finds its own."""
    return not {"zombie", "band"} & set(creature.traits)


def available(campaign: Campaign, creature: Creature, kind: str) -> int:
    stash = campaign.party.values.get(kind, 0) if creature.side == "party" else 0
    return creature.values.get(kind, 0) + stash


def spend(figure: Figure, kind: str) -> bool:
    """Uses one unit: their own first, then the stash's. Tells whether there was one."""
    if not available(figure.turn.campaign, figure.now, kind):
        return False
    if figure[kind]:
        figure.set(**{kind: figure[kind] - 1})
    else:
        stock(figure.turn, kind, -1)
    return True


def stock(turn: Turn, kind: str, units: int) -> None:
    stash = turn.campaign.party.values
    turn.change_party(values={**stash, kind: min(MOST_SUPPLIES, stash.get(kind, 0) + units)})


def dawns_fed(campaign: Campaign, kind: str) -> int | None:
    """How many more dawns pass before someone goes without; None if nobody eats."""
    own = [each.values.get(kind, 0) for each in campaign.living_party() if eats(each)]
    stash = campaign.party.values.get(kind, 0)
    if not own:
        return None
    # The stash goes to whoever is out, so the poorest N share it with their own.
    own.sort()
    return min((stash + sum(own[:count])) // count for count in range(1, len(own) + 1))


def loot_in(text: str) -> list[tuple[int, str]]:
    return [(int(units), kind.lower()) for units, kind in _LOOT.findall(text) if int(units)]


@action(
    "loot",
    "Add to the stash",
    "Time",
    Number("Units", 1, MOST_SUPPLIES),
    Choice("Kind", (*RESOURCES, "resources")),
)
def loot(turn: Turn, units: int, kind: str) -> None:
    """Adds to the party's stash. Plain `resources` are half Water and half Food."""
    shares = (
        {"water": units - units // 2, "food": units // 2} if kind == "resources" else {kind: units}
    )
    for each, share in shares.items():
        stock(turn, each, share)
    gained = " and ".join(f"{share} {each.title()}" for each, share in shares.items() if share)
    turn.log(f"The party gains {gained}.", public=True)


@action("pool", "Pool supplies", "Time")
def pool(turn: Turn) -> None:
    """Moves everyone's own Resources, the dead's too, into the stash that all can draw on."""
    for figure in turn.figures(turn.campaign.everyone()):
        if figure.in_party:
            for kind in RESOURCES:
                stock(turn, kind, figure[kind])
            figure.set(**dict.fromkeys(RESOURCES, 0))
    turn.log("The party pools its supplies.", public=True)
