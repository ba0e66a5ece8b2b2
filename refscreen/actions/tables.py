"""Rolls dice and random tables."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from msgspec.structs import replace

from refscreen.actions.map import mapping
from refscreen.actions.show import screen
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content import owning
from refscreen.content.drawing import Draw, How
from refscreen.content.library import TableId
from refscreen.content.numbering import totals
from refscreen.dice.notation import Dice, parse
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import Drawn
from refscreen.engine.fields import whole_number
from refscreen.engine.params.options import Keyed, given
from refscreen.engine.params.plain import Number, Text, Word
from refscreen.engine.wording import bad, quiet, strong
from refscreen.journal.links import as_labels
from refscreen.model.hexes import Coord
from refscreen.model.log import Result
from refscreen.model.names import pick_word
from refscreen.model.table import Table

MOST_TIMES = 100
_MOST_DICE_SHOWN = 6


def log_draw(
    ctx: Context, drawn: Draw, kept_in: Coord | None = None, modifier: int = 0, here: bool = False
) -> None:
    """Logs a table's result for the referee alone, with what can be done about it.

    With `here`, it can be brought into play only in the group's present room or hex.
    """
    table = drawn.table
    working = tuple((quiet(f", {dice}"), roll) for dice, roll in drawn.inner)
    total = drawn.roll.total + modifier
    shift = f" {modifier:+}" if modifier else ""
    rolled = f"{table.dice}{shift} → {total}" if table.dice else ""
    cells = drawn.cells if table.columns else ()
    result = Result(table.name, rolled, as_labels(drawn.text), cells)
    called = f" {drawn.roll.total}" if table.dice and not drawn.roll.faces else ""
    shifted = f"{shift} = {total}" if modifier else ""
    summed = (drawn.roll, called, shifted)
    ctx.log(table.name, summed, working, ": ", strong(drawn.text), result=result)
    if ctx.rules.has_rival(table):
        ctx.log(quiet(" This is the campaign's copy, which differs from yours."), follows=True)
        ctx.offer("Use mine from now on", carry.call(table.name))
    ctx.emit(Drawn(drawn, kept_in, here))
    if (at := ctx.campaign.party.hex) and kept_in is None:
        ctx.offer("Pin to hex", mapping.pin.call(at, drawn.text))
    ctx.offer("Show players", screen.announce.call(drawn.text), here=here)


def draw_assigned(ctx: Context, assigned: Sequence[str], usual: TableId) -> Draw:
    """Rolls the first of the assigned tables that can be found, or else the usual one."""
    for name in assigned:
        if table := ctx.tables.get(name):
            return ctx.draw(table)
        ctx.log(
            bad(f"The table {quoted(name)} is missing"),
            ": neither this computer nor the campaign has it, so another is rolled.",
        )
    return ctx.draw(usual)


def table_names(ctx: Context) -> list[str]:
    return [table.name for table in ctx.rules.tables.of_game(ctx.campaign.header.game)]


_Table = Annotated[str, Text(label="Table", longest=200, suggest=table_names)]


class _KeptCells(Keyed, frozen=True):
    """The cells that stay while one column is rolled, by their columns' numbers from 1."""

    stored_as: ClassVar[Any] = dict[str, str]

    def store(self, value: Mapping[int, str]) -> dict[str, str]:
        return {str(number): cell for number, cell in value.items()}

    def load(self, stored: Mapping[str, str], ctx: Context) -> dict[int, str]:
        return {whole_number(key, "A column", 1, 999): cell for key, cell in stored.items()}

    def takes(self, key: str, ctx: Context) -> bool:
        return key.isdecimal()


@action("roll", "Roll dice or a table", "Table")
def roll(
    ctx: Context,
    dice_or_table: Annotated[str, Text(longest=200, suggest=table_names)],
    *,
    modifier: Annotated[int, Number(-10_000, 10_000)] = 0,
    times: Annotated[int, Number(1, MOST_TIMES)] = 1,
    total: Annotated[str | None, Word()] = None,
    repeats: bool | None = None,
    column: Annotated[str | None, Word()] = None,
    kept: Annotated[Mapping[int, str] | None, _KeptCells()] = None,
) -> None:
    """Rolls dice, such as `2d6+3`, or a table by its name. The players are not shown. For a table,
    `total` is a roll that you made, no `repeats` leaves out the rows that have come up, and
    `column` rolls one column. Typed, write `repeats=no`, and keep other cells as in `1=Tall`."""
    for_tables = given(total=total, repeats=repeats, column=column) | dict(kept or {})
    if ctx.tables.means_dice(dice_or_table):
        if for_tables:
            raise Refused(f"{quoted(str(next(iter(for_tables))))} is for a table, not for dice.")
        notation = f"{dice_or_table}{modifier:+}" if modifier else dice_or_table
        for _ in range(times):
            _roll_dice(ctx, parse(notation))
        return
    table = ctx.tables.find(dice_or_table)
    how = How(
        modifier,
        None if total is None else _called(table, total),
        repeats=table.repeats if repeats is None else repeats,
        column=None if column is None else table.columns.index(pick_word(column, table.columns)),
    )
    for _ in range(times):
        _roll_table(ctx, table, how, kept or {})


def _roll_dice(ctx: Context, dice: Dice) -> None:
    result = ctx.roll(dice, "Roll")
    ctx.log(str(dice), result, " = ", strong(str(result.total)))
    ctx.offer("Show players", screen.announce.call(_in_plain_words(result)))


def _in_plain_words(result: Roll) -> str:
    """A roll as an announcement, with its dice if they are few."""
    faces = [face.value for face in result.faces if face.kept]
    if not 0 < len(faces) <= _MOST_DICE_SHOWN:
        return f"The referee rolls {result.total}"
    dice = " ".join(f"[{face}]" for face in faces)
    if faces == [result.total]:
        return f"The referee rolls {dice}"
    return f"The referee rolls {dice}: {result.total} in all"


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


def _roll_table(ctx: Context, table: Table, how: How, kept: Mapping[int, str]) -> None:
    """Rolls a table once, and logs it. With one column rolled, the other cells are those kept."""
    numbers = range(1, len(table.columns) + 1)
    if strays := kept.keys() - numbers:
        raise Refused(f"A table's roll has no {quoted(str(min(strays)))} to set.")
    drawn = ctx.draw(table, how=how)
    if how.column is not None:
        cells = [kept.get(number, "") for number in numbers]
        cells[how.column] = drawn.cells[how.column]
        drawn = replace(drawn, cells=tuple(cells))
    log_draw(ctx, drawn, modifier=how.modifier)
    if not how.repeats:
        ctx.offer("Shuffle", shuffle.call(table.name))


@action("shuffle", "Shuffle a table", "Table")
def shuffle(ctx: Context, name: _Table) -> None:
    """Puts back the rows that were drawn without repeats."""
    table = ctx.tables.find(name)
    drawn = ctx.campaign.party.drawn
    ctx.change_party(drawn={key: rows for key, rows in drawn.items() if key != table.name})
    ctx.log(f"{table.name} is shuffled.")


@action("carry", "Update the campaign's copies", "Table", writes_text=True)
def carry(ctx: Context, name: _Table | None = None) -> None:
    """Brings the campaign's copies of your things up to date, as any action does. Name a table
    to put this computer's in place of a copy that came from another."""
    if name is None:
        ctx.log("The campaign's copies of your things are up to date.")
        return
    table = ctx.rules.installed_tables.find(name)
    copies = {each.name.casefold() for each in ctx.campaign.tables.values() if not each.owned}
    if table.name.casefold() not in copies:
        raise Refused(f"The campaign carries no copy of {table.name}.")
    ctx.campaign = owning.with_copy(ctx.campaign, table)
    ctx.log(f"The campaign now carries this computer's {table.name}.")
