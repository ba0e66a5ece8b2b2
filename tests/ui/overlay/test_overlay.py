"""The stream overlay: its server, and its pages in a real browser."""

import http.client
import socket
import struct
from contextlib import closing
from pathlib import Path

import pytest
from browser import until
from PySide6.QtGui import QGuiApplication, QImage
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from refscreen.actions.journal import handouts
from refscreen.overlay.pages import PAGES

HOSTILE = "<img src=x onerror=alert(1)>"


def status(port, path, host=None):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=10)) as client:
        client.request("GET", path, headers={"Host": host} if host else {})
        return client.getresponse().status


def test_it_is_off_until_switched_on_and_then_keeps_its_addresses(ref, start, free_port):
    assert not ref.window.broadcast.stream.running
    port = free_port
    path = ref.session.file.path
    ref.menu("Players", "Stream overlay…")
    ref.fill("Port", str(port))
    ref.click("Serve the overlay")
    ref.click("Copy address: Party bars")
    assert QGuiApplication.clipboard().text() == f"http://127.0.0.1:{port}/party"
    ref.click("Close")
    ref.window.close()
    with pytest.raises(ConnectionRefusedError):
        status(port, "/party")
    start(path)
    assert status(port, "/party") == 200


@pytest.mark.slow
def test_no_lower_third_is_offered_for_one_who_has_risen(ref):
    ref.arrange("add survivor Cy player=Kit", "rise Ada", "rise Cy")
    ref.menu("Players", "Stream overlay…")
    seats = [each.text() for each in ref.labels() if each.text()[:2] in ("1.", "2.", "3.")]
    assert seats == ["2. Ben", "3. Kit"]


def test_a_busy_port_is_named(ref):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ref.menu("Players", "Stream overlay…")
        ref.fill("Port", str(taken.getsockname()[1]))
        ref.click("Serve the overlay")
    assert "another program is using it" in ref.dialog().note.text()
    assert not ref.window.broadcast.stream.running


def test_only_the_listed_pages_are_served_and_only_to_this_host(port):
    assert {status(port, each.path) for each in PAGES.values()} == {200}
    assert status(port, "/", f"localhost:{port}") == 200
    assert status(port, "/", f"example.test:{port}") == 403
    assert {status(port, path) for path in ("/../about.txt", "/page.html", "/party/x")} == {404}
    with (
        pytest.raises(InvalidStatus),
        connect(f"ws://127.0.0.1:{port}/feed", origin="http://example.test", proxy=None),
    ):
        pass


def test_it_goes_on_listening_after_connections_are_reset(port):
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", port)) as client:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert status(port, "/") == 200


def test_custom_css_applies_as_obs_adds_it(page):
    tab = page("clock")
    css = "body { margin: 0px auto; overflow: hidden; } #clock { color: rgb(1, 2, 3) }"
    tab.value(f"document.head.appendChild(document.createElement('style')).append('{css}') ?? 0")
    assert tab.value("getComputedStyle(part('clock')).color") == "rgb(1, 2, 3)"
    assert tab.value("document.body.offsetWidth") == PAGES["clock"].size[0]


def test_a_cut_leaves_the_party_page_in_place_and_dims_the_others(ref, page):
    party = page("party")
    screen = page("screen")
    names = "[...document.querySelectorAll('{} .name')].map((each) => each.textContent).join()"
    ref.arrange("add Raider as Moss ally", "add Extra as Amos neutral", "reveal Amos")
    ref.arrange(f'split Ada as "{HOSTILE}"')
    assert until(lambda: party.value(names.format(".elsewhere")) == "Ada")
    assert party.value(names.format(".card")) == "Ada,Ben,Moss"
    assert party.shows(HOSTILE)
    assert until(lambda: screen.value(names.format("#others")) == "Ada")
    assert screen.value(names.format(".neutral")) == "Amos"
    ref.arrange(f'focus "{HOSTILE}"')
    assert until(lambda: party.value(names.format(".elsewhere")) == "Ben,Moss")
    assert party.value(names.format(".card")) == "Ada,Ben,Moss"


def test_a_stalled_client_holds_up_nobody(ref, port):
    feed = {
        "uri": f"ws://127.0.0.1:{port}/feed",
        "origin": f"http://127.0.0.1:{port}",
        "proxy": None,
    }
    with connect(**feed, max_queue=1, close_timeout=0), connect(**feed) as reader:
        for hour in range(60):
            ref.arrange(f"clock 1 {hour % 24}:00")
        ref.arrange("announce The end")
        until(lambda: "The end" in reader.recv(10))
        ref.window.broadcast.stream.switch_off()
    assert not ref.window.broadcast.stream.running


@pytest.mark.slow
def test_all_the_pages_follow_play_at_once_and_load_nothing_from_outside(ref, page, port):
    tabs = {piece: page(piece) for piece in PAGES}
    ref.arrange("add Hulk", "add Spitter hidden", "fight party", "attack Hulk Ada d6 rolled 1")
    for piece, words in {
        "party": "3/4",
        "order": "Hulk",
        "clock": "Day 1",
    }.items():
        assert tabs[piece].shows(words)
        assert tabs["screen"].shows(words)
    assert until(lambda: tabs["map"].value("part('map').naturalWidth")) == PAGES["map"].size[0]
    for tab in tabs.values():
        assert "Spitter" not in str(tab.on_air())
        asked = [each["request"]["url"] for each in tab.events("Network.requestWillBeSent")]
        assert all(each.startswith((f"http://127.0.0.1:{port}/", "data:")) for each in asked)
    assert QImage.fromData(tabs["party"].picture()).pixelColor(300, 1000).alpha() == 0


def test_pages_obey_hold_and_blank_and_come_back_after_a_restart(ref, page, port):
    tab = page("screen")
    stream = ref.window.broadcast.stream
    ref.arrange("hold", "announce Later", "blank")
    until(lambda: tab.text() == "")
    until(lambda: not tab.value("part('map')"))
    ref.arrange("blank off")
    tab.shows("Ada")
    assert "Later" not in tab.text()
    ref.arrange("live")
    tab.shows("Later")
    stream.shut()
    until(lambda: tab.text() == "")
    stream.start(port)
    assert tab.shows("Later")


def test_a_name_stays_text_and_a_death_is_a_headline(ref, page):
    tab = page("screen")
    ref.arrange(f'rename Ben "{HOSTILE}"', f'damage "{HOSTILE}" 99')
    tab.shows(HOSTILE)
    ref.arrange(f'card "{HOSTILE}" "<b>bold</b>"')
    assert tab.shows("<b>bold</b>")
    assert tab.value("document.querySelectorAll('img, b').length") == 0


@pytest.mark.parametrize("piece", ["screen", "countdowns"])
def test_only_public_countdowns_are_on_the_stream(ref, page, piece):
    ref.arrange("countdown Dam 4", f'countdown "{HOSTILE}" 6 public', "tick <img 2")
    tab = page(piece)
    tab.shows("2 of 6")
    assert tab.value("document.querySelector('#countdowns').textContent") == f"{HOSTILE}2 of 6"


def test_a_handout_has_its_picture_beside_its_text(ref, page):
    picture = Path(__file__).parents[3] / "docs" / "pictures" / "secrets.png"
    ref.arrange(f'handout Diary "{"It **rained** all day. " * 40}"')
    (diary,) = ref.campaign.pages.values()
    ref.page.desk.do(handouts.illustrate.call(diary, picture.read_bytes()))
    ref.arrange("present Diary")
    tab = page("screen")
    tab.shows("It rained all day.")
    assert "1 of " in tab.text()
    until(lambda: tab.value("part('poster').naturalWidth"))
    edges = "[part('poster').width, part('card').offsetLeft]"
    picture_ends, text_starts = tab.value(edges)
    assert 0 < picture_ends <= text_starts
    tab.settle()
    corner = tab.value("[part('scene').offsetLeft + 12, part('scene').offsetTop + 12]")
    assert QImage.fromData(tab.picture()).pixelColor(*corner).alpha() == 255


def test_a_site_takes_the_place_of_the_map_and_sends_no_rooms(ref, page):
    tab = page("map")
    hexes = until(lambda: tab.value("part('map').src"))
    ref.arrange("site blank Clinic", "room Clinic Lobby", "room Clinic Crypt", "enter Clinic Lobby")
    tab.shows("Clinic")
    until(lambda: tab.value("part('map').src") != hexes)
    assert tab.on_air()["view"]["plan"] is None
    assert "Crypt" not in str(tab.on_air())
    ref.arrange("leave")
    until(lambda: "Clinic" not in tab.text())


def test_a_foes_card_has_its_portrait(ref, page):
    picture = Path(__file__).parents[3] / "docs" / "pictures" / "secrets.png"
    ref.arrange("add Hulk", f'portrait Hulk "{picture.as_posix()}"', "fight party")
    tab = page("screen")
    assert until(lambda: tab.value("document.querySelector('.enemy img')?.naturalWidth"))
