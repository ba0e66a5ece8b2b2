"""What every control owes the referee: a name, a reason when disabled, contrast, and room."""

from itertools import chain, product

import pytest
from flaws import contrast, flaws
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QFileDialog,
    QMenu,
)
from referee import settle, wait_for
from site_clicks import CLINIC

from refscreen.games.catalogue import GAMES
from refscreen.model.call import Call
from refscreen.model.hexmap import TERRAINS
from refscreen.ui.shell.main_window import MainWindow
from refscreen.ui.theme import appearance, tokens
from refscreen.ui.widgets import tab_order

LONG = "Bartholomew Featherstonehaugh-Cholmondeley"
CROWD = (
    *(f'add survivor "{LONG} {each}" hp=4 "items=Automatic Rifle,Machete"' for each in "ABCD"),
    f'add community "{LONG} Town"',
    "add 40 Sluggish",
    f'add 10 Runner as "{LONG}"',
)
GROUNDS = ("ground", "panel", "card", "well", "button", "hover", "accent_wash")
INKS = ("text", "quiet", "accent_text", "bad", "good", "warn")
TEXT_ON = [
    *product(INKS, GROUNDS),
    *product(["on_bar"], ("hp", "str", "dex", "wil", "well", "dead_wash")),
    *product(["on_accent"], ("accent", "accent_hover")),
    *((tone, f"{tone}_wash") for tone in ("bad", "warn", "good", "sick", "dead")),
    ("text", "bad_wash"),
    ("map_text", "map_ground"),
]
MARKS_ON = list(
    product(("faint", "enemy", "sky", *(f"series_{n}" for n in range(8))), ("panel", "card"))
)


@pytest.mark.parametrize("name", appearance.THEMES)
def test_text_and_marks_meet_wcag_aa(name):
    colours = {token: QColor(code) for token, code in tokens.codes(name).items()}
    for pairs, least in ((TEXT_ON, 4.5), (MARKS_ON, 3)):
        ratios = {(a, b): round(contrast(colours[a], colours[b]), 2) for a, b in pairs}
        assert {pair: each for pair, each in ratios.items() if each < least} == {}


@pytest.mark.parametrize("veil", ["map_unknown", "map_line"])
def test_hex_numbers_meet_it_on_every_terrain(veil):
    over = tokens.colour(veil)
    for terrain in TERRAINS:
        pairs = zip(tokens.colour(terrain.replace(" ", "_")).getRgbF(), over.getRgbF(), strict=True)
        under = QColor.fromRgbF(*[a + (b - a) * over.alphaF() for a, b in pairs][:3])
        assert contrast(tokens.colour("map_number"), under) >= 4.5, terrain


def tour(ref):
    found = list(flaws(ref.page.strip))
    for panel in ref.page.panels:
        panel.go_to()
        settle()
        found += flaws(panel)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("state", ["new", "sample"])
def test_every_panel(start, game, state):
    ref = start()
    assert list(flaws(ref.window)) == []
    (ref.window.opener.new_campaign if state == "new" else ref.window.opener.open_sample)(game)
    settle()
    assert tour(ref) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "scale"), [((1280, 650), 1.0), ((1280, 650), 1.15), ((1920, 1080), 1.75)]
)
def test_a_crowd_with_long_names_fits(start, monkeypatch, size, scale):
    monkeypatch.setattr(MainWindow, "room", lambda _: QSize(*size))
    ref = start(demo=True)
    ref.window.resize(*size)
    ref.window.apply_look(tokens.Look("light", scale))
    ref.arrange("end fight", *CROWD, "dice table", "fight")
    assert tour(ref) == []
    assert ref.window.size().toTuple() == size


def test_the_groups_of_a_split_party_fit_and_can_be_reached_by_key(ref):
    names = [f"{letter} {LONG}" for letter in "ABCDEF"]
    splits = [(f"add survivor P{name[0]} hp=3", f'split P{name[0]} as "{name}"') for name in names]
    ref.arrange(
        *splits[0],
        *splits[1],
        "place 0303",
        "set party safe=yes",
        "wait 1 watch",
        "add Hulk",
        "fight",
    )
    ref.arrange("weather Snowstorm", "set party food=30 water=30 bullets=30 fuel=30")
    strip = ref.page.strip
    assert len(strip.groups.segments) == 3
    assert strip.layout().minimumSize().width() <= strip.width()
    assert set(strip.groups.segments) <= set(tab_order.stops(strip))
    ref.arrange("end fight", *chain(*splits[2:]))
    ref.page.tracker.view.setFocus()
    ref.press(Qt.Key.Key_W)
    assert "PF" in ref.titles()
    ref.page.map.pick(ref.campaign.other_groups()[0].hex)
    assert [*flaws(strip), *flaws(ref.page.tracker), *flaws(ref.page.map)] == []
    assert strip.layout().minimumSize().width() <= strip.width()
    ref.click("More groups")
    ref.choose(names[-1])
    assert strip.groups.segments[-1].facts.name == ref.campaign.party.name == names[-1]
    strip.groups.segments[0].setFocus()
    ref.press(Qt.Key.Key_Return)
    assert ref.campaign.party.name == "Party"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_form_and_menu(start, game):
    ref = start()
    ref.window.opener.open_sample(game)
    settle()
    desk = ref.page.desk
    found = []
    openers = [lambda a=a: desk.ask(Call(a.name)) for a in desk.game.actions.values() if a.params]
    openers += [lambda c=c: desk.trigger(c) for c in desk.game.presenter.additions() if c.page]
    for opener in openers:
        opener()
        settle()
        if not isinstance(ref.dialog(), QFileDialog):
            found += flaws(ref.dialog())
        assert ref.dialog().height() <= 650, ref.dialog().windowTitle()
        ref.dialog().reject()
    for menu in ref.window.menuBar().findChildren(QMenu) + ref.page.findChildren(QMenu):
        menu.aboutToShow.emit()
        shown = (each for each in menu.actions() if each.isVisible() and not each.isSeparator())
        barred = (each for each in shown if not each.isEnabled())
        found += [
            each.text() for each in barred if "<p" not in each.toolTip() and "\t" not in each.text()
        ]
    assert found == []


def test_a_disabled_control_says_why_and_comes_back(start, new_file):
    ref = start(new_file())
    fight = ref.find("Fight", QAbstractButton)
    watch = ref.find("Watch", QAbstractButton)
    assert not fight.isEnabled()
    assert "add someone first" in fight.toolTip()
    ref.arrange("add survivor", "fight")
    assert not watch.isEnabled()
    assert "A fight is under way" in watch.toolTip()
    ref.click("End")
    assert watch.isEnabled()
    assert "Six hours pass" in watch.toolTip()


def test_the_theme_changes_in_mid_question_and_is_remembered(ref, start):
    ref.arrange("screen motion=off", "dice table", "save Ada str")
    wait_for(lambda: ref.window.players.frame.cue.kind == "waiting")
    path = ref.session.file.path
    seen = ref.window.players.grab().toImage()
    ref.menu("View", "Appearance", "Light theme")
    assert ref.window.grab().toImage().pixelColor(2, 300) == tokens.colour("ground")
    assert tokens.colour("ground").lightness() > 200
    assert ref.window.players.grab().toImage() == seen
    ref.enter("3")
    assert "STR save [3]" in ref.log()
    ref.window.close()
    start(path)
    assert tokens.current().theme == "light"


def test_text_grows_only_as_far_as_the_monitor_allows(ref, monkeypatch):
    monkeypatch.setattr(MainWindow, "room", lambda _: QSize(1280, 650))
    ref.ctrl(Qt.Key.Key_Plus)
    assert ref.find("Roll a survivor").font().pixelSize() == 15
    ref.ctrl(Qt.Key.Key_Plus)
    assert ref.complaint() == "At 130% the window would not fit on this monitor."
    assert appearance.chosen(ref.window._settings, QSize(1100, 600)).scale == 1


def test_every_kind_of_journal_page_fits_and_the_arrow_keys_open_each(ref):
    kinds = ("note", "faction", "place", "handout", "event", "countdown", "ruling")
    ref.arrange(*(f'new page {kind} "{LONG} {kind}"' for kind in kinds))
    ref.arrange(f'new person Extra as "{LONG}"', f'enlist "{LONG}" in "{LONG} faction"')
    journal = ref.page.panel("Journal")
    journal.open_at(ref["Ada"].id)
    journal.body.list.setFocus()
    settle()
    for row in [each for each in journal.body.list.rows if each.key is not None]:
        assert journal.body.view.title.text() == row.title
        assert list(flaws(journal)) == []
        ref.press(Qt.Key.Key_Down)


@pytest.mark.parametrize("look", [tokens.Look("dark"), tokens.Look("light", 1.15)])
def test_a_site_with_long_names_fits(ref, monkeypatch, look):
    monkeypatch.setattr(MainWindow, "room", lambda _: QSize(1280, 650))
    ref.window.apply_look(look)
    ref.arrange(*CLINIC, f'room Clinic "{LONG}" loot="{LONG}"', "door Clinic 1 5 barricaded")
    ref.arrange(f'add 10 Runner as "{LONG}"', "enter Clinic", f'retitle Clinic "{LONG}"')
    site = ref.page.site
    for key in site.body.building.rooms:
        site.body.pick(key)
        settle()
        assert list(flaws(site)) == []
    assert ref.window.size().toTuple() == (1280, 650)
    ref.page.desk.place_wanted.emit(ref.campaign.party.hex)
    settle()
    assert list(flaws(ref.page.map)) == []
