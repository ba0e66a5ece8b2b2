"""The drafted recap, as a player reads it."""

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from refscreen.actions.journal import evenings, pages
from refscreen.base.phrases import markdown_text
from refscreen.player.gate import publish_log_to_keep
from refscreen.player.paper.haul import added_up
from refscreen.player.transcript import plain
from refscreen.session import recaps


def recap_of(table, number):
    session = table.session
    return recaps.for_players(session.game, table.campaign, session.log_as_seen, number)


def test_a_recap_owns_up_to_play_from_before_an_upgrade(table):
    table.do("add survivor Moss", "damage Moss 99", "new evening", "damage Ada 99")
    session = table.session
    first = evenings.span(session.log, 1)
    log = [replace(each, is_upgraded=at in first) for at, each in enumerate(session.log)]
    old, new = (recaps.for_players(session.game, table.campaign, log, each) for each in (1, 2))
    assert "older version" in old
    assert "Moss died" in old
    assert "older version" not in new


def test_an_evening_reads_as_a_story(table):
    table.do("site blank Lock", 'room Lock "Gate office"', 'room Lock "Pump hall"')
    table.do("set party safe=yes")
    table.do('write "1 Gate office (Lock)" public "A kettle is still warm."')
    table.do('plant "1 Gate office (Lock)" "3 Food, a crowbar, 3 Food"', "countdown Flood 6 public")
    table.do('handout Note "Bring fuel & rope."', "present Note", 'enter Lock "Gate office"')
    table.do("read", "add Raider as Marta neutral", 'write Marta public "A lock keeper."')
    table.do(
        "present Marta", "scavenge room", "door Lock Gate Pump open", "go Pump", "tick Flood 3"
    )
    assert table.recap().strip().split("\n\n")[-4:] == [
        "**Note**: “Bring fuel & rope.”",
        "They explored the Gate office in Lock. “A kettle is still warm.” "
        "They met **Marta**: “A lock keeper.” They came away with 6 Food and the Crowbar.",
        "They went on to the Pump hall.",
        "The countdown “Flood” stood at 3 of 6.",
    ]


def test_a_countdown_is_told_as_its_evening_left_it_while_it_is_public(table):
    table.do("countdown Flood 4 public", "countdown Plot 4", "tick Flood", "card Dusk")
    table.do("new evening")
    assert "Flood" not in recap_of(table, 2)
    table.do("card Dawn", "tick Flood 3", "publicity Plot public")
    assert "“Flood” stood at 1 of 4." in recap_of(table, 1)
    assert "Plot" not in recap_of(table, 1)
    assert "“Flood” had run out." in recap_of(table, 2)
    table.do("publicity Flood private")
    assert "Flood" not in recap_of(table, 1) + recap_of(table, 2)


@pytest.mark.parametrize(
    ("gains", "told"),
    [
        (["3 Food", "2 Water and 1 Food"], ["4 Food", "2 Water"]),
        (["Axe ×2", "Rope", "Axe"], ["Axe ×3", "the Rope"]),
        (["9 mm pistol", "9 mm pistol", "The Stand"], ["9 mm pistol ×2", "The Stand"]),
    ],
)
def test_loot_is_added_up(gains, told):
    assert list(added_up(gains)) == told


@pytest.mark.parametrize("text", ["fuel & rope", "R&D", "3 < 4 > 2 * 1", "a_b, ~5 km, $5, no. #3"])
def test_what_is_no_markup_is_not_escaped(text):
    assert markdown_text(text) == text


@pytest.mark.parametrize(
    "text",
    ["&amp; &#35;", "<b>x</b>", "*a* _b_ ~~c~~ `d`", "[a](b)", "# a #", "> a", "a\\* b\\", "* a"],
)
def test_what_could_be_markup_stays_text(text):
    parser = MarkdownIt().enable("strikethrough")
    for before in ("", "## ", "- "):
        blocks = parser.parse(before + markdown_text(text))
        (words,) = (block.children for block in blocks if block.children)
        assert [(each.type, each.content) for each in words] == [("text", text)]


def test_stress_an_ally_and_an_item_from_a_room_are_told(table):
    table.do("site blank Dairy", "room Dairy Parlour", "enter Dairy", "stock room Insulin")
    table.do("take Insulin by Ada", "stress Ada 1", "add Raider as Teo neutral", "side Teo ally")
    table.do("add Raider as Spy hidden", "side Spy ally", "reveal Spy")
    assert "They came away with the Insulin. Ada was shaken. Teo took their side." in table.recap()
    assert "Spy took" not in table.recap()


def test_what_their_own_dead_had_is_no_find(table):
    table.do("site blank Dairy", "room Dairy Parlour", "enter Dairy", "add survivor Sam food=2")
    table.do("give Sam Rope", "condition Sam Dead", "scavenge Sam")
    assert table.campaign.party.values["food"] == 2
    assert "came away" not in table.recap()


@pytest.mark.parametrize(("sentences", "ending"), [(14, "The end.”"), (25, "all day. …”")])
def test_a_persons_text_is_cut_only_if_it_is_far_too_long(table, sentences, ending):
    table.do(f'write Ada public "{"It rained all day. " * sentences}The end."', "present Ada")
    assert table.recap().strip().endswith(ending)


def test_things_are_told_in_the_order_in_which_they_happened(table):
    table.do("add survivor June hp=9", "site blank Dairy", "room Dairy Yard", "enter Dairy")
    table.do("damage June 1", "stock room Rope", "take Rope by Ada", "condition June Dead")
    table.do("stress Ada 1 rolled 20", "card Dusk Rain", "add survivor Celine")
    assert table.recap().strip().split("\n\n")[-3:] == [
        "**Day 1.** They explored the Yard in Dairy. June was hurt. They came away with the Rope. "
        "June died. Ada was shaken.",
        "**Dusk**: “Rain”",
        "Celine joined them.",
    ]


@pytest.mark.parametrize("lines", [6, 14])
def test_a_handout_is_quoted_whole_on_one_leaf_or_two(table, lines):
    verse = [f"Line {each} of a message that hides a word in its letters" for each in range(lines)]
    table.do("handout Verse")
    page = table.campaign.pages[max(table.campaign.pages)]
    table.perform(pages.write.call(page, "public", "\n".join(verse)))
    table.do("present Verse")
    if table.campaign.screen.handout.later:
        table.do("flip")
    told = table.recap()
    assert all(each in told for each in verse)


def test_the_players_log_has_what_only_their_screen_showed(table):
    table.do("paint 0303 forest", "place 0303", 'handout Note "Come north."', "present Note")
    table.do("add Raider as Marla neutral", 'write Marla public "A DJ."', "present Marla")
    table.do("add Hulk hidden", "countdown Plot 2", "tick Plot 2", "handout Unseen Psst")
    table.do("countdown Flood 2 public", "tick Flood 2", "alias Marla Stranger")
    table.do("add 2 Runners", "fight party")
    told = publish_log_to_keep(table.session.game, table.campaign, table.session.log_as_seen)
    read = [plain(each.line) for each in told]
    assert read[read.index("Ada joins the party.") + 1 :][:4] == [
        "The party reaches the forest.",
        "Note: “Come north.”",
        "Stranger: “A DJ.”",
        "The countdown ends: Flood.",
    ]
    assert "In sight: Runner ×2." in read
    assert not any(secret in str(read) for secret in ("Hulk", "Plot", "Psst", "Marla"))


def test_a_new_evening_opens_without_the_last_ones_captions(table):
    table.do('announce "The dam broke"')
    assert table.session.player_view().lines
    table.do("new evening")
    assert not table.session.player_view().lines


def test_a_handout_keeps_its_lines(table):
    table.do("handout Verse")
    page = table.campaign.pages[max(table.campaign.pages)]
    table.perform(pages.write.call(page, "public", "Run\nUp / down\n\nNow"))
    table.do("present Verse")
    assert "**Verse**:  \nRun  \nUp / down  \nNow" in table.recap()


def test_a_site_is_entered_only_on_the_evening_that_they_come_to_it(table):
    table.do("map blank 4 4", "place 0101", "site blank Dairy", "room Dairy Yard")
    table.do("room Dairy Loft", "door Dairy Yard Loft open")
    table.do("place 0202", "place 0101", "enter Dairy")
    assert "They entered Dairy by the Yard." in table.recap()
    table.do("new evening", "go Loft")
    assert "They explored the Loft in Dairy." in recap_of(table, 2)
