"""What can be done with a table's result."""

from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import Drawn
from refscreen.engine.module import Module, on
from refscreen.engine.params.plain import Text
from refscreen.games.dead_are_coming.body import stress
from refscreen.games.dead_are_coming.combat import arrivals, foes
from refscreen.games.dead_are_coming.gear import item_actions, supplies
from refscreen.games.dead_are_coming.rulebook import bestiary
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.time import consequences
from refscreen.model.names import LONGEST_NAME

_LONGEST_ITEM = 60


@on(Drawn)
def offer_uses(ctx: Context, event: Drawn) -> None:
    """Offers what can be done with a result, such as taking its loot."""
    drawn = event.draw
    text = drawn.text
    found = bestiary.named_in(ctx.rules, drawn.text)
    for units, kind in supplies.loot_in(text):
        stashed = ctx.offer("Give to the party", supplies.loot.call(units, kind))
        ctx.offer("Give to…", award.call(f"{units} {kind.title()}"), instead_of=stashed)
    if drawn.table.gives == "items" and not supplies.loot_in(text) and len(text) <= _LONGEST_ITEM:
        ctx.offer("Give to…", award.call(text))
    if drawn.table.gives == "hazards":
        ctx.offer("Consequences…", consequences.consequence.call())
    if found:
        added = ctx.offer("Add to the tracker", arrivals.encounter.call("wait", text))
        if not ctx.campaign.fighting:
            ctx.offer("Start the fight", arrivals.encounter.call("fight", text), instead_of=added)
    people = any("zombie" not in bestiary.find(ctx.rules, kind)[1].traits for _, kind in found)
    if stranger := drawn.table.id == BookTable.A_STRANGER.value:
        name = text.partition(",")[0][:LONGEST_NAME]
        ctx.offer("Add to the tracker", foes.add.call(None, "Extra", called=name))
    if people or stranger:
        stress.offer_distrust(ctx)


@action("award", "Give to one of the party", "Gear")
def award(ctx: Context, text: Annotated[str, Text(label="What", longest=200)]) -> None:
    """Asks who takes an item, or Resources such as `3 Food`."""
    takers = {each.name: each for each in ctx.party()}
    if not takers:
        raise Refused("There is nobody in the party to take it.")
    item_actions.give.rule(ctx, takers[ctx.choose(f"Who takes: {text}?", list(takers))], text)


RESULTS = Module(
    actions=(award, consequences.consequence),
    handlers=(offer_uses, consequences.offer_consequences),
)
