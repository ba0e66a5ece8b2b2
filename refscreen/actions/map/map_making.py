"""Replaces, resizes and backs the whole map."""

import math
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace

from refscreen.actions.journal import places
from refscreen.actions.map import mapping
from refscreen.actions.places import exploring, placing
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content.library import TableId
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import HexLost
from refscreen.engine.params.files import NamedText, Picture
from refscreen.engine.params.kind import Kind
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import Piece, bad
from refscreen.model import pictures
from refscreen.model.hexes import HEIGHT, Coord
from refscreen.model.hexmap import LARGEST, Backdrop, Hex, HexMap, build_map
from refscreen.model.party import Party

_Span = Annotated[int, Number(1, LARGEST)]
_FURTHEST = 10_000


class MapTable(TableId):
    """The tables that name what is on a generated map."""

    PLACE_NAMES = "place-names"
    PLACE_NAME_PARTS = "place-name-parts"


def generate_map(ctx: Context, columns: int, rows: int, seed: int | None = None) -> int:
    """Returns the seed."""
    from refscreen.geography import regions

    seed = ctx.cup.fresh_seed() % 1_000_000 if seed is None else seed
    parts = [row.cells for row in ctx.tables[MapTable.PLACE_NAME_PARTS].rows]
    names = [row.text for row in ctx.tables[MapTable.PLACE_NAMES].rows]
    compounds = [start + end for start, _ in parts for _, end in parts]
    _replace_map(ctx, regions.generate(columns, rows, seed, (names, compounds)))
    return seed


def _replace_map(ctx: Context, region: HexMap) -> None:
    """Lays down a new map. Every group starts in one hex, with whoever was in its scene."""
    from refscreen.geography import regions

    placing.meet_stayers(ctx)
    ctx.change(map=region)
    _renumber(ctx)
    start = regions.starting_hex(region)
    for group in ctx.campaign.all_groups():
        with ctx.focused_on(group.id):
            ctx.change_party(trail=())
            exploring.enter(ctx, start)
    ctx.put(exploring.Start(is_provisional=not ctx.campaign.groups))


def _announce_new_map(ctx: Context, *words: Piece) -> None:
    ctx.log(*words)
    _move_noted_hexes(ctx, lambda _: None)


def _renumber(ctx: Context) -> None:
    header = ctx.campaign.header
    ctx.change(header=replace(header, renumbered=header.next_id))


@action("map generate", "Generate a new map", "Map")
def generate(
    ctx: Context,
    columns: _Span,
    rows: _Span,
    seed: Annotated[int | None, Number(0, 10**12, after="seed")] = None,
) -> None:
    """Replaces the map with a new, unexplored region. The same size and seed give the same one."""
    seed = generate_map(ctx, columns, rows, seed)
    _announce_new_map(ctx, f"A new region, {columns} by {rows} hexes, from seed {seed}.")


@action("map blank", "Start a blank map", "Map")
def blank(ctx: Context, columns: _Span, rows: _Span) -> None:
    """Replaces the map with unexplored plains."""
    plains = Hex()
    _replace_map(ctx, build_map(columns, rows, lambda _: plains))
    _announce_new_map(ctx, f"A blank map, {columns} by {rows} hexes.")


@action("map import", "Import a Text Mapper file", "Map")
def import_map(ctx: Context, file: NamedText) -> None:
    """Replaces the map with one read from a Text Mapper file, and says what was not understood."""
    # Imported here, since most runs import no map.
    from refscreen.importers import text_mapper

    imported = text_mapper.read_map(*file, ctx.rules[text_mapper.Vocabulary])
    _replace_map(ctx, imported.map)
    notes = (bad(f" {note}") for note in imported.notes)
    _announce_new_map(ctx, f"Imported {file.name}: {imported.summary}.", *notes)


def _move_noted_hexes(ctx: Context, moved: Callable[[Coord], Coord | None]) -> None:
    """Renumbers the hexes that the rules remember, and forgets those that the map has lost."""

    def new_place(old: Coord) -> Coord | None:
        at = moved(old)
        return at if at is not None and at in ctx.campaign.map else None

    for group in ctx.campaign.all_groups():
        ctx.put_group(replace(group, states=group.states.renumbered(new_place)))
    placing.renumber(ctx, new_place)
    places.renumber(ctx, new_place)
    for creature in ctx.refs(ctx.campaign.everyone()):
        states = creature.record.states
        creature.change(states=states.renumbered(new_place))
        if any(new_place(at) is None for at in states.hexes()):
            ctx.emit(HexLost(creature.id))


def _on_resized_map(group: Party, moved: Callable[[Coord], Coord], size: HexMap) -> Party:
    """A group with its hexes renumbered, and without the part of its way that is cut off."""
    trail = [moved(at) for at in group.trail]
    lost = max((step for step, at in enumerate(trail) if at not in size), default=-1)
    group = replace(group, trail=tuple(trail[lost + 1 :]))
    if group.heading and moved(group.heading) in size:
        return replace(group, heading=moved(group.heading))
    return replace(group, heading=None, progress=0)


@action("map grow", "Grow or shrink the map", "Map")
def grow(
    ctx: Context,
    side: Literal["north", "east", "south", "west"],
    count: Annotated[int, Number(-LARGEST, LARGEST, label="Hexes")],
) -> None:
    """Adds columns or rows on one side, or with a minus sign takes them off. In the north and
    west that renumbers the hexes, and in the west it goes by twos."""
    old = ctx.campaign.map
    across = count if side == "west" else 0
    down = count if side == "north" else 0
    columns = old.columns + count if side in ("east", "west") else old.columns
    rows = old.rows + count if side in ("north", "south") else old.rows
    if across % 2:
        raise Refused(
            "In the west the map changes by an even number, or its columns would not fit."
        )
    if not (1 <= columns <= LARGEST and 1 <= rows <= LARGEST):
        raise Refused(f"That would make it {columns} by {rows}; each side is from 1 to {LARGEST}.")

    def hex_at(at: Coord) -> Hex:
        """New land carries on from the old edge."""
        was = Coord(at.column - across, at.row - down)
        if was in old:
            return old[was]
        edge = old[Coord(min(max(was.column, 1), old.columns), min(max(was.row, 1), old.rows))]
        return Hex("plains" if edge.terrain in ("town", "city", "void") else edge.terrain)

    def moved(at: Coord) -> Coord:
        return Coord(at.column + across, at.row + down)

    size = HexMap(columns, rows)
    mapping.require_no_group_in(ctx.campaign, lambda at: moved(at) not in size, "cut off")
    for group in ctx.campaign.all_groups():
        ctx.put_group(_on_resized_map(group, moved, size))
    backdrop = old.backdrop
    if backdrop:
        left = backdrop.left + 1.5 * across
        backdrop = replace(backdrop, left=left, top=backdrop.top + HEIGHT * down)
    ctx.change(map=replace(build_map(columns, rows, hex_at), backdrop=backdrop, tables=old.tables))
    if across or down:
        _renumber(ctx)
    ctx.log(f"The map is now {columns} by {rows} hexes.")
    _move_noted_hexes(ctx, moved)


class _HalfHexes(Kind, frozen=True):
    """A length on the map, kept to three decimals."""

    stored_as: ClassVar[Any] = float

    def load(self, stored: float, ctx: Context) -> float:
        return self.read(str(stored), ctx)

    def read(self, text: str, ctx: Context) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not abs(value) <= _FURTHEST:
            raise Refused(f"{quoted(text)} is not a number from -{_FURTHEST:,} to {_FURTHEST:,}.")
        return round(value, 3)


_Measure = Annotated[float, _HalfHexes()]


@action("map picture", "Put a picture under the map", "Map")
def picture(ctx: Context, picture: Annotated[bytes | None, Picture()] = None) -> None:
    """Stores a PNG or JPEG in the campaign and lays it under the grid; with no file, removes it."""
    region = ctx.campaign.map
    backdrop = None
    if picture:
        width, height = pictures.size_of(picture)
        map_width = 1.5 * region.columns + 0.5
        map_height = HEIGHT * (region.rows + 0.5)
        scale = min(map_width / width, map_height / height)
        backdrop = Backdrop(ctx.keep_picture(picture), 0.5, 0, width * scale, height * scale)
    ctx.change(map=replace(region, backdrop=backdrop))
    ctx.log("A picture lies under the map." if picture else "The map has no picture.")


@action("map align", "Line the picture up", "Map")
def align(ctx: Context, left: _Measure, top: _Measure, width: _Measure, height: _Measure) -> None:
    """Places the picture. Lengths are in half hexes: a column is 1.5 wide, and a row 1.732 high."""
    region = ctx.campaign.map
    if region.backdrop is None:
        raise Refused("The map has no picture.")
    if min(width, height) < 1:
        raise Refused("The picture must be at least half a hex wide and high.")
    backdrop = Backdrop(region.backdrop.picture, left, top, width, height)
    ctx.change(map=replace(region, backdrop=backdrop))
    ctx.log("The picture is lined up.")


ACTIONS = (generate, blank, import_map, grow, picture, align)
