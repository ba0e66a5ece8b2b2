"""The contract that each game fulfils. Shared code knows a game through this alone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from refscreen.base.phrases import counted
from refscreen.content.drawing import Draw
from refscreen.content.ruleset import Ruleset
from refscreen.engine.abilities import Ability
from refscreen.engine.display import (
    Bar,
    Chip,
    Control,
    Journey,
    Paper,
    ReferencePage,
    Sky,
    Supply,
    ref,
)
from refscreen.engine.fields import ValueField
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY, HOUR, MINUTE, Clock
from refscreen.model.creature import Condition, Creature
from refscreen.model.hexes import Coord
from refscreen.model.record import Record

if TYPE_CHECKING:
    from refscreen.engine.action import AnyAction
    from refscreen.engine.context import Context, CreatureRef
    from refscreen.engine.handlers import Handler
    from refscreen.engine.odds import OddsRule


class ConditionKind(Record, frozen=True):
    """What a condition of some name does, and who may see it."""

    help: str
    tone: str = "warn"
    secret: bool = False
    stops: bool = False
    """Whether its bearer's turn is skipped. That bars every deed."""
    bars: tuple[Ability, ...] = ()
    """What its bearer cannot do, though they keep their turn."""
    edge: int = 0
    """Above 0 it helps its bearer's rolls, and below 0 it hinders them."""
    when: str = ""
    """The only kind of roll to which the edge applies, such as "sight"."""
    odds: str = ""
    """The reckoning that says how it will go."""
    down: bool = False
    """Whether the players see a foe who has it as "down"."""
    unmasks: bool = False
    """Whether it shows what its bearer is, so that an alias covers it."""
    needs_culprit: bool = False
    """Whether the players see it only if they can see the creature that caused it."""


_CUSTOM = ConditionKind("A condition of the referee's own.", secret=True)


class Listing(Record, frozen=True):
    """What is known of a game before its rules are loaded."""

    id: str
    title: str
    credit: str


class Game(ABC):
    """One game's rules on one campaign's ruleset, and what the windows show of them.

    It never changes: when the ruleset does, the session makes another.
    """

    listed_actions: Sequence[AnyAction]
    fields: Sequence[ValueField]
    start: Clock
    units: Mapping[str, int]
    """Seconds in each named span of time, shortest first; "round" is one of them."""
    groups: Mapping[str, str]
    """The headings of the turn order, by key, in order."""
    odds_rules: Sequence[OddsRule] = ()
    handlers: Sequence[Handler] = ()
    round_name = "Round"
    seasons: Sequence[str] = ()
    supplies: Sequence[Supply] = ()
    uses_map = False
    always_fighting = False
    """Whether the whole campaign is one fight, whose rounds never stop."""
    safe_places = False
    """Whether the party can be marked as somewhere safe."""
    severities: Sequence[Control] = ()
    """The stress panel's buttons; TARGET stands for the witnesses."""
    time_controls: Sequence[Control] = ()
    map_controls: Sequence[Control] = ()
    supply_controls: Sequence[Control] = ()

    def __init__(self, listing: Listing, rules: Ruleset) -> None:
        self.id = listing.id
        self.title = listing.title
        self.rules = rules
        self.actions = {each.name: each for each in self.listed_actions}
        self.odds = {each.action.name: each for each in self.odds_rules}

    # Rules that shared actions call

    def begin(self, ctx: Context) -> None:  # noqa: B027
        """Sets up a new campaign."""

    @abstractmethod
    def group(self, campaign: Campaign, creature: Creature) -> str:
        """The group that a newcomer to a fight joins."""

    def settle(self, creature: CreatureRef, before: Creature) -> None:  # noqa: B027
        """Draws the consequences of a change in a creature, such as death or its overruling.

        Every route comes here: harm, healing, a timer, and what the referee sets by hand.
        """

    def leaving(self, creatures: Sequence[CreatureRef]) -> None:  # noqa: B027
        """Called before the referee removes creatures."""

    def is_with_the_party(self, creature: Creature) -> bool:
        """Whether it is where the party is, and not waiting somewhere else."""
        return presence.has_met_the_party(creature)

    def next_due(self, campaign: Campaign) -> int | None:
        """The next moment, after now, at which `time_passed` has something to do."""
        return None

    def time_passed(self, ctx: Context) -> None:  # noqa: B027
        """Called each time the clock has moved, after timers have ended."""

    def expired(self, creature: CreatureRef, condition: Condition) -> None:
        """Called when a timer has removed a condition."""
        creature.tell(f": {condition.name} wears off.", of=condition.name)
        self.settle(
            creature, replace(creature.record, conditions=(*creature.record.conditions, condition))
        )

    def lost_hex(self, creature: CreatureRef) -> None:  # noqa: B027
        """Called when a change of map has taken away a hex that a creature's states named."""

    def turn_began(self, members: Sequence[CreatureRef]) -> None:  # noqa: B027
        """Called when the turn comes to a row."""

    def offer_uses(self, ctx: Context, drawn: Draw) -> None:  # noqa: B027
        """Offers what can be done with a table's result, such as taking its loot."""

    # What the windows show

    @property
    @abstractmethod
    def conditions(self) -> Mapping[str, ConditionKind]: ...

    @abstractmethod
    def values(self, creature: Creature) -> Mapping[str, int]:
        """Every field that the creature has, derived ones included."""

    @abstractmethod
    def needed_values(self, creature: Creature) -> Sequence[str]:
        """The keys that the rules expect it to have stored. An import without one is refused."""

    @abstractmethod
    def bars(self, creature: Creature) -> Sequence[Bar]: ...

    @abstractmethod
    def health(self, creature: Creature) -> float:
        """From 1 when unhurt to 0 when it is stopped."""

    @abstractmethod
    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        """The buttons under a creature, or under a horde."""

    @abstractmethod
    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        """The tracker's own buttons; the last is the main one."""

    @abstractmethod
    def additions(self) -> Sequence[Control]:
        """Who can be added; AMOUNT stands for how many. The first gets a button of its own."""

    def disguised_bars(self, creature: Creature) -> Sequence[Bar]:
        """Those that the players see of a party member who has an alias."""
        return self.bars(creature)

    def paper(self, creature: Creature) -> Paper:
        """The numbers and things on a printed sheet."""
        return Paper()

    def sources(self, campaign: Campaign, creature: Creature, bar: Bar) -> Sequence[Control]:
        """The attacks that a number typed into a bar may stand for, likeliest first."""
        return ()

    def extras(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        """The game's own entries in a row's menu."""
        return ()

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        """Chips that are not conditions."""
        return ()

    def remedies(self, creature: Creature) -> Sequence[Control]:
        """What the chip of each of its conditions offers, besides clearing it."""
        return ()

    def nerve(self, creature: Creature) -> Bar | None:
        """What the stress panel shows and plots for a member of the party."""
        return None

    def details(self, creature: Creature) -> Mapping[str, object]:
        """More keys for a creature in `show --json`."""
        return {}

    def turn_title(self, campaign: Campaign) -> str:
        return f"{self.round_name} {campaign.fight.round}" if campaign.fighting else "No fight"

    def icon(self, creature: Creature) -> str:
        return "account" if creature.side == "party" else "skull"

    def subtitle(self, creature: Creature) -> str:
        return creature.background

    def about(self, creature: Creature) -> str:
        """What the referee should remember of it."""
        return "\n".join(filter(None, (creature.reminder, creature.description)))

    def reference(self) -> Sequence[ReferencePage]:
        return [
            ReferencePage(name, "Conditions", kind.help)
            for name, kind in sorted(self.conditions.items())
        ]

    def heading(self, clock: Clock) -> str:
        """What both windows lead with."""
        return f"Day {clock.day} · {clock.time}"

    def period(self, clock: Clock) -> str:
        return ""

    def sky(self, clock: Clock) -> Sky | None:
        return None

    def weathers(self, clock: Clock) -> Sequence[Sky]:
        """Those of the season."""
        return ()

    def journey(self, campaign: Campaign, destination: Coord) -> Journey | None:
        return None

    def hex_controls(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        """What can be rolled for a hex."""
        return ()

    def hex_menu(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        """The game's own entries in a hex's menu."""
        return ()

    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        """How long a supply lasts before someone goes without; None if it is not used daily."""
        return None

    def local_tables(self, campaign: Campaign) -> str:
        """The group of tables for the place where the party is."""
        return ""

    def chip_text(self, condition: Condition, left: str) -> str:
        return " · ".join(filter(None, (condition.name, left or condition.cause)))

    # The same for every game

    def condition(self, name: str) -> ConditionKind:
        return self.conditions.get(name, _CUSTOM)

    def is_public(self, campaign: Campaign, condition: str) -> bool:
        """The referee's choice for a condition, or else the game's."""
        return campaign.screen.public.get(condition, not self.condition(condition).secret)

    def shown_values(self, creature: Creature) -> dict[str, float]:
        """As they are typed and read, not as they are stored."""
        fields = {field.key: field for field in self.fields}
        return {key: fields[key].shown(value) for key, value in self.values(creature).items()}

    def can_act(self, creature: Creature) -> bool:
        stopped = any(self.condition(each.name).stops for each in creature.conditions)
        return not stopped and not creature.absence

    def why_unable(self, creature: Creature, ability: Ability) -> list[str]:
        """The names of what keeps a creature from a deed. Empty if nothing does."""
        kinds = {each.name: self.condition(each.name) for each in creature.conditions}
        return [name for name, kind in kinds.items() if kind.stops or ability in kind.bars]

    def upcoming(self, campaign: Campaign) -> list[tuple[int, str]]:
        """What the clock will bring, and when. Of two at one time, the graver comes first."""
        return [
            (each.until, self.timer_text(creature, each))
            for creature in campaign.everyone()
            for each in creature.conditions
            if each.until and creature.absence != "benched"
        ]

    def timer_text(self, creature: Creature, condition: Condition) -> str:
        return f"{creature.name}: {condition.name} ends"

    def chip(self, creature: Creature, condition: Condition, clock: Clock) -> Chip:
        kind = self.condition(condition.name)
        now = presence.own_time(creature, clock.seconds)
        left = self.duration(condition.until - now) if condition.until else ""
        odds = (kind.odds, ref(creature)) if kind.odds else ()
        return Chip(self.chip_text(condition, left), kind.tone, kind.help, odds=odds)

    def supply(self, campaign: Campaign, key: str) -> int:
        """The stash and what the living party carries, together."""
        carried = sum(each.values.get(key, 0) for each in campaign.living_party())
        return campaign.party.values.get(key, 0) + carried

    def duration(self, seconds: int) -> str:
        """A span in the table's words, rounded up."""
        turn = self.units["turn"]
        if seconds <= 0:
            return f"this {self.round_name.lower()}"
        if 2 * HOUR <= seconds < 2 * DAY and (minutes := -(-seconds // MINUTE) % 60):
            return f"{seconds // HOUR} h {minutes} min"
        for noun, length, under in (
            (self.round_name.lower(), self.units["round"], turn),
            ("turn", turn, 2 * HOUR),
            ("hour", HOUR, 2 * DAY),
        ):
            if seconds < under:
                return counted(-(-seconds // length), noun)
        return counted(-(-seconds // DAY), "day")

    def weakest(self, members: Sequence[Creature]) -> Creature:
        """Whom an attack on a horde hits: its most wounded member that still stands."""
        return members[most_wounded(members, [self.health(each) for each in members])]


def most_wounded(members: Sequence[Creature], healths: Sequence[float]) -> int:
    """The place of the lowest health. Those who are not there come later, and the dead last."""

    def rank(at: int) -> tuple[bool, bool, float]:
        return not healths[at], not presence.is_there(members[at]), healths[at]

    return min(range(len(healths)), key=rank)
