"""The gear list: what things do, and what they cost today."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayout, QWidget

from refscreen.base.phrases import counted
from refscreen.content.ruleset import CampaignThings, Ruleset
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.gear import camp, item_actions, trade
from refscreen.games.dead_are_coming.rulebook import book, damage_dice, gear_list, texts
from refscreen.model import sides
from refscreen.model.creature import Item
from refscreen.model.own_things import GearBlock, OwnGear
from refscreen.ui.desk import Desk
from refscreen.ui.games.dead_are_coming.gear_form import TRAITS, GearForm
from refscreen.ui.own import keeping
from refscreen.ui.own.listing import HEADINGS, OwnList
from refscreen.ui.widgets.basics import Elided, button, disable, label
from refscreen.ui.widgets.browser import Browser, Listing
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.docks.subject import Subject
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted
from refscreen.ui.widgets.picker import Pick

_FAVORS = "Favors"
_VEHICLES = "Vehicles"


def _facts(rules: Ruleset, item: Item) -> Iterator[str]:
    if item.die:
        yield f"{damage_dice.spelled(item)} damage, to {(item.reach or 'close').title()} range."
    if item.defense:
        yield f"Defense {item.defense} while worn."
    if effect := specials.of_item(rules, item):
        yield effect.help
    yield from (texts.worded(rules, TRAITS[each].meaning) for each in item.traits if each in TRAITS)
    if item.uses:
        yield f"Has {counted(item.uses, 'use')}."
    if item.light:
        yield f"Gives light for {_duration(item.light)}."
    yield f"Takes {counted(item.slots, 'slot')}."
    if item.text:
        yield f"\n{item.text}"
    if item.secret:
        yield f"\nFor you alone: {item.secret}"


def _duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return counted(minutes, "minute") if rest else counted(hours, "hour")


def _own_listings(rules: Ruleset, own: OwnList[OwnGear]) -> Iterator[Listing]:
    for heading in HEADINGS.values():
        for name, thing in own.things.items():
            if own.headings[name] == heading:
                price = f"costs {thing.block.price}" if thing.block.price else ""
                facts = "\n".join(_facts(rules, thing.block.item(name)))
                yield Listing(heading, Pick(name, price), facts)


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


class GearBody(QWidget):
    """A searchable list of gear, from which the chosen item can be given, or made one's own."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._listed_for: Ruleset | None = None
        self.setLayout(self._build())

    def make_new(self) -> None:
        self._open_form("", GearBlock())

    def _build(self) -> QLayout:
        self.browser = Browser("the gear")
        self._buyer = Subject("Buyer")
        self.desk.library_changed.connect(self.redraw)
        self.browser.changed.connect(self.redraw)
        self._buyer.activated.connect(self.redraw)
        self._title = Elided(role="result")
        self._price = Elided(role="quiet")
        self._facts = label(wrap=True)
        self._give = button("Give it free", self._give_free)
        self._roll = button(
            "Roll the price",
            self._roll_price,
            "dice-multiple",
            "main",
            "The log then offers ways to pay",
        )
        self._ways = Flow()
        self._ways.fill([self._roll, self._give])
        self._for = frame(weighted(row(label("For", "quiet"), self._buyer), 0, 1))
        self._problem = label(role="bad", wrap=True)
        page = column(
            self._heading(),
            self._price,
            self._facts,
            STRETCH,
            self._for,
            self._ways,
            margin="pad",
        )
        return self.browser.beside(frame(column(self._problem, frame(page, "card"))))

    def _heading(self) -> QLayout:
        self._edit = button("", self._change, "pencil", "flat", "Edit")
        self._delete = button("", None, "delete-outline", "flat", "Delete")
        drop_down(self._delete, self._deletion, self.desk.trigger)
        self._copier = button("", self._copy, "content-copy", "flat", "Copy it as your own")
        return weighted(row(self._title, self._edit, self._delete, self._copier, gap=""), 1)

    def _list_gear(self, choose: str) -> None:
        """Lists it anew if the campaign's gear or the library's has changed."""
        self.desk.reread_library()
        rules = self.desk.game.rules
        if rules is self._listed_for and not choose:
            return
        self._listed_for = rules
        self._own = OwnList(self.desk, OwnGear, rules[CampaignThings].gear)
        self._problem.setText(self._own.problem)
        self._problem.setVisible(bool(self._own.problem))
        listings = [*_own_listings(rules, self._own), *_listings(rules)]
        self.browser.fill_keeping_name(listings, choose)

    def redraw(self) -> None:
        self._list_gear("")
        buyer = self._buyer.fill(
            [each for each in self.desk.campaign.here() if sides.in_party(each) and each.alive]
        )
        self._who = ref(buyer) if buyer else None
        self._for.setVisible(buyer is not None)
        if chosen := self.browser.chosen:
            self._title.setText(chosen.pick.text)
            cost = f"{chosen.pick.detail} Resources" if chosen.pick.detail else "not for sale"
            self._price.setText(f"{chosen.group} · {cost}")
            disable(self._roll, None if chosen.pick.detail else "It has no price.")
            self._edit.setVisible(chosen.pick.text in self._own.things)
            self._delete.setVisible(chosen.pick.text in self._own.things)
            self._copier.setVisible(chosen.group not in (_FAVORS, _VEHICLES))
            self._facts.setText(chosen.words)
            why = "A favor is no item." if chosen.group == _FAVORS else ""
            disable(self._give, why if buyer else "Nobody is in the party yet.")

    def _copy(self) -> None:
        rules = self.desk.game.rules
        name = self._title.text()
        item = next(each for each in gear_list.items(rules) if each.name == name)
        self._open_form(f"My {name}", GearBlock.of(item, gear_list.prices(rules).get(name, "")))

    def _change(self) -> None:
        was = self._own.things[self._title.text()]
        self._open_form(was.name, was.block, was)

    def _open_form(self, name: str, block: GearBlock, was: OwnGear | None = None) -> None:
        form = GearForm(self, self.desk, name, block, was)
        form.kept.connect(self._show_kept)
        form.open()

    def _show_kept(self, name: str) -> None:
        self.browser.query.clear()
        self._list_gear(name)
        self.redraw()

    def _deletion(self) -> list[Control]:
        return [keeping.deletion(self.desk, self._own.things[self._title.text()])]

    def _roll_price(self) -> None:
        self.desk.do(trade.price.call(self._title.text(), self._who))

    def _give_free(self) -> None:
        name = self._title.text()
        if name in self.desk.game.rules[book.Gear].vehicles:
            self.desk.do(camp.set_party.call(vehicle=name))
        elif self._who:
            self.desk.do(item_actions.give.call(self._who, name))
