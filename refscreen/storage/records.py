"""Cuts a campaign into the records that are stored, and puts it together again."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from refscreen.model.campaign import Campaign, Fight, Header, Note, Party, Plan
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexmap import Hex, HexMap
from refscreen.model.screen import Screen

_SHAPES: dict[str, Any] = {
    "header": Header,
    "clock": Clock,
    "party": Party,
    "fight": Fight,
    "roster": tuple[int, ...],
    "screen": Screen,
    "map": HexMap,
    "creatures": Creature,
    "departed": Creature,
    "plans": Plan,
    "notes": Note,
    "chunks": tuple[Hex, ...],
}
_DECODERS = {kind: msgspec.json.Decoder(shape) for kind, shape in _SHAPES.items()}
_SINGLE = ("header", "clock", "party", "fight", "roster", "screen")
_KEYED = ("creatures", "departed", "plans", "notes")

_Shelves = dict[str, Mapping[int, Any]]
"""A campaign's records, by kind and id."""
Stored = tuple[str, int, bytes | None]
"""A record's kind, its id, and its JSON; None if there is no such record."""


@dataclass(frozen=True)
class Change:
    kind: str
    id: int
    before: bytes | None
    after: bytes | None


def _shelves(campaign: Campaign | None) -> _Shelves:
    if campaign is None:
        return {kind: {} for kind in _SHAPES}
    return {
        **{kind: {0: getattr(campaign, kind)} for kind in _SINGLE},
        "map": {0: replace(campaign.map, chunks={})},
        **{kind: getattr(campaign, kind) for kind in _KEYED},
        "chunks": campaign.map.chunks,
    }


def changes(old: Campaign | None, new: Campaign) -> Iterator[Change]:
    """Compares by identity first, so that an action costs what it touches."""
    old_shelves = _shelves(old)
    for kind, shelf in _shelves(new).items():
        old_shelf = old_shelves[kind]
        if shelf is old_shelf:
            continue
        touched = [key for key, record in shelf.items() if old_shelf.get(key) is not record]
        for key in (*touched, *(old_shelf.keys() - shelf.keys())):
            before, after = old_shelf.get(key), shelf.get(key)
            if before != after:
                yield Change(kind, key, _encoded(kind, before), _encoded(kind, after))


def _encoded(kind: str, record: object) -> bytes | None:
    if record is None:
        return None
    encoded = msgspec.json.encode(record)
    # `replace` checks no types, so this is where a record that would not load again is caught.
    _DECODERS[kind].decode(encoded)
    return encoded


def applied(campaign: Campaign | None, stored: Iterable[Stored]) -> Campaign:
    """The campaign with these records put in or taken out. Untouched parts keep their identity."""
    shelves = _shelves(campaign)
    touched: dict[str, dict[int, Any]] = {}
    for kind, key, encoded in stored:
        if kind not in touched:
            touched[kind] = dict(shelves[kind])
        if encoded is None:
            touched[kind].pop(key, None)
        else:
            touched[kind][key] = _DECODERS[kind].decode(encoded)
    shelves |= touched
    fields: dict[str, Any] = {kind: shelves[kind][0] for kind in _SINGLE}
    fields |= {kind: shelves[kind] for kind in _KEYED}
    whole = Campaign(**fields, map=replace(shelves["map"][0], chunks=shelves["chunks"]))
    return replace(whole, map=campaign.map) if campaign and whole.map == campaign.map else whole
