"""What the rules remember between actions, as small records that each rule module declares.

    class Sleep(State, frozen=True):
        name = "sleep"

        tires_at: Instant | None = None

Every field has a default, and a creature or a party that has no such record has that default.
The field types `Instant`, `Coord` and `CreatureId` tell shared code what to do when the clock is
set, the map is renumbered or a file is checked. Each may also be optional, or a tuple of them.
They are read at run time, so the module must not postpone its annotations.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, cast, get_args

import msgspec
from msgspec.structs import asdict, fields

from refscreen.model.hexes import Coord

if TYPE_CHECKING:
    # mypy checks the fields that are given to this one, but not to msgspec's.
    from dataclasses import replace as replace
else:
    from msgspec.structs import replace


class _Meaning(Enum):
    """What a number in a state stands for."""

    INSTANT = "instant"
    CREATURE = "creature"


Instant = Annotated[int, _Meaning.INSTANT]
"""A moment in its owner's own time. It moves when that jumps, as when the clock is set."""
CreatureId = Annotated[int, _Meaning.CREATURE]
"""Someone in the tracker, or who has left it."""

KINDS: dict[str, type["State"]] = {}
"""Every kind of state that has been declared, by the name under which it is saved."""
DECLARERS: list[Callable[[], object]] = []
"""Each imports some rules. They are called in turn when a saved state's kind is not yet known."""


class State(msgspec.Struct, frozen=True):
    """The base of a rule's record. This module's `replace` makes the changed copy."""

    name: ClassVar[str]
    """It goes into campaign files, so changing it takes a migration."""
    ends_with_fight: ClassVar[bool] = False
    in_stat_block: ClassVar[bool] = False
    """Whether it says what a creature is, and so passes to those who are made in its likeness."""
    is_prepared: ClassVar[bool] = False
    """Whether it goes into an adventure, as whatever is in a stat block does."""

    def __init_subclass__(cls) -> None:
        if cls.name in KINDS:
            raise TypeError(f"Two kinds of state are called {cls.name}")
        cls.is_prepared = cls.is_prepared or cls.in_stat_block
        KINDS[cls.name] = cls


S = TypeVar("S", bound=State)
_DEFAULTS: dict[type[State], State] = {}
_FIELDS: dict[tuple[type[State], object], list[str]] = {}


class States:
    """The records that one creature or one party has, at most one of a kind. It never changes."""

    __slots__ = ("_held",)

    def __init__(self, held: Mapping[type[State], State]) -> None:
        self._held = held

    def __getitem__(self, kind: type[S]) -> S:
        return cast(S, self._held.get(kind) or _default(kind))

    def __contains__(self, kind: type[State]) -> bool:
        """Whether its record of that kind is other than the default."""
        return kind in self._held

    def __eq__(self, other: object) -> bool:
        return isinstance(other, States) and self._held == other._held

    def __repr__(self) -> str:
        return f"States({', '.join(map(repr, self._held.values()))})"

    def put(self, *states: State) -> "States":
        """With each in place of the one of its kind. A default is not stored."""
        held = dict(self._held)
        for state in states:
            if state == _default(type(state)):
                held.pop(type(state), None)
            else:
                held[type(state)] = state
        return States(held) if held else NO_STATES

    def without(self, *kinds: type[State]) -> "States":
        """With the records of those kinds back at their defaults."""
        held = {kind: state for kind, state in self._held.items() if kind not in kinds}
        return States(held) if held else NO_STATES

    def after_fight(self) -> "States":
        """Without the records that last only as long as a fight."""
        return self.without(*(kind for kind in self._held if kind.ends_with_fight))

    def of_the_fight(self) -> list[State]:
        """The records that last only as long as a fight."""
        return [state for state in self._held.values() if state.ends_with_fight]

    def stat_block(self) -> "States":
        """Only the records that say what a creature is, and none of what has befallen it."""
        return self.without(*(kind for kind in self._held if not kind.in_stat_block))

    def prepared(self) -> "States":
        """Only the records that a referee sets up, and none that come of play."""
        return self.without(*(kind for kind in self._held if not kind.is_prepared))

    def instants(self) -> Iterator[int]:
        return self._values(Instant)

    def creature_ids(self) -> Iterator[int]:
        return self._values(CreatureId)

    def hexes(self) -> Iterator[Coord]:
        return self._values(Coord)

    def shifted(self, seconds: int) -> "States":
        """With every instant that much later, or earlier."""
        return self._changed(Instant, lambda moment: moment + seconds)

    def renumbered(self, new_place: Callable[[Coord], Coord | None]) -> "States":
        """With every hex where it now is. One that the map has lost is forgotten."""
        return self._changed(Coord, new_place)

    def with_creatures(self, new_id: Callable[[int], int | None]) -> "States":
        """With every creature under its new id. One that has none is forgotten."""
        return self._changed(CreatureId, new_id)

    def _values(self, meaning: object) -> Iterator[Any]:
        for kind, state in self._held.items():
            for name in _fields_with(kind, meaning):
                value = getattr(state, name)
                if _is_several(value):
                    yield from value
                elif value is not None:
                    yield value

    def _changed(self, meaning: object, change: Callable[[Any], Any]) -> "States":
        def changed(value: Any) -> Any:
            if _is_several(value):
                return tuple(each for each in map(change, value) if each is not None)
            return None if value is None else change(value)

        states = []
        for kind, state in self._held.items():
            names = _fields_with(kind, meaning)
            states.append(replace(state, **{name: changed(getattr(state, name)) for name in names}))
        return self.put(*states)

    def to_plain(self) -> dict[str, dict[str, object]]:
        """As it is saved: by name, with only the fields that differ from their defaults."""
        by_name = sorted(self._held.values(), key=lambda state: state.name)
        return {state.name: _differences(state) for state in by_name}

    @staticmethod
    def from_plain(plain: object) -> "States":
        """Raises ValueError for an unknown kind or field. Numbers may be text, as in YAML."""
        states = []
        for name, values in msgspec.convert(plain, dict[str, dict[str, Any]]).items():
            if not _is_declared(name):
                raise ValueError(f"No rule keeps a state called `{name}`")
            if unknown := values.keys() - KINDS[name].__struct_fields__:
                raise ValueError(f"The state `{name}` has no `{min(unknown)}`")
            states.append(msgspec.convert(values, KINDS[name], strict=False))
        return NO_STATES.put(*states)


NO_STATES = States({})


def encode_states(value: object) -> object:
    """The `enc_hook` for msgspec, wherever a creature or a party is written."""
    if isinstance(value, States):
        return value.to_plain()
    raise NotImplementedError


def decode_states(kind: type, plain: object) -> object:
    """The `dec_hook` for msgspec, wherever a creature or a party is read."""
    if kind is States:
        return States.from_plain(plain)
    raise NotImplementedError


def _is_declared(name: str) -> bool:
    for declare in DECLARERS:
        if name in KINDS:
            break
        declare()
    return name in KINDS


def _default(kind: type[State]) -> State:
    if kind not in _DEFAULTS:
        _DEFAULTS[kind] = kind()
    return _DEFAULTS[kind]


def _differences(state: State) -> dict[str, object]:
    default = _default(type(state))
    values = asdict(state)
    return {name: value for name, value in values.items() if value != getattr(default, name)}


def _is_several(value: object) -> bool:
    return isinstance(value, tuple) and not isinstance(value, Coord)


def _fields_with(kind: type[State], meaning: object) -> list[str]:
    """The names of the fields that hold that type, alone, optionally or in a tuple."""
    if (kind, meaning) not in _FIELDS:
        _FIELDS[kind, meaning] = [
            each.name for each in fields(kind) if meaning in (each.type, *get_args(each.type))
        ]
    return _FIELDS[kind, meaning]
