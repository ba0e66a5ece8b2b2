"""A site's unknown rooms, secret doors and unseen occupants make no difference to the players."""

import pytest
from clinic import campaign_with_clinic
from msgspec.structs import replace
from player_outputs import outputs, site_pictures
from PySide6.QtGui import QColor, QImage
from table_top import Table
from twins import Twin, assert_alike

from refscreen.engine.text.commands import read_command
from refscreen.journal.public_text import Wording
from refscreen.model.floor_plan import Box, Point
from refscreen.model.sites import all_sites, building
from refscreen.player.gate import publish_floor, publish_journal
from refscreen.player.underlay import Patch, Underlay
from refscreen.session.session import Session
from refscreen.sites.geometry import encloses, rectangle
from refscreen.storage.campaign_file import CampaignFile
from refscreen.ui.plan_cut_out import PlanCutOut

START = [
    "add survivor Ada hp=9 str=18 dex=10 wil=10",
    "add survivor Ben hp=9 str=18 dex=10 wil=10",
    "set party safe=yes",
]
LURKERS = ["add Hulk as Lurker", "send Lurker to Clinic Lobby", "side Lurker neutral"]
MET = ["add Runner as Sleeper", "reveal Sleeper"]
WALK = ["enter Clinic", "go Lobby", "go Hall", "split Ben as Scouts", "go Ward"]


@pytest.fixture
def twin(dressed, same_dice):
    tables = []

    def made(lines=(), **site):
        table = Table()
        table.session.close()
        table.session = Session(CampaignFile.in_memory(campaign_with_clinic(**site)), True)
        tables.append(table)
        return Twin(table, [*START, *lines])

    yield made
    for table in tables:
        table.session.close()


def rooms(twin):
    return {each.name: each for each in twin.session.live.view.plan.sketch.rooms}


def doors(twin):
    return sorted(each.state for each in twin.session.live.view.plan.sketch.openings)


def clinic(twin):
    pages = twin.session.campaign.pages
    return building(pages, all_sites(pages)[0].id)


def everything(twin):
    session = twin.session
    return outputs(session.game, session.campaign, session.whole_log, ()), site_pictures(session)


@pytest.mark.parametrize("drawn_as", ["plan", "picture", "diagram"])
def test_what_is_not_found_makes_no_difference_to_a_word_or_a_pixel(twin, drawn_as):
    one = twin([*MET, "send Sleeper"], drawn_as=drawn_as)
    other = twin([*MET, "send Sleeper to Clinic Nest", *LURKERS], drawn_as=drawn_as, is_twin=True)
    for line in [*WALK, "add Raider", "fight party"]:
        assert assert_alike(one, other, read_command(line)), line
        ours = site_pictures(one.session)
        theirs = site_pictures(other.session)
        assert [name for name in ours if ours[name] != theirs[name]] == [], line
    assert set(rooms(one)) == {"Yard", "Lobby", "Hall", "Ward", ""}


def test_upstairs_they_get_neither_the_floor_below_nor_how_high_they_are(twin):
    one = twin([*WALK[:3], "go Attic"])
    other = twin([*WALK[:3], "go Belfry"], is_twin=True)
    assert list(rooms(one).values()) == [replace(rooms(other)["Belfry"], name="Attic")]
    assert [each.climb for each in other.session.live.view.plan.sketch.openings] == [-1]


def test_jaundice_has_the_plan_until_they_leave():
    with Table("jaundice") as table:
        table.do("site blank Clinic", "room Clinic Lobby", "enter Clinic Lobby")
        view = table.session.live.view
        assert (view.scene, view.plan.site) == ("travel", "Clinic")
        table.do("leave")
        assert table.session.live.view.plan is None


def test_a_seen_room_is_a_bare_shape_and_the_present_one_is_lit(twin):
    known = rooms(twin(WALK[:3], is_twin=True))
    lights = {name: each.light for name, each in known.items()}
    assert lights == {"Yard": "explored", "Lobby": "explored", "Hall": "present", "": "glimpsed"}
    assert known[""].shape.furniture == ()
    assert known["Hall"].shape.furniture


def test_a_locked_door_is_plain_until_it_is_tried(twin):
    one = twin(WALK)
    assert "locked" not in doors(one)
    site = clinic(one)
    tried = tuple(replace(each, is_tried=True) for each in site.site.openings)
    page = replace(site.page, about=replace(site.site, openings=tried))
    campaign = replace(one.session.campaign, pages={**one.session.campaign.pages, page.id: page})
    plan, _ = publish_floor(campaign, page.id, 0)
    assert [each.state for each in plan.sketch.openings].count("locked") == 1


def test_tokens_keep_aliases_and_nobody_is_remembered_in_an_empty_room(twin):
    guest = ["add Hulk as Guest neutral", "alias Guest Stranger", "reveal Guest"]
    one = twin([*WALK, *guest, "add Runner"])

    def tokens():
        return {
            name: [t.name for t in each.tokens] for name, each in rooms(one).items() if each.tokens
        }

    assert tokens() == {"Ward": ["Ada", "Stranger"], "Hall": ["Ben"]}
    one.play(read_command("go Lobby"))
    assert tokens() == {"Lobby": ["Ada"], "Hall": ["Ben"]}


def test_what_a_hidden_group_explores_and_opens_stays_dark(twin):
    spies = ["add survivor Vane hp=9", "hide Vane", "split Vane as Spies"]
    one = twin([*WALK[:2], *spies, "wait 9 turns"], drawn_as="picture")
    before = everything(one)
    for line in ["focus Spies", "go Ward", "door Clinic Lobby Ward open", "go Lobby", "go Hall"]:
        assert one.play(read_command(line)) is not None, line
        assert everything(one) == before, line


def test_the_journal_has_a_site_once_it_is_entered_and_never_a_room(twin):
    def titles(played):
        session = played.session
        return [each.title for each in publish_journal(session.game, session.campaign, ())]

    assert titles(twin()) == []
    assert titles(twin(WALK)) == ["Clinic"]


def test_a_link_to_a_room_gives_no_key(twin):
    wording = Wording(twin().session.campaign)
    assert wording.as_plain("To the [[3 Ward (Clinic)]].") == "To the Ward."


def test_the_whole_floor_lacks_secret_rooms_keys_and_unknown_names(twin):
    one = twin([*LURKERS, WALK[0]], is_twin=True)
    plan, _ = publish_floor(one.session.campaign, clinic(one).page.id, 0, is_whole=True)
    drawn = plan.sketch.rooms
    assert sorted(each.name for each in drawn) == ["", "", "", "", "", "", "Yard"]
    assert {(each.key, each.tokens, each.marks) for each in drawn} == {(None, (), ())}
    assert {each.state for each in plan.sketch.openings} == {"open", "closed"}


def test_a_picture_shows_only_in_explored_rooms_that_are_marked_on_it(twin):
    one = twin(drawn_as="picture")
    _, underlay = publish_floor(one.session.campaign, clinic(one).page.id, 0)
    assert PlanCutOut(lambda name: pytest.fail(name))(underlay) is None
    one.play(read_command(WALK[0]))
    cut_out = PlanCutOut(lambda name: QImage.fromData(one.session.file.picture(name)))
    floor = cut_out(one.session.live.underlay)
    assert floor.box == Box(0, 0, 13, 6)
    square = floor.image.width() // 13
    assert floor.image.pixelColor(square, square) == QColor("#008000")
    assert floor.image.pixelColor(9 * square, 3 * square).alpha() == 0


@pytest.mark.parametrize("pixels", [17, 33, 120])
def test_no_pixel_that_straddles_a_wall_is_kept(dressed, pixels):
    """The room's walls fall within pixels, and an unexplored room lies on it."""
    outline = (Point(1.13, 1.21), Point(8.9, 2.4), Point(7.7, 8.8), Point(1.6, 7.9))
    covered = rectangle(Box(4.3, 4.3, 1.1, 1.1))
    picture = QImage(pixels, pixels, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    step = 10 / pixels
    for x in range(pixels):
        for y in range(pixels):
            corners = rectangle(Box(x * step, y * step, step, step))
            if all(encloses(outline, each) and not encloses(covered, each) for each in corners):
                picture.setPixelColor(x, y, QColor("#008000"))
    patches = (Patch(outline, (covered,)),)
    underlay = Underlay(1, 0, Point(0, 0), True, "picture", Box(0, 0, 10, 10), patches)
    image = PlanCutOut(lambda _: picture)(underlay).image
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    channels = bytes(image.constBits())
    assert not any(channels[0::4])
    assert any(channels[1::4])


def test_a_fight_indoors_shows_the_plan_and_no_ranges(twin):
    view = twin(["enter Clinic", "add Raider", "fight party"]).session.live.view
    assert view.scene == "fight"
    assert view.plan
    assert view.battlefield is None
