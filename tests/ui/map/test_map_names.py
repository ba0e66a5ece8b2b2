"""Names and tags on the map keep clear of each other."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF

from refscreen.model.hexes import Coord, centre
from refscreen.player.view import Tile
from refscreen.ui.map import markers, names
from refscreen.ui.map.camera import Camera, extent
from refscreen.ui.map.scene import Ground, GroupMarker, MapDrawing
from refscreen.ui.map.sheet_maker import pin_box

VIEW = QRectF(0, 0, 1200, 800)
HERE = Coord(4, 5)
LABELS = {HERE: "Pike's Mill", Coord(4, 4): "The old water tower", Coord(5, 5): "Barnes University"}
GROUND = Ground({at: Tile("city", label, 0, 0) for at, label in LABELS.items()})


def looking(radius):
    middle = extent([HERE]).center()
    return Camera(middle.x(), middle.y(), radius)


@pytest.mark.parametrize("radius", [34, 48, 68, 96])
def test_a_long_name_keeps_off_the_number_below_and_the_icons_beside(qapp, radius):
    camera = looking(radius)
    for at in LABELS:
        alone = MapDrawing(Ground({at: GROUND.tile(at)}), ())
        ((area, _),) = names.placed(VIEW, camera, alone, 1)
        assert area.bottom() - camera.to_screen(at, VIEW).y() <= 0.92 * radius + 4
        assert area.width() <= 2.2 * radius + 6


@pytest.mark.parametrize("radius", [34, 48, 68, 96])
def test_group_tags_cover_no_name_and_no_other_tag(qapp, radius):
    others = [GroupMarker("Scouts", HERE), GroupMarker("Foragers", HERE)]
    scene = MapDrawing(GROUND, (HERE,), name="Party", others=others)
    places = [area for area, _ in names.placed(VIEW, looking(radius), scene, 1)]
    tags = [tag for _, tag in markers.placed_tags(VIEW, looking(radius), scene, places)]
    assert len(places) == len(tags) == 3
    assert not any(tag.intersects(place) for tag in tags for place in places)
    assert not any(one.intersects(other) for one, other in combinations(tags, 2))


@pytest.mark.parametrize("radius", [34, 48, 68, 96])
def test_a_name_keeps_off_the_pins_of_the_hexes_beside_it(qapp, radius):
    camera = looking(radius)
    scene = MapDrawing(Ground({HERE: Tile("farmland", "Sallow Dairy", 0, 0)}), ())
    ((area, _),) = names.placed(VIEW, camera, scene, 1)
    origin = camera.to_screen(HERE, VIEW) - QPointF(*centre(HERE)) * radius
    letters = area.translated(-origin).adjusted(3, 3, -3, -3)
    for row in (4, 5, 6):
        assert not letters.intersects(pin_box(Coord(3, row), radius).adjusted(2, 2, -2, -2))
