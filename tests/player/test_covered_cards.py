"""A handout that is sent behind a blank or a hold is marked only once the players see it."""

import pytest
from table_top import Table

from refscreen.player.gate import publish_journal


@pytest.fixture(params=["blank", "hold"])
def covered(request):
    with Table("the-dead-are-coming") as table:
        table.do('handout Letter "Meet me at the silo"', request.param, "present Letter")
        yield table


def is_marked(campaign):
    (letter,) = (each for each in campaign.pages.values() if each.title == "Letter")
    return letter.about.shown is not None


def players_copy(table):
    session = table.session
    return str(publish_journal(session.game, session.campaign_as_seen, session.log_as_seen))


def test_a_handout_that_is_taken_down_unseen_is_not_marked(covered):
    assert "silo" not in players_copy(covered)
    covered.do("scene auto", "live")
    assert not is_marked(covered.session.campaign_as_seen)
    assert "silo" not in players_copy(covered)


def test_going_live_marks_it_without_a_step(covered):
    before = covered.session.whole()
    covered.do("live")
    assert is_marked(covered.session.campaign_as_seen)
    assert "silo" in players_copy(covered)
    covered.do("scene auto")
    assert is_marked(covered.campaign)
    covered.do("undo")
    assert covered.session.whole() == before
