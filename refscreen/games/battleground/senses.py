"""Who notices something at a given distance."""

from collections.abc import Collection, Iterator

from refscreen.engine.action import action
from refscreen.engine.params import Flags, Number, Text, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import strong
from refscreen.games.battleground import book
from refscreen.model.names import pick_word

FLAGS = ("living", "seen", "night")
MOVED = Number("Inches moved", 0, 999)


def findings(
    inches: int, lure: str = "", moved: int = 0, flags: Collection[str] = ()
) -> Iterator[tuple[str, str]]:
    """What each kind of zombie does. Prey comes before noise or light; ranges are inclusive."""
    rules = book.rules()
    source = rules.lures.get(lure, book.Lure())
    sensed = f'senses the living (within {rules.sense}"), and takes the shortest way to them'
    reasons = {
        sensed: "living" in flags and inches <= rules.sense,
        "sees them, and takes the shortest way to them": "seen" in flags,
        f'hears the {lure} (within {source.noise}"), and goes there at full speed': 0
        < source.noise
        >= inches,
        f'hears the move (within {moved}"), and goes there at full speed': 0 < moved >= inches,
        f'sees the light (within {source.light}"), and goes there at full speed': "night" in flags
        and 0 < source.light >= inches,
    }
    yield (
        "RD",
        next((why for why, holds in reasons.items() if holds), "notices nothing, and wanders"),
    )
    yield "DD", sensed if reasons[sensed] else "notices nothing, and wanders"


@action(
    "notice",
    "Who notices this?",
    "Fight",
    Number("Inches", 0, 999),
    maybe(
        Text(
            "What", until="|".join((*FLAGS, "moving")), suggest=lambda *_: list(book.rules().lures)
        ),
        when=f"(?!(?:{'|'.join((*FLAGS, 'moving'))})$).*",
    ),
    maybe(MOVED, after="moving"),
    Flags("Also", FLAGS),
)
def notice(
    turn: Turn, inches: int, typed: str | None, moved: int | None, flags: frozenset[str]
) -> None:
    """Says whether an RD and a DD so far away notice a noise, a light at `night`, a move, or the
    `living`. Say `seen` if the RD passed a Sighting Check, which it makes at a +2 column shift."""
    lure = pick_word(typed, book.rules().lures) if typed else ""
    results = findings(inches, lure, moved or 0, flags)
    turn.log(f'At {inches}":', *((" ", strong(kind), f" {what}.") for kind, what in results))
