"""Finds the step whose dice can be corrected, corrects one, and marks the log for it."""

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, quoted
from refscreen.dice.rolling import read_face
from refscreen.engine.action_cup import pool_of
from refscreen.engine.game import Game
from refscreen.engine.runner import Run
from refscreen.engine.wording import quiet
from refscreen.model.log import Entry, Part, paragraphs
from refscreen.model.performance import Performance, Throw
from refscreen.storage.campaign_file import CampaignFile

MARK = " (amended)"
NO_DICE_SHOWN = "The log shows no dice for the last action."
_LONGEST_NUMBER = 9


class Amendable(Struct, frozen=True):
    """The last step that threw dice, which only writing has followed."""

    step: int
    performance: Performance
    entries: tuple[Entry, ...]

    @property
    def dice(self) -> list[Part]:
        """Its dice, as the log shows them."""
        return [part for entry in self.entries for part in entry.parts if part.face]

    @property
    def was_amended(self) -> bool:
        return any(entry.marks_amendment for entry in self.entries)


class _Passed(Struct, frozen=True):
    """A step that only wrote, and the last before it that did more, or 0."""

    step: int
    token: int | None
    played: int


class Finder:
    """Finds the step that can be amended, without reading a long run of writing again and again."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._passed: _Passed | None = None

    def find(self, game: Game, head: int) -> Amendable:
        """The step that can be amended. Refuses, with the reason, if there is none."""
        step = self._last_played(game, head)
        if step < head - 1:
            # Not the head, which each pause in typing replaces.
            self._passed = _Passed(head - 1, self._file.token_of(head - 1), step)
        if step == 0:
            raise Refused("No action has thrown dice yet.")
        performance = self._file.performance(step)
        if performance is None:
            raise Refused(
                "The last action was played in release 0.1.0, which did not keep its dice."
            )
        if game.action(performance.call.action) is None or not performance.throws:
            raise Refused("The last action threw no dice, and only its dice can be amended.")
        if performance.call.blanks:
            raise Refused("The last action read a file, so it cannot be played again.")
        return Amendable(step, performance, tuple(self._file.log_of(step)))

    def _last_played(self, game: Game, head: int) -> int:
        """The last step that did more than write, or 0."""
        passed = self._passed
        for step in range(head, 0, -1):
            if passed and passed.step == step and passed.token == self._file.token_of(step):
                return passed.played
            performance = self._file.performance(step)
            action = game.action(performance.call.action) if performance else None
            if action is None or not action.writes_text:
                return step
        return 0


def _is_a_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) <= _LONGEST_NUMBER


def corrected(amendable: Amendable, place: str, face: str) -> Performance:
    """The step's performance with another face on one die. Both are given as they were typed."""
    die = _die_at(amendable, place)
    if not _is_a_number(face):
        raise Refused(f"{quoted(face)} is not a face of a die.")
    performance = amendable.performance
    throws = tuple(
        _with_face(each, die, face) if die in each.numbers else each for each in performance.throws
    )
    return replace(performance, throws=throws)


def _die_at(amendable: Amendable, place: str) -> int:
    """The number of the thrown die that the log shows in that place, counting from 1."""
    dice = amendable.dice
    if not dice:
        raise Refused(NO_DICE_SHOWN)
    if not (_is_a_number(place) and 1 <= int(place) <= len(dice)):
        shown = counted(len(dice), "die", "dice")
        raise Refused(f"The last action shows {shown}, so there is no die {quoted(place)}.")
    die = dice[int(place) - 1].die
    if die is None:
        raise Refused("That die comes from a site's seed, and cannot be changed by itself.")
    return die


def _with_face(throw: Throw, die: int, face: str) -> Throw:
    pool = pool_of(throw)
    if throw.total is not None:
        if int(face) == 0:
            raise Refused("A total is at least 1.")
        # One that came with the call may include explosions, and its rule checks it.
        if not (throw.in_call or pool.can_total(int(face))):
            raise Refused(f"{throw.dice} cannot give {face}.")
        return replace(throw, total=int(face), amended=True)
    faces = list(throw.faces)
    faces[throw.numbers.index(die)] = read_face(face, pool.sides)
    return replace(throw, faces=tuple(faces), amended=True)


def marked(run: Run) -> Run:
    """A finished run, with a private mark on each line that has an amended throw.

    If the log now shows none of those, its last line takes the mark.
    """
    if run.outcome is None or not run.outcome.entries:
        return run
    amended = {number for each in run.performance.throws if each.amended for number in each.numbers}
    entries: list[Entry] = []
    for line in paragraphs(run.outcome.entries):
        entries += line
        if any(part.die in amended for entry in line for part in entry.parts):
            entries.append(_mark_after(line[-1]))
    if len(entries) == len(run.outcome.entries):
        entries.append(_mark_after(entries[-1]))
    return replace(run, outcome=replace(run.outcome, entries=tuple(entries)))


def _mark_after(entry: Entry) -> Entry:
    return Entry(entry.seconds, entry.topic, (quiet(MARK),), follows=True, marks_amendment=True)
