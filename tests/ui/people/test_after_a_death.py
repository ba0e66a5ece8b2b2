"""What the log offers after a death is also on the dead one's row."""

import pytest


def offered(ref):
    desk = ref.page.desk
    return [each.label for each in desk.open_offers(desk.log)]


@pytest.mark.slow
def test_a_dead_survivors_row_has_all_that_the_log_offered(ref):
    ref.arrange("describe Ada player=Sam", "damage Ada 40")
    ref.click_row("Ada")
    ref.click("A new survivor for Sam…")
    ref.click("Join the party")
    assert [each.player for each in ref.campaign.living_party()] == ["", "Sam"]
    assert "A new survivor for Sam…" not in offered(ref)
    ref.row_menu("Ada", "Share out their things…")
    assert ref.page.panel("Loot").in_front
    ref.row_menu("Ada", "A new survivor for Sam…")
    ref.click("Join the party")
    assert len(ref.campaign.living_party()) == 3
    ref.click_row("Ada")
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
    ref.click("Lay to rest")
    assert [each.name for each in ref.campaign.everyone()] == ["Cy"]
