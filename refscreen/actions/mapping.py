"""Makes and changes the map, and moves the party's marker."""

from refscreen.engine.action import action
from refscreen.engine.params import LONGEST_TEXT, Choice, Number, Text, Where
from refscreen.engine.turn import Turn
from refscreen.errors import Refused
from refscreen.model import regions
from refscreen.model.hexes import Coord, neighbours
from refscreen.model.hexmap import LARGEST, TERRAINS, Hex, HexMap, Terrain, build_map

LONGEST_TRAIL = 200
_SIZE = (Number("Columns", 1, LARGEST), Number("Rows", 1, LARGEST))


def generate_map(turn: Turn, columns: int, rows: int) -> None:
    names = [row.text for row in turn.tables["Place Names"].rows]
    _replace_map(turn, regions.generate(columns, rows, turn.cup.fresh_seed(), names))


def _replace_map(turn: Turn, region: HexMap) -> None:
    turn.change(map=region)
    turn.change_party(trail=(regions.starting_hex(region),), heading=None, progress=0)


def sight(turn: Turn, at: Coord, around: bool) -> None:
    """Marks a hex as seen, and perhaps those around it."""
    region = turn.campaign.map
    for each in [at, *neighbours(at)] if around else [at]:
        if each in region and region[each].fog == "unknown":
            region = region.changed(each, fog="seen")
    turn.change(map=region)


def explore(turn: Turn, at: Coord) -> None:
    sight(turn, at, around=True)
    turn.change(map=turn.campaign.map.changed(at, fog="visited"))


def enter(turn: Turn, at: Coord) -> None:
    trail = (*turn.campaign.party.trail, at)[-LONGEST_TRAIL:]
    turn.change_party(trail=trail, heading=None, progress=0)
    explore(turn, at)


def described(region: HexMap, at: Coord) -> str:
    place = region[at]
    return f"{place.label} ({at}, {place.terrain})" if place.label else f"{at}, {place.terrain}"


@action("map generate", "Generate a new map", "Map", *_SIZE)
def map_generate(turn: Turn, columns: int, rows: int) -> None:
    """Replaces the map with a new, unexplored region."""
    generate_map(turn, columns, rows)
    turn.log(f"A new region, {columns} by {rows} hexes.")


@action("map blank", "Start a blank map", "Map", *_SIZE)
def map_blank(turn: Turn, columns: int, rows: int) -> None:
    """Replaces the map with unexplored plains."""
    plains = Hex()
    _replace_map(turn, build_map(columns, rows, lambda _: plains))
    turn.log(f"A blank map, {columns} by {rows} hexes.")


@action("paint", "Paint a hex", "Map", Where(), Choice("Terrain", TERRAINS))
def paint(turn: Turn, at: Coord, terrain: Terrain) -> None:
    """Changes a hex's terrain."""
    turn.change(map=turn.campaign.map.changed(at, terrain=terrain))
    turn.log(f"Hex {at} is now {terrain}.")


@action("label", "Name a hex", "Map", Where(), Text("Name", may_be_empty=True))
def label(turn: Turn, at: Coord, name: str) -> None:
    """Names a hex. The players see the name once they have seen the hex."""
    turn.change(map=turn.campaign.map.changed(at, label=" ".join(name.split())))
    turn.log(f"Hex {at} is called {name}." if name else f"Hex {at} has no name.")


@action("pin", "Pin to a hex", "Map", Where(), Text("Text", longest=LONGEST_TEXT))
def pin(turn: Turn, at: Coord, text: str) -> None:
    """Adds a line to a hex's private note."""
    note = "\n".join(filter(None, (turn.campaign.map[at].note, text)))
    if len(note) > LONGEST_TEXT:
        raise Refused(f"A hex's note can be at most {LONGEST_TEXT:,} characters long.")
    turn.change(map=turn.campaign.map.changed(at, note=note))
    turn.log(f"Pinned to {described(turn.campaign.map, at)}: {text}")


@action("place", "Place the party", "Map", Where())
def place(turn: Turn, at: Coord) -> None:
    """Puts the party in a hex, with no time passing. It sees the hexes around it."""
    turn.change_party(trail=())
    enter(turn, at)
    turn.log(f"The party is placed in {described(turn.campaign.map, at)}.")


ACTIONS = (place, paint, label, pin, map_generate, map_blank)
