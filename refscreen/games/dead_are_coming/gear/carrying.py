"""What a creature carries, and what that does for it."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from refscreen.actions import amounts
from refscreen.base import remarks
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted, without_article
from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.fields import ValueField
from refscreen.engine.wording import aside, bad
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.rulebook import book, damage_dice, gear_list, scale
from refscreen.model.clock import MINUTE
from refscreen.model.creature import Attack, Creature, Item
from refscreen.model.events import Afflicted, Did
from refscreen.model.names import pick

MOST_ITEMS = 200
DEFENSE = ValueField("def", "Defense", 0, 20)
DURABILITY = 3
STOWED = "stowed: it must be fetched first"
PERSONAL = " (personal)"
"""Ends the name of something that is to be a Personal Item."""
_WITH_DIE = re.compile(
    r"(.+?)\s*\((1?d(?:[2-9]|[1-9]\d)(?:\+1?d\d\d?)*)(?: (gun|bow|dex|str|wil))?\)", re.IGNORECASE
)
_A_PACK = re.compile(r"\b(backpack|rucksack)\b", re.IGNORECASE)
_SAME_IN_A_STACK = ("name", "marks", "text", "secret", "uses", "used", "burnt", "is_lit")
_BODILY = ("Bite", "Charge")
_RANGED_WEAPONS = re.compile(r"(\d{1,3}) ranged weapons?", re.IGNORECASE | re.ASCII)
_COUNTED = re.compile(r"(\d{1,4}) (.+)")


def item_named(rules: Ruleset, text: str) -> Item:
    """An item from the gear list, or a plain one; `Mallet (d6)` is a weapon."""
    if text.lower().endswith(PERSONAL):
        item = item_named(rules, text[: -len(PERSONAL)])
        return replace(item, traits=(*item.traits, "personal"))
    match = _WITH_DIE.fullmatch(text)
    name = match[1] if match else text
    item = _listed(rules, name) or Item(name)
    if _A_PACK.search(name):
        item = replace(item, slots=0, traits=("pack",))
    if match is None:
        return item
    sides, paired = damage_dice.read(match[2])
    if not match[3]:
        return replace(item, die=sides, traits=(*item.traits, *paired))
    trait = match[3].lower()
    reach = "long" if trait in ("gun", "bow") else ""
    return replace(item, die=sides, traits=(trait, *paired), reach=reach)


def _listed(rules: Ruleset, name: str) -> Item | None:
    """The item of the gear list that has this name, singular or plural, with any article."""
    bare = without_article(name).lower()
    spellings = {name.lower(), bare, bare.removesuffix(" sets").removesuffix("s")}
    return next((each for each in gear_list.items(rules) if each.name.lower() in spellings), None)


def split_remark(rules: Ruleset, text: str) -> tuple[str, str]:
    """Parts a piece of loot into the item, with any stats, and the referee's remark on it."""
    words, stats = _split_stats(text)
    name, remark = remarks.split(words, lambda start: _names_an_item(rules, start))
    thing, joint, load = name.partition(" with ")
    if supplies.loot_in(amounts.as_one(load)) and _listed(rules, thing):
        return _as_named(rules, thing) + stats, f"{joint}{load} {remark}".strip()
    return _as_named(rules, name) + stats, remark


def _as_named(rules: Ruleset, words: str) -> str:
    """The name of the item that some loot becomes."""
    item = _listed(rules, words)
    return item.name if item else remarks.as_a_name(words)


def supplies_in(rules: Ruleset, text: str) -> list[tuple[int, supplies.Loot]]:
    """The Resources that a piece of loot is. Those in the remark on an item are only its note."""
    name, _ = split_remark(rules, text)
    return supplies.loot_in(text) if supplies.loot_in(name) else []


def _split_stats(text: str) -> tuple[str, str]:
    """Parts a text from the `(d6)` and the `(personal)` that it may end with."""
    words = text[: -len(PERSONAL)] if text.lower().endswith(PERSONAL) else text
    if match := _WITH_DIE.fullmatch(words):
        words = match[1]
    return words, text.removeprefix(words)


def _names_an_item(rules: Ruleset, text: str) -> bool:
    """Whether it is only a plain name or one from the gear list, with any count and stats."""
    name, _ = _split_stats(text)
    if (name and name == remarks.name_in(name)) or _listed(rules, name):
        return True
    counted = _COUNTED.fullmatch(name)
    return bool(counted and _listed(rules, counted[2]))


def _noted(item: Item, remark: str) -> Item:
    """The item with a remark added to its private note."""
    return replace(item, secret="\n".join(filter(None, (item.secret, remark))))


def receive(creature: CreatureRef, text: str, remark: str = "") -> list[str]:
    """Takes `3 Food` as Resources, `2 Axes` as two items, and anything else as one.

    Returns the names of any things that had to be rolled for, as `3 Ranged Weapons` are.
    """
    if shares := supplies.exactly(text):
        supplies.hand(creature, shares)
        return []
    rolled = _roll_contents(creature.ctx, text)
    for item in rolled or [as_one_stack(creature.rules, text, scale.is_people(creature.record))]:
        stow(creature, _noted(item, remark), item.count)
    return [item.name for item in rolled]


def contents(ctx: Context, text: str, remark: str = "") -> list[Item]:
    """The items that a text stands for, when no creature takes them."""
    items = _roll_contents(ctx, text) or [as_one_stack(ctx.rules, text)]
    return [_noted(item, remark) for item in items]


def as_one_stack(rules: Ruleset, text: str, counts_anything: bool = False) -> Item:
    """`2 Axes` is an Axe with a count of 2. Gear that is not listed is counted only if asked."""
    if match := _COUNTED.fullmatch(text):
        item = item_named(rules, match[2])
        if int(match[1]) and (counts_anything or item in gear_list.items(rules)):
            return replace(item, count=int(match[1]))
    return item_named(rules, text)


def counted_name(item: Item) -> str:
    return item.name if item.count == 1 else f"{item.name} ×{item.count}"


def names(items: Sequence[Item]) -> str:
    """All of them, as a sentence lists them."""
    return listed(map(counted_name, items), most=len(items))


def _roll_contents(ctx: Context, text: str) -> list[Item]:
    """The things in a find that does not say just what they are (house rule)."""
    gear = ctx.rules[book.Gear]
    if text.lower() == "bag of grenades":
        count = ctx.roll("d4", "grenades in the bag", unasked=True).total
        choices = [each for each in gear.items if each.name in gear.rolled_grenades]
    elif match := _RANGED_WEAPONS.fullmatch(text):
        count = int(match[1])
        portable = (each for shelf in gear.shelves if shelf.starting for each in shelf.items)
        choices = [each for each in portable if {"gun", "bow"} & set(each.traits)]
    else:
        return []
    die = f"d{len(choices)}"
    rolls = [ctx.roll(die, "which kind", unasked=True) for _ in range(count)]
    return [choices[roll.total - 1] for roll in rolls]


def stow(creature: CreatureRef, item: Item, count: int = 1) -> None:
    """Armour is put on, and a first weapon taken in hand. A band keeps a count of each thing."""
    items = list(creature.record.items)
    if scale.is_people(creature.record):
        like = next((each for each in items if _are_alike(each, item)), None)
        stack = replace(item, count=count + (like.count if like else 0), ready=True)
        items = [stack if each is like else each for each in items] if like else [*items, stack]
    else:
        for _ in range(min(count, MOST_ITEMS + 1)):
            unarmed = item.die > 0 and not any(each.die and each.ready for each in items)
            items.append(replace(item, count=1, ready=item.defense > 0 or unarmed))
    if len(items) > MOST_ITEMS:
        raise Refused(f"Nobody can carry more than {MOST_ITEMS} items.")
    creature.change(items=tuple(items))


def _are_alike(one: Item, other: Item) -> bool:
    """Whether they can share a stack, with neither losing its wear or its texts."""
    return all(getattr(one, name) == getattr(other, name) for name in _SAME_IN_A_STACK)


def find(creature: Creature, wanted: str | int) -> int:
    """The place in the list of an item that is given by its name, or by that place."""
    return find_among(creature.items, wanted, creature.name)


def find_among(items: Sequence[Item], wanted: str | int, owner: str) -> int:
    """Like `find`, for any list of items."""
    if isinstance(wanted, str):
        places = {item.name: at for at, item in reversed(list(enumerate(items)))}
        if without_article(wanted).lower() in map(str.lower, places) and wanted not in places:
            wanted = without_article(wanted)
        return pick(wanted, places.items(), f"{owner} has no {quoted(wanted)}.")
    if not 0 <= wanted < len(items):
        raise Refused(f'{owner} has no "#{wanted + 1}".')
    return wanted


def alter(creature: CreatureRef, at: int, **fields: object) -> None:
    """Changes an item. A light goes out if that leaves it spent, or no light at all."""
    items = creature.record.items
    item = replace(items[at], **fields)
    if is_spent(item) or item.burnt >= item.light * MINUTE:
        item = replace(item, is_lit=False)
    creature.change(items=(*items[:at], item, *items[at + 1 :]))


def take_out(creature: CreatureRef, at: int) -> Item:
    items = creature.record.items
    creature.change(items=items[:at] + items[at + 1 :])
    return items[at]


def use_up(creature: CreatureRef, at: int) -> None:
    """Spends a use, or else the item itself. A group uses as many as it takes to count."""
    item = creature.record.items[at]
    if item.uses:
        alter(creature, at, used=min(item.uses, item.used + 1))
        return
    left = item.count - scale.items_needed(creature.record)
    if left > 0:
        alter(creature, at, count=left)
    else:
        take_out(creature, at)


def mark(creature: CreatureRef, at: int, marks: int) -> None:
    """Carries on the last line with the wear."""
    item = creature.record.items[at]
    total = min(DURABILITY, item.marks + marks)
    alter(creature, at, marks=total)
    creature.tell_more(
        f" {item.name}: {total} of {DURABILITY} marks",
        (", ", bad("spent")) if total == DURABILITY else (),
        ".",
        event=Did(creature.id, "wear out", item.name) if total == DURABILITY else None,
    )


def is_spent(item: Item) -> bool:
    """Whether it is worn out, or has had all its uses."""
    return item.marks >= DURABILITY or 0 < item.uses <= item.used


def working(creature: Creature) -> list[Item]:
    """Those that are not spent, and of which a group has enough."""
    needed = scale.items_needed(creature)
    return [each for each in creature.items if not is_spent(each) and each.count >= needed]


def carries(creature: Creature, trait: str) -> bool:
    return any(trait in item.traits for item in working(creature))


def capacity(rules: Ruleset, creature: Creature) -> int:
    return creature.values["max_str"] + rules[book.Numbers].extra_slots * carries(creature, "pack")


def load(creature: Creature) -> int:
    return sum(item.slots for item in creature.items)


def position(creature: Creature, at: int) -> int:
    """The first slot that an item fills."""
    return 1 + sum(item.slots for item in creature.items[:at])


def defense(creature: Creature) -> int:
    """Armour does not stack: the best that is worn counts, and a shield adds to it."""
    worn = [item for item in working(creature) if item.ready]
    armour = max([creature.values["def"], *(i.defense for i in worn if "shield" not in i.traits)])
    return armour + max([0, *(item.defense for item in worn if "shield" in item.traits)])


def attacks(creature: Creature) -> list[Attack]:
    """Its own attacks, then its weapons. A zombie has no use for what it carried."""
    weapons = [] if creature.is_("zombie") else working(creature)
    carried = [Attack(item.name, item.die, item.traits, item.reach) for item in weapons if item.die]
    return list({each.name: each for each in (*creature.attacks, *carried)}.values())


def is_stowed(rules: Ruleset, creature: Creature, name: str) -> bool:
    """Whether it carries such an item, and would have to fetch it."""
    if not rules[book.Numbers].fetching:
        return False
    carried = [item for item in working(creature) if item.name == name]
    return bool(carried) and not any(item.ready for item in carried)


def wielded(rules: Ruleset, creature: Creature) -> dict[Attack, Item]:
    """The attacks of a person's stat block that are things, which could be taken from them."""
    own = () if creature.is_("zombie", "band") else creature.attacks
    return {
        each: replace(
            item_named(rules, each.name), die=each.die, traits=each.traits, reach=each.reach
        )
        for each in own
        if each.name not in _BODILY
    }


def disarm(creature: CreatureRef) -> None:
    """Turns the weapons of its stat block into items, which can be taken."""
    weapons = wielded(creature.rules, creature.record)
    creature.change(
        attacks=tuple(each for each in creature.record.attacks if each not in weapons),
        items=(*creature.record.items, *weapons.values()),
    )


def is_overloaded(rules: Ruleset, creature: Creature) -> bool:
    """Whether it carries enough to be Encumbered."""
    if not rules[book.Numbers].encumbrance:
        return False
    return creature.is_("survivor") and load(creature) > capacity(rules, creature)


def encumber(creature: CreatureRef) -> None:
    """Makes them Encumbered, and carries on the last line to say why."""
    creature.gain("Encumbered")
    slots = f": {load(creature.record)} of {capacity(creature.rules, creature.record)} slots"
    shown = aside(slots, unless=creature.in_party)
    burdened = Afflicted(creature.id, "Encumbered")
    creature.tell_more(" ", bad("Encumbered"), shown, ".", event=burdened)


def weigh(creature: CreatureRef, before: Creature) -> None:
    """Acts only on a change, so that the referee's own ruling on Encumbered stands."""
    was_overloaded = is_overloaded(creature.rules, before)
    is_now = is_overloaded(creature.rules, creature.record)
    if is_now and not was_overloaded:
        encumber(creature)
    elif was_overloaded and not is_now and creature.lose("Encumbered"):
        creature.tell_more(" No longer Encumbered.", of="Encumbered")
