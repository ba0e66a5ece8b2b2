"""What a search gives."""

from msgspec import Struct

from refscreen.actions.journal.evenings import Unmade
from refscreen.engine.action import Action, AnyAction
from refscreen.engine.display import LibraryEntry, ReferencePage
from refscreen.journal.links import Subject
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page, Scheduled
from refscreen.model.log import Entry
from refscreen.model.prepared import Plan
from refscreen.model.projects import Project
from refscreen.model.table import Table

NOTHING_FOUND = "Nothing has those words."

LogLine = list[Entry]
Target = (
    Subject
    | Unmade
    | Project
    | Plan
    | Coord
    | AnyAction
    | ReferencePage
    | LibraryEntry
    | Table
    | LogLine
)
"""Anything that can be found."""


class Found(Struct, frozen=True):
    """One result."""

    target: Target
    title: str
    snippet: str

    @property
    def kind(self) -> str:
        """What it is, in a word."""
        match self.target:
            case Page(is_ruling=True):
                return "Ruling"
            case Page(about=Scheduled()):
                return "Event"
            case Page(about=about):
                return type(about).__name__
            case Unmade.FIRST_EVENING:
                return "Evening"
            case Creature():
                return "Person"
            case Project():
                return "Project"
            case Plan():
                return "Encounter"
            case Coord():
                return "Hex"
            case Action():
                return "Action"
            case ReferencePage():
                return "Rule"
            case LibraryEntry(page=page):
                return page
            case Table():
                return "Table"
        return "Log"


class Results(Struct, frozen=True):
    """All that a search found, the best first."""

    found: list[Found]
    left_out: int = 0
    """How many more there are."""

    def lines(self) -> list[str]:
        """The results as they are printed."""
        lines = [
            " · ".join(filter(None, (each.kind, each.title, each.snippet))) for each in self.found
        ]
        if self.left_out:
            lines.append(f"And {self.left_out:,} more. Add a word to narrow it down.")
        return lines or [NOTHING_FOUND]


class Mentions(Struct, frozen=True):
    """What names a page or a person."""

    subjects: list[Subject]
    """The pages and the people whose texts link to it."""
    lines: list[LogLine]
    """The oldest first."""
