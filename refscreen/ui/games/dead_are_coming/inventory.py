"""The sheet's list of items: drag to reorder, click for what can be done."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame

from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.gear import camp, carrying, item_actions
from refscreen.games.dead_are_coming.paper import item_facts, slot_span
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import Elided, button, label, restyle
from refscreen.ui.widgets.controls import SEPARATOR, pop_up
from refscreen.ui.widgets.layouts import column, row, weighted
from refscreen.ui.widgets.picker import Pick, Picker


def _item_menu(
    rules: Ruleset, campaign: Campaign, creature: Creature, at: int
) -> Iterator[Control]:
    item = creature.items[at]
    who = ref(creature)
    holding = item_actions.change_item.call(who, at, held=not item.ready)
    yield Control("In hand, or worn", holding, checked=item.ready)
    if not item.ready and rules[book.Numbers].fetching:
        yield Control(
            "Fetch it in a hurry",
            item_actions.fetch.call(who, at),
            detail=f"2d6, {carrying.position(creature, at)} or more",
        )
    if specials.of_item(rules, item):
        yield Control("Use it…", specials.use.call(who, at), form=True)
    if rules[book.Numbers].wear:
        yield Control("Mark wear", item_actions.mark.call(who, at))
    if item.marks:
        yield Control("Repair or refill", item_actions.repair.call(who, at))
    if "personal" not in item.traits:
        yield Control("Bond with it for a week", item_actions.bond.call(who, at))
    for ride in set(item.traits) & rules[book.Gear].vehicles.keys():
        yield Control("Travel with it", camp.set_party.call(vehicle=ride))
    numbers = {key: getattr(item, key) for key in ("slots", "die", "defense", "marks", "count")}
    change = item_actions.change_item.call(who, at, name=BLANK, numbers=BLANK)
    yield Control("Change…", change, form=True, initial={"name": item.name, "numbers": numbers})
    yield SEPARATOR
    others = [
        each
        for each in campaign.everyone()
        if sides.is_friend(each)
        and each.alive
        and each.id != creature.id
        and campaign.together(each, creature)
    ]
    if others:
        yield Control(
            "Hand to",
            menu=[
                Control(each.name, item_actions.hand.call(who, ref(each), at)) for each in others
            ],
        )
    yield Control("Drop", item_actions.drop.call(who, at))


class Inventory(QFrame):
    """The items that one creature carries."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._creature: Creature | None = None
        self._load = Elided(role="quiet")
        self.list = Picker("Inventory", draggable=True)
        self.list.picked.connect(self._open_menu)
        self.list.dragged.connect(self._move)
        add = button("Item", self._add, "plus", "small", "Give an item")
        heading = weighted(row(label("Inventory", "strong"), self._load, add), 0, 1)
        self.setLayout(column(heading, self.list, margin="gap", gap="tight"))
        self.setProperty("role", "card")

    def show_creature(self, creature: Creature) -> None:
        self._creature = creature
        load = carrying.load(creature)
        most = carrying.capacity(self._desk.game.rules, creature)
        self._load.setText(f"{load} of {most} slots" if "survivor" in creature.traits else "")
        is_overloaded = carrying.is_overloaded(self._desk.game.rules, creature)
        restyle(self._load, "bad" if is_overloaded else "quiet")
        tip = "Drag to reorder, or click for more"
        self.list.fill(
            [
                Pick(item.name, item_facts(item), tip=tip, number=slot_span(creature, at))
                for at, item in enumerate(creature.items)
            ]
            or [Pick("Nothing. Click to give an item.")]
        )

    def _add(self) -> None:
        if self._creature:
            self._desk.ask(item_actions.give.call(ref(self._creature), BLANK))

    def _open_menu(self, at: int) -> None:
        if self._creature and not self._creature.items:
            self._add()
        elif self._creature:
            corner = self.list.viewport().mapToGlobal(
                self.list.visualItemRect(self.list.item(at)).bottomLeft()
            )
            pop_up(
                self,
                corner,
                _item_menu(self._desk.game.rules, self._desk.campaign, self._creature, at),
                self._desk.trigger,
            )

    def _move(self, old: int, new: int) -> None:
        if self._creature:
            who = ref(self._creature)
            self._desk.do(item_actions.change_item.call(who, old, numbers={"place": new + 1}))
