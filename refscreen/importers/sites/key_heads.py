"""Finds the lines of a key that start rooms, among those that only look so."""

import re
from bisect import bisect
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from refscreen.sites.imported import check_room_count

_HEAD = re.compile(
    r"""(?P<indent>\ *)(?P<bullet>[-*+•]\ +)?(?P<hashes>\#{1,6}\ *)?(?P<bold>\*{1,3}|_{1,3})?
    (?P<word>(?:room|area|location|rm\.?)\ *\#?)?[(\[]?(?P<number>[0-9]{1,4})
    (?P<early>\*{1,3}|_{1,3})?
    (?:\ *(?P<mark>\\?[.):\]]{1,2}(?![0-9])|[-–—]{1,2}(?!\ ?[0-9]))|(?=\ |$))(?P<rest>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_FLOOR = re.compile(
    r"[#*_ ]*(?P<name>(?:the )?(?:(?:\w+ (?:floor|storey|level))|(?:floor|level) -?\w{1,5}"
    r"|basement(?: \d)?|cellar|upstairs|downstairs))[*_: ]*",
    re.IGNORECASE,
)
_LONGEST_JUMP = 200
_LONGEST_RUN = 200


class Weight(IntEnum):
    """How plainly a line is marked as a room's."""

    BARE = 0
    PLAIN = 1
    BOLD = 2
    WORDED = 3
    HEADING = 4


class Style(NamedTuple):
    """How a numbered line is written."""

    weight: Weight
    level: int
    """How many # it has."""
    indent: int
    is_bulleted: bool
    mark: str


class Head(NamedTuple):
    """A line that starts with a number."""

    line: int
    number: int
    style: Style
    rest: str
    """What follows the number."""
    follows_gap: bool


def floor_name(line: str) -> str | None:
    """The floor that a line announces, if it does nothing else."""
    match = _FLOOR.fullmatch(line) if len(line) < 40 else None
    return match["name"] if match else None


def room_heads(lines: Sequence[str]) -> list[Head]:
    """The lines that start rooms. A number may come twice, as when each floor starts at 1."""
    heads = _candidates(lines)
    floors = [index for index, line in enumerate(lines) if floor_name(line)]
    rooms: list[Head] = []
    used: set[int] = set()
    item: Head | None = None
    for index, head in enumerate(heads):
        if rooms:
            room = rooms[-1]
            is_new_floor = head.style == room.style and _has_between(floors, room.line, head.line)
            is_item = item and _continues(item, room, heads[index : index + _LONGEST_RUN])
            if not is_new_floor and (is_item or not _is_room(head, room, used)):
                item = head
                continue
        rooms.append(head)
        used.add(head.number)
        item = None
        check_room_count(len(rooms))
    return rooms


def _has_between(ordered: list[int], low: int, high: int) -> bool:
    return bisect(ordered, low) < bisect(ordered, high)


def _candidates(lines: Sequence[str]) -> list[Head]:
    """The numbered lines, from the first room's on."""
    heads = [head for index in range(len(lines)) if (head := _head(lines, index))]
    if marked := [head for head in heads if head.style.weight > Weight.BARE]:
        heads = marked
    titles = [head for head in heads if head.style.level == 1]
    if len(heads) > 1 and titles == heads[:1] and titles[0].number >= heads[1].number:
        del heads[0]
    if not heads:
        return []
    # A list of rumours may come before the rooms, and is marked less plainly than they are.
    starts = [head for head in heads if head.number == heads[0].number]
    first = max(starts, key=lambda head: head.style.weight)
    after = heads[heads.index(first) :]
    resumed = next((head for head in after if head.style == heads[0].style), first)
    return after if resumed.number == first.number else heads


def _head(lines: Sequence[str], index: int) -> Head | None:
    match = _HEAD.fullmatch(lines[index])
    if match is None or floor_name(lines[index]):
        return None
    rest = match["rest"].strip()
    if match["bold"] and not match["early"]:
        rest = match["bold"] + rest
    if match["hashes"]:
        weight = Weight.HEADING
    elif match["word"]:
        weight = Weight.WORDED
    else:
        weight = Weight.BOLD if match["bold"] else Weight.PLAIN
    if not (match["mark"] or match["hashes"]):
        words = rest.strip("*_ ")
        is_name = words[:1].isupper() and len(words.split()) <= 5 and not words.endswith(".")
        is_set_off = bool(match["early"] or re.match(r"[*_]+[^*_]+(?:[:.][*_]|[*_]+:)", rest))
        if words and not (is_name or is_set_off):
            return None
        if weight is Weight.PLAIN:
            weight = Weight.BARE
    style = Style(
        weight,
        level=(match["hashes"] or "").count("#"),
        indent=len(match["indent"]) // 2,
        is_bulleted=bool(match["bullet"]),
        mark=match["mark"] or "",
    )
    follows_gap = index > 0 and not lines[index - 1].strip()
    return Head(index, int(match["number"]), style, rest, follows_gap)


def _continues(item: Head, room: Head, coming: Sequence[Head]) -> bool:
    """Whether the first of the coming lines is the next item of a list inside the room."""
    head = coming[0]
    if head.style != item.style or head.number != item.number + 1:
        return False
    if head.style != room.style:
        return True
    # It could be either. The list goes on if a room's number is still to come after it.
    for step, later in enumerate(coming):
        if later.number != head.number + step:
            if room.number < later.number < head.number + step:
                return True
            break
    return head.line == item.line + 1 and (room.follows_gap or head.number != room.number + 1)


def _is_room(head: Head, room: Head, used: set[int]) -> bool:
    """Whether a numbered line after a room's is another room's."""
    ours = head.style
    theirs = room.style
    is_inside = ours.indent > theirs.indent or ours.is_bulleted > theirs.is_bulleted
    if is_inside and not ours.level:
        return False
    if ours.weight is theirs.weight is Weight.HEADING and ours.level == theirs.level:
        return True
    is_next = head.number == room.number + 1
    if head.number in used:
        return ours == theirs and ours.weight is Weight.WORDED
    if ours.weight < theirs.weight or ours.level > theirs.level > 0 or ours.weight is Weight.BARE:
        return is_next
    if ours.weight is Weight.PLAIN:
        return head.number != 1 and abs(head.number - room.number) <= _LONGEST_JUMP
    return is_next or bool(ours.mark) or ours.weight is Weight.HEADING or ours == theirs
