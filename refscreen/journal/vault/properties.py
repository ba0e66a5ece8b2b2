"""A page's kind and particulars as a note's properties, which are the YAML at its top."""

import re
from contextlib import suppress
from typing import Any, get_args

from refscreen.base.errors import Refused
from refscreen.content.yaml_files import parse_yaml, to_yaml
from refscreen.model.clock import DAY, HOUR, MINUTE, Clock
from refscreen.model.hexes import is_coord, parse_coord
from refscreen.model.journal import (
    FEWEST_SEGMENTS,
    MOST_SEGMENTS,
    About,
    Countdown,
    Evening,
    Faction,
    Handout,
    Note,
    OnAgenda,
    Place,
    Room,
    Scheduled,
    Site,
    Standing,
)

Properties = dict[str, Any]

FULL_TITLE = "full-title"
"""The property that holds a title which could not be a file's name."""
_EVERY = "every-seconds"
_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
_DUE = re.compile(r"day (\d{1,6}), (\d\d):(\d\d)")


def with_front_matter(properties: Properties, body: str) -> str:
    return f"---\n{to_yaml(properties, compact=False)}---\n{body}"


def without_front_matter(text: str) -> tuple[Properties, str]:
    """A note's properties and its body. Whatever cannot be read as properties stays in the body."""
    if match := _FRONT_MATTER.match(text):
        with suppress(Refused):
            return parse_yaml("", match[1] or "{}", dict[str, Any]), text[match.end() :]
    return {}, text


def properties_of(about: About) -> Properties:
    """A page's kind, and those particulars that mean something outside its campaign."""
    match about:
        case Faction():
            found: Properties = {"kind": "faction", "standing": about.standing, "goal": about.goal}
        case Place():
            found = {"kind": "place", "hex": str(about.hex or "")}
        case Site():
            found = {"kind": "site", "hex": str(about.hex or "")}
        case Room():
            found = {"kind": "room", "key": about.key, "floor": about.floor, "state": about.state}
            found |= {"searched": about.is_searched, "hazard": about.hazard}
            found |= {"loot": list(about.loot), "things": [item.name for item in about.items]}
        case Handout():
            found = {"kind": "handout"}
        case Countdown():
            found = {"kind": "countdown", "segments": about.segments, "filled": about.filled}
            found |= {"cancelled": about.is_cancelled, **_timing(about)}
        case Scheduled():
            found = {"kind": "event", **_timing(about)}
        case Evening():
            found = {"kind": "evening"}
        case Note():
            found = {"kind": "ruling" if about.is_ruling else "note"}
    return {key: value for key, value in found.items() if value}


def _timing(about: OnAgenda) -> Properties:
    due = None if about.due is None else str(Clock(about.due))
    return {"due": due, _EVERY: about.every}


def take_text(properties: Properties, key: str, pattern: str = ".*") -> str | None:
    """Removes a property and returns it, if it is text that fits the pattern."""
    value = properties.get(key)
    if isinstance(value, str) and re.fullmatch(pattern, value, re.DOTALL | re.ASCII):
        del properties[key]
        return value
    return None


def take_about(properties: Properties) -> About:
    """The kind of page that properties describe. Those that it makes use of are removed.

    A person has no sheet here and an evening no log, so each becomes a note. A site has no plan, so
    it becomes a place, and its rooms notes.
    """
    kinds = "note|ruling|person|evening|room|faction|place|site|handout|event|countdown"
    match take_text(properties, "kind", kinds):
        case "faction":
            standing: Any = take_text(properties, "standing", "|".join(get_args(Standing)))
            return Faction(take_text(properties, "goal") or "", standing or "neutral")
        case "place" | "site" if is_coord(str(properties.get("hex"))):
            return Place(parse_coord(properties.pop("hex")))
        case "place" | "site":
            return Place()
        case "handout":
            return Handout()
        case "event":
            return Scheduled(_take_due(properties), _take_number(properties, _EVERY, 1, 366 * DAY))
        case "countdown":
            return _take_countdown(properties)
        case kind:
            return Note(is_ruling=kind == "ruling")


def _take_countdown(properties: Properties) -> Countdown:
    segments = _take_number(properties, "segments", FEWEST_SEGMENTS, MOST_SEGMENTS)
    segments = segments or Countdown().segments
    return Countdown(
        due=_take_due(properties),
        every=_take_number(properties, _EVERY, 1, 366 * DAY),
        segments=segments,
        filled=_take_number(properties, "filled", 0, segments) or 0,
        is_cancelled=take_text(properties, "cancelled", "true") is not None,
    )


def _take_number(properties: Properties, key: str, least: int, most: int) -> int | None:
    text = str(properties.get(key))
    if re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= most:
        return int(properties.pop(key))
    return None


def _take_due(properties: Properties) -> int | None:
    match = _DUE.fullmatch(take_text(properties, "due", _DUE.pattern) or "")
    if match is None:
        return None
    day, hour, minute = map(int, match.groups())
    return (day - 1) * DAY + hour * HOUR + minute * MINUTE


def as_list(properties: Properties) -> str:
    """Properties as a Markdown list, without the empty ones."""
    return "\n".join(f"- {key}: {_in_words(value)}" for key, value in properties.items() if value)


def _in_words(value: object) -> str:
    match value:
        case [[str(title)]]:
            # YAML reads a link that is not in quotes as a list in a list.
            return f"[[{title}]]"
        case list():
            return ", ".join(map(_in_words, value))
        case dict():
            return ", ".join(f"{key}: {_in_words(each)}" for key, each in value.items())
    return str(value)
