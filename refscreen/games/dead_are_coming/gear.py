"""What a creature carries, and what that does for it."""

import re

from msgspec.structs import replace

from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Text, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.errors import Refused, quoted
from refscreen.games.dead_are_coming import book
from refscreen.model.creature import Attack, Creature, Item
from refscreen.model.names import pick

MOST_ITEMS = 200
PACK_SLOTS = 5
_WITH_DIE = re.compile(r"(.+?)\s*\(1?d([2-9]|[1-9]\d)(?: (gun|dex|str|wil))?\)", re.IGNORECASE)


def item_named(text: str) -> Item:
    """An item from the gear list, or a plain one; `Mallet (d6)` is a weapon."""
    match = _WITH_DIE.fullmatch(text)
    name = match[1] if match else text
    known = next((each for each in book.gear().items if each.name.lower() == name.lower()), None)
    item = known or Item(name)
    if match is None:
        return item
    traits = (match[3].lower(),) if match[3] else item.traits
    return replace(item, die=int(match[2]), traits=traits)


def carries(creature: Creature, trait: str) -> bool:
    return any(trait in item.traits for item in creature.items)


def capacity(creature: Creature) -> int:
    return creature.values["max_str"] + PACK_SLOTS * carries(creature, "pack")


def load(creature: Creature) -> int:
    return sum(item.slots for item in creature.items)


def defense(creature: Creature) -> int:
    """Armour does not stack: the best counts."""
    return max([creature.values["def"], *(item.defense for item in creature.items)])


def attacks(creature: Creature) -> list[Attack]:
    """Its own attacks, then its weapons. A zombie has no use for what it carried."""
    weapons = () if "zombie" in creature.traits else creature.items
    carried = [Attack(item.name, item.die, item.traits) for item in weapons if item.die]
    return list(dict.fromkeys([*creature.attacks, *carried]))


def _overloaded(creature: Creature) -> bool:
    return load(creature) > capacity(creature)


def weigh(figure: Figure, before: Creature) -> None:
    """Acts only on a change, so that the referee's own ruling on Encumbered stands."""
    if _overloaded(figure.now) and not _overloaded(before):
        figure.gain("Encumbered")
        figure.add(" ", bad("Encumbered"), f": {load(figure.now)} of {capacity(figure.now)} slots.")
    elif _overloaded(before) and not _overloaded(figure.now) and figure.lose("Encumbered"):
        figure.add(" No longer Encumbered.")


_ITEM = Text("Item", suggest=lambda *_: [item.name for item in book.gear().items])


@action("give", "Give an item", "Creatures", Who(), _ITEM)
def give(turn: Turn, figure: Figure, name: str) -> None:
    """Adds an item from the gear list, or any other. End its name with a die to make
    a weapon: `Mallet (d6)`, `Revolver (d6 gun)`."""
    before, item = figure.now, item_named(name)
    if len(before.items) >= MOST_ITEMS:
        raise Refused(f"Nobody can carry more than {MOST_ITEMS} items.")
    figure.change(items=(*before.items, item))
    figure.tell(f" gets: {item.name}.", secret=True)
    weigh(figure, before)


@action("drop", "Drop an item", "Creatures", Who(), _ITEM)
def drop(turn: Turn, figure: Figure, name: str) -> None:
    """Takes an item away."""
    before = figure.now
    places = {item.name: at for at, item in enumerate(before.items)}
    at = pick(name, places.items(), f"{figure.name} has no {quoted(name)}.")
    figure.change(items=before.items[:at] + before.items[at + 1 :])
    figure.tell(f" drops: {before.items[at].name}.", secret=True)
    weigh(figure, before)
