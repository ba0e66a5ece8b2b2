"""The scene of a fight outdoors: who stands where, and that it tells no secret."""

from itertools import combinations

import pytest
from player_outputs import tv_picture
from table_top import Table
from twins import Twin, assert_alike

from refscreen.engine.text.commands import read_command
from refscreen.model.face import Face
from refscreen.player.crowd import Battlefield, Crowd
from refscreen.player.show.ranges import STAGE_TYPE, lay_out
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.ranges import RangesScene

ADA = "add survivor Ada hp=9 str=18 dex=10 wil=10"
RANGES = ("close", "short", "medium", "long", "distant")
ZOMBIE = Face("shambling-zombie", "#9cc46b")


@pytest.fixture
def twin(dressed, same_dice):
    tables = []

    def made(*lines):
        tables.append(Table())
        return Twin(tables[-1], [ADA, *lines])

    yield made
    for table in tables:
        table.session.close()


def field(twin):
    return twin.session.live.view.battlefield


def stands(twin):
    return [(each.name, each.lane, each.standing) for each in field(twin).crowds]


def play(twin, *lines):
    for line in lines:
        assert twin.play(read_command(line)), line


def tv(twin):
    return tv_picture(Frame(twin.session.live.view), 640, 360)


def test_the_sides_face_each_other_until_someone_has_a_range(twin):
    table = twin("add 3 Sluggish", "add Runner")
    assert field(table) is None
    play(table, "fight party")
    assert field(table).ranges == ()
    play(table, 'range "Sluggish 1" "Sluggish 2" long')
    assert field(table).ranges == RANGES
    assert stands(table) == [
        ("Ada", 0, 1),
        ("Runner", 1, 1),
        ("Sluggish", 1, 1),
        ("Sluggish", 4, 2),
    ]
    play(table, 'condition "Sluggish 1" Dead', "condition Runner Dead")
    assert stands(table) == [("Ada", 0, 1), ("Sluggish", 1, 1), ("Sluggish", 4, 1)]


def test_the_hidden_make_no_difference_to_a_place_or_a_pixel(twin):
    one = twin("add 3 Sluggish")
    lurkers = ['hide "Sluggish 4"', 'range "Sluggish 4" short', "add Hulk", "hide Hulk"]
    other = twin("add 4 Sluggish", *lurkers, "range Hulk long")
    moves = ['range "Sluggish 1" short', 'range "Sluggish 1" nearer']
    for line in ["fight party", *moves, 'condition "Sluggish 2" Dead']:
        assert assert_alike(one, other, read_command(line))
        assert tv(one) == tv(other)


def test_a_disguised_foe_stands_in_the_crowd_that_it_seems_to_belong_to(twin):
    one = twin("add 2 Sluggish", "add Sluggish as Odd", "alias Odd Sluggish")
    other = twin("add 2 Sluggish", "add Runner as Odd", "alias Odd Sluggish")
    for table in (one, other):
        play(table, "fight party")
    assert stands(other) == [("Ada", 0, 1), ("Sluggish", 1, 3)]
    assert field(one) == field(other)


@pytest.mark.parametrize("motion", [True, False])
def test_a_crowd_slides_only_with_motion_on(twin, motion):
    table = twin("add Runner", f"screen motion={'on' if motion else 'off'}", "fight party")
    scene = RangesScene(None)
    for line in ("range Runner long", "range Runner short"):
        play(table, line)
        scene.take(Frame(table.session.live.view))
    assert (scene.slide.state() == scene.slide.State.Running) == motion


@pytest.mark.parametrize("size", [(1870, 430), (900, 760)])
@pytest.mark.parametrize(("hordes", "each"), [(1, 60), (6, 10), (60, 1)])
def test_eight_survivors_and_sixty_foes_stay_in_their_lanes(size, hordes, each):
    party = [Crowd(f"Survivor {n}", "party", ZOMBIE, 0, is_friend=True) for n in range(8)]
    foes = [Crowd(f"Foe {n}", "enemy", ZOMBIE, 2, each) for n in range(hordes)]
    crowds = (*party, *foes)
    layout = lay_out(Battlefield(crowds, RANGES), *size, STAGE_TYPE)
    assert len({figure.key for figure in layout.figures}) == 68
    for figure in layout.figures:
        lane = layout.lanes[crowds[figure.crowd].lane]
        half = figure.size / 2
        assert lane.left <= figure.x - half < figure.x + half <= lane.left + lane.width
        assert 0 <= figure.y - half < figure.y + half <= layout.height
    for one, other in combinations(layout.figures, 2):
        apart = max(abs(one.x - other.x), abs(one.y - other.y))
        assert one.crowd == other.crowd or apart >= one.size / 2 + other.size / 2


def test_a_crowd_thins_where_it_stands():
    def standing(count):
        crowd = Crowd("Sluggish", "enemy", ZOMBIE, 1, count, 9 - count)
        figures = lay_out(Battlefield((crowd,), RANGES), 1200, 700, STAGE_TYPE).figures
        return {(each.key, each.x, each.y) for each in figures if each.opacity == 1}

    assert len(standing(6)) == 6
    assert standing(6) < standing(7) < standing(9)


def test_jaundice_shows_a_fight_while_a_foe_stands_in_sight():
    with Table("jaundice") as table:
        scenes = []
        for line in ("add character Ada", "add zombie hidden", "reveal Zombie", "wound Zombie 9"):
            table.do(line)
            scenes.append(table.session.player_view().scene)
    assert scenes == ["travel", "travel", "fight", "travel"]


def test_a_far_figure_is_not_much_larger_than_a_near_one():
    near = [Crowd(f"Foe {n}", "enemy", ZOMBIE, 1, n) for n in (1, 2, 4)]
    field = Battlefield((*near, Crowd("Hulk", "enemy", ZOMBIE, 4)), RANGES)
    *nearer, far = (each.size for each in lay_out(field, 1400, 390, STAGE_TYPE).figures)
    assert far <= 1.25 * min(nearer)


def test_a_foe_is_a_bare_figure_whatever_it_seems_to_be(twin):
    one = twin("add Hulk", "alias Hulk Big Shape", "fight party")
    other = twin("add Raider as Bob", "alias Bob Big Shape", "fight party")
    assert field(one) == field(other)
    ada, foe = lay_out(field(one), 1200, 700, STAGE_TYPE).figures
    assert ada.is_framed
    assert (foe.is_framed, foe.face.emblem) == (False, "cowled")
