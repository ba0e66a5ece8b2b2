"""The log as the players read it."""

from collections.abc import Sequence
from itertools import islice

from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.log import Entry, Part, paragraphs
from refscreen.player.public import Told
from refscreen.player.secrecy import Secrecy, public_name
from refscreen.player.view import Moment, Span


def told_lines(secrecy: Secrecy, log: Sequence[Entry], most: int | None) -> tuple[Told, ...]:
    """The last so many lines that are not withheld, oldest first."""
    heard = filter(None, map(secrecy.heard, reversed(paragraphs(log))))
    newest = [_told(secrecy.campaign, entries) for entries in islice(heard, most)]
    return tuple(reversed(newest))


def _told(campaign: Campaign, entries: Sequence[Entry]) -> Told:
    """One line from the entries that were heard, with the headlines in it."""
    parts = (part for entry in entries for part in entry.parts)
    line = tuple(_span(campaign, part, opens=at == 0) for at, part in enumerate(parts))
    bad_for_the_party = False
    party_headlines: list[Moment] = []
    other_headlines: list[Moment] = []
    for entry in (each for each in entries if each.about):
        who = campaign.anyone(entry.about)
        headlines = party_headlines if who.side == "party" else other_headlines
        for part in entry.parts:
            if part.moment:
                headlines.append(Moment(part.moment, line, public_name(who), part.text))
            if part.tone == "bad" and who.side == "party":
                bad_for_the_party = True
    clock = Clock(entries[0].seconds)
    return Told(
        clock.day,
        clock.time,
        line,
        bad_for_the_party,
        tuple(party_headlines),
        tuple(other_headlines),
    )


def _span(campaign: Campaign, part: Part, opens: bool) -> Span:
    """A part as the players read it. Someone unseen is only "something" to them."""
    if part.face:
        return Span(str(part.face), part.tone, die=True)
    if not part.who:
        return Span(part.text, part.tone)
    creature = campaign.anyone(part.who)
    if creature.shown:
        return Span(public_name(creature), "strong")
    return Span("Something" if opens else "something", "strong")
