"""The log in plain words: its lines, its export as Markdown, and the recap of a sitting."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from refscreen.actions.journal import evenings
from refscreen.actions.map import mapping
from refscreen.base.phrases import markdown_text
from refscreen.journal.markdown import plain
from refscreen.model import agenda, sides
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.events import Died, EveningBegan, Met, Ordeal, Turned
from refscreen.model.journal import Countdown
from refscreen.model.log import Entry, paragraphs, spelled, spelled_part
from refscreen.model.party import Party
from refscreen.player.headlines import headline_of

if TYPE_CHECKING:
    from refscreen.player.secrecy import Marked, Secrecy

_JOTS_RECALLED = 3


def log_line(campaign: Campaign, line: Iterable[Entry]) -> str:
    """One line of the log as the referee reads it, secrets and all."""
    return spelled((part for each in line for part in each.parts), campaign.name_of)


def log_lines(campaign: Campaign, entries: Iterable[Entry]) -> list[str]:
    return [log_line(campaign, line) for line in paragraphs(entries)]


def markdown(title: str, secrecy: "Secrecy", lines: Iterable[Sequence[Entry]]) -> str:
    """The referee's log by day, with all that the players do not read marked as secret."""
    text = [f"# {markdown_text(title)}"]
    for day, its_lines in groupby(lines, lambda line: Clock(line[0].seconds).day):
        text += ["", f"## Day {day}", ""]
        for line in its_lines:
            words = _marked_markdown(secrecy.campaign, secrecy.marked(line))
            text.append(f"- **{Clock(line[0].seconds).time}** {words}")
    return "\n".join(text) + "\n"


def _marked_markdown(campaign: Campaign, line: "Marked") -> str:
    """One line with its secrets marked. The referee's own words are escaped, to stay text."""
    if line.private:
        return f"*(secret)* {markdown_text(spelled(line.parts, campaign.name_of))}"
    text = ""
    for private, run in groupby(line.parts, lambda part: part.private):
        words = "".join(spelled_part(part, campaign.name_of) for part in run)
        before = " " if words.startswith(" ") else ""
        after = " " if words.endswith(" ") else ""
        escaped = markdown_text(words)
        text += before + (f"{{*secret:* {escaped}}}" if private else escaped) + after
    return " ".join(text.split())


def recap(campaign: Campaign, sitting: Sequence[Entry], friends: Collection[int]) -> list[str]:
    """The last sitting in a few lines: its span, where it ended, and how things stand.

    `friends` are those who have ever been in it, since some may have turned.
    """
    if not sitting:
        return []
    sitting = _last_evening_of(sitting)
    lines = [_where_play_stopped(campaign, Clock(sitting[0].seconds))]
    if summary := _summary(campaign, sitting):
        lines.append(f"Your summary: {plain(summary)}")
    meetings = (entry.event for entry in sitting if isinstance(entry.event, Met))
    met = (campaign.anyone(key) for meeting in meetings for key in meeting.foes)
    strangers = (each for each in met if not (each.known_by_name or each.id in friends))
    seen = (each for each in strangers if each.shown and not sides.in_party(each))
    if names := dict.fromkeys(map(_as_met, seen)):
        lines.append(f"The party met: {', '.join(names)}.")
    about: dict[int, list[Entry]] = {}
    for entry in sitting:
        if entry.about:
            about.setdefault(entry.about, []).append(entry)
    ends = [each.about for each in sitting if isinstance(each.event, Died | Turned)]
    # The dead come first, in the order in which they fell.
    for key in dict.fromkeys((*filter(None, ends), *about)):
        creature = campaign.anyone(key)
        ours = sides.is_friend(creature) or creature.known_by_name or key in friends
        if ours and (fate := _fate(creature, about[key])):
            lines.append(fate)
    jots = log_lines(campaign, (each for each in sitting if each.topic == "jots"))
    lines += [f"You jotted: {each}" for each in jots[-_JOTS_RECALLED:]]
    if countdowns := [*_filled_countdowns(campaign, sitting), *_running_countdowns(campaign)]:
        lines.append(f"Countdowns: {'; '.join(countdowns)}.")
    return lines


def _last_evening_of(sitting: Sequence[Entry]) -> Sequence[Entry]:
    """A sitting from the start of the last evening in which anything happened."""
    has_happened = False
    for at, entry in reversed(list(enumerate(sitting))):
        if not isinstance(entry.event, EveningBegan):
            has_happened = has_happened or entry.public or entry.event is not None
        elif has_happened:
            return sitting[at:]
    return sitting


def _summary(campaign: Campaign, sitting: Sequence[Entry]) -> str:
    """The referee's summary of this evening, or of the one before if this has only just begun."""
    number = evenings.latest(campaign)
    happenings = [each.event for each in sitting if each.event]
    has_just_begun = bool(happenings) and isinstance(happenings[-1], EveningBegan)
    pages = evenings.by_number(campaign)
    for each in (number, number - 1) if has_just_begun else (number,):
        if each in pages and pages[each].private.strip():
            return pages[each].private
    return ""


def _filled_countdowns(campaign: Campaign, sitting: Sequence[Entry]) -> list[str]:
    """The full ones that the sitting tells of, or that are still on the player screen."""
    named = {part.page for entry in sitting for part in entry.parts}
    return [
        f"{page.title}, full"
        for page in campaign.pages.values()
        if isinstance(page.about, Countdown)
        and not (page.about.is_running or page.about.is_cancelled)
        and (page.id in named or page.about.is_on_screen)
    ]


def _running_countdowns(campaign: Campaign) -> list[str]:
    return [
        f"{page.title}, {about.filled} of {about.segments}"
        for page, about in agenda.listed(campaign.pages)
        if isinstance(about, Countdown) and about.is_running and not about.is_paused
    ]


def _where_play_stopped(campaign: Campaign, began: Clock) -> str:
    span = ""
    if str(began) != str(campaign.clock):
        span = f"ran from {began} to {campaign.clock}, and "
    if not campaign.groups:
        return f"Play {span}stopped{_situation(campaign, campaign.party)}."
    groups = (f"{each.name}{_situation(campaign, each)}" for each in campaign.all_groups())
    return f"Play {span}stopped with {'; '.join(groups)}."


def _situation(campaign: Campaign, group: Party) -> str:
    """Where a group is, and how far any fight of its own has come."""
    where = f" in {mapping.described(campaign.map, group.hex)}" if group.hex else ""
    if group.room is not None:
        where = f" in {campaign.pages[group.room].title}"
    if group == campaign.fighters:
        return f"{where}, in round {campaign.fight.round} of a fight"
    return where


def _as_met(foe: Creature) -> str:
    return f"{foe.alias} (really {foe.stem})" if foe.alias else foe.stem


def _fate(creature: Creature, entries: Sequence[Entry]) -> str:
    """Says whether someone died or turned, or else what ails them now. It may be empty."""
    ends: dict[str, None] = {}
    troubles: dict[str, None] = {}
    covered = set()
    for event in (entry.event for entry in entries if entry.event):
        headline = headline_of(event)
        condition = event.condition if isinstance(event, Ordeal | Died) else None
        if headline and (condition is None or creature.has(condition)):
            headlines = troubles if isinstance(event, Ordeal) else ends
            headlines[headline] = None
            covered.add(condition)
    if ends:
        return f"{creature.name} {' and '.join(ends)}."
    troubles |= {each.name: None for each in creature.conditions if each.name not in covered}
    return f"{creature.name}: {'; '.join(troubles)}." if troubles else ""
