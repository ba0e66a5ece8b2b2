"""Correcting one die plays its action again, and leaves all else as it was."""

import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace
from random_commands import SOMEONE, random_command
from table_top import Table, beginning

from refscreen.app.cli import main
from refscreen.base.errors import Refused
from refscreen.dice.notation import Pool
from refscreen.engine import runner
from refscreen.engine.action_cup import ActionCup, pool_of
from refscreen.engine.cup import TypedFace
from refscreen.engine.prompt import DiceRequest
from refscreen.engine.text.commands import read_command
from refscreen.games.catalogue import GAMES
from refscreen.model.call import Call
from refscreen.model.performance import Performance, Throw
from refscreen.player.gate import publish_cues
from refscreen.session import campaigns, chronicle
from refscreen.session.session import Session

SCENE = ("add survivor Ada hp=2 str=10 dex=10 wil=10", "add Runner")
BITE = "attack Runner Ada bite rolled 3 2 20"
ROLLING = ("roll", "check", "save", "fear", "wait", "swarm", "stress", "morale")
RELEASED = Path(__file__).parents[1] / "storage/released/format-1/the-dead-are-coming.refscreen"


@pytest.fixture
def live():
    """A table that is asked for every die."""
    with Table(attended=True) as table:
        table.do(*SCENE, "dice all")
        yield table


@pytest.fixture
def path(tmp_path):
    """A campaign's file, whose last step is the bite."""
    made = tmp_path / "night.refscreen"
    campaigns.create(made, beginning("the-dead-are-coming", 1))
    assert main(["do", str(made), *SCENE, BITE]) == 0
    return made


def answer(table, *texts):
    for text in texts:
        table.session.answer([text])


def asked(table):
    return [each.label for each in table.session.pending.prompt.requests]


def log(session):
    return "\n".join(chronicle.log_lines(session.campaign, session.log))


def listen(session):
    changes = []
    session.listeners.append(changes.append)
    return changes


# Real dice and choices


def test_a_verdict_is_asked_again_only_if_its_target_has_changed(live):
    live.do("attack Runner Ada bite")
    answer(live, "3", "passes", "20")
    live.do("amend 2 19")
    assert live.session.pending is None
    live.do("amend 1 5")
    assert asked(live) == ["STR save against 7"]
    answer(live, "passes")
    assert "[19] against 7 fails: Infected" in log(live.session)


def test_cancelling_a_new_throw_leaves_the_step_whole(live):
    live.do("attack Runner Ada bite rolled 1")
    before = (live.session.whole(), live.session.revision)
    live.do("amend 1 3")
    answer(live, "2")
    with pytest.raises(Refused, match="A question is waiting"):
        live.do("amend 1 4")
    live.session.take_back()
    live.session.cancel()
    assert (live.session.whole(), live.session.revision) == before


def test_a_total_that_was_called_out_is_kept_or_corrected(live):
    live.do("roll 2d6+d4")
    answer(live, "7", "1")
    assert "[7] [3] = 10" in live.do("amend 2 3")
    assert "[12] [3] = 15" in live.do("amend 1 12")
    with pytest.raises(Refused, match="2d6 cannot give 13"):
        live.do("amend 1 13")


def test_a_throw_that_now_has_two_dice_keeps_the_one_that_it_had():
    earlier = Performance(Call("save"), "seed", (Throw("save", "d20", (4,), numbers=(1,)),))
    cup = ActionCup("other", [TypedFace("15")], None, "program", earlier)
    (roll,) = cup.throw([DiceRequest(Pool(2, 20, keep=1), "save")])
    assert [face.value for face in roll.faces] == [4, 15]
    assert roll.total == 15


def test_a_horde_keeps_its_targets_and_its_other_blows(live):
    live.do("set Ada max_hp=30 hp=30", "add survivor Ben hp=30", "add 3 Sluggish")
    live.do('swarm "Sluggish 1" bite')
    live.session.decide("Ben")
    answer(live, "1", "2", "3")
    live.do("amend 2 4")
    assert live.session.pending is None
    assert (live["Ada"].values["hp"], live["Ben"].values["hp"]) == (30, 22)


def test_an_amended_wait_saves_nothing_until_it_ends(live):
    live.do("wait 3 watches")
    answer(live, "5", "1")
    live.session.answer([""], rolls_the_rest=True)
    before = live.session.whole()
    live.do("amend 2 6")
    assert asked(live) == ["Encounter check"]
    assert live.session.whole() == before
    answer(live, "4")
    assert live.campaign.clock.seconds > before.campaign.clock.seconds


def test_a_wait_that_was_cancelled_halfway_goes_no_further(live):
    live.do("wait 3 watches")
    answer(live, "5")
    live.session.cancel()
    before = live.campaign
    assert "[4]" in live.do("amend 1 4")
    assert (live.campaign, live.session.pending) == (before, None)


# Writing and offers


def test_writing_is_kept_though_the_action_takes_other_ids(table):
    table.do("wait 1 watch rolled 5", "new page note Ferry", "retitle Ferry Boat")
    table.do("jot See [[Boat]]")
    page = next(iter(table.campaign.pages))
    head = table.session.head
    table.do("amend 1 1")
    assert [each.title for each in table.campaign.pages.values()] == ["Boat"]
    assert page not in table.campaign.pages
    assert log(table.session).endswith("See Boat")
    assert table.session.head == head


def test_writing_about_someone_whom_the_new_face_removes_stops_the_amendment(table):
    table.do('encounter wait "d4 Sluggish" rolled 3', 'note "Sluggish 3" Wears a red coat')
    before = table.session.whole()
    with pytest.raises(Refused, match="there is no Sluggish 3, of whom you have written"):
        table.do("amend 1 2")
    assert table.session.whole() == before
    table.do("amend 1 4")
    notes = {each.name: each.note for each in table.campaign.everyone() if each.note}
    assert notes == {"Sluggish 3": "Wears a red coat"}


def test_writing_while_an_amendment_asks_is_kept(live):
    live.do("attack Runner Ada bite rolled 1", "amend 1 3", "jot Ouch")
    answer(live, "2", "20")
    assert log(live.session).endswith("Infected. (amended)\nOuch")


def test_an_offer_that_the_action_took_up_stays_taken(table):
    table.do("add survivor Ben hp=4", "damage Ben 30")
    offers = table.session.offers.values()
    (offer,) = (each for each in offers if each.call.action == "stress")
    table.session.perform(offer.call, [TypedFace("2")], offer.id)
    assert "fails" in table.do("amend 1 19")
    assert offer.id not in table.session.offers


def test_an_offer_that_writing_took_up_stays_taken(table):
    table.do("map blank 4 4", 'roll "Small Town Encounters" rolled 5 1')
    (pin,) = (each for each in table.session.offers.values() if each.label == "Pin to hex")
    table.session.perform(pin.call, offer=pin.id)
    before = table.campaign
    table.do("amend 2 1")
    assert table.campaign == before
    assert pin.id not in table.session.offers


# The players


def cues(session, change):
    return publish_cues(session.game, session.campaign, change.entries)


def test_the_players_get_what_the_same_faces_would_have_given_them():
    with Table() as amended, Table() as outright:
        amended.do(*SCENE, BITE)
        outright.do(*SCENE)
        corrected = listen(amended.session)
        played = listen(outright.session)
        amended.do("amend 1 5")
        outright.do("attack Runner Ada bite rolled 5 2 20")
        assert amended.players() == outright.players()
        assert amended.recap() == outright.recap()
        assert cues(amended.session, corrected[-1]) == cues(outright.session, played[-1]) != ()


def test_a_secret_die_sends_the_players_nothing():
    with Table() as table:
        table.do(*SCENE, BITE)
        shown = table.session.showing()
        changes = listen(table.session)
        table.do("amend 3 1")
        assert not table["Ada"].has("Infected")
        assert (table.session.showing(), cues(table.session, changes[-1])) == (shown, ())


# The file


def test_a_window_follows_what_another_program_amends(path):
    with closing(Session.open(path, attended=True)) as window:
        assert "3 damage" in log(window)
        seen = window.amendable()
        changes = listen(window)
        assert main(["do", str(path), "amend 3 1"]) == 0
        window.refresh()
        assert cues(window, changes[-1]) == ()
        assert main(["do", str(path), "amend 1 5"]) == 0
        window.refresh()
        assert cues(window, changes[-1])
        assert "[5]: 5 damage" in log(window)
        assert "3 damage" not in log(window)
        with pytest.raises(Refused, match="no longer"):
            window.amend("1", "4", seen=seen)


def test_an_amendment_is_one_write_that_outlives_the_file(path, tmp_path):
    copy = tmp_path / "copy.refscreen"
    with closing(Session.open(path)) as session:
        session.obey(read_command("jot Ouch"))
        revision = session.revision
        session.amend("1", "5")
        assert session.revision == revision + 1
        whole = session.whole()
        path.write_bytes(b"spoilt" * 1000)
        assert session.save_copy(copy) == ()
    with closing(Session.open(copy)) as rescued:
        assert rescued.whole() == whole
        rescued.go_to(rescued.head - 2)
        assert "attacks" not in log(rescued)


def test_a_step_of_the_first_release_is_refused(tmp_path):
    old = Path(shutil.copy(RELEASED, tmp_path))
    with closing(Session.open(old)) as session, pytest.raises(Refused, match=r"0\.1\.0"):
        session.amend("1", "1")


# Any action


def unmarked(entries):
    return [each for each in entries if not each.marks_amendment]


def as_read(entries):
    """Without the marks, and the numbers that tell dice apart."""
    return [
        replace(each, parts=tuple(replace(part, die=None) for part in each.parts))
        for each in unmarked(entries)
    ]


def check_amending(table, before, rng):
    """Amends a die of the last step to its own face, and then to any."""
    session = table.session
    step = session.amendable()
    place, die = rng.choice([each for each in enumerate(step.dice, 1) if each[1].die])
    played = table.campaign
    entries = session.amend(str(place), str(die.face))
    assert (table.campaign, unmarked(entries)) == (played, list(step.entries))
    assert len(entries) > len(step.entries)

    (throw,) = (each for each in step.performance.throws if die.die in each.numbers)
    pool = pool_of(throw)
    # A typed total cannot end on a face that explodes.
    highest = pool.sides - 1 if throw.in_call else pool.sides
    entries = session.amend(str(place), str(rng.randint(1, highest)))
    kept = session.amendable().performance
    faces = tuple(TypedFace(str(face)) for each in kept.throws for face in each.faces)
    call = kept.call
    for typed in (each for each in kept.throws if each.in_call):
        call = replace(call, arguments=call.arguments | {"total": typed.total})
    request = runner.Request(call, faces, audience=kept.audience)
    outright = session.game_maker.run(before, request, kept.seed, None).outcome
    assert (table.campaign, as_read(entries)) == (outright.campaign, as_read(outright.entries))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 6))]
)
def test_an_amendment_is_the_action_played_with_those_faces(game, seed):
    rng = random.Random(seed)
    amended = 0
    with Table(game, seed) as table:
        table.do(SOMEONE[game])
        for _ in range(250):
            before = table.campaign
            try:
                entries = table.session.obey(random_command(table, rng, ROLLING))
            except Refused:
                continue
            if any(part.die for each in entries for part in each.parts):
                check_amending(table, before, rng)
                amended += 1
    assert amended > 2
