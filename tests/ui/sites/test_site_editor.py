"""Drawing a site with the pointer, and sites in the Journal."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from referee import LEFT, settle

from refscreen.model.floor_plan import Box, Point
from refscreen.sites.geometry import area, bounds

RIGHT = Qt.MouseButton.RightButton


class Drawer:
    """Clicks and drags on the plan, by squares."""

    def __init__(self, ref):
        self.ref = ref
        self.body = ref.page.site.body
        self.canvas = self.body.canvas

    @property
    def site(self):
        return self.body.building

    def pixel(self, at):
        return self.canvas.to_screen(Point(*at)).toPoint()

    def click(self, at, button=LEFT):
        self.ref.click_at(self.canvas, self.pixel(at), button)

    def drag(self, start, end):
        self.ref.drag(self.canvas, self.pixel(start), self.pixel(end))

    def box(self, key):
        return bounds(self.site.rooms[key].shape.outline)

    def middle(self, key):
        room = next(each for each in self.canvas.sketch.rooms if each.key == key)
        return bounds(room.shape.outline).middle

    def openings(self):
        return [(each.kind, each.room, each.beyond) for each in self.site.site.openings]


@pytest.fixture
def draw(ref):
    """Two rooms side by side, drawn roughly."""
    ref.menu("World", "Sites", "New site", "Draw a site")
    made = Drawer(ref)
    made.drag((4.2, 3.9), (10.1, 9.2))
    made.drag((9.9, 4.1), (16, 8.8))
    return made


def test_rooms_snap_do_not_overlap_and_are_one_step_each(ref, draw):
    assert [draw.box(1), draw.box(2)] == [Box(4, 4, 6, 5), Box(10, 4, 6, 5)]
    draw.drag((2, 2), (6, 6))
    assert "overlap 1 Room" in ref.complaint()
    ref.ctrl(Qt.Key.Key_Z)
    assert list(draw.site.rooms) == [1]


def test_escape_drops_a_drag_and_then_the_pencil(ref, draw):
    QTest.mousePress(draw.canvas, LEFT, pos=draw.pixel((4, 11)))
    QTest.mouseMove(draw.canvas, draw.pixel((8, 14)))
    ref.press(Qt.Key.Key_Escape)
    QTest.mouseRelease(draw.canvas, LEFT, pos=draw.pixel((8, 14)))
    settle()
    assert len(draw.site.rooms) == 2
    assert draw.body.pencil.isChecked()
    ref.press(Qt.Key.Key_Escape)
    assert draw.canvas.tool is draw.body.pointer


def test_a_polygon_and_an_l(ref, draw):
    ref.click("Draw a room of any shape")
    for corner in ((16, 4), (20, 4), (16, 9), (16, 4)):
        draw.click(corner)
    assert area(draw.site.rooms[3].shape.outline) == 10
    ref.click("Add to a room")
    draw.drag((4.3, 8), (7, 12))
    assert area(draw.site.rooms[1].shape.outline) == 39
    ref.click("Cut from a room")
    draw.drag((4, 4), (6, 6))
    assert area(draw.site.rooms[1].shape.outline) == 35


def test_walls_are_pierced_flipped_and_mended(ref, draw):
    ref.click("Door")
    draw.click((10, 6.4))
    draw.click((4, 5.5))
    assert draw.openings() == [("door", 1, 2), ("door", 1, None)]
    ref.click("Window")
    draw.click((10, 6.5))
    ref.click("Remove")
    draw.click((4, 5.5))
    assert draw.openings() == [("window", 1, 2)]


def test_a_wall_a_corner_and_a_room_are_dragged(ref, draw):
    ref.click("Move and resize")
    draw.drag((10, 6), (8, 6))
    assert [draw.box(1), draw.box(2)] == [Box(4, 4, 4, 5), Box(8, 4, 8, 5)]
    draw.drag((16, 9), (18, 11))
    assert draw.box(2) == Box(8, 4, 10, 7)
    draw.drag((6, 6), (5, 8))
    assert draw.box(1) == Box(3, 6, 4, 5)


def test_a_room_is_renamed_and_rekeyed_from_its_menu(ref, draw):
    draw.click((6, 6), RIGHT)
    ref.choose("Rename…")
    ref.fill("New title", "Hall")
    ref.press(Qt.Key.Key_Return)
    draw.click((6, 6), RIGHT)
    ref.choose("Change its key…")
    ref.fill("Key", "7")
    ref.press(Qt.Key.Key_Return)
    assert draw.site.pages[7].title == "7 Hall (New site)"


def test_stairs_and_floors(ref, draw):
    ref.click("Stairs")
    draw.click((5.5, 5.5))
    ref.choose("Up to Floor 1")
    assert draw.openings() == [("stairs", 1, 3)]
    ref.click("Floors and snapping")
    ref.choose("Add a floor below")
    assert draw.body.level == -1
    ref.click("Floors and snapping")
    ref.choose("Remove this floor")
    assert [each.level for each in draw.site.site.floors] == [0, 1]


def test_furniture_is_placed_moved_and_removed(ref, draw):
    ref.click("Furniture")
    ref.click("Turn it")
    draw.click((6, 6))
    ref.click("Move and resize")
    draw.drag((6, 6), (13, 7))
    (table,) = draw.site.rooms[2].shape.furniture
    assert table.turn == 90
    draw.click((13, 7), RIGHT)
    ref.choose("Remove the table")
    assert draw.site.rooms[2].shape.furniture == ()


def test_a_diagram_is_joined_and_then_drawn_in_the_order_of_its_key(ref):
    ref.arrange("site blank Mill", "room Mill Loft", "room Mill Store")
    ref.click("Draw on the plan")
    draw = Drawer(ref)
    ref.click("Join rooms")
    draw.drag(draw.middle(1), draw.middle(2))
    assert draw.openings() == [("door", 1, 2)]
    ref.click("Draw a room")
    x, y = map(round, draw.canvas.to_plan(draw.canvas.view.center()))
    draw.drag((x - 2, y - 1), (x, y + 1))
    draw.drag((x, y - 1), (x + 2, y + 1))
    assert [each.name for each in draw.site.rooms.values() if each.shape] == ["Loft", "Store"]
    assert draw.site.site.openings[0].at.middle == (x, y)


def on_a_white_picture(ref, folder):
    picture = QImage(600, 400, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    picture.save(str(folder / "Yard.png"))
    ref.arrange(f'site import "{folder / "Yard.png"}"')
    ref.click("Draw rooms")
    return Drawer(ref)


def test_a_picture_is_marked_freely_and_then_scaled(ref, tmp_path):
    draw = on_a_white_picture(ref, tmp_path)
    before = draw.site.site.floors[0].picture_box
    draw.drag((2.5, 2.5), (7.5, 6.5))
    assert draw.box(1) == pytest.approx(Box(2.5, 2.5, 5, 4), abs=0.2)
    ref.click("Set the picture's scale")
    draw.drag((0, 3), (10, 3))
    ref.fill("Feet", "100")
    ref.press(Qt.Key.Key_Return)
    assert draw.site.site.floors[0].picture_box.width == pytest.approx(2 * before.width, rel=0.03)
    assert draw.box(1).width == pytest.approx(10, abs=0.5)


def test_entering_puts_the_pencil_away(ref, draw):
    ref.arrange("enter New site")
    assert draw.canvas.tool is draw.body.pointer
    assert draw.body.card.isVisible()


def test_the_journal_unfolds_only_the_open_site_and_leads_to_its_plan(ref):
    ref.arrange("site blank Mill", "room Mill Loft", "site blank Inn", "room Inn Bar")
    mill, loft = list(ref.campaign.pages)[:2]
    ref.page.desk.open_page(mill)
    journal = ref.page.panel("Journal")
    titles = [each.title for each in journal.body.list.rows]
    assert titles[titles.index("Places") + 1 :][:4] == ["Inn", "Mill", "1 Loft", "Evenings"]
    ref.click_at(
        journal.body.list.viewport(),
        journal.body.list.visualRect(journal.body.list.index_of(loft)).center(),
    )
    ref.fill("Title", "Attic")
    ref.press(Qt.Key.Key_Return)
    assert ref.campaign.pages[loft].title == "1 Attic (Mill)"
    ref.click("Plan")
    assert ref.page.site.in_front
    assert ref.page.desk.picked_room == loft


def test_a_room_is_named_by_typing_as_soon_as_it_is_drawn(ref, draw):
    ref.type("K")
    ref.enter("itchen")
    assert draw.site.rooms[2].name == "Kitchen"
    assert draw.canvas.hasFocus()


def test_marked_rooms_show_on_a_white_picture(ref, tmp_path):
    draw = on_a_white_picture(ref, tmp_path)
    draw.drag((2, 2), (14, 14))
    draw.drag((16, 2), (24, 10))
    shown = draw.canvas.grab().toImage()
    assert shown.pixel(draw.pixel((4, 4))) != shown.pixel(draw.pixel((20, 14)))


def test_a_door_is_dragged_to_any_wall_and_stays_locked(ref, draw):
    ref.click("Door")
    draw.click((10, 5.5))
    ref.arrange('enter "New site" 1', "lock 2")
    draw.body.pencil.setChecked(True)
    ref.click("Move and resize")
    draw.drag((10, 5.5), (10, 7.5))
    assert draw.site.site.openings[0].at.middle == Point(10, 7.5)
    draw.drag((10, 7.5), (7, 6))
    assert draw.site.site.openings[0].at.middle == Point(10, 7.5)
    draw.drag((10, 7.5), (13.5, 9))
    assert draw.openings() == [("door", 2, None)]
    assert draw.site.site.openings[0].state == "locked"
    assert draw.box(1) == Box(4, 4, 6, 5)
