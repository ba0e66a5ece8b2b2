"""The referee's own gear is used like the book's."""

import pytest
from table_top import Table

from refscreen.content.ruleset import OWN_GEAR

GEAR = f"""
Cattle Prod:
  die: 8
  uses: 1
  light: 20
  price: '3'
  text: {"It hums. " * 200}
  secret: It is bugged.
"""


@pytest.fixture
def table(home):
    home.mkdir(exist_ok=True)
    (home / OWN_GEAR).write_text(GEAR)
    with Table() as made:
        made.do("add survivor Ada hp=4 food=5", "add Raider", "set party safe=yes")
        yield made


def test_it_is_bought_wielded_used_up_and_sold(table):
    table.do("price cattle for Ada")
    assert "3 Resources" in table.said
    table.do("buy Ada 3 food cattle prod", 'attack Ada Raider "Cattle Prod" rolled 1')
    assert "Cattle Prod" in table.said
    table.do("spend Ada Cattle")
    controls = table.session.game.presenter.controls(table.campaign, [table["Ada"]])
    assert not any(each.label.startswith("Cattle Prod") for each in controls)
    table.do("sell Ada 2 food Cattle")
    assert table["Ada"].values["food"] == 4


def test_it_is_found_by_the_number_and_burns_for_its_own_time(table):
    table.do("site blank Mill", 'room Mill Hall "loot=2 Cattle Prods"', "enter Mill")
    table.do("scavenge room", "light Ada Cattle", "wait 2 turns")
    assert [each.name for each in table["Ada"].items].count("Cattle Prod") == 2
    assert "Cattle Prod goes out" in table.said


def test_a_long_public_text_is_shown_in_pages(table):
    table.do("give Ada Cattle Prod", "display Ada Cattle")
    assert "".join(table.campaign.screen.handout.leaves).count("hums") == 200
    assert "bugged" not in table.players()
