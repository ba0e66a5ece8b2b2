"""Adds and changes pages for the journal's actions, within the limits and with unique titles."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.context import Context
from refscreen.journal import links
from refscreen.journal.links import Subject
from refscreen.model.campaign import Campaign
from refscreen.model.journal import LONGEST_PAGE, MOST_PAGES, About, Page, Room

A = TypeVar("A")


def about(page: Page, kind: type[A]) -> A:
    """A page's own record, where its kind is certain."""
    if not isinstance(page.about, kind):
        raise TypeError(f"{page.title} is no {kind.__name__}.")
    return page.about


def put(ctx: Context, subject: Subject) -> None:
    """Stores a page or a person, even one who is laid to rest."""
    if isinstance(subject, Page):
        ctx.change(pages={**ctx.campaign.pages, subject.id: subject})
    elif subject.at_rest:
        ctx.change(departed={**ctx.campaign.departed, subject.id: subject})
    else:
        ctx.put_creature(subject)


def change_about(ctx: Context, page: Page, **fields: object) -> Page:
    """Sets some fields of a page's own record, and returns the page as it then is."""
    present = ctx.campaign.pages[page.id]
    changed = replace(present, about=replace(present.about, **fields))
    put(ctx, changed)
    return changed


def add(ctx: Context, title: str, about: About, public: str = "", private: str = "") -> Page:
    """Adds a page. Refuses if the journal is full, or the title will not do."""
    require_room(ctx.campaign)
    page = Page(ctx.new_id(), usable_title(ctx.campaign, title), about, public, private)
    put(ctx, page)
    return page


def drop(ctx: Context, page: Page) -> None:
    """Removes a page. If it is a faction, its members are left with none."""
    ctx.change(pages={key: each for key, each in ctx.campaign.pages.items() if key != page.id})
    for member in ctx.campaign.members(page):
        put(ctx, replace(member, faction=None))


def pages_left(campaign: Campaign) -> int:
    """How many more the journal holds. Rooms are not counted."""
    return MOST_PAGES - sum(not isinstance(each.about, Room) for each in campaign.pages.values())


def require_room(campaign: Campaign) -> None:
    if pages_left(campaign) <= 0:
        raise Refused(f"The journal holds at most {MOST_PAGES:,} pages.")


def require_fit(text: str) -> str:
    if len(text) > LONGEST_PAGE:
        raise Refused(f"A page's text can be at most {LONGEST_PAGE:,} characters long.")
    return text


def holder_of(campaign: Campaign, title: str) -> Subject | None:
    """The page or the person that has a title, in any case. A nameless creature holds none."""
    key = links.title_key(title)
    subjects: tuple[Subject, ...] = (*campaign.pages.values(), *campaign.people())
    return next((each for each in subjects if links.title_key(links.title_of(each)) == key), None)


def usable_title(campaign: Campaign, title: str, of: Page | None = None) -> str:
    """A title as it is kept. Refuses one that is taken, unless by the page that it is `of`."""
    title = " ".join(title.split())
    if not links.can_link_to(title):
        raise unlinkable(title)
    holder = holder_of(campaign, title)
    if holder and (of is None or holder.id != of.id):
        raise already_called(holder)
    return title


def require_free_titles(campaign: Campaign, pages: Sequence[Page]) -> None:
    """Refuses if the title of one of the pages is that of something besides them."""
    titles = links.Titles(campaign)
    ids = {page.id for page in pages}
    for page in pages:
        holder = titles.called(page.title)
        if holder and holder.id not in ids:
            raise already_called(holder)


def already_called(holder: Subject) -> Refused:
    who = "A page" if isinstance(holder, Page) else "Someone"
    return Refused(f"{who} is already called {quoted(links.title_of(holder))}.")


def unlinkable(title: str) -> Refused:
    return Refused(f"{quoted(title)} could not be linked to: leave out [, ], | and a closing \\.")


def free_title(campaign: Campaign, stem: str) -> str:
    """The stem, or the stem and the lowest number that makes it a title that nothing has."""
    titles = links.Titles(campaign)
    title = stem
    number = 1
    while titles.called(title):
        number += 1
        title = f"{stem} {number}"
    return title
