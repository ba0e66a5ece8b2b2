"""Records that the players have seen a card, which the recap and a handout's mark go by.

A card that is sent behind a blank or a hold records nothing. Going live is no step, so the next
action records it, if it was still up by then.
"""

from msgspec.structs import replace

from refscreen.actions.journal import evenings, keeping
from refscreen.actions.show.screen import shown
from refscreen.engine.context import Context
from refscreen.engine.events import ActionBegan
from refscreen.engine.module import on
from refscreen.model import sides, sight
from refscreen.model.campaign import Campaign
from refscreen.model.events import Shown
from refscreen.model.journal import Handout, Room
from refscreen.model.screen import Card


def is_a_recap(campaign: Campaign, card: Card) -> bool:
    """Whether a card shows a recap, which is not to be told again in the next one."""
    return any(page.title == card.title for page in evenings.by_number(campaign).values())


def record(ctx: Context, card: Card) -> Shown | None:
    """Marks the handout of a card that is being sent, and gives the event to log.

    Behind the curtain it does neither.
    """
    return _seen(ctx, card) if ctx.audience.curtain is None else None


def _seen(ctx: Context, card: Card) -> Shown:
    """Marks a card's handout as shown, and gives the event to log."""
    page = ctx.campaign.pages.get(card.page) if card.page else None
    if page and isinstance(page.about, Handout) and page.about.shown is None:
        keeping.change_about(ctx, page, shown=ctx.campaign.clock.seconds)
    is_of_a_room = bool(page and isinstance(page.about, Room))
    is_a_meeting = _is_a_meeting(ctx.campaign, card)
    return replace(shown(card), is_of_a_room=is_of_a_room, is_a_meeting=is_a_meeting)


def _is_a_meeting(campaign: Campaign, card: Card) -> bool:
    """Whether a card introduces a stranger who is in the players' sight."""
    theirs = campaign.focused_on(sight.followed(campaign).id)
    strangers = (each for each in theirs.here() if each.shown and not sides.in_party(each))
    return any(each.id == card.who for each in strangers)


@on(ActionBegan)
def catch_up(ctx: Context, _: ActionBegan) -> None:
    """Records a covered card that has been seen since, or notes which curtain covers it now."""
    screen = ctx.campaign.screen
    card = screen.handout
    if card is None or card.covered is None:
        return
    if ctx.audience.saw_card:
        ctx.change(screen=replace(screen, handout=replace(card, covered=None)))
        if not is_a_recap(ctx.campaign, card):
            ctx.log("The players have seen the card.", event=_seen(ctx, card))
    elif ctx.audience.curtain is not None:
        ctx.change(screen=replace(screen, handout=replace(card, covered=ctx.audience.curtain)))
