"""Makes, writes, renames and removes pages."""

from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.actions.journal import keeping, retitling
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import Signal
from refscreen.engine.params.pages import AnySubject, PageText, WhichPage
from refscreen.engine.params.plain import Prose, Text
from refscreen.engine.wording import named
from refscreen.journal import links
from refscreen.journal.links import Subject
from refscreen.model.journal import (
    About,
    Countdown,
    Evening,
    Faction,
    Handout,
    Note,
    Page,
    Place,
    Room,
    Scheduled,
    Site,
)
from refscreen.model.names import is_placeholder

PageKind = Literal["note", "faction", "place", "handout", "event", "countdown", "ruling"]
Half = Literal["public", "private"]
"""One of a page's two texts."""
AnyPage = Annotated[Page, WhichPage(label="Title")]

_EMPTY: dict[PageKind, About] = {
    "note": Note(),
    "faction": Faction(),
    "place": Place(),
    "handout": Handout(),
    "event": Scheduled(),
    "countdown": Countdown(),
    "ruling": Note(is_ruling=True),
}


class Erasing(Signal, frozen=True):
    """A page is about to be removed."""

    page: Page


def text_of(subject: Subject, half: Half) -> str:
    """One of the two texts of a page or a person."""
    if isinstance(subject, Page):
        return subject.public if half == "public" else subject.private
    return subject.description if half == "public" else subject.note


def _with_text(subject: Subject, half: Half, text: str) -> Subject:
    if isinstance(subject, Page):
        return replace(subject, **{half: text})
    return replace(subject, **{"description" if half == "public" else "note": text})


@action("title", "Name the campaign", "World", writes_text=True)
def name_campaign(ctx: Context, name: Annotated[str, Text(may_be_empty=True)]) -> None:
    """Gives the campaign a name, which the players may see."""
    name = " ".join(name.split())
    ctx.change(header=replace(ctx.campaign.header, title=name))
    ctx.log(f"The campaign is called {name}." if name else "The campaign has no name.")


@action("jot", "Jot a line", "World", writes_text=True)
def jot(ctx: Context, text: Prose) -> None:
    """Puts a private line in the log. `[[Ada]]` in it names a person or a page."""
    ctx.topic = "jots"
    ctx.log(text)


@action("new page", "Start a page", "World", writes_text=True)
def new_page(ctx: Context, kind: PageKind, title: str | None = None) -> None:
    """Adds an empty page of some kind to the journal."""
    title = title or keeping.free_title(ctx.campaign, f"New {kind}")
    ctx.log(f"New {kind}: ", named(keeping.add(ctx, title, _EMPTY[kind])), ".")


@action("page", "Add to a page", "World", writes_text=True)
def add_to_page(ctx: Context, title: str, text: Annotated[str, PageText(label="Text")]) -> None:
    """Adds a private paragraph to the page or the person with that title. If there is none, it
    starts a note."""
    subject = keeping.holder_of(ctx.campaign, title)
    if subject is None:
        ctx.log("New note: ", named(keeping.add(ctx, title, Note(), private=text)), ".")
        return
    paragraphs = filter(None, (text_of(subject, "private").rstrip(), text))
    _write(ctx, subject, "private", keeping.require_fit("\n\n".join(paragraphs)))


@action("keep", "Keep as a note", "World", writes_text=True)
def keep(ctx: Context, title: str, text: Annotated[str, PageText(label="Text")]) -> None:
    """Starts a note with some private text. If its title is taken, it gets a number."""
    page = keeping.add(ctx, keeping.free_title(ctx.campaign, title), Note(), private=text)
    ctx.log("New note: ", named(page), ".")


@action("write", "Replace a page's text", "World", writes_text=True)
def write(
    ctx: Context, subject: AnySubject, half: Half, text: Annotated[str, PageText(label="Text")]
) -> None:
    """Sets the text of a page or a person: the `public` one, which the players may be shown, or
    the `private` one."""
    _write(ctx, subject, half, text)


def _write(ctx: Context, subject: Subject, half: Half, text: str) -> None:
    if text != text_of(subject, half):
        keeping.put(ctx, _with_text(subject, half, text))
        # Named by its id, the page would list every edit among what mentions it.
        ctx.log(f"{links.title_of(subject)}: {half} text changed.")


@action("retitle", "Rename a page", "World", writes_text=True)
def retitle(ctx: Context, page: AnyPage, title: Annotated[str, Text(label="New title")]) -> None:
    """Changes a page's title, or a room's name, in the log and in every link to it."""
    renamed = retitling.rename(ctx, page, title)
    # The line that added a new page takes the title, and so says it all.
    if not is_placeholder(page.title):
        ctx.log(f"{page.title} is now called ", named(renamed), ".")


@action("erase", "Remove a page", "World")
def erase(ctx: Context, page: AnyPage) -> None:
    """Takes a page out of the journal. Links to it stay as they were typed. Any pages
    inside it go too, and whoever is in one of them is put outside."""
    if isinstance(page.about, Evening):
        raise Refused("An evening is part of the log, and cannot be removed.")
    ctx.emit(Erasing(page))
    keeping.drop(ctx, page)
    noun = {Room: "room", Site: "site"}.get(type(page.about), "page")
    ctx.log(f"The {noun} {page.title} is removed.")


ACTIONS = (jot, new_page, add_to_page, keep, write, retitle, erase, name_campaign)
