"""Evenings of play. The first is under way without being started, and gets its page when needed."""

from refscreen.actions.journal import keeping
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.wording import named
from refscreen.model.campaign import Campaign
from refscreen.model.events import EveningBegan
from refscreen.model.journal import Evening, Page


def by_number(campaign: Campaign) -> dict[int, Page]:
    """The evenings' pages. There is none until the first evening has been given one."""
    pages = campaign.pages.values()
    return {page.about.number: page for page in pages if isinstance(page.about, Evening)}


def _add(ctx: Context, number: int, title: str | None = None) -> Page:
    title = title or keeping.free_title(ctx.campaign, f"Evening {number}")
    return keeping.add(ctx, title, Evening(number))


def tonight(ctx: Context) -> Page:
    """The page of the evening that is under way."""
    evenings = by_number(ctx.campaign)
    return evenings[max(evenings)] if evenings else _add(ctx, 1)


@action("new evening", "Start a new evening", "World")
def new_evening(ctx: Context, title: str | None = None) -> None:
    """Ends this evening of play, and starts the next."""
    number = keeping.about(tonight(ctx), Evening).number + 1
    page = _add(ctx, number, title)
    titled = (": ", named(page)) if title else ""
    ctx.log(f"Evening {number} begins", titled, ".", event=EveningBegan(number))
