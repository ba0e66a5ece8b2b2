"""What happens when an event's time comes, or a countdown is filled."""

import re

from refscreen.actions.journal import keeping, quoting
from refscreen.engine.context import Context
from refscreen.engine.events import CameDue, ClockSet, TimePassed
from refscreen.engine.module import on
from refscreen.engine.wording import Piece, named
from refscreen.journal.markdown import gist
from refscreen.model import agenda
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.events import RanOut
from refscreen.model.journal import Countdown, OnAgenda, Page

_BEAT = re.compile(r"^(?:[-*] )?At (\d{1,3}): (.+)$", re.MULTILINE)


def next_due(campaign: Campaign) -> int:
    """The clock's next time for any event or tick. With none, it is the present."""
    times = (about.due for _, about in agenda.listed(campaign.pages) if about.due is not None)
    return min(times, default=campaign.clock.seconds)


@on(TimePassed)
def follow_the_clock(ctx: Context, passed: TimePassed) -> None:
    """Brings what is due. Time in hand brings nothing, since the clock has been there already."""
    if passed.clock_moved:
        _bring_all_due(ctx)


@on(ClockSet)
def follow_a_jump(ctx: Context, _: ClockSet) -> None:
    """Brings what was jumped over."""
    _bring_all_due(ctx)


def _bring_all_due(ctx: Context) -> None:
    now = ctx.campaign.clock.seconds
    ripe = [
        (about.due, page, about)
        for page, about in agenda.listed(ctx.campaign.pages)
        if about.due is not None and about.due <= now
    ]
    for due, page, about in sorted(ripe, key=lambda each: each[0]):
        times = 1 + (now - due) // about.every if about.every else 1
        following = due + times * about.every if about.every else None
        page = keeping.change_about(ctx, page, due=following)
        if isinstance(about, Countdown):
            fill(ctx, page, min(about.segments, about.filled + times))
        else:
            _come_due(ctx, page, _news_of_an_event(due, now, times), [page.private])


def _news_of_an_event(due: int, now: int, times: int) -> str:
    if times > 1:
        return f" was due {times:,} times, from {Clock(due)}."
    return f" was due on {Clock(due)}." if due < now else " is due."


def wind(ctx: Context, page: Page) -> None:
    """Gives a countdown its next tick if it lacks one, and takes that away once it has stopped."""
    countdown = keeping.about(page, Countdown)
    if not (countdown.is_running and countdown.every):
        keeping.change_about(ctx, page, due=None)
    elif countdown.due is None:
        keeping.change_about(ctx, page, due=ctx.campaign.clock.seconds + countdown.every)


def carry_time_over(ctx: Context, page: Page, before: Countdown) -> None:
    """Counts the time since the last tick toward a new pace. If that is enough, it ticks once."""
    every = keeping.about(page, Countdown).every
    if every and before.every and before.due is not None:
        last_tick = before.due - before.every
        keeping.change_about(ctx, page, due=max(last_tick + every, ctx.campaign.clock.seconds))
        _bring_all_due(ctx)


def fill(ctx: Context, page: Page, filled: int) -> None:
    """Sets how many of a countdown's segments are filled. The last of them brings it due."""
    old = keeping.about(page, Countdown)
    page = keeping.change_about(ctx, page, filled=filled)
    if not old.is_paused:
        wind(ctx, page)
    segments = old.segments
    beats = _beats(page, range(old.filled + 1, filled + 1))
    if filled == segments:
        news = f" is full, at {filled} of {segments}."
        event = RanOut(page.id) if old.is_on_screen else None
        _come_due(ctx, page, news, beats or [page.private], event)
    else:
        ctx.log(named(page), f": {filled} of {segments}.", _quoted(ctx, beats))


def _beats(page: Page, reached: range) -> list[str]:
    """What a countdown's text says of those segments, in lines such as "At 5: Smoke."."""
    return [words for segment, words in _BEAT.findall(page.private) if int(segment) in reached]


def _quoted(ctx: Context, texts: list[str]) -> Piece:
    return tuple((" ", quoting.start_of(ctx.campaign, text)) for text in texts if gist(text))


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


def _come_due(
    ctx: Context, page: Page, news: str, texts: list[str], event: RanOut | None = None
) -> None:
    """Stops the clock, tells the referee, and offers what was prepared."""
    about = keeping.about(page, OnAgenda)
    ctx.came_due = True
    ctx.log(named(page), news, _quoted(ctx, texts), event=event)
    ctx.emit(CameDue(page, about))
    ctx.tie_offers_to(page.id)
