"""A game: its rule modules, its facets and its presenter. Shared code knows no more of one."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from refscreen.content.ruleset import Ruleset
from refscreen.content.settings import Declared, Settings, declared_in, filled, records
from refscreen.dice.notation import Dice
from refscreen.engine import coming
from refscreen.engine.action import AnyAction
from refscreen.engine.conditions import ConditionKind
from refscreen.engine.context import ref, scratch
from refscreen.engine.display import ReferencePage
from refscreen.engine.grammar.odds_command import odds_action
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.module import Module
from refscreen.engine.odds import Odds, odds_among
from refscreen.engine.presenter import Presenter
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Condition, Creature
from refscreen.model.house_rules import HouseRules
from refscreen.model.record import Record


class Listing(Record, frozen=True):
    """What is known of a game before its rules are loaded."""

    id: str
    title: str
    credit: str


class Game(Mechanics):
    """One game on one campaign's ruleset. When that changes, the session makes another.

    A subclass lists its `modules`, answers what `Mechanics` leaves open, makes its presenter, and
    in `assemble` makes whichever facets it has.
    """

    modules: Sequence[Module]

    def __init__(self, listing: Listing, rules: Ruleset) -> None:
        self._listing = listing
        self.id = listing.id
        self.title = listing.title
        self.rules = rules
        self.fields = [each for module in self.modules for each in module.fields]
        self.handlers = [each for module in self.modules for each in module.handlers]
        self.timers = [each for module in self.modules for each in module.timers]
        self.odds = {each.action.name: each for module in self.modules for each in module.odds}
        listed = [each for module in self.modules for each in module.actions]
        self._odds_action = odds_action(self.odds)
        self._usual_actions = {each.name: each for each in (*listed, self._odds_action)}
        self.assemble()

    @cached_property
    def actions(self) -> Mapping[str, AnyAction]:
        """Every action, by name. Asking for them loads the rare ones."""
        listed = [each for module in self.modules for each in module.all_actions()]
        return {each.name: each for each in (*listed, self._odds_action)}

    def action(self, *names: str) -> AnyAction | None:
        """The action with the first of these names that any has. A usual one loads no others."""
        for name in names:
            if name in self._usual_actions:
                return self._usual_actions[name]
        return next((self.actions[name] for name in names if name in self.actions), None)

    def action_of(self, call: Call) -> AnyAction:
        """The action of a call that is known to be this game's."""
        return self._usual_actions.get(call.action) or self.actions[call.action]

    def assemble(self) -> None:
        """Sets any of `overland`, `indoors`, `weather`, `supplies` and `nerve`."""

    @abstractmethod
    def make_presenter(self) -> Presenter:
        """Called when something is first shown. A game imports its presenter here, not before."""

    @cached_property
    def presenter(self) -> Presenter:
        return self.make_presenter()

    @cached_property
    def conditions(self) -> Mapping[str, ConditionKind]:
        found: dict[str, ConditionKind] = {}
        for module in self.modules:
            if module.conditions:
                found.update(module.conditions(self.rules))
        return {name: replace(kind, help=self.worded(kind.help)) for name, kind in found.items()}

    def worded(self, text: str) -> str:
        """Text of the game's own, with the campaign's settings in its gaps."""
        return filled(text, self.settings, self.rules) if "{" in text else text

    @cached_property
    def settings(self) -> Mapping[str, Declared]:
        return {each.key: each for kind in self._kinds_of_settings() for each in declared_in(kind)}

    def _kinds_of_settings(self) -> list[type[Settings]]:
        return [kind for module in self.modules for kind in module.settings]

    def under(self, house: HouseRules) -> "Game":
        rules = self.rules.put(*records(self._kinds_of_settings(), house))
        return type(self)(self._listing, rules)

    @cached_property
    def by_the_book(self) -> "Game":
        """The game with no house rules. A window makes its fixed parts for this one."""
        return self.under(HouseRules())

    @cached_property
    def switched_off(self) -> frozenset[str]:
        """The names of the actions that the house rules have no use for."""
        asked = (module.unlisted for module in self.modules if module.unlisted)
        return self.barred | {action.name for unused in asked for action in unused(self.rules)}

    @cached_property
    def barred(self) -> frozenset[str]:
        """Those of them that are refused even when typed."""
        asked = (module.switched_off for module in self.modules if module.switched_off)
        return frozenset(action.name for unused in asked for action in unused(self.rules))

    def moments_due(self, campaign: Campaign) -> list[int]:
        return [module.next_due(campaign) for module in self.modules if module.next_due]

    def upcoming(self, campaign: Campaign) -> list[tuple[int, str]]:
        """What time will bring, and when by the own time of the group in focus."""
        return [*self.upcoming_by_the_rules(campaign), *coming.on_the_agenda(campaign)]

    def upcoming_by_the_rules(self, campaign: Campaign) -> list[tuple[int, str]]:
        """Like `upcoming`, without the agenda. Of two at one time, the graver comes first."""
        found = [
            coming.of(campaign, creature, each.until, self._end_of(creature, each))
            for creature in campaign.watched
            for each in creature.conditions
            if each.until
        ]
        for module in self.modules:
            if module.upcoming:
                found += module.upcoming(self.rules, campaign)
        return found

    def _end_of(self, creature: Creature, condition: Condition) -> str:
        timer = self.timer_of(condition)
        if timer and timer.coming:
            return f"{creature.name}{timer.coming}"
        return f"{creature.name}: {condition.name} ends"

    def reference(self) -> list[ReferencePage]:
        """The pages of the quick reference: each module's, and then one for each condition."""
        pages: list[ReferencePage] = []
        for module in self.modules:
            if module.reference:
                pages += [
                    replace(page, text=self.worded(page.text))
                    for page in module.reference(self.rules)
                    if page.needs is None or self.settings[page.needs].value(self.rules)
                ]
        for name, kind in sorted(self.conditions.items()):
            pages.append(ReferencePage(name, "Conditions", kind.help))
        return pages

    def odds_of(self, campaign: Campaign, question: Dice | Call) -> list[Odds]:
        """The odds of dice or of a call. The list is empty for an action that has none."""
        return odds_among(self.odds, question, scratch(self, campaign))

    def condition_odds(self, creature: Creature, condition: str) -> Call | None:
        """The call whose odds say how a creature's condition will go, if there is one."""
        rule = self.odds.get(self.condition(condition).odds)
        return rule.action.call(ref(creature)) if rule else None
