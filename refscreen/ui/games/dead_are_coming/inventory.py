"""The list of what a creature, the stash, a vehicle or a room holds."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QFrame

from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.engine.game import Game
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.gear import (
    camp,
    carrying,
    holders,
    item_actions,
    menus,
    storing,
    trade,
)
from refscreen.games.dead_are_coming.gear.holders import Holder
from refscreen.games.dead_are_coming.paper import item_facts, item_texts, slot_span
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, Item
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, label, restyle
from refscreen.ui.widgets.controls import SEPARATOR, pop_up
from refscreen.ui.widgets.layouts import column, refill, row, weighted
from refscreen.ui.widgets.picker import Pick, Picker

_NUMBERS = ("slots", "die", "defense", "marks", "count", "uses", "light")


def _carried_menu(game: Game, campaign: Campaign, creature: Creature, at: int) -> Iterator[Control]:
    rules = game.rules
    item = creature.items[at]
    who = ref(creature)
    pack = holders.pack_of(creature)
    yield from menus.everyday(game, pack, at, item)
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
    if item.marks or item.used or item.burnt:
        yield Control("Repair or refill", item_actions.repair.call(who, at))
    if "personal" not in item.traits:
        yield Control("Bond with it for a week", item_actions.bond.call(who, at))
    for ride in set(item.traits) & rules[book.Gear].vehicles.keys():
        yield Control("Travel with it", camp.set_party.call(vehicle=ride))
    numbers = {key: getattr(item, key) for key in _NUMBERS}
    change = item_actions.change_item.call(
        who, at, name=BLANK, numbers=BLANK, text=BLANK, secret=BLANK
    )
    initial = {"name": item.name, "numbers": numbers, "text": item.text, "secret": item.secret}
    yield Control("Change…", change, form=True, initial=initial)
    yield SEPARATOR
    yield from menus.passing_on(game, campaign, pack, at)
    yield Control("Sell…", trade.sell.call(who, BLANK, BLANK, at), form=True)
    yield Control("Drop", item_actions.drop.call(who, at))


class Inventory(QFrame):
    """One holder's items. A click on one gives its menu, and a creature's can be dragged."""

    def __init__(self, desk: Desk, name: str = "Inventory", draggable: bool = True) -> None:
        super().__init__()
        self._desk = desk
        self._is_draggable = draggable
        self._holder: Holder | None = None
        self._load = Elided(role="quiet")
        self.list = Picker(name, draggable)
        self.list.picked.connect(self._open_menu)
        self.list.plus_pressed.connect(self._use)
        self.list.dragged.connect(self._move)
        add = button("Item", self._add, "plus", "small", "Add an item")
        heading = weighted(row(label(name, "strong"), self._load, add), 0, 1)
        self.setLayout(column(heading, self.list, margin="gap", gap="tight"))
        self.setProperty("role", "card")

    def show_holder(self, holder: Holder) -> None:
        self._holder = holder
        campaign = self._desk.campaign
        rules = self._desk.game.rules
        creature = campaign.creatures[holder.id] if holder.is_a_creature else None
        is_overloaded = creature is not None and carrying.is_overloaded(rules, creature)
        self._load.setText(holders.fullness(rules, campaign, holder))
        restyle(self._load, "bad" if is_overloaded else "quiet")
        held = holders.items(campaign, holder)
        picks = [self._pick(holder, at, item, creature) for at, item in enumerate(held)]
        self.list.fill(picks or [Pick("Nothing. Click to give an item.")])

    def fit_to_its_lines(self) -> None:
        """Makes it as tall as its items, for a page that does the scrolling."""
        self.list.setFixedHeight(self.list.count() * tokens.size("row") + tokens.size("tight"))

    def _pick(self, holder: Holder, at: int, item: Item, creature: Creature | None) -> Pick:
        quick = self._quick(holder, at)
        tips = (
            *item_texts(item),
            f"Its button: {quick.label}" if quick else "",
            "Drag to reorder, or click for more" if self._is_draggable else "Click for more",
        )
        return Pick(
            item.name,
            item_facts(item),
            tip="\n".join(filter(None, tips)),
            number=slot_span(creature, at) if creature and creature.is_("survivor") else "",
            has_plus=quick is not None,
            plus_icon=quick.icon if quick else "",
        )

    def _quick(self, holder: Holder, at: int) -> Control | None:
        """What the small button on an item's line does."""
        item = holders.items(self._desk.campaign, holder)[at]
        controls = menus.everyday(self._desk.game, holder, at, item)
        return next((each for each in controls if not each.obstacle), None)

    def _use(self, at: int) -> None:
        if self._holder and (quick := self._quick(self._holder, at)):
            self._desk.trigger(quick)

    def _add(self) -> None:
        if self._holder and self._holder.is_a_creature:
            creature = self._desk.campaign.creatures[self._holder.id]
            self._desk.ask(item_actions.give.call(ref(creature), BLANK))
        elif self._holder:
            self._desk.ask(storing.stock.call(self._holder, BLANK))

    def _open_menu(self, at: int) -> None:
        holder = self._holder
        campaign = self._desk.campaign
        if holder is None or not holders.items(campaign, holder):
            self._add()
            return
        if holder.is_a_creature:
            entries = _carried_menu(self._desk.game, campaign, campaign.creatures[holder.id], at)
        else:
            entries = menus.stored(self._desk.game, campaign, holder, at)
        corner = self.list.visualItemRect(self.list.item(at)).bottomLeft()
        pop_up(self, self.list.viewport().mapToGlobal(corner), entries, self._desk.trigger)

    def _move(self, old: int, new: int) -> None:
        if self._holder and self._holder.is_a_creature:
            who = ref(self._desk.campaign.creatures[self._holder.id])
            self._desk.do(item_actions.change_item.call(who, old, numbers={"place": new + 1}))


class Stores(QFrame):
    """An inventory for each of some holders that has anything. With none it takes no room."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._column = column()
        self.setLayout(self._column)
        self._shown: list[tuple[Holder, str]] = []
        self.cards: list[Inventory] = []

    def show_holders(self, candidates: Iterable[Holder]) -> None:
        campaign = self._desk.campaign
        stocked = (each for each in candidates if holders.items(campaign, each))
        shown = [(each, holders.title(campaign, each)) for each in stocked]
        if shown != self._shown:
            self._shown = shown
            self.cards = [Inventory(self._desk, title, draggable=False) for _, title in shown]
            refill(self._column, *self.cards)
        for card, (holder, _) in zip(self.cards, shown, strict=True):
            card.show_holder(holder)
            card.fit_to_its_lines()
        self.setVisible(bool(shown))
