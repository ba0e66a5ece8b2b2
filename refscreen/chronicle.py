"""The log in plain words: its lines, its export as Markdown, and the recap of a sitting."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from refscreen.actions import mapping
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.log import Entry, paragraphs, spelled
from refscreen.phrases import markdown_text

_RESULTS_RECALLED = 3


def log_line(campaign: Campaign, line: Iterable[Entry]) -> str:
    return spelled(
        (part for each in line for part in each.parts), lambda key: campaign.anyone(key).name
    )


def log_lines(campaign: Campaign, entries: Iterable[Entry]) -> list[str]:
    return [log_line(campaign, line) for line in paragraphs(entries)]


def markdown(title: str, campaign: Campaign, lines: Iterable[Sequence[Entry]]) -> str:
    """The log by day. The referee's own words are escaped, so that they stay text."""

    text = [f"# {markdown_text(title)}"]
    for day, its_lines in groupby(lines, lambda line: Clock(line[0].seconds).day):
        text += ["", f"## Day {day}", ""]
        text += [
            f"- **{Clock(line[0].seconds).time}** {'*(secret)* ' * line[0].is_secret_roll}"
            f"{markdown_text(log_line(campaign, line))}"
            for line in its_lines
        ]
    return "\n".join(text) + "\n"


def recap(campaign: Campaign, sitting: Sequence[Entry], friends: Collection[int]) -> list[str]:
    """The last sitting in a few lines: its span, where it ended, and what befell the party.

    `friends` are those who have ever been in it, since some may have turned.
    """
    if not sitting:
        return []
    began, here = Clock(sitting[0].seconds), campaign.party.hex
    span = f"ran from {began} to {campaign.clock}, and " * (str(began) != str(campaign.clock))
    where = f" in {mapping.described(campaign.map, here)}" if here else ""
    midst = f", in round {campaign.fight.round} of a fight" if campaign.fight.active else ""
    fates: dict[int, dict[str, None]] = {}
    for entry in sitting:
        ours = entry.about and (
            entry.about in friends or campaign.anyone(entry.about).side == "party"
        )
        blows = (part.text.strip() for part in entry.parts if ours and part.tone == "bad")
        for blow in (each for each in blows if each != "fails"):
            fates.setdefault(entry.about, {})[blow] = None
    named = (campaign.anyone(part.who) for entry in sitting for part in entry.parts if part.who)
    foes = dict.fromkeys(each.stem for each in named if each.side == "enemy" and each.met)
    results = [each.result for each in sitting if each.result][-_RESULTS_RECALLED:]
    return [
        f"Play {span}stopped{where}{midst}.",
        *([f"The party met: {', '.join(foes)}."] if foes else ()),
        *(f"{campaign.anyone(who).name}: {', '.join(blows)}." for who, blows in fates.items()),
        *(f"{each.table}: {each.text}" for each in results),
    ]
