"""The lines that the log shows, kept as HTML so that a click writes only those that it changes."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct

from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Topic
from refscreen.player.secrecy import Secrecy
from refscreen.session.change import RECORDS, Change
from refscreen.ui.panels.log.view import line_html, opens_a_page, present_site

MOST_LINES = 250
_SLACK = 30
_Guise = tuple[str, str, bool, bool]


def _guise(campaign: Campaign, who: int) -> _Guise:
    """All of a creature or a page that bears on how a line about it is written and marked."""
    creature = campaign.creatures.get(who) or campaign.departed.get(who)
    if creature is None:
        return campaign.name_of(who) or "", "", False, False
    return creature.name, creature.alias, creature.shown, opens_a_page(campaign, who)


def _cast(entries: Sequence[Entry]) -> set[int]:
    """The creatures and pages on whose names and guises a line depends."""
    cast = {each.about for each in entries}
    for part in (part for each in entries for part in each.parts):
        cast.update((part.names, part.unmasks))
    return cast - {0}


class _Written(Struct, frozen=True):
    """A line's HTML, with all that went into it besides the line's entries."""

    html: str
    guises: dict[int, _Guise]
    offers: list[int]
    """The ids of all the line's offers."""
    links: list[int]
    """Those of them that were open."""


class _Line(Struct):
    """A line on show."""

    entries: tuple[Entry, ...]
    start: int = 0
    """How many entries were added before its first."""
    written: _Written | None = None


class _Scribe(Struct, frozen=True):
    """Writes lines for the campaign as it stands."""

    secrecy: Secrecy
    is_open: Callable[[int], object]
    dated: bool

    def write(self, entries: Sequence[Entry]) -> _Written:
        offers = [offer.id for each in entries for offer in each.offers]
        links = list(filter(self.is_open, offers))
        guises = {who: _guise(self.secrecy.campaign, who) for who in _cast(entries)}
        return _Written(line_html(entries, self.secrecy, links, self.dated), guises, offers, links)

    def same_guises(self, written: _Written) -> bool:
        campaign = self.secrecy.campaign
        return all(_guise(campaign, who) == guise for who, guise in written.guises.items())

    def same_links(self, written: _Written) -> bool:
        return not written.offers or list(filter(self.is_open, written.offers)) == written.links


class LogLines:
    """The latest lines of the log. Entries are added at the foot, and old lines leave the top."""

    def __init__(self) -> None:
        self._lines: deque[_Line] = deque(maxlen=MOST_LINES)
        self._top: Entry | None = None
        """The entry that opens the first line on show."""
        self.left_out = 0
        """How many earlier lines are not on show. Each that is costs time at every click."""
        self._added = 0
        self._last_is_shown = False
        """Whether the line of the last entry that was added is on show."""
        self._spare: dict[tuple[Entry, ...], _Written] = {}
        """The lines from before `clear`, by their contents, since an undo reads those anew."""
        self._setting: object = None

    def entries_at(self, number: int) -> Sequence[Entry]:
        """The entries of a line, counted from the top. There are none past the foot."""
        return self._lines[self.left_out + number].entries if number < len(self) else ()

    def entries(self) -> Iterator[Sequence[Entry]]:
        """The entries of each line on show, from the top."""
        return (line.entries for line in islice(self._lines, self.left_out, None))

    def __len__(self) -> int:
        return len(self._lines) - self.left_out

    def show_latest(self, count: int) -> None:
        """Puts at least so many lines on show. The first stays while it can, as that is quicker."""
        latest_top = max(0, len(self._lines) - count)
        may_be_top = range(max(0, latest_top - _SLACK), min(latest_top + 1, len(self._lines)))
        same = (at for at in may_be_top if self._lines[at].entries[0] is self._top)
        self.left_out = next(same, max(0, latest_top - _SLACK // 5))
        self._top = self._lines[self.left_out].entries[0] if self._lines else None

    def clear(self) -> None:
        self._spare = {line.entries: line.written for line in self._lines if line.written}
        self._lines.clear()
        self.left_out = 0
        self._added = 0
        self._last_is_shown = False

    def add_found(self, lines: Sequence[Sequence[Entry]]) -> None:
        """Adds whole lines, as a search finds them."""
        self._lines.extend(_Line(tuple(line)) for line in lines[-MOST_LINES:])

    def add(self, entries: Iterable[Entry], topics: Collection[Topic], recent: int) -> None:
        """Adds the lines on those topics, and drops any that begin before the `recent` entries."""
        for entry in entries:
            if not entry.follows:
                self._last_is_shown = entry.topic in topics
                if self._last_is_shown:
                    self._lines.append(_Line((entry,), self._added))
            elif self._last_is_shown and self._lines:
                last = self._lines.pop()
                self._lines.append(_Line((*last.entries, entry), last.start))
            self._added += 1
        while self._lines and self._lines[0].start < self._added - recent:
            self._lines.popleft()

    def html(
        self, secrecy: Secrecy, is_open: Callable[[int], object], dated: bool, change: Change
    ) -> list[str]:
        """Each line's HTML, after the one change since the last call, or after `clear`.

        A line is written again if a name or a secret in it has changed, or one of its offers.
        `is_open` says whether the offer with an id can be taken.
        """
        campaign = secrecy.campaign
        self._take_setting((campaign.screen.public, dated, present_site(campaign)))
        scribe = _Scribe(secrecy, is_open, dated)
        took = any(each.took for each in change.entries)
        links_may_differ = took or change.touches(RECORDS)
        touched = change.creatures | change.pages
        texts = []
        for line in islice(self._lines, self.left_out):
            line.written = None
        for line in islice(self._lines, self.left_out, None):
            written = line.written or self._spare.get(line.entries)
            if written:
                is_unchecked = line.written is None
                is_named = is_unchecked or not touched.isdisjoint(written.guises)
                renamed = is_named and not scribe.same_guises(written)
                relinked = links_may_differ and not scribe.same_links(written)
                written = None if renamed or relinked else written
            line.written = written or scribe.write(line.entries)
            texts.append(line.written.html)
        self._spare = {}
        return texts

    def _take_setting(self, setting: object) -> None:
        """Forgets every line's HTML if what all of them depend on has changed."""
        if setting != self._setting:
            self._setting = setting
            self._spare = {}
            for line in self._lines:
                line.written = None
