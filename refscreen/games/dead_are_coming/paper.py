"""The numbers and things on a character sheet."""

import math
from collections.abc import Iterator

from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.display import Paper
from refscreen.games.dead_are_coming.gear import carrying, lights
from refscreen.games.dead_are_coming.rulebook import book, damage_dice
from refscreen.model.clock import MINUTE
from refscreen.model.creature import Creature, Item

_MOST_SLOTS_ON_A_PAGE = 23


def slot_span(creature: Creature, at: int) -> str:
    """The slots that an item fills: "3", or "3–4"."""
    first = carrying.position(creature, at)
    slots = creature.items[at].slots
    if slots == 0:
        return "–"
    return str(first) if slots == 1 else f"{first}–{first + slots - 1}"


def item_texts(item: Item) -> Iterator[str]:
    """The lines of a tooltip with whatever is written of an item."""
    if item.text:
        yield item.text
    if item.secret:
        yield f"Only you: {item.secret}"


def _light_left(item: Item) -> str:
    minutes = math.ceil(lights.seconds_left(item) / MINUTE)
    if not minutes:
        return "burnt out"
    return f"lit, {minutes} min" if item.is_lit else f"{minutes} min left"


def _with_text(item: Item) -> str:
    return f"{item.name}: {item.text}" if item.text else item.name


def item_facts(item: Item) -> str:
    facts = []
    if item.count > 1:
        facts.append(f"×{item.count}")
    if item.die:
        facts.append(damage_dice.spelled(item))
    if item.defense:
        facts.append(f"Def {item.defense}")
    if "personal" in item.traits and item.name != "Personal Item":
        facts.append("personal")
    if item.ready:
        facts.append("worn" if item.defense else "in hand")
    if item.uses:
        facts.append(f"{max(0, item.uses - item.used)} of {counted(item.uses, 'use')}")
    if item.is_lit or item.burnt:
        facts.append(_light_left(item))
    if item.marks:
        facts.append("spent" if item.marks == carrying.DURABILITY else "*" * item.marks)
    return " · ".join(facts)


def filled_in(rules: Ruleset, creature: Creature) -> Paper:
    values = creature.values
    scores = {key.upper(): f"{values[key]} / {values[f'max_{key}']}" for key in book.BARS}
    scores["Defense"] = str(carrying.defense(creature))
    resources = {kind.title(): str(values.get(kind, 0)) for kind in book.RESOURCES}
    items = [
        (slot_span(creature, at), _with_text(item), item_facts(item))
        for at, item in enumerate(creature.items)
    ]
    capacity = carrying.capacity(rules, creature)
    free = range(carrying.load(creature) + 1, min(capacity, _MOST_SLOTS_ON_A_PAGE) + 1)
    items += [(str(slot), "", "") for slot in free]
    return Paper({"Scores": scores, "Resources": resources}, capacity, items)
