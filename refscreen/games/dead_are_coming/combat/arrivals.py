"""Brings in the creatures that an encounter names."""

import re

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import LONGEST_TEXT, Choice, Text
from refscreen.engine.turn import Turn
from refscreen.games.dead_are_coming.combat import fights, foes
from refscreen.games.dead_are_coming.rulebook import bestiary, book


@action(
    "encounter",
    "Bring in an encounter",
    "Fight",
    Choice("Then", ("wait", "fight")),
    Text("Creatures", longest=LONGEST_TEXT),
)
def encounter(turn: Turn, then: str, text: str) -> None:
    """Adds the creatures that a text names, such as `1 Hulk and 3 Runners`,
    and with `fight` starts one. A leader brings an escort unless the text gives one."""
    found = bestiary.named_in(text)
    if not found:
        raise Refused("That names no creatures: write a number and a kind, as in 3 Runners.")
    distance = re.search(rf"\b({'|'.join(book.RANGES)}) range\b", text, re.IGNORECASE)
    step = book.RANGES.index(distance[1].lower()) + 1 if distance else 0

    def place(added: list[Figure]) -> None:
        if added and then == "wait":
            foes.offer_to_show(added)
        for figure in added:
            figure.count(range=step)

    given = {each.kind for each in found}
    for count, kind in found:
        how_many = turn.roll(count, f"How many: {kind}", secret=True).total
        added = foes.bring(turn, how_many, bestiary.pattern(*bestiary.find(kind)))
        place(added)
        for figure in added:
            place(foes.bring_escort(figure, given=given))
    if then == "fight" and not turn.campaign.fighting:
        fights.start(turn, None)
