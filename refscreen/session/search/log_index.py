"""The whole log as text to search. After each change it reads only the lines that differ."""

from collections.abc import Sequence

from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, paragraphs, spelled
from refscreen.session.search.results import LogLine
from refscreen.session.search.words import Query, folded


def named_in(line: LogLine) -> set[int]:
    """The ids of the creatures and the pages that a line names."""
    return {part.names for entry in line for part in entry.parts} - {0}


class LogIndex:
    """The lines of a log, by their words and by whom they name. The log may grow or shrink."""

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._lines: list[LogLine] = []
        self._texts: list[str] = []
        """Each line as it reads, folded."""
        self._naming: dict[int, list[int]] = {}
        """For each creature or page, the places of the lines that name it."""
        self._names: dict[int, str | None] = {}
        """What each of those is called in the texts."""

    def catch_up(self, entries: Sequence[Entry], campaign: Campaign) -> None:
        """Reads what differs from the last log, and the lines of anyone who has been renamed."""
        shared = self._shared_start(entries)
        # The last shared line is read again too, since a new entry may carry it on.
        while self._lines and len(self._entries) >= shared:
            self._drop_last()
        self._follow_renaming(campaign)
        for line in paragraphs(entries[len(self._entries) :]):
            self._add(line, campaign)

    def holding(self, query: Query) -> list[LogLine]:
        """The lines that match, the oldest first."""
        return [self._lines[at] for at in query.places_in(self._texts)]

    def naming(self, key: int) -> list[LogLine]:
        """The lines that name a creature or a page, the oldest first."""
        return [self._lines[at] for at in self._naming.get(key, ())]

    def _shared_start(self, entries: Sequence[Entry]) -> int:
        """How many entries begin both logs. A log changes only at its end."""
        shared = min(len(entries), len(self._entries))
        while shared and entries[shared - 1] is not self._entries[shared - 1]:
            shared -= 1
        return shared

    def _add(self, line: LogLine, campaign: Campaign) -> None:
        for key in named_in(line):
            if key not in self._names:
                self._names[key] = campaign.name_of(key)
                self._naming[key] = []
            self._naming[key].append(len(self._lines))
        self._texts.append(self._text_of(line))
        self._lines.append(line)
        self._entries += line

    def _drop_last(self) -> None:
        line = self._lines.pop()
        self._texts.pop()
        del self._entries[-len(line) :]
        for key in named_in(line):
            self._naming[key].pop()
            if not self._naming[key]:
                del self._naming[key]
                del self._names[key]

    def _follow_renaming(self, campaign: Campaign) -> None:
        renamed = [key for key, name in self._names.items() if campaign.name_of(key) != name]
        self._names.update((key, campaign.name_of(key)) for key in renamed)
        for at in {at for key in renamed for at in self._naming[key]}:
            self._texts[at] = self._text_of(self._lines[at])

    def _text_of(self, line: LogLine) -> str:
        parts = [part for entry in line for part in entry.parts]
        return folded(spelled(parts, self._names.get))
