"""Furnishes a room, leaving its doors and a patch for its label clear."""

from itertools import islice

from refscreen.model.floor_plan import Furniture
from refscreen.sites.furniture import FURNITURE, Size
from refscreen.sites.generator.arrangements import ARRANGEMENTS, Wanted
from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.floor_space import FloorSpace
from refscreen.sites.generator.kinds import (
    MOST_PIECES,
    Arrangement,
    Furnishing,
    Range,
    parse_furnishing,
)

_FILLS_THE_FLOOR = ("rows", "aisles", "grid", "centre")
_LOOSE = ("bed", "bench", "car", "chair", "crate", "desk", "pew", "shelf", "table", "truck")
"""The kinds that may have been shoved out of line."""
_LAST_RESORTS: tuple[Arrangement, ...] = ("walls", "scattered")
_MOST_TRIES = 400
"""For one line of furniture."""


def furnish(space: FloorSpace, lines: tuple[str, ...], chance: Chance) -> list[Furniture]:
    """What fits of a room's lines of furniture."""
    furnishings = [parse_furnishing(line) for line in lines]
    # The pieces that a room is for, such as a garage's car, come before its label.
    chief = [each for each in furnishings if _is_chief(each, furnishings[0])]
    others = [each for each in furnishings if not _is_chief(each, furnishings[0])]
    for furnishing in chief:
        _arrange(space, furnishing, chance)
    if others:
        is_filled = any(each.arrangement in _FILLS_THE_FLOOR for each in furnishings)
        space.keep_label_clear(0.9 if is_filled else 0.5)
    for furnishing in others:
        _arrange(space, furnishing, chance)
    return space.pieces


def _is_chief(furnishing: Furnishing, first: Furnishing) -> bool:
    if furnishing.how_many is None or furnishing.how_many.most > 2:
        return False
    is_bulky = min(FURNITURE[furnishing.kind]) > 1.5
    return furnishing is first or is_bulky or furnishing.arrangement in ("centre", "facing")


def _arrange(space: FloorSpace, furnishing: Furnishing, chance: Chance) -> None:
    """Places a line's pieces. If none fits, one stands wherever it can, if need be a smaller."""
    kind, arrangement, how_many = furnishing
    size = _size_in(space, furnishing)
    wanted = Wanted(kind, size, chance.whole(*how_many) if how_many else None)
    most = _as_many_as_suit(space, furnishing) if wanted.how_many is None else wanted.how_many
    if most == 0 or _place(space, wanted, arrangement, most, chance):
        return
    smaller = Size(round(size.width * 0.75, 2), round(size.depth * 0.75, 2))
    for each in (size, smaller):
        for last_resort in _LAST_RESORTS:
            if _place(space, Wanted(kind, each, 1), last_resort, 1, chance):
                return


def _size_in(space: FloorSpace, furnishing: Furnishing) -> Size:
    """The usual size, but a lone pond, pool or stage grows with its room."""
    size = FURNITURE[furnishing.kind]
    if furnishing.kind not in ("pond", "pool", "stage") or furnishing.how_many != Range(1, 1):
        return size
    share = min(space.box.width * 0.6 / size.width, space.box.height * 0.45 / size.depth)
    growth = min(max(1, share), 1.4 if furnishing.kind == "stage" else 2)
    return Size(round(size.width * growth, 2), round(size.depth * growth, 2))


def _place(
    space: FloorSpace, wanted: Wanted, arrangement: Arrangement, most: int, chance: Chance
) -> int:
    """Returns how many fitted."""
    if _is_done(space):
        return 0
    kind, size, _ = wanted
    may_be_askew = kind in _LOOSE and arrangement in ("rows", "aisles", "grid")
    placed = 0
    for place in islice(ARRANGEMENTS[arrangement](space, wanted, chance), _MOST_TRIES):
        if placed == most or _is_done(space):
            break
        turns = [place.turn]
        if may_be_askew and chance.happens(0.15):
            turns.insert(0, place.turn + chance.pick((-1, 1)) * chance.whole(5, 14))
        if any(space.put(kind, place.middle, place.size or size, it, place.room) for it in turns):
            placed += 1
    return placed


def _is_done(space: FloorSpace) -> bool:
    return space.tries_left <= 0 or len(space.pieces) >= MOST_PIECES


def _as_many_as_suit(space: FloorSpace, furnishing: Furnishing) -> int:
    size = FURNITURE[furnishing.kind]
    match furnishing.arrangement:
        case "centre" | "facing":
            return 1
        case "scattered":
            return max(1, round(space.area / (6 + 3 * size.width * size.depth)))
        case "walls":
            return max(1, round((space.box.width + space.box.height) / max(1.2, size.width)))
        case _:
            return MOST_PIECES
