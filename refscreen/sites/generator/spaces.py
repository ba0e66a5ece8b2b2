"""Rolls which rooms a building has, before any of them has a place."""

from dataclasses import dataclass, field

from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.kinds import BuildingKind, RoomKind, parse_furnishing

AREAS = {"tiny": 6, "small": 12, "medium": 20, "large": 35, "huge": 63, "vast": 110}
"""In squares."""


@dataclass(eq=False)
class Space:
    """A room that is being planned."""

    purpose: str
    kind: RoomKind
    level: int
    area: int
    is_outdoors: bool = False
    is_passage: bool = False
    """Whether the layout added it, as a way to other rooms."""
    is_front: bool = False
    """Whether it is the first room indoors, which has the front door."""
    parent: "Space | None" = None
    """The only room from which it is entered."""
    children: "list[Space]" = field(default_factory=list)
    neighbour: "Space | None" = None
    """A room that it should adjoin, or on another floor the one with the stairs to it."""
    yard: "Space | None" = None
    """The open ground on which it stands apart."""

    @property
    def is_dead_end(self) -> bool:
        return self.kind.dead_end or self.kind.door == "secret"

    @property
    def is_thoroughfare(self) -> bool:
        """Whether the way to any other room may lead through it."""
        if self.yard and not self.yard.is_thoroughfare:
            return False
        return not self.is_dead_end and self.parent is None

    @property
    def is_ground(self) -> bool:
        """Whether it is open ground, which an indoor room or a roof is not."""
        return self.is_outdoors and self.level == 0

    def holds(self, *kinds: str) -> bool:
        """Whether it is to have furniture of any of those kinds."""
        return any(parse_furnishing(line).kind in kinds for line in self.kind.furniture)

    @property
    def is_garage(self) -> bool:
        return not self.is_outdoors and self.holds("car", "truck", "bus")

    def suite(self) -> "list[Space]":
        """Itself, and all that is behind it."""
        return [self, *(each for child in self.children for each in child.suite())]


def roll_spaces(kind: BuildingKind, chance: Chance) -> list[Space]:
    """The rooms of one building. The first has the main way in."""
    rolled: dict[str, list[Space]] = {}
    for purpose, room in kind.rooms.items():
        area = round(AREAS[room.size] * chance.between(0.9, 1.15))
        count = chance.whole(*room.how_many)
        rolled[purpose] = [
            Space(purpose, room, room.floor, area, room.outdoors) for _ in range(count)
        ]
    present = {purpose: rolled[purpose] for purpose in rolled if _is_reached(purpose, rolled)}
    spaces = [space for alike in present.values() for space in alike]
    _close_up_floors(spaces)
    for alike in present.values():
        for index, space in enumerate(alike):
            if beside := present.get(space.kind.beside):
                space.neighbour = beside[index % len(beside)]
            if ahead := present.get(space.kind.behind):
                _put_behind(space, ahead[index % len(ahead)], spaces[0])
    for space in spaces:
        if space.level == 0 and space.is_thoroughfare and not (space.is_ground or space.yard):
            space.is_front = True
            break
    return spaces


def _is_reached(purpose: str, rolled: dict[str, list[Space]]) -> bool:
    """Whether there is such a room, and also each room that it is behind."""
    if not rolled[purpose]:
        return False
    ahead = rolled[purpose][0].kind.behind
    return not ahead or _is_reached(ahead, rolled)


def _close_up_floors(spaces: list[Space]) -> None:
    """Renumbers the floors, so that none is empty."""
    levels = sorted({space.level for space in spaces})
    for space in spaces:
        space.level = levels.index(space.level) - levels.index(0)


def _put_behind(space: Space, ahead: Space, entrance: Space) -> None:
    if space.level == ahead.level and not space.is_ground and not ahead.is_ground:
        space.parent = ahead
        ahead.children.append(space)
        return
    space.neighbour = ahead
    if ahead.is_ground and ahead is not entrance and space.level == 0:
        space.yard = ahead


def in_neighbourly_order(spaces: list[Space], chance: Chance) -> list[Space]:
    """Shuffled, but with like rooms together, and each next to the room that it belongs beside."""
    purposes = chance.shuffled(dict.fromkeys(space.purpose for space in spaces))
    order = sorted(spaces, key=lambda space: purposes.index(space.purpose))
    for space in spaces:
        if space.neighbour in order:
            order.remove(space)
            order.insert(order.index(space.neighbour) + chance.whole(0, 1), space)
    return order
