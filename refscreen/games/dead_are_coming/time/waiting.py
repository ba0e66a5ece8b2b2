"""Lets time pass, in the way that suits the unit in which it is counted."""

from refscreen.actions import overrides, timeline, turn_order
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.module import on
from refscreen.games.dead_are_coming.combat.fights import FightEnded
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, passing, rests
from refscreen.model.campaign import Campaign


def _pastime(ctx: Context, unit: str) -> passing.Pastime:
    if unit == "day" and ctx.campaign.party.safe:
        return rests.LivingSafely()
    if book.UNITS[unit] >= book.WATCH:
        return passing.Halted()
    return passing.Exploring()


@action("wait", "Let time pass", "Time", obstacle=turn_order.needs_peace)
def wait(ctx: Context, count: overrides.HowLong, unit: overrides.Unit) -> None:
    """Passes time, and stops early for an encounter, a death, a turning or a friend who falls.
    In the open there is a check each watch, or each six turns if you count in turns or hours.
    Days somewhere safe include a Long Rest each night; any other waiting is done awake."""
    seconds = timeline.span(ctx, count, unit)
    began = ctx.now
    days.mind_the_dying(ctx, seconds)
    days.warn_of_shortage(ctx, seconds)
    finished = passing.pass_time(ctx, seconds, _pastime(ctx, timeline.unit_named(ctx, unit)))
    opening = "Time passes:" if finished else "Stopped after"
    ctx.log(f"{opening} {ctx.game.duration(ctx.now - began)}. {_the_time(ctx.campaign)}")


def _the_time(campaign: Campaign) -> str:
    if campaign.groups:
        return f"For {campaign.party.name} it is {campaign.own_clock}."
    return f"It is {campaign.own_clock}."


@on(FightEnded)
def finish_the_turn(ctx: Context, fight: FightEnded) -> None:
    """A fight takes a whole number of turns, at least one, which count toward the next check."""
    turns = max(1, -(-fight.seconds // book.TURN))
    left_of_the_turn = turns * book.TURN - fight.seconds
    days.mind_the_dying(ctx, left_of_the_turn)
    passing.pass_time(ctx, left_of_the_turn, passing.EndingAFight())
    passing.count_as_explored(ctx, turns * book.TURN)
