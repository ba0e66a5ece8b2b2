"""Evenings of play. The first is under way without being started, and gets its page when needed."""

from collections.abc import Sequence
from enum import Enum

from refscreen.actions.journal import keeping, pages
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.wording import named
from refscreen.model import agenda
from refscreen.model.campaign import Campaign
from refscreen.model.events import CountdownStood, EveningBegan
from refscreen.model.journal import Countdown, Evening, Page
from refscreen.model.log import Entry


class Unmade(Enum):
    """What is listed before it has a page. Writing on it makes the page."""

    FIRST_EVENING = "Evening 1"


def by_number(campaign: Campaign) -> dict[int, Page]:
    """The evenings' pages. There is none until the first evening has been given one."""
    every_page = campaign.pages.values()
    return {page.about.number: page for page in every_page if isinstance(page.about, Evening)}


def latest(campaign: Campaign) -> int:
    """The number of the evening that is under way."""
    return max(by_number(campaign), default=1)


def title(campaign: Campaign, number: int) -> str:
    page = by_number(campaign).get(number)
    return page.title if page else f"Evening {number}"


def heading(campaign: Campaign, number: int) -> str:
    """An evening's number, with its title if it has been given one."""
    numbered = f"Evening {number}"
    called = title(campaign, number)
    return called if called.startswith(numbered) else f"{numbered}: {called}"


def span(log: Sequence[Entry], number: int) -> range:
    """Where an evening's entries are in the whole log, less the one that begins it."""
    starts = {
        entry.event.number: at
        for at, entry in enumerate(log)
        if isinstance(entry.event, EveningBegan)
    }
    if number > 1 and number not in starts:
        return range(0)
    return range(starts.get(number, -1) + 1, starts.get(number + 1, len(log)))


def public_countdowns(campaign: Campaign) -> tuple[CountdownStood, ...]:
    """How those on the player screen stand now."""
    return tuple(
        CountdownStood(page.id, about.filled, about.segments)
        for page, about in agenda.listed(campaign.pages)
        if isinstance(about, Countdown) and about.is_on_screen
    )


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
    began = EveningBegan(number, public_countdowns(ctx.campaign))
    ctx.log(f"Evening {number} begins", titled, ".", event=began)


@action("tonight", "Title this evening", "World")
def title_tonight(ctx: Context, title: str | None = None) -> None:
    """Gives the evening that is under way its page in the journal, and a title if you like."""
    page = tonight(ctx)
    if title:
        pages.retitle.rule(ctx, page, title)
    else:
        ctx.log("This evening's page is ", named(page), ".")


ACTIONS = (new_evening, title_tonight)
