"""What rules ask of the game that they run in."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from refscreen.base.phrases import counted, has_its_article, starts_with_a_title
from refscreen.content.ruleset import Ruleset
from refscreen.content.settings import Declared
from refscreen.engine.abilities import Ability
from refscreen.engine.conditions import CUSTOM, ConditionKind
from refscreen.engine.display import Sky, Supply
from refscreen.engine.events import Handler, Timer
from refscreen.engine.facets import Indoors, Nerve, Overland, Supplies, Weather
from refscreen.engine.fields import ValueField
from refscreen.engine.figures import Figures
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY, HOUR, MINUTE, Clock
from refscreen.model.creature import DEAD, Condition, Creature
from refscreen.model.events import Afflicted, Died, Event
from refscreen.model.house_rules import HouseRules
from refscreen.model.own_things import Block, OwnCreature, OwnGear


class Mechanics(ABC):
    """A game's numbers, time and conditions, on one campaign's ruleset. It is `ctx.game`.

    `Game` fills in what comes from its modules, and adds the actions and the presenter.
    """

    start = Clock()
    units: Mapping[str, int] = {"round": 10, "turn": 600}
    """Seconds in each named span of time, shortest first. "round" and "turn" are among them."""
    groups: Mapping[str, str]
    """The headings of the turn order, by key, in order."""
    round_name = "Round"
    has_turn_order = True
    """Whether a fight is started and ended, and goes by turns. If not, meeting a foe is one."""
    always_fighting = False
    """Whether the whole campaign is one fight, whose rounds never stop."""
    has_prepared_encounters = False
    has_shipped_adventure = False
    """Whether the adventure that comes with the program is for this game."""
    figures = Figures()

    overland: Overland | None = None
    indoors: Indoors | None = None
    weather: Weather | None = None
    supplies: Supplies | None = None
    nerve: Nerve | None = None

    title: str
    rules: Ruleset
    fields: Sequence[ValueField]
    handlers: Sequence[Handler]
    timers: Sequence[Timer]

    # What each game says for itself

    @abstractmethod
    def needed_values(self, creature: Creature) -> Sequence[str]:
        """The keys that the rules expect it to have stored. An import without one is refused."""

    @abstractmethod
    def health(self, creature: Creature) -> float:
        """From 1 when unhurt to 0 when it is stopped."""

    def values(self, creature: Creature) -> Mapping[str, int]:
        """Every field that the creature has, derived ones included."""
        return creature.values

    def kinds(self) -> Collection[str]:
        """The names of the kinds of creature, the referee's own among them."""
        return ()

    def is_a_kind(self, name: str) -> bool:
        """Whether a name takes an article, as "Runner" and "Little girl" do and "Ada" does not."""
        if has_its_article(name):
            return False
        words = name.split()
        if len(words) > 1 and words[-1].islower():
            return True
        is_listed = name.casefold() in map(str.casefold, (*self.kinds(), "Stranger"))
        return is_listed and not self.is_a_persons_name(name)

    def is_a_persons_name(self, name: str) -> bool:
        """Whether the name of a kind is that of one person, as "Mother Agnes" is."""
        return starts_with_a_title(name)

    def in_full(self, name: str) -> str:
        """A name as the players read it, if the referee's is shorthand."""
        return name

    def now_known_as(self, creature: Creature, name: str) -> str:
        """What an undisguised creature of that public name is called, if its kind can change."""
        return name

    def library(self, kind: type[Block]) -> Sequence[Block]:
        """The library's creatures or gear, if the game has any. Refuses if the file is damaged."""
        return ()

    def flaw_of_own(self, thing: OwnCreature | OwnGear) -> str | None:
        """Why the game cannot use a creature or a piece of gear of the referee's, or None."""
        return f"{self.title} has no creatures or gear of the referee's own."

    def group(self, campaign: Campaign, creature: Creature) -> str:
        """The group of the turn order that a newcomer to a fight joins."""
        return "party" if sides.is_friend(creature) else "enemy"

    def event_of_gaining(self, creature: Creature, condition: str) -> Event | None:
        """What has befallen a creature to which the referee gives a condition."""
        if condition == DEAD:
            return Died(creature.id)
        return Afflicted(creature.id, condition) if self.condition(condition).ails else None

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

    # What its modules say

    @property
    @abstractmethod
    def conditions(self) -> Mapping[str, ConditionKind]:
        """The game's own conditions, by name."""

    @property
    @abstractmethod
    def settings(self) -> Mapping[str, Declared]:
        """The rules that a table may change, by key."""

    @abstractmethod
    def under(self, house: HouseRules) -> "Mechanics":
        """The same game, with these house rules in place of any that it has."""

    @abstractmethod
    def moments_due(self, campaign: Campaign) -> list[int]:
        """The moments, after now, at which the clock must next stop for some rule."""

    # The same for every game

    @cached_property
    def handlers_by_kind(self) -> Mapping[type, Sequence[Handler]]:
        """The handlers of each kind of event or signal, in order."""
        found: dict[type, list[Handler]] = {}
        for handler in self.handlers:
            found.setdefault(handler.kind, []).append(handler)
        return found

    def timer_of(self, condition: Condition) -> Timer | None:
        """The rule for the end of a condition's time, unless it simply wears off."""
        for timer in self.timers:
            if timer.condition == condition.name and timer.cause in (None, condition.cause):
                return timer
        return None

    def condition(self, name: str) -> ConditionKind:
        return self.conditions.get(name, CUSTOM)

    def is_in_play(self, field: ValueField) -> bool:
        """Whether the house rules have a use for a field."""
        return field.needs is None or bool(self.settings[field.needs].value(self.rules))

    def is_public(self, campaign: Campaign, condition: str) -> bool:
        """The referee's choice for a condition, or else the game's."""
        return campaign.screen.public.get(condition, not self.condition(condition).secret)

    def shown_values(self, creature: Creature) -> dict[str, float]:
        """As they are typed and read, not as they are stored."""
        fields = {field.key: field for field in self.fields}
        return {key: fields[key].shown(value) for key, value in self.values(creature).items()}

    def is_hidden_turn(self, members: Sequence[Creature]) -> bool:
        """Whether a row's turn comes only for the sake of those whom the players cannot see."""
        able = [each for each in members if self.can_act(each)]
        return not any(each.shown for each in able or members)

    def can_act(self, creature: Creature) -> bool:
        stopped = any(self.condition(each.name).stops for each in creature.conditions)
        return not stopped and not creature.absence

    def why_unable(self, creature: Creature, ability: Ability) -> list[str]:
        """The names of what keeps a creature from a deed. Empty if nothing does."""
        kinds = {each.name: self.condition(each.name) for each in creature.conditions}
        return [name for name, kind in kinds.items() if kind.stops or ability in kind.bars]

    def why_senseless(self, creature: Creature) -> list[str]:
        """The names of what keeps it from witnessing anything. Empty if nothing does."""
        names = dict.fromkeys(each.name for each in creature.conditions)
        return [name for name in names if self.condition(name).senseless]

    def has_things_to_share(self, campaign: Campaign, body: Creature) -> bool:
        """Whether the referee should settle who gets a body's items, before it is laid to rest."""
        return False

    def sky(self, clock: Clock) -> Sky | None:
        """The weather, in a game that has any."""
        return self.weather.sky(clock) if self.weather else None

    @property
    def supply_kinds(self) -> Sequence[Supply]:
        return self.supplies.kinds if self.supplies else ()

    @property
    def counted_supplies(self) -> Sequence[Supply]:
        """Those that have a counter in the top strip and on the players' screen."""
        supplies = self.supplies
        return [each for each in self.supply_kinds if supplies and supplies.is_counted(each.key)]

    def supply(self, campaign: Campaign, key: str) -> int:
        """The stash and what the living party carries, together."""
        carried = sum(each.values.get(key, 0) for each in campaign.living_party())
        return campaign.party.values.get(key, 0) + carried

    def weakest(self, members: Sequence[Creature]) -> Creature:
        """Whom an attack on a horde hits: its most wounded member that still stands."""
        return members[most_wounded(members, [self.health(each) for each in members])]


def most_wounded(members: Sequence[Creature], healths: Sequence[float]) -> int:
    """The place of the lowest health. Those who are not there come later, and the dead last."""

    def rank(at: int) -> tuple[bool, bool, float]:
        return not healths[at], not presence.is_there(members[at]), healths[at]

    return min(range(len(healths)), key=rank)
