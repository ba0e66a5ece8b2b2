"""Lays an adventure on a campaign's map."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from refscreen.adventures import packing, recasting
from refscreen.adventures.contents import START, Adventure
from refscreen.base.phrases import counted, listed
from refscreen.model import hexes
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Hex, HexMap

_MOST_NAMED = 6


class Siting(NamedTuple):
    """An adventure in a campaign's hexes, and that map with the adventure's land on it."""

    adventure: Adventure
    map: HexMap
    remarks: Sequence[str]
    """Sentences on what falls off the map, and on the hexes that are spared or changed."""


def sited(adventure: Adventure, region: HexMap, start: Coord | None, overwrite: bool) -> Siting:
    """With its start in a hex. Unless it may overwrite them, hexes keep what they have."""

    def new_place(old: Coord) -> Coord | None:
        at = hexes.carried(old, START, start) if start else None
        return at if at and at in region and region[at].terrain != "void" else None

    moved = recasting.with_places(adventure, new_place)
    wanted = {land.at: replace(land.hex, fog=region[land.at].fog) for land in moved.hexes}
    laid = wanted if overwrite else {at: _merged(region[at], new) for at, new in wanted.items()}

    remarks = []
    if lost := [name for name, at in packing.places(adventure) if new_place(at) is None]:
        remarks.append(f"Off the map, and so given no hex: {listed(lost, most=_MOST_NAMED)}.")
    if cut := len(adventure.hexes) - len(moved.hexes):
        remarks.append(f"Off the map, and so left out: {_hexes(cut)}.")
    if spared := sum(_look(laid[at]) != _look(new) for at, new in wanted.items()):
        remarks.append(f"Your own land is kept in {_hexes(spared)}.")
    known = (at for at in laid if region[at].fog != "unknown")
    if seen := sum(_look(laid[at]) != _look(region[at]) for at in known):
        remarks.append(f"The players' map changes in {_hexes(seen)}.")
    return Siting(moved, region.with_hexes(laid), remarks)


def _hexes(count: int) -> str:
    return counted(count, "hex", "hexes")


def _look(ground: Hex) -> Hex:
    """All that the players can come to see of a hex."""
    return replace(ground, note="", table="", findings=())


def _merged(mine: Hex, new: Hex) -> Hex:
    """A hex with what it lacks. One that the players know gains only what is private."""
    notes = (mine.note,) if new.note in mine.note else (mine.note, new.note)
    merged = replace(
        mine,
        note="\n\n".join(filter(None, notes)),
        table=mine.table or new.table,
        findings=mine.findings or new.findings,
    )
    if mine.fog != "unknown":
        return merged
    if _look(mine) == Hex():
        merged = replace(merged, terrain=new.terrain, rivers=new.rivers)
    return replace(
        merged,
        label=mine.label or new.label,
        marker=mine.marker or new.marker,
        roads=mine.roads | new.roads,
    )
