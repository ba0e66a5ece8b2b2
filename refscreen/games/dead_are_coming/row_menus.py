"""This game's entries in a row's menu, and its chips that are not conditions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from refscreen.actions.people import burial
from refscreen.base.phrases import possessive
from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import CreatureRef, ref
from refscreen.engine.display import Chip, Control
from refscreen.engine.reuse import reused
from refscreen.games.dead_are_coming.body import death, morale, mutations, scars
from refscreen.games.dead_are_coming.combat import specials, stationary
from refscreen.games.dead_are_coming.community import communities
from refscreen.games.dead_are_coming.gear import item_actions, looting
from refscreen.games.dead_are_coming.people import bands, followers, leaders, survivors
from refscreen.games.dead_are_coming.people.followers import WELL_TREATED, can_be_recruited
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.games.dead_are_coming.time import consequences
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_MOVES: tuple[ranges.Way, ...] = ("nearer", "further")


def range_menu(members: Sequence[Creature]) -> Sequence[Control]:
    return _range_menu(tuple(map(ref, members)), ranges.of(members[0]))


@lru_cache(maxsize=1024)
def _range_menu(who: tuple[CreatureRef, ...], now: book.Range | None) -> Sequence[Control]:
    """Cached, since each member of a horde has one in its chip at every redraw."""
    fixed = [
        Control(each.title(), ranges.set_range.call(who, each), checked=each == now)
        for each in book.RANGES
    ]
    moves = []
    for way in _MOVES:
        running = ranges.set_range.call(who, way, running=True)
        moves.append(Control(way.title(), ranges.set_range.call(who, way)))
        moves.append(Control(f"{way.title()}, running", running))
    return (*fixed, *moves, Control("Do not keep it", ranges.set_range.call(who, "unknown")))


@reused
def marks(rules: Ruleset, members: Sequence[Creature]) -> Sequence[Chip]:
    """The chips of one creature, or those that a horde's members share."""
    first = members[0]
    chips = []
    for name, count in Counter(first.states[mutations.Mutated].names).items():
        if all(each.states[mutations.Mutated].names.count(name) == count for each in members):
            text = name if count == 1 else f"{name} ×{count}"
            chips.append(Chip(text, "sick", mutations.meanings(rules).get(name, "")))
    if all(stationary.is_set_up(each) and each.alive for each in members):
        menu = [_pack_up(each, by_name=len(members) > 1) for each in members]
        chips.append(Chip("set up", "good", "Their stationary weapon is ready to fire.", menu))
    distance = ranges.of(first)
    if distance and all(ranges.of(each) == distance for each in members):
        tip = "Its range from the party."
        chips.append(Chip(distance.title(), "dead", tip, range_menu(members)))
    return chips


def _pack_up(creature: Creature, by_name: bool) -> Control:
    label = f"Pack up {possessive(creature.name)}" if by_name else "Pack it up"
    return Control(label, stationary.deploy.call(ref(creature), pack=True))


def extras(rules: Ruleset, campaign: Campaign, members: Sequence[Creature]) -> Iterator[Control]:
    living = presence.not_set_aside([each for each in members if each.alive])
    if len(members) == 1:
        yield from _own(rules, campaign, members[0])
    yield from burial.controls(members)
    yield from survivors.successor_controls(members)
    if len(members) == 1 and can_be_recruited(members[0]) and campaign.is_here(members[0]):
        tries = [
            Control(
                each.name,
                followers.recruit.call(ref(each), stranger=ref(members[0])),
                detail="WIL save",
            )
            for each in campaign.living_party()
            if each.kind == "Survivor"
        ]
        if tries:
            yield Control("Be recruited by", menu=tries)
    if not living:
        return
    first = living[0]
    everyone = tuple(map(ref, living))
    yield Control("Range", menu=range_menu(living))
    costs = [
        Control(title, consequences.consequence.call(everyone, kind))
        for kind, title in consequences.menu(rules).items()
    ]
    yield Control("Consequence of a failed save", menu=costs[1:])
    if rules[book.Numbers].morale and any(map(morale.has_morale, living)):
        yield Control("Test morale", morale.morale.call(everyone))
    if len(living) >= scale.BAND and not scale.of(first):
        yield Control("Make twenty of them a band", bands.merge.call(ref(first)))


def _own(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    numbers = rules[book.Numbers]
    yield Control("Open the sheet", page="Sheet", subject=creature.id)
    is_fair_game = sides.is_enemy(creature) or not creature.alive
    if is_fair_game and death.has_loot(rules, creature):
        yield Control("Search", looting.search.call(who))
        if burial.is_mourned(creature):
            yield Control("Share out their things…", page=looting.LIST, subject=creature.id)
    if creature.has("Infected"):
        yield Control("Turn into a zombie now", death.rise.call(who))
    if not creature.alive:
        return
    if scars.needs_treatment(rules, creature):
        yield Control("Treat", scars.treat.call(who), tip=scars.treat.help)
    packed = dict.fromkeys(item.name for item in creature.items if item.slots and not item.ready)
    if packed and numbers.fetching:
        yield Control(
            "Fetch an item",
            menu=[Control(name, item_actions.fetch.call(who, name)) for name in packed],
        )
    if creature.is_("zombie") and numbers.mutations:
        picks = [
            Control(name, mutations.mutate.call(who, name), tip=tip)
            for name, tip in mutations.meanings(rules).items()
        ]
        yield Control("Mutate", menu=[Control("Roll the d12", mutations.mutate.call(who)), *picks])
    for when in ("turn", "wounded", "death"):
        for key, special in specials.of(rules, creature, when).items():
            yield Control(
                f"{special.title} now", specials.use_special.call(who, key), tip=special.help
            )
    if numbers.morale and sides.is_friend(creature) and morale.has_morale(creature):
        well = WELL_TREATED in creature.traits
        switch = followers.treated.call(who, "plainly" if well else "well")
        yield Control("Well treated", switch, checked=well)
    if sides.in_party(creature) and creature.kind == "Survivor":
        yield Control("Recruit a follower", followers.recruit.call(who))
    if scale.is_community(creature) and not creature.absence:
        yield Control("Stand down", communities.muster.call(who))
    if scale.is_people(creature):
        yield Control("Leaders", menu=leaders.menu(campaign, creature))
