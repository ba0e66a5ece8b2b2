"""The wait of a group that is behind, before it joins another."""

from refscreen.actions.places import regrouping
from refscreen.base.phrases import listed
from refscreen.engine.context import Context
from refscreen.engine.events import CatchingUp
from refscreen.engine.module import on
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.time import days, passing, rests
from refscreen.model.clock import DAY


class _Waiting(rests.LivingSafely):
    """With no encounter checks, and nothing to stop it. Each dawn ends a night's sleep."""

    def __init__(self, end: int) -> None:
        self.end = end

    def is_over(self, ctx: Context) -> bool:
        return False

    def begin_step(self, ctx: Context) -> int:
        dawn = days.next_dawn(ctx.now)
        if dawn <= self.end:
            rests.hold_off_exhaustion(ctx, dawn)
        return DAY

    def end_step(self, ctx: Context, seconds: int) -> None:
        """The wait is no part of any watch."""

    def between_steps(self, ctx: Context) -> None:
        """Nothing is saved until the groups have joined."""


def _mind_the_poisoned(ctx: Context, seconds: int) -> None:
    """Asks, if poison will strike someone whom it could kill, since nothing will stop the wait."""
    at_risk = [
        creature.name
        for creature in ctx.friends()
        for each in creature.record.conditions
        if each.name == "Poisoned"
        and 0 < each.until <= creature.now + seconds
        and creature["str"] <= specials.POISON_DIE
    ]
    if at_risk:
        regrouping.confirm_the_wait(ctx, f"Poison may kill {listed(at_risk)} in that time.")


@on(CatchingUp)
def catch_up(ctx: Context, wait: CatchingUp) -> None:
    """Passes the time, after asking about anyone who would die in it."""
    _mind_the_poisoned(ctx, wait.seconds)
    days.mind_the_dying(ctx, wait.seconds)
    passing.pass_time(ctx, wait.seconds, _Waiting(end=ctx.now + wait.seconds))
