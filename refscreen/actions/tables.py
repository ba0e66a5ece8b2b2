"""Rolls dice and random tables."""

from collections.abc import Sequence
from dataclasses import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content import table_copies
from refscreen.content.drawing import PLAINLY, Draw, How
from refscreen.content.library import TableId
from refscreen.content.numbering import totals
from refscreen.dice.notation import Dice, is_dice, parse
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.game import Game
from refscreen.engine.params import SETTING, Settings, Text, maybe, whole_number
from refscreen.engine.wording import bad, quiet, strong
from refscreen.model.campaign import Campaign
from refscreen.model.log import Result
from refscreen.model.names import pick_word
from refscreen.model.table import Table

MOST_TIMES = 100


def log_draw(ctx: Context, drawn: Draw, pinned: bool = False, modifier: int = 0) -> None:
    """Logs a table's result for the referee alone, with what can be done about it."""
    table = drawn.table
    working = tuple((quiet(f", {dice}"), roll) for dice, roll in drawn.inner)
    total = drawn.roll.total + modifier
    shift = f" {modifier:+}" if modifier else ""
    rolled = f"{table.dice}{shift} → {total}" if table.dice else ""
    result = Result(table.name, rolled, drawn.text, drawn.cells if table.columns else ())
    called = f" {drawn.roll.total}" if table.dice and not drawn.roll.faces else ""
    summed = (drawn.roll, called, shift and f"{shift} = {total}")
    ctx.log(table.name, summed, working, ": ", strong(drawn.text), result=result)
    if ctx.rules.has_rival(table):
        ctx.log(quiet(" This is the campaign's copy, which differs from yours."), follows=True)
        ctx.offer("Use mine from now on", "carry", table.name)
    ctx.game.offer_uses(ctx, drawn)
    if (here := ctx.campaign.party.hex) and not pinned:
        ctx.offer("Pin to hex", "pin", str(here), drawn.text)
    ctx.offer("Show players", "announce", drawn.text)


def draw_assigned(ctx: Context, assigned: Sequence[str], usual: TableId) -> Draw:
    """Rolls the first of the assigned tables that can be found, or else the usual one."""
    for name in assigned:
        if table := ctx.tables.get(name):
            return ctx.draw(table) if table.repeats else _draw_unrepeated(ctx, table, PLAINLY)
        ctx.log(
            bad(f"The table {quoted(name)} is missing"),
            ": neither this computer nor the campaign has it, so another is rolled.",
        )
    return ctx.draw(usual)


def table_names(game: Game, campaign: Campaign) -> list[str]:
    return [table.name for table in game.rules.tables]


@action(
    "roll",
    "Roll dice or a table",
    "Table",
    Text("What", until=SETTING, longest=200, suggest=table_names),
    Settings("How", ("modifier", "times", "total", "repeats", "column")),
)
def roll(ctx: Context, what: str, settings: dict[str, str]) -> None:
    """Rolls dice, such as `2d6+3`, or a table by its name. The players are not shown. For a table,
    `total` is a roll that you made, `repeats=no` leaves out the rows that have come up, and
    `column` rolls one column, beside any cells that you keep, as in `1=Tall`."""
    times = whole_number(settings.pop("times", "1"), "times", 1, MOST_TIMES)
    modifier = whole_number(settings.pop("modifier", "0"), "modifier", -10_000, 10_000)
    if is_dice(what) and settings:
        raise Refused(f"{quoted(next(iter(settings)))} is for a table, not for dice.")
    for _ in range(times):
        if is_dice(what):
            _roll_dice(ctx, parse(f"{what}{modifier:+}" if modifier else what))
        else:
            _roll_table(ctx, ctx.tables.find(what), modifier, dict(settings))


def _roll_dice(ctx: Context, dice: Dice) -> None:
    result = ctx.roll(dice, "Roll")
    ctx.log(str(dice), result, " = ", strong(str(result.total)))
    ctx.offer("Show players", "announce", f"{dice} = {result.total}")


def _called(table: Table, typed: str) -> int:
    """`00` is 100 on a d100, and `0` is 10 on a d10."""
    if (table.dice, typed) in (("d100", "00"), ("d10", "0")):
        return int(table.dice[1:])
    total = whole_number(typed, "The roll", -(10**6), 10**6)
    if total not in totals(table.dice) and not any(
        each.low <= total <= each.high for each in table.rows
    ):
        raise Refused(f"{table.name} rolls {table.dice or 'no dice'}, which cannot give {total}.")
    return total


def _roll_table(ctx: Context, table: Table, modifier: int, settings: dict[str, str]) -> None:
    total = _called(table, settings.pop("total")) if "total" in settings else None
    usual = "yes" if table.repeats else "no"
    repeats = pick_word(settings.pop("repeats", usual), ("yes", "no")) == "yes"
    column = None
    if "column" in settings:
        column = table.columns.index(pick_word(settings.pop("column"), table.columns))
    kept = [settings.pop(str(at + 1), "") for at in range(len(table.columns))]
    if settings:
        raise Refused(f"A table's roll has no {quoted(next(iter(settings)))} to set.")
    how = How(modifier, total, column=column)
    drawn = ctx.draw(table, how=how) if repeats else _draw_unrepeated(ctx, table, how)
    if column is not None:
        kept[column] = drawn.cells[column]
        drawn = replace(drawn, cells=tuple(kept))
    log_draw(ctx, drawn, modifier=modifier)
    if not repeats:
        ctx.offer("Shuffle", "shuffle", table.name)


def _draw_unrepeated(ctx: Context, table: Table, how: How) -> Draw:
    """Draws one of the rows that have not come up, and notes that it has."""
    gone = _drawn(ctx, table)
    drawn = ctx.draw(table, how=replace(how, drawn=gone))
    ctx.change_party(drawn={**ctx.campaign.party.drawn, table.name: (*gone, drawn.row.low)})
    return drawn


def _drawn(ctx: Context, table: Table) -> tuple[int, ...]:
    gone = ctx.campaign.party.drawn.get(table.name, ())
    if {row.low for row in table.rows} - set(gone):
        return gone
    ctx.log(f"Every row of {table.name} has come up, so they all go back.")
    return ()


@action("shuffle", "Shuffle a table", "Table", Text("Table", longest=200, suggest=table_names))
def shuffle(ctx: Context, name: str) -> None:
    """Puts back the rows that were drawn without repeats."""
    table = ctx.tables.find(name)
    drawn = ctx.campaign.party.drawn
    ctx.change_party(drawn={key: rows for key, rows in drawn.items() if key != table.name})
    ctx.log(f"{table.name} is shuffled.")


@action(
    "carry",
    "Update the campaign's tables",
    "Table",
    maybe(Text("Table", longest=200, suggest=table_names)),
    writes_text=True,
)
def carry(ctx: Context, name: str | None) -> None:
    """Brings the campaign's copies of your tables up to date, as any action does. Name a table
    to put this computer's in place of a copy that came from another."""
    if name is None:
        ctx.log("The campaign's copies of your tables are up to date.")
        return
    table = ctx.rules.installed_tables.find(name)
    copies = {each.name.casefold() for each in ctx.campaign.tables.values()}
    if table.name.casefold() not in copies:
        raise Refused(f"The campaign carries no copy of {table.name}, so it rolls yours already.")
    ctx.campaign = table_copies.with_copy(ctx.campaign, table, instead_of=table.name)
    ctx.log(f"The campaign now carries this computer's {table.name}.")
