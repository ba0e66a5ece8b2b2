"""The one loop that passes time, and the ways in which the party can spend it.

Whatever comes due is counted in the campaign, never in the loop. So a span of time gives the same
results whether it passes in one command or in many.
"""

from msgspec import Struct

from refscreen.actions.time import timeline, waits
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import Context
from refscreen.games.dead_are_coming.combat import acid
from refscreen.games.dead_are_coming.gear import camp
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, encounters, watches
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY
from refscreen.model.state import Instant, State


class Exploration(State, frozen=True):
    """The time spent exploring by the turn since the last check."""

    name = "exploration"

    seconds: int = 0


class _Unfinished(Struct, frozen=True):
    """The seconds still to do of a task, and when work on it stopped."""

    left: int | None = None
    broken_at: Instant | None = None


class UnfinishedShortRest(_Unfinished, State, frozen=True):
    """A Short Rest that an event stopped."""

    name = "short rest"


class UnfinishedLongRest(_Unfinished, State, frozen=True):
    """A Long Rest that was interrupted."""

    name = "long rest"


class UnfinishedFullRest(_Unfinished, State, frozen=True):
    """A Full Rest that was interrupted."""

    name = "full rest"


class UnfinishedForaging(_Unfinished, State, frozen=True):
    """A watch of foraging that was interrupted."""

    name = "foraging"


class UnfinishedTravel(_Unfinished, State, frozen=True):
    """A watch of travel that an event stopped."""

    name = "travel"


class Pastime:
    """A way to spend time, which passes in steps. This plainest one calls for no checks."""

    def is_over(self, ctx: Context) -> bool:
        """Whether to stop early: for an encounter, a death, a turning, a fall or an event."""
        return ctx.must_stop

    def begin_step(self, ctx: Context) -> int:
        """Rolls what is due before more time passes. Returns the most seconds that then may."""
        return DAY

    def before_the_clock_strikes(self, ctx: Context) -> None:
        """Called at each moment that is reached, after its timers and before all else."""

    def end_step(self, ctx: Context, seconds: int) -> None:
        """Counts the seconds that did pass, and brings what they have made due."""

    def between_steps(self, ctx: Context) -> None:
        ctx.checkpoint()


class Exploring(Pastime):
    """By the turn, with a check after every so many."""

    def begin_step(self, ctx: Context) -> int:
        return until_exploring_check(ctx.rules, ctx.campaign) if _is_at_risk(ctx) else DAY

    def end_step(self, ctx: Context, seconds: int) -> None:
        count_as_explored(ctx, seconds)


class Halted(Pastime):
    """In one place by the watch, whether awake, asleep or foraging."""

    def begin_step(self, ctx: Context) -> int:
        if ctx.campaign.party.safe:
            watches.HALT.drop(ctx)
            return DAY
        return watches.HALT.keep(ctx)

    def end_step(self, ctx: Context, seconds: int) -> None:
        watches.HALT.spend(ctx, seconds)


class EndingAFight(Pastime):
    """The rest of a fight's last turn."""

    def is_over(self, ctx: Context) -> bool:
        """It is cut short only where acid would kill someone before friends could help."""
        return ctx.interrupted and any(each.record.shown for each in acid.on_the_party(ctx))


class Task(Struct, frozen=True):
    """Something that pays when its time is up, and can be taken up again after a stop."""

    kind: (
        type[UnfinishedShortRest]
        | type[UnfinishedLongRest]
        | type[UnfinishedFullRest]
        | type[UnfinishedForaging]
        | type[UnfinishedTravel]
    )

    def left(self, campaign: Campaign) -> int | None:
        """The seconds still to do, if it was broken off less than a watch ago."""
        task: _Unfinished = campaign.party.states[self.kind]
        if task.broken_at is None or campaign.now - task.broken_at >= book.WATCH:
            return None
        return task.left

    def time_to_go(self, ctx: Context) -> str:
        return ctx.game.duration(self.left(ctx.campaign) or 0)

    def note(self, ctx: Context, left: int) -> None:
        """Records how much is still to do, in case something stops the work now."""
        if left:
            ctx.put(self.kind(left, broken_at=ctx.now))
        else:
            self.give_up(ctx)

    def give_up(self, ctx: Context) -> None:
        ctx.drop(self.kind)


SHORT_REST = Task(UnfinishedShortRest)
LONG_REST = Task(UnfinishedLongRest)
FULL_REST = Task(UnfinishedFullRest)
FORAGING = Task(UnfinishedForaging)
TRAVEL = Task(UnfinishedTravel)


def pass_time(ctx: Context, seconds: int, pastime: Pastime, task: Task | None = None) -> bool:
    """Passes time until it is up or something stops it. Tells whether all of it passed."""
    if reason := timeline.why_not_spend(ctx.campaign, seconds):
        raise Refused(reason)
    start = ctx.now
    end = start + seconds
    while ctx.now < end and not pastime.is_over(ctx):
        began = ctx.now
        if began > start:
            pastime.between_steps(ctx)
        camp.stop_a_dry_generator(ctx)
        step = min(pastime.begin_step(ctx), end - began, days.next_dawn(began) - began)
        timeline.advance(ctx, step, first=pastime.before_the_clock_strikes)
        pastime.end_step(ctx, ctx.now - began)
        if task:
            task.note(ctx, end - ctx.now)
    return ctx.now == end


def spend_a_watch(ctx: Context, task: Task, pastime: Halted) -> bool:
    """Works at a task that takes a watch, or what is left of it. Tells whether it is done."""
    left = task.left(ctx.campaign)
    if left is None and watches.HALT.until_encounter(ctx.campaign) is None:
        # It is a watch of its own, with a check of its own.
        watches.HALT.drop(ctx)
    return pass_time(ctx, left or book.WATCH, pastime, task)


def _is_at_risk(ctx: Context) -> bool:
    """Whether turns that pass count toward an encounter check."""
    return ctx.rules[book.Numbers].encounters and not ctx.campaign.party.safe


def between_checks(rules: Ruleset) -> int:
    """The seconds of exploring from one encounter check to the next."""
    return rules[book.Numbers].encounter_turns * book.TURN


def until_exploring_check(rules: Ruleset, campaign: Campaign) -> int:
    return between_checks(rules) - campaign.party.states[Exploration].seconds


def count_as_explored(ctx: Context, seconds: int) -> None:
    """Counts turns that were spent in the open, and makes each check that comes due."""
    if not _is_at_risk(ctx):
        return
    checks, explored = divmod(ctx.state(Exploration).seconds + seconds, between_checks(ctx.rules))
    ctx.put(Exploration(explored))
    for _ in range(checks):
        if encounters.check(ctx):
            encounters.meet(ctx)


def move_on(ctx: Context) -> None:
    """Forgets all that was under way in the place that the party leaves."""
    ctx.drop(Exploration, waits.UnfinishedWait)
    watches.HALT.drop(ctx)
    for task in (SHORT_REST, LONG_REST, FULL_REST, FORAGING, TRAVEL):
        task.give_up(ctx)
