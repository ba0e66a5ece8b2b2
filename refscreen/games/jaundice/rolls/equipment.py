"""Gives, hands over and drops gear."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.sites import keeping
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Who
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import aside
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.rolls import skills
from refscreen.games.jaundice.rulebook import book
from refscreen.model import sites
from refscreen.model.creature import Item
from refscreen.model.events import Did
from refscreen.model.names import pick

_GearName = Annotated[str | None, Text(label="Item", suggest=lambda ctx: items.names(ctx.rules))]
_Carried = Annotated[str, Text(label="Item")]


def _traits(ctx: Context) -> list[str]:
    return [items.LIGHT, items.WARMTH, *ctx.rules[book.Rules].skills, *book.STATS]


def _carried(creature: CreatureRef, name: str) -> Item:
    by_name = {item.name: item for item in creature.record.items}
    return pick(name, by_name.items(), f"{creature.name} has no {quoted(name)}.")


def receive(creature: CreatureRef, thing: Item | str) -> None:
    """Gives someone an item, and says what it does."""
    item = items.add(creature, thing)
    words = items.described(creature.rules, item)
    note = aside(f" ({item.secret})") if item.secret else ()
    creature.tell(f" takes: {words}", note, ".", event=Did(creature.id, "take", item.name))


@action("give", "Give gear", "Gear")
def give(
    ctx: Context,
    creature: CreatureRef,
    item: _GearName = None,
    *,
    helps: Annotated[str | None, Text(suggest=_traits)] = None,
) -> None:
    """Gives an item, which is rolled unless you name it. One of your own `helps` a skill or a
    stat, or gives light or warmth."""
    made = items.make(ctx.rules, item or items.roll_name(creature))
    if helps and helps.lower() in (items.LIGHT, items.WARMTH):
        made = replace(made, traits=(helps.lower(),))
    elif helps:
        made = replace(made, traits=(skills.find(ctx.rules, helps, creature.record),))
    receive(creature, made)


@action("hand", "Hand gear over", "Gear", in_person=True)
def hand(
    ctx: Context, giver: CreatureRef, item: _Carried, taker: Annotated[CreatureRef, Who(after="to")]
) -> None:
    """Moves an item from one person, living or dead, to another."""
    if giver == taker:
        raise Refused(f"{giver.name} cannot hand anything to themselves.")
    handed = _carried(giver, item)
    items.remove(giver, handed)
    receive(taker, handed)


@action("drop", "Drop gear", "Gear")
def drop(ctx: Context, creature: CreatureRef, item: _Carried) -> None:
    """Takes an item away. In a site, it stays in the room."""
    dropped = _carried(creature, item)
    items.remove(creature, dropped)
    creature.tell(f" drops: {dropped.name}.")
    if page := ctx.campaign.room_of(creature.record):
        keeping.put_room(ctx, page, items=(*sites.room_of(page).items, dropped))
