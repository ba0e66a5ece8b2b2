"""What a follower's rating gives them: toughness, skills and kit (house rule)."""

import math

from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed
from refscreen.engine.module import on
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.rolls import skills
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.work_rules import Trade, Work, WorkNumbers
from refscreen.model.creature import Creature
from refscreen.model.state import State


class Calling(State, frozen=True):
    """The name of the trade from which a follower has their skills."""

    name = "calling"
    is_prepared = True

    trade: str | None = None


def _levels(follower: CreatureRef, trade: Trade, rating: int) -> dict[str, int]:
    """Stamina and the first skill are at the rating, and each later skill is one lower."""
    highest = follower.rules[Numbers].highest_rank
    levels = {name: max(0, rating - at) for at, name in enumerate(trade.skills)}
    levels["stamina"] = rating
    return {name: min(highest, level) for name, level in levels.items()}


def has_a_trade(follower: Creature) -> bool:
    return follower.states[Calling].trade is not None


def outfit(follower: CreatureRef, trade_name: str) -> None:
    """Gives a follower whatever they lack of the Stamina, skills and kit of their rating."""
    trade = follower.rules[Work].trades[trade_name]
    follower.put(Calling(trade_name))
    for name, level in _levels(follower, trade, follower["rating"]).items():
        skills.set_level(follower, name, max(level, skills.level(follower.record, name)))
    pieces = math.ceil(follower["rating"] / follower.rules[WorkNumbers].rating_for_kit)
    carried = {item.name for item in follower.record.items}
    for name in trade.kit[:pieces]:
        if name not in carried:
            items.add(follower, name)


@on(Changed)
def follow_rating(ctx: Context, changed: Changed) -> None:
    """Takes Stamina and skills along with a new rating, but for those trained or set by hand."""
    follower = ctx[changed.who]
    trade = ctx.rules[Work].trades.get(follower.state(Calling).trade or "")
    if trade is None or changed.before.values["rating"] == follower["rating"]:
        return
    before = follower.record
    old = _levels(follower, trade, changed.before.values["rating"])
    for name, level in _levels(follower, trade, follower["rating"]).items():
        if skills.level(before, name) == old[name]:
            skills.set_level(follower, name, level)
    follower.settle(before)
