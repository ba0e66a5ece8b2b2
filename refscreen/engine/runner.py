"""Runs a call's rule. Nothing here is saved or shown."""

from textwrap import shorten

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.errors import CalledOff, Refused
from refscreen.engine.action import AnyAction
from refscreen.engine.action_cup import ActionCup
from refscreen.engine.context import Context
from refscreen.engine.cup import Tape, TypedFace, spare_note
from refscreen.engine.events import ActionBegan, ActionEnded
from refscreen.engine.game import Game
from refscreen.engine.ledger import CutShort
from refscreen.engine.prompt import Prompt, Unanswered
from refscreen.engine.wording import quiet
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.log import paragraphs, spelled
from refscreen.model.outcome import Outcome
from refscreen.model.performance import Audience, Performance

_LONGEST_GIST = 70


class Request(Struct, frozen=True):
    """A call that is to be performed, with what came with it."""

    call: Call
    faces: tuple[TypedFace, ...] = ()
    """The faces of real dice, which are used before any is rolled."""
    offer: int = 0
    """The offer in the log that it takes up."""
    if_nothing_is_rolled: Call | None = None
    """The call that was meant if the faces go unused: "she rolled 20" may end a sentence."""
    audience: Audience = Audience()
    earlier: Performance | None = None
    """How the call went before, with one die corrected, if this is an amendment."""


class Run(Struct, frozen=True):
    """How one run of a rule ended: finished, or at a question."""

    title: str
    performance: Performance
    outcome: Outcome | None
    """What is to be saved: all of it, or while there is a prompt, up to the last checkpoint."""
    prompt: Prompt | None = None
    so_far: Outcome | None = None
    """While there is a prompt, everything up to the question."""
    prelude: int = 0
    """How many entries were logged before the action's own."""


def run(game: Game, campaign: Campaign, request: Request, seed: str, tape: Tape | None) -> Run:
    """Runs a call's rule on a campaign. Without a tape, it never asks.

    Raises Refused if the call cannot be done.
    """
    action = game.action_of(request.call)
    if action.name in game.barred:
        raise Refused(f"{action.title} is switched off by a house rule.")
    if reason := action.why_not(campaign):
        raise Refused(reason)
    cup = ActionCup(seed, request.faces, tape, campaign.header.roller, request.earlier)
    ctx = Context(game, campaign, cup, action.topic)
    ctx.audience = request.audience
    ctx.last_checkpoint = request.earlier.cut_short if request.earlier else None
    ctx.emit(ActionBegan())
    prelude = len(ctx.entries)
    try:
        action.perform(request.call, ctx)
        ctx.emit(ActionEnded())
    except CalledOff as reason:
        ctx = Context(game, campaign, cup, action.topic)
        prelude = 0
        ctx.log(str(reason))
    except CutShort:
        performance = _performance(action, request, cup, ctx.checkpoints)
        return Run(action.title, performance, ctx.settled, prelude=prelude)
    except Unanswered as question:
        performance = _performance(action, request, cup, ctx.checkpoints)
        return Run(action.title, performance, ctx.settled, question.prompt, ctx.outcome(), prelude)
    if request.if_nothing_is_rolled and len(cup.spare) == len(request.faces):
        meant = Request(request.if_nothing_is_rolled, audience=request.audience)
        return run(game, campaign, meant, seed, tape)
    performance = _performance(action, request, cup, ctx.last_checkpoint)
    if performance.spare:
        ctx.log(quiet(spare_note(performance.spare)))
    if ctx.entries:
        ctx.entries[0] = replace(ctx.entries[0], took=request.offer)
    return Run(action.title, performance, ctx.outcome(), prelude=prelude)


def _performance(
    action: AnyAction, request: Request, cup: ActionCup, cut_short: int | None
) -> Performance:
    """What the history keeps of how a run went."""
    return Performance(
        action.without_files(request.call),
        cup.first_seed,
        tuple(cup.thrown),
        tuple(cup.chosen),
        request.offer,
        request.audience,
        attended=cup.attended,
        roller=cup.roller,
        spare=cup.ignored_faces,
        cut_short=cut_short,
        set_aside=cup.unwanted,
    )


def step_title(result: Run, outcome: Outcome) -> str:
    """A step's name in the undo menu: the action, and whose turn it is or how its log begins."""
    lines = paragraphs(outcome.entries[result.prelude :])
    if not lines:
        return result.title
    first = next((line for line in lines if line[0].topic == "turns"), lines[0])
    parts = (part for entry in first for part in entry.parts)
    text = spelled(parts, outcome.campaign.name_of).rstrip(".:")
    gist = shorten(text[: 2 * _LONGEST_GIST], _LONGEST_GIST, placeholder="…")
    return f"{result.title} ({gist})" if gist else result.title
