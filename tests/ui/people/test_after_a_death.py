"""What the log offers after a death is also on the dead one's row."""

import pytest
from PySide6.QtWidgets import QAbstractButton


def offered(ref):
    desk = ref.page.desk
    return [each.label for each in desk.open_offers(desk.log)]


def buttons(ref):
    return [each.text() for each in ref.page.findChildren(QAbstractButton) if each.isVisible()]


@pytest.mark.slow
def test_a_dead_survivors_row_has_all_that_the_log_offered(ref):
    ref.arrange("describe Ada player=Sam", "damage Ada 40")
    ref.click_row("Ada")
    assert "A new survivor for Sam…" in buttons(ref)
    ref.click("A new survivor for Sam…")
    ref.click("Join the party")
    assert [each.player for each in ref.campaign.living_party()] == ["", "Sam"]
    assert "A new survivor for Sam…" not in offered(ref)
    ref.row_menu("Ada", "Share out their things…")
    assert ref.page.panel("Loot").in_front
    ref.click_row("Ada")
    assert "A new survivor for Sam…" not in buttons(ref)
    ref.find("Share out their things…")
    ref.find("Lay to rest")


@pytest.mark.slow
def test_so_has_a_dead_characters_in_jaundice(start, new_file):
    ref = start(new_file("jaundice"))
    ref.arrange("add character Ada", "condition Ada Dead")
    ref.click_row("Ada")
    ref.click("A new character…")
    ref.fill("Name", "Cy")
    ref.click("Join the party")
    ref.click_row("Ada")
    assert "A new character…" not in buttons(ref)
    ref.click("Lay to rest")
    assert [each.name for each in ref.campaign.everyone()] == ["Cy"]
