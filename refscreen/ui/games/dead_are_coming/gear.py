"""The gear list: what things do, and what they cost today."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayout

from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import ref
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.gear import camp, item_actions, trade
from refscreen.games.dead_are_coming.rulebook import book, damage_dice, texts
from refscreen.model import sides
from refscreen.model.creature import Item
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import Elided, button, disable, label
from refscreen.ui.widgets.browser import Browser, Listing
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted
from refscreen.ui.widgets.panel import LazyPanel
from refscreen.ui.widgets.picker import Pick
from refscreen.ui.widgets.subject import Subject

_FAVORS = "Favors"
_VEHICLES = "Vehicles"
_TRAITS = {
    "gun": "{bullets=on:A 1 on its die spends Bullets.}{bullets=off:A firearm.}",
    "burst": "Can fire a burst at d6 targets{bullets=on:, for one unit of Bullets}.",
    "stationary": "Must be set up, and fires only bursts.",
    "area": "Hits all who are Close to the target.",
    "heavy": "Can hurt a band.",
    "once": "Used up by one use.",
    "pack": "Adds {extra_slots|slot}.",
}


def _facts(rules: Ruleset, item: Item) -> Iterator[str]:
    if item.die:
        yield f"{damage_dice.spelled(item)} damage, to {(item.reach or 'close').title()} range."
    if item.defense:
        yield f"Defense {item.defense} while worn."
    if effect := specials.of_item(rules, item):
        yield effect.help
    yield from (texts.worded(rules, _TRAITS[trait]) for trait in item.traits if trait in _TRAITS)
    yield f"Takes {counted(item.slots, 'slot')}."


def _listings(rules: Ruleset) -> Iterator[Listing]:
    gear = rules[book.Gear]
    for shelf in gear.shelves:
        for item in shelf.items:
            yield Listing(
                shelf.title, Pick(item.name, f"costs {shelf.price}"), "\n".join(_facts(rules, item))
            )
    for name, price in gear.favors.items():
        yield Listing(
            _FAVORS, Pick(name, f"costs {price}"), "What another survivor asks for doing it."
        )
    for name, ride in camp.rides(rules).items():
        if ride.price:
            yield Listing(_VEHICLES, Pick(name, f"costs {ride.price}"), camp.facts(ride))


class GearPanel(LazyPanel):
    """A searchable list of gear, from which the chosen item can be given to a survivor."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Gear")

    def build(self) -> QLayout:
        self.browser = Browser("the gear")
        self._buyer = Subject("Buyer")
        self.browser.fill(list(_listings(self.desk.game.rules)))
        self.browser.changed.connect(self.redraw)
        self._buyer.activated.connect(self.redraw)
        self._title = Elided(role="result")
        self._price = Elided(role="quiet")
        self._facts = label(wrap=True)
        self._give = button("Give it free", self._give_free)
        roll = button(
            "Roll the price",
            self._roll_price,
            "dice-multiple",
            "main",
            "The log then offers ways to pay",
        )
        self._ways = Flow()
        self._ways.fill([roll, self._give])
        self._for = frame(weighted(row(label("For", "quiet"), self._buyer), 0, 1))
        page = column(
            self._title,
            self._price,
            self._facts,
            STRETCH,
            self._for,
            self._ways,
            margin="pad",
        )
        return self.browser.beside(frame(page, "card"))

    def redraw(self) -> None:
        buyer = self._buyer.fill(
            [each for each in self.desk.campaign.here() if sides.in_party(each) and each.alive]
        )
        self._who = ref(buyer) if buyer else None
        self._for.setVisible(buyer is not None)
        if chosen := self.browser.chosen:
            self._title.setText(chosen.pick.text)
            self._price.setText(f"{chosen.group} · {chosen.pick.detail} Resources")
            self._facts.setText(chosen.words)
            why = "A favor is no item." if chosen.group == _FAVORS else ""
            disable(self._give, why if buyer else "Nobody is in the party yet.")

    def _roll_price(self) -> None:
        self.desk.do(trade.price.call(self._title.text(), self._who))

    def _give_free(self) -> None:
        name = self._title.text()
        if name in self.desk.game.rules[book.Gear].vehicles:
            self.desk.do(camp.set_party.call(vehicle=name))
        elif self._who:
            self.desk.do(item_actions.give.call(self._who, name))
