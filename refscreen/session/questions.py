"""A call that has stopped at a question, and what is kept to run it again."""

from msgspec import Struct
from msgspec.structs import replace

from refscreen.engine.cup import Tape
from refscreen.engine.prompt import Prompt
from refscreen.engine.runner import Request, Run
from refscreen.model.campaign import Campaign
from refscreen.model.outcome import Outcome

QUESTION_WAITS = "A question is waiting under the log: answer or cancel it first."


class Attempt(Struct, frozen=True):
    """A call, and all that is needed to run it again from the top."""

    request: Request
    base: Campaign
    seed: str
    tape: Tape | None
    saved: Outcome | None = None
    """The part of a long action that is already on disk."""
    earlier: tuple[Tape, ...] = ()
    """The tape as it stood before each answer."""
    replaces: int | None = None
    """The step that it amends. Nothing of an amendment is saved until all of it is."""


class Pending(Struct, frozen=True):
    """A call that waits for an answer."""

    attempt: Attempt
    prompt: Prompt
    so_far: Outcome
    """The entries that are not saved yet, and the campaign whose creatures they name."""

    @property
    def what_stands(self) -> str | None:
        """What to tell a referee who cancels the call, if a part of it is already saved."""
        if self.attempt.saved is None:
            return None
        clock = self.attempt.saved.campaign.clock
        return f"Cancelled partway, at {clock}. The part so far stands, and Undo takes it back."


def question_of(attempt: Attempt, result: Run) -> Pending | None:
    """The question with which a run of the attempt ended, if it did."""
    if not (result.prompt and result.so_far):
        return None
    saved = len(result.outcome.entries) if result.outcome else 0
    unsaved = replace(result.so_far, entries=result.so_far.entries[saved:])
    return Pending(replace(attempt, saved=result.outcome), result.prompt, unsaved)
