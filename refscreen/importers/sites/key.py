"""Reads a numbered key, in Markdown or plain text."""

import re
from collections.abc import Iterator, Sequence
from textwrap import dedent

from refscreen.base.phrases import listed
from refscreen.importers.sites.key_heads import Head, floor_name, room_heads
from refscreen.importers.sites.key_text import name_and_rest, sort_text
from refscreen.model.floor_plan import OUTSIDE, DoorState, Floor, Opening
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.imported import UNNAMED, Unreadable

LONGEST_KEY = 2_000_000
"""In characters."""
_MOST_LINES = 100_000
_HEADING = re.compile(r"(#{1,6}) ")
_RULE = re.compile(r" *(?:-{3,}|={3,}|\*{3,}|_{3,})")
_BELOW_GROUND = re.compile("basement|cellar|lower|-[0-9]", re.IGNORECASE)
_KEY = re.compile(r"(?<![\w.])([0-9]{1,4})(?![\w'’]| ?(?:ft|feet|foot|m|hp|turns?)\b)")
_OUTDOORS = re.compile(r"\b(?:outside|out|outdoors|street)\b")
_STATES: dict[DoorState, str] = {
    "secret": r"\b(?:secret|hidden|concealed)\b",
    "barricaded": r"\b(?:barricaded|barred|blocked|boarded)\b",
    "locked": r"\b(?:pad)?locked\b",
    "open": r"\b(?:open|arch|archway|doorway|stairs?)\b",
}


def read(text: str) -> tuple[Blueprint, tuple[str, ...]]:
    """The rooms of a key, and sentences on whatever had to be changed."""
    if len(text) > LONGEST_KEY:
        raise Unreadable(f"is over the limit of {LONGEST_KEY:,} characters for a key")
    lines = [_cleaned(line) for line in text.splitlines()]
    if len(lines) > _MOST_LINES:
        raise Unreadable(f"is over the limit of {_MOST_LINES:,} lines for a key")
    heads = room_heads(lines)
    if not heads:
        raise Unreadable("has no numbered rooms: start each on a line such as “1. Lobby”")
    title, preface = _title(lines[: heads[0].line])
    floors = _Floors()
    about = sort_text(floors.without_headings(preface))
    keys = _keys(heads)
    rooms = []
    exits = {}
    ends = [*(head.line for head in heads[1:]), len(lines)]
    for key, head, end in zip(keys, heads, ends, strict=True):
        own, aside = _cut(lines[head.line + 1 : end], head)
        name, first = name_and_rest(head.rest)
        found = sort_text(dedent("\n".join(own)).split("\n"), first)
        level = floors.present()
        rooms.append(
            PlannedRoom(
                key, name, level, text=found.text, secret=found.secret, loot=tuple(found.loot)
            )
        )
        exits[key] = found.exits
        about.private += ["", *floors.without_headings(aside)]
    moved = [
        f"{head.number} is now {key}"
        for key, head in zip(keys, heads, strict=True)
        if key != head.number
    ]
    remarks = (f"Each room needs a number of its own, so {listed(moved)}.",) if moved else ()
    rooms.sort(key=lambda room: room.key)
    openings = tuple(_openings(rooms, exits))
    return Blueprint(title, tuple(rooms), openings, floors.all(), about.text, about.secret), remarks


def _cleaned(line: str) -> str:
    """A line with ordinary spaces, and without what cannot be seen."""
    spaced = re.sub(r"[^\S ]", " ", line.expandtabs(4))
    return re.sub("[\0-\x1f\u200b\ufeff\ud800-\udfff]", "", spaced).rstrip()


class _Floors:
    """Follows the headings that say which floor the next rooms are on."""

    def __init__(self) -> None:
        self._used: dict[int, Floor] = {}
        self._floor = Floor()

    def without_headings(self, lines: Sequence[str]) -> list[str]:
        """Takes note of any floor that the lines announce, and returns the others."""
        for name in filter(None, map(floor_name, lines)):
            if _BELOW_GROUND.search(name):
                level = min([0, *self._used]) - 1
            else:
                level = max([-1, *self._used]) + 1
            named = (each for each in self._used.values() if each.name == name)
            self._floor = next(named, Floor(level, name))
        return [line for line in lines if not floor_name(line)]

    def present(self) -> int:
        """The level for the next room."""
        self._used[self._floor.level] = self._floor
        return self._floor.level

    def all(self) -> tuple[Floor, ...]:
        return tuple(self._used[level] for level in sorted(self._used))


def _title(preface: list[str]) -> tuple[str, list[str]]:
    """The site's name, if the first line is one, and the other lines."""
    lines = "\n".join(line for line in preface if not _RULE.fullmatch(line)).strip().split("\n")
    first = lines[0]
    name, rest = name_and_rest(first)
    is_title = first.startswith("#") or not (rest or first.endswith((".", ":")))
    if name == UNNAMED or floor_name(first) or not is_title:
        return "", lines
    return name, [rest, *lines[1:]]


def _keys(heads: Sequence[Head]) -> list[int]:
    """Each room's number, or a new one where that is 0 or taken."""
    spare = max(head.number for head in heads)
    keys: list[int] = []
    for head in heads:
        if head.number == 0 or head.number in keys:
            spare += 1
            keys.append(spare)
        else:
            keys.append(head.number)
    return keys


def _cut(lines: list[str], head: Head) -> tuple[list[str], list[str]]:
    """A room's own lines, and those from a heading that is about something else."""
    lines = [line for line in lines if not _RULE.fullmatch(line)]
    for index, line in enumerate(lines):
        heading = _HEADING.match(line)
        if floor_name(line) or (heading and len(heading[1]) <= (head.style.level or 2)):
            return lines[:index], lines[index:]
    return lines, []


def _openings(rooms: Sequence[PlannedRoom], exits: dict[int, list[str]]) -> Iterator[Opening]:
    """One way for each two rooms of which either names the other. The stricter state stands."""
    levels = {room.key: room.floor for room in rooms}
    by_name: dict[str, list[int]] = {}
    for room in rooms:
        by_name.setdefault(room.name.casefold(), []).append(room.key)
    said: dict[tuple[int, int | None], str] = {}
    for key, phrases in exits.items():
        for phrase in map(str.casefold, phrases):
            for beyond in _destinations(phrase, by_name):
                if beyond is OUTSIDE:
                    said[key, OUTSIDE] = f"{said.get((key, OUTSIDE), '')} {phrase}"
                elif beyond != key and beyond in levels:
                    pair = (min(key, beyond), max(key, beyond))
                    said[pair] = f"{said.get(pair, '')} {phrase}"
    for number, ((key, beyond), words) in enumerate(said.items(), 1):
        states = (state for state, pattern in _STATES.items() if re.search(pattern, words))
        is_stairs = beyond is not OUTSIDE and levels[key] != levels[beyond]
        state: DoorState = next(states, "open" if is_stairs else "closed")
        yield Opening(number, key, beyond, "stairs" if is_stairs else "door", state)


def _destinations(phrase: str, by_name: dict[str, list[int]]) -> list[int | None]:
    """The keys that one exit names, by number or else by name."""
    # In "2 (locked, key in 5)" the aside names no exit, but in "Ward (2)" it does.
    plain = re.sub(r"\((?![0-9]+\))[^()]*\)", " ", phrase)
    if numbers := _KEY.findall(plain):
        return list(map(int, numbers))
    words = re.findall(r"[\w'’-]+", plain)[:20]
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            named = by_name.get(" ".join(words[start : start + length]), [])
            if len(named) == 1:
                return [named[0]]
    return [OUTSIDE] if _OUTDOORS.search(plain) else []
