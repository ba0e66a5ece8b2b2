"""Adds, names and removes creatures."""

import re
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from refscreen.actions import timeline, turn_order
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import (
    LONGEST_NAME,
    LONGEST_TEXT,
    SETTING,
    Amount,
    Choice,
    Flags,
    Picture,
    Settings,
    Several,
    Text,
    Who,
    maybe,
)
from refscreen.engine.turn import Turn
from refscreen.engine.wording import they_are
from refscreen.model.creature import Condition, Creature, Side
from refscreen.model.hexes import is_coord

MOST_AT_ONCE = 500
MOST_CREATURES = 2000
HOW_MANY = maybe(Amount("Count"), when=r"-?\d.*|d\d.*")
HOW = Flags("How", ("hidden", "ally"))
MANNER = "|".join(HOW.words)
HIDDEN = Flags("How", ("hidden",))
AFTER_A_NAME = f"{SETTING}|(?-i:hidden)"
"""Ends a newcomer's name. With a capital, as in The Hidden, the word is part of it."""
CALLED = maybe(Text("Name", until=MANNER), after="as")


def how_many(turn: Turn, amount: Dice | None, flags: Collection[str]) -> int:
    secret = "hidden" in flags
    count = turn.roll(amount, "How many", secret=secret).total if amount else 1
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refused(f"One add makes from 1 to {MOST_AT_ONCE} creatures, not {count:,}.")
    return count


def is_taken(turn: Turn, name: str) -> bool:
    return any(each.name.casefold() == name.casefold() for each in turn.campaign.creatures.values())


def usable_name(turn: Turn, name: str) -> str:
    name = " ".join(name.split())
    if name.lower() == "party" or name.startswith("#") or is_coord(name):
        raise Refused(f"{quoted(name)} cannot be a name: it reads as the party, a hex or a number.")
    keys = "|".join(field.key for field in turn.game.fields)
    if re.search(rf" ({keys}) [=\d]", name, re.IGNORECASE):
        raise Refused(f"{quoted(name)} is no name: write values with no spaces, as in hp=4.")
    if name.endswith(" hidden"):
        raise Refused(f"{quoted(name)} is no name: leave out the last word, then hide them.")
    if is_taken(turn, name):
        raise Refused(f"Someone is already called {quoted(name)}.")
    return name


def admit(turn: Turn, pattern: Creature, name: str, row: int = 0) -> Figure:
    """Adds one creature like the pattern, in a row of its own unless one is given."""
    if len(turn.campaign.creatures) >= MOST_CREATURES:
        raise Refused(f"The tracker holds at most {MOST_CREATURES:,} creatures.")
    key = turn.new_id()
    turn.put(replace(pattern, id=key, name=name, row=row or key, met=turn.campaign.fighting))
    if not row:
        turn_order.seat(turn, turn[key])
    turn.game.settle(turn[key], turn[key].now)
    turn_order.welcome(turn, turn[key])
    return turn[key]


def admit_alike(
    turn: Turn, pattern: Creature, count: int, called: str | None, flags: Collection[str] = ()
) -> list[Figure]:
    """Adds numbered creatures, which join the horde of their like if there is one."""
    side: Side = "party" if "ally" in flags else pattern.side
    pattern = replace(pattern, side=side, hidden=pattern.hidden or "hidden" in flags)
    stem = " ".join((called or pattern.kind).split())
    if called and count == 1 and not _has_like(turn, pattern, stem):
        added = [admit(turn, pattern, usable_name(turn, stem))]
    else:
        added = _admit_numbered(turn, pattern, count, stem)
    if count == 1:
        turn.log(added[0], " is added.")
    else:
        turn.log(added[0], " to " if added[2:] else " and ", added[-1], " are added.")
    return added


def _namesakes(turn: Turn, stem: str) -> list[tuple[Creature, int]]:
    """Those whose name is the stem, with or without a number, and the number of each."""
    numbered = re.compile(rf"{re.escape(stem)}(?: (\d{{1,9}}))?", re.IGNORECASE)
    found = ((each, numbered.fullmatch(each.name)) for each in turn.campaign.creatures.values())
    return [(each, int(match[1] or 1)) for each, match in found if match]


def _is_like(creature: Creature, pattern: Creature) -> bool:
    return creature.kind == pattern.kind and creature.side == pattern.side


def _has_like(turn: Turn, pattern: Creature, stem: str) -> bool:
    """Whether there is a numbered creature of that name and kind, to count on from."""
    numbered = (each for each, _ in _namesakes(turn, stem) if each.name.lower() != stem.lower())
    return any(_is_like(each, pattern) for each in numbered)


def _admit_numbered(turn: Turn, pattern: Creature, count: int, stem: str) -> list[Figure]:
    namesakes = _namesakes(turn, stem)
    alike = (each for each, _ in namesakes if _is_like(each, pattern) and not each.absence)
    row = next((each.row for each in alike), 0)
    last = max((number for _, number in namesakes), default=0)
    usable_name(turn, f"{stem} {last + 1}")
    added = []
    for number in range(last + 1, last + count + 1):
        name = f"{stem} {number}" if last or count > 1 else stem
        added.append(admit(turn, pattern, name, row))
        row = added[-1].now.row
    return added


def dismiss(turn: Turn, figures: Sequence[Figure]) -> None:
    leaving = {figure.id: figure.now for figure in figures}
    campaign = turn.campaign
    traces = {key: _trace(creature) for key, creature in leaving.items()}
    staying = {key: each for key, each in campaign.creatures.items() if key not in leaving}
    turn.change(creatures=staying, departed={**campaign.departed, **traces})
    for row, members in turn.campaign.rows().items():
        if not members:
            turn_order.unseat(turn, row)


def _trace(creature: Creature) -> Creature:
    """Its stat block stays, since someone whom it infected may yet become its like."""
    fate = () if creature.alive else (Condition("Dead"),)
    return replace(
        creature, counters={}, conditions=fate, life=None, items=(), note="", portrait=""
    )


def change_side(turn: Turn, figure: Figure, side: Side) -> None:
    """Someone who changes sides leaves their horde, and goes to the end of the other side."""
    alone = len(turn.campaign.rows()[figure.now.row]) == 1
    row = figure.now.row if alone else turn.new_id()
    if figure.in_party and figure.now.shown:
        figure.change(known_by_name=True)
    figure.change(side=side, met=figure.now.met or figure.in_party, row=row)
    turn_order.seat(turn, figure)


def free_to_go(turn: Turn, figures: Sequence[Figure]) -> list[Figure]:
    """Those who may be removed: anyone without a note, and those whom the referee ticks.

    A note goes with its creature, so where there is nobody to ask, those with one stay.
    """
    noted = [each for each in figures if each.now.note]
    ticked = turn.tick("These have a note. Tick who is removed, note and all", noted)
    kept = [each for each in noted if each not in ticked]
    if kept:
        turn.log(they_are(kept), " kept, because of a note.")
    return [each for each in figures if each not in kept]


def take_out(turn: Turn, figures: Sequence[Figure]) -> None:
    """Removes creatures, says so, and lets the game settle what their going changes."""
    if figures:
        turn.log(they_are(figures), " removed.")
        turn.game.leaving(figures)
        dismiss(turn, figures)


@action("remove", "Remove", "Creatures", Several())
def remove(turn: Turn, figures: list[Figure]) -> None:
    """Takes creatures out of the tracker. The window first asks about anyone with a note."""
    if turn.cup.attended:
        figures = free_to_go(turn, figures)
    take_out(turn, figures)


@action("rename", "Rename", "Creatures", Who(), Text("New name"))
def rename(turn: Turn, figure: Figure, name: str) -> None:
    """Changes a creature's name, in earlier log lines too."""
    old = figure.name
    figure.change(name="")
    figure.change(name=usable_name(turn, name))
    turn.log(f"{old} is now called ", figure, ".")


@action("side", "Change side", "Creatures", Who(), Choice("Side", ("party", "enemy")))
def side(turn: Turn, figure: Figure, new: Side) -> None:
    """Brings a creature into the party, or turns it against them."""
    if figure.now.side == new:
        raise Refused(f"{figure.name} is already with the {new}.")
    before = figure.now
    change_side(turn, figure, new)
    turn.log(figure, f" joins the {new}.")
    turn.game.settle(figure, before)


def set_aside(figure: Figure) -> None:
    figure.change(absence="benched")
    figure.count(benched=max(1, figure.turn.now))


@action("bench", "Bench", "Creatures", Several())
def bench(turn: Turn, figures: list[Figure]) -> None:
    """Sets aside an absent player's survivor, or bystanders: no rations, saves, turns or timers."""
    here = [each for each in figures if not each.now.absence]
    if not here:
        raise Refused(f"{figures[0].name} is already {figures[0].now.absence}.")
    for figure in here:
        set_aside(figure)
    turn.log(they_are(here), " benched.")


@action("unbench", "Bring back from the bench", "Creatures", Several())
def unbench(turn: Turn, figures: list[Figure]) -> None:
    """Brings them back, with every timer as it was left."""
    benched = [each for each in figures if each.now.absence == "benched"]
    if not benched:
        raise Refused(f"{figures[0].name} is not benched.")
    for figure in benched:
        timeline.postpone(figure, turn.now - figure.counter("benched"))
        figure.change(absence="", met=figure.now.met or turn.campaign.fighting)
        figure.count(benched=0)
    turn.log(they_are(benched), " back.")


_WORDS = {
    "background": LONGEST_NAME,
    "pronouns": LONGEST_NAME,
    "description": LONGEST_TEXT,
    "reminder": LONGEST_TEXT,
}


def read_words(settings: Mapping[str, str]) -> dict[str, str]:
    for key, text in settings.items():
        if key not in _WORDS:
            raise Refused(f"There is no {quoted(key)} to set: try {listed(_WORDS, 'or')}.")
        if len(text) > _WORDS[key]:
            raise Refused(f"The {key} can be at most {_WORDS[key]:,} characters long.")
    return dict(settings)


@action(
    "describe", "Describe", "Creatures", Who(), Settings("Details", tuple(_WORDS)), writes_text=True
)
def describe(turn: Turn, figure: Figure, settings: dict[str, str]) -> None:
    """Sets the words on someone's sheet. The `reminder` is for you alone, and is never printed."""
    if not settings:
        raise Refused("Say what to set, as in background=Nurse.")
    figure.change(**read_words(settings))
    turn.log(figure, f": {listed(settings)} changed.")


@action("portrait", "Set a portrait", "Creatures", Who(), maybe(Picture()))
def portrait(turn: Turn, figure: Figure, picture: bytes | None) -> None:
    """Stores a PNG or JPEG in the campaign as someone's portrait; with no file, removes it."""
    figure.change(portrait=turn.keep_picture(picture) if picture else "")
    turn.log(figure, " has a new portrait." if picture else " has no portrait.")
