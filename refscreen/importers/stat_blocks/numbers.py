"""Finds the runs of numbers that mark stat blocks, such as `4 HP, 1 Armor, STR 12`."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple


class Stat(Enum):
    """One of a block's numbers. The value is its name in this game."""

    HP = "HP"
    DEFENSE = "Defense"
    STR = "STR"
    DEX = "DEX"
    WIL = "WIL"


SCORES = (Stat.STR, Stat.DEX, Stat.WIL)
_SPELLINGS = {
    Stat.HP: ("hp", "hit protection", "hit points"),
    Stat.DEFENSE: ("armor", "armour", "defense", "defence", "def"),
    Stat.STR: ("str", "strength"),
    Stat.DEX: ("dex", "dexterity"),
    Stat.WIL: ("wil", "will", "willpower", "ctrl", "control", "cha"),
}
_STATS = {word: stat for stat, words in _SPELLINGS.items() for word in words}
_LABEL = rf"(?:{'|'.join(_STATS)})(?![a-z])"
_VALUE = r"[0-9]{0,2}d[0-9]{1,3}(?:\+[0-9]{1,2})?|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9}"
_FLAGS = re.IGNORECASE | re.ASCII
_NUMBER_FIRST = re.compile(
    rf"(?<![\w+/])(?<!\d\.)(?P<value>{_VALUE})\s?(?P<label>{_LABEL})(?!: ?\d)"
    rf"(?P<alike>(?:, ?{_LABEL})? and {_LABEL}(?!:? ?\d))?",
    _FLAGS,
)
_LABEL_FIRST = re.compile(
    rf"\b(?P<label>{_LABEL}) ?[:=]?\s?(?P<value>{_VALUE})(?:/\d{{1,3}})?(?!\w)(?P<alike>)", _FLAGS
)
_ANY_LABEL = re.compile(rf"(?<![a-z]){_LABEL}", _FLAGS)
_BETWEEN = re.compile(r"[\s,;.|/·•–—()\[\]-]{0,8}(?:and )?")
_REMARK = re.compile(r" ?[(\[]([^()\[\]\d\n]{1,60})[)\]]")
_STRAY_NUMBER = re.compile(r" \d")
_LONGEST_VALUE = 12


class Run(NamedTuple):
    """Numbers that stand together, and where in the text they do."""

    start: int
    end: int
    values: dict[Stat, str]
    """Each as it was written: a number, or dice."""
    remarks: list[str]
    """What stood in brackets among them, such as the kind of armour."""


def run_at(text: str, start: int) -> Run:
    """The numbers that start just there. It ends where one would come for the second time."""
    values: dict[Stat, str] = {}
    remarks: list[str] = []
    end = start
    at = start
    while match := _NUMBER_FIRST.match(text, at) or _LABEL_FIRST.match(text, at):
        stat = _STATS[match["label"].lower()]
        if stat in values:
            break
        values[stat] = match["value"].replace(",", "").lower()
        for label in _ANY_LABEL.findall(match["alike"] or ""):
            values.setdefault(_STATS[label.lower()], values[stat])
        end = match.end()
        if remark := _REMARK.match(text, end):
            remarks.append(f"{stat.value}: {remark[1]}")
            end = remark.end()
        between = _BETWEEN.match(text, end)
        at = between.end() if between else end
    return Run(start, end, values, remarks)


def runs_in(text: str) -> Iterator[Run]:
    """Every run of numbers, in order."""
    at = 0
    while label := _ANY_LABEL.search(text, at):
        run = run_at(text, label.start())
        earliest = max(at, label.start() - _LONGEST_VALUE)
        before = _NUMBER_FIRST.search(text, earliest, label.end())
        if before:
            run = _likelier(text, run_at(text, before.start()), run)
        if run.values:
            yield run
        at = max(run.end, label.end())


def _likelier(text: str, number_first: Run, label_first: Run) -> Run:
    """Chooses between two readings: in `Guard 2 HP 4 STR 9`, the 2 is part of the name."""
    if len(number_first.values) != len(label_first.values):
        return max(number_first, label_first, key=lambda each: len(each.values))
    return label_first if _STRAY_NUMBER.match(text, number_first.end) else number_first
