"""One campaign in one SQLite file: its present records, and every step that led to them."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.model.campaign import Campaign
from refscreen.model.checks import flaw
from refscreen.model.log import Entry, Reading
from refscreen.model.outcome import Outcome
from refscreen.model.performance import Performance
from refscreen.storage import contents, database, records
from refscreen.storage.connection import Connection
from refscreen.storage.contents import Contents, Position, Step, StoredCurtain, new_token
from refscreen.storage.database import WAY_OUT, Damaged, FileLost, Locking, Verb, reported

_LONG_BREAK = 5 * 60 * 60
"""Seconds without a step, after which the next one begins a new sitting."""
_MOST_IN_SITTING = 5000
"""Log entries."""


class Stale(Exception):
    """Someone else has written to the file since it was last read."""


class Diverged(FileLost):
    """The file has been replaced by a copy that lacks some of what was played."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path.name} was replaced by a copy that lacks some of your play. "
            "To play on, use Choose between two copies in the Campaign menu."
        )


class State(Struct, frozen=True):
    """A campaign as it was last read or written."""

    campaign: Campaign
    position: Position
    last: int
    """The number of the last step, which may be undone."""
    tip: int
    """That step's token. A copy that knows it has everything that was played up to it."""
    curtain: StoredCurtain
    touched: Sequence[tuple[str, int]] = ()
    """The kind and id of each record that was changed by the write that led here."""

    @property
    def head(self) -> int:
        return self.position.head


class Footing(Struct, frozen=True):
    """The step on which new ones are to stand, and the campaign as that step left it."""

    step: int
    campaign: Campaign


class NewStep(NamedTuple):
    """What is to be saved of one action."""

    title: str
    outcome: Outcome
    performance: Performance | None = None


class CampaignFile:
    """Reads and writes a campaign of the present format. `opening` opens one."""

    def __init__(self, db: sqlite3.Connection, path: Path, on_disk: bool = True) -> None:
        """One that is not `on_disk` lives in `db` alone; the path only names it."""
        self._connection = Connection(db)
        self.path = path
        self.on_disk = on_disk
        self.why_read_only: str | None = None
        self._newest: Step | None = None
        """The step that was last saved from here, unless others have written since."""

    @classmethod
    def in_memory(cls, beginning: Outcome) -> "CampaignFile":
        """A new campaign, which reaches the disk through `save_copy`."""
        made = records.changes(None, beginning.campaign)
        # The revision seeds the dice. Starting by the log's length keeps an import from replaying
        # the dice of the campaign that it came from.
        revision = max(len(beginning.entries) - 1, 0) * 10**6
        whole = Contents(
            database.FORMAT_VERSION,
            Position(revision, 0, new_token()),
            {(each.kind, each.id): each.after for each in made if each.after},
            [_step(0, beginning.campaign, NewStep("", beginning))],
            beginning.pictures.items(),
        )
        return cls(contents.written(whole), Path("new campaign"), on_disk=False)

    @property
    def db(self) -> sqlite3.Connection:
        return self._connection.db

    def close(self) -> None:
        self.db.close()

    def read_from(self, stand_in: "CampaignFile") -> None:
        """Takes over a copy, to read while the file itself is lost. Writes still go to the path."""
        self.db.close()
        self._connection = Connection(stand_in.db)
        self._newest = None

    def save_copy(self, path: Path) -> None:
        """Writes the campaign, history and all, to a file that does not exist yet."""
        database.copy_to_new_file(self.db, path)

    def snapshot(self) -> "CampaignFile":
        """A copy that nobody else can change, and that is gone when it is closed."""
        copy = CampaignFile(database.scratch(), self.path, on_disk=False)
        with reported(self.path, "read"):
            self.db.backup(copy.db)
        return copy

    def check(self) -> None:
        """Reads the whole file, and refuses if any of it is damaged."""
        with reported(self.path, "read"):
            database.check(self.db, self.path)

    # Reading

    def game_id(self) -> str:
        """The game that it plays, read without the rest. Raises Damaged if it has no header."""
        with reported(self.path, "read"), database.transaction(self.db):
            query = "SELECT kind, id, json FROM records WHERE kind = 'header'"
            return records.applied(None, self.db.execute(query)).header.game

    def load(self) -> State:
        """Reads the campaign as it stands. Raises Damaged if it does not add up."""
        with reported(self.path, "read"), database.transaction(self.db):
            return self.state()

    def state(self) -> State:
        """Like `load`, for a caller that holds a transaction."""
        self._newest = None
        stored = contents.read_records(self.db).items()
        campaign = records.applied(None, ((*key, json) for key, json in stored))
        if problem := flaw(campaign):
            raise Damaged(f"{self.path.name} is damaged: {problem}.")
        query = "SELECT step, token FROM steps ORDER BY step DESC LIMIT 1"
        last, tip = self.db.execute(query).fetchone()
        position = contents.read_position(self.db)
        return State(campaign, position, last, tip, contents.read_curtain(self.db))

    def look(self, state: State) -> State:
        """The campaign as the file has it now; `state` itself if nobody has changed it.

        Raises Diverged if the file lacks a step that `state` has.
        """
        with self._afresh("DEFERRED", "read"):
            if not self._stands_at(state):
                return self.state()
            drawn = self.db.execute("SELECT revision, computer FROM curtain").fetchone()
            if drawn != (state.curtain.revision, state.curtain.computer):
                return replace(state, curtain=contents.read_curtain(self.db))
            return state

    def knows(self, token: int) -> bool:
        """Whether the step is in the history, or was undone and dropped from it on purpose."""
        return bool(self._rows("SELECT 1 FROM lineage WHERE token = ?", token))

    def was_just_played_here(self, state: State) -> bool:
        """Whether the last write added a step, to this very file and on this computer."""
        return state.position.token == self._seal(state.tip)

    def _seal(self, tip: int) -> int:
        """The token of the position that is left by adding that step here."""
        return contents.derived_token(folders.this_computer(), str(self.path), tip)

    def token_of(self, step: int) -> int | None:
        """A step's token; None if there is no such step."""
        found = self._rows("SELECT token FROM steps WHERE step = ?", step)
        return int(found[0][0]) if found else None

    def title(self, step: int) -> str:
        """A step's name in the undo menu; empty if there is no such step."""
        if self._newest and self._newest.number == step:
            return self._newest.title
        found = self._rows("SELECT title FROM steps WHERE step = ?", step)
        return str(found[0][0]) if found else ""

    def performance(self, step: int) -> Performance | None:
        """How a step came about; None if that is not known."""
        with reported(self.path, "read"):
            if self._newest and self._newest.number == step:
                json = self._newest.performance
            else:
                json = database.value(self.db, "SELECT performance FROM steps WHERE step = ?", step)
            return msgspec.json.decode(json, type=Performance) if json else None

    def log_of(self, step: int) -> list[Entry]:
        """What one step logged."""
        if self._newest and self._newest.number == step:
            return [records.ENTRY.decode(each) for each in self._newest.log]
        return self._entries("SELECT json FROM log WHERE step = ? ORDER BY line", step)

    def campaign_at(self, state: State, step: int) -> Campaign:
        """The campaign as an earlier step left it. Raises Stale if someone else has written."""
        with self._afresh("DEFERRED", "read"):
            if not self._stands_at(state):
                raise Stale
            return records.applied(state.campaign, contents.way_between(self.db, state.head, step))

    def log(self, head: int, most: int, skip: int = 0) -> list[Entry]:
        """The latest entries up to a step, without the last `skip` of them."""
        query = """SELECT json FROM log WHERE step <= ?
            ORDER BY step DESC, line DESC LIMIT ? OFFSET ?"""
        return self._entries(query, head, most, skip)[::-1]

    def count_entries(self, after: int, head: int) -> int:
        """How many entries were logged after one step, up to another."""
        query = "SELECT count(*) FROM log WHERE step > ? AND step <= ?"
        return int(self._rows(query, after, head)[0][0])

    def log_between(self, after: int, head: int) -> Iterator[tuple[int, Entry]]:
        """Each entry with its step, read as it is asked for."""
        query = "SELECT step, json FROM log WHERE step > ? AND step <= ? ORDER BY step, line"
        with reported(self.path, "read"):
            for step, json in self.db.execute(query, (after, head)):
                yield step, records.ENTRY.decode(json)

    def readings_between(self, after: int, head: int) -> Iterator[tuple[int, Reading]]:
        """Each reading with its step, read as it is asked for."""
        query = """SELECT step, seconds, who, value, event FROM readings
            WHERE step > ? AND step <= ? ORDER BY step, rowid"""
        with reported(self.path, "read"):
            for step, *reading in self.db.execute(query, (after, head)):
                yield step, Reading(*reading)

    def last_sitting(self, head: int) -> list[Entry]:
        """What was logged since play last resumed after a long break."""
        query = """
            SELECT json FROM log WHERE step <= ?1 AND step >= (
                SELECT coalesce(max(now.step), 1) FROM steps now JOIN steps prior
                ON prior.step = now.step - 1 WHERE now.step <= ?1 AND now.saved - prior.saved > ?2
            ) ORDER BY step DESC, line DESC LIMIT ?3"""
        return self._entries(query, head, _LONG_BREAK, _MOST_IN_SITTING)[::-1]

    def is_after_a_break(self) -> bool:
        """Whether the last step was saved so long ago that the next begins another sitting."""
        ((saved,),) = self._rows("SELECT max(saved) FROM steps")
        return saved is not None and time.time() - saved > _LONG_BREAK

    def picture(self, name: str) -> bytes:
        """A picture's bytes; empty if there is no such picture."""
        found = self._rows("SELECT data FROM pictures WHERE hash = ?", name)
        return bytes(found[0][0]) if found else b""

    # Writing

    def commit(
        self, state: State, footing: Footing, actions: Sequence[NewStep]
    ) -> tuple[State, list[Step]]:
        """Adds steps, in place of any that come after the footing."""
        steps = []
        before = footing.campaign
        for number, new in enumerate(actions, footing.step + 1):
            steps.append(_step(number, before, new))
            before = new.outcome.campaign
        campaign = before
        if footing.campaign is state.campaign and len(steps) == 1:
            moved = steps[0].changes
        else:
            moved = tuple(records.changes(state.campaign, campaign))
        with self._writing(state, steps[-1].number, self._seal(steps[-1].token)) as position:
            tokens, pictures = self._drop_steps_after(footing.step)
            steps[0] = replace(steps[0], replaced=tokens)
            contents.store(self.db, ((each.kind, each.id, each.after) for each in moved))
            for step, new in zip(steps, actions, strict=True):
                contents.add_step(self.db, step)
                contents.add_pictures(self.db, new.outcome.pictures.items())
            contents.drop_unused_pictures(self.db, pictures)
        last = steps[-1]
        self._newest = last
        touched = [(each.kind, each.id) for each in moved]
        return State(campaign, position, last.number, last.token, state.curtain, touched), steps

    def _drop_steps_after(self, step: int) -> tuple[tuple[int, ...], list[str]]:
        """Deletes later steps. Returns their tokens, and the pictures that they named."""
        lineage = self.db.execute("SELECT token FROM lineage WHERE step > ?", (step,))
        tokens = tuple(token for (token,) in lineage)
        if not tokens:
            return (), []
        query = """SELECT hash FROM pictures WHERE EXISTS (
            SELECT 1 FROM changes WHERE step > ? AND instr(after, CAST(hash AS BLOB)))"""
        pictures = [name for (name,) in self.db.execute(query, (step,))]
        contents.drop_steps_after(self.db, step)
        return tokens, pictures

    def go_to(self, state: State, head: int) -> State:
        """Undoes or redoes any number of steps."""
        with self._writing(state, head, new_token()) as position:
            stored = contents.way_between(self.db, state.head, head)
            campaign = records.applied(state.campaign, stored)
            contents.store(self.db, stored)
        touched = [(kind, key) for kind, key, _ in stored]
        return replace(state, campaign=campaign, position=position, touched=touched)

    def draw_curtain(self, state: State, curtain: StoredCurtain) -> State:
        """Saves blank and hold.

        It is no write to the history: a blank must not end a question or change the dice.
        """
        with self._afresh("IMMEDIATE", "saved"):
            # Never into a copy that disagrees, which must stay as it came.
            self._stands_at(state)
            old = contents.read_curtain(self.db)
            contents.write_curtain(self.db, curtain)
            held = old.packed or b""
            shown = [name for name in contents.picture_names(self.db) if name.encode() in held]
            contents.drop_unused_pictures(self.db, shown)
        return replace(state, curtain=curtain)

    @contextmanager
    def _writing(self, state: State, head: int, token: int) -> Iterator[Position]:
        """A transaction on the state that the writer saw. Gives the position that it will leave."""
        position = Position(state.position.revision + 1, head, token)
        with self._afresh("IMMEDIATE", "saved"):
            if not self._stands_at(state):
                raise Stale
            # First, so that a crash always leaves the old token in the journal.
            contents.write_position(self.db, position)
            yield position

    def _stands_at(self, state: State) -> bool:
        """Whether nobody has written since. Raises Diverged if the file lacks some of it."""
        if contents.read_position(self.db) == state.position:
            return True
        if not self.knows(state.tip):
            raise Diverged(self.path)
        return False

    @contextmanager
    def _afresh(self, locking: Locking, verb: Verb) -> Iterator[None]:
        """A transaction on whatever is at the path now."""
        if self.why_read_only and locking != "DEFERRED":
            raise Refused(f"{self.why_read_only}{WAY_OUT}")
        if not self.on_disk:
            with reported(self.path, verb), database.transaction(self.db, locking):
                yield
            return
        with reported(self.path, verb), self._connection.afresh(self.path, locking):
            if database.format_of(self.db, self.path) != database.FORMAT_VERSION:
                raise Diverged(self.path)
            yield

    def _rows(self, query: str, *values: int | str) -> list[Any]:
        with reported(self.path, "read"):
            return self.db.execute(query, values).fetchall()

    def _entries(self, query: str, *values: int) -> list[Entry]:
        with reported(self.path, "read"):
            return [records.ENTRY.decode(encoded) for (encoded,) in self._rows(query, *values)]


def _step(number: int, before: Campaign, new: NewStep) -> Step:
    """An outcome as it is stored: how it differs from the campaign before, and what it logged."""
    outcome = new.outcome
    return Step(
        number,
        new.title,
        time.time(),
        new_token(),
        tuple(records.changes(before, outcome.campaign)),
        tuple(map(records.encoded_entry, outcome.entries)),
        tuple((each.seconds, each.who, each.value, each.event) for each in outcome.readings),
        performance=msgspec.json.encode(new.performance) if new.performance else None,
    )
