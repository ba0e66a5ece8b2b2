"""Searches an open campaign. Its index catches up when it is asked, so play pays nothing for it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from refscreen.engine.game import Game
from refscreen.journal import links, markdown
from refscreen.journal.links import Subject
from refscreen.model.clock import Clock
from refscreen.model.hexmap import ByChunk
from refscreen.model.log import paragraphs
from refscreen.session import chronicle
from refscreen.session.search import documents
from refscreen.session.search.documents import Document, Rank
from refscreen.session.search.log_index import LogIndex, named_in
from refscreen.session.search.results import Found, LogLine, Mentions, Results
from refscreen.session.search.words import Query
from refscreen.session.standing import Standing

MOST_OF_A_KIND = 12
_STEPS_AT_ONCE = 100
_RECORDS_AT_ONCE = 50
_STEPS_READ_UNFELT = 1000
_AROUND_A_MATCH = 200

R = TypeVar("R")
T = TypeVar("T")


class _ByIdentity(Generic[R, T]):
    """Something worked out from each frozen record, and kept for as long as that record stands."""

    def __init__(self, derive: Callable[[R], T]) -> None:
        self._derive = derive
        self._kept: dict[int, tuple[R, T]] = {}
        """Holding a record keeps its `id` from being given to another."""

    def of(self, record: R) -> T:
        if id(record) not in self._kept:
            self._kept[id(record)] = (record, self._derive(record))
        return self._kept[id(record)][1]

    def of_all(self, records: list[R]) -> list[T]:
        """The value of each of these. All other records are forgotten."""
        values = [self.of(each) for each in records]
        if len(self._kept) > len(records):
            self._kept = {id(each): self._kept[id(each)] for each in records}
        return values


class Finder:
    """Finds anything in a campaign, for the referee alone: secrets are found too."""

    def __init__(self, standing: Standing) -> None:
        self._standing = standing
        self._log = LogIndex()
        self._subjects = _ByIdentity(documents.of_subject)
        self._links = _ByIdentity(documents.link_targets)
        self._tables = _ByIdentity(documents.of_table)
        self._hexes = ByChunk(documents.of_chunk)
        self._is_preparing = False
        self._game: Game | None = None
        self._actions: list[Document] = []
        self._rules: list[Document] = []
        self._library: list[Document] = []

    def search(self, words: str) -> Results:
        """The best few of each kind. Titles come before texts, and the log's latest lines last."""
        query = Query(words)
        if not query.words:
            return Results([])
        best: list[tuple[Rank, Document]] = []
        count = 0
        for kind in self._kinds():
            ranked = _ranked(kind, query)
            best += ranked[:MOST_OF_A_KIND]
            count += len(ranked)
        best.sort(key=lambda each: each[0])
        found = [_found(document, query) for _, document in best]
        lines = self._whole_log().holding(query)
        found += [self._found_line(line, query) for line in reversed(lines[-MOST_OF_A_KIND:])]
        return Results(found, count + len(lines) - len(found))

    def subjects_with(self, words: str) -> list[Subject]:
        """All the people and pages that have the words, the best first."""
        ranked = _ranked(self._subjects.of_all(self._all_subjects()), Query(words))
        return [each.target for _, each in ranked if isinstance(each.target, Subject)]

    def log_lines(self, words: str) -> list[LogLine]:
        """All the lines that have the words, even inside others, the oldest first."""
        return self._whole_log().holding(Query(words, mid_word=True))

    def mentions(self, key: int) -> Mentions:
        """What links to the page or the person with that id, and the lines that name it.

        While `prepare` is still reading a long log, only the latest lines are looked at.
        """
        subjects = self._all_subjects()
        targets = self._links.of_all(self._subjects.of_all(subjects))
        titles = links.Titles(self._standing.campaign)
        name = links.title_key(self._standing.campaign.name_of(key) or "")
        likely = (each for each in set[str]().union(*targets) if name in links.title_key(each))
        ours = {each for each in likely if (found := titles.resolve(each)) and found.id == key}
        linking = [
            subject
            for subject, its_targets in zip(subjects, targets, strict=True)
            if subject.id != key and not ours.isdisjoint(its_targets)
        ]
        if self._is_preparing and self._standing.head > _STEPS_READ_UNFELT:
            latest = paragraphs(self._standing.log)
            return Mentions(linking, [line for line in latest if key in named_in(line)])
        return Mentions(linking, self._whole_log().naming(key))

    def prepare(self) -> Iterator[None]:
        """Builds the index ahead of the first search, a little each time that it is advanced.

        Play may go on in between.
        """
        self._is_preparing = True
        return self._prepare()

    def _prepare(self) -> Iterator[None]:
        try:
            yield from self._slices()
        finally:
            self._is_preparing = False

    def _slices(self) -> Iterator[None]:
        for at, subject in enumerate(self._all_subjects()):
            self._links.of(self._subjects.of(subject))
            if at % _RECORDS_AT_ONCE == 0:
                yield
        for at, table in enumerate(documents.tables_of(self._standing.game)):
            self._tables.of(table)
            if at % _RECORDS_AT_ONCE == 0:
                yield
        self._read_the_book()
        yield
        self._hexes.update(self._standing.campaign.map)
        for _ in range(0, self._standing.head, _STEPS_AT_ONCE):
            yield
            self._log.catch_up(self._standing.read_log_on(_STEPS_AT_ONCE), self._standing.campaign)

    def _all_subjects(self) -> list[Subject]:
        campaign = self._standing.campaign
        return [*campaign.people(), *campaign.pages.values()]

    def _kinds(self) -> Iterable[list[Document]]:
        """All but the log. Of two things that match equally well, the earlier kind comes first."""
        self._read_the_book()
        self._hexes.update(self._standing.campaign.map)
        return (
            self._subjects.of_all(self._all_subjects()),
            documents.of_unmade_pages(self._standing.campaign),
            [documents.of_this_evening(self._standing.campaign)],
            [documents.of_project(each) for each in self._standing.campaign.projects.values()],
            [documents.of_plan(each) for each in self._standing.campaign.plans.values()],
            [each for chunk in self._hexes.values.values() for each in chunk],
            self._actions,
            self._rules,
            self._library,
            self._tables.of_all(documents.tables_of(self._standing.game)),
        )

    def _read_the_book(self) -> None:
        game = self._standing.game
        if game is not self._game:
            self._actions = list(documents.of_actions(game))
            self._rules = list(documents.of_rules(game))
            self._library = list(documents.of_library(game))
            self._game = game

    def _whole_log(self) -> LogIndex:
        self._log.catch_up(self._standing.whole_log, self._standing.campaign)
        return self._log

    def _found_line(self, line: LogLine, query: Query) -> Found:
        text = chronicle.log_line(self._standing.campaign, line)
        return Found(line, str(Clock(line[0].seconds)), query.snippet(text))


def _ranked(among: list[Document], query: Query) -> list[tuple[Rank, Document]]:
    """Those that match, the best first. Of two that match as well, the shorter title is first."""
    matching = (among[at] for at in query.places_in([each.folded_whole for each in among]))
    ranked = [
        (each.rank(query), each) for each in matching if not each.is_found_for_its_site(query)
    ]
    return sorted(ranked, key=lambda each: (each[0], len(each[1].title)))


def _found(document: Document, query: Query) -> Found:
    at = query.first_in(document.text) or 0
    near = document.text[max(0, at - _AROUND_A_MATCH) : at + _AROUND_A_MATCH]
    if isinstance(document.target, Subject):
        near = markdown.plain(near)
    return Found(document.target, document.title, query.snippet(near))
