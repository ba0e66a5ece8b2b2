"""Prices, which are rolled, and barter, which is one for one."""

from refscreen.actions.overrides import MOST_SUPPLIES
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.actors import Actor
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.display import ref
from refscreen.engine.params import Choice, Number, Text, Who, maybe
from refscreen.engine.wording import strong
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.names import pick

_GOODS = Text("Goods", until="for", suggest=lambda game, _: list(game.rules[book.Gear].prices))
_UNITS = Number("Units", 1, MOST_SUPPLIES)


@action("price", "Roll a price", "Gear", _GOODS, maybe(Who("Buyer"), after="for"))
def price(ctx: Context, typed: str, buyer: CreatureRef | None) -> None:
    """Rolls what an item, a favour or a vehicle costs. With a buyer, it offers each
    way in which they could pay."""
    prices = ctx.rules[book.Gear].prices
    name = pick(typed, ((each, each) for each in prices), f"The gear list has no {quoted(typed)}.")
    roll = ctx.roll(prices[name], f"The price of {name}")
    ctx.log(f"{name} costs", roll, " ", strong(f"{roll.total} Resources"), ".")
    if buyer is None:
        return
    have = {kind: supplies.available(ctx.campaign, buyer.record, kind) for kind in book.RESOURCES}
    ways = [kind for kind, units in have.items() if units >= roll.total]
    first = 0
    for kind in [*ways, "anything"] if sum(have.values()) >= roll.total else []:
        words = ("buy", ref(buyer), str(roll.total), kind, name)
        made = ctx.offer(f"Pay in {kind.title()}", *words, instead_of=first)
        first = first or made
    if not first:
        ctx.log(" ", buyer, " cannot afford it.", follows=True)


@action(
    "buy",
    "Buy",
    "Gear",
    Actor("Buyer"),
    _UNITS,
    Choice("Pay in", (*book.RESOURCES, "anything")),
    _GOODS,
)
def buy(ctx: Context, buyer: CreatureRef, units: int, kind: str, name: str) -> None:
    """Pays from the buyer's own Resources and then the stash, and hands over the goods."""
    before = buyer.record
    name = next(
        (each for each in ctx.rules[book.Gear].prices if each.lower() == name.lower()), name
    )
    paid = (
        supplies.pay_any(buyer, units)
        if kind == "anything"
        else {kind: supplies.spend(buyer, kind, units)}
    )
    if sum(paid.values()) < units:
        raise Refused(f"{buyer.name} can find only {supplies.spelled(paid)} of the {units}.")
    buyer.tell(f" pays {supplies.spelled(paid)} for: {name}.")
    if name in ctx.rules[book.Gear].vehicles:
        ctx.change_party(vehicle=name)
    elif name not in ctx.rules[book.Gear].favors:
        carrying.receive(buyer, name)
        carrying.weigh(buyer, before)


@action(
    "barter",
    "Barter Resources",
    "Gear",
    Actor("Trader"),
    _UNITS,
    Choice("Give", book.RESOURCES),
    Choice("Get", book.RESOURCES),
    obstacle=supplies.nobody,
)
def barter(ctx: Context, trader: CreatureRef, units: int, given: str, got: str) -> None:
    """Trades one Resource for another, one for one."""
    if (had := supplies.spend(trader, given, units)) < units:
        raise Refused(f"{trader.name} can find only {had} {given.title()}.")
    supplies.hand(trader, {got: units})
    trader.tell(f" trades {units} {given.title()} for {units} {got.title()}.")
