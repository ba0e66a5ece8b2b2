"""Taking, arranging, fetching and wearing out items."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from refscreen.actions import amounts
from refscreen.base import remarks
from refscreen.base.errors import Refused
from refscreen.base.phrases import definite
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.fields import ValueField
from refscreen.engine.module import when_time_is_up
from refscreen.engine.params.creatures import Actor, Who
from refscreen.engine.params.options import NO_VALUES, Values, given
from refscreen.engine.params.plain import Number, Text
from refscreen.engine.wording import aside, bad, good, verdict
from refscreen.games.dead_are_coming.gear import camp, carrying
from refscreen.games.dead_are_coming.rulebook import book, gear_list, scale
from refscreen.games.dead_are_coming.tactics import exertion
from refscreen.model.creature import Condition, Creature
from refscreen.model.events import Did
from refscreen.model.own_things import LONGEST_LIGHT, LONGEST_TEXT, MOST_USES

_FUMBLED = "nearly fetched"
_FIELDS = (
    ValueField("slots", "Slots", 0, 20),
    ValueField("die", "Damage die", 0, 100),
    ValueField("defense", "Defense", 0, 20),
    ValueField("marks", "Marks", 0, carrying.DURABILITY),
    ValueField("count", "Count", 1, 99_999),
    ValueField("uses", "Uses", 0, MOST_USES),
    ValueField("light", "Minutes of light", 0, LONGEST_LIGHT),
    ValueField("place", "Place", 1, carrying.MOST_ITEMS),
)


def _carried_names(ctx: Context) -> list[str]:
    return sorted({item.name for each in ctx.campaign.everyone() for item in each.items})


def _gear_names(ctx: Context) -> list[str]:
    return [item.name for item in gear_list.items(ctx.rules)]


class _NameOrPlace(Text, frozen=True):
    """An item's name, or its place in the list from 0. A command gives the third as `#3`."""

    stored_as: ClassVar[Any] = str | int

    def store(self, value: Any) -> Any:
        return value

    def load(self, stored: Any, ctx: Context) -> Any:
        return stored if isinstance(stored, int) else super().load(stored, ctx)

    def read(self, text: str, ctx: Context) -> object:
        if re.fullmatch(r"#\d{1,3}", text, re.ASCII):
            return int(text[1:]) - 1
        return super().read(text, ctx)


Carried = Annotated[str | int, _NameOrPlace(label="Item", suggest=_carried_names)]
Described = Annotated[str, Text(label="Item", longest=200, suggest=_gear_names)]
_ItemText = Annotated[str | None, Text(longest=LONGEST_TEXT, may_be_empty=True)]


@action("give", "Give an item", "Gear")
def give(
    ctx: Context,
    creature: CreatureRef,
    text: Described,
) -> None:
    """Adds an item from the gear list, or any other, or Resources such as `3 Food`. End a name with
    a die to make a weapon: `Mallet (d6)`, `Revolver (d6 gun)`. A band needs `20 Shotguns`."""
    hand_over(creature, text)


def hand_over(creature: CreatureRef, text: str, remark: str = "", openly: bool = False) -> None:
    """Gives someone what the text describes, with any remark as its private note.

    The players are told only if it is done openly.
    """
    before = creature.record
    text = amounts.rolled(creature.ctx, text)
    rolled = carrying.receive(creature, text, remark)
    contents = f" ({', '.join(rolled)})" if rolled else ""
    if remark:
        contents += f" ({remark})"
    if openly:
        tell_of_taking(creature, text + contents)
    else:
        creature.tell(f" gets: {text}{contents}.", secret=True)
    _offer_rides(creature, before)
    carrying.weigh(creature, before)
    needed = scale.items_needed(before)
    for item in creature.record.items:
        if item not in before.items and item.count < needed and (item.die or item.defense):
            creature.tell_more(
                f" That makes {item.count}; it takes {needed} to count in a fight.", secret=True
            )


def tell_of_taking(creature: CreatureRef, text: str) -> None:
    """Tells the players a thing's name. Any remark after the name is the referee's."""
    name = remarks.name_in(text) or "something"
    event = Did(creature.id, "take", name)
    creature.tell(f" takes: {name}", aside(text.removeprefix(name)), ".", event=event)


def _offer_rides(creature: CreatureRef, before: Creature) -> None:
    """Offers to travel by a vehicle that one of the party has just got."""
    if not creature.in_party:
        return
    for item in dict.fromkeys(creature.record.items[len(before.items) :]):
        for ride in creature.rules[book.Gear].vehicles.keys() & set(item.traits):
            creature.ctx.offer(f"Travel by {item.name}", camp.set_party.call(vehicle=ride))


@action("drop", "Drop an item", "Gear")
def drop(ctx: Context, creature: CreatureRef, carried: Carried) -> None:
    """Takes an item away. Typed, here and below, `#3` is the third on their list."""
    before = creature.record
    item = carrying.take_out(creature, carrying.find(before, carried))
    creature.tell(f" drops: {item.name}.", secret=True)
    carrying.weigh(creature, before)


@action("hand", "Hand an item over", "Gear", in_person=True)
def hand(
    ctx: Context,
    giver: Annotated[CreatureRef, Who(label="Name")],
    taker: Annotated[CreatureRef, Who(label="To")],
    carried: Carried,
) -> None:
    """Passes an item from one to another, wear and all."""
    if giver == taker:
        raise Refused(f"{giver.name} already has it.")
    giver_before = giver.record
    taker_before = taker.record
    item = carrying.take_out(giver, carrying.find(giver.record, carried))
    carrying.stow(taker, item, item.count)
    ctx.log(giver, " hands ", taker, f": {item.name}.")
    carrying.weigh(giver, giver_before)
    carrying.weigh(taker, taker_before)


@action("item", "Change an item", "Gear")
def change_item(
    ctx: Context,
    creature: CreatureRef,
    carried: Carried,
    *,
    name: str | None = None,
    numbers: Annotated[Mapping[str, int], Values(_FIELDS)] = NO_VALUES,
    held: bool | None = None,
    text: _ItemText = None,
    secret: _ItemText = None,
) -> None:
    """Changes an item. The players read its `text`, and never its `secret`. Typed, `place` moves
    it on the list, and `held=yes` means in hand or worn: armour counts only then, and nothing
    held needs fetching."""
    before = creature.record
    at = carrying.find(creature.record, carried)
    changed = {**given(name=name), **numbers}
    if held is not None:
        changed["held"] = "yes" if held else "no"
    texts = given(text=text, secret=secret)
    changed |= dict.fromkeys(texts, "rewritten")
    if not changed:
        raise Refused("Say what to set, as in slots=2.")
    summary = ", ".join(f"{key} {value}" for key, value in changed.items())
    carrying.alter(creature, at, **given(ready=held, name=name), **texts)
    values = dict(numbers)
    if values.get("die") == 1:
        raise Refused("A damage die has at least 2 sides; 0 means that it is no weapon.")
    place = values.pop("place", at + 1) - 1
    carrying.alter(creature, at, **values)
    item = carrying.take_out(creature, at)
    creature.change(items=(*creature.record.items[:place], item, *creature.record.items[place:]))
    creature.tell(f"'s {item.name}: {summary}.", secret=True)
    carrying.weigh(creature, before)


@action("fetch", "Fetch an item", "Gear")
def fetch(ctx: Context, creature: Actor, carried: Carried) -> None:
    """Spends the action digging out an item: 2d6 must reach its slot. After a miss,
    the next action gets it with no roll."""
    at = carrying.find(creature.record, carried)
    item = creature.record.items[at]
    slot = carrying.position(creature.record, at)
    if item.ready:
        raise Refused(f"{creature.name} already has {definite(item.name)} to hand.")
    exertion.act(creature)
    creature.tell(f" reaches for {definite(item.name)}:")
    if slot > 2 and _FUMBLED not in item.traits:
        roll = ctx.roll(
            "2d6",
            f"{slot} or more fetches {definite(item.name)}",
            by=creature,
            what_for=f"Rummaging in the pack · needs {slot} or over",
        )
        creature.tell_more(roll, f" against slot {slot} ", verdict(roll.total >= slot), ".")
        if roll.total < slot:
            carrying.alter(creature, at, traits=(*item.traits, _FUMBLED))
            creature.tell_more(" Their next action gets it.")
            return
    carrying.alter(
        creature, at, ready=True, traits=tuple(each for each in item.traits if each != _FUMBLED)
    )
    creature.tell_more(" ", good("In hand"), ".")


@action("mark", "Mark an item's wear", "Gear")
def mark(
    ctx: Context,
    creature: CreatureRef,
    carried: Carried,
    marks: Annotated[int, Number(1, carrying.DURABILITY)] = 1,
) -> None:
    """Marks an item's durability. With three marks it is spent, and does nothing."""
    before = creature.record
    creature.tell(":")
    carrying.mark(creature, carrying.find(before, carried), marks)
    carrying.weigh(creature, before)


@action("repair", "Repair an item", "Gear")
def repair(ctx: Context, creature: CreatureRef, carried: Carried) -> None:
    """Clears an item's marks, and gives back its uses and its light: it is repaired or refilled."""
    before = creature.record
    at = carrying.find(creature.record, carried)
    carrying.alter(creature, at, marks=0, used=0, burnt=0)
    creature.tell(f"'s {before.items[at].name} is as good as new.")
    carrying.weigh(creature, before)


@action("bond", "Bond with an item", "Gear")
def bond(ctx: Context, creature: Actor, carried: Carried) -> None:
    """After a week, the item becomes their Personal Item."""
    item = creature.record.items[carrying.find(creature.record, carried)]
    creature.gain("Bonding", lasting=book.WEEK, detail=item.name)
    creature.tell(
        f" starts to grow fond of {definite(item.name)}.",
        secret=not creature.in_party,
        of="Bonding",
    )


@when_time_is_up("Bonding")
def bonded(creature: CreatureRef, bonding: Condition) -> None:
    places = [at for at, item in enumerate(creature.record.items) if item.name == bonding.detail]
    if not places:
        loss = (" ", bad("no longer has"), " the thing that they were bonding with.")
        creature.tell(loss, of="Bonding")
        return
    for at, item in enumerate(creature.record.items):
        others = tuple(trait for trait in item.traits if trait != "personal")
        carrying.alter(creature, at, traits=(*others, "personal") if at == places[0] else others)
    creature.tell(f"'s {bonding.detail} is now their ", good("Personal Item"), ".")
