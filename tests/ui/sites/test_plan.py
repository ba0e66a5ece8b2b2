"""The painter of floor plans, and the printed key."""

import re
from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from referee import settle
from site_clicks import token_middle

from refscreen.engine.portrayal import portrayal_of
from refscreen.model import sites
from refscreen.model.floor_plan import Box, DoorState, Furniture, Point, Segment, Shape
from refscreen.sites import geometry
from refscreen.sites.furniture import FURNITURE
from refscreen.sites.referee_sketch import sketch_of
from refscreen.sites.sketch import Sketch, SketchOpening, SketchRoom, Token
from refscreen.ui.plan import furniture, hits, images, openings
from refscreen.ui.plan.arranging import arrange
from refscreen.ui.plan.camera import Camera
from refscreen.ui.plan.finish import Finish
from refscreen.ui.plan.key import key_document
from refscreen.ui.plan.painter import mark_picked, paint
from refscreen.ui.plan.sheet import Sheet
from refscreen.ui.site.canvas import PlanCanvas
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.printing import save_pdf

pytestmark = pytest.mark.usefixtures("qapp")

VIEW = QRectF(0, 0, 400, 300)
DOORWAY = Segment(Point(6, 2), Point(6, 3))
ADA = Token("Ada", "party", row=1)


def box(*lengths):
    return geometry.rectangle(Box(*lengths))


def two_rooms(state="closed"):
    ward = SketchRoom(Shape(box(0, 0, 6, 5)), "present", "Ward", 1, ("things",), (ADA,))
    lab = SketchRoom(Shape(box(6, 0, 6, 5)), "dark", "Lab", 2)
    return Sketch((ward, lab), (SketchOpening(DOORWAY, "door", state, number=4),))


def painted(paints, sketch, camera, ratio=1):
    image = QImage(VIEW.size().toSize() * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(tokens.colour("plan_ground"))
    with QPainter(image) as painter:
        paints(painter, sketch, camera, VIEW)
    return image


def pixels(image):
    return bytes(image.constBits())


def in_ink(sketch):
    return pixels(images.render(sketch, QSize(400, 300), Finish(is_ink=True)))


def test_each_state_of_a_door_has_its_own_shape():
    states = get_args(DoorState)
    assert len({in_ink(two_rooms(state)) for state in states}) == len(states)


def test_stairs_show_which_way_they_go():
    flights = [
        SketchOpening(Segment(Point(8, 0), Point(9, 0)), "stairs", "open", up) for up in (1, -1)
    ]
    assert len({in_ink(replace(two_rooms(), openings=(each,))) for each in flights}) == 2


def test_each_kind_of_furniture_has_its_own_drawing():
    assert furniture.drawings().keys() == FURNITURE.keys()
    kinds = [*FURNITURE, "something unknown"]
    shapes = [
        Shape(box(0, 0, 4, 4), furniture=(Furniture(each, Box(1, 1, 2, 2)),)) for each in kinds
    ]
    assert len({in_ink(Sketch((SketchRoom(each, "explored"),))) for each in shapes}) == len(kinds)


def test_an_open_door_is_a_gap_in_the_wall():
    camera = Camera(6, 2.5, 30)
    image = painted(paint, two_rooms("open"), camera)

    def colour(x, y):
        return image.pixelColor(camera.to_screen(Point(x, y), VIEW).toPoint())

    assert colour(5.97, 1.5) == tokens.colour("accent")
    assert colour(5.97, 2.5) == tokens.colour("plan_present")


@pytest.mark.parametrize("count", [0, 1, 6, 40])
@pytest.mark.parametrize(
    "shape",
    [
        Shape(box(0, 0, 5, 4)),
        Shape(box(0, 0, 1, 14)),
        Shape(box(0, 0, 12, 12), (box(3, 3, 6, 6),)),
        Shape(tuple(map(Point, (0, 2, 2, 12, 12, 0), (0, 0, 10, 10, 12, 12)))),
        Shape(tuple(map(Point, (6, 12, 6, 0), (0, 6, 12, 6)))),
    ],
    ids=["plain", "corridor", "ring", "L", "diamond"],
)
def test_a_label_and_a_crowd_fit_their_room_and_do_not_overlap(shape, count):
    room = SketchRoom(shape, "explored", "Staff room", 12, ("hazard",), (ADA,) * count)
    arranged = arrange(room, (), 30)
    parts = [arranged.label_box, *arranged.tokens]
    assert arranged.label.key == "12"
    assert len(arranged.tokens) == count
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))
    for part in parts:
        corners = box(*(length / 30 for length in part.getRect()))
        assert all(geometry.holds(shape, corner) for corner in corners)


@pytest.mark.parametrize("flight", [Box(0, 0, 1, 2), Box(3, 1, 1, 2), Box(1, 2, 2, 1)])
@pytest.mark.parametrize("count", [4, 6])
def test_tokens_keep_off_the_stairs_of_a_small_room(flight, count):
    room = SketchRoom(Shape(box(0, 0, 4, 3)), "present", "Landing", 3, (), (ADA,) * count)
    arranged = arrange(room, (flight,), 30)
    stairs = QRectF(*(length * 30 for length in flight))
    assert arranged.label.key == "3"
    assert len(arranged.tokens) == count
    assert not any(map(stairs.intersects, arranged.tokens))


def test_a_small_room_shows_its_key_alone():
    room = SketchRoom(Shape(box(0, 0, 2, 2)), "explored", "Operating theatre", 12)
    assert " ".join(arrange(room, (), 60).label.lines).strip() == "Operating theatre"
    assert arrange(room, (), 12).label[:2] == ("12", ("",))


def test_the_pointer_finds_rooms_doors_and_tokens():
    sketch = two_rooms()
    assert hits.room_at(sketch, Point(8, 1)).name == "Lab"
    assert hits.room_at(sketch, Point(20, 1)) is None
    assert hits.opening_at(sketch, Point(6.2, 2.5), 30).number == 4
    assert hits.opening_at(sketch, Point(6, 4.5), 30) is None
    assert hits.token_at(sketch, token_middle(sketch, 1, 30), 30) == ADA
    assert hits.token_at(sketch, Point(0.5, 0.5), 30) is None


def test_zooming_keeps_still_what_is_under_the_pointer():
    camera = Camera(3, 4, 20)
    before = camera.to_plan(QPointF(50, 70), VIEW)
    camera.zoom(1.5, QPointF(50, 70), VIEW)
    assert camera.scale == 30
    assert camera.to_plan(QPointF(50, 70), VIEW) == pytest.approx(before)


@pytest.mark.slow
@pytest.mark.parametrize("ratio", [1, 2])
def test_a_kept_sheet_shows_what_a_new_one_would(ratio):
    sheet = Sheet()
    camera = Camera(6, 2.5, 40)
    first = two_rooms("locked")
    ward, lab = first.rooms
    moved = (
        replace(ward, light="explored", tokens=()),
        replace(lab, light="present", tokens=(ADA,)),
    )
    for sketch in (first, two_rooms("open"), replace(first, rooms=moved), Sketch((lab,))):
        for pan in (QPointF(), QPointF(90, -40), QPointF(-90, 40)):
            camera.pan(pan)
            kept = pixels(painted(sheet.paint, sketch, camera, ratio))
            new = pixels(painted(Sheet().paint, sketch, camera, ratio))
            assert sum(abs(a - b) > 24 for a, b in zip(kept, new, strict=True)) == 0


@pytest.mark.slow
@pytest.mark.parametrize("ratio", [1, 2])
def test_a_hurried_sheet_is_stretched_and_then_sharpened(ratio):
    sheet = Sheet()
    sketch = two_rooms()
    answers = []

    def within(seconds):
        return lambda *given: answers.append(sheet.paint(*given, seconds=seconds))

    painted(sheet.paint, sketch, Camera(3, 2.5, 70), ratio)
    further = Camera(6, 2.5, 30)
    stretched = painted(within(0), sketch, further, ratio)
    sharp = painted(Sheet().paint, sketch, further, ratio)
    assert answers == [False]
    # The first room was in the last picture, and the second was not.
    for square in (Point(0.5, 0.5), Point(11.5, 4.5)):
        pixel = (further.to_screen(square, VIEW) * ratio).toPoint()
        assert stretched.pixel(pixel) == sharp.pixel(pixel) != sharp.pixel(0, 0)
    for _ in range(12):
        sharpened = painted(within(1e-9), sketch, further, ratio)
    assert answers[-2:] == [False, True]
    pairs = zip(pixels(sharpened), pixels(sharp), strict=True)
    assert max(abs(a - b) for a, b in pairs) <= 2


def test_a_large_floor_sharpens_by_itself_after_a_zoom(ref, qtbot, monkeypatch):
    monkeypatch.setattr("refscreen.ui.site.canvas._MOST_SHARP_ROOMS", 0)
    ref.arrange('site generate "house" seed 1')
    canvas = ref.page.findChild(PlanCanvas)
    canvas.zoom(1.5, canvas.view.center())
    canvas.repaint()
    assert not canvas.is_sharp
    qtbot.waitUntil(lambda: canvas.is_sharp)


def clinic(ref):
    ref.arrange(
        "site blank Clinic",
        'room Clinic Lobby text="Dust & <b>glass</b>." secret="A key." loot="3 Food" hazard=Gas',
        "room Clinic Lab",
        "door Clinic Lobby Lab locked",
    )
    return sites.all_sites(ref.campaign.pages)[0].id


def ground_floor(ref, site):
    face_of = portrayal_of(ref.session.game, ref.campaign).true_face
    return sketch_of(ref.campaign, sites.building(ref.campaign.pages, site), 0, face_of)


def key_of(ref, site):
    return key_document(ref.session.game, ref.campaign, site, ref.page.desk.picture)


def pages_of(document, path):
    save_pdf(path, document)
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_the_referee_sees_unknown_rooms_with_their_marks(ref):
    site = clinic(ref)
    sketch = ground_floor(ref, site)
    assert [(room.key, room.light, room.marks) for room in sketch.rooms] == [
        (1, "dark", ("things", "hazard")),
        (2, "dark", ()),
    ]
    assert [each.state for each in sketch.openings] == ["locked"]


def test_the_group_lights_its_room_and_a_horde_is_one_token(ref):
    site = clinic(ref)
    ref.arrange("enter Clinic", "add 3 Runner")
    lobby, lab = ground_floor(ref, site).rooms
    assert lobby.light == "present"
    assert [(each.name, each.count) for each in lobby.tokens] == [
        ("Ada", 1),
        ("Ben", 1),
        ("Runner", 3),
    ]
    assert not lab.tokens
    assert "Runner ×3" in key_of(ref, site).toPlainText()


def test_the_key_has_all_that_the_referee_wrote(ref):
    site = clinic(ref)
    words = key_of(ref, site).toPlainText()
    for each in ("1 Lobby", "Dust & <b>glass</b>.", "A key.", "3 Food", "Gas", "2 (locked)"):
        assert each in words


def test_the_key_shrinks_to_one_page_and_then_runs_on(ref, tmp_path):
    site = clinic(ref)
    sizes = []
    counts = []
    for sentences in (1, 150, 900):
        text = "The lights are out and it is cold. " * (sentences // 3 + 1)
        ref.arrange(*(f'room Clinic {name} text="{text}"' for name in ("Lobby", "Lab", "Ward")))
        document = key_of(ref, site)
        sizes.append(document.defaultFont().pixelSize())
        counts.append(pages_of(document, tmp_path / "key.pdf"))
    assert counts[0] == counts[1] == 1 < counts[2]
    assert sizes[0] > sizes[1] >= 9
    assert sizes[2] >= 9


def test_the_key_is_saved_from_the_page_of_its_site(ref, tmp_path):
    ref.page.desk.open_page(clinic(ref))
    settle()
    ref.click("More for this page")
    ref.choose("Save the key as PDF…")
    ref.give_file(tmp_path / "key.pdf")
    assert (tmp_path / "key.pdf").read_bytes().startswith(b"%PDF")


def test_the_key_gives_no_number_that_is_not_a_count(ref):
    site = clinic(ref)
    ref.arrange("add 6 Sluggish", 'add Sluggish room="2 Lab (Clinic)"')
    words = key_of(ref, site).toPlainText()
    assert re.findall(r"Here: \ufffc (Sluggish[ ×0-9]*)", words) == ["Sluggish"]


def test_a_parking_lot_is_paved_until_it_is_grassed_over(ref):
    ref.arrange('site generate "Parking Lot" as Mart seed 1')
    site = sites.all_sites(ref.campaign.pages)[0].id

    def lot():
        sketch = ground_floor(ref, site)
        return next(each for each in sketch.rooms if each.shape.is_outdoors)

    paved = lot()
    assert paved.shape.is_paved
    ref.arrange(f'draw paving "{paved.key} {paved.name}"')
    camera = Camera(*geometry.bounds(paved.shape.outline).middle, 20)
    pictures = [painted(paint, Sketch((each,)), camera) for each in (paved, lot())]
    assert pictures[0] != pictures[1]


def test_the_line_around_a_picked_room_leaves_its_door_clear():
    def marked(painter, sketch, camera, view):
        mark_picked(painter, sketch, sketch.rooms[0], camera, view)

    camera = Camera(6, 2.5, 30)
    image = painted(marked, two_rooms("locked"), camera)
    floor, door, wall = (
        image.pixel(camera.to_screen(Point(*at), VIEW).toPoint())
        for at in ((3, 2.5), (5.9, 2.5), (5.9, 4))
    )
    assert floor == door != wall


def test_a_rooms_marks_keep_off_the_badge_of_a_door_beside_them():
    room = SketchRoom(Shape(box(0, 0, 6, 6)), "dark", "Cold Room", 5, ("things",))
    for scale in range(10, 30):
        label = arrange(room, (), scale).label_box
        assert label.right() <= 6 * scale - openings.badge_radius(scale)
