"""Changes hexes, and places the party by hand."""

from collections.abc import Sequence

from msgspec.structs import replace

from refscreen.actions.exploring import Start, enter
from refscreen.actions.tables import table_names
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params import LONGEST_TEXT, Choice, Flags, Hexes, Param, Text, Where
from refscreen.model.hexes import Coord, Sides, is_coord, join, neighbour, neighbours, within
from refscreen.model.hexmap import MARKERS, TERRAINS, HexMap, Terrain
from refscreen.model.names import pick_word


def described(region: HexMap, at: Coord) -> str:
    place = region[at]
    return f"{place.label} ({at}, {place.terrain})" if place.label else f"{at}, {place.terrain}"


def named(coords: Sequence[Coord]) -> str:
    """As the subject of a sentence, with its verb."""
    return f"Hex {coords[0]} is" if len(set(coords)) == 1 else f"{len(set(coords))} hexes are"


_TERRAIN = Text("Terrain", suggest=lambda *_: TERRAINS)


def _paint(ctx: Context, coords: Sequence[Coord], typed: str) -> None:
    terrain = pick_word(typed, TERRAINS)
    if terrain == "void" and ctx.campaign.party.hex in coords:
        raise Refused("That would erase the hex that the party is in.")
    ctx.change(map=ctx.campaign.map.changed(*coords, terrain=terrain))
    ctx.log(f"{named(coords)} now {terrain}.")


@action("paint", "Paint hexes", "Map", Hexes(), _TERRAIN)
def paint(ctx: Context, coords: list[Coord], terrain: Terrain) -> None:
    """Changes the terrain of hexes. `void` takes them off the map."""
    _paint(ctx, coords, terrain)


@action("fill", "Fill with terrain", "Map", Where(), _TERRAIN)
def fill(ctx: Context, start: Coord, terrain: Terrain) -> None:
    """Paints a hex and all the like terrain that joins it."""
    region = ctx.campaign.map
    like = region[start].terrain
    mass = [start]
    seen = {start}
    for at in mass:
        fresh = [
            each
            for each in neighbours(at)
            if each not in seen and each in region and region[each].terrain == like
        ]
        seen.update(fresh)
        mass += fresh
    _paint(ctx, mass, terrain)


def _draw(ctx: Context, kind: str, points: list[Coord], erase: bool) -> None:
    region = ctx.campaign.map
    field = f"{kind}s"
    sides: Sides = {}
    if erase:
        for at in points:
            for side in range(6):
                join(sides, (at, neighbour(at, side)))
    elif len(set(points)) < 2:
        raise Refused(f"A {kind} runs through at least two hexes.")
    else:
        join(sides, points)
    old = {at: getattr(region[at], field) for at in sides if at in region}
    new = {at: bits & ~sides[at] if erase else bits | sides[at] for at, bits in old.items()}
    ctx.change(
        map=region.with_hexes(
            {at: replace(region[at], **{field: bits}) for at, bits in new.items()}
        )
    )
    ctx.log(
        f"{named(points)} without a {kind}."
        if erase
        else f"A {kind} runs from {points[0]} to {points[-1]}."
    )


_ERASE = Flags("Erase", ("erase",))


@action("road", "Draw a road", "Map", Hexes(), _ERASE)
def road(ctx: Context, points: list[Coord], erase: frozenset[str]) -> None:
    """Draws a road from each hex straight to the next; `erase` clears those hexes of roads."""
    _draw(ctx, "road", points, bool(erase))


@action("river", "Draw a river", "Map", Hexes(), _ERASE)
def river(ctx: Context, points: list[Coord], erase: frozenset[str]) -> None:
    """Draws or erases a river, as `road` does a road."""
    _draw(ctx, "river", points, bool(erase))


@action("label", "Name a hex", "Map", Where(), Text("Name", may_be_empty=True), writes_text=True)
def label(ctx: Context, at: Coord, name: str) -> None:
    """Names a hex. The players see the name once they have seen the hex."""
    ctx.change(map=ctx.campaign.map.changed(at, label=" ".join(name.split())))
    ctx.log(f"Hex {at} is called {name}." if name else f"Hex {at} has no name.")


@action("marker", "Put a marker on a hex", "Map", Where(), Choice("Marker", (*MARKERS, "none")))
def marker(ctx: Context, at: Coord, kind: str) -> None:
    """Puts a symbol on a hex. The players see it once they have seen the hex."""
    ctx.change(map=ctx.campaign.map.changed(at, marker="" if kind == "none" else kind))
    ctx.log(f"Hex {at} has no marker." if kind == "none" else f"Hex {at} is marked: {kind}.")


@action("pin", "Pin to a hex", "Map", Where(), Text("Text", longest=LONGEST_TEXT), writes_text=True)
def pin(ctx: Context, at: Coord, text: str) -> None:
    """Adds a line to a hex's private note."""
    note = "\n".join(filter(None, (ctx.campaign.map[at].note, text)))
    if len(note) > LONGEST_TEXT:
        raise Refused(f"A hex's note can be at most {LONGEST_TEXT:,} characters long.")
    ctx.change(map=ctx.campaign.map.changed(at, note=note))
    ctx.log(f"Pinned to {described(ctx.campaign.map, at)}: {text}")


@action(
    "assign",
    "Assign an encounter table",
    "Map",
    Param("Hex or terrain", suggest=lambda *_: TERRAINS),
    Text("Table", longest=200, suggest=lambda *both: ["usual", *table_names(*both)]),
)
def assign(ctx: Context, where: str, typed: str) -> None:
    """Chooses the table for encounters in a hex or in a whole terrain; `usual` takes that back.
    The campaign carries a copy of a table of your own."""
    region = ctx.campaign.map
    name = "" if typed.lower() == "usual" else ctx.tables.find(typed).name
    if is_coord(where):
        ctx.change(map=region.changed(Where().read(where, ctx), table=name))
    else:
        where = pick_word(where, TERRAINS)
        tables = {terrain: each for terrain, each in {**region.tables, where: name}.items() if each}
        ctx.change(map=replace(region, tables=tables))
    ctx.log(f"Encounters in {where} come from {name or 'the usual table'}.")


@action("place", "Place the party", "Map", Where())
def place(ctx: Context, at: Coord) -> None:
    """Puts the party in a hex, with no time passing. It sees the hexes around it."""
    if ctx.campaign.map[at].terrain == "void":
        raise Refused(f"Hex {at} is a gap in the map.")
    region = ctx.campaign.map
    start = ctx.campaign.party.hex
    if start and ctx.state(Start).is_provisional:
        # The program chose that start, and the party was never really there.
        glimpsed = (each for each in within(start, 1) if each in region)
        ctx.change(map=region.changed(*glimpsed, fog="unknown"))
    ctx.change_party(trail=())
    enter(ctx, at)
    ctx.log(f"The party is placed in {described(ctx.campaign.map, at)}.")


ACTIONS = (place, paint, fill, road, river, label, marker, pin)
