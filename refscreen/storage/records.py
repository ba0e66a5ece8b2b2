"""Cuts a campaign into the records that are stored, and puts it together again."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from refscreen.model.campaign import Campaign, Header
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.fight import Fight
from refscreen.model.hexmap import Hex, HexMap
from refscreen.model.house_rules import HouseRules
from refscreen.model.journal import Page
from refscreen.model.log import Entry
from refscreen.model.own_things import OwnBuilding, OwnCreature, OwnGear
from refscreen.model.party import Party
from refscreen.model.prepared import Plan
from refscreen.model.projects import Project
from refscreen.model.screen import Screen
from refscreen.model.state import decode_states, encode_states
from refscreen.model.table import Table
from refscreen.storage.contents import Change, Stored

SHAPES: dict[str, Any] = {
    "header": Header,
    "clock": Clock,
    "party": Party,
    "groups": Party,
    "fight": Fight,
    "roster": tuple[int, ...],
    "screen": Screen,
    "house_rules": HouseRules,
    "map": HexMap,
    "creatures": Creature,
    "departed": Creature,
    "plans": Plan,
    "pages": Page,
    "tables": Table,
    "bestiary": OwnCreature,
    "gear": OwnGear,
    "buildings": OwnBuilding,
    "projects": Project,
    "chunks": tuple[Hex, ...],
}
"""The type of each kind of record."""
_ENCODER = msgspec.json.Encoder(enc_hook=encode_states)
KEYED = (
    "groups",
    "creatures",
    "departed",
    "plans",
    "pages",
    "tables",
    "bestiary",
    "gear",
    "buildings",
    "projects",
)
_SINGLE = ("header", "clock", "party", "fight", "roster", "screen", "house_rules")
"""The kinds of which a campaign holds a mapping by id."""
ENTRY = msgspec.json.Decoder(Entry)

_Shelves = dict[str, Mapping[int, Any]]
"""A campaign's records, by kind and id."""


@cache
def _decoder(kind: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(SHAPES[kind], dec_hook=decode_states)


def _shelves(campaign: Campaign | None) -> _Shelves:
    if campaign is None:
        return {kind: {} for kind in SHAPES}
    return {
        **{kind: {0: getattr(campaign, kind)} for kind in _SINGLE},
        "map": {0: replace(campaign.map, chunks={})},
        **{kind: getattr(campaign, kind) for kind in KEYED},
        "chunks": campaign.map.chunks,
    }


def changes(old: Campaign | None, new: Campaign) -> Iterator[Change]:
    """The records that differ between two campaigns.

    It compares by identity first, so that an action costs what it touches.
    """
    old_shelves = _shelves(old)
    for kind, shelf in _shelves(new).items():
        old_shelf = old_shelves[kind]
        if shelf is old_shelf:
            continue
        touched = [key for key, record in shelf.items() if old_shelf.get(key) is not record]
        for key in (*touched, *(old_shelf.keys() - shelf.keys())):
            before = old_shelf.get(key)
            after = shelf.get(key)
            if before != after:
                yield Change(kind, key, _encoded(kind, before), _encoded(kind, after))


def _encoded(kind: str, record: object) -> bytes | None:
    if record is None:
        return None
    encoded = _ENCODER.encode(record)
    # `replace` checks no types, so this is where a record that would not load again is caught.
    _decoder(kind).decode(encoded)
    return encoded


def encoded_entry(entry: Entry) -> bytes:
    """An entry as it is stored. It fails on one that would not load again."""
    encoded = msgspec.json.encode(entry)
    ENTRY.decode(encoded)
    return encoded


def from_plain(kind: str, plain: object) -> bytes:
    """A migrated record as it is stored: checked against today's type, and without defaults."""
    return _ENCODER.encode(msgspec.convert(plain, SHAPES[kind], dec_hook=decode_states))


def entry_from_plain(plain: object) -> bytes:
    """A migrated entry as it is stored, checked against today's type."""
    return msgspec.json.encode(msgspec.convert(plain, Entry))


def applied(campaign: Campaign | None, stored: Iterable[Stored]) -> Campaign:
    """The campaign with these records put in or taken out. Untouched parts keep their identity.

    A single record that is absent has its default, so a new kind needs no value at step 0.
    """
    shelves = _shelves(campaign)
    touched: dict[str, dict[int, Any]] = {}
    for kind, key, encoded in stored:
        if kind not in touched:
            touched[kind] = dict(shelves[kind])
        if encoded is None:
            touched[kind].pop(key, None)
        else:
            touched[kind][key] = _decoder(kind).decode(encoded)
    # A record that undo brings back takes its old place, as it would if the file were opened anew.
    shelves |= {kind: dict(sorted(shelf.items())) for kind, shelf in touched.items()}
    fields: dict[str, Any] = {kind: shelves[kind][0] for kind in _SINGLE if shelves[kind]}
    if "header" not in fields:
        raise msgspec.DecodeError("the header is missing")
    fields |= {kind: shelves[kind] for kind in KEYED}
    region = shelves["map"].get(0, HexMap())
    whole = Campaign(**fields, map=replace(region, chunks=shelves["chunks"]))
    return replace(whole, map=campaign.map) if campaign and whole.map == campaign.map else whole
