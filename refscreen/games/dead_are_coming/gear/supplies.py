"""Food, Water, Bullets and Fuel: each survivor's own, and the party's stash."""

import re
from collections import Counter
from collections.abc import Mapping

from refscreen.actions.overrides import MOST_SUPPLIES
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import Choice, Number, Sort, Who
from refscreen.engine.turn import Turn
from refscreen.games.dead_are_coming.body import scale
from refscreen.games.dead_are_coming.rulebook.book import RESOURCES
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.rations import days_fed

FIELDS = {kind: Field(kind, kind.title(), 0, MOST_SUPPLIES) for kind in RESOURCES}
_LOOT = re.compile(rf"\b(\d{{1,6}}) ({'|'.join(RESOURCES)}|resources)\b", re.IGNORECASE | re.ASCII)


def eats(creature: Creature) -> bool:
    """Zombies need nothing, and groups are fed by the week."""
    return presence.is_there(creature) and not creature.is_("zombie", "band", "machine")


def spelled(shares: Mapping[str, int]) -> str:
    return listed(f"{units} {kind.title()}" for kind, units in shares.items() if units) or "nothing"


def halves(units: int) -> dict[str, int]:
    """Resources of no named kind."""
    return {"water": units - units // 2, "food": units // 2}


def _shares(units: int, kind: str) -> dict[str, int]:
    return halves(units) if kind == "resources" else {kind: units}


def loot_in(text: str) -> list[tuple[int, str]]:
    return [(int(units), kind.lower()) for units, kind in _LOOT.findall(text) if int(units)]


def exactly(text: str) -> dict[str, int]:
    """The Resources that the whole text names, if it does."""
    match = _LOOT.fullmatch(text)
    return _shares(int(match[1]), match[2].lower()) if match else {}


def available(campaign: Campaign, creature: Creature, kind: str) -> int:
    """A community has only its own. So has someone hidden, since the players count the stash."""
    own = creature.values.get(kind, 0)
    if creature.side == "party" and creature.shown and not scale.is_community(creature):
        return own + campaign.party.values.get(kind, 0)
    return own


def spend(figure: Figure, kind: str, units: int = 1) -> int:
    """Uses their own first, then the stash's. Returns how many there were."""
    units = min(units, available(figure.turn.campaign, figure.now, kind))
    own = min(units, figure[kind])
    if own:
        figure.set(**{kind: figure[kind] - own})
    if units > own:
        stock(figure.turn, kind, own - units)
    return units


def spend_shared(turn: Turn, kind: str) -> bool:
    """One unit for the whole party's sake: from the stash, or else from whoever has one."""
    if turn.campaign.party.values.get(kind):
        stock(turn, kind, -1)
        return True
    return any(spend(figure, kind) for figure in turn.party() if figure.now.shown)


def pay_any(figure: Figure, units: int) -> dict[str, int]:
    """Pays as much as they can, always from the largest pile."""
    piles = Counter({kind: available(figure.turn.campaign, figure.now, kind) for kind in RESOURCES})
    paid: Counter[str] = Counter()
    for _ in range(min(units, piles.total())):
        kind = max(RESOURCES, key=piles.__getitem__)
        piles[kind] -= 1
        paid[kind] += 1
    return {kind: spend(figure, kind, count) for kind, count in paid.items()}


def hand(figure: Figure, shares: Mapping[str, int]) -> None:
    figure.set(**{kind: min(MOST_SUPPLIES, figure[kind] + units) for kind, units in shares.items()})


def stock(turn: Turn, kind: str, units: int) -> None:
    stash = turn.campaign.party.values
    turn.change_party(values={**stash, kind: min(MOST_SUPPLIES, stash.get(kind, 0) + units)})


def dawns_fed(campaign: Campaign, kind: str) -> int | None:
    """How many more dawns pass before someone goes without; None if nobody eats."""
    eaters = [each for each in campaign.living_party() if eats(each)]
    sharing = [each.values.get(kind, 0) for each in eaters if each.shown]
    apart = [each.values.get(kind, 0) for each in eaters if not each.shown]
    return days_fed(sharing, campaign.party.values.get(kind, 0), apart)


@action(
    "loot",
    "Add to the stash",
    "Gear",
    Number("Units", 1, MOST_SUPPLIES),
    Choice("Kind", (*RESOURCES, "resources")),
)
def loot(turn: Turn, units: int, kind: str) -> None:
    """Adds to the party's stash. Plain `resources` are half Water and half Food."""
    for each, share_ in _shares(units, kind).items():
        stock(turn, each, share_)
    turn.log(f"The party gains {spelled(_shares(units, kind))}.", public=True)


def nobody(campaign: Campaign) -> str:
    ours = any(each.side == "party" for each in campaign.creatures.values())
    return "" if ours else "Nobody is in the party yet."


def _gather(turn: Turn) -> None:
    """The hidden keep their own, which would make the players' sums come out wrong."""
    for figure in turn.figures(each for each in turn.campaign.everyone() if each.shown):
        within_reach = presence.is_there(figure.now) or not (figure.alive or figure.now.absence)
        if figure.in_party and within_reach and not scale.is_community(figure.now):
            for kind in RESOURCES:
                stock(turn, kind, figure[kind])
            figure.set(**dict.fromkeys(RESOURCES, 0))


@action("pool", "Pool supplies", "Gear", obstacle=nobody)
def pool(turn: Turn) -> None:
    """Moves everyone's own Resources, the dead's too, into the stash that all can draw on."""
    _gather(turn)
    turn.log("The party pools its supplies.", public=True)


@action("share", "Share supplies evenly", "Gear", obstacle=nobody)
def share(turn: Turn) -> None:
    """Deals all the party's Resources out evenly. What is left over stays in the stash."""
    sharers = [each for each in turn.party() if eats(each.now) and each.now.shown]
    if not sharers:
        raise Refused("There is nobody to share with.")
    _gather(turn)
    each = {kind: turn.campaign.party.values[kind] // len(sharers) for kind in RESOURCES}
    for kind, units in each.items():
        stock(turn, kind, -units * len(sharers))
    for figure in sharers:
        hand(figure, each)
    turn.log(f"The party shares its supplies: {spelled(each)} each.", public=True)


@action(
    "store",
    "Stock a community",
    "Groups",
    Who("Community", sort=Sort("a community", scale.is_community)),
    Number("Units", -MOST_SUPPLIES, MOST_SUPPLIES),
    Choice("Kind", RESOURCES),
)
def store(turn: Turn, community: Figure, units: int, kind: str) -> None:
    """Moves Resources from the stash to a community's stores, or with a minus sign back again."""
    there = turn.campaign.party.values.get(kind, 0) if units > 0 else community[kind]
    if abs(units) > there:
        raise Refused(f"There is only {there} {kind.title()} to move.")
    stock(turn, kind, -units)
    hand(community, {kind: units})
    community.tell(f" {'gets' if units > 0 else 'gives'} {abs(units)} {kind.title()}.")
