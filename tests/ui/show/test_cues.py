"""The director in the real window: its controls, and that every screen is given the same."""

import json
import socket

import pytest
from msgspec import to_builtins
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from referee import entries, meanwhile, settle, wait_for
from websockets.sync.client import connect

from refscreen.app import cli
from refscreen.engine.text.commands import read_command
from refscreen.player.show.on_air import OnAir
from refscreen.session.session import Session

HIT = "attack Hulk Ada d6 rolled 1"


@pytest.fixture
def fight(ref):
    ref.arrange("add Hulk", "fight party")
    return ref


def frame(ref):
    return ref.window.players.frame


def hp(ref):
    return next(card for card in frame(ref).view.cards if card.name == "Ada").meters[0].value


def strike(ref, key):
    QTest.keyClick(ref.window.windowHandle(), key)
    ref.catch_up()


def offered(ref):
    return {path[-1] for path, entry in entries(ref.menus()["Players"]) if entry.isVisible()}


def test_the_referee_times_the_reveal_by_button_key_and_menu(fight):
    strip = fight.page.screen_panel.cues
    fight.click("They see")
    fight.choose("Results only when I reveal them")
    assert not strip.isVisible()
    assert "Reveal the next result" not in offered(fight)
    fight.arrange(HIT, HIT, HIT)
    assert hp(fight) == 4
    assert fight.find("Reveal (3 waiting)")
    assert fight.find(f"Next: {fight.page.desk.show.director.held_back[0].headline}")
    fight.click("Reveal the next result")
    fight.catch_up()
    assert hp(fight) == 3
    strike(fight, Qt.Key.Key_F7)
    assert hp(fight) == 2
    fight.menu("Players", "Reveal the next result")
    fight.catch_up()
    assert hp(fight) == 1
    assert not strip.isVisible()
    serial = frame(fight).serial
    fight.menu("Players", "Play the last result again")
    assert (frame(fight).serial, hp(fight)) == (serial + 1, 1)


def test_a_death_has_a_button_only_while_it_is_on_show(fight):
    fight.arrange("damage Ada 99")
    fight.click("Dismiss the death")
    assert frame(fight).cue is None
    assert not fight.page.screen_panel.cues.isVisible()
    fight.arrange("add survivor Cy", "damage Ben 99", "save Cy str rolled 3")
    assert len(frame(fight).deaths) == 1
    strike(fight, Qt.Key.Key_F4)
    assert frame(fight).deaths == ()
    strike(fight, Qt.Key.Key_F4)
    assert fight.complaint() == "No death is on the player screen."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("since", "notices"),
    [
        ("wait 1 turn", ["Ada dies"]),
        ("remove Ada", ["Ada dies"]),
        ("rise Ada", ["Ada turns into a zombie"]),
        ("damage Ben 99", ["Ada dies", "Ben dies"]),
        ("clear Ada Dead", []),
        ("hide Ada", []),
        ("undo", []),
        ("cue dismiss", []),
    ],
)
def test_a_death_that_was_not_dismissed_outlasts_a_restart(ref, start, since, notices):
    ref.arrange("damage Ada 99")
    ref.arrange(since)
    for _ in range(2):
        ref.window.close()
        ref = start()
        assert [each.headline for each in frame(ref).deaths] == notices


@pytest.mark.slow
def test_the_line_under_the_scene_does_not_repeat_a_death_beside_it(ref, start):
    ref.arrange("damage Ada 99")
    ref.window.close()
    ref = start()
    assert [each.headline for each in frame(ref).deaths] == ["Ada dies"]
    assert frame(ref).on_air.view.lines == ()
    ref.click("Dismiss the death")
    assert frame(ref).on_air.view.lines[-1][0].text == "Ada dies"


def test_a_death_that_was_put_back_can_be_undone(ref, start):
    ref.arrange("damage Ada 99")
    ref.window.close()
    ref = start()
    assert frame(ref).deaths
    ref.ctrl(Qt.Key.Key_Z)
    assert frame(ref).deaths == ()


def test_dismiss_does_not_come_under_the_pointer_that_revealed_the_death(fight):
    fight.arrange("screen timed=on", "set Ada str=0")
    reveal = fight.find("Reveal the next result")
    pointer = reveal.mapTo(fight.window, reveal.rect().center())
    fight.click("Reveal the next result")
    dismiss = fight.find("Dismiss the death")
    assert not dismiss.rect().contains(dismiss.mapFrom(fight.window, pointer))


def test_the_dice_land_by_the_real_clock(fight):
    fight.page.desk.obey(read_command(HIT))
    assert hp(fight) == 4
    wait_for(lambda: hp(fight) == 3)


def test_another_campaign_starts_with_nothing_of_this_one(fight, new_file):
    fight.arrange("damage Ada 99", "screen timed=on", "damage Ben 1")
    fight.window.play(Session.open(new_file("jaundice"), attended=True))
    settle()
    assert frame(fight).on_air == OnAir(fight.session.live.view)


@pytest.mark.parametrize(("keys", "state"), [([], "blank"), ([Qt.Key.Key_F7], "live")])
def test_a_restart_gives_away_no_result_that_was_waiting(fight, start, keys, state):
    path = fight.session.file.path
    fight.arrange("screen timed=on", HIT)
    for key in keys:
        strike(fight, key)
    fight.window.close()
    again = start(path)
    settle()
    assert again.window.broadcast.state == state
    assert ("not been revealed" in again.complaint()) == (state == "blank")


def test_a_stream_deck_reveals(fight, capsys):
    command = ["do", str(fight.session.file.path), "cue next"]
    assert cli.main(command) == 1
    assert "No campaign is open in a window" in capsys.readouterr().err
    fight.window.open_door()
    fight.arrange("screen timed=on")
    assert meanwhile(cli.main, [*command[:2], HIT, "cue next"]) == 0
    assert "Revealed: " in capsys.readouterr().out
    fight.catch_up()
    assert hp(fight) == 3
    assert meanwhile(cli.main, command) == 1
    assert "No result is waiting" in capsys.readouterr().err


def test_the_tv_and_the_pages_get_the_same_cues_in_the_same_order(fight):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    broadcast = fight.window.broadcast
    broadcast.stream.start(port)
    on_the_tv = []
    on_the_pages = []
    with connect(
        f"ws://127.0.0.1:{port}/feed", origin=f"http://127.0.0.1:{port}", proxy=None
    ) as feed:

        def receive():
            message = {}
            while "serial" not in message:
                message = json.loads(feed.recv(10))
            return message

        def note():
            on_the_tv.append(to_builtins(frame(fight).on_air))
            on_the_pages.append(receive())

        receive()
        broadcast.framed.connect(note)
        fight.arrange(HIT, "save party dex rolled 3 19", "damage Ben 99", HIT, "cue again")
        broadcast.framed.disconnect(note)
    for key in ("serial", "cue", "has_landed", "deaths"):
        expected = json.loads(json.dumps([each[key] for each in on_the_tv]))
        assert [each[key] for each in on_the_pages] == expected
    assert len({each["serial"] for each in on_the_tv}) >= 5
