"""A whole evening, by mouse and keyboard alone."""

from unittest.mock import Mock

from PySide6.QtCore import Qt

from refscreen.model.hexes import Coord
from refscreen.session import campaigns


def who_rolls(ref, title):
    ref.click("Who rolls")
    ref.choose(title)


def answer_until_done(ref, faces):
    """Types a face for each die that is asked for, by the die's name."""
    while asked := ref.session.pending:
        for request in asked.prompt.requests:
            ref.enter(faces[str(request.pool)])
        assert ref.session.pending is not asked, (
            ref.window.focusWidget(),
            ref.page.log.prompt.problem.text(),
        )


def test_an_evening(start, monkeypatch):
    monkeypatch.setattr(campaigns, "SystemRandom", lambda: Mock(getrandbits=lambda bits: 3))
    ref = start()
    ref.click("New: The Dead Are Coming")

    for _ in range(4):
        ref.click("Roll a survivor")
    first, second, third, fourth = (each.name for each in ref.campaign.living_party())
    ref.click("Food")
    ref.choose("Set the stash…")
    ref.fill("Food", "20")
    ref.fill("Water", "20")
    ref.click("OK")
    water = ref.page.desk.game.supply(ref.campaign, "water")

    # Two days on the road, with the table's dice: quiet checks and mild weather.
    who_rolls(ref, "Real dice, secret ones too")
    ref.click("Show the whole map")
    home = ref.campaign.party.hex
    ref.click_hex(
        next(
            at
            for at in [Coord(26, 2), Coord(26, 6), Coord(26, 10)]
            if ref.campaign.map[at].terrain != "water"
        )
    )
    assert sum(ref.campaign.map[at].fog != "unknown" for at in ref.campaign.map.coords()) == 7
    for _ in range(8):
        ref.click("Travel one watch")
        answer_until_done(ref, {"d6": "5", "2d6": "3 4", "d20": "1"})
    assert str(ref.campaign.clock) == "day 3, 06:00"
    assert ref.campaign.clock.weather == "Overcast"
    assert ref.campaign.party.hex != home
    assert ref.campaign.map[ref.campaign.party.hex].fog == "visited"
    assert ref.page.desk.game.supply(ref.campaign, "water") == water - 8
    assert ref[first].has("Exhausted")

    # A finding, with dice inside it.
    ref.fill("Search tables", "country find")
    ref.pick(ref.page.tables.list, "Countryside Findings")
    ref.enter("51", "11 6")
    assert ref.page.tables.card.result.text() == "17 Water"
    ref.click("Give to the party")
    assert ref.page.desk.game.supply(ref.campaign, "water") == water - 8 + 17

    ref.click("Rest")
    ref.choose("Long Rest")
    ref.enter("6")
    assert not ref[first].has("Exhausted")

    # Eight Sluggish. One prompt takes everyone's DEX save.
    ref.click("Add")
    ref.type("slug")
    ref.press(Qt.Key.Key_Tab)
    ref.enter("8")
    ref.click("Fight")
    ref.choose("DEX saves decide")
    assert len(ref.page.log.prompt.fields) == 4
    ref.enter("1", "20", "20", "1")
    assert ref.titles() == [
        "Before the enemy", first, fourth,
        "The enemy", "Sluggish ×8",
        "After the enemy", second, third,
    ]  # fmt: skip

    weapon = next(item for item in ref[first].items if item.die)
    ref.click(f"{weapon.name} d{weapon.die}")
    ref.click_row("Sluggish ×8")
    ref.enter(str(weapon.die), str(weapon.die), "2")
    assert not ref["Sluggish 1"].alive
    assert ref.line("Sluggish ×8").subtitle == "7 left"

    # On the horde's turn, a number typed into a bar is a bite.
    ref.click("Next")
    ref.ctrl(Qt.Key.Key_Return)
    strength = ref[second].values["str"]
    ref.click_bar(second, 0)
    ref.enter("=1")
    ref.click_bar(second, 0)
    assert ref.page.tracker.damage_box.source.text() == "from Sluggish: Bite"
    ref.enter("2", "1", "20")
    assert (ref[second].values["hp"], ref[second].values["str"]) == (0, strength - 1)
    assert [chip.text for chip in ref.line(second).chips] == ["Infected 0/3"]

    # The others see it.
    wil = ref[third].values["wil"]
    ref.click("Show the plot")
    ref.click(second, ref.page.nerves)
    ref.click("Stress d4")
    ref.enter("1", "20", "1", "3")
    assert ref[third].values["wil"] == wil - 3
    assert [each.value for each in ref.page.nerves.plot.steps[ref[third].id]] == [wil, wil - 3]

    # Close in the middle of the round, and come back to it.
    ref.click("Next")
    before = ref.campaign
    ref.window.close()
    ref = start()
    assert ref.campaign == before
    assert ref.line(second).acting
    ref.click("Undo")
    assert ref.line("Sluggish ×8").acting
    ref.ctrl(Qt.Key.Key_Z)
    assert ref[third].values["wil"] == wil
    ref.click("Redo")
    assert ref[third].values["wil"] == wil - 3

    ref.click("End")
    ref.click("Rest")
    ref.choose("Short Rest")
    ref.enter("1")
    assert ref[second].values["hp"] == 1
    assert ref.complaint() == ""
