"""The three rests, and quiet days somewhere safe."""

from typing import Literal

from refscreen.actions.time import turn_order
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.group_words import of_the_party, party_does
from refscreen.engine.module import on
from refscreen.games.dead_are_coming.combat.fights import FightBegan
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, passing, recovery
from refscreen.games.dead_are_coming.time.passing import FULL_REST, LONG_REST, SHORT_REST
from refscreen.model.events import Happened
from refscreen.model.state import State


class Bedtime(State, frozen=True):
    """How someone began a Long Rest. One who lacked HP then regains no score from it."""

    name = "bedtime"

    was_hurt: bool = False


class LivingSafely(passing.Halted):
    """Days somewhere safe, with a Long Rest each night."""

    def begin_step(self, ctx: Context) -> int:
        hold_off_exhaustion(ctx, days.next_dawn(ctx.now))
        return super().begin_step(ctx)

    def before_the_clock_strikes(self, ctx: Context) -> None:
        if days.is_dawn(ctx.now):
            for creature in recovery.resting(ctx):
                recovery.after_safe_night(creature)


class _Sleeping(passing.Halted):
    """A Long Rest. One that ends at dawn pays before the rations and the saves."""

    def __init__(self, end: int) -> None:
        self.end = end

    def before_the_clock_strikes(self, ctx: Context) -> None:
        if ctx.now == self.end and days.is_dawn(ctx.now):
            _wake_up(ctx)

    def between_steps(self, ctx: Context) -> None:
        """Sets no checkpoint, so that a rest that is cancelled has cost nothing."""


def hold_off_exhaustion(ctx: Context, end: int) -> None:
    """Nobody becomes Exhausted in the middle of the sleep that would prevent it."""
    for creature in recovery.resting(ctx):
        tires_at = creature.state(days.Wakefulness).tires_at
        if tires_at is None or tires_at <= end:
            creature.put(days.Wakefulness(tires_at=end + 1))


def _announce(ctx: Context, name: str, resumed: bool) -> None:
    resting = of_the_party(ctx.campaign, "rest", name)
    if resumed:
        ctx.log(f"{party_does(ctx.campaign, 'rest')} on.", public=True, event=resting)
    else:
        ctx.log(f"{party_does(ctx.campaign, 'take')} a {name}.", public=True, event=resting)


def _short(ctx: Context) -> None:
    left = SHORT_REST.left(ctx.campaign)
    _announce(ctx, "Short Rest", resumed=bool(left))
    if passing.pass_time(ctx, left or book.TURN, passing.Exploring(), SHORT_REST):
        recovery.after_short_rest(ctx)
        days.others_stand_up(ctx, ctx.campaign.present())
    elif ctx.interrupted:
        SHORT_REST.give_up(ctx)
        ctx.log("The rest is cut short.", public=True, event=Happened("rest cut short"))
    else:
        ctx.log(f"The rest is interrupted, with {SHORT_REST.time_to_go(ctx)} to go.")
        ctx.offer("Rest on", rest.call("short"), here=True)


def _long(ctx: Context) -> None:
    left = LONG_REST.left(ctx.campaign)
    _announce(ctx, "Long Rest", resumed=bool(left))
    if not left:
        for creature in recovery.resting(ctx):
            creature.put(Bedtime(was_hurt=recovery.lost(creature, "hp") > 0))
    end = ctx.now + (left or book.WATCH)
    hold_off_exhaustion(ctx, end)
    if not passing.spend_a_watch(ctx, LONG_REST, _Sleeping(end)):
        ctx.log(f"The rest is interrupted, with {LONG_REST.time_to_go(ctx)} to go.")
        ctx.offer("Rest on", rest.call("long"), here=True)
    elif not days.is_dawn(end):
        _wake_up(ctx)


def _wake_up(ctx: Context) -> None:
    for creature in recovery.resting(ctx):
        slept_hurt = creature.state(Bedtime).was_hurt
        creature.drop(Bedtime)
        recovery.after_long_rest(creature, slept_hurt, chooses=True)
    days.others_stand_up(ctx, ctx.campaign.present())


def _full(ctx: Context) -> None:
    if not ctx.campaign.party.safe:
        raise Refused("A Full Rest needs a safe place: mark the party as somewhere safe first.")
    if not stay(ctx, FULL_REST.left(ctx.campaign) or book.WEEK):
        ctx.log(f"The rest is interrupted, with {FULL_REST.time_to_go(ctx)} to go.")
        ctx.offer("Rest on", rest.call("full"), here=True)


def stay(ctx: Context, seconds: int) -> bool:
    """Passes days somewhere safe, as a Full Rest if they make one. Tells whether all did pass."""
    left = FULL_REST.left(ctx.campaign)
    days.warn_of_shortage(ctx, seconds)
    if seconds < (left or book.WEEK):
        return passing.pass_time(ctx, seconds, LivingSafely())
    _announce(ctx, "Full Rest", resumed=bool(left))
    if not passing.pass_time(ctx, seconds, LivingSafely(), FULL_REST):
        return False
    for creature in recovery.resting(ctx):
        recovery.after_full_rest(creature)
    return True


@on(FightBegan)
def spoil(ctx: Context, _: FightBegan) -> None:
    """A fight ends any rest that could have gone on. Carries on the last line."""
    if not ctx.rules[book.Numbers].fights_spoil_rests:
        return
    for task in (SHORT_REST, LONG_REST, FULL_REST):
        if task.left(ctx.campaign):
            ctx.log(" It spoils the rest.", public=True, follows=True)
        task.give_up(ctx)


@action("rest", "Rest", "Time", obstacle=turn_order.needs_peace)
def rest(ctx: Context, kind: Literal["short", "long", "full"]) -> None:
    """The group rests, with its allies. Short is a turn, for d6 HP. Long is a watch, for all
    HP, or d6 of a score if HP was full. Full is a week somewhere safe, for everything,
    with each night's sleep."""
    days.mind_the_dying(ctx, {"short": book.TURN, "long": book.WATCH, "full": book.WEEK}[kind])
    {"short": _short, "long": _long, "full": _full}[kind](ctx)
