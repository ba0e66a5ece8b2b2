"""A horde's row has the chips that all its members share."""

from table_top import Table

from refscreen.games.dead_are_coming.tactics import ranges


def chips(table):
    horde = table.campaign.everyone()
    marks = table.session.game.presenter.horde_marks(table.campaign, list(horde))
    return {chip.text: chip for chip in marks}


def test_the_range_chip_moves_the_whole_horde():
    with Table() as table:
        table.do("add 2 Runners", 'range "Runner 1" "Runner 2" short')
        close = next(each for each in chips(table)["Short"].menu if each.label == "Close")
        table.perform(close.call)
        assert [ranges.of(each) for each in table.campaign.everyone()] == ["close", "close"]


def test_what_only_one_member_has_is_not_on_the_row():
    with Table() as table:
        table.do("add 2 Runners", 'range "Runner 1" short', 'mutate "Runner 1" Agile')
        assert not chips(table)
        table.do('mutate "Runner 2" Agile')
        assert list(chips(table)) == ["Agile"]
