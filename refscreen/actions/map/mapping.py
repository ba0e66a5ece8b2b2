"""Changes hexes, and places the party by hand."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.actions.people import whereabouts
from refscreen.actions.places import indoors, moving_on, placing
from refscreen.actions.places.exploring import Start
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.group_words import group_does, party_does
from refscreen.engine.params.hexes import Where
from refscreen.engine.params.plain import Choice, Prose, Text
from refscreen.model.campaign import Campaign
from refscreen.model.events import Entered
from refscreen.model.hexes import Coord, Sides, is_coord, join, neighbour, neighbours, within
from refscreen.model.hexmap import MARKERS, TERRAINS, HexMap, Marker, Terrain
from refscreen.model.names import LONGEST_TEXT, pick_word


def described(region: HexMap, at: Coord) -> str:
    place = region[at]
    return f"{place.label} ({at}, {place.terrain})" if place.label else f"{at}, {place.terrain}"


def entering(campaign: Campaign, hexes: Sequence[Coord]) -> Entered:
    """The event for a move by the group in focus, with what the players can tell of it."""
    if not campaign.is_known(campaign.party):
        return Entered(tuple(hexes))
    name = campaign.party.name if len(campaign.known_groups()) > 1 else ""
    return Entered(tuple(hexes), campaign.map[hexes[-1]].terrain, name)


def named(coords: Sequence[Coord]) -> str:
    """As the subject of a sentence, with its verb."""
    return f"Hex {coords[0]} is" if len(set(coords)) == 1 else f"{len(set(coords))} hexes are"


def require_no_group_in(campaign: Campaign, is_lost: Callable[[Coord], bool], verb: str) -> None:
    """Refuses a change of the map that would take the ground from under a group."""
    for group in campaign.all_groups():
        if group.hex and is_lost(group.hex):
            who = group_does(group, "are") if campaign.groups else "the party is"
            raise Refused(f"That would {verb} the hex that {who} in.")


def _paint(ctx: Context, coords: Sequence[Coord], terrain: Terrain) -> None:
    erased = set(coords) if terrain == "void" else set()
    require_no_group_in(ctx.campaign, lambda at: at in erased, "erase")
    ctx.change(map=ctx.campaign.map.changed(*coords, terrain=terrain))
    ctx.log(f"{named(coords)} now {terrain}.")
    placing.renumber(ctx, lambda at: None if at in erased else at)


@action("paint", "Paint hexes", "Map")
def paint(ctx: Context, hexes: Sequence[Coord], terrain: Terrain) -> None:
    """Changes the terrain of hexes. `void` takes them off the map."""
    _paint(ctx, hexes, terrain)


@action("fill", "Fill with terrain", "Map")
def fill(ctx: Context, start: Annotated[Coord, Where(label="Hex")], terrain: Terrain) -> None:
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


def _draw(ctx: Context, kind: str, points: Sequence[Coord], erase: bool) -> None:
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
    if erase:
        ctx.log(f"{named(points)} without a {kind}.")
    else:
        ctx.log(f"A {kind} runs from {points[0]} to {points[-1]}.")


@action("road", "Draw a road", "Map")
def road(ctx: Context, hexes: Sequence[Coord], erase: bool = False) -> None:
    """Draws a road from each hex straight to the next; `erase` clears those hexes of roads."""
    _draw(ctx, "road", hexes, erase)


@action("river", "Draw a river", "Map")
def river(ctx: Context, hexes: Sequence[Coord], erase: bool = False) -> None:
    """Draws a river from each hex straight to the next; `erase` clears those hexes of rivers."""
    _draw(ctx, "river", hexes, erase)


@action("label", "Name a hex", "Map", writes_text=True)
def label(ctx: Context, at: Coord, name: Annotated[str, Text(may_be_empty=True)]) -> None:
    """Names a hex. The players see the name once they have seen the hex."""
    ctx.change(map=ctx.campaign.map.changed(at, label=" ".join(name.split())))
    ctx.log(f"Hex {at} is called {name}." if name else f"Hex {at} has no name.")


@action("marker", "Put a marker on a hex", "Map")
def marker(
    ctx: Context,
    at: Coord,
    kind: Annotated[Marker | Literal["none"], Choice((*MARKERS, "none"), label="Marker")],
) -> None:
    """Puts a symbol on a hex. The players see it once they have seen the hex."""
    ctx.change(map=ctx.campaign.map.changed(at, marker="" if kind == "none" else kind))
    ctx.log(f"Hex {at} has no marker." if kind == "none" else f"Hex {at} is marked: {kind}.")


@action("pin", "Pin to a hex", "Map", writes_text=True)
def pin(ctx: Context, at: Coord, text: Prose) -> None:
    """Adds a line to a hex's private note."""
    note = "\n".join(filter(None, (ctx.campaign.map[at].note, text)))
    if len(note) > LONGEST_TEXT:
        raise Refused(f"A hex's note can be at most {LONGEST_TEXT:,} characters long.")
    ctx.change(map=ctx.campaign.map.changed(at, note=note))
    ctx.log(f"Pinned to {described(ctx.campaign.map, at)}: {text}")


class _HexOrTerrain(Where, frozen=True):
    """One hex, or all that have a terrain."""

    def load(self, stored: str, ctx: Context) -> object:
        return super().load(stored, ctx) if is_coord(stored) else pick_word(stored, TERRAINS)

    def options(self, ctx: Context) -> Sequence[str]:
        return TERRAINS

    def read(self, text: str, ctx: Context) -> object:
        return super().read(text, ctx) if is_coord(text) else pick_word(text, TERRAINS)


def _assignable(ctx: Context) -> list[str]:
    return ["usual", *(each.name for each in ctx.tables.of_game(ctx.campaign.header.game))]


@action("assign", "Assign an encounter table", "Map")
def assign(
    ctx: Context,
    where: Annotated[Coord | Terrain, _HexOrTerrain(label="Hex or terrain")],
    table: Annotated[str, Text(longest=200, suggest=_assignable)],
) -> None:
    """Chooses the table for encounters in a hex or in a whole terrain; `usual` takes that back.
    The campaign carries a copy of a table of your own."""
    region = ctx.campaign.map
    name = "" if table.lower() == "usual" else ctx.tables.find(table).name
    if isinstance(where, Coord):
        ctx.change(map=region.changed(where, table=name))
    else:
        tables = {terrain: each for terrain, each in {**region.tables, where: name}.items() if each}
        ctx.change(map=replace(region, tables=tables))
    ctx.log(f"Encounters in {where} come from {name or 'the usual table'}.")


@action("place", "Place the party", "Map")
def place(ctx: Context, at: Coord) -> None:
    """Puts the party in a hex, with no time passing. It sees the hexes around it.
    Neutrals, enemies and the dead stay where they were."""
    if ctx.campaign.map[at].terrain == "void":
        raise Refused(f"Hex {at} is a gap in the map.")
    region = ctx.campaign.map
    start = ctx.campaign.party.hex
    if start and ctx.state(Start).is_provisional:
        # The program chose that start, and nobody was ever really there.
        glimpsed = (each for each in within(start, 1) if each in region)
        ctx.change(map=region.changed(*glimpsed, fog="unknown"))
    elif start and ctx.campaign.party.place != at and (left := moving_on.leave_behind(ctx)):
        whereabouts.offer_to_follow(ctx, left)
    indoors.step_outside(ctx)
    ctx.change_party(trail=())
    moving_on.arrive(ctx, at)
    placed = f"{party_does(ctx.campaign, 'are')} placed in {described(ctx.campaign.map, at)}."
    ctx.log(placed, event=entering(ctx.campaign, [at]))
    moving_on.say_who_is_here(ctx)


ACTIONS = (place, paint, fill, road, river, label, marker, pin)
