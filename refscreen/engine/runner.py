"""Runs a command's rule. Nothing here is saved or shown."""

from dataclasses import dataclass
from textwrap import shorten

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.engine.commands import Command, arguments, require_action
from refscreen.engine.context import Context
from refscreen.engine.cup import Cup, Tape
from refscreen.engine.game import Game
from refscreen.engine.prompt import Prompt, Unanswered
from refscreen.engine.wording import quiet
from refscreen.model.campaign import Campaign
from refscreen.model.log import paragraphs, spelled
from refscreen.model.outcome import Outcome

_LONGEST_GIST = 70


@dataclass(frozen=True)
class Run:
    """How one run of a rule ended: finished, or at a question."""

    title: str
    outcome: Outcome | None
    """What is to be saved: all of it, or while there is a prompt, up to the last checkpoint."""
    prompt: Prompt | None = None
    so_far: Outcome | None = None
    """While there is a prompt, everything up to the question."""


def run(game: Game, campaign: Campaign, command: Command, seed: str, tape: Tape | None) -> Run:
    """Runs a command's rule on a campaign. Without a tape, it never asks.

    Raises Refused if the command cannot be done.
    """
    action = require_action(game, command.words)
    if reason := action.obstacle(campaign):
        raise Refused(reason)
    cup = Cup(seed, command.given, tape, campaign.header.roller)
    ctx = Context(game, campaign, cup, action.topic)
    try:
        action.rule(ctx, *arguments(action, command, ctx))
    except Unanswered as question:
        return Run(action.title, ctx.settled, question.prompt, ctx.outcome())
    if cup.spare and len(cup.spare) == len(command.given) and action.ends_in_prose and command.tail:
        # Nothing was rolled, so "she rolled 20" was the end of a sentence.
        return run(game, campaign, Command((*command.words, *command.tail)), seed, tape)
    if cup.spare:
        ctx.log(quiet(cup.spare_note))
    if ctx.entries:
        ctx.entries[0] = replace(ctx.entries[0], took=command.offer)
    return Run(action.title, ctx.outcome())


def step_title(result: Run, outcome: Outcome) -> str:
    """A step's name in the undo menu: the action, and whose turn it is or how its log begins."""
    lines = paragraphs(outcome.entries)
    if not lines:
        return result.title
    first = next((line for line in lines if line[0].topic == "turns"), lines[0])
    parts = (part for entry in first for part in entry.parts)
    text = spelled(parts, lambda key: outcome.campaign.anyone(key).name).rstrip(".:")
    gist = shorten(text[: 2 * _LONGEST_GIST], _LONGEST_GIST, placeholder="…")
    return f"{result.title} ({gist})" if gist else result.title
