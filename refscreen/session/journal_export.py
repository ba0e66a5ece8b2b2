"""Exports the referee's whole journal, secrets and all, as a folder of notes."""

from collections.abc import Iterator
from pathlib import Path

from refscreen.journal import links
from refscreen.journal.links import Subject
from refscreen.journal.public_text import is_open
from refscreen.journal.vault import halves
from refscreen.journal.vault.exporting import Leaf, Pictures, export
from refscreen.journal.vault.properties import Properties, properties_of
from refscreen.model.campaign import Campaign
from refscreen.model.journal import LONGEST_PAGE, Handout, Page
from refscreen.model.sites import all_sites, building


def export_whole(campaign: Campaign, pictures: Pictures, folder: Path) -> None:
    """Writes every page, person and hex's note into a new or empty folder."""
    export(list(_leaves(campaign)), pictures, folder)


def _leaves(campaign: Campaign) -> Iterator[Leaf]:
    """In the order in which a link prefers them, since two may have one title."""
    pages = campaign.pages.values()
    ties = _ties_of_sites(campaign)
    for page in pages:
        if not page.is_ruling:
            yield from _of_page(page, ties.get(page.id, {}))
    for person in campaign.people():
        properties: Properties = {"kind": "person"}
        if person.faction and person.faction in campaign.pages:
            properties["faction"] = links.written(campaign.pages[person.faction].title)
        leaf = Leaf(person.name, properties, person.note, person.portrait)
        yield from _with_public(leaf, person.description, person)
    for page in pages:
        if page.is_ruling:
            yield from _of_page(page, {})
    for at in campaign.map.coords():
        if note := campaign.map[at].note:
            title = f"Hex {at} {campaign.map[at].label}".strip()
            yield Leaf(title, {"kind": "place", "hex": str(at)}, note)


def _ties_of_sites(campaign: Campaign) -> dict[int, Properties]:
    """By id, the properties that link each site to its rooms, and each room to its neighbours."""
    ties: dict[int, Properties] = {}
    for page in all_sites(campaign.pages):
        site = building(campaign.pages, page.id)
        linked = {key: links.written(room.title) for key, room in site.pages.items()}
        ties[page.id] = {"rooms": list(linked.values())}
        for key, room in site.pages.items():
            exits = [linked[each] for each in site.exits(key)]
            ties[room.id] = {"site": links.written(page.title), "exits": exits}
    return ties


def _of_page(page: Page, ties: Properties) -> Iterator[Leaf]:
    picture = page.about.picture if isinstance(page.about, Handout) else ""
    leaf = Leaf(page.title, properties_of(page.about) | ties, page.private, picture)
    return _with_public(leaf, page.public, page)


def _with_public(leaf: Leaf, public: str, subject: Subject) -> Iterator[Leaf]:
    """A leaf with the public text added, or two if one would be too long to import again."""
    # A person or a second leaf comes back as a note, and public text would make that known.
    as_a_note = halves.FOR_THE_PLAYERS if is_open(subject) else halves.NOT_YET_KNOWN
    heading = halves.FOR_THE_PLAYERS if isinstance(subject, Page) else as_a_note
    whole = halves.joined(public, leaf.text, heading)
    if len(whole) <= LONGEST_PAGE:
        yield leaf._replace(text=whole)
        return
    yield leaf
    yield Leaf(f"{leaf.title} (public)", {"kind": "note"}, halves.joined(public, "", as_a_note))
