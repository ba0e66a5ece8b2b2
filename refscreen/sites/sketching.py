"""Sketches a floor with nothing held back."""

from collections.abc import Mapping, Sequence

from refscreen.model.floor_plan import OUTSIDE, Opening
from refscreen.sites import diagram
from refscreen.sites.blueprint import Blueprint
from refscreen.sites.sketch import Sketch, SketchOpening, SketchRoom


def sketch_openings(
    openings: Sequence[Opening], layout: diagram.Diagram, levels: Mapping[int, int]
) -> tuple[SketchOpening, ...]:
    """Those that are on a floor. `levels` has the floor of every room in the site, by its key."""
    return tuple(
        SketchOpening(
            layout.places[each.number],
            each.kind,
            each.state,
            _climb(each, layout, levels),
            each.number,
        )
        for each in openings
        if each.number in layout.places
    )


def _climb(opening: Opening, layout: diagram.Diagram, levels: Mapping[int, int]) -> int:
    if opening.kind != "stairs" or opening.beyond is OUTSIDE:
        return 0
    rise = levels[opening.beyond] - levels[opening.room]
    if opening.room not in layout.shapes:
        rise = -rise
    return max(-1, min(1, rise))


def sketch_blueprint(blueprint: Blueprint, level: int) -> Sketch:
    """One floor of a site that is not yet in a campaign, all lit."""
    rooms = [room for room in blueprint.rooms if room.floor == level]
    layout = diagram.lay_out({room.key: room.shape for room in rooms}, blueprint.openings)
    levels = {room.key: room.floor for room in blueprint.rooms}
    boxes = {floor.level: floor.picture_box for floor in blueprint.floors}
    return Sketch(
        tuple(
            SketchRoom(layout.shapes[each.key], "explored", each.name, each.key) for each in rooms
        ),
        sketch_openings(blueprint.openings, layout, levels),
        layout.links,
        boxes.get(level),
    )
