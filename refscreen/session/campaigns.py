"""Starts new campaigns, restores old ones, and opens them for the command line."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from random import SystemRandom

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.engine.context import Context
from refscreen.engine.cup import Cup
from refscreen.engine.events import Began
from refscreen.engine.text.commands import read_command
from refscreen.games.catalogue import DEFAULT, GAMES
from refscreen.model.campaign import Campaign, Header
from refscreen.model.house_rules import HouseRules
from refscreen.model.outcome import Outcome
from refscreen.session.game_maker import new_game
from refscreen.session.session import Session
from refscreen.storage import custody, journals, opening, readying, rivals
from refscreen.storage.backups import listing, restoring, taking
from refscreen.storage.backups.listing import Backup
from refscreen.storage.campaign_file import CampaignFile

SUFFIX = ".refscreen"
_SAMPLE_SEED = 11


def beginning(
    game_id: str = DEFAULT, seed: int | None = None, rule_set: str | None = None
) -> Outcome:
    """A new campaign of a game, before its first step. Without a seed, it gets a random one.

    `rule_set` names the saved house rules that it plays by.
    """
    game = new_game(game_id)
    house = HouseRules()
    if rule_set is not None:
        # Imported here, since most runs read no set.
        from refscreen.session import rule_sets

        house = rule_sets.read(game, rule_set)
        game = game.under(house)
    header = Header(game_id, SystemRandom().getrandbits(48) if seed is None else seed)
    start = Campaign(header, game.start, house_rules=house)
    ctx = Context(game, start, Cup(f"{header.seed}:new"), "travel")
    ctx.emit(Began())
    return ctx.outcome()


def create(path: Path, start: Outcome, script: Iterable[str] = ()) -> None:
    """Makes a campaign file from a beginning, and the commands to play on it.

    It is built in memory first, so a failure leaves no half-made file.
    """
    with closing(Session(CampaignFile.in_memory(start))) as session:
        for line in script:
            session.obey(read_command(line))
        session.save_copy(path)


def create_sample(path: Path, game_id: str = DEFAULT) -> None:
    script = (folders.RESOURCES / "samples" / f"{game_id}.txt").read_text("utf-8").splitlines()
    commands = [line for line in script if line and not line.startswith("#")]
    create(path, beginning(game_id, _SAMPLE_SEED), commands)


def create_from_export(path: Path, source: Path) -> None:
    # Imported here, since most runs read no export.
    from refscreen.engine import import_checks
    from refscreen.storage.yaml_export import from_yaml

    start = from_yaml(source)
    game_id = start.campaign.header.game
    if game_id not in GAMES:
        raise Refused(f"{source.name} plays a game that this refscreen does not know.")
    if problem := import_checks.flaw_of_export(new_game(game_id), start):
        raise Refused(f"{source.name} does not add up: {problem}.")
    create(path, start)


def create_from_backup(path: Path, backup: Backup) -> tuple[str, ...]:
    """Makes a campaign file of a backup. Returns what it lacks, if the backup was damaged."""
    copy = restoring.restored(backup)
    with closing(copy.file):
        copy.file.save_copy(path)
    rivals.disown(path)
    return copy.missing


def restore(backup: Backup) -> tuple[Path, tuple[str, ...]]:
    """Makes a new campaign of the backup. Returns its path, and what it lacks."""
    path = unused_path(f"{listing.campaign_name(backup)} as of {backup.taken:%d %b %H.%M}")
    return path, create_from_backup(path, backup)


def open_session(path: Path, to_play: bool = True) -> Session:
    """Opens a campaign, or a backup, which can only be read.

    A refusal names the best backup, if there is one.
    """
    if backup := listing.at(path):
        file = restoring.restored(backup).file
        if to_play:
            file.close()
            raise Refused(f"That is a backup. To play on in it: {_restoring_command(backup)}")
        return Session(file)
    try:
        if to_play:
            return Session.open(path)
        journals.drop_if_foreign(opening.real(path))
        return Session.on(opening.open_to_read(path))
    except Refused as refusal:
        readying.keep_what_can_be_read(path)
        if offers := restoring.described(path):
            backup = restoring.best(offers).backup
            raise Refused(f"{refusal} Its latest good backup is {backup.path}") from refusal
        raise


def rival_warning(file: CampaignFile) -> str | None:
    """What to say if this computer has play that the file lacks."""
    if custody.has_strays(file):
        with suppress(Refused):
            taking.take(file)
    rival = rivals.rival_of(file)
    if rival is None:
        return None
    return (
        f"{file.path.name} lacks some of what was played on this computer, which is in a backup. "
        f"Open it in the window to choose between the two, or: {_restoring_command(rival)}"
    )


def _restoring_command(backup: Backup) -> str:
    return f'refscreen new CAMPAIGN --from "{backup.path}"'


def unused_name(title: str) -> str:
    """A file name that nothing in the campaigns folder has yet."""
    stem = title.replace(":", "")
    stems = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    names = (f"{each}{SUFFIX}" for each in stems)
    return next(name for name in names if not os.path.lexists(folders.campaigns() / name))


def new_path(title: str) -> Path:
    """Where a campaign that begins now goes. The time tells it from one on another computer."""
    return unused_path(f"{title} {datetime.now():%d %b %H.%M}")


def unused_path(title: str) -> Path:
    return folders.writable(folders.campaigns()) / unused_name(title)
