"""A pile of loot as one list, with a usual taker for each of its rows."""

from collections.abc import Iterator, Sequence

from refscreen.actions import amounts
from refscreen.actions.people.overrides import MOST_SUPPLIES
from refscreen.content.ruleset import Ruleset
from refscreen.games.dead_are_coming.gear import carrying, holders, supplies
from refscreen.games.dead_are_coming.gear.holders import Holder
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, Item
from refscreen.model.record import Record
from refscreen.model.sites import room_of


class Pile(Record, frozen=True):
    """Where some loot is, and who is to have it."""

    bodies: tuple[int, ...] = ()
    room: int | None = None
    found: tuple[str, ...] = ()
    """Things that are only words so far, such as a table's result."""
    takers: tuple[Holder | None, ...] | None = None
    """One for each row, with None to leave it. Without them, each goes to its usual taker."""
    is_burial: bool = False
    """Whether the bodies are then laid to rest, which sees to their Resources."""
    is_divided: bool = False
    """Whether it is the items of one person, who may be alive, going to the others."""
    place: str | None = None
    """Where it was offered, as `place_of` gives that. It cannot be taken from anywhere else."""


class Row(Record, frozen=True):
    """One thing in a pile. With no source it is only words, or Resources from all the bodies."""

    name: str
    source: Holder | None = None
    item: Item | None = None
    """The item, unless the row is words."""
    resource: book.Resource | None = None
    """The kind, in the row that gathers it from the bodies."""
    is_supplies: bool = False


def row_of(rules: Ruleset, words: str, source: Holder | None = None) -> Row:
    """The row for a thing that is only words."""
    return Row(words, source, is_supplies=bool(carrying.supplies_in(rules, amounts.as_one(words))))


def place_of(campaign: Campaign) -> str:
    """The room or else the hex of the group in focus, for a pile to keep."""
    party = campaign.party
    return f"hex {party.hex}" if party.room is None else f"room {party.room}"


def fallen(campaign: Campaign) -> tuple[int, ...]:
    """The dead who are here and in plain sight, other than the party's own."""
    dead = (each for each in campaign.here() if not (each.alive or each.hidden or each.absence))
    return tuple(each.id for each in dead if not sides.in_party(each))


def bodies_in(campaign: Campaign, pile: Pile) -> list[Creature]:
    """Those that are still here. A friend who has come back to life keeps their things."""
    known = (campaign.creatures[key] for key in pile.bodies if key in campaign.creatures)
    here = filter(campaign.is_here, known)
    if pile.is_divided:
        return list(here)
    return [each for each in here if not (each.alive and sides.is_friend(each))]


def rows(rules: Ruleset, campaign: Campaign, pile: Pile) -> list[Row]:
    """What can be taken now. A room's things are listed only while the group is in it."""
    if pile.place not in (None, place_of(campaign)):
        return []
    found = [row_of(rules, text) for text in pile.found]
    bodies = bodies_in(campaign, pile)
    if not (pile.is_burial or pile.is_divided):
        found += _resources_on(bodies)
    found += _items_on(rules, bodies)
    if pile.room is not None and pile.room == campaign.party.room:
        room = room_of(campaign.pages[pile.room])
        source = Holder("room", pile.room)
        found += [row_of(rules, text, source) for text in room.loot]
        found += [Row(carrying.counted_name(item), source, item) for item in room.items]
    return found


def _resources_on(bodies: Sequence[Creature]) -> Iterator[Row]:
    for kind in book.RESOURCES:
        if units := sum(body.values.get(kind, 0) for body in bodies):
            yield Row(
                supplies.spelled({kind: min(units, MOST_SUPPLIES)}), resource=kind, is_supplies=True
            )


def _items_on(rules: Ruleset, bodies: Sequence[Creature]) -> Iterator[Row]:
    for body in bodies:
        for item in (*carrying.wielded(rules, body).values(), *body.items):
            yield Row(carrying.counted_name(item), holders.pack_of(body), item)


def item_of(rules: Ruleset, row: Row) -> Item:
    """The item that a row is, or that its words name."""
    if row.item:
        return row.item
    text, _ = carrying.split_remark(rules, row.name)
    return carrying.as_one_stack(rules, amounts.as_one(text))


def choices(campaign: Campaign, row: Row) -> list[Holder]:
    """Who could take a row. Only people and the stash keep Resources."""
    near = [each for each in holders.within_reach(campaign) if each.sort != "room"]
    near = [each for each in near if each != row.source]
    if row.is_supplies:
        return [each for each in near if each.sort != "vehicle"]
    return near


class Packing:
    """Keeps count of the party's free slots while the rows of a pile are given out."""

    def __init__(self, rules: Ruleset, campaign: Campaign) -> None:
        self._rules = rules
        self._party = campaign.party
        self.free: dict[Holder, int] = {}
        """For each survivor who is here."""
        self._usual: list[Holder] = []
        self._with_packs: set[Holder] = set()
        self._owned: set[tuple[Holder, str]] = set()
        """Who has a working item of which name."""
        for creature in campaign.living_friends():
            slots = holders.free_slots(rules, creature)
            if slots is None:
                continue
            pack = holders.pack_of(creature)
            self.free[pack] = slots
            self._owned |= {(pack, item.name) for item in carrying.working(creature)}
            if sides.in_party(creature) and creature.shown and not scale.is_people(creature):
                self._usual.append(pack)
            if carrying.carries(creature, "pack"):
                self._with_packs.add(pack)

    def usual_taker(self, row: Row) -> Holder | None:
        """Whoever has the most room for it, or else the vehicle or the stash.

        Nobody takes a weapon or an armour that they already have.
        What is spent or personal goes to the stash, and so does a pack that nobody lacks, unless
        its owner is alive to keep it.
        """
        stash = holders.stash_of(self._party)
        if row.is_supplies:
            return stash
        item = item_of(self._rules, row)
        spare = None if row.source in self.free else stash
        if carrying.is_spent(item) or "personal" in item.traits:
            return spare
        others = [each for each in self._usual if each != row.source]
        if "pack" in item.traits:
            return next((each for each in others if each not in self._with_packs), spare)
        fitting = [each for each in others if self.free[each] >= item.slots * item.count]
        if (item.die or item.defense) and "once" not in item.traits:
            fitting = [each for each in fitting if (each, item.name) not in self._owned]
        if fitting:
            return max(fitting, key=self.free.__getitem__)
        return next(iter(holders.vehicles_of(self._party)), stash)

    def give(self, row: Row, taker: Holder | None) -> None:
        """Counts the row against its taker's slots."""
        if taker is None or taker not in self.free or row.is_supplies:
            return
        item = item_of(self._rules, row)
        self.free[taker] -= item.slots * item.count
        self._owned.add((taker, item.name))
        if "pack" in item.traits and taker not in self._with_packs and not carrying.is_spent(item):
            self._with_packs.add(taker)
            self.free[taker] += self._rules[book.Numbers].extra_slots


def usual_takers(rules: Ruleset, campaign: Campaign, listed: Sequence[Row]) -> list[Holder | None]:
    """A taker for each row, which leaves nobody Encumbered."""
    packing = Packing(rules, campaign)
    takers = []
    for row in listed:
        takers.append(packing.usual_taker(row))
        packing.give(row, takers[-1])
    return takers
