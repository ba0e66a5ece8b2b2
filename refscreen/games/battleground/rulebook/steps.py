"""The steps of a turn, and which of them the battle has reached."""

from enum import IntEnum

from refscreen.content.ruleset import Ruleset
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.model.state import State


class PhaseStep(IntEnum):
    """The turn starts with the living; the rest are the Supernatural Phase."""

    LIVING = 0
    RISE = 1
    SENSE = 2
    MOVE = 3
    FIGHT = 4
    FEED = 5

    @property
    def title(self) -> str:
        return self.name.title() if self else "The living"

    def advice(self, rules: Ruleset) -> str:
        return _ADVICE[self].format(sense=rules[Numbers].sense_inches)

    def is_played(self, rules: Ruleset) -> bool:
        """Whether the house rules leave anything to do in it."""
        if self is PhaseStep.RISE:
            return rules[Numbers].rising
        return self is not PhaseStep.FEED or rules[Numbers].feeding

    def following(self, rules: Ruleset) -> "PhaseStep | None":
        """The next step that is played, or None at the end of the turn."""
        return next((each for each in PhaseStep if each > self and each.is_played(rules)), None)


_ADVICE = {
    PhaseStep.LIVING: "They act first. Enter their shots with Wound, on the target's row.",
    PhaseStep.RISE: "The dead whose time has come get up.",
    PhaseStep.SENSE: 'Mark what each zombie notices. Untrained animals within {sense}" flee.',
    PhaseStep.MOVE: "Each click is one action. Those with a target chase it, and the rest wander.",
    PhaseStep.FIGHT: "Each zombie that touches a living mammal attacks it.",
    PhaseStep.FEED: "Those at a corpse eat.",
}


class Phase(State, frozen=True):
    """The step that this turn has reached."""

    name = "phase"

    step: PhaseStep = PhaseStep.LIVING
