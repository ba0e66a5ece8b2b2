"""How much of a site's plan the players' screens take in."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from refscreen.ui.player import plan, plan_edges
from refscreen.ui.player.frame import Frame

AREA = QRectF(0, 0, 1200, 750)


def test_a_fight_closes_in_on_the_whole_of_its_room(table):
    table.do("site generate Hospital as Mercy seed 4", "enter Mercy", "go 2", "add Hulk")
    calm = table.session.player_view()
    table.do("fight party")
    shown = table.session.player_view().plan
    camera = plan.close_up(shown, AREA, 1)
    assert camera.scale > plan.framed(shown, AREA, 1).scale
    assert (camera.x, camera.y) == shown.lit.middle
    assert shown.lit.width * camera.scale < AREA.width()
    assert shown.lit.height * camera.scale < AREA.height()
    assert Frame(calm).map_looks != Frame(replace(calm, round="Round 1")).map_looks


def test_a_room_that_does_not_fit_fades_out_and_has_no_name(table):
    table.do("site blank Mill", "room Mill Porch", "room Mill Loft", "door Mill 1 2 open")
    table.do("enter Mill", "go 2")
    shown = table.session.player_view().plan
    sketch = plan_edges.without_cut_names(shown.sketch, QRectF(*shown.lit))
    assert sorted(room.name for room in sketch.rooms) == ["", "Loft"]
    image = QImage(1200, 750, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    camera = plan.close_up(shown, AREA, 1)
    with QPainter(image) as painter:
        plan.paint_with_soft_edges(painter, AREA, camera, shown, None, {})
    edge, further_in, middle = (image.pixelColor(x, 300).alpha() for x in (0, 40, 600))
    assert edge < 5 < further_in < middle == 255
