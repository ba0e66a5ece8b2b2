"""What happens when an event's time comes, or a countdown is filled."""

from refscreen.actions.journal import keeping
from refscreen.engine.context import Context
from refscreen.engine.wording import named
from refscreen.journal.markdown import gist
from refscreen.model.journal import Countdown, Page


def wind(ctx: Context, page: Page) -> None:
    """Gives a countdown its next tick if it lacks one, and takes that away once it has stopped."""
    countdown = keeping.about(page, Countdown)
    if not (countdown.is_running and countdown.every):
        keeping.change_about(ctx, page, due=None)
    elif countdown.due is None:
        keeping.change_about(ctx, page, due=ctx.campaign.clock.seconds + countdown.every)


def fill(ctx: Context, page: Page, filled: int) -> None:
    """Sets how many of a countdown's segments are filled. The last of them brings it due."""
    page = keeping.change_about(ctx, page, filled=filled)
    wind(ctx, page)
    segments = keeping.about(page, Countdown).segments
    if filled == segments:
        _come_due(ctx, page, f" is full, at {filled} of {segments}.")
    else:
        ctx.log(named(page), f": {filled} of {segments}.")


def resize(ctx: Context, page: Page, segments: int) -> None:
    """Sets how many segments a countdown has. If that fills one that is running, it comes due."""
    old = keeping.about(page, Countdown)
    filled = min(old.filled, segments)
    page = keeping.change_about(ctx, page, segments=segments, filled=filled)
    if old.is_running:
        fill(ctx, page, filled)
    else:
        wind(ctx, page)
        ctx.log(named(page), f": {filled} of {segments}.")


def _come_due(ctx: Context, page: Page, news: str) -> None:
    words = gist(page.private)
    ctx.log(named(page), news, f" {words}" if words else "")
