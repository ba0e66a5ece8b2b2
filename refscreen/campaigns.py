"""Starts new campaigns, and remembers those that were opened."""

import secrets
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from refscreen import folders
from refscreen.engine import playable
from refscreen.engine.commands import read_command
from refscreen.engine.cup import Cup
from refscreen.engine.turn import Outcome, Turn
from refscreen.errors import Refused
from refscreen.games.catalogue import DEFAULT, GAMES
from refscreen.model.campaign import Campaign, Header
from refscreen.session import Session
from refscreen.storage import backups, opening
from refscreen.storage.campaign_file import CampaignFile
from refscreen.storage.yaml_export import from_yaml

SUFFIX = ".refscreen"
MOST_RECENT = 10
_SAMPLE_SEED = 11


def beginning(game_id: str = DEFAULT, seed: int | None = None) -> Outcome:
    game = GAMES[game_id]
    header = Header(game_id, secrets.randbits(48) if seed is None else seed)
    turn = Turn(game, Campaign(header, game.start), Cup(f"{header.seed}:new"), "travel")
    game.begin(turn)
    return turn.outcome()


def create(path: Path, start: Outcome, script: Iterable[str] = ()) -> None:
    """Builds the campaign in memory first, so a failure leaves no half-made file."""
    with closing(Session(CampaignFile.in_memory(start))) as session:
        for line in script:
            session.perform(read_command(line))
        session.file.save_copy(path)


def create_sample(path: Path, game_id: str = DEFAULT) -> None:
    script = (folders.RESOURCES / "samples" / f"{game_id}.txt").read_text("utf-8").splitlines()
    commands = [line for line in script if line and not line.startswith("#")]
    create(path, beginning(game_id, _SAMPLE_SEED), commands)


def create_from_export(path: Path, source: Path) -> None:
    start = from_yaml(source)
    game = GAMES.get(start.campaign.header.game)
    if game is None:
        raise Refused(f"{source.name} plays a game that this refscreen does not know.")
    if problem := playable.flaw(game, start.campaign):
        raise Refused(f"{source.name} does not add up: {problem}.")
    create(path, start)


def open_session(path: Path, attended: bool = False) -> Session:
    """A refusal names the latest good backup, if there is one."""
    try:
        return Session.open(path, attended)
    except Refused as refusal:
        if backup := next(backups.good(path), None):
            raise Refused(f"{refusal} Its latest good backup is {backup.path}") from refusal
        raise


def restore(campaign: Path, backup: backups.Backup) -> Path:
    """Makes a new campaign of the backup, and returns its path."""
    path = unused_path(f"{campaign.stem[:80]} as of {backup.taken:%d %b %H.%M}")
    with closing(opening.open_to_read(backup.path)) as file:
        file.save_copy(path)
    return path


def unused_path(title: str) -> Path:
    """A file name in the campaigns folder that nothing has yet."""
    stem = title.replace(":", "")
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    paths = (folders.campaigns() / f"{name}{SUFFIX}" for name in names)
    return next(path for path in paths if not path.exists())


def _recent_file() -> Path:
    return folders.home() / "recent.txt"


def recent() -> list[Path]:
    """Those that still exist, the last opened first."""
    if not _recent_file().exists():
        return []
    lines = _recent_file().read_text("utf-8", "surrogateescape").splitlines()
    return [path for path in map(Path, lines) if path.is_file()]


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path.resolve(), *recent()]))[:MOST_RECENT]
    # A list that cannot be written is no reason not to play.
    with suppress(OSError):
        _recent_file().write_text("\n".join(map(str, paths)), "utf-8", "surrogateescape")
