"""The referee's view of a fight outdoors."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage

from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.ui.player.ranges_painter import box_of_label

HORDE = ["Sluggish 1", "Sluggish 2", "Sluggish 3"]


@pytest.fixture
def canvas(ref):
    ref.arrange("add 3 Sluggish", "fight party")
    return ref.page.ranges.canvas


def figure_of(canvas, name):
    members = canvas.muster.members
    figures = canvas.laid_out.figures
    figure = next(each for each in figures if members[each.crowd][each.member].name == name)
    return QPoint(round(figure.x), round(figure.y))


def lane(canvas, title):
    found = next(each for each in canvas.laid_out.lanes if each.title == title)
    return QPoint(round(found.left + found.width / 2), 40)


def distances(ref):
    return [ranges.of(ref[name]) for name in HORDE]


def test_it_takes_the_place_of_the_map_for_as_long_as_the_fight_lasts(ref):
    assert ref.page.ranges.isHidden()
    ref.arrange("add Runner", "hide Runner", "fight party")
    assert ref.page.ranges.in_front
    assert "hidden" in " ".join(ref.page.ranges.canvas.laid_out.labels[-1].lines)
    ref.ctrl(Qt.Key.Key_Z)
    assert ref.page.ranges.isHidden()
    assert ref.page.map.in_front


def test_a_fight_brings_it_forward_from_any_tab(ref):
    ref.menu("View", "Journal")
    ref.arrange("add Runner", "fight party")
    assert ref.page.ranges.in_front


def test_a_horde_is_dragged_by_its_name_and_one_of_it_by_its_figure(ref, canvas):
    name = box_of_label(canvas.laid_out.labels[-1]).center().toPoint()
    ref.drag(canvas, name, lane(canvas, "long"))
    assert distances(ref) == ["long"] * 3
    ref.drag(canvas, figure_of(canvas, "Sluggish 2"), lane(canvas, "short"))
    assert distances(ref) == ["long", "short", "long"]
    ref.ctrl(Qt.Key.Key_Z)
    ref.ctrl(Qt.Key.Key_Z)
    assert distances(ref) == [None] * 3


def test_the_arrow_keys_move_a_horde_or_one_of_it(ref, canvas):
    canvas.setFocus()
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Right):
        ref.press(key)
    ref.press(Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert distances(ref) == ["short", "medium", "medium"]


def test_a_click_picks_a_figure_or_strikes_it(ref, canvas):
    ref.click_at(canvas, figure_of(canvas, "Ben"))
    assert ref.page.desk.selected == [ref["Ben"].id]
    ref.click_at(canvas, figure_of(canvas, "Ada"))
    ref.page.tracker.tray.press(1)
    before = len(ref.log())
    ref.click_at(canvas, figure_of(canvas, "Sluggish 3"))
    assert "Sluggish 3" in ref.log()[before:]


def test_a_chosen_picture_stays_with_its_hex(ref, canvas, tmp_path):
    image = QImage(64, 36, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    image.save(str(tmp_path / "bridge.png"))
    ref.click("Picture", ref.page.ranges)
    ref.choose("Picture behind fights here…")
    ref.give_file(tmp_path / "bridge.png")
    name = ref.session.live.view.battlefield.picture
    assert name in ref.campaign.pictures()
    home = ref.campaign.party.hex
    ref.arrange("end fight", "place 0101", "add Runner", "fight party")
    assert ref.campaign.party.hex != home
    assert ref.session.live.view.battlefield.picture == ""
    for _ in range(4):
        ref.ctrl(Qt.Key.Key_Z)
    ref.click("Picture", ref.page.ranges)
    ref.choose("No picture behind fights here")
    assert ref.session.live.view.battlefield.picture == ""


def test_repainting_only_the_crowds_that_change_leaves_nothing_behind(ref, canvas, qapp):
    for line in ("next", "next", 'set "Sluggish 1" str=0', "range Ada long", "hide Ben", "undo"):
        ref.arrange(line)
        qapp.processEvents()
        window = ref.window.screen().grabWindow(ref.window.winId())
        area = QRect(canvas.mapTo(ref.window, QPoint()), canvas.size())
        on_screen = window.copy(area)
        whole = ref.window.grab(area)
        assert on_screen.toImage() == whole.toImage(), line
