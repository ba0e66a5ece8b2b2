"""What release 0.1.0 kept from the players is still kept once its campaign is upgraded."""

import msgspec
import pytest

from refscreen.model.creature import Creature
from refscreen.model.log import Entry
from refscreen.model.state import decode_states
from refscreen.player import transcript
from refscreen.player.gate import publish
from refscreen.storage.migration import format_1

MAIN = "the-dead-are-coming"


def old_entry(*parts, public=None, **more):
    """Its public parts are all of them, unless others are given."""
    parts = [{"text": each} if isinstance(each, str) else each for each in parts]
    told = parts if public is None else [parts[at] for at in public]
    return {"seconds": 0, "topic": "fight", "parts": parts, "public": told} | more


def told(table, *old):
    log = msgspec.convert(format_1.log(MAIN, list(old)), list[Entry])
    public = publish(table.session.game, table.campaign, log)
    return [transcript.plain(each.line) for each in public.log]


def test_private_entries_and_parts_stay_private(table):
    attack = old_entry("It attacks", " (Claws)", ".", public=[0, 2])
    infection = old_entry(" Infected.", public=[], follows=True)
    assert told(table, attack, infection, old_entry("A note", public=[])) == ["It attacks."]


def test_words_about_a_condition_are_withheld_while_it_is_secret(table):
    old = old_entry("A save (Disadvantage: exhausted).")
    assert told(table, old) == ["A save (Disadvantage: exhausted)."]
    table.do("make Exhausted secret")
    assert told(table, old) == []


def test_no_line_breaks_off_at_its_colon(table):
    rest = (old_entry("Ada:"), old_entry(" Deprived.", follows=True))
    assert told(table, *rest) == ["Ada: Deprived."]
    table.do("make Deprived secret")
    assert told(table, *rest) == []
    assert told(table, old_entry("They fight:"), old_entry(" Won.", public=[], follows=True)) == []


@pytest.mark.parametrize(
    ("kind", "background", "printed"),
    [
        ("Survivor", "", True),
        ("Follower", "Nurse", True),
        ("Follower", "", False),
        ("Hulk", "", False),
    ],
)
def test_a_stat_blocks_words_leave_the_sheet(kind, background, printed):
    old = {"id": 1, "name": "Ada 2", "kind": kind, "side": "enemy", "row": 1}
    old |= {"description": "Words", "background": background, "counters": {"known_by_name": 1}}
    new = msgspec.convert(format_1.record(MAIN, "creatures", old), Creature, dec_hook=decode_states)
    assert (new.description, new.reminder) == (("Words", "") if printed else ("", "Words"))
    assert new.known_by_name
    assert not new.states.to_plain()


def test_an_old_death_is_not_left_under_the_scene_as_the_latest_news(table):
    ada = table["Ada"].id
    death = old_entry({"who": ada}, {"text": "dies", "moment": "death"}, about=ada)
    old = [each | {"seconds": table.campaign.clock.seconds} for each in (death, old_entry("More."))]
    log = msgspec.convert(format_1.log(MAIN, old), list[Entry])
    assert log[0].event
    assert publish(table.session.game, table.campaign, log).view.lines == ()
