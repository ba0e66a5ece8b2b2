"""Food, Water, Bullets and Fuel: each survivor's own, and the party's stash."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Literal

from refscreen.actions.people.overrides import MOST_SUPPLIES
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.fields import ValueField
from refscreen.engine.group_words import of_the_party, party_does, party_s
from refscreen.engine.params.creatures import Sort, Who
from refscreen.engine.params.plain import Number
from refscreen.games.dead_are_coming.rulebook import scale
from refscreen.games.dead_are_coming.rulebook.book import RESOURCES, Numbers, Resource
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.rations import days_fed

Loot = Literal[Resource, "resources"]
FIELDS: dict[str, ValueField] = {
    kind: ValueField(kind, kind.title(), 0, MOST_SUPPLIES) for kind in RESOURCES
}
_LOOT = re.compile(rf"\b(\d{{1,6}}) ({'|'.join(RESOURCES)}|resources)\b", re.IGNORECASE | re.ASCII)


def eats(creature: Creature) -> bool:
    """Zombies need nothing, and groups are fed by the week."""
    return presence.is_there(creature) and not creature.is_("zombie", "band", "machine")


def counts_bullets(rules: Ruleset, shooter: Creature) -> bool:
    """Whether its guns spend Bullets, which only the party's do."""
    return rules[Numbers].bullets and shooter.side == "party"


def is_out_of_bullets(rules: Ruleset, campaign: Campaign, shooter: Creature) -> bool:
    """Whether its guns need Bullets, and it has none to draw on."""
    return counts_bullets(rules, shooter) and not available(campaign, shooter, "bullets")


def spelled(shares: Mapping[str, int]) -> str:
    return listed(f"{units} {kind.title()}" for kind, units in shares.items() if units) or "nothing"


def halves(units: int) -> dict[str, int]:
    """Resources of no named kind."""
    return {"water": units - units // 2, "food": units // 2}


def _shares(units: int, kind: str) -> dict[str, int]:
    return halves(units) if kind == "resources" else {kind: units}


def loot_in(text: str) -> list[tuple[int, Loot]]:
    """The Resources that a text names, and how many of each."""
    return [(int(units), kind.lower()) for units, kind in _LOOT.findall(text) if int(units)]


def exactly(text: str) -> dict[str, int]:
    """The Resources that the whole text names, if it does."""
    match = _LOOT.fullmatch(text)
    return _shares(int(match[1]), match[2].lower()) if match else {}


def available(campaign: Campaign, creature: Creature, kind: str) -> int:
    """Their own, and for one of the party their group's stash.

    A community has only its own. So has someone hidden, since the players count the stash.
    """
    own = creature.values.get(kind, 0)
    group = campaign.group_of(creature)
    if group and creature.side == "party" and creature.shown and not scale.is_community(creature):
        return own + group.values.get(kind, 0)
    return own


def spend(creature: CreatureRef, kind: str, units: int = 1) -> int:
    """Uses their own first, then the stash's. Returns how many there were."""
    units = min(units, available(creature.ctx.campaign, creature.record, kind))
    own = min(units, creature[kind])
    if own:
        creature.set(**{kind: creature[kind] - own})
    if units > own and (group := creature.ctx.campaign.group_of(creature.record)):
        with creature.ctx.focused_on(group.id):
            stock(creature.ctx, kind, own - units)
    return units


def spend_shared(ctx: Context, kind: str) -> bool:
    """One unit for the whole party's sake: from the stash, or else from whoever has one."""
    if ctx.campaign.party.values.get(kind):
        stock(ctx, kind, -1)
        return True
    return any(spend(creature, kind) for creature in ctx.party() if creature.record.shown)


def pay_any(creature: CreatureRef, units: int) -> dict[str, int]:
    """Pays as much as they can, always from the largest pile."""
    piles = Counter(
        {kind: available(creature.ctx.campaign, creature.record, kind) for kind in RESOURCES}
    )
    paid: Counter[str] = Counter()
    for _ in range(min(units, piles.total())):
        kind = max(RESOURCES, key=piles.__getitem__)
        piles[kind] -= 1
        paid[kind] += 1
    return {kind: spend(creature, kind, count) for kind, count in paid.items()}


def hand(creature: CreatureRef, shares: Mapping[str, int]) -> None:
    creature.set(
        **{kind: min(MOST_SUPPLIES, creature[kind] + units) for kind, units in shares.items()}
    )


def stock(ctx: Context, kind: str, units: int) -> None:
    stash = ctx.campaign.party.values
    ctx.change_party(values={**stash, kind: min(MOST_SUPPLIES, stash.get(kind, 0) + units)})


def meals_left(campaign: Campaign, kind: str, in_store: int = 0) -> int | None:
    """How many more rations everyone gets before someone goes without; None if nobody eats.

    `in_store` is what they can draw on besides the stash.
    """
    eaters = [each for each in campaign.living_party() if eats(each)]
    sharing = [each.values.get(kind, 0) for each in eaters if each.shown]
    apart = [each.values.get(kind, 0) for each in eaters if not each.shown]
    return days_fed(sharing, campaign.party.values.get(kind, 0) + in_store, apart)


@action("loot", "Add to the stash", "Gear")
def loot(
    ctx: Context,
    units: Annotated[int, Number(1, MOST_SUPPLIES)],
    kind: Loot,
) -> None:
    """Adds to the party's stash. Plain `resources` are half Water and half Food."""
    gain(ctx, units, kind, is_a_find=True)


def gain(ctx: Context, units: int, kind: Loot, is_a_find: bool) -> None:
    """Adds to the stash, and tells the players. Only a find is in their recap."""
    for each, share_ in _shares(units, kind).items():
        stock(ctx, each, share_)
    gained = spelled(_shares(units, kind))
    event = of_the_party(ctx.campaign, "gain", gained) if is_a_find else None
    ctx.log(f"{party_does(ctx.campaign, 'gain')} {gained}.", public=True, event=event)


def needs_a_party(campaign: Campaign) -> str | None:
    """The obstacle to what cannot be done while nobody of the party is here."""
    ours = any(each.side == "party" for each in campaign.here())
    return None if ours else "Nobody is in the party yet."


def _gather(ctx: Context) -> None:
    """The hidden keep their own, which would make the players' sums come out wrong."""
    for creature in ctx.refs(each for each in ctx.campaign.here() if each.shown):
        within_reach = presence.is_there(creature.record) or not (
            creature.alive or creature.record.absence
        )
        if creature.in_party and within_reach and not scale.is_community(creature.record):
            for kind in RESOURCES:
                stock(ctx, kind, creature[kind])
            creature.set(**dict.fromkeys(RESOURCES, 0))


@action("pool", "Pool supplies", "Gear", obstacle=needs_a_party)
def pool(ctx: Context) -> None:
    """Moves everyone's own Resources, the dead's too, into the stash that all can draw on."""
    _gather(ctx)
    ctx.log(f"{party_does(ctx.campaign, 'pool')} {party_s(ctx.campaign)} supplies.", public=True)


@action("share", "Share supplies evenly", "Gear", obstacle=needs_a_party)
def share(ctx: Context) -> None:
    """Deals all the party's Resources out evenly. What is left over stays in the stash."""
    sharers = [each for each in ctx.party() if eats(each.record) and each.record.shown]
    if not sharers:
        raise Refused("There is nobody to share with.")
    _gather(ctx)
    each: dict[str, int] = {
        kind: ctx.campaign.party.values[kind] // len(sharers) for kind in RESOURCES
    }
    for kind, units in each.items():
        stock(ctx, kind, -units * len(sharers))
    for creature in sharers:
        hand(creature, each)
    shares = f"{party_does(ctx.campaign, 'share')} {party_s(ctx.campaign)} supplies"
    ctx.log(f"{shares}: {spelled(each)} each.", public=True)


@action("store", "Stock a community", "Groups")
def store(
    ctx: Context,
    community: Annotated[CreatureRef, Who(sort=Sort("a community", scale.is_community))],
    units: Annotated[int, Number(-MOST_SUPPLIES, MOST_SUPPLIES)],
    kind: Resource,
) -> None:
    """Moves Resources from the stash to a community's stores, or with a minus sign back again."""
    there = ctx.campaign.party.values.get(kind, 0) if units > 0 else community[kind]
    if abs(units) > there:
        raise Refused(f"There is only {there} {kind.title()} to move.")
    stock(ctx, kind, -units)
    hand(community, {kind: units})
    community.tell(f" {'gets' if units > 0 else 'gives'} {abs(units)} {kind.title()}.")
