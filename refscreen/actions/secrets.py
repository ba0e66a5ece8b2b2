"""What the referee keeps from the players, and what the referee shows them."""

from collections.abc import Sequence

from refscreen.actions import exploring, mapping
from refscreen.engine.action import action
from refscreen.engine.display import Words, ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import (
    LONGEST_TEXT,
    Param,
    Text,
    Who,
    WhoOrWhere,
    maybe,
)
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Someone
from refscreen.model.hexes import Coord

_HORDE = maybe(Param("horde"), when="horde")


def row_words(members: Sequence[Someone]) -> Words:
    """What follows `hide` or `reveal` to mean a lone creature, or a whole horde."""
    return (ref(members[0]), "horde") if members[1:] else (ref(members[0]),)


def _set_hidden(turn: Turn, subject: Figure, hidden: bool, horde: str | None) -> None:
    for figure in turn.figures(turn.campaign.rows()[subject.now.row]) if horde else [subject]:
        figure.change(hidden=hidden, met=figure.now.met or not hidden)
    who = (subject, "'s horde") if horde else subject
    turn.log(who, " is hidden from the players." if hidden else " is shown to the players.")


_SUBJECT = WhoOrWhere(several=True)


@action("hide", "Hide from the players", "Creatures", _SUBJECT, _HORDE)
def hide(turn: Turn, subject: Figure | list[Coord], horde: str | None) -> None:
    """Takes a creature, its whole horde or some hexes off the player screen."""
    if isinstance(subject, Figure):
        _set_hidden(turn, subject, True, horde)
        return
    turn.change(map=turn.campaign.map.changed(*subject, fog="unknown"))
    turn.log(f"{mapping.named(subject)} hidden from the players.")


@action("reveal", "Show to the players", "Creatures", _SUBJECT, _HORDE)
def reveal(turn: Turn, subject: Figure | list[Coord], horde: str | None) -> None:
    """Puts a creature, its whole horde or some hexes on the player screen."""
    if isinstance(subject, Figure):
        _set_hidden(turn, subject, False, horde)
        return
    exploring.sight(turn, subject)
    turn.log(f"{mapping.named(subject)} shown to the players.")


@action("alias", "Give an alias", "Creatures", Who(), Text("Alias", may_be_empty=True))
def alias(turn: Turn, figure: Figure, name: str) -> None:
    """Sets what the players see a creature called, in earlier log lines too. `""` ends it."""
    figure.change(alias=" ".join(name.split()))
    turn.log(figure, f" is shown as {name}." if name else " has no alias.")


_NOTE = Text("Note", longest=LONGEST_TEXT, may_be_empty=True)


@action("note", "Write a note", "Creatures", WhoOrWhere(), _NOTE, writes_text=True)
def note(turn: Turn, subject: Figure | list[Coord], text: str) -> None:
    """Sets the private note on a creature or a hex."""
    if isinstance(subject, Figure):
        subject.change(note=text)
    else:
        turn.change(map=turn.campaign.map.changed(*subject, note=text))
    name = subject if isinstance(subject, Figure) else f"hex {subject[0]}"
    turn.log("Note on ", name, f": {text}" if text else " removed.")
