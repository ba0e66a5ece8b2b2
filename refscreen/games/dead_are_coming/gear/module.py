"""The module for items, Resources and trade."""

from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.gear import camp, convoy, item_actions, supplies, trade

GEAR = Module(
    actions=(
        item_actions.give,
        item_actions.hand,
        item_actions.drop,
        item_actions.change_item,
        item_actions.fetch,
        item_actions.mark,
        item_actions.repair,
        item_actions.bond,
        item_actions.search,
        item_actions.divide,
        trade.price,
        trade.buy,
        trade.barter,
        camp.set_party,
        convoy.lend,
        supplies.loot,
        supplies.pool,
        supplies.share,
    ),
    handlers=(camp.burn_fuel, convoy.offer_vehicles, convoy.keep_engines_running),
    timers=(item_actions.bonded,),
)
