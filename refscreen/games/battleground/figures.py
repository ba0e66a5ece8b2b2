"""Puts zombies, soldiers, animals and corpses on the table."""

from collections.abc import Collection

from msgspec.structs import replace

from refscreen.actions import overrides, roster
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.game import ValueField
from refscreen.engine.params import SETTING, Choice, Flags, Maybe, Number, Settings, Text, maybe
from refscreen.games.battleground import book, death, kinds
from refscreen.model.creature import Creature

NERVE_FIELDS = {key: ValueField(key, key.title(), 0, 20) for key in ("morale", "gut")}
_SIZES = "|".join(book.SIZES)


def _admit(ctx: Context, pattern: Creature, name: str | None, stem: str) -> CreatureRef:
    taken = {each.name.casefold() for each in ctx.campaign.creatures.values()}
    numbered = (f"{stem} {number}" for number in range(1, len(taken) + 2))
    name = name or next(each for each in numbered if each.casefold() not in taken)
    return roster.admit(ctx, pattern, roster.usable_name(ctx, name))


def _soldier(rules: Ruleset, settings: dict[str, str], traits: Collection[str] = ()) -> Creature:
    values = {"morale": rules[book.Numbers].usual_morale} | overrides.read_values(
        settings, NERVE_FIELDS
    )
    return Creature(0, "", "Soldier", "party", 0, values, traits=("human", *sorted(traits)))


def _animal(size: str, traits: Collection[str] = ()) -> Creature:
    return Creature(0, "", "Animal", "party", 0, traits=(size, *sorted(traits)))


def _name(until: str) -> Maybe:
    return maybe(Text("Name", until=until), when=f"(?!(?:{until})$).*")


@action(
    "add",
    "Add zombies",
    "Creatures",
    roster.HOW_MANY,
    Choice("Kind", ("RD", "DD")),
    roster.CALLED,
    Flags("How", ("hidden",)),
)
def add_zombies(
    ctx: Context, count: Dice | None, kind: str, called: str | None, flags: frozenset[str]
) -> None:
    """Adds the Recently Deceased (RD) or the Decaying Dead (DD)."""
    pattern = Creature(0, "", kind, "enemy", 0, kinds.fresh_values(ctx.rules, kind))
    roster.admit_alike(ctx, pattern, roster.how_many(ctx, count, flags), called, flags)


@action(
    "add soldier",
    "Add a soldier",
    "Creatures",
    _name(f"{SETTING}|ignored"),
    Settings("Values", tuple(NERVE_FIELDS)),
    Flags("Nature", ("ignored",)),
)
def add_soldier(
    ctx: Context, name: str | None, settings: dict[str, str], flags: frozenset[str]
) -> None:
    """Adds a living human. Morale comes from the base game, and is 12 unless typed; Gut follows it
    unless typed. Someone with strange powers is `ignored` by zombies."""
    _admit(ctx, _soldier(ctx.rules, settings, flags), name, "Soldier").tell(" joins the battle.")


@action(
    "add squad",
    "Add a squad",
    "Creatures",
    Number("How many", 1, roster.MOST_AT_ONCE),
    Settings("Values", tuple(NERVE_FIELDS)),
    Flags("How", ("hidden",)),
)
def add_squad(ctx: Context, count: int, settings: dict[str, str], flags: frozenset[str]) -> None:
    """Adds so many numbered soldiers, each in a row of their own."""
    pattern = replace(_soldier(ctx.rules, settings), hidden="hidden" in flags)
    for _ in range(count):
        _admit(ctx, pattern, None, "Soldier").tell(" joins the battle.")


@action(
    "add animal",
    "Add an animal",
    "Creatures",
    _name(f"{_SIZES}|trained|ignored"),
    maybe(Choice("Size", book.SIZES), when=_SIZES),
    Flags("Nature", ("trained", "ignored")),
)
def add_animal(ctx: Context, name: str | None, size: str | None, flags: frozenset[str]) -> None:
    """Adds an animal, small unless you give a size. Unless `trained` it flees from zombies.
    One that is no mammal is `ignored` by them."""
    _admit(ctx, _animal(size or "small", flags), name, "Animal").tell(" is on the table.")


@action(
    "add corpse",
    "Add a corpse",
    "Creatures",
    _name(_SIZES),
    maybe(Choice("Size", book.SIZES), when=_SIZES),
)
def add_corpse(ctx: Context, name: str | None, size: str | None) -> None:
    """Adds a fresh corpse. It is a human's, which will rise, unless you give another size."""
    pattern = _animal(size) if size and size != "human" else _soldier(ctx.rules, {})
    corpse = _admit(ctx, pattern, name, "Corpse")
    corpse.tell(" lies on the table.")
    death.kill(corpse, gory=False)
