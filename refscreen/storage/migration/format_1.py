"""Reads what release 0.1.0 saved, and turns it into format 2."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any

import msgspec

from refscreen.storage import contents, database
from refscreen.storage.contents import Contents, Position, Step, StoredCurtain, derived_token
from refscreen.storage.migration import format_1_shapes as shapes
from refscreen.storage.migration.format_1_counters import party_with_states
from refscreen.storage.migration.format_1_creatures import upgraded_creature, with_whereabouts
from refscreen.storage.migration.format_1_log import upgraded_entries


def read(db: sqlite3.Connection) -> Contents:
    """The contents of a database in format 1.

    It had no tokens. They are derived from the time at which each step was saved, so that two
    computers that each upgrade their own copy still see which steps they share.
    """
    revision, head = db.execute("SELECT revision, head FROM position").fetchone()
    drawn, packed = db.execute("SELECT revision, packed FROM curtain").fetchone()
    return Contents(
        1,
        Position(revision, head, derived_token(tip(db), revision, head)),
        contents.read_records(db),
        _steps(db),
        contents.read_pictures(db),
        StoredCurtain(drawn, "", packed),
    )


def tip(db: sqlite3.Connection) -> int:
    """The token of the last step, undone or not."""
    last = db.execute("SELECT step, saved FROM steps ORDER BY step DESC LIMIT 1").fetchone()
    return derived_token(*last) if last else _first_token(db)


def _first_token(db: sqlite3.Connection) -> int:
    header = database.value(db, "SELECT json FROM records WHERE kind = 'header'")
    return derived_token(msgspec.json.decode(header, type=shapes.Header).seed if header else None)


def _steps(db: sqlite3.Connection) -> Iterator[Step]:
    query = "SELECT step, title, saved FROM steps WHERE step > 0"
    yield contents.filled(db, Step(0, "", 0, _first_token(db)))
    for number, title, saved in db.execute(query).fetchall():
        yield contents.filled(db, Step(number, title, saved, derived_token(number, saved)))


def renamed(kind: str) -> str:
    """What format 2 calls a kind of record."""
    return "pages" if kind == "notes" else kind


def record(game: str, kind: str, old: Any, key: int = 0) -> Any:
    """A record as format 2 has it, given its old kind and its id."""
    whole = _with_defaults(old, shapes.RECORDS[kind])
    if kind == "notes":
        about = {"kind": "note", "is_ruling": True}
        return {"id": key, "title": whole["title"], "about": about, "private": whole["text"]}
    if kind == "creatures":
        return with_whereabouts(game, upgraded_creature(game, whole))
    if kind == "departed":
        return upgraded_creature(game, whole)
    if kind == "party":
        return party_with_states(game, whole)
    if kind == "plans":
        for squad in whole["squads"]:
            squad["pattern"] = upgraded_creature(game, squad["pattern"])
    return whole


def log(game: str, old: list[Any]) -> list[Any]:
    """Log entries, with their offers, as format 2 has them."""
    return upgraded_entries(game, _with_defaults(old, list[shapes.Entry]))


def export(old: Any) -> Any:
    """A YAML export as format 2 has it."""
    whole = _with_defaults(old, shapes.Export)
    campaign = whole["campaign"]
    game = campaign["header"]["game"]
    for kind, held in campaign.items():
        if kind in shapes.KEYED:
            campaign[kind] = {key: record(game, kind, each, key) for key, each in held.items()}
        else:
            campaign[kind] = record(game, kind, held)
    whole["campaign"] = {renamed(kind): held for kind, held in campaign.items()}
    hexes = whole["hexes"]
    whole["hexes"] = dict(zip(hexes, record(game, "chunks", list(hexes.values())), strict=True))
    whole["log"] = log(game, whole["log"])
    for offer in (offer for entry in whole["log"] for offer in entry["offers"]):
        call = offer["call"]
        call["arguments"] = {name: json.dumps(data) for name, data in call["arguments"].items()}
    whole["format"] = 2
    return whole


def _with_defaults(old: Any, shape: Any) -> Any:
    """Also gives numbers and truths their types, which an export's YAML has as text."""
    return msgspec.to_builtins(msgspec.convert(old, shape, strict=False))
