"""The argument that is some tables, creatures or gear of the referee's."""

from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec

from refscreen.content.owning import Editable
from refscreen.content.yaml_files import parse_yaml
from refscreen.engine.context import Context
from refscreen.engine.params.files import File
from refscreen.model.own_things import GearBlock, OwnCreature, OwnGear, StatBlock
from refscreen.model.record import Record
from refscreen.model.table import Table


class _Sorted(Record, frozen=True):
    """Some things, as a call holds them."""

    tables: tuple[Table, ...] = ()
    creatures: tuple[OwnCreature, ...] = ()
    gear: tuple[OwnGear, ...] = ()


class OwnThings(File, frozen=True):
    """What an editor has made, or what a file like the library's creatures or gear holds."""

    stored_as: ClassVar[Any] = _Sorted
    name_filter: ClassVar[str] = "Creatures or gear (*.yaml)"

    def store(self, value: Sequence[Editable]) -> object:
        things = _Sorted(
            tuple(each for each in value if isinstance(each, Table)),
            tuple(each for each in value if isinstance(each, OwnCreature)),
            tuple(each for each in value if isinstance(each, OwnGear)),
        )
        return msgspec.to_builtins(things)

    def load(self, stored: _Sorted, ctx: Context) -> list[Editable]:
        return [*stored.tables, *stored.creatures, *stored.gear]

    def contents(self, name: str, data: bytes) -> object:
        if name.lower().startswith("gear"):
            gear = parse_yaml(name, data, dict[str, GearBlock])
            return self.store([OwnGear(*each, owned=True) for each in gear.items()])
        creatures = parse_yaml(name, data, dict[str, StatBlock])
        return self.store([OwnCreature(*each, owned=True) for each in creatures.items()])
