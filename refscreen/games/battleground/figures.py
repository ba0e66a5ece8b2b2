"""Puts zombies, soldiers, animals and corpses on the table."""

from refscreen.actions import overrides, roster
from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import SETTING, Choice, Flags, Maybe, Settings, Text, maybe
from refscreen.engine.turn import Turn
from refscreen.games.battleground import book, harm
from refscreen.model.creature import Creature

USUAL_MORALE = 12
NERVE_FIELDS = {key: Field(key, key.title(), 0, 20) for key in ("morale", "gut")}
_SIZES = "|".join(book.SIZES)


def _admit(turn: Turn, pattern: Creature, name: str | None, stem: str) -> Figure:
    numbered = (f"{stem} {number}" for number in range(1, roster.MOST_CREATURES + 2))
    name = name or next(each for each in numbered if not roster.is_taken(turn, each))
    return roster.admit(turn, pattern, roster.usable_name(turn, name))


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
def add(
    turn: Turn, count: Dice | None, kind: str, called: str | None, flags: frozenset[str]
) -> None:
    """Adds the Recently Deceased (RD) or the Decaying Dead (DD)."""
    pattern = Creature(0, "", kind, "enemy", 0, harm.fresh_values(kind))
    roster.admit_alike(turn, pattern, roster.how_many(turn, count), called, flags)


@action(
    "add soldier",
    "Add a soldier",
    "Creatures",
    _name(f"{SETTING}|ignored"),
    Settings("Values", tuple(NERVE_FIELDS)),
    Flags("Nature", ("ignored",)),
)
def add_soldier(
    turn: Turn, name: str | None, settings: dict[str, str], flags: frozenset[str]
) -> None:
    """Adds a living human. Morale comes from the base game, and is 12 unless typed; Gut follows it
    unless typed. Someone with strange powers is `ignored` by zombies."""
    values = {"morale": USUAL_MORALE} | overrides.read_values(settings, NERVE_FIELDS)
    pattern = Creature(0, "", "Soldier", "party", 0, values, traits=("human", *sorted(flags)))
    _admit(turn, pattern, name, "Soldier").tell(" joins the battle.")


@action(
    "add animal",
    "Add an animal",
    "Creatures",
    _name(f"{_SIZES}|trained|ignored"),
    maybe(Choice("Size", book.SIZES), when=_SIZES),
    Flags("Nature", ("trained", "ignored")),
)
def add_animal(turn: Turn, name: str | None, size: str | None, flags: frozenset[str]) -> None:
    """Adds an animal, small unless you give a size. Unless `trained` it flees from zombies.
    One that is no mammal is `ignored` by them."""
    pattern = Creature(0, "", "Animal", "party", 0, traits=(size or "small", *sorted(flags)))
    _admit(turn, pattern, name, "Animal").tell(" is on the table.")


@action(
    "add corpse",
    "Add a corpse",
    "Creatures",
    _name(_SIZES),
    maybe(Choice("Size", book.SIZES), when=_SIZES),
)
def add_corpse(turn: Turn, name: str | None, size: str | None) -> None:
    """Adds a fresh corpse. It is a human's, which will rise, unless you give another size."""
    human = size in (None, "human")
    values = {"morale": USUAL_MORALE} if human else {}
    corpse = _admit(
        turn,
        Creature(
            0, "", "Soldier" if human else "Animal", "party", 0, values, traits=(size or "human",)
        ),
        name,
        "Corpse",
    )
    corpse.tell(" lies on the table.")
    harm.kill(corpse, gory=False)
