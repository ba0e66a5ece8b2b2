"""Everything but the log, as text to search."""

from collections.abc import Iterator, Mapping
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from refscreen.actions import own_things
from refscreen.actions.journal import evenings
from refscreen.content.ruleset import RuleData
from refscreen.engine.game import Game
from refscreen.journal import links
from refscreen.journal.links import Subject
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.hexmap import Chunk, chunk_coords
from refscreen.model.journal import Faction, Room
from refscreen.model.prepared import Plan
from refscreen.model.projects import Project
from refscreen.model.table import Table
from refscreen.session.search.results import Target
from refscreen.session.search.words import Query, folded

EVERY_GAME = "every-game"
_OF_THE_EDITORS = (own_things.own, own_things.disown)
"""These serve buttons, and their bare forms lead nowhere."""


class OtherWords(Struct, frozen=True, forbid_unknown_fields=True):
    """What else a referee might call things."""

    actions: dict[str, str] = {}
    """By the command."""
    rules: dict[str, str] = {}
    """By the title of the reference page."""


class Thesaurus(RuleData, frozen=True):
    """The other words of each game, and those of every game."""

    file = "common/data/other-words.yaml"

    games: dict[str, OtherWords]


class Rank(IntEnum):
    """How well something matches, the best first."""

    WHOLE_TITLE = 0
    IN_TITLE = 1
    OTHER_WORDS = 2
    IN_TEXT = 3


class Document(Struct, frozen=True):
    """One thing that can be found."""

    target: Target
    title: str
    text: str
    folded_title: str
    folded_names: str
    """The title and the other words for it."""
    folded_whole: str
    folded_site: str = ""
    """For a room, the title of its site."""

    def is_found_for_its_site(self, query: Query) -> bool:
        """Whether it is a room that matches only as all its site's rooms do."""
        if not (self.folded_site and query.is_in(self.folded_site)):
            return False
        return not query.is_in(self.folded_whole.replace(self.folded_site, "", 1))

    def rank(self, query: Query) -> Rank:
        """How well it matches a query that it does match."""
        if self.folded_title == query.phrase:
            return Rank.WHOLE_TITLE
        if query.is_in(self.folded_title):
            return Rank.IN_TITLE
        return Rank.OTHER_WORDS if query.is_in(self.folded_names) else Rank.IN_TEXT


def _document(target: Target, title: str, *texts: str, other_words: str = "") -> Document:
    text = "\n\n".join(filter(None, texts))
    names = folded(f"{title}\n{other_words}")
    return Document(target, title, text, folded(title), names, f"{names}\n{folded(text)}")


def of_subject(subject: Subject) -> Document:
    if isinstance(subject, Creature):
        texts = (subject.description, subject.note)
        return _document(subject, subject.name, *texts, other_words=subject.alias)
    if isinstance(subject.about, Room):
        room = subject.about
        things = ", ".join((*room.loot, *(item.name for item in room.items)))
        texts = (subject.public, subject.private)
        document = _document(subject, subject.title, *texts, things, room.hazard)
        return replace(document, folded_site=folded(subject.title.removeprefix(room.label)))
    goal = subject.about.goal if isinstance(subject.about, Faction) else ""
    return _document(subject, subject.title, subject.public, subject.private, goal)


def of_unmade_pages(campaign: Campaign) -> list[Document]:
    """The first evening is in the journal's list before it has a page."""
    first = evenings.Unmade.FIRST_EVENING
    return [] if evenings.by_number(campaign) else [_document(first, first.value)]


def of_this_evening(campaign: Campaign) -> Document:
    """The evening under way, by the name that the Journal's menu gives it."""
    pages = evenings.by_number(campaign)
    evening = pages[max(pages)] if pages else evenings.Unmade.FIRST_EVENING
    return _document(evening, "This evening's recap")


def of_project(project: Project) -> Document:
    progress = f"{project.progress} of {project.need}"
    return _document(project, project.name, progress, other_words=f"{project.kind} project")


def of_plan(plan: Plan) -> Document:
    kinds = ", ".join(squad.pattern.kind for squad in plan.squads)
    return _document(plan, plan.name, plan.text, kinds, plan.loot, other_words="prepared encounter")


def link_targets(document: Document) -> set[str]:
    """The titles that its text links to, as they were typed."""
    return {link.target for link in links.find(document.text)}


def of_chunk(key: int, chunk: Chunk) -> list[Document]:
    """The hexes that have a name, a note or something found in them."""
    if not any(place.label or place.note or place.findings for place in chunk):
        return []
    documents = []
    for at, place in zip(chunk_coords(key), chunk, strict=True):
        if place.label or place.note or place.findings:
            findings = (each.text for each in place.findings)
            title = place.label or str(at)
            documents.append(_document(at, title, place.note, *findings, other_words=str(at)))
    return documents


def of_actions(game: Game) -> Iterator[Document]:
    shared, own = _other_words(game)
    for name, action in game.actions.items():
        if name in game.switched_off or action in _OF_THE_EDITORS:
            continue
        words = f"{name} {_words_for(name, shared.actions, own.actions)}"
        yield _document(action, action.title, action.plain_help, other_words=words)


def of_rules(game: Game) -> Iterator[Document]:
    shared, own = _other_words(game)
    for page in game.reference():
        words = _words_for(page.title, shared.rules, own.rules)
        yield _document(page, page.title, page.text, other_words=words)


def of_library(game: Game) -> Iterator[Document]:
    for entry in game.presenter.library_entries():
        yield _document(entry, entry.name, entry.text)


def tables_of(game: Game) -> list[Table]:
    """The game's tables, the common ones and the referee's own."""
    return game.rules.tables.of_game(game.id)


def of_table(table: Table) -> Document:
    rows = "; ".join(row.text for row in table.rows)
    return _document(table, table.name, rows, other_words=table.group)


def _other_words(game: Game) -> tuple[OtherWords, OtherWords]:
    games = game.rules[Thesaurus].games
    return games[EVERY_GAME], games.get(game.id, OtherWords())


def _words_for(name: str, *sources: Mapping[str, str]) -> str:
    return " ".join(each.get(name, "") for each in sources)
