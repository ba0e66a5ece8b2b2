"""The things that a step tells, before they are put into words. They name creatures by id."""

from msgspec import Struct

from refscreen.model.events import Manner
from refscreen.player.show.cue import CueDie, CueKind, Tone
from refscreen.player.show.script.phrasebook import Trial
from refscreen.player.view import Line

Dice = tuple[CueDie, ...]


class Blow(Struct, frozen=True):
    """One attack."""

    by: int | None
    """None if the players cannot see who, as with `target`."""
    target: int | None
    manner: Manner
    weapon: str
    dice: Dice
    in_vain: bool
    damage: int = 0
    """What it has dealt to one of the party. Nobody else's harm is public."""
    defense: int = 0
    """What one of the party takes off its roll."""
    may_lack_dice: bool = False
    """Whether a disguise may now cover dice that were told, so that its total cannot be trusted."""

    @property
    def has_result(self) -> bool:
        """Whether anything has come of it. Nothing has while its real dice are awaited."""
        return bool(self.dice or self.damage or self.in_vain)

    @property
    def total(self) -> int:
        return sum(die.face or 0 for die in self.dice if not die.is_dropped)

    @property
    def blocked(self) -> int:
        return min(self.total, self.defense)


class Volley(Struct, frozen=True):
    """One or more attacks that are told together."""

    blows: tuple[Blow, ...]

    @property
    def attackers(self) -> list[int]:
        return list(dict.fromkeys(each.by for each in self.blows if each.by))

    @property
    def targets(self) -> list[int]:
        return list(dict.fromkeys(each.target for each in self.blows if each.target))


class Attempt(Struct, frozen=True):
    """One creature's save or check."""

    who: int
    passed: bool
    outcome: str
    """A phrase for what came of it."""
    dice: Dice
    needed: str
    """Such as "5 or under", or nothing if that is not public."""
    is_a_fall: bool = False


class Attempts(Struct, frozen=True):
    """One or more rolls for the same thing, which are told together."""

    trial: Trial
    rolls: tuple[Attempt, ...]
    cause: str = ""
    """The attack that called for it, as in "Hit by a Runner"."""
    is_for_a_wound: bool = False
    is_a_contest: bool = False
    """Whether it is against the secret roll of a foe."""
    is_high: bool = False
    """Whether a high roll is good."""


class Fate(Struct, frozen=True):
    """Something that befalls one or more, with no roll to pass."""

    who: tuple[int, ...]
    phrase: str
    kind: CueKind
    tone: Tone
    cause: str = ""
    dice: Dice = ()
    is_minor: bool = False
    is_important: bool = False
    is_fleeting: bool = False
    """Whether its cue is small, and its line goes as soon as a roll's."""
    are_new: bool = False
    damage: int = 0


class Notice(Struct, frozen=True):
    """A whole sentence, about nobody in particular."""

    sentence: str
    tone: Tone = "plain"
    is_minor: bool = False
    topic: str | None = None
    """Of those with one topic, a step tells only the last."""


class Announcement(Struct, frozen=True):
    """The referee's own words, which may hold dice."""

    line: Line


Beat = Volley | Attempts | Fate | Notice | Announcement
