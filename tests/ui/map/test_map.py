"""Painting, revealing and travelling on the map, with the pointer."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Hex, build_map
from refscreen.model.look import ShowLook
from refscreen.ui.map import sheet_maker, sheets
from refscreen.ui.map.camera import Camera
from refscreen.ui.map.painter import _weather_patch
from refscreen.ui.map.region import Region
from refscreen.ui.map.scene import Ground
from refscreen.ui.theme import tokens


@pytest.fixture
def ref(ref):
    ref.arrange("map blank 10 10", "place 0505", "weather Overcast", "set party food=2 water=9")
    ref.click("Go to the party")
    return ref


def stroke(ref, *points):
    ref.drag(ref.page.map.canvas, *(ref.hex_point(Coord(*at)) for at in points))


def where(ref, test):
    return [str(at) for at in ref.campaign.map.coords() if test(ref.campaign.map[at])]


def test_a_stroke_is_one_undo(ref):
    before = ref.campaign
    ref.click("Draw on the map")
    ref.click("Paint")
    ref.find("Terrain").setFocus()
    ref.type("sw")
    stroke(ref, (7, 4), (7, 7))
    assert where(ref, lambda each: each.terrain == "swamp") == ["0704", "0705", "0706", "0707"]
    ref.click("Undo")
    assert ref.campaign == before


def test_roads_rivers_markers_names_and_fills(ref):
    ref.click("Draw on the map")
    ref.click("Road")
    stroke(ref, (7, 4), (7, 6))
    ref.click("River")
    stroke(ref, (3, 5), (3, 6))
    ref.click("Marker")
    ref.click_hex(Coord(8, 5))
    ref.click("Travel", ref.page.map.toolbox)
    ref.click_hex(Coord(8, 5))
    ref.click("More for this hex")
    ref.choose("Name…")
    ref.enter("Base")
    ref.click("Fill")
    ref.find("Terrain").setFocus()
    ref.type("d")
    ref.click_hex(Coord(8, 5))
    assert where(ref, lambda each: each.roads) == ["0704", "0705", "0706"]
    assert where(ref, lambda each: each.rivers) == ["0305", "0306"]
    assert where(ref, lambda each: (each.marker, each.label) == ("camp", "Base")) == ["0805"]
    assert len(where(ref, lambda each: each.terrain == "desert")) == 100


def test_one_click_reveals_and_a_brush_hides(ref):
    ref.click("Reveal")
    ref.click_hex(Coord(8, 5))
    assert ref.campaign.map[Coord(8, 5)].fog == "seen"
    ref.click("Hide")
    stroke(ref, (4, 4), (4, 5))
    assert where(ref, lambda each: each.fog != "unknown") == [
        "0504",
        "0505",
        "0506",
        "0604",
        "0605",
        "0805",
    ]
    ref.press(Qt.Key.Key_Escape)
    assert ref.page.map.canvas.tool is ref.page.map.toolbox.pointer


def test_hovering_shows_the_way_and_what_runs_out(ref, qtbot):
    ref.arrange("map grow east 6", "paint 1105 hills", "set party food=0")
    QTest.mouseMove(ref.page.map.canvas, ref.hex_point(Coord(9, 5)))
    pointer = ref.page.map.toolbox.pointer
    qtbot.waitUntil(lambda: pointer.journey is not None)
    assert pointer.journey.summary == "4 hexes · 4 watches · arrives day 2, 06:00"
    assert pointer.journey.warning == "Food runs out on day 2"


def test_a_vehicle_is_picked_on_the_card_and_its_fuel_is_forecast(ref):
    ref.click_hex(Coord(9, 5))
    ref.click("On foot: click to travel another way")
    ref.choose("Tank")
    ref.arrange("set party fuel=3")
    assert ref.page.map.card.warning.text() == "Fuel runs out on day 1, 09:00"


def test_arriving_offers_the_place_and_an_encounter_starts_in_one_click(ref):
    ref.arrange("dice all")
    ref.click_hex(Coord(6, 5))
    ref.click("Travel one watch")
    ref.enter("5")
    ref.click("Landmarks", ref.page.map.card)
    ref.enter("12")
    assert ref.page.map.card.contents.text() == "Butte"
    ref.click("Camp")
    ref.enter("1", "2")
    ref.click("Roll the rest")
    ref.arrange("dice program")
    ref.click("Start the fight")
    assert ref.campaign.fighting


def test_the_wheel_zooms_about_the_pointer_and_keys_pan(ref, qtbot):
    canvas = ref.page.map.canvas
    point = QPointF(ref.hex_point(Coord(7, 6)))
    wheel = QWheelEvent(
        point,
        point,
        QPoint(),
        QPoint(0, 240),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(canvas, wheel)
    qtbot.waitUntil(lambda: canvas.camera.radius > 57)
    assert canvas.hex_at(point) == (7, 6)
    x = canvas.camera.x
    QTest.keyClick(canvas, Qt.Key.Key_Left)
    assert canvas.camera.x < x


def test_the_weather_menu_shows_the_last_days(ref):
    ref.arrange("set party safe=yes", "weather Sleet", "wait 1 day rolled 3 4")
    ref.click("Weather and season")
    texts = [each.text() for each in QApplication.activePopupWidget().actions()]
    assert texts[-1] == "Day 1: Sleet\tdangerous to travel"


def picture(path, colour_in_the_corner):
    image = QImage(620, 728, QImage.Format.Format_RGB32)
    image.fill(QColor("#808080"))
    with QPainter(image) as painter:
        painter.fillRect(QRect(500, 600, 120, 128), QColor(colour_in_the_corner))
    image.save(str(path))
    return path


def test_a_picture_is_lined_up_in_two_drags_and_kept_in_the_file(ref, tmp_path, start):
    ref.click("Draw on the map")
    ref.click("Picture")
    ref.click("Choose a picture…")
    ref.give_file(picture(tmp_path / "mine.png", "red"))
    (tmp_path / "mine.png").unlink()
    old = ref.campaign.map.backdrop
    stroke(ref, (5, 5), (7, 5))
    assert ref.campaign.map.backdrop.left == pytest.approx(old.left + 3, abs=0.06)
    stroke(ref, (5, 5), (3, 5))
    assert ref.campaign.map.backdrop.width == pytest.approx(2 * old.width, rel=0.03)
    ref.window.close()
    assert start().page.map.region.picture.image.width() == 620


def test_an_unreadable_picture_is_named(ref, tmp_path):
    (tmp_path / "mine.png").write_bytes(picture(tmp_path / "whole.png", "red").read_bytes()[:200])
    before = ref.campaign
    ref.click("Draw on the map")
    ref.click("Picture")
    ref.click("Choose a picture…")
    ref.give_file(tmp_path / "mine.png")
    assert ref.complaint().startswith("mine.png cannot be read as a picture")
    ref.menu("World", "Put a picture under the map…")
    ref.fill("File", str(tmp_path / "mine.png"))
    ref.click("OK")
    assert ref.dialog().problem.text() == "mine.png is not a whole PNG or JPEG picture."
    assert ref.campaign == before


def test_the_players_export_holds_nothing_from_under_the_fog(ref, tmp_path):
    exports = []
    for number, (colour, terrain) in enumerate((("red", "city"), ("blue", "swamp"))):
        ref.arrange(
            f'map picture "{picture(tmp_path / "mine.png", colour)}"',
            f"paint 0705 {terrain}",
            f"note 0505 {colour}",
        )
        for whose in ("the players'", "your"):
            ref.click("Generate, import, resize or export the map")
            ref.choose(f"Export {whose} map as PNG…")
            ref.give_file(tmp_path / f"{number}{whose}.png")
            exports.append(QImage(str(tmp_path / f"{number}{whose}.png")))
    assert not exports[0].isNull()
    assert (exports[0] == exports[2], exports[1] == exports[3]) == (True, False)


def test_a_text_mapper_file_is_imported_by_mouse(ref, tmp_path):
    (tmp_path / "isle.txt").write_text('0101 forest\n0201 town "Port"')
    ref.click("Generate, import, resize or export the map")
    ref.choose("Import a Text Mapper file…")
    ref.give_file(tmp_path / "isle.txt")
    assert ref.campaign.map[ref.campaign.party.hex].label == "Port"


def test_the_map_is_finished_however_little_time_a_frame_has(ref, monkeypatch):
    monkeypatch.setattr("refscreen.ui.map.canvas._DRAWING_SECONDS", 1e-9)
    monkeypatch.setattr("refscreen.ui.map.canvas._CHANGE_SECONDS", 1e-9)
    canvas = ref.page.map.canvas
    canvas.pan(QPointF(200, 100))
    ref.arrange("map blank 30 30")
    for _ in range(60):
        canvas.repaint()
    assert canvas.complete


def painted(kept, region, radius, ratio=1):
    image = QImage(QSize(600, 500) * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        kept.paint(painter, QRectF(0, 0, 600, 500), Camera(12, 14, radius), region)
    return image


@pytest.mark.parametrize("radius", [7, 20, 36, 81])
def test_kept_sheets_show_every_hex_that_reaches_them(qapp, monkeypatch, radius):
    land = build_map(16, 16, lambda _: Hex("forest", "seen"))
    region = Region(lambda _: b"")
    region.show(land)
    kept = sheets.Sheets()
    painted(kept, region, radius)
    changed = [at for at in land.coords() if (at.column + 3 * at.row) % 7 == 4]
    region.show(land.changed(*changed, terrain="hills", fog="visited", rivers=63, note="Pinned"))
    shown = painted(kept, region, radius)
    monkeypatch.setattr(sheet_maker, "_OVERLAP", 2 * radius)
    monkeypatch.setattr(sheet_maker, "touching", sheet_maker.touching.__wrapped__)
    monkeypatch.setattr(sheet_maker, "_hexes_on", sheet_maker._hexes_on.__wrapped__)
    assert shown == painted(sheets.Sheets(), region, radius)


@pytest.mark.parametrize("ratio", [1, 1.25])
@pytest.mark.parametrize("radius", [13, 36, 81])
@pytest.mark.parametrize("is_public", [False, True])
def test_a_mended_sheet_is_like_a_new_one(qapp, is_public, radius, ratio):
    land = build_map(16, 16, lambda _: Hex("forest", "seen", roads=9))
    kept = sheets.Sheets()
    for at, change in [
        (Coord(8, 8), {}),
        (Coord(8, 8), {"fog": "visited", "rivers": 63, "note": "Pinned"}),
        (Coord(9, 9), {"terrain": "void"}),
        (Coord(8, 8), {"note": ""}),
        (Coord(8, 8), {"fog": "unknown", "rivers": 0}),
    ]:
        land = land.changed(at, **change)
        ground = Region(lambda _: b"")
        ground.show(land)
        if is_public:
            ground = Ground({at: tile for at in land.coords() if (tile := ground.tile(at))})
        shown = painted(kept, ground, radius, ratio)
        assert shown == painted(sheets.Sheets(), ground, radius, ratio)


def test_a_hex_s_card_reads_its_note_as_words_and_leads_to_its_links(ref):
    ref.arrange('note 0505 "**Ask** [[Ada|her]] about [[Nowhere]]"')
    ref.click_hex(Coord(5, 5))
    card = ref.page.map.card
    assert card.contents.text() == "Ask her about Nowhere"
    ref.click("Ada", within=card)
    assert ref.page.panel("Journal").in_front


def test_folding_the_tools_for_drawing_leaves_none_in_hand(ref):
    ref.click("Draw on the map")
    paint = ref.find("Paint")
    ref.click("Paint")
    ref.click("Draw on the map")
    assert not paint.isVisible()
    assert ref.page.map.canvas.tool is ref.page.map.toolbox.pointer


def test_rain_has_the_colour_of_the_look(qapp):
    def rain(theme):
        with tokens.staged(ShowLook(theme=theme)):
            return _weather_patch("weather-pouring", 1).toImage()

    assert rain("grim") != rain("bulletin")
