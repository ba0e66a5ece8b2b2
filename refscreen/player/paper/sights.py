"""The players' whole log: the lines that they read, and what only their screen showed them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from refscreen.base.phrases import listed
from refscreen.model import events
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Countdown
from refscreen.model.log import Entry, paragraphs
from refscreen.player.lines import line_of, told_at
from refscreen.player.public import Told
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.script.reading import party_does
from refscreen.player.view import Span


def lines_and_sights(secrecy: Secrecy, log: Sequence[Entry]) -> Iterator[Told]:
    """Oldest first. A sight is worded from its event, since its entry's words are the referee's."""
    for line in paragraphs(log):
        if heard := secrecy.heard(line):
            yield told_at(heard[0], line_of(secrecy, heard))
        for entry in line:
            if sight := _sight(secrecy, entry.event):
                yield told_at(entry, (Span(sight),))


def labels_passed(campaign: Campaign, move: events.Entered) -> list[str]:
    """The name of each hex of a move, which is empty if the players know of none."""
    region = campaign.map
    hexes = [region[at] for at in move.hexes if at in region]
    # The numbers lead elsewhere once the map has been renumbered.
    if len(hexes) < len(move.hexes) or hexes[-1].terrain != move.terrain:
        return []
    return [each.label if each.fog != "unknown" else "" for each in hexes]


def _sight(secrecy: Secrecy, event: events.Event | None) -> str | None:
    campaign = secrecy.campaign
    match event:
        case events.Entered() if event.terrain:
            return _of_a_move(campaign, event)
        case events.Met():
            return _of_a_meeting(secrecy, event)
        case events.Shown():
            return _of_a_card(campaign, event)
        case events.RanOut():
            page = campaign.pages.get(event.page)
            if page and isinstance(page.about, Countdown) and page.about.is_public:
                return f"The countdown ends: {page.title}."
    return None


def _of_a_move(campaign: Campaign, move: events.Entered) -> str:
    *passed, last = labels_passed(campaign, move) or [""]
    way = [each for each in dict.fromkeys(passed) if each and each != last]
    by_way_of = f", by way of {listed(way)}" if way else ""
    place = last or f"the {move.terrain}"
    return f"{party_does(move.group, 'reach')} {place}{by_way_of}."


def _of_a_meeting(secrecy: Secrecy, meeting: events.Met) -> str | None:
    """Their order is the alphabet's, so that it betrays no id."""
    met = map(secrecy.campaign.anyone, meeting.foes)
    counts = Counter(sorted(secrecy.name_of(each) for each in met if each.shown))
    names = [name if count == 1 else f"{name} ×{count}" for name, count in counts.items()]
    return f"In sight: {', '.join(names)}." if names else None


def _of_a_card(campaign: Campaign, card: events.Shown) -> str:
    """The whole of the leaf that was on show. A later alias covers a person's name."""
    alias = campaign.anyone(card.who).alias if card.who else ""
    title = alias or card.title
    if not card.text:
        return f"Shown: {title or 'a picture'}."
    page = f"page {card.leaf + 1}" if card.leaf else ""
    heading = ", ".join(filter(None, (title, page)))
    text = " / ".join(card.text.splitlines())
    return f"{heading or 'Shown'}: “{text}”"
