"""Brings creatures from the bestiary into play."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from refscreen.actions import overrides, roster
from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.game import Field
from refscreen.engine.params import SETTING, Settings, Text
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.errors import quoted
from refscreen.games.dead_are_coming import book
from refscreen.model.creature import Attack, Creature
from refscreen.model.names import pick

STAT_FIELDS = {
    "hp": Field("hp", "HP", 1, 999),
    **{score: Field(score, score.upper(), 1, 99) for score in book.SCORES},
    "def": Field("def", "Defense", 0, 20),
}


def full_values(hp: int, scores: Sequence[int], defense: int = 0) -> dict[str, int]:
    values = {"hp": hp, **dict(zip(book.SCORES, scores, strict=True))}
    return values | {f"max_{key}": value for key, value in values.items()} | {"def": defense}


def typed_values(turn: Turn, settings: dict[str, str], who: str) -> dict[str, int]:
    """A score that is not given is 10, and HP is rolled."""
    typed = overrides.read_values(settings, STAT_FIELDS)
    hp = typed.get("hp") or turn.roll("d6", f"{who}: HP").total
    return full_values(hp, [typed.get(score, 10) for score in book.SCORES], typed.get("def", 0))


def pattern(kind: str) -> Creature:
    block = book.bestiary()[kind]
    values = full_values(block.hp, block.scores, block.defense)
    return Creature(0, "", kind, "enemy", 0, values, traits=block.traits, attacks=block.attacks)


def named_in(text: str) -> list[tuple[int, str]]:
    """The creatures in a table's result: "1 Hulk and 3 Runners"."""
    kinds = "|".join(map(re.escape, book.bestiary()))
    found = re.findall(rf"\b(\d{{1,3}}) ({kinds})s?\b", text)
    return [(int(count), kind) for count, kind in found if int(count)]


def bring(turn: Turn, count: int, kind: str, called: str | None = None) -> None:
    foe = pattern(kind)
    roster.admit_alike(turn, foe, count, called)
    if "band" in foe.traits:
        turn.log(bad(" It fights at band scale: small arms cannot hurt it."), follows=True)


_KIND = Text("Creature", until="as", suggest=lambda *_: list(book.bestiary()))


@action("add", "Add creatures", "Creatures", roster.HOW_MANY, _KIND, roster.CALLED)
def add(turn: Turn, count: Dice | None, typed: str, called: str | None) -> None:
    """Adds creatures from the bestiary. Like foes form one horde."""
    names = [(kind, kind) for kind in book.bestiary()]
    singular = next((kind for kind, _ in names if f"{kind}s".lower() == typed.lower()), typed)
    kind = pick(singular, names, f"The bestiary has no {quoted(typed)}.")
    bring(turn, roster.how_many(turn, count), kind, called)


@action(
    "add band",
    "Add a band",
    "Creatures",
    Text("Name", until=SETTING),
    Settings("Values", tuple(STAT_FIELDS)),
)
def add_band(turn: Turn, name: str, settings: dict[str, str]) -> None:
    """Adds twenty people who fight as one. One person's weapons cannot hurt a band,
    and its attacks on one person are enhanced."""
    band = Creature(0, "", "Band", "enemy", 0, traits=("band",), attacks=(Attack("Weapons", 6),))
    roster.admit_alike(turn, replace(band, values=typed_values(turn, settings, name)), 1, name)
