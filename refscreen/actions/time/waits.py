"""Remembers a wait that was stopped, so that the rest of it can be offered."""

from refscreen.engine.context import Context
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.state import Instant, State


class UnfinishedWait(State, frozen=True):
    """When a wait that was stopped would have ended, and the unit in which it was counted."""

    name = "wait"

    until: Instant | None = None
    unit: str = "turn"


def left(campaign: Campaign) -> int:
    """The seconds until the last wait would have ended; 0 if it has."""
    until = campaign.party.states[UnfinishedWait].until
    return 0 if until is None else max(0, until - campaign.now)


def needs_a_stopped_wait(campaign: Campaign) -> str | None:
    return None if left(campaign) else "No wait is unfinished."


def offer_the_rest(ctx: Context, until: int, unit: str, wait_on: Call) -> None:
    """Ends the last line with what is left of a wait that was stopped, and offers that."""
    ctx.put(UnfinishedWait(until, unit))
    ctx.log(f" Still to wait: {ctx.game.duration(until - ctx.now)}.", follows=True)
    ctx.offer("Wait on", wait_on)


def the_time(campaign: Campaign) -> str:
    """A sentence that says what time it is for the group in focus."""
    if campaign.groups:
        return f"For {campaign.party.name} it is {campaign.own_clock}."
    return f"It is {campaign.own_clock}."
