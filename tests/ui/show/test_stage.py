"""How the TV lays out and repaints a frame."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from player_outputs import tv_picture
from PySide6.QtGui import QImage, QRegion

from refscreen.model.face import ANYONE
from refscreen.model.hexes import Coord
from refscreen.model.look import ShowLook
from refscreen.player.show.cue import Cue, CueDie
from refscreen.player.view import Badge, Card, Dial, Meter, PlayerView, Poster, Span, Tile
from refscreen.ui.player import dice, seating
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.motion import Progress
from refscreen.ui.player.stage import Stage

ROLL = Cue("roll", "Ada holds on", "Needs 12 or under", ANYONE, (CueDie(20, 7),), "good")
DEATH = Cue("death", "Ben is dead", face=ANYONE, tone="grave")
ABOVE_THE_BAND = (0, 0, 960, 440)
BAND = (0, 440, 960, 100)


def survivors(count):
    meters = tuple(Meter(label, 3, 6, "hp") for label in ("HP", "STR", "DEX", "WIL"))
    badges = (Badge("Injured · dies in 6 turns", "bad"), Badge("Deprived", "warn"))
    return tuple(Card(f"Survivor {at}", False, meters=meters, badges=badges) for at in range(count))


def foes(count):
    return tuple(Card(f"Foe {at}", True, acting=at == count - 1) for at in range(count))


VIEW = PlayerView(
    scene="travel",
    heading="Day 1",
    cards=(*survivors(2), Card("Runner", True, count=9, fallen=2)),
    has_map=True,
    tiles={Coord(1, 1): Tile("plains", "Mill", 0, 0)},
    trail=(Coord(1, 1),),
    lines=((Span("It rains."),),),
    motion=False,
)


def picture(frame):
    return tv_picture(frame, 960, 540)


class Watched(Stage):
    """A stage that notes where it has painted."""

    painted = QRegion()

    def paintEvent(self, event):
        self.painted = self.painted.united(event.region())
        super().paintEvent(event)


@pytest.fixture
def stage(qtbot):
    made = Watched()
    qtbot.addWidget(made)
    made.resize(960, 540)
    made.show_frame(Frame(VIEW))
    with qtbot.waitExposed(made):
        made.show()
    return made


@pytest.mark.parametrize(("party", "against"), [(1, 0), (8, 0), (1, 60), (8, 60), (30, 60)])
def test_every_survivor_has_a_seat_and_every_foe_is_counted(qapp, party, against):
    everyone = (*foes(against), *survivors(party))
    for seated in (
        seating.beside_a_scene(everyone, 756),
        seating.beside_a_flat_plan(everyone, 756),
        seating.alone(everyone, 1848, 756),
    ):
        shown = [seat.card for seat in seated.seats]
        assert [card for card in shown if card.in_party] == list(survivors(party))
        assert sum(card.count for card in shown if card.enemy) == against
        assert any(card.acting for card in shown) == bool(against)
        assert seated.height <= 756
        assert not any(a.box.intersects(b.box) for a, b in combinations(seated.seats, 2))


def test_eight_survivors_and_a_few_foes_leave_the_scene_two_thirds_of_the_stage(qapp):
    seated = seating.beside_a_scene((*survivors(8), *foes(3)), 756)
    assert len(seated.seats) == 11
    assert seated.width < 1920 / 3


@pytest.mark.parametrize("count", [6, 7, 8, 9, 10])
def test_cards_shrink_no_more_than_they_must(qapp, count):
    party = tuple(Card(each.name, False, meters=each.meters) for each in survivors(count))
    assert seating.beside_a_scene(party, 756).height > 0.9 * 756
    assert seating.alone(party, 1848, 756).zoom > 1.15


def test_eight_survivors_keep_their_full_size_among_sixty_foes(qapp):
    assert seating.beside_a_scene((*survivors(8), *foes(60)), 756).zoom == 1
    assert seating.beside_a_flat_plan((*survivors(8), *foes(60)), 880).width < 1920 / 5


@pytest.mark.parametrize("poster", [None, Poster("Keep out"), Poster(picture="red")])
def test_the_band_has_its_own_place(qapp, poster):
    red = QImage(16, 9, QImage.Format.Format_RGB32)
    red.fill(0xFF0000)
    quiet = Frame(replace(VIEW, poster=poster), pictures={"red": red})
    cued = picture(replace(quiet, cue=ROLL, deaths=(DEATH,)))
    assert cued.copy(*ABOVE_THE_BAND) == picture(quiet).copy(*ABOVE_THE_BAND)
    assert cued.copy(*BAND) == picture(Frame(VIEW, cue=ROLL, deaths=(DEATH,))).copy(*BAND)
    assert cued.copy(*BAND) != picture(quiet).copy(*BAND)


def test_a_die_in_the_air_shows_neither_its_face_nor_the_tone(qapp):
    failed = replace(ROLL, dice=(CueDie(20, 19),), tone="bad")
    in_the_air = [picture(Frame(VIEW, cue=cue, has_landed=False)) for cue in (ROLL, failed)]
    assert in_the_air[0] == in_the_air[1]
    assert picture(Frame(VIEW, cue=ROLL)) != picture(Frame(VIEW, cue=failed))


def test_each_kind_of_die_has_a_shape_of_its_own():
    outlines = [dice.shape_of(sides).outline for sides in (0, 4, 6, 8, 10, 12, 20, 100)]
    assert not any(one == other for one, other in combinations(outlines, 2))


def test_a_cue_repaints_only_the_band_and_then_all_is_still(stage, qtbot):
    moving = replace(VIEW, motion=True)
    cue = replace(ROLL, lands_ms=5000)
    stage.painted = QRegion()
    stage.show_frame(Frame(moving, cue=cue, serial=1, has_landed=False))
    qtbot.waitUntil(lambda: 0 < stage.motion.progress.tumbled < 1)
    stage.show_frame(Frame(moving, cue=cue, serial=1))
    qtbot.waitUntil(lambda: stage.motion.progress == Progress())
    assert stage.painted.boundingRect().top() >= 439
    with qtbot.assertNotEmitted(stage.motion.moved, wait=50):
        pass


def test_with_motion_off_a_cue_is_whole_at_once(stage):
    stage.show_frame(Frame(VIEW, cue=ROLL, serial=1))
    assert stage.motion.progress == Progress()


def test_repainting_only_the_changes_leaves_nothing_behind(stage, qapp):
    frames = [
        Frame(VIEW, cue=ROLL, serial=1),
        Frame(replace(VIEW, cards=(*survivors(8), *foes(20))), cue=DEATH, serial=2),
        Frame(replace(VIEW, countdowns=(Dial("Dawn", 1, 4),) * 9), deaths=(DEATH,)),
        Frame(replace(VIEW, poster=Poster("Keep out")), cue=replace(ROLL, is_small=True)),
        Frame(replace(VIEW, scene="party")),
        Frame(),
        Frame(VIEW),
    ]
    for frame in frames:
        stage.show_frame(frame)
        qapp.processEvents()
        on_screen = stage.screen().grabWindow(stage.winId()).toImage()
        assert on_screen.convertToFormat(QImage.Format.Format_RGB32) == picture(frame)


def test_a_dies_own_tone_waits_for_it_to_land_and_its_captions_do_not(qapp):
    def band(has_landed, **changes):
        cue = replace(ROLL, dice=(CueDie(20, 7, **changes),))
        return picture(Frame(VIEW, cue=cue, has_landed=has_landed)).copy(*BAND)

    assert band(False, tone="bad") == band(False, tone="good")
    assert band(True, tone="bad") != band(True, tone="good")
    assert band(False, captions=("Ada",)) != band(False, captions=("Ben",))


def test_a_card_that_looks_as_before_takes_on_a_new_theme(stage, qapp):
    grim = Frame(replace(VIEW, look=ShowLook(theme="grim")))
    for frame in (Frame(VIEW), grim):
        stage.show_frame(frame)
        qapp.processEvents()
    assert stage.grab().toImage().convertToFormat(QImage.Format.Format_RGB32) == picture(grim)
