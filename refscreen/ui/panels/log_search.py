"""Searches the whole log, and after each change reads only the lines that are new."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import partial

from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Topic, paragraphs, spelled

LogLine = list[Entry]


class LogSearch:
    """The lines of a log that hold some words. The log may grow or shrink between searches."""

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._lines: list[LogLine] = []
        self._texts: list[str] = []
        """Each line as it reads, in lower case."""
        self._names: dict[int, str | None] = {}
        """What each creature is called in those texts."""
        self._question: object = None
        self._found: list[LogLine] = []
        self._found_at: list[int] = []
        """The place of each found line among all the lines."""

    def find(
        self,
        entries: Sequence[Entry],
        campaign: Campaign,
        topics: Collection[Topic],
        words: Sequence[str],
    ) -> Sequence[LogLine]:
        """The lines on those topics that hold all the words, which are in lower case."""
        unchanged = self._catch_up(entries, campaign)
        if (topics, words) != self._question:
            self._question = (topics, words)
            unchanged = 0
        standing = bisect_left(self._found_at, unchanged)
        del self._found[standing:]
        del self._found_at[standing:]
        for at in range(unchanged, len(self._lines)):
            line = self._lines[at]
            if line[0].topic in topics and all(word in self._texts[at] for word in words):
                self._found.append(line)
                self._found_at.append(at)
        return self._found

    def _catch_up(self, entries: Sequence[Entry], campaign: Campaign) -> int:
        """Reads what differs from the last log, and returns how many lines are as they were."""
        if self._anyone_renamed(campaign):
            self._names.clear()
            shared = 0
        else:
            shared = self._shared_start(entries)
        # The last shared line is read again too, since a new entry may carry it on.
        while self._lines and len(self._entries) >= shared:
            self._texts.pop()
            del self._entries[-len(self._lines.pop()) :]
        unchanged = len(self._lines)
        for line in paragraphs(entries[len(self._entries) :]):
            parts = (part for entry in line for part in entry.parts)
            self._texts.append(spelled(parts, partial(self._name, campaign)).casefold())
            self._lines.append(line)
            self._entries += line
        return unchanged

    def _shared_start(self, entries: Sequence[Entry]) -> int:
        """How many entries begin both logs. A log changes only at its end."""
        shared = min(len(entries), len(self._entries))
        while shared and entries[shared - 1] is not self._entries[shared - 1]:
            shared -= 1
        return shared

    def _name(self, campaign: Campaign, key: int) -> str | None:
        self._names[key] = campaign.name_of(key)
        return self._names[key]

    def _anyone_renamed(self, campaign: Campaign) -> bool:
        """Whether a creature or a page that was read is now called something else."""
        for key, name in list(self._names.items()):
            present = campaign.name_of(key)
            if present is None:
                # Its coming was undone, and its id will be someone else's.
                del self._names[key]
            elif present != name:
                return True
        return False
