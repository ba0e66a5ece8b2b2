"""What the agenda offers, and how it goes with real dice."""

import pytest
from table_top import Table

from refscreen.base.errors import Refused
from refscreen.engine.context import scratch
from refscreen.engine.params.times import Span
from refscreen.model.clock import HOUR, Clock
from refscreen.model.hexes import Coord

MAIN = "the-dead-are-coming"
ADA = "add survivor Ada hp=4 str=10 dex=10 wil=10 food=20 water=20"


@pytest.fixture
def table():
    with Table(MAIN) as table:
        table.do(ADA, "set party safe=yes")
        yield table


def offers(table):
    return {each.label: each for each in table.session.offers.values()}


def take(table, label, faces=""):
    return table.perform(offers(table)[label].call, faces)


def test_a_stopped_wait_is_offered_until_its_time_is_up(table):
    table.do("event Radio at 2 18:30", "wait 4 days", "wait 1 turn")
    assert "Wait on" not in offers(table)
    table.do("undo", "rest short")
    take(table, "Wait on")
    assert str(table.campaign.clock) == "day 5, 06:00"
    assert "Wait on" not in offers(table)


def test_days_that_an_event_breaks_cost_what_unbroken_days_do(table):
    table.do("set Ada str=5", "wait 3 days")
    unbroken = table["Ada"]
    table.do("undo", "event Radio at 2 18:30", "wait 3 days", "wait on")
    assert table["Ada"].conditions == unbroken.conditions
    assert table["Ada"].values["food"] == unbroken.values["food"] == 17


@pytest.mark.parametrize("onward", ["", "onward"])
def test_a_stopped_journey_ends_where_it_would_have(table, onward):
    table.do("map blank 20 5", "place 0103", "weather Clear and Warm")
    faces = "6 " * 9
    table.do(f"travel 0803 {onward} rolled {faces}")
    unbroken = table.campaign
    table.do("undo", "event Radio at 1 07:25", f"travel 0803 {onward} rolled {faces}")
    assert table.campaign.clock.time == "07:25"
    take(table, "Travel on", faces)
    assert table.campaign.clock == unbroken.clock
    assert table.campaign.party.hex == unbroken.party.hex
    assert table.campaign.party.progress == unbroken.party.progress


def test_a_stopped_week_is_played_on(table):
    table.do("add community Haven hp=4", "event Radio at 4 09:00", "week Haven")
    assert str(table.campaign.clock) == "day 4, 09:00"
    take(table, "Play on")
    assert str(table.campaign.clock) == "day 8, 06:00"


@pytest.mark.parametrize(
    ("start", "fire"), [("event Raid in 1 hour", "wait 1 day"), ("countdown Raid 2", "tick Raid 2")]
)
def test_a_prepared_encounter_is_offered_unless_it_was_discarded(table, start, fire):
    table.do("prepare Ambush 3 Runner", start, "cue encounter Raid Ambush", "discard Ambush", fire)
    assert "Start Ambush" not in offers(table)
    table.do("undo", "undo", fire)
    take(table, "Start Ambush")
    assert table.campaign.fighting


def test_a_handout_is_offered_and_shown_only_on_a_click(table):
    table.do('handout Broadcast "Come to the silo"', "event Radio in 1 hour")
    table.do("cue handout Radio Broadcast", "erase Broadcast", "wait 1 day")
    assert "Show Broadcast" not in offers(table)
    table.do("undo", "undo", "wait 1 day")
    assert "silo" not in table.players()
    take(table, "Show Broadcast")
    assert "Come to the silo" in table.players()
    assert "Radio" not in table.players()


def test_a_full_public_countdown_stays_until_it_is_taken_off(table):
    table.do("countdown Convoy 2 public", "tick Convoy 2")
    (dial,) = table.session.player_view().countdowns
    assert (dial.title, dial.filled, dial.segments) == ("Convoy", 2, 2)
    take(table, "Take it off the screen")
    assert "Convoy" not in table.players()


def test_events_and_timed_countdowns_are_upcoming(table):
    table.do("event Radio in 2 hours", "countdown Dam 4 every 1 hour", "tick Dam")
    now = table.campaign.now
    upcoming = table.session.game.upcoming(table.campaign)
    assert {(now + 2 * HOUR, "Radio"), (now + 3 * HOUR, "Dam is full")} <= set(upcoming)


def test_with_real_dice_an_event_comes_once_at_its_minute():
    with Table(MAIN, attended=True) as table:
        table.do(ADA, "dice all", "countdown Dam 6 every 1 hour", "event Radio at 1 08:20")
        table.do("wait 5 hours")
        asked = 0
        while table.session.pending:
            table.do("jot While the die rolls")
            table.session.answer(["6"])
            asked += 1
        assert asked == 2
        assert table.campaign.clock.time == "08:20"
        words = [part.text for entry in table.session.whole_log for part in entry.parts]
        assert words.count(" is due.") == words.count(": 2 of 6.") == 1


def test_a_pace_may_be_typed_with_the_word_that_leads_to_it(table):
    ctx = scratch(table.session.game, table.campaign)
    for typed in ("every watch", "Every 6 hours", "in 1 watch", "for 36 turns"):
        assert Span().read(typed, ctx) == 6 * 3600
    with pytest.raises(Refused, match="not a span of time, such as 3 turns"):
        Span().read("some hours", ctx)


@pytest.mark.parametrize("onward", [False, True])
@pytest.mark.parametrize(
    "preparing",
    [
        ["note 0203 Ford"],
        ["site blank Mill at=0203"],
        ["new page place Ford", "situate Ford at 0203"],
        ["prepare Ambush 1 Runner", "detail Ambush place=0203"],
    ],
)
def test_the_map_s_buttons_stop_at_what_is_prepared_and_offer_the_rest(table, preparing, onward):
    table.do("map blank 20 5", "place 0103", "weather Clear and Warm")
    faces = "6 " * 9
    table.do("event Radio at 1 07:00", f"travel 0803 rolled {faces}", "wait 1 watch", *preparing)
    journey = table.session.game.overland.journey(table.campaign, Coord(8, 3))
    table.perform(journey.controls[onward].call, faces)
    party = table.campaign.party
    assert (table.campaign.clock.time, party.hex, party.heading) == ("18:00", Coord(2, 3), None)
    take(table, "Travel on", faces)
    if onward:
        assert table.campaign.party.hex == Coord(8, 3)
    else:
        assert table.campaign.clock.time == "19:00"


def test_a_typed_journey_passes_a_note(table):
    table.do("map blank 20 5", "place 0103", "weather Clear and Warm", "note 0203 Ford")
    table.do("travel 0303 onward rolled 6 6")
    assert table.campaign.party.hex == Coord(3, 3)


def test_the_log_says_that_a_countdown_is_paused_or_started(table):
    table.do("countdown Dam 4 every 1 hour", "tick Dam")
    assert "Dam is paused at 1 of 4." in table.do("repeat Dam every 1 hour paused")
    assert "paused" not in table.do("repeat Dam every 2 hours paused")
    assert "Dam is started, and ticks every 2 hours." in table.do("repeat Dam every 2 hours")


def test_the_card_and_the_log_say_that_a_broken_watch_is_being_finished(table):
    def buttons():
        return table.session.game.overland.journey(table.campaign, Coord(3, 3)).controls

    table.do("map blank 20 5", "place 0103", "weather Clear and Warm", "event Radio at 1 08:00")
    table.do("travel 0303 rolled 6")
    assert [each.label for each in buttons()] == ["Finish the watch", "Until something happens"]
    assert "That finishes the watch that was interrupted." in table.do("travel 0303")
    assert table.campaign.clock.time == "12:00"
    assert [each.label for each in buttons()] == ["Travel one watch"]
    assert "finishes" not in table.do("travel 0803 rolled 6")


@pytest.mark.parametrize(
    ("pace", "filled", "next_tick"),
    [(1, 1, "06:40"), (3, 1, "07:00"), (4, 0, "06:40"), (6, 0, "07:00"), (9, 0, "07:30")],
)
def test_the_time_since_the_last_tick_counts_toward_a_new_pace(table, pace, filled, next_tick):
    table.do("countdown Dam 4 every 6 turns", "wait 3 turns", f"repeat Dam every {pace} turns")
    (dam,) = (each.about for each in table.campaign.pages.values() if each.title == "Dam")
    assert (dam.filled, Clock(dam.due).time) == (filled, next_tick)


def test_cancelling_a_countdown_closes_its_offers_and_no_others(table):
    table.do("prepare Ambush 3 Runner", 'handout Broadcast "Come"', "countdown Raid 2 public")
    table.do("cue encounter Raid Ambush", "cue handout Raid Broadcast", "countdown Dam 2 public")
    table.do("tick Dam 2")
    others = table.session.offers
    table.do("tick Raid 2")
    assert len(table.session.offers) == len(others) + 4
    table.do("cancel Raid")
    assert table.session.offers == others
    table.do("undo")
    assert "Start Ambush" in offers(table)
