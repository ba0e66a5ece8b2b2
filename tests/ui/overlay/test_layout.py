"""Each page in a real browser: all is in sight, the holes are clear, and an idle page rests."""

from pathlib import Path

import pytest
from browser import until
from msgspec.structs import replace
from PySide6.QtGui import QImage

from refscreen.model.face import ANYONE
from refscreen.overlay.cameras import CAMERA_COUNTS
from refscreen.overlay.pages import cameras_page, player_page
from refscreen.player.show.cue import Cue, CueDie
from refscreen.player.view import Span

pytestmark = pytest.mark.slow

CUT_OFF = (Path(__file__).parent / "cut_off.js").read_text("utf-8")
SURVIVORS = ["Ada", "Ben", "Cy", "Dee", "Evangeline", "Fitzwilliam", "Gus", "Hal"]
FOES = {"Sluggish": 30, "Runner": 20, "Spitter": 6, "Hulk": 4}
CAMERAS = [cameras_page(count, ["Sam", "Robin (they/them)"]) for count in CAMERA_COUNTS]
BLOW = Cue(
    "blow",
    "Fitzwilliam takes 23 damage and goes down",
    setup="A Runner bites Fitzwilliam",
    face=ANYONE,
    dice=tuple(CueDie(sides, 3) for sides in (4, 6, 8, 10, 12, 20)),
    tone="bad",
    lands_ms=300,
)
DEATHS = tuple(Cue("death", f"{name} dies", face=ANYONE, tone="grave") for name in SURVIVORS)


def crowd(ref, survivors):
    """A fight of so many survivors against 60 foes."""
    ref.arrange("remove Ben", *(f"add survivor {name}" for name in SURVIVORS[1:survivors]))
    ref.arrange(*(f"add {count} {kind}" for kind, count in FOES.items()))
    ref.arrange("screen health=bars", "condition Ada Injured", "countdown Dam 6 public")
    ref.arrange("fight party")


def air(ref, **changes):
    """Sends the pages the present view, with no cue but one that is given."""
    broadcast = ref.window.broadcast
    view = ref.session.player_view()
    plain = replace(broadcast.frame, view=view, cue=None, serial=0, has_landed=True, deaths=())
    broadcast.stream.show_frame(replace(plain, **changes))


def names(tab, within=""):
    found = f"document.querySelectorAll('{within} .card .name')"
    return tab.value(f"[...{found}].map((each) => each.textContent)")


def assert_in_sight(tab):
    tab.settle()
    assert tab.value(CUT_OFF) == []


@pytest.mark.parametrize("survivors", [1, 8])
def test_nothing_is_cut_off_or_missing_in_a_crowd(ref, page, survivors):
    crowd(ref, survivors)
    air(ref, cue=BLOW, serial=1, deaths=DEATHS[:survivors])
    party = SURVIVORS[:survivors]
    band = [BLOW.headline, *(each.headline for each in DEATHS[:survivors])]
    whole = [*party, *FOES, *band, "Dam"]
    expected = {
        "screen": whole,
        "party": party,
        "row": party,
        "order": [*party, *FOES],
        "roll": band,
        "clock": ["Spring"],
        "countdowns": ["Dam"],
        "scene": list(FOES),
        "card": [],
        "map": [],
        player_page(1, "Sam"): ["Ada", "Sam", "Injured"],
    }
    for wanted, words in (expected | dict.fromkeys(CAMERAS, whole)).items():
        tab = page(wanted)
        assert_in_sight(tab)
        text = tab.text().casefold()
        assert [each for each in words if each.casefold() not in text] == [], wanted


@pytest.mark.parametrize("size", [(1920, 200), (400, 1080), (800, 400)])
def test_the_party_page_shows_everyone_in_any_shape(ref, page, size):
    crowd(ref, 8)
    air(ref)
    tab = page("party", size)
    assert_in_sight(tab)
    assert sorted(names(tab)) == SURVIVORS


def test_a_long_card_is_whole_and_leaves_the_dice_in_sight(ref, page):
    ref.arrange(f'card "The notice on the door" "{"Keep out, and keep quiet. " * 20}"')
    air(ref, cue=BLOW, serial=1)
    for wanted in ("card", "scene", "screen", *CAMERAS):
        tab = page(wanted)
        assert "Keep out" in tab.text()
        assert_in_sight(tab)
    assert BLOW.headline in tab.text()


@pytest.mark.parametrize("layout", CAMERAS, ids=CAMERA_COUNTS)
def test_the_holes_are_clear_and_the_rest_is_not(ref, page, layout):
    crowd(ref, 8)
    air(ref, cue=BLOW, serial=1, deaths=DEATHS)
    tab = page(layout)
    tab.settle()
    mask = QImage.fromData(tab.picture()).convertToFormat(QImage.Format.Format_Alpha8)
    clear = bytes(mask.constBits()).count(0)
    assert clear == sum(hole.width * hole.height for hole in layout.holes)
    for hole in layout.holes:
        inside = mask.copy(hole.x, hole.y, hole.width, hole.height)
        assert not any(inside.constBits())


def test_a_lower_third_follows_its_player_and_nobody_else_moves(ref, page):
    ref.arrange("describe Ada player=Sam", "add survivor Cy", "add Hulk", "fight enemy")
    third = page(player_page(1))
    cameras = page(cameras_page(3))
    row = page("row")
    ref.arrange("condition Ada Dead")
    air(ref)
    until(lambda: third.value("document.querySelector('.down .name')?.textContent") == "Ada")
    ref.arrange("add survivor Eve player=Sam", "bury Ada")
    air(ref)
    until(lambda: names(third) == ["Eve"])
    until(lambda: names(cameras, "#seats") == ["Eve", "Ben", "Cy"])
    until(lambda: names(row) == ["Eve", "Ben", "Cy"])
    assert "Sam" not in str(third.on_air())


def test_an_address_chooses_who_is_under_each_camera(page):
    layout = cameras_page(3, ["Referee"])
    tab = page(replace(layout, path=f"{layout.path}&seat=0&seat=2&seat=1"))
    assert names(tab, "#seats") == ["Referee", "Ben", "Ada"]


@pytest.mark.parametrize("motion", ["on", "off"])
def test_the_result_waits_for_the_dice_and_then_the_page_rests(ref, page, motion):
    ref.arrange(f"screen motion={motion}")
    tab = page("screen")
    slow = replace(BLOW, lands_ms=60_000)
    air(ref, cue=slow, serial=1, has_landed=False)
    tab.shows(BLOW.setup)
    assert BLOW.headline not in tab.text()
    assert bool(tab.value("document.getAnimations().length")) == (motion == "on")
    air(ref, cue=slow, serial=1)
    tab.shows(BLOW.headline)
    faces = "[...document.querySelectorAll('.die')].map((each) => each.textContent)"
    assert tab.value(faces) == ["3"] * 6
    tab.settle()
    assert tab.work_in(0.5) == 0


def test_a_die_whose_size_is_not_told_tumbles_without_numbers(ref, page):
    tab = page("screen")
    air(ref, cue=replace(BLOW, dice=(CueDie(0, 3),)), serial=1, has_landed=False)
    tab.shows(BLOW.setup)
    assert set(tab.value("document.querySelector('.die').textContent")) == {"?"}


def test_the_heading_names_the_place_as_the_tv_does(ref, page):
    ref.arrange("map blank 6 6", "place 0303", 'label 0303 "Tanker Bend"')
    air(ref)
    title = "document.querySelector('#clock h1').textContent"
    assert page("screen").value(title) == "Tanker Bend"
    assert page("clock").value(title).startswith("Day 1")


def test_a_countdown_takes_no_room_from_the_scene_until_the_heading_is_full(ref, page):
    tab = page(cameras_page(4))
    height = tab.value("part('scene').clientHeight")
    ref.arrange("countdown Dam 6 public")
    air(ref)
    tab.shows("0 of 6")
    assert tab.value("part('scene').clientHeight") == height > 0
    ref.arrange(*(f'countdown "The siege of {name}" 4 public' for name in SURVIVORS[:4]))
    air(ref)
    tab.shows("Dee")
    assert tab.value("part('countdowns').parentElement === document.body")
    assert_in_sight(tab)


@pytest.mark.parametrize("layout", CAMERAS, ids=CAMERA_COUNTS)
def test_the_map_is_whole_and_about_full_size_beside_any_cameras(page, layout):
    tab = page(layout)
    drawn = until(lambda: tab.value("part('map').naturalHeight"))
    assert tab.value("part('map').height") > 0.9 * drawn
    assert tab.value("part('map').width <= part('scene').clientWidth")


def test_captions_are_whole_and_an_added_die_waits_for_the_others(ref, page):
    named = [CueDie(20, 3, captions=(name, "12 or under"), tone="good") for name in SURVIVORS[:4]]
    added = (CueDie(6, 6, explodes=True), CueDie(6, 2, captions=("Extra roll",)))
    cue = replace(BLOW, dice=(*named, *added))
    tab = page(cameras_page(4))
    air(ref, cue=cue, serial=1, has_landed=False)
    tab.shows("12 or under")
    assert "Extra roll" not in tab.text()
    air(ref, cue=cue, serial=1)
    tab.shows("Extra roll")
    assert_in_sight(tab)


def test_eight_survivors_keep_one_column_of_large_type(ref, page):
    ref.arrange(*(f"add survivor {name}" for name in SURVIVORS[2:]))
    ref.arrange("add Hulk", "add 4 Runners", "fight party")
    air(ref)
    tab = page("screen")
    assert_in_sight(tab)
    assert tab.value("part('cards').style.getPropertyValue('--columns')") == "1"
    assert tab.value("parseFloat(getComputedStyle(part('cards')).fontSize)") >= 22


def test_cards_with_no_scene_beside_them_are_not_stretched(ref, page):
    ref.arrange("scene party")
    air(ref)
    tab = page("screen")
    assert tab.value("document.querySelector('.card').clientWidth") < 960


def test_a_die_in_the_line_of_news_stands_apart_from_its_words(ref, page):
    view = ref.session.player_view()
    tab = page("screen")
    air(ref, view=replace(view, lines=((Span("Ben "), Span("2", die=True), Span(": 2 damage")),)))
    tab.shows("2 damage")
    assert tab.value("document.querySelector('.ticker .thrown').textContent") == "2"
