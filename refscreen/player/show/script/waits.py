"""Says who must roll what, while the table waits for real dice."""

from collections.abc import Sequence

from refscreen.engine.prompt import DiceRequest, Prompt
from refscreen.model.log import Entry, paragraphs
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.cue import Cue, CueDie
from refscreen.player.show.script import phrasebook
from refscreen.player.show.script.beats import Notice
from refscreen.player.show.script.cast import Cast
from refscreen.player.show.script.cues import MOST_DICE
from refscreen.player.show.script.reading import UNROLLED, Reader, needed_for
from refscreen.player.show.script.wording import captions, joined


def wait_of(secrecy: Secrecy, prompt: Prompt, so_far: Sequence[Entry]) -> Cue | None:
    """The cue for a question, if it asks a player for a die that is no secret.

    `so_far` is what the action has logged. A request's label and reason are the referee's, and are
    never read.
    """
    cast = Cast(secrecy)
    asked = {
        each.by: each for each in prompt.requests if each.by and each.by_player and not each.secret
    }
    if not asked:
        return None
    rollers = list(asked)
    requests = list(asked.values())
    dice = []
    for who, request in asked.items():
        named = captions(cast.name(who), _need(cast, request)) if len(asked) > 1 else ()
        dice += [CueDie(request.pool.sides, captions=named)] * request.pool.count
    return Cue(
        "waiting",
        f"{cast.named(rollers, opens=True)}, roll {_dice_asked_for(requests)}",
        _setup(cast, asked) or _unrolled_attack(cast, so_far),
        secrecy.face_of(cast[rollers[0]]) if len(rollers) == 1 else None,
        tuple(dice[:MOST_DICE]),
    )


def _unrolled_attack(cast: Cast, so_far: Sequence[Entry]) -> str:
    """Who attacks whom, if that is what the dice are for."""
    reader = Reader(cast)
    for line in paragraphs(so_far):
        reader.read(line)
    match reader.beats:
        case [*_, Notice() as last] if last.topic == UNROLLED:
            return last.sentence
    return ""


def _dice_asked_for(requests: Sequence[DiceRequest]) -> str:
    """Such as "a d20", "2 d20s" or "the d6 again"."""
    pool = requests[0].pool
    if any((each.pool.count, each.pool.sides) != (pool.count, pool.sides) for each in requests):
        return "your dice"
    if requests[0].is_again:
        return f"the d{pool.sides} again"
    dice = f"a d{pool.sides}" if pool.count == 1 else f"{pool.count} d{pool.sides}s"
    return f"{dice} each" if len(requests) > 1 else dice


def _need(cast: Cast, request: DiceRequest) -> str:
    return needed_for(cast.secrecy, request.goal, request.pool.sides) if request.goal else ""


def _setup(cast: Cast, asked: dict[int, DiceRequest]) -> str:
    """What the dice are for, and what is needed. Each of several has their need under their die."""
    request = next(iter(asked.values()))
    if request.goal is None:
        return request.what_for
    purpose = phrasebook.purpose_of(request.goal.stake)
    what_for = cast.does(list(asked), purpose) if purpose else request.what_for
    if len(asked) > 1:
        aim = "high is good" if request.goal.is_high else "low is good"
    else:
        need = _need(cast, request)
        aim = f"needs {need}" if need else ""
    return joined(what_for, aim) if what_for else aim.capitalize()
