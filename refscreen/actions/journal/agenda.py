"""Puts events and countdowns on the agenda, changes them, and takes them off."""

from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.actions.journal import coming_due, keeping, showing
from refscreen.actions.journal.handouts import HANDOUT
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import CameDue
from refscreen.engine.module import on
from refscreen.engine.params.pages import WhichPage
from refscreen.engine.params.plain import Choice, Number, Text
from refscreen.engine.params.times import Span, When, span_in_words
from refscreen.engine.wording import named
from refscreen.model.agenda import is_in_coming_up, is_unplayed
from refscreen.model.clock import Clock
from refscreen.model.journal import (
    FEWEST_SEGMENTS,
    MOST_SEGMENTS,
    Countdown,
    OnAgenda,
    Page,
    Scheduled,
)
from refscreen.model.names import pick

_Event = Annotated[Page, WhichPage(label="Title", about=Scheduled, noun="event")]
_Countdown = Annotated[Page, WhichPage(label="Title", about=Countdown, noun="countdown")]
_Either = Annotated[Page, WhichPage(label="Title", about=OnAgenda, noun="event or countdown")]
_When = Annotated[int, When()]
_Every = Annotated[int | None, Span(after="every")]
_Segments = Annotated[int, Number(FEWEST_SEGMENTS, MOST_SEGMENTS)]

_ONCE_STARTED = ", once you start its clock"


def _require_ahead(ctx: Context, when: int) -> None:
    if when <= ctx.campaign.clock.seconds:
        raise Refused(f"It is already {ctx.campaign.clock}: give a later time.")


def _every(ctx: Context, every: int | None) -> str:
    return f", and then every {span_in_words(ctx, every)}" if every else ""


def _say_when(ctx: Context, page: Page) -> None:
    event = keeping.about(page, Scheduled)
    if event.due is not None:
        ctx.log(named(page), f" is due on {Clock(event.due)}{_every(ctx, event.every)}.")


def _start(ctx: Context, title: str, fresh: Scheduled | Countdown) -> Page:
    """Adds a page to the agenda. One of that title and kind that is over is used again."""
    page = keeping.holder_of(ctx.campaign, title)
    if isinstance(page, Page) and type(page.about) is type(fresh):
        old = keeping.about(page, OnAgenda)
        if not old.is_running:
            about = replace(fresh, handout=old.handout, encounter=old.encounter)
            page = replace(page, about=about)
            keeping.put(ctx, page)
            return page
    return keeping.add(ctx, title, fresh)


@action("event", "Schedule an event", "Time")
def add_event(ctx: Context, title: str, when: _When, every: _Every = None) -> None:
    """Puts a private event in Coming up. It stops any wait, rest or journey when it is due."""
    _require_ahead(ctx, when)
    _say_when(ctx, _start(ctx, title, Scheduled(when, every)))


@action("reschedule", "Move an event", "Time")
def reschedule(ctx: Context, event: _Event, when: _When) -> None:
    """Gives an event a new time, even if it is past or cancelled. Any repeat counts from then."""
    _require_ahead(ctx, when)
    _say_when(ctx, keeping.change_about(ctx, event, due=when))


@action("countdown", "Start a countdown", "Time")
def add_countdown(
    ctx: Context,
    title: str,
    segments: _Segments,
    every: _Every = None,
    public: bool = False,
    paused: bool = False,
) -> None:
    """Puts a countdown in Coming up. You fill its segments, and with `every` the clock does too.
    If it is `public`, the players see its title and its segments. If it is `paused`, the clock
    leaves it alone until you start it on its page. Typed, `repeat` starts it."""
    due = ctx.campaign.clock.seconds + every if every and not paused else None
    page = _start(ctx, title, Countdown(due, every, segments=segments, is_public=public))
    pace = f", one every {span_in_words(ctx, every)}" if every else ""
    if every and paused:
        pace += _ONCE_STARTED
    seen = " The players see it." if public else ""
    ctx.log(named(page), f": a countdown of {segments} segments{pace}.{seen}")


@action("tick", "Tick a countdown", "Time")
def tick(
    ctx: Context,
    countdown: _Countdown,
    count: Annotated[int, Number(-MOST_SEGMENTS, MOST_SEGMENTS, label="Segments")] = 1,
) -> None:
    """Fills segments of a countdown, or with a minus sign empties them. A cancelled countdown
    starts again."""
    now = keeping.about(countdown, Countdown)
    filled = min(max(now.filled + count, 0), now.segments)
    if filled == now.filled:
        raise Refused(f"{countdown.title} is already at {filled} of {now.segments}.")
    coming_due.fill(ctx, keeping.change_about(ctx, countdown, is_cancelled=False), filled)
    if now.is_cancelled:
        coming_due.wind(ctx, ctx.campaign.pages[countdown.id])


@action("segments", "Resize a countdown", "Time")
def set_segments(ctx: Context, countdown: _Countdown, segments: _Segments) -> None:
    """Changes how many segments a countdown has. Those that are filled stay so."""
    coming_due.resize(ctx, countdown, segments)


def _news_of_a_pace(ctx: Context, before: Countdown, every: int | None, paused: bool) -> str:
    if not every:
        return " ticks only by hand."
    ticks = f"ticks every {span_in_words(ctx, every)}"
    if paused and before.due is not None:
        return f" is paused at {before.filled} of {before.segments}. It {ticks}{_ONCE_STARTED}."
    if paused:
        return f" {ticks}{_ONCE_STARTED}."
    return f" is started, and {ticks}." if before.is_paused else f" {ticks}."


@action("repeat", "Repeat an event or a tick", "Time")
def repeat(ctx: Context, page: _Either, every: _Every = None, paused: bool = False) -> None:
    """Says how often an event comes again, or how often the clock ticks a countdown, counting
    from its last tick. With no `every`, it does not. A `paused` countdown keeps its pace, and
    waits."""
    if paused and not isinstance(page.about, Countdown):
        raise Refused(f"{page.title} is an event: only a countdown can be paused.")
    before = page.about
    page = keeping.change_about(ctx, page, every=every)
    if isinstance(before, Countdown):
        page = keeping.change_about(ctx, page, due=None)
        if not paused:
            coming_due.wind(ctx, page)
        pace = _news_of_a_pace(ctx, before, every, paused)
    else:
        pace = f" repeats every {span_in_words(ctx, every)}." if every else " does not repeat."
    ctx.log(named(page), pace)
    if isinstance(before, Countdown) and not paused:
        coming_due.carry_time_over(ctx, page, before)


@action("publicity", "Make a countdown public or private", "Time")
def set_publicity(
    ctx: Context,
    countdown: _Countdown,
    publicity: Annotated[Literal["public", "private"], Choice(label="To be")],
) -> None:
    """Decides whether the players see a countdown's title and its segments."""
    keeping.change_about(ctx, countdown, is_public=publicity == "public")
    ctx.log(named(countdown), f" is {publicity}.")


@action("cue handout", "Give an event a handout", "Time")
def cue_handout(ctx: Context, page: _Either, handout: Annotated[Page | None, HANDOUT]) -> None:
    """Has an event or a countdown offer a handout when it is due. With none, it offers none."""
    keeping.change_about(ctx, page, handout=handout.id if handout else None)
    ctx.log(named(page), " will offer ", named(handout) if handout else "no handout", ".")


def _encounters(ctx: Context) -> list[str]:
    return [plan.name for plan in ctx.campaign.plans.values()]


@action("cue encounter", "Give an event an encounter", "Time")
def cue_encounter(
    ctx: Context, page: _Either, encounter: Annotated[str | None, Text(suggest=_encounters)]
) -> None:
    """Has an event or a countdown offer a prepared encounter when it is due. With none, it offers
    none."""
    plans = ctx.campaign.plans
    key = None
    if encounter:
        titled = ((plan.name, key) for key, plan in plans.items())
        key = pick(encounter, titled, f"No prepared encounter is called {quoted(encounter)}.")
    keeping.change_about(ctx, page, encounter=key)
    ctx.log(named(page), f" will offer {plans[key].name if key else 'no encounter'}.")


@action("cancel", "Cancel an event or a countdown", "Time")
def cancel(ctx: Context, page: _Either) -> None:
    """Takes an event or a countdown out of Coming up and off the player screen. Its page stays."""
    if not is_in_coming_up(ctx.campaign, keeping.about(page, OnAgenda)):
        raise Refused(f"{page.title} is already over.")
    keeping.change_about(ctx, page, due=None)
    if isinstance(page.about, Countdown):
        keeping.change_about(ctx, page, is_cancelled=True)
    ctx.log(named(page), " is cancelled.")


@on(CameDue)
def offer_what_follows(ctx: Context, due: CameDue) -> None:
    """Offers to show its handout, and to clear a full countdown from the player screen."""
    handout = ctx.campaign.pages.get(due.about.handout) if due.about.handout else None
    if handout:
        ctx.offer(f"Show {handout.title}", showing.present.call(handout))
    if isinstance(due.about, Countdown) and due.about.is_on_screen:
        clearing = cancel.call(due.page)
        if is_unplayed(ctx.campaign, due.about):
            # Cancelling would take it out of Coming up too.
            clearing = set_publicity.call(due.page, "private")
        ctx.offer("Take it off the screen", clearing)


ACTIONS = (
    add_event,
    add_countdown,
    tick,
    cancel,
    reschedule,
    repeat,
    set_segments,
    set_publicity,
    cue_handout,
)
