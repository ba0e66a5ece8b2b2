"""The log as the players hear it: who is named and how, and which lines are withheld."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.log import Entry, Part, paragraphs
from refscreen.player.view import Line, Moment, Span

_MOST_ROLLS, _MOST_BLOWS, _MOST_HEADLINES = 2, 4, 3


def is_shown(creature: Creature) -> bool:
    return not creature.hidden and (creature.side == "party" or creature.met)


def public_name(creature: Creature) -> str:
    """A foe's number is left off, since a gap in the numbers would betray a hidden one.

    One who has left the party keeps it.
    """
    if not is_shown(creature):
        return "something"
    known = creature.side == "party" or creature.counters.get("known_by_name")
    return creature.alias or (creature.name if known else creature.stem)


def _told(campaign: Campaign, lines: Iterable[list[Entry]]) -> Iterator[list[Entry]]:
    hushed = [re.escape(name) for name, public in campaign.screen.public.items() if not public]
    mention = re.compile(rf"\b({'|'.join(hushed)})\b", re.IGNORECASE)

    def may_tell(entry: Entry) -> bool:
        if hushed and any(mention.search(part.text) for part in entry.public):
            return False
        return bool(entry.public) and (not entry.about or is_shown(campaign.anyone(entry.about)))

    for entries in lines:
        # A line is withheld whole if its opening is, or if it is only about the unseen.
        if may_tell(entries[0]):
            told = list(filter(may_tell, entries))
            named = [campaign.anyone(part.who) for each in told for part in each.public if part.who]
            cut_short = told[-1].public[-1].text.endswith(":") and told[-1] is not entries[-1]
            if not cut_short and (not named or any(map(is_shown, named))):
                yield told


def _span(campaign: Campaign, part: Part, opens: bool) -> Span:
    if part.face:
        return Span(str(part.face), part.tone, die=True)
    if not part.who:
        return Span(part.text, part.tone)
    creature = campaign.anyone(part.who)
    name = public_name(creature)
    return Span(name.capitalize() if opens and not is_shown(creature) else name, "strong")


def _line(campaign: Campaign, entries: Sequence[Entry]) -> Line:
    parts = (part for entry in entries for part in entry.public)
    return tuple(_span(campaign, part, at == 0) for at, part in enumerate(parts))


def public_lines(campaign: Campaign, log: Sequence[Entry], most: int) -> tuple[Line, ...]:
    newest = islice(_told(campaign, reversed(paragraphs(log))), most)
    return tuple(_line(campaign, each) for each in newest)[::-1]


def moments(campaign: Campaign, fresh: Sequence[Entry]) -> tuple[Moment, ...]:
    """Among new entries, a few blows to the party and the last rolls, and a few headlines."""
    lines, blows, rolls, headlines = [], [], [], []
    for at, entries in enumerate(_told(campaign, paragraphs(fresh))):
        lines.append(line := _line(campaign, entries))
        ours = (
            each for each in entries if each.about and campaign.anyone(each.about).side == "party"
        )
        headlined = any(part.moment for each in entries for part in each.public)
        if not headlined and any(part.tone == "bad" for each in ours for part in each.public):
            blows.append(at)
        elif any(span.die for span in line):
            rolls.append(at)
        for entry in (each for each in entries if each.about):
            who = campaign.anyone(entry.about)
            headlines += [
                (who.side != "party", Moment(part.moment, line, public_name(who), part.text))
                for part in entry.public
                if part.moment
            ]
    ordered = (each for _, each in sorted(headlines, key=lambda pair: pair[0]))
    distinct = {(each.who, each.title): each for each in ordered}
    kinds = dict.fromkeys(rolls[-_MOST_ROLLS:], "roll") | dict.fromkeys(
        blows[-_MOST_BLOWS:], "blow"
    )
    banners = list(distinct.values())[:_MOST_HEADLINES]
    shown = [Moment(kind, lines[at]) for at, kind in sorted(kinds.items())]
    # The cards change at once, so a banner waits only for the rolls, which are quick.
    later = [each for each in shown if banners and each.kind == "blow"]
    return (*(each for each in shown if each not in later), *banners, *later)
