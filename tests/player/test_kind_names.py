"""A kind of creature takes an article, unless it has a person's name."""

import pytest
from table_top import Table

from refscreen.actions.own_things import own
from refscreen.model.creature import Attack
from refscreen.model.own_things import OwnCreature, StatBlock
from refscreen.player.gate import publish_cues


@pytest.mark.parametrize(
    ("kind", "article"),
    [("Mother Agnes", ""), ("Dr. Voss", ""), ("Old Ivan", ""), ("Brood Mother", "a ")],
)
def test_an_own_kind(kind, article):
    block = StatBlock(3, (9, 9, 9), (Attack("Hook", 6),))
    with Table() as table:
        table.perform(own.call([OwnCreature(kind, block, owned=True)]))
        table.do("add survivor Ada", f'add "{kind}"', "fight rolled 1")
        cues = publish_cues(table.session.game, table.campaign, table.session.log)
        told = f"{cues} {table.recap()}".lower()
    assert f"{article}{kind}".lower() in told
    assert article or not any(f"{each} {kind.lower()}" in told for each in ("a", "an", "the"))
