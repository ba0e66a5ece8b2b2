"""What can be done with a table's result."""

from refscreen.actions.journal import pages
from refscreen.engine.context import Context
from refscreen.engine.events import Drawn
from refscreen.engine.module import Module, on
from refscreen.games.dead_are_coming import stocking
from refscreen.games.dead_are_coming.body import stress
from refscreen.games.dead_are_coming.combat import arrivals, foes, spoils
from refscreen.games.dead_are_coming.rulebook import bestiary
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.time import consequences
from refscreen.journal.public_text import unlinked
from refscreen.model.names import LONGEST_NAME

_LONGEST_ITEM = 60
_ADVENTURES = "Adventures"
"""The group of the tables whose results are ideas to write up."""


@on(Drawn)
def offer_uses(ctx: Context, event: Drawn) -> None:
    """Offers what can be done with a result, such as taking its loot."""
    drawn = event.draw
    # The players may come to read it, as the name of an item or of a person.
    text = unlinked(ctx.campaign, drawn.text)
    found = bestiary.named_in(ctx.rules, drawn.text)
    is_an_item = drawn.table.gives == "items" and len(text) <= _LONGEST_ITEM
    spoils.offer_finding(ctx, text, is_an_item)
    if drawn.table.gives == "hazards":
        ctx.offer("Consequences…", consequences.consequence.call())
    if found:
        added = ctx.offer("Add to the tracker", arrivals.meet.call("wait", text), here=event.here)
        if not ctx.campaign.fighting:
            fight = arrivals.meet.call("fight", text)
            ctx.offer("Start the fight", fight, instead_of=added, here=event.here)
    people = any("zombie" not in bestiary.find(ctx.rules, kind)[1].traits for _, kind in found)
    if stranger := drawn.table.id == BookTable.A_STRANGER.value:
        name = text.partition(",")[0][:LONGEST_NAME]
        ctx.offer("Add to the tracker", foes.add.call(None, "Extra", called=name, side="neutral"))
        ctx.offer("Make it a page", foes.new_person.call("Extra", name, note=drawn.text))
    if drawn.table.group == _ADVENTURES:
        ctx.offer("Make it a page", pages.keep.call("Adventure", drawn.text))
    if people or stranger:
        stress.offer_distrust(ctx)


RESULTS = Module(
    actions=(spoils.award, consequences.consequence),
    handlers=(offer_uses, consequences.offer_consequences, stocking.stock, stocking.roll_a_place),
)
