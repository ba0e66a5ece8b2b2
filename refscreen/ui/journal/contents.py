"""What the journal's list holds: a row for each person, page and noted hex, under headings."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from refscreen.actions.journal import evenings
from refscreen.actions.journal.evenings import Unmade
from refscreen.engine.game import Game
from refscreen.engine.portrayal import portrayal_of
from refscreen.journal import markdown
from refscreen.model import hexmap
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.face import Face
from refscreen.model.hexes import Coord
from refscreen.model.journal import (
    Countdown,
    Evening,
    Faction,
    Handout,
    Page,
    Place,
    Room,
    Scheduled,
    Site,
)
from refscreen.model.sites import Building

Key = int | Coord | Unmade
"""The id of a page or a person, a hex that has a note, or a page that is yet to be made."""


class Section(Enum):
    """A heading of the list. They are shown in this order."""

    PEOPLE = "People"
    FACTIONS = "Factions"
    PLACES = "Places"
    AGENDA = "Threats and events"
    NOTES = "Notes and handouts"
    RULINGS = "Rulings"
    EVENINGS = "Evenings"


class Row(NamedTuple):
    """One line of the list. One with no key is a heading."""

    section: Section
    key: Key | None
    title: str
    icon: str = ""
    detail: str = ""
    order: tuple[int, str] = (0, "")
    dial: tuple[int, int] | None = None
    """A countdown's filled segments and all of them, drawn in place of an icon."""
    site: int | None = None
    """For a room, the id of the site that it is folded under."""
    face: Face | None = None
    """For someone living, it is drawn in place of an icon."""


def whereabouts(campaign: Campaign, person: Creature) -> str:
    """Where someone is, in a word or two."""
    if person.at_rest:
        return "at rest"
    return "here" if campaign.is_here(person) else campaign.place_name(person)


def _person_row(game: Game, campaign: Campaign, person: Creature) -> Row:
    detail = whereabouts(campaign, person) if person.alive or person.at_rest else "dead"
    if not person.alive:
        return Row(Section.PEOPLE, person.id, person.name, "grave-stone", detail)
    face = portrayal_of(game, campaign).true_face(person)
    return Row(Section.PEOPLE, person.id, person.name, detail=detail, face=face)


def _page_row(page: Page) -> Row:
    def listed(section: Section, icon: str, detail: str = "", rank: int = 0) -> Row:
        return Row(section, page.id, page.title, icon, detail, (rank, page.title.casefold()))

    match page.about:
        case Faction(standing=standing):
            return listed(Section.FACTIONS, "flag", standing)
        case Place(hex=at):
            return listed(Section.PLACES, "map-marker", str(at or ""))
        case Site(hex=at):
            return listed(Section.PLACES, "floor-plan", str(at or ""))
        case Room(site=site):
            return listed(Section.PLACES, "door")._replace(site=site)
        case Countdown() as countdown:
            filled = f"{countdown.filled}/{countdown.segments}"
            detail = "cancelled" if countdown.is_cancelled else filled
            dial = (countdown.filled, countdown.segments)
            return listed(Section.AGENDA, "", detail)._replace(dial=dial)
        case Scheduled(due=due):
            detail = "" if due is None else f"day {Clock(due).day}"
            return listed(Section.AGENDA, "broadcast", detail)
        case Handout(shown=shown):
            return listed(Section.NOTES, "image-outline", "not shown" if shown is None else "shown")
        case Evening(number=number):
            return listed(Section.EVENINGS, "history", str(number), -number)
    return listed(Section.RULINGS if page.is_ruling else Section.NOTES, "note-text-outline")


def _hex_rows(key: int, chunk: hexmap.Chunk) -> list[Row]:
    rows = []
    for at, place in zip(hexmap.chunk_coords(key), chunk, strict=True):
        if place.note:
            title = place.label or markdown.gist(place.note) or f"Hex {at}"
            rows.append(Row(Section.PLACES, at, title, "pin", f"hex {at}", (1, str(at))))
    return rows


def _as_a_note(row: Row) -> Row:
    """A hex's row without its label, for when a place or a site is listed under that name."""
    return row._replace(title=f"Note on hex {row.key}", detail="")


def _unmade_rows(campaign: Campaign) -> list[Row]:
    if evenings.by_number(campaign):
        return []
    first = Unmade.FIRST_EVENING
    return [Row(Section.EVENINGS, first, first.value, "history", "1")]


class Contents:
    """Makes the rows, and keeps those of the pages and hexes that have not changed."""

    def __init__(self) -> None:
        self._pages: dict[int, tuple[Page, Row]] = {}
        self._hexes = hexmap.ByChunk(_hex_rows)
        self._listed_from: tuple[Sequence[Row], Building | None] = ([], None)
        self._listed: list[Row] = []

    def rows(self, game: Game, campaign: Campaign) -> list[Row]:
        """All the rows but the headings. People are in the tracker's order."""
        known = self._pages
        self._pages = {}
        for key, page in campaign.pages.items():
            kept = known.get(key)
            self._pages[key] = kept if kept and kept[0] is page else (page, _page_row(page))
        self._hexes.update(campaign.map)
        pages = [row for _, row in self._pages.values()]
        places = {row.title for row in pages if row.section is Section.PLACES}
        hexes = (row for rows in self._hexes.values.values() for row in rows)
        return [
            *(_person_row(game, campaign, each) for each in campaign.people()),
            *pages,
            *(_as_a_note(row) if row.title in places else row for row in hexes),
            *_unmade_rows(campaign),
        ]

    def listed(self, rows: Sequence[Row], unfolded: Building | None) -> list[Row]:
        """The rows under their headings. They are sorted again only when one has changed."""
        if (rows, unfolded) != self._listed_from:
            self._listed_from = (rows, unfolded)
            self._listed = list(under_headings(rows, unfolded))
        return self._listed


def under_headings(rows: Sequence[Row], unfolded: Building | None) -> Iterator[Row]:
    """The rows in order, with a heading before each section that has any.

    Only the site that is `unfolded` has its rooms, which follow it.
    """
    for section in Section:
        own = [row for row in rows if row.section is section and row.site is None]
        if own:
            yield Row(section, None, section.value)
        for row in sorted(own, key=lambda row: row.order):
            yield row
            if unfolded and row.key == unfolded.page.id:
                yield from _room_rows(unfolded)


def _room_rows(site: Building) -> Iterator[Row]:
    for key, room in site.rooms.items():
        detail = "" if room.state == "unknown" else room.state
        yield Row(Section.PLACES, site.pages[key].id, room.label, detail=detail, site=site.page.id)
