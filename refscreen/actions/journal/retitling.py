"""Changes titles. A room's is made of its key, its name and its site's, and follows all three."""

from collections.abc import Sequence

from msgspec.structs import replace

from refscreen.actions.journal import keeping, relinking
from refscreen.engine.context import Context
from refscreen.journal import links
from refscreen.model.journal import Page, Room, Site
from refscreen.model.sites import building, room_of, room_title


def titled(page: Page, site_title: str) -> Page:
    """A room's page with the title that goes with its key, its name and its site."""
    return replace(page, title=room_title(room_of(page), site_title))


def rename(ctx: Context, page: Page, title: str) -> Page:
    """Gives a page a title, or a room a name. Returns the page as it then is."""
    campaign = ctx.campaign
    if isinstance(page.about, Room):
        name = " ".join(title.split())
        if not links.can_link_to(name):
            raise keeping.unlinkable(name)
        with_name = replace(page, about=replace(page.about, name=name))
        changed = [titled(with_name, campaign.pages[page.about.site].title)]
    else:
        changed = [replace(page, title=keeping.usable_title(campaign, title, of=page))]
    if isinstance(page.about, Site):
        rooms = building(campaign.pages, page.id).pages.values()
        changed += [titled(each, changed[0].title) for each in rooms]
    put_retitled(ctx, changed)
    return ctx.campaign.pages[page.id]


def put_retitled(ctx: Context, pages: Sequence[Page]) -> None:
    """Stores pages that have new titles, and rewrites every link to them."""
    before = ctx.campaign
    keeping.require_free_titles(before, [each for each in pages if isinstance(each.about, Room)])
    ctx.change(pages={**before.pages, **{page.id: page for page in pages}})
    relinking.relink(ctx, {page.id: page.title for page in pages}, before)
