"""Puts a still scene on the player screen in place of play, and takes it down when play goes on."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.journal import evenings
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import ActionEnded, TimePassed
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Sort, Who
from refscreen.engine.params.plain import Number, Text
from refscreen.journal import public_text
from refscreen.model import sides, sight
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Attacked, EnteredRoom, EveningBegan, Met, Saved
from refscreen.model.goal import Goal
from refscreen.model.interlude import Interlude
from refscreen.model.log import Entry
from refscreen.model.screen import Card

USUAL_BREAK = 10
_LONGEST_MEETING = 3600
"""In seconds of game time."""
_MINUTES = Number(1, 600, label="Minutes")
_Words = Annotated[str | None, Text(longest=120)]


def _standing(campaign: Campaign) -> str:
    """The group on the screen, with its time, its place and the turn of its fight."""
    theirs = campaign.focused_on(sight.followed(campaign).id)
    fight = theirs.fight_here
    return f"{theirs.party.id} {theirs.now} {theirs.party.place} {fight.round} {fight.active}"


def _put_up(ctx: Context, interlude: Interlude) -> None:
    """It replaces any card that is not pinned."""
    screen = ctx.campaign.screen
    handout = screen.handout if screen.pinned == "card" else None
    interlude = replace(interlude, stood_at=_standing(ctx.campaign))
    ctx.change(screen=replace(screen, interlude=interlude, handout=handout))


def _take_down(ctx: Context) -> None:
    ctx.change(screen=replace(ctx.campaign.screen, interlude=None))


def _end_after(ctx: Context, minutes: int) -> int:
    return ctx.audience.real_time + 60 * minutes


@action("scene title", "Title card", "Players")
def title(
    ctx: Context, words: _Words = None, *, minutes: Annotated[int | None, _MINUTES] = None
) -> None:
    """Shows your words, or else the campaign's name, with your logo. With `minutes`, it counts
    down to the start in real time."""
    ends = _end_after(ctx, minutes) if minutes else None
    _put_up(ctx, Interlude("title", words=words or "", ends=ends))
    ctx.log("The title card is up.")


@action("scene break", "Take a break", "Players")
def take_a_break(
    ctx: Context, words: _Words = None, *, minutes: Annotated[int, _MINUTES] = USUAL_BREAK
) -> None:
    """Shows your words and your logo, and counts down the break in real time."""
    _put_up(ctx, Interlude("break", words=words or "", ends=_end_after(ctx, minutes)))
    ctx.log(f"A break of {counted(minutes, 'minute')} begins.")


def _no_earlier_evening(campaign: Campaign) -> str | None:
    return "This is the first evening." if evenings.latest(campaign) == 1 else None


@action("scene previously", "Previously", "Players", obstacle=_no_earlier_evening)
def previously(ctx: Context) -> None:
    """Shows the players' recap of the evening before this one, with the party's faces."""
    _put_up(ctx, Interlude("previously"))
    ctx.log("The players are reminded of the last evening.")


def _is_lost(creature: Creature) -> bool:
    """Whether it is of the party and dead, or was of it and has turned."""
    was_ours = sides.in_party(creature) or creature.known_by_name
    return was_ours and (not creature.alive or not sides.in_party(creature))


def _nobody_is_lost(campaign: Campaign) -> str | None:
    everyone = (*campaign.creatures.values(), *campaign.departed.values())
    return None if any(map(_is_lost, everyone)) else "None of the party has died."


@action("scene dead", "The roll of the dead", "Players", obstacle=_nobody_is_lost)
def dead(ctx: Context) -> None:
    """Shows each of the party whom the players know to be dead, with when and how."""
    _put_up(ctx, Interlude("dead"))
    ctx.log("The roll of the dead is up.")


def is_open_community(creature: Creature) -> bool:
    return creature.is_("community") and sides.in_party(creature) and public_text.is_open(creature)


def _no_community(campaign: Campaign) -> str | None:
    if any(map(is_open_community, campaign.everyone())):
        return None
    return "The players have no community."


_Community = Annotated[CreatureRef, Who(sort=Sort("the players' community", is_open_community))]


@action("scene community", "A community's week", "Players", obstacle=_no_community)
def community(ctx: Context, community: _Community) -> None:
    """Shows a community's people, stores and walls, and what its last week brought."""
    _put_up(ctx, Interlude("community", who=community.id))
    ctx.log(community, " is on the player screen.")


def _none_is_up(campaign: Campaign) -> str | None:
    return None if campaign.screen.interlude else "No such scene is on the player screen."


@action("scene more", "The scene's next page", "Players", obstacle=_none_is_up)
def more(ctx: Context) -> None:
    """Shows more of a long recap or roll of the dead. The first page follows the last."""
    interlude = ctx.campaign.screen.interlude
    assert interlude
    if interlude.subject not in ("previously", "dead"):
        raise Refused("This scene has only one page.")
    _put_up(ctx, replace(interlude, leaf=interlude.leaf + 1))
    ctx.log("The scene's page is turned.")


def _neutrals_in_sight(campaign: Campaign) -> tuple[int, ...]:
    here = campaign.focused_on(sight.followed(campaign).id).here()
    return tuple(each.id for each in here if sides.is_neutral(each) and each.shown)


def _end_the_meeting(ctx: Context) -> None:
    if neutrals := _neutrals_in_sight(ctx.campaign):
        ctx.change(screen=replace(ctx.campaign.screen, greeted=neutrals))


def _is_at_play(campaign: Campaign) -> str | None:
    screen = campaign.screen
    is_meeting = any(key not in screen.greeted for key in _neutrals_in_sight(campaign))
    if screen.interlude or screen.handout or is_meeting:
        return None
    return "The player screen is already showing play."


@action("scene resume", "Back to play", "Players", obstacle=_is_at_play)
def resume(ctx: Context) -> None:
    """Takes down a still scene, such as a title or a break, or else a card or a meeting.
    A pin on any other scene stays."""
    screen = ctx.campaign.screen
    if screen.interlude:
        _take_down(ctx)
    else:
        pinned = None if screen.pinned == "card" else screen.pinned
        ctx.change(screen=replace(screen, handout=None, pinned=pinned))
        _end_the_meeting(ctx)
    ctx.log("The player screen is back to play.")


@on(TimePassed)
def outlast_the_meeting(ctx: Context, passed: TimePassed) -> None:
    """Ends a meeting once the group on the screen has spent a long while with them."""
    is_followed = sight.followed(ctx.campaign).id == ctx.campaign.party.id
    if is_followed and passed.seconds >= _LONGEST_MEETING:
        _end_the_meeting(ctx)


@on(ActionEnded)
def give_way_to_play(ctx: Context, _: ActionEnded) -> None:
    """Takes the scene down once play has moved on in the players' sight."""
    campaign = ctx.campaign
    interlude = campaign.screen.interlude
    if interlude is None:
        return
    has_moved = interlude.stood_at != _standing(campaign) and not _is_a_hidden_turn(ctx)
    if has_moved or any(_is_open_play(campaign, each) for each in ctx.outcome().entries):
        _take_down(ctx)


@on(ActionEnded)
def take_the_card_away(ctx: Context, _: ActionEnded) -> None:
    """Takes down a card that is not pinned once play goes on, even if no time has passed."""
    campaign = ctx.campaign
    card = campaign.screen.handout
    if card is None or campaign.screen.pinned or card.group != sight.followed(campaign).id:
        return
    if any(_outdates(campaign, each, card) for each in ctx.outcome().entries):
        ctx.change(screen=replace(campaign.screen, handout=None))


def _outdates(campaign: Campaign, entry: Entry, card: Card) -> bool:
    """Whether it tells of a move or of open play, other than meeting the person on the card."""
    match entry.event:
        case EnteredRoom():
            return True
        case Met(foes=foes) if card.who in foes:
            return False
    return _is_open_play(campaign, entry)


@on(EveningBegan)
def clear_the_last_evening(ctx: Context, _: EveningBegan) -> None:
    """Takes down what was left on the screen, other than a title or a pinned card."""
    screen = ctx.campaign.screen
    if screen.pinned != "card":
        ctx.change(screen=replace(screen, handout=None))
    if screen.interlude and screen.interlude.subject != "title":
        _take_down(ctx)


def _is_a_hidden_turn(ctx: Context) -> bool:
    """Whether the turn is with someone unseen, so that the players' marker has not moved."""
    theirs = ctx.campaign.focused_on(sight.followed(ctx.campaign).id)
    active = theirs.fight_here.active
    return bool(active) and ctx.game.is_hidden_turn(theirs.row(active))


def _is_open_play(campaign: Campaign, entry: Entry) -> bool:
    """Whether it tells of foes in sight, or of an attack or a save that can be no secret."""
    is_plain = entry.public and not entry.tells_of
    match entry.event:
        case Met(foes=foes):
            return any(campaign.anyone(key).shown for key in foes)
        case (
            Attacked(who=who)
            | Saved(who=who, called_for=True)
            | Saved(who=who, goal=Goal(stake="door"))
        ):
            return is_plain and campaign.anyone(who).shown
    return False


FROM_THE_LOG = {previously: Interlude("previously"), dead: Interlude("dead")}
"""Only the gate can tell whether these have anything to show, so the session asks it first."""
WITH_A_COUNTDOWN = (title, take_a_break)
ACTIONS = (title, take_a_break, previously, dead, more, resume)
"""Those of every game. A game that has communities lists `community` itself."""
