"""How a game looks in the windows, described without Qt."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from refscreen.engine.display import Bar, Chip, Control, LibraryEntry, LivePhrase, Paper, Tally
from refscreen.engine.mechanics import Mechanics
from refscreen.journal.links import as_labels
from refscreen.model import presence
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Condition, Creature
from refscreen.model.prepared import Plan


class Presenter(ABC):
    """Gives the windows a game's bars, chips, words and buttons."""

    time_controls: Sequence[Control] = ()
    """The buttons that let time pass."""
    ranges: Sequence[str] = ()
    """The distances from the party at which a creature can stand, nearest first."""

    def __init__(self, game: Mechanics) -> None:
        self.game = game

    def starting(self, plan: Plan) -> Call | None:
        """The call that starts a prepared encounter, in a game that has them."""
        return None

    # A creature

    @abstractmethod
    def bars(self, creature: Creature) -> Sequence[Bar]:
        """The meters on its row."""

    def disguised_bars(self, creature: Creature) -> Sequence[Bar]:
        """Those that the players see of a party member who has an alias."""
        return self.bars(creature)

    def subtitle(self, creature: Creature) -> str:
        return creature.background

    def public_subtitle(self, creature: Creature) -> str:
        """What the players read beside the name of one of the party who has no alias."""
        return ""

    def about(self, creature: Creature) -> str:
        """What the referee should remember of it."""
        return as_labels("\n".join(filter(None, (creature.reminder, creature.description))))

    def chip(self, creature: Creature, condition: Condition, clock: Clock) -> Chip:
        kind = self.game.condition(condition.name)
        now = presence.own_time(creature, clock.seconds)
        seconds_left = condition.until - now if condition.until else None
        return Chip(self.chip_text(condition, seconds_left), kind.tone, kind.help)

    def chip_text(self, condition: Condition, seconds_left: int | None) -> str:
        left = None if seconds_left is None else self.game.duration(seconds_left)
        return " · ".join(filter(None, (condition.name, left or condition.cause)))

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        """Chips that are not conditions."""
        return ()

    def horde_marks(self, campaign: Campaign, living: Sequence[Creature]) -> Sequence[Chip]:
        """The marks that all of a horde's living members have. There is at least one member."""
        first, *others = (self.marks(campaign, each) for each in living)
        texts = [{chip.text for chip in own} for own in others]
        return [chip for chip in first if all(chip.text in own for own in texts)]

    def paper(self, creature: Creature) -> Paper:
        """The numbers and things on a printed sheet."""
        return Paper()

    def tallies(self, community: Creature) -> Sequence[Tally]:
        """What the players see of their community."""
        return ()

    def details(self, creature: Creature) -> Mapping[str, object]:
        """More keys for a creature in `show --json`."""
        return {}

    def range_of(self, creature: Creature) -> str | None:
        """Which of the ranges it is at, if that is kept."""
        return None

    def placing(self, creatures: Sequence[Creature], distance: str | None) -> Call:
        """The call that puts them at one of the ranges, or at none."""
        raise TypeError(f"{self.game.title} has no ranges.")

    # Its buttons

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        """The buttons under a creature, or under a horde."""
        return ()

    def sources(self, campaign: Campaign, creature: Creature, bar: Bar) -> Sequence[Control]:
        """The attacks that a number typed into a bar may stand for, likeliest first."""
        return ()

    def extras(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        """The game's own entries in a row's menu."""
        return ()

    def remedies(self, creature: Creature) -> Sequence[Control]:
        """What the chip of each of its conditions offers, besides clearing it."""
        return ()

    # The rest of the window

    @abstractmethod
    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        """The tracker's own buttons; the last is the main one."""

    @abstractmethod
    def additions(self, count: int = 1, hidden: bool = False) -> Sequence[Control]:
        """Who can be added. The first gets a button of its own.

        The list is the same for any `count` and `hidden`, which go into the calls that take them.
        """

    def turn_title(self, campaign: Campaign) -> str:
        return f"{self.game.round_name} {campaign.fight.round}" if campaign.fighting else "No fight"

    def heading(self, clock: Clock) -> str:
        """What the referee's window leads with."""
        return f"Day {clock.day} · {clock.time}"

    def public_heading(self, campaign: Campaign, clock: Clock) -> str:
        """What the players' screen leads with. If it starts with the round, that is said once."""
        return self.heading(clock)

    def period(self, clock: Clock) -> str:
        return ""

    def local_tables(self, campaign: Campaign) -> str:
        """The group of tables for the place where the party is."""
        return ""

    def library_entries(self) -> Sequence[LibraryEntry]:
        """What the game's own panels list, for the search to find."""
        return ()

    # The journal

    def live_phrases(self) -> Sequence[LivePhrase]:
        """The game's own words that can be clicked in a page, besides dice and tables."""
        return ()

    def other_preparations(self) -> Sequence[Control]:
        """Ways from the journal to whatever is prepared in the game's own panels."""
        return ()

    def new_people(self, name: str | None) -> Sequence[Control]:
        """The kinds of person that can be made off stage, under that name if one is given."""
        return ()
