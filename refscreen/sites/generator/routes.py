"""Decides which rooms of a floor have a door between them."""

from typing import NamedTuple

from refscreen.sites.generator.plot import Plot, Walls
from refscreen.sites.generator.slicing import NoFit
from refscreen.sites.generator.spaces import Space


class Link(NamedTuple):
    """A door that is wanted, from the room nearer the way in."""

    near: Space
    far: Space
    cost: float = 0
    """How unnatural it is."""


def needed_links(plot: Plot, walls: Walls) -> list[Link]:
    """The most natural doors that reach every room, each by one way."""
    links = []
    offers: dict[Space, Link] = {}
    reached = {plot.start}
    newest = plot.start
    while len(reached) < len(walls):
        for far, edges in walls[newest].items():
            if far is None or far in reached or not _may_lead(newest, far):
                continue
            cost = _cost(newest, far, plot.start)
            if len(edges) == 1:
                cost += 3
            if far not in offers or cost < offers[far].cost:
                offers[far] = Link(newest, far, cost)
        if not offers:
            raise NoFit
        newest = min(offers, key=lambda space: offers[space].cost)
        links.append(offers.pop(newest))
        reached.add(newest)
    return links


def _may_lead(near: Space, far: Space) -> bool:
    if far.parent:
        return near is far.parent
    return near.is_thoroughfare or near is far.yard


def _cost(near: Space, far: Space, start: Space) -> float:
    if near is far.parent or near is far.yard:
        return 0
    if near.kind.door in ("locked", "barricaded") and near is not start:
        return 12
    if near is far.neighbour:
        return 0 if far.is_dead_end else 0.5
    if near.is_ground and not far.is_ground:
        # A building is entered by its first room, and the others are reached from within.
        return 1 if far.is_front else 3.5
    if far.is_ground and not near.is_ground:
        return 0.3 if near.kind.exit or near.is_passage else 3
    if near.purpose == "stairs" and not far.is_passage:
        return 5
    if near.is_passage or near.is_ground:
        return 0.2
    if near is start or near.is_front:
        return 0.6
    return 2 + 20 / near.area


def spare_links(walls: Walls, links: list[Link]) -> list[Link]:
    """The other doors that there could be, each of which makes a loop. The best come first."""
    joined = {(link.near, link.far) for link in links}
    order = list(walls)
    spare = []
    for index, near in enumerate(order):
        for far in order[index + 1 :]:
            if len(walls[near].get(far, ())) < 2 or {(near, far), (far, near)} & joined:
                continue
            if near.is_thoroughfare and far.is_thoroughfare:
                spare.append(Link(near, far, _spare_cost(near, far)))
    return sorted(spare, key=lambda link: link.cost)


def _spare_cost(near: Space, far: Space) -> float:
    """Nothing for a door that ought to be there."""
    if near.neighbour is far or far.neighbour is near or (near.is_ground and far.is_ground):
        return 0
    if (near.is_ground and far.kind.exit) or (far.is_ground and near.kind.exit):
        return 0
    if "stairs" in (near.purpose, far.purpose) or near.kind.door or far.kind.door:
        return 8
    if near.kind is far.kind:
        return 4
    return 20 / near.area + 20 / far.area
