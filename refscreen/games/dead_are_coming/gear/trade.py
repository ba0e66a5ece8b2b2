"""Prices, which are rolled, and barter, which is one for one."""

from typing import Annotated, Literal

from refscreen.actions.people.overrides import MOST_SUPPLIES
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actor, Who
from refscreen.engine.params.plain import Choice, Number, Text
from refscreen.engine.wording import strong
from refscreen.games.dead_are_coming.gear import carrying, convoy, holders, item_actions, supplies
from refscreen.games.dead_are_coming.rulebook import book, gear_list
from refscreen.model.events import Did
from refscreen.model.names import pick

_Goods = Annotated[str, Text(label="Goods", suggest=lambda ctx: list(gear_list.prices(ctx.rules)))]
_Units = Annotated[int, Number(1, MOST_SUPPLIES)]
Payment = Literal[book.Resource, "anything"]


@action("price", "Roll a price", "Gear")
def price(
    ctx: Context, goods: _Goods, buyer: Annotated[CreatureRef | None, Who(after="for")] = None
) -> None:
    """Rolls what an item, a favour or a vehicle costs. With a buyer, it offers each
    way in which they could pay."""
    prices = gear_list.prices(ctx.rules)
    name = pick(goods, ((each, each) for each in prices), f"The gear list has no {quoted(goods)}.")
    roll = ctx.roll(prices[name], f"The price of {name}")
    ctx.log(f"{name} costs", roll, " ", strong(f"{roll.total} Resources"), ".")
    if buyer is None:
        return
    have = {kind: supplies.available(ctx.campaign, buyer.record, kind) for kind in book.RESOURCES}
    ways: list[Payment] = [kind for kind, units in have.items() if units >= roll.total]
    first = 0
    if sum(have.values()) >= roll.total:
        ways.append("anything")
    for kind in ways:
        paying = buy.call(buyer, roll.total, kind, name)
        made = ctx.offer(f"Pay in {kind.title()}", paying, instead_of=first, here=True)
        first = first or made
    if not first:
        ctx.log(" ", buyer, " cannot afford it.", follows=True)


@action("buy", "Buy", "Gear")
def buy(
    ctx: Context,
    buyer: Actor,
    units: _Units,
    kind: Annotated[Payment, Choice(label="Pay in")],
    name: _Goods,
) -> None:
    """Pays from the buyer's own Resources and then the stash, and hands over the goods."""
    before = buyer.record
    name = next(
        (each for each in gear_list.prices(ctx.rules) if each.lower() == name.lower()), name
    )
    if kind == "anything":
        paid = supplies.pay_any(buyer, units)
    else:
        paid = {kind: supplies.spend(buyer, kind, units)}
    if sum(paid.values()) < units:
        raise Refused(f"{buyer.name} can find only {supplies.spelled(paid)} of the {units}.")
    buyer.tell(f" pays {supplies.spelled(paid)} for: {name}.", event=Did(buyer.id, "buy", name))
    if name in ctx.rules[book.Gear].vehicles:
        ctx.change_party(vehicle=name)
    elif name not in ctx.rules[book.Gear].favors:
        carrying.receive(buyer, name)
        carrying.weigh(buyer, before)


@action("sell", "Sell", "Gear")
def sell(
    ctx: Context,
    seller: Actor,
    units: _Units,
    kind: Annotated[book.Resource, Choice(label="Paid in")],
    carried: item_actions.Carried,
) -> None:
    """Trades one of their items, or one of the group's vehicles, for Resources: `sell Ada 4 food
    Rope`. A vehicle's load goes to the stash."""
    before = ctx.campaign
    own = {each.name.casefold() for each in seller.record.items}
    rides = {name.casefold(): name for name in before.party.vehicles if name.casefold() not in own}
    if name := rides.get(str(carried).casefold()):
        convoy.give_up(ctx, name)
    else:
        pack = holders.pack_of(seller.record)
        name = holders.take_out(ctx, pack, holders.find(before, pack, carried), count=1).name
    supplies.hand(seller, {kind: units})
    price = supplies.spelled({kind: units})
    seller.tell(f" sells for {price}: {name}.", event=Did(seller.id, "sell", name))
    carrying.weigh(seller, before.creatures[seller.id])


@action("barter", "Barter Resources", "Gear", obstacle=supplies.needs_a_party)
def barter(
    ctx: Context,
    trader: Actor,
    units: _Units,
    given: Annotated[book.Resource, Choice(label="Give")],
    got: Annotated[book.Resource, Choice(label="Get")],
) -> None:
    """Trades one Resource for another, one for one."""
    if (had := supplies.spend(trader, given, units)) < units:
        raise Refused(f"{trader.name} can find only {had} {given.title()}.")
    supplies.hand(trader, {got: units})
    bargain = f"{units} {given.title()} for {units} {got.title()}"
    trader.tell(f" trades {bargain}.", event=Did(trader.id, "barter"))
