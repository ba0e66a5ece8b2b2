"""Brings in the creatures that an encounter names."""

import re
from typing import Annotated, Literal

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.plain import Text
from refscreen.games.dead_are_coming.combat import fights, foes
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.model.names import LONGEST_TEXT


@action("encounter", "Bring in an encounter", "Fight")
def encounter(
    ctx: Context,
    then: Literal["wait", "fight"],
    text: Annotated[str, Text(label="Creatures", longest=LONGEST_TEXT)],
) -> None:
    """Adds the creatures that a text names, such as `1 Hulk and 3 Runners`,
    and with `fight` starts one. A leader brings an escort unless the text gives one."""
    found = bestiary.named_in(ctx.rules, text)
    if not found:
        raise Refused("That names no creatures: write a number and a kind, as in 3 Runners.")
    distance = re.search(rf"\b({'|'.join(book.RANGES)}) range\b", text, re.IGNORECASE)
    at_range = ranges.named(distance[1].lower()) if distance else None

    def place(added: list[CreatureRef]) -> None:
        if added and then == "wait":
            foes.offer_to_show(added)
        for creature in added:
            creature.put(ranges.Distance(at_range))

    given = {each.kind for each in found}
    for count, kind in found:
        how_many = ctx.roll(count, f"How many: {kind}", secret=True).total
        added = foes.bring(ctx, how_many, bestiary.pattern(*bestiary.find(ctx.rules, kind)))
        place(added)
        for creature in added:
            place(foes.bring_escort(creature, given=given))
    if then == "fight" and not ctx.campaign.fighting:
        fights.start(ctx, None)
