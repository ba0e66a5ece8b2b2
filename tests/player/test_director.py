"""The director by itself, on made-up cues and a made-up clock."""

import random

import pytest

from refscreen.player.curtain import Showing
from refscreen.player.show.cue import Cue
from refscreen.player.show.director import LONGEST_LAG_MS, Director
from refscreen.player.show.take import Shot, Take
from refscreen.player.view import Card, PlayerView

NAMES = ("Ada", "Ben", "Cy")


def roll(words, *changes, **more):
    return Cue("roll", words, lands_ms=600, lasts_ms=2500, changes=changes, **more)


def death(name):
    return Cue("death", f"{name} dies", is_important=True, changes=(name,))


class Studio:
    """Each card's status is the headline of the last cue that changed it."""

    def __init__(self, motion=True):
        self.director = Director()
        self.now = 0
        self.motion = motion
        self.step = 0
        self.group = ""
        self.statuses = dict.fromkeys(NAMES, "")
        self.director.live = self._shot().showing
        self.seen = []

    def _shot(self):
        cards = tuple(Card(name, False, status=said) for name, said in self.statuses.items())
        view = PlayerView(cards=cards, round=str(self.step), motion=self.motion, group=self.group)
        return Shot(Showing(view), None, None, ())

    def play(self, *cues, timed=False):
        before = self._shot()
        self.step += 1
        for cue in cues:
            self.statuses.update(dict.fromkeys(cue.changes, cue.headline))
        take = Take(self.step, (), cues, before, self._shot())
        self.director.live = take.after.showing
        self.director.add(take, cues, timed)
        self.wait(0)
        return take

    def wait(self, milliseconds):
        end = self.now + milliseconds
        while True:
            self.director.advance(self.now)
            self.seen.append((self.now, self.air))
            due = self.director.wakes_at
            if due is None or due > end:
                break
            self.now = max(self.now, due)
        self.now = end

    @property
    def air(self):
        return self.director.on_air

    def on_cards(self):
        return [card.status for card in self.air.view.cards]

    def aired(self):
        return list({air.serial: air.cue for _, air in self.seen if air.cue}.values())


def test_each_card_changes_as_its_die_lands_and_the_rest_with_the_last():
    studio = Studio()
    studio.play(roll("one", "Ada"), roll("two", "Ben"))
    studio.wait(60_000)
    changes = [
        (at, air.cue and air.cue.headline, air.has_landed, air.view.cards[0].status, air.view.round)
        for at, air in studio.seen[1:]
    ]
    assert changes == [
        (0, "one", False, "", "0"),
        (600, "one", True, "one", "0"),
        (3100, "two", False, "one", "0"),
        (3700, "two", True, "one", "1"),
        (6200, None, True, "one", "1"),
    ]
    assert studio.director.wakes_at is None


def test_with_motion_off_a_cue_comes_landed_and_stays_as_long():
    studio = Studio(motion=False)
    studio.play(roll("one", "Ada"))
    assert studio.air.has_landed
    assert studio.on_cards() == ["one", "", ""]
    assert studio.director.wakes_at == 2500


def test_a_later_step_shortens_the_cue_on_show():
    studio = Studio()
    studio.play(roll("one"))
    studio.wait(700)
    studio.play(roll("two"))
    assert studio.director.wakes_at == 1800


def test_a_late_alarm_skips_nothing():
    studio = Studio()
    studio.play(roll("one"), roll("two"))
    studio.director.advance(50_000)
    assert (studio.air.cue.headline, studio.director.wakes_at) == ("one", 52_500)


def test_a_death_steps_aside_for_the_fight_and_stays_until_it_is_dismissed():
    studio = Studio()
    studio.play(death("Ada"))
    studio.wait(3_600_000)
    assert studio.air.cue == death("Ada")
    studio.play(roll("one", "Ben"))
    assert (studio.air.cue.headline, studio.air.deaths) == ("one", (death("Ada"),))
    studio.wait(3_600_000)
    assert (studio.air.cue, studio.air.deaths) == (None, (death("Ada"),))
    studio.director.dismiss()
    assert studio.air.deaths == ()


def test_a_death_that_is_still_to_come_is_not_dismissed():
    studio = Studio()
    studio.play(death("Ada"), death("Ben"))
    studio.director.dismiss()
    studio.wait(0)
    assert studio.director.deaths == [death("Ben")]


def test_a_cut_to_another_group_waits_for_the_result_and_leaves_no_cue_behind():
    studio = Studio()
    studio.play(roll("one", "Ada"))
    studio.group = "Scouts"
    studio.play()
    studio.wait(600)
    assert (studio.air.view.group, studio.on_cards()[0]) == ("", "one")
    studio.wait(1200)
    assert (studio.air.view.group, studio.air.cue) == ("Scouts", None)


def test_a_replay_has_a_new_serial_and_turns_no_card_back():
    studio = Studio()
    studio.play(roll("one", "Ada"))
    studio.wait(60_000)
    studio.director.replay(studio.now)
    assert (studio.air.serial, studio.air.has_landed) == (2, False)
    assert studio.on_cards() == ["one", "", ""]


def random_cue(rng, number):
    name = rng.choice(NAMES)
    if rng.random() < 0.05:
        return Cue("death", str(number), is_important=True, changes=(name,))
    is_important = rng.random() < 0.15
    return roll(str(number), name, is_important=is_important, is_small=rng.random() < 0.3)


@pytest.mark.parametrize("seed", range(30))
def test_whatever_the_pace_order_holds_and_nothing_important_is_lost(seed):
    rng = random.Random(seed)
    studio = Studio(motion=seed % 5 != 0)
    director = studio.director
    timed = seed % 3 == 0
    given = []
    for _ in range(60):
        cues = [random_cue(rng, len(given) + at) for at in range(rng.choice((0, 1, 1, 2, 9)))]
        given += cues
        if rng.random() < 0.1:
            director.pause()
        studio.play(*cues, timed=timed)
        director.resume(timed)
        if director.held_back and rng.random() < 0.7:
            director.release_next()
        studio.wait(rng.choice((0, 200, 1500, 9000)))
        for card in studio.air.view.cards:
            assert card.status not in [each.headline for each in director.held_back]
    director.release_all()
    studio.wait(3_600_000)

    landed = list(dict.fromkeys(air.cue for _, air in studio.seen if air.cue and air.has_landed))
    assert landed == [each for each in given if each in landed]
    assert {each for each in given if each.is_important} <= set(landed)
    deaths = [each for each in given if each.kind == "death"]
    latest = {each.changes: each for each in deaths}
    assert director.deaths == [each for each in deaths if latest[each.changes] is each]
    assert studio.air.view == director.live.view
    assert director.wakes_at is None
    landings = {}
    for at, air in studio.seen:
        if air.cue and air.has_landed:
            landings.setdefault(air.cue.headline, at)
    for at, air in studio.seen:
        assert all(landings.get(card.status, 0) <= at for card in air.view.cards)


@pytest.mark.parametrize("gap", [0, 150, 900])
def test_the_screen_is_never_far_behind_fast_play(gap):
    studio = Studio()
    for number in range(100):
        studio.play(roll(str(number), "Ada"))
        studio.wait(gap)
    studio.wait(LONGEST_LAG_MS + 1800)
    assert studio.on_cards()[0] == "99"
    assert studio.aired()[-1].headline == "99"


def test_the_view_stays_still_under_a_cue_while_later_ones_are_dropped():
    studio = Studio()
    studio.play(roll("first", "Ada"))
    studio.wait(600)
    for number in range(20):
        studio.play(roll(str(number), "Ada"))
        assert (studio.air.cue.headline, studio.on_cards()[0]) == ("first", "first")
    studio.wait(60_000)
    assert len(studio.aired()) < 10
    assert studio.on_cards()[0] == "19"
