"""Two journals that differ only in their secrets give the same cards, recaps, slips and export."""

import pytest
from table_top import Table

from refscreen.actions.journal import pages
from refscreen.base.errors import Refused
from refscreen.journal.public_text import Wording, leaves
from refscreen.player.gate import publish_journal, publish_slip


def played(word):
    """All that the players get of a campaign in which each secret has that word in it."""
    with Table() as table:
        table.do(
            "add survivor Ada hp=4",
            "add survivor Spy hp=4",
            f"add Raider as Voss{word} neutral",
            f'alias Voss{word} "The man in the road"',
            f"add Raider as Lurker{word} hidden",
            f"write Lurker{word} public {word}",
            f"add Runner as Gone{word}",
            f"alias Gone{word} Girl",
            f"note Ada {word}",
            f"page Plot{word} {word}",
            f"page Mill {word}",
            f"handout Unseen{word} {word}",
            f"countdown Doom{word} 4",
            f"write Doom{word} public {word}",
            f"event Raid{word} in 9 days",
            f"write Raid{word} public {word}",
            f"event Radio{word} in 1 turn every 2 turns",
            f"write Radio{word} private {word}",
            f"cue handout Radio{word} Unseen{word}",
            f"countdown Fuse{word} 2 every 1 turn",
            "set party safe=yes",
            "wait 3 turns",
            "wait 3 turns",
            f"tick Doom{word} 4",
            "faction Crew",
            f"goal Crew {word}",
            "handout Letter",
        )
        text = f"[[Voss{word}]], [[Plot{word}|a plan]], [[Gone{word}]], [[Mill#{word}]], [[Crew]]"
        for title in ("Letter", "Crew", "Ada"):
            table.do(f'write {title} public "{text}"')
        picture = f"![{word}.png](picture:{'a' * 64})"
        table.do(f'write Ada public "{picture} [[Raid{word}|soon]] [[Doom{word}|or later]]"')
        table.do(f"retitle Mill Trap{word}", f"remove Gone{word}", f"jot {word}")
        table.do(f"split Spy as Scouts{word}", "hide Spy", f"focus Scouts{word}")
        table.do("paint 0303 forest", f"label 0303 Bunker{word}", "place 0303")
        views = []
        for title in ("Letter", f"Voss{word}", "Crew"):
            table.do(f"present {title}")
            views.append(table.session.player_view().poster)
        recaps = [table.recap()]
        table.do("tonight Dusk", f"write Dusk private {word}", f'write Dusk public "{text}"')
        recaps.append(table.recap())
        campaign = table.campaign
        letter = next(each for each in campaign.pages.values() if each.title == "Letter")
        return {
            "cards": views,
            "screen": table.players(),
            "recaps": recaps,
            "slip": publish_slip(campaign, letter, table["Ada"].id),
            "export": publish_journal(table.session.game, campaign, table.session.whole_log),
        }


def test_the_journals_secrets_make_no_difference():
    ours = played("Apple")
    assert ours == played("Quince")
    assert ours["slip"].text == "The man in the road, a plan, Girl, Mill, Crew"
    exported = {page.title: page.text for page in ours["export"]}
    assert list(exported) == ["Ada", "Crew", "Letter", "Dusk"]
    assert exported["Letter"] == "The man in the road, a plan, Girl, Mill, [[Crew]]"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("# Orders\n\n*Hold* the `gate`.", "Orders\n\nHold the gate."),
        ("- Food\n- Water\n\n1. Run\n2. Hide", "• Food\n• Water\n\n1. Run\n2. Hide"),
        ("| A | B |\n|---|---|\n| 1 | [[X\\|two]] |", "A · B\n1 · two"),
        (f"![traitor.png](picture:{'a' * 64}) <b>Hi</b>", "<b>Hi</b>"),
        ("`[[Plot|a plan]]`", "a plan"),
    ],
)
def test_markdown_comes_out_clean(typed, read):
    with Table() as table:
        assert Wording(table.campaign).as_plain(typed) == read


def test_a_long_text_is_cut_between_sentences_and_loses_nothing():
    text = "The river rose in the night. " * 100 + "\n\n" + "A line\n" * 30
    cut = leaves(text, beside_a_picture=False)
    assert " ".join(cut).split() == text.split()
    assert cut[0].endswith("night.")
    assert all(len(each) < 800 and each.count("\n") < 11 for each in cut)


def test_a_recap_has_each_page_that_was_read_and_none_that_was_not_turned_to():
    with Table() as table:
        table.do(f'card Dawn "{"Nobody slept. " * 60}The end."')
        assert "Nobody slept. The end." in table.recap()
        lines = "\n".join(f"- Line {number}." for number in range(1, 16))
        table.do("handout Diary")
        table.perform(pages.write.call(next(iter(table.campaign.pages.values())), "public", lines))
        table.do("present Diary")
        assert "Line 11." in table.recap()
        assert "Line 12." not in table.recap()
        table.do("flip", "flip", "flip")
        assert table.recap().count("Line 1.") == 1
        assert table.recap().count("Line 15.") == 1


def test_a_drafted_recap_can_be_presented_and_is_not_told_again():
    with Table() as table:
        table.do("tonight Dusk")
        with pytest.raises(Refused, match="nothing to tell"):
            table.do("present Dusk")
        table.do(*(f'announce "Siren {number}"' for number in range(12)))
        recap = table.recap()
        table.do("present Dusk")
        assert "Siren 0" in table.session.player_view().poster.text
        table.do("flip")
        assert table.recap() == recap
