"""A rule module: one chapter of a book, as a game lists it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from refscreen.content.ruleset import Ruleset
from refscreen.content.settings import Settings
from refscreen.engine.action import AnyAction
from refscreen.engine.conditions import ConditionKind
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import ReferencePage
from refscreen.engine.events import Handler, Signal, Timer
from refscreen.engine.fields import ValueField
from refscreen.engine.odds import OddsRule
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Condition
from refscreen.model.events import Event

E = TypeVar("E", bound=Event | Signal)


class Module(Struct, frozen=True):
    """What some rules add to a game. Handlers run in the order of the game's modules.

    The states that the rules keep are declared beside them, and need no listing.
    """

    actions: Sequence[AnyAction] = ()
    rare_actions: Callable[[], Sequence[AnyAction]] | None = None
    """Imports and gives more actions, such as those for preparing, which most commands do without.

    Their files declare no `State`, and the first word of a name is no other action's whole name.
    """
    odds: Sequence[OddsRule] = ()
    handlers: Sequence[Handler] = ()
    timers: Sequence[Timer] = ()
    fields: Sequence[ValueField] = ()
    """The numbers that the referee can set on a creature."""
    settings: Sequence[type[Settings]] = ()
    """The records whose fields a table may change."""
    switched_off: Callable[[Ruleset], Iterable[AnyAction]] | None = None
    """Gives the actions that the house rules have no use for. They leave the menus, and refuse."""
    unlisted: Callable[[Ruleset], Iterable[AnyAction]] | None = None
    """Like `switched_off`, for those that can still be typed, to overrule by hand."""
    conditions: Callable[[Ruleset], Mapping[str, ConditionKind]] | None = None
    reference: Callable[[Ruleset], Iterable[ReferencePage]] | None = None
    next_due: Callable[[Campaign], int] | None = None
    """Gives the next moment, after now, at which its handlers of `TimePassed` have work."""
    upcoming: Callable[[Ruleset, Campaign], Iterable[tuple[int, str]]] | None = None
    """Gives its lines for Coming up, each with its time. Of two at once, the graver is first."""

    def all_actions(self) -> Sequence[AnyAction]:
        return (*self.actions, *self.rare_actions()) if self.rare_actions else self.actions


def on(kind: type[E]) -> Callable[[Callable[[Context, E], None]], Handler]:
    """Makes the rule that it decorates answer an event that is logged, or a signal."""
    return lambda rule: Handler(kind, rule)


def when_time_is_up(
    condition: str, cause: str | None = None, coming: str | None = None
) -> Callable[[Callable[[CreatureRef, Condition], None]], Timer]:
    """Makes the rule that it decorates run when a condition ends, in place of "wears off"."""
    return lambda rule: Timer(condition, cause, coming, rule)
