"""Rolls dice and random tables."""

from refscreen.content.drawing import Draw
from refscreen.content.tables import installed
from refscreen.dice.notation import is_dice, parse
from refscreen.engine.action import action
from refscreen.engine.params import Text
from refscreen.engine.turn import Turn
from refscreen.engine.wording import quiet, strong
from refscreen.model.log import Result


def log_draw(turn: Turn, drawn: Draw, pinned: bool = False) -> None:
    """Logs a table's result for the referee alone, with what can be done about it."""
    table = drawn.table
    working = tuple((quiet(f" {dice}"), roll) for dice, roll in drawn.inner)
    rolled = f"{table.dice} → {drawn.roll.total}" if table.dice else ""
    result = Result(table.name, rolled, drawn.text)
    turn.log(table.name, drawn.roll, working, ": ", strong(drawn.text), result=result)
    turn.game.offer_uses(turn, drawn)
    if (here := turn.campaign.party.hex) and not pinned:
        turn.offer("Pin to hex", "pin", str(here), drawn.text)
    turn.offer("Show players", "announce", drawn.text)


def _table_names(game: object, campaign: object) -> list[str]:
    return [table.name for table in installed()]


@action("roll", "Roll dice or a table", "Table", Text("What", longest=200, suggest=_table_names))
def roll(turn: Turn, what: str) -> None:
    """Rolls dice, such as `2d6+3`, or a table by its name. The players are not shown."""
    if not is_dice(what):
        log_draw(turn, turn.draw(what))
        return
    dice = parse(what)
    result = turn.roll(dice, "Roll")
    turn.log(str(dice), result, " = ", strong(str(result.total)))
    turn.offer("Show players", "announce", f"{dice} = {result.total}")
