"""Taking, arranging, fetching and wearing out items."""

from refscreen.actions import overrides
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.actors import Actor
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import (
    LONGEST_NAME,
    NUMBER,
    SETTING,
    Number,
    Settings,
    Text,
    Who,
    maybe,
)
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, good, verdict
from refscreen.games.dead_are_coming.body import scale
from refscreen.games.dead_are_coming.combat import exertion
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Condition, Creature
from refscreen.model.names import pick_word

_FUMBLED = "nearly fetched"
_FIELDS = {
    each.key: each
    for each in (
        Field("slots", "Slots", 0, 20),
        Field("die", "Damage die", 0, 100),
        Field("defense", "Defense", 0, 20),
        Field("marks", "Marks", 0, carrying.DURABILITY),
        Field("count", "Count", 1, 99_999),
        Field("place", "Place", 1, carrying.MOST_ITEMS),
    )
}


def _carried_names(game: object, campaign: Campaign) -> list[str]:
    return sorted({item.name for each in campaign.everyone() for item in each.items})


def carried(until: str = "") -> Text:
    return Text("Item", until=until, suggest=_carried_names)


@action(
    "give",
    "Give an item",
    "Gear",
    Who(),
    Text("Item", longest=200, suggest=lambda *_: [item.name for item in book.gear().items]),
)
def give(turn: Turn, figure: Figure, text: str) -> None:
    """Adds an item from the gear list, or any other, or Resources such as `3 Food`. End a name with
    a die to make a weapon: `Mallet (d6)`, `Revolver (d6 gun)`. A band needs `20 Shotguns`."""
    before = figure.now
    rolled = carrying.receive(figure, text)
    contents = f" ({', '.join(rolled)})" if rolled else ""
    figure.tell(f" gets: {text}{contents}.", secret=True)
    _offer_rides(figure, before)
    carrying.weigh(figure, before)
    needed = scale.items_needed(before)
    for item in figure.now.items:
        if item not in before.items and item.count < needed and (item.die or item.defense):
            figure.add(
                f" That makes {item.count}; it takes {needed} to count in a fight.", secret=True
            )


def _offer_rides(figure: Figure, before: Creature) -> None:
    """Offers to travel by a vehicle that one of the party has just got."""
    if not figure.in_party:
        return
    for item in dict.fromkeys(figure.now.items[len(before.items) :]):
        for ride in book.gear().vehicles.keys() & set(item.traits):
            figure.turn.offer(f"Travel by {item.name}", "set", "party", f"vehicle={ride}")


@action("drop", "Drop an item", "Gear", Who(), carried())
def drop(turn: Turn, figure: Figure, name: str) -> None:
    """Takes an item away. Here and below, `#3` is the third on their list."""
    before = figure.now
    figure.tell(
        f" drops: {carrying.take_out(figure, carrying.find(before, name)).name}.", secret=True
    )
    carrying.weigh(figure, before)


@action("hand", "Hand an item over", "Gear", Who(), Who("To"), carried())
def hand(turn: Turn, giver: Figure, taker: Figure, name: str) -> None:
    """Passes an item from one to another, wear and all."""
    if giver == taker:
        raise Refused(f"{giver.name} already has it.")
    befores = giver.now, taker.now
    item = carrying.take_out(giver, carrying.find(giver.now, name))
    carrying.stow(taker, item, item.count)
    turn.log(giver, " hands ", taker, f": {item.name}.")
    for figure, before in zip((giver, taker), befores, strict=True):
        carrying.weigh(figure, before)


@action(
    "item",
    "Change an item",
    "Gear",
    Who(),
    carried(SETTING),
    Settings("Values", ("name", *_FIELDS, "held")),
)
def change_item(turn: Turn, figure: Figure, name: str, settings: dict[str, str]) -> None:
    """Changes an item, or moves it to another `place` on the list. `held=yes` means in hand or
    worn: armour counts only then, and nothing held needs fetching."""
    before, at = figure.now, carrying.find(figure.now, name)
    summary = ", ".join(f"{key} {value}" for key, value in settings.items())
    if not settings:
        raise Refused("Say what to set, as in slots=2.")
    if (held := settings.pop("held", None)) is not None:
        carrying.alter(figure, at, ready=pick_word(held, ("yes", "no")) == "yes")
    if (new_name := settings.pop("name", None)) is not None:
        if not 0 < len(new_name) <= LONGEST_NAME:
            raise Refused(f"An item's name has from 1 to {LONGEST_NAME} characters.")
        carrying.alter(figure, at, name=new_name)
    values = overrides.read_values(settings, _FIELDS)
    if values.get("die") == 1:
        raise Refused("A damage die has at least 2 sides; 0 means that it is no weapon.")
    place = values.pop("place", at + 1) - 1
    carrying.alter(figure, at, **values)
    item = carrying.take_out(figure, at)
    figure.change(items=(*figure.now.items[:place], item, *figure.now.items[place:]))
    figure.tell(f"'s {item.name}: {summary}.", secret=True)
    carrying.weigh(figure, before)


@action("fetch", "Fetch an item", "Gear", Actor(), carried())
def fetch(turn: Turn, figure: Figure, name: str) -> None:
    """Spends the action digging out an item: 2d6 must reach its slot. After a miss,
    the next action gets it with no roll."""
    at = carrying.find(figure.now, name)
    item, slot = figure.now.items[at], carrying.position(figure.now, at)
    if item.ready:
        raise Refused(f"{figure.name} already has the {item.name} to hand.")
    exertion.act(figure)
    figure.tell(f" reaches for the {item.name}:")
    if slot > 2 and _FUMBLED not in item.traits:
        roll = turn.roll("2d6", f"{slot} or more fetches the {item.name}", by=figure)
        figure.add(roll, f" against slot {slot} ", verdict(roll.total >= slot), ".")
        if roll.total < slot:
            carrying.alter(figure, at, traits=(*item.traits, _FUMBLED))
            figure.add(" Their next action gets it.")
            return
    carrying.alter(
        figure, at, ready=True, traits=tuple(each for each in item.traits if each != _FUMBLED)
    )
    figure.add(" ", good("In hand"), ".")


@action(
    "mark",
    "Mark an item's wear",
    "Gear",
    Who(),
    carried(NUMBER),
    maybe(Number("Marks", 1, carrying.DURABILITY)),
)
def mark(turn: Turn, figure: Figure, name: str, marks: int | None) -> None:
    """Marks an item's durability. With three marks it is spent, and does nothing."""
    before = figure.now
    figure.tell(":")
    carrying.mark(figure, carrying.find(before, name), marks or 1)
    carrying.weigh(figure, before)


@action("repair", "Repair an item", "Gear", Who(), carried())
def repair(turn: Turn, figure: Figure, name: str) -> None:
    """Clears an item's marks: it is repaired, recharged or refilled."""
    before, at = figure.now, carrying.find(figure.now, name)
    carrying.alter(figure, at, marks=0)
    figure.tell(f"'s {before.items[at].name} is as good as new.")
    carrying.weigh(figure, before)


@action("bond", "Bond with an item", "Gear", Actor(), carried())
def bond(turn: Turn, figure: Figure, name: str) -> None:
    """After a week, the item becomes their Personal Item."""
    item = figure.now.items[carrying.find(figure.now, name)]
    figure.gain("Bonding", lasting=book.WEEK, detail=item.name)
    figure.tell(
        f" starts to grow fond of the {item.name}.", secret=not figure.in_party, of="Bonding"
    )


def bonded(figure: Figure, bonding: Condition) -> None:
    places = [at for at, item in enumerate(figure.now.items) if item.name == bonding.detail]
    if not places:
        loss = (" ", bad("no longer has"), " the thing that they were bonding with.")
        figure.tell(loss, of="Bonding")
        return
    for at, item in enumerate(figure.now.items):
        others = tuple(trait for trait in item.traits if trait != "personal")
        carrying.alter(figure, at, traits=(*others, "personal") if at == places[0] else others)
    figure.tell(f"'s {bonding.detail} is now their ", good("Personal Item"), ".")


@action("search", "Search a body", "Gear", Who())
def search(turn: Turn, figure: Figure) -> None:
    """Moves someone's Resources to the stash, and lists their items for the taking."""
    found = {kind: figure[kind] for kind in book.RESOURCES}
    for kind, units in found.items():
        supplies.stock(turn, kind, units)
    figure.set(**dict.fromkeys(found, 0))
    weapons = carrying.wielded(figure.now)
    figure.change(
        attacks=tuple(each for each in figure.now.attacks if each not in weapons),
        items=(*figure.now.items, *weapons.values()),
    )
    names = [item.name for item in figure.now.items]
    taken = f" is searched: {supplies.spelled(found)} to the stash."
    turn.log(figure, taken, public=True, about=figure.id)
    if names:
        turn.log(f" Also: {listed(names, most=carrying.MOST_ITEMS)}.", follows=True)
        turn.offer("Share them out…", "divide", ref(figure))


@action("divide", "Share out someone's items", "Gear", Who())
def divide(turn: Turn, owner: Figure) -> None:
    """Asks, item by item, who takes it."""
    takers = {each.name: each for each in turn.party() if each != owner}
    turn.log(owner, "'s things are shared out.")
    for at in reversed(range(len(owner.now.items))):
        question = f"Who takes the {owner.now.items[at].name}?"
        if taker := takers.get(turn.choose(question, ["Leave it", *takers])):
            hand.rule(turn, owner, taker, f"#{at + 1}")
            turn.checkpoint()
