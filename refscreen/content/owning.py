"""Puts the referee's things into a campaign, as its own or as copies, and takes them out."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeVar, cast

from msgspec.structs import replace

from refscreen.model.campaign import Campaign
from refscreen.model.own_things import OwnBuilding, OwnCreature, OwnGear
from refscreen.model.table import Table

Editable = Table | OwnCreature | OwnGear
"""The things that can belong to a campaign."""
Thing = Editable | OwnBuilding
T = TypeVar("T", bound=Thing)

FIELDS: dict[type, str] = {
    Table: "tables",
    OwnCreature: "bestiary",
    OwnGear: "gear",
    OwnBuilding: "buildings",
}
"""The field of a campaign that holds each kind."""
Noun = Literal["table", "creature", "item", "building"]
NOUNS: dict[type, Noun] = {
    Table: "table",
    OwnCreature: "creature",
    OwnGear: "item",
    OwnBuilding: "building",
}


class Key(NamedTuple):
    """What a thing is found by."""

    kind: type
    name: str
    """In lower case."""


def key_of(thing: Thing) -> Key:
    return Key(type(thing), thing.name.casefold())


def held(campaign: Campaign, kind: type[T]) -> Mapping[int, T]:
    """The campaign's own things of a kind, and its copies, by their keys."""
    return cast(Mapping[int, T], getattr(campaign, FIELDS[kind]))


def shelves(campaign: Campaign) -> list[Mapping[int, Thing]]:
    """What it holds of each kind."""
    return [getattr(campaign, field) for field in FIELDS.values()]


def everything(campaign: Campaign) -> Iterator[Thing]:
    """Its own things and its copies, of every kind."""
    for shelf in shelves(campaign):
        yield from shelf.values()


def find(campaign: Campaign, kind: type[T], name: str) -> T | None:
    """The campaign's own thing or copy of that name, in any case."""
    key = _place_of(campaign, kind, name)
    return None if key is None else held(campaign, kind)[key]


def _place_of(campaign: Campaign, kind: type[T], name: str) -> int | None:
    things = held(campaign, kind).items()
    return next((key for key, each in things if each.name.casefold() == name.casefold()), None)


def as_copy(thing: T) -> T:
    """A thing as a campaign carries it: without what matters only where it came from."""
    if isinstance(thing, Table):
        return cast(T, thing.as_carried())
    return replace(thing, owned=False)


def as_owned(thing: T) -> T:
    """A thing as a campaign's own."""
    return replace(as_copy(replace(thing, owned=True)), owned=True)


def with_own(campaign: Campaign, thing: Thing, instead_of: str = "") -> Campaign:
    """The campaign with a thing of its own, in place of its namesake or of the one named."""
    return _with(campaign, as_owned(thing), instead_of or thing.name)


def with_copy(campaign: Campaign, thing: Thing, instead_of: str = "") -> Campaign:
    """The campaign with a copy of a library thing, in place of its namesake or of the one named."""
    return _with(campaign, as_copy(thing), instead_of or thing.name)


def _with(campaign: Campaign, thing: Thing, instead_of: str) -> Campaign:
    # Imported here, since a table seldom changes under a campaign.
    from refscreen.content import table_copies

    kind = type(thing)
    things = held(campaign, kind)
    key = _place_of(campaign, kind, instead_of)
    if key is None:
        key = max(things, default=0) + 1
    old = things.get(key)
    if old == thing:
        return campaign
    campaign = replace(campaign, **{FIELDS[kind]: {**things, key: thing}})
    if isinstance(old, Table) and isinstance(thing, Table):
        return table_copies.following(campaign, old, thing)
    return campaign


def without(campaign: Campaign, thing: Thing) -> Campaign:
    """The campaign without its own thing or its copy of that kind and name."""
    kind = type(thing)
    gone = _place_of(campaign, kind, thing.name)
    kept = {key: each for key, each in held(campaign, kind).items() if key != gone}
    return replace(campaign, **{FIELDS[kind]: kept})
