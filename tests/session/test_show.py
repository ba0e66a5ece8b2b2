"""What a session puts on the air as it is played, undone, covered and corrected."""

import random
from contextlib import closing, suppress

import pytest
from random_commands import random_command
from table_top import Table, beginning
from viewer import Viewer

from refscreen.app.cli import main
from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.player.show.on_air import OnAir
from refscreen.session import campaigns
from refscreen.session.session import Session

SCENE = (
    "dice program",
    "add survivor Ada hp=6 str=10",
    "add survivor Ben hp=6 str=10",
    "add Raider as Moss",
    "fight party",
)
HIT = "attack Moss Ada d6 rolled 2"
MISS = "save Ben dex rolled 20"
DEATH = "damage Ada 99"


@pytest.fixture
def table():
    with Table(attended=True) as table:
        table.do(*SCENE)
        yield table


@pytest.fixture
def viewer(table):
    return Viewer(table.session)


def hp(viewer, name="Ada"):
    return next(card for card in viewer.air.view.cards if card.name == name).meters[0].value


def deaths(viewer):
    return [each.changes for each in viewer.show.director.deaths]


def test_an_attack_has_no_result_until_its_real_die_is_rolled(table, viewer):
    table.do("dice players", "attack Ada Moss d6")
    assert (viewer.air.cue.setup, viewer.air.cue.headline) == ("Ada attacks Moss", "Ada, roll a d6")
    table.session.answer(["1"])
    assert viewer.air.cue.headline == "A glancing hit for 1"


def test_a_bar_drops_when_its_die_lands(table, viewer):
    table.do(HIT, "next")
    before = viewer.seen[0][1].view
    assert (viewer.air.view, viewer.air.has_landed) == (before, False)
    viewer.watch(viewer.air.cue.lands_ms)
    assert (hp(viewer), viewer.air.view) == (4, table.session.live.view)
    viewer.watch()
    assert (viewer.air.cue, viewer.show.sleeps_ms) == (None, None)


def test_an_undo_takes_back_only_its_own_step_and_a_redo_tells_it_again(table, viewer):
    table.do(HIT, MISS, "undo")
    viewer.watch()
    [hit] = viewer.cues()
    table.do("undo")
    assert hp(viewer) == 6
    with pytest.raises(Refused, match="no result to play again"):
        table.do("cue again")
    table.do("redo")
    assert (viewer.air.cue, hp(viewer)) == (hit, 6)


def test_an_amended_die_is_thrown_again_from_before_the_blow(table, viewer):
    table.do(HIT)
    viewer.watch()
    table.do("amend 1 5")
    assert ([die.face for die in viewer.air.cue.dice], hp(viewer)) == ([5], 6)
    viewer.watch()
    assert hp(viewer) == 1


def test_amending_a_secret_die_changes_nothing_on_the_air():
    def watched(*lines):
        with Table() as table:
            table.do("add survivor Ada hp=1 str=10", "add Runner", "fight party")
            viewer = Viewer(table.session)
            table.do("attack Runner Ada bite rolled 3 2 20")
            viewer.watch(300)
            table.do(*lines)
            viewer.watch()
            return viewer.seen, table["Ada"].has("Infected")

    seen, is_infected = watched()
    assert watched("amend 3 1") == (seen, not is_infected)


@pytest.mark.parametrize("cover", ["hide Moss", "alias Moss Stranger", "rename Moss Stranger"])
def test_a_cover_reaches_what_waits_at_once_and_spoils_nothing(table, viewer, cover):
    table.do("screen timed=on", HIT, HIT, "cue next")
    viewer.watch()
    table.do(cover)
    viewer.forget()
    assert hp(viewer) == 4
    table.do("cue again", "cue all")
    viewer.watch()
    assert len(viewer.cues()) == 2
    assert hp(viewer) == 2
    assert "Moss" not in repr(viewer.seen)


def test_the_screen_s_settings_and_a_card_do_not_wait_for_the_reveal(table, viewer):
    table.do("screen timed=on", HIT, "screen motion=off", "card Hush")
    assert (viewer.air.view.motion, viewer.air.view.poster.title) == (False, "Hush")
    table.do("scene auto")
    assert (viewer.air.view.poster, hp(viewer)) == (None, 6)


def test_old_news_does_not_come_back_between_the_results_of_one_step(table, viewer):
    table.do(HIT, "screen timed=on", "attack Moss Ada d8 rolled 7 20")
    viewer.watch()
    assert viewer.air.view.lines
    table.do("cue next")
    viewer.watch()
    assert (viewer.air.cue, viewer.air.view.lines) == (None, ())


def test_a_timed_result_waits_for_its_cue_however_long(table, viewer):
    table.do("screen timed=on", HIT, MISS)
    viewer.watch()
    assert len(viewer.seen) == 1
    next_words = viewer.show.director.held_back[0].headline
    assert table.do("cue next") == f"Revealed: {next_words}"
    viewer.watch()
    assert (len(viewer.cues()), hp(viewer)) == (1, 4)
    table.do("screen timed=off")
    viewer.watch()
    assert len(viewer.cues()) == 2
    with pytest.raises(Refused, match="No result is waiting"):
        table.do("cue next")


@pytest.mark.parametrize("curtain", ["hold", "blank"])
def test_a_curtain_neither_reveals_nor_loses_what_waits(table, viewer, curtain):
    table.do("screen timed=on", HIT, curtain)
    with pytest.raises(Refused, match="go live first"):
        table.do("cue next")
    table.do("hold", "blank off")
    assert hp(viewer) == 6
    table.do("live")
    assert hp(viewer) == 6
    table.do("cue next")
    viewer.watch()
    assert hp(viewer) == 4


@pytest.mark.parametrize("curtain", ["hold", "blank"])
def test_of_play_behind_a_curtain_only_what_is_important_is_told(table, viewer, curtain):
    table.do(curtain)
    viewer.forget()
    table.do(MISS, DEATH, MISS)
    viewer.watch()
    assert len(viewer.seen) == 1
    table.do("live")
    viewer.watch()
    assert all(each.is_important for each in viewer.cues())
    assert deaths(viewer) == [("Ada",)]


def test_a_death_outlasts_a_roll_a_hold_a_card_and_a_blank(table, viewer):
    for line in (DEATH, MISS, "hold", "live", "card Later", "end fight"):
        table.do(line)
        viewer.watch()
        assert deaths(viewer) == [("Ada",)], line
    table.do("blank")
    assert viewer.air == OnAir()
    table.do("live")
    assert len(viewer.air.deaths) == 1
    assert table.do("cue dismiss") == "1 death dismissed."
    assert viewer.air.deaths == ()


@pytest.mark.parametrize("line", ["undo", "set Ada str=5", "hide Ada"])
def test_a_death_that_is_taken_back_leaves_the_screen(table, viewer, line):
    table.do(DEATH)
    viewer.watch()
    table.do(line)
    assert deaths(viewer) == []


def test_a_soldier_who_is_destroyed_is_not_taken_for_alive():
    with Table("battleground", attended=True) as battle:
        battle.do("add soldier Ada")
        viewer = Viewer(battle.session)
        battle.do("condition Ada Destroyed")
        viewer.watch()
        assert deaths(viewer) == [("Ada",)]


def test_with_real_dice_the_blow_is_told_once_and_before_the_save_is_asked_for(table, viewer):
    table.do("dice table", "attack Moss Ada d8")
    table.session.answer(["8"])
    viewer.watch()
    assert viewer.air.cue.kind == "waiting"
    assert "Ada" in viewer.air.cue.headline
    table.session.answer(["3"])
    viewer.watch()
    told = [(each.kind == "waiting", each.dice[0].face) for each in viewer.cues()]
    assert told == [(False, 8), (True, None), (False, 3)]
    assert viewer.air.view == table.session.live.view


def test_a_cancelled_question_leaves_nothing(table, viewer):
    table.do("dice table", "attack Moss Ada d8")
    table.session.answer(["8"])
    table.session.cancel()
    assert viewer.air == viewer.seen[0][1]
    assert viewer.show.director.last_cue is None


def air_after_the_save_against_a_bite(roller):
    """All that is then on the air, and whether a die is still asked for."""
    with Table(attended=True) as table:
        table.do(*SCENE, "add Runner", "set Ada hp=1", f"dice {roller}")
        viewer = Viewer(table.session)
        table.do("attack Runner Ada bite")
        table.session.answer(["3"])
        viewer.watch()
        viewer.forget()
        table.session.answer(["2"])
        viewer.watch()
        assert viewer.air.cue is None
        return viewer.seen, table.session.pending is not None


def test_a_player_s_roll_is_told_alike_whether_or_not_a_secret_die_is_then_asked_for():
    seen, is_asking = air_after_the_save_against_a_bite("table")
    assert "Ada stays standing" in [air.cue.headline for _, air in seen if air.cue]
    assert not is_asking
    assert air_after_the_save_against_a_bite("all") == (seen, True)


def test_with_real_dice_a_blow_moves_the_bars_before_the_save_is_asked_for(table, viewer):
    table.do("dice table", "attack Moss Ada d8")
    table.session.answer(["7"])
    assert hp(viewer) == 6
    viewer.watch()
    assert (viewer.air.cue.kind, hp(viewer)) == ("waiting", 0)
    table.session.answer(["3"])
    assert (viewer.air.has_landed, hp(viewer)) == (False, 0)


def test_cancelling_puts_back_the_bars_that_an_unfinished_action_moved(table, viewer):
    table.do("dice table", "attack Moss Ada d8")
    table.session.answer(["7"])
    viewer.watch()
    table.session.cancel()
    assert hp(viewer) == 6


def test_nothing_on_the_air_tells_of_a_secret_die_that_comes_first(table, viewer):
    table.do("dice all")
    viewer.watch()
    viewer.forget()
    table.do("check encounter")
    assert table.session.pending.prompt.requests[0].secret
    viewer.watch()
    assert len(viewer.seen) == 1


def test_another_program_s_steps_get_their_cues_and_its_undo_takes_them_back(tmp_path):
    path = tmp_path / "night.refscreen"
    campaigns.create(path, beginning("the-dead-are-coming", 1))
    assert main(["do", str(path), *SCENE]) == 0
    with closing(Session.open(path, attended=True)) as window:
        viewer = Viewer(window)
        assert viewer.air.cue is None
        assert main(["do", str(path), HIT]) == 0
        window.refresh()
        assert (viewer.air.cue.dice[0].face, hp(viewer)) == (2, 6)
        viewer.watch()
        assert main(["do", str(path), "amend 1 3"]) == 0
        window.refresh()
        assert (viewer.air.cue.dice[0].face, hp(viewer)) == (3, 6)
        assert main(["do", str(path), "undo"]) == 0
        window.refresh()
        assert viewer.air == viewer.seen[0][1]


MEDDLING = (
    *("undo", "redo", "amend 1 1", "amend 1 4", "hold", "blank", "live", "live", "live"),
    *("cue next", "cue next", "cue again", "cue dismiss", "screen timed=on", "screen timed=off"),
    *("hide Moss", "reveal Moss", "alias Ben Stranger", "dice table", "dice program", HIT, MISS),
)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 12))]
)
def test_in_random_play_the_hidden_stay_off_the_air_and_the_screen_catches_up(table, viewer, seed):
    rng = random.Random(seed)
    session = table.session
    moss = table["Moss"].id
    for _ in range(200):
        is_meddling = rng.random() < 0.5
        command = read_command(rng.choice(MEDDLING)) if is_meddling else random_command(table, rng)
        with suppress(Refused):
            session.obey(command)
        while session.pending and session.pending.prompt.requests and rng.random() < 0.8:
            viewer.watch(rng.choice((0, 3000)))
            with suppress(Refused):
                session.answer([""] * len(session.pending.prompt.requests))
        session.cancel()
        viewer.watch(rng.choice((0, 400, 5000)))
        air = viewer.air
        if table.campaign.anyone(moss).hidden and not session.curtain.held:
            cues = [each for each in (air.cue, *air.deaths) if each]
            assert "Moss" not in [card.name for card in air.view.cards]
            assert not any("Moss" in each.changes for each in cues)
    table.do("live", "screen timed=off")
    viewer.watch()
    assert (viewer.air.view, viewer.show.sleeps_ms) == (session.live.view, None)


@pytest.mark.parametrize("line", ["alias Ada Eve", "hide Ada", "set Ada str=5", "undo"])
def test_nothing_that_is_done_behind_a_hold_changes_a_death_on_show(table, viewer, line):
    table.do(DEATH)
    viewer.watch()
    table.do("hold")
    held = viewer.air
    table.do(line)
    assert viewer.air == held
    assert held.cue.headline == "Ada dies"
    table.do("live")
    assert "Ada dies" not in repr((viewer.air.cue, viewer.air.deaths))


def test_a_death_is_dismissed_under_a_hold(table, viewer):
    table.do(DEATH)
    viewer.watch()
    table.do("hold", "cue dismiss")
    assert (viewer.air.cue, viewer.air.deaths) == (None, ())


def test_an_alias_that_is_undone_leaves_the_screen(table, viewer):
    table.do(DEATH)
    viewer.watch()
    table.do("screen timed=on", "attack Moss Ben d6 rolled 2")
    before = viewer.air
    table.do("alias Ada Eve", "alias Moss Stranger", "undo", "undo")
    assert viewer.air == before


def test_the_end_of_an_alias_is_told_until_there_is_another(table, viewer):
    table.do("alias Moss Farmer", 'alias Moss ""')
    cue = viewer.air.cue
    assert (cue.setup, cue.headline) == ("Known until now as Farmer", "Moss is revealed")
    table.do("alias Moss Miller")
    assert viewer.air.cue is None
    assert "Farmer" not in table.players()


def test_the_end_of_a_hidden_alias_is_not_told(table, viewer):
    table.do("alias Moss Farmer", "hide Moss", 'alias Moss ""', "reveal Moss")
    viewer.watch()
    assert [each.headline for each in viewer.cues()] == ["Moss appears"]


def test_a_rising_replaces_the_death_which_stays_until_it_is_dismissed():
    with Table("battleground") as table:
        table.do("add soldier Joe", "add soldier Ada")
        viewer = Viewer(table.session)

        def notices():
            viewer.watch()
            return [each.headline for each in viewer.show.director.deaths]

        table.do("wound Joe kia rolled 1")
        assert notices() == ["Joe dies"]
        table.do("next")
        assert notices() == ["Joe rises from the dead"]
        table.do("undo")
        assert notices() == ["Joe dies"]
        table.do("new battle")
        assert notices() == ["Joe dies"]
