"""Puts the doors and windows in the walls."""

from dataclasses import dataclass

from refscreen.model.floor_plan import DoorState
from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.grid import EAST, SOUTH, WEST, Edge, runs
from refscreen.sites.generator.routes import Link, spare_links
from refscreen.sites.generator.spaces import AREAS, Space
from refscreen.sites.generator.storeys import Storey

ROOMS_FOR_TWO_WAYS_IN = 4
ROOMS_FOR_A_LOOP = 8


@dataclass
class Gap:
    """A door or a window."""

    near: Space
    far: Space | None
    edges: list[Edge]
    """As they are from `near`."""
    state: DoorState = "closed"

    def edges_from(self, space: Space) -> list[Edge]:
        return self.edges if space is self.near else [edge.reverse for edge in self.edges]


def hang_doors(storeys: dict[int, Storey], is_span: bool, chance: Chance) -> list[Gap]:
    """The main door and all the others. Of a room's doors, the one that leads to it is first."""
    rooms = sum(len(storey.walls) for storey in storeys.values())
    main = _main_door(storeys[0], is_span, chance)
    needed = [door for storey in storeys.values() for door in _needed_doors(storey, chance)]
    loops = [door for storey in storeys.values() for door in _loop_doors(storey, rooms, chance)]
    if not loops and rooms >= ROOMS_FOR_A_LOOP:
        loops = _second_door(storeys, needed)
    return [main, *needed, *loops, *_other_ways_in(storeys[0], main, rooms, chance)]


def _needed_doors(storey: Storey, chance: Chance) -> list[Gap]:
    doors = []
    for link in storey.links:
        door = _door(storey, link, chance)
        door.state = _usual_state(link, chance)
        leads_on = any(other.near is link.far for other in storey.links)
        if door.state == "closed" and not (leads_on or link.far.is_front or link.far.is_passage):
            door.state = _mishap(0.08, chance)
        doors.append(door)
    return doors


def _middle(run: list[Edge], width: int) -> list[Edge]:
    start = (len(run) - width) // 2
    return run[start : start + width]


def _main_door(storey: Storey, is_span: bool, chance: Chance) -> Gap:
    room = storey.plot.start
    walls = runs(storey.plot.open_edges(storey.walls[room][None]))
    fronts = (EAST, WEST) if is_span else (SOUTH,)
    walls = [run for run in walls if run[0].side in fronts and len(run) > 1] or walls
    run = max(walls, key=len if is_span else lambda it: (len(it) > 2, it[0].y, len(it)))
    is_grand = room.is_outdoors or room.area > AREAS["medium"] * 1.2
    width = 2 if is_grand and len(run) >= 4 else 1
    if room.is_garage and len(run) >= 7:
        width = 4 - len(run) % 2
    is_open = room.is_outdoors or chance.happens(0.25)
    return Gap(room, None, _middle(run, width), "open" if is_open else "closed")


def _door(storey: Storey, link: Link, chance: Chance) -> Gap:
    near, far, _ = link
    run = max(chance.shuffled(runs(storey.walls[near][far])), key=len)
    if near.is_outdoors and far.is_outdoors:
        return Gap(near, far, _middle(run, 2 if len(run) > 2 else 1))
    if _is_archway(link) and len(run) >= 2:
        return Gap(near, far, _middle(run, 2 if len(run) != 3 else 1))
    if far.is_front and len(run) >= 4:
        return Gap(near, far, _middle(run, 2 if far.area > AREAS["medium"] * 1.2 else 1))
    if min(near.area, far.area) > AREAS["large"] * 1.2 and len(run) >= 4:
        return Gap(near, far, _middle(run, 2))
    # A door near the end of a wall leaves the rest of it for furniture.
    places = (0, -1) if len(run) < 4 else (1, -2)
    if "stairs" in (near.purpose, far.purpose):
        places = (len(run) // 2, len(run) // 2)
    return Gap(near, far, [run[chance.pick(places)]])


def _is_archway(link: Link) -> bool:
    """Whether it joins a lobby to its corridor."""
    is_lobby = link.near.is_front and link.near.area < AREAS["large"] * 1.2
    return is_lobby and link.far.purpose == "passage" and not link.far.is_outdoors


def _usual_state(link: Link, chance: Chance) -> DoorState:
    near, far, _ = link
    if far.kind.door == "secret" or (far.kind.door and chance.happens(0.8)):
        return far.kind.door
    if (near.is_outdoors and far.is_outdoors) or _is_archway(link):
        return "open"
    return "open" if chance.happens(0.1 if far.is_dead_end else 0.22) else "closed"


def _mishap(odds: float, chance: Chance) -> DoorState:
    """The state of a door that would otherwise be merely closed."""
    if not chance.happens(odds):
        return "closed"
    return "locked" if chance.happens(0.55) else "barricaded"


def _loop_doors(storey: Storey, rooms: int, chance: Chance) -> list[Gap]:
    """The doors that give a second way to a room."""
    wanted = (len(storey.walls) + chance.whole(0, 3)) // 6
    added: list[Gap] = []
    for link in spare_links(storey.walls, storey.links):
        is_needed = not added and storey.level == 0 and rooms >= ROOMS_FOR_A_LOOP
        if link.cost and not is_needed and (len(added) >= wanted or link.cost > 4):
            break
        door = _door(storey, link, chance)
        if link.near.is_outdoors and link.far.is_outdoors:
            door.state = "open"
        elif added and link.cost and chance.happens(0.25):
            door.state = "secret"
        elif added:
            door.state = _mishap(0.3, chance)
        door.state = link.far.kind.door or link.near.kind.door or door.state
        added.append(door)
    return added


def _second_door(storeys: dict[int, Storey], doors: list[Gap]) -> list[Gap]:
    """Another door between the two rooms where it can be farthest from their first."""
    choices = [
        (edge.distance(door.edges[0]), door.far.is_thoroughfare, door, edge)
        for door in doors
        if door.far
        for edge in storeys[door.near.level].walls[door.near][door.far]
        if edge not in door.edges
    ]
    if not choices:
        return []
    _, _, door, edge = max(choices, key=lambda it: (it[0] > 2, it[1], it[0]))
    return [Gap(door.near, door.far, [edge], door.state)]


def _other_ways_in(storey: Storey, main: Gap, rooms: int, chance: Chance) -> list[Gap]:
    choices = []
    for space, walls in storey.walls.items():
        edges = [edge for edge in walls.get(None, []) if edge not in main.edges]
        stretches = runs(storey.plot.open_edges(edges))
        for run in [run for run in stretches if len(run) > 1] or stretches:
            is_gate = (space.is_outdoors or space.is_garage) and len(run) >= 4
            door = Gap(space, None, _middle(run, 2 if is_gate else 1))
            merit = _merit_as_exit(space, storey) + door.edges[0].distance(main.edges[0])
            if run[0].side == main.edges[0].reverse.side:
                merit += 4
            choices.append((merit + chance.between(0, 3), door))
    choices.sort(key=lambda choice: -choice[0])

    added: list[Gap] = []
    for _, door in choices:
        space = door.near
        is_needed = not added and rooms >= ROOMS_FOR_TWO_WAYS_IN
        is_asked = _wants_exit(space, storey) and len(added) < 3
        if (is_needed or is_asked) and all(other.near is not space for other in added):
            door.state = "open" if space.is_outdoors else _mishap(0.3, chance)
            door.state = space.kind.door or door.state
            added.append(door)
    return added


def _wants_exit(space: Space, storey: Storey) -> bool:
    """Whether it is meant to have a way out, and has none yet to the grounds."""
    if not space.kind.exit or space is storey.plot.start:
        return False
    return space.is_outdoors or not any(far and far.is_ground for far in storey.walls[space])


def _merit_as_exit(space: Space, storey: Storey) -> int:
    if _wants_exit(space, storey):
        return 3000
    if not space.is_thoroughfare:
        return 0
    if space is storey.plot.start:
        return 1000
    if space.is_outdoors:
        return 2020
    return 2010 if space.is_passage else 2000


def cut_windows(storey: Storey, doors: list[Gap], chance: Chance) -> list[Gap]:
    """Evenly spaced windows in the outside walls above ground."""
    if storey.level < 0:
        return []
    doorways = [edge for door in doors if door.near in storey.walls for edge in door.edges]
    taken = {*doorways, *(edge.reverse for edge in doorways)}
    windows = []
    for space, walls in storey.walls.items():
        if space.is_outdoors or not space.kind.windows or space.kind.door == "secret":
            continue
        stretches = [
            (beyond, run)
            for beyond, edges in walls.items()
            if beyond is None or beyond.is_outdoors
            for run in runs(edge for edge in edges if edge not in taken)
            if len(run) >= 2
        ]
        stretches.sort(key=lambda stretch: -len(stretch[1]))
        for index, (beyond, run) in enumerate(stretches):
            if index and (space.area < AREAS["small"] or chance.happens(0.35)):
                continue
            count = max(1, len(run) // 3)
            for place in range(count):
                edge = run[(2 * place + 1) * len(run) // (2 * count)]
                windows.append(Gap(space, beyond, [edge]))
    return windows
