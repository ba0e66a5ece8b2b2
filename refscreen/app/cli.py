"""The `refscreen` command.

A button on a stream deck waits for `do`, so what only another command needs is imported there.
"""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from random import SystemRandom

from refscreen import __version__
from refscreen.app.remote import Remote
from refscreen.base import faults
from refscreen.base.errors import Refused
from refscreen.base.output import say, warn, write_whole
from refscreen.base.phrases import listed
from refscreen.content.drawing import draw
from refscreen.content.library import Library
from refscreen.content.numbering import troubles
from refscreen.content.tables import installed
from refscreen.dice.notation import is_plain_sum, parse
from refscreen.engine.cup import Cup, spare_note
from refscreen.engine.text.commands import read_command, read_typed_face
from refscreen.games.catalogue import DEFAULT, GAMES
from refscreen.session import campaigns
from refscreen.session.session import Session
from refscreen.storage.backups import listing, taking

MOST_TIMES = 100_000
Parser = argparse.ArgumentParser
_LAST = "--last"


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command that the arguments name, and returns the exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    name = words.pop(0) if words and words[0] in _COMMANDS else ""
    command = _COMMANDS.get(name, _window)
    try:
        command(Parser(f"refscreen {name}".strip(), description=command.__doc__), words)
    except Refused as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Whoever read the output has stopped, as `head` does; Python must not flush it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        print(faults.record(error), file=sys.stderr)
        return 1
    return 0


def _window(parser: Parser, words: list[str]) -> None:
    """Opens the referee's window. Other commands, each with its own --help:
    new, do, show, recap, export, journal, roll, tables."""
    parser.add_argument("--version", action="version", version=f"refscreen {__version__}")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("campaign", nargs="?", type=Path, help="default: the last one opened")
    which.add_argument("--demo", action="store_true", help="open a fresh copy of the sample")
    parser.add_argument(
        "--screenshot", metavar="DIR", type=Path, help="write referee.png and player.png, and exit"
    )
    options = parser.parse_args(words)
    if options.screenshot and not (options.campaign or options.demo):
        parser.error("--screenshot needs a campaign, or --demo")
    if options.screenshot:
        from refscreen.ui.shell.screenshots import take_screenshots

        take_screenshots(options.campaign, options.screenshot)
        return
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise Refused(
            "There is no display for the window; --demo --screenshot DIR draws it without one."
        )
    from refscreen.ui.shell.application import run_window

    run_window(options.campaign, options.demo)


def _new(parser: Parser, words: list[str]) -> None:
    """Makes a campaign file. It never overwrites one."""
    parser.add_argument("campaign", type=Path)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--seed", type=int, help="the same seed gives the same map and dice")
    parser.add_argument("--rules", metavar="SET", help="a saved set of the game's house rules")
    parser.add_argument(
        "--from", dest="source", metavar="FILE", type=Path, help="an export or a backup"
    )
    options = parser.parse_args(words)
    if options.source and (options.game or options.seed is not None):
        parser.error("an export brings its own game and seed")
    if options.source and options.rules is not None:
        parser.error("an export brings its own house rules")
    if abs(options.seed or 0) >= 2**63:
        raise Refused("The seed can have at most 18 digits.")
    if options.source and (backup := listing.at(options.source)):
        if missing := campaigns.create_from_backup(options.campaign, backup):
            warn([f"It lacks {listed(missing)}."])
    elif options.source:
        campaigns.create_from_export(options.campaign, options.source)
    else:
        campaigns.create(
            options.campaign,
            campaigns.beginning(options.game or DEFAULT, options.seed, options.rules),
        )
    print(f"Created {options.campaign}")


def _parsed(parser: Parser, words: list[str]) -> argparse.Namespace:
    """Parses the arguments of a command whose first is a campaign, which is None for `--last`."""
    parser.epilog = "--last stands for the campaign that was last opened in the window."
    if _LAST not in words:
        return parser.parse_args(words)
    options = parser.parse_args(["last", *(word for word in words if word != _LAST)])
    options.campaign = None
    return options


def _open(campaign: Path | None, to_play: bool = True) -> Session:
    """Opens a campaign, or with None the last one, and warns if its file lacks some play."""
    if campaign is None:
        from refscreen.session import recent

        campaign = recent.last()
    if campaign is None:
        raise Refused("No campaign has been opened yet, so --last stands for nothing.")
    session = campaigns.open_session(campaign, to_play)
    if warning := campaigns.rival_warning(session.file):
        warn([warning])
    return session


def _opened(parser: Parser, words: list[str]) -> tuple[Session, argparse.Namespace]:
    """Parses the arguments and opens the campaign only to read, so an older file stays as it is."""
    options = _parsed(parser, words)
    return _open(options.campaign, to_play=False), options


def _do(parser: Parser, words: list[str]) -> None:
    """Performs each command and prints what it logged. Stops at the first refusal."""
    parser.add_argument("campaign", type=Path)
    parser.add_argument("command", nargs="+", help='one argument each, as "add 8 Sluggish"')
    options = _parsed(parser, words)
    with closing(Remote(lambda: _open(options.campaign))) as remote:
        for line in options.command:
            remote.perform(read_command(line))
    if remote.session:
        problem = remote.session.custody.problem
        try:
            taking.take_if_due(remote.session.file.path)
        except Refused as refusal:
            problem = str(refusal)
        if problem:
            warn([problem])


def _show(parser: Parser, words: list[str]) -> None:
    """Prints the campaign as it stands."""
    from refscreen.app import report

    parser.add_argument("campaign", type=Path)
    parser.add_argument("--players", action="store_true", help="only what the player screen holds")
    parser.add_argument("--json", action="store_true")
    session, options = _opened(parser, words)
    with closing(session):
        if options.players:
            shown = session.showing()
            say([_json(report.players(shown))] if options.json else report.players_text(shown))
        elif options.json:
            say([_json(report.state(session.game, session.campaign, session.whole_log))])
        else:
            say(report.state_text(session.game, session.campaign, session.log))


def _recap(parser: Parser, words: list[str]) -> None:
    """Prints the last evening of play as Markdown."""
    from refscreen.session import recaps

    parser.add_argument("campaign", type=Path)
    parser.add_argument("--players", action="store_true", help="without your summary and jots")
    parser.add_argument("--evening", metavar="N", type=int, help="another evening")
    session, options = _opened(parser, words)
    with closing(session):
        played = (session.game, session.campaign, session.log_as_seen)
        number = recaps.last_played(*played) if options.evening is None else options.evening
        recap = recaps.for_players if options.players else recaps.for_referee
        say(recap(*played, number).splitlines())


def _json(data: object) -> str:
    """JSON in ASCII, which survives PowerShell 5.1's redirection."""
    import json

    return json.dumps(data, indent=1)


def _export(parser: Parser, words: list[str]) -> None:
    """Prints the campaign as YAML, which `new --from` reads back. Undo history is left out."""
    from refscreen.adventures.contents import SUFFIX
    from refscreen.app import adventure
    from refscreen.storage.yaml_export import to_yaml

    parser.add_argument("campaign", type=Path)
    parser.add_argument("--output", metavar="FILE", type=Path, help="write it there, as UTF-8")
    parser.add_argument(
        "--adventure", action="store_true", help="only the preparation, for `adventure import`"
    )
    parser.add_argument(
        "--hexes", metavar="N", type=int, help="with --adventure: the land within N hexes of it"
    )
    parser.add_argument("--survivors", action="store_true", help="with --adventure: the party too")
    session, options = _opened(parser, words)
    with closing(session):
        if not options.adventure and (options.survivors or options.hexes is not None):
            parser.error("--hexes and --survivors need --adventure")
        if options.output and _is_campaign(options.output, session):
            suffix = SUFFIX if options.adventure else ".yaml"
            raise Refused(
                f"{options.output.name} is a campaign's name: choose one ending in {suffix}."
            )
        if options.adventure:
            adventure.export(session, options.output, options.hexes, options.survivors)
        elif options.output:
            write_whole(to_yaml(session.file), options.output)
        else:
            # PowerShell 5.1 garbles anything but ASCII when it redirects.
            say(piece.removesuffix("\n") for piece in to_yaml(session.file, in_ascii=True))


def _is_campaign(path: Path, session: Session) -> bool:
    """Whether writing there would overwrite this campaign, or what looks like another."""
    target = Path(os.path.realpath(path))
    return target.suffix.lower() == campaigns.SUFFIX or target == session.file.path.resolve()


def _journal(parser: Parser, words: list[str]) -> None:
    """Writes the journal as a folder of Markdown notes, which Obsidian opens."""
    from refscreen.player.gate import publish_journal
    from refscreen.player.paper.vault import export_for_players
    from refscreen.session.journal_export import export_whole

    parser.add_argument("campaign", type=Path)
    parser.add_argument("folder", type=Path, help="a new or empty one")
    parser.add_argument("--players", action="store_true", help="only what the players may see")
    session, options = _opened(parser, words)
    with closing(session):
        if options.players:
            pages = publish_journal(session.game, session.campaign_as_seen, session.log_as_seen)
            export_for_players(pages, session.file.picture, options.folder)
        else:
            export_whole(session.campaign, session.file.picture, options.folder)
    print(f"Exported to {options.folder}")


def _roll(parser: Parser, words: list[str]) -> None:
    """Rolls dice or a named table, one line a result."""
    from refscreen.app import report, table_options

    parser.add_argument("what", nargs="+", help="dice, such as 2d6+3, or a table's name")
    parser.add_argument("--from", dest="source", metavar="FILE", type=Path, help="a table file")
    parser.add_argument("--times", type=int, default=1)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--rolled", metavar="FACE", nargs="+", default=[], help="real dice")
    table_options.add_to(parser)
    options = parser.parse_args(words)
    if not 1 <= options.times <= MOST_TIMES:
        raise Refused(f"--times takes a number from 1 to {MOST_TIMES:,}.")
    seed = SystemRandom().getrandbits(48) if options.seed is None else options.seed
    cup = Cup(str(seed), [read_typed_face(face) for face in options.rolled])
    what = " ".join(options.what)
    found = table_options.found_in(options.source, options)
    warn(f"{each.table.name}: {sign}" for each in found for sign in each.suspicions)
    own = [each.table for each in found]
    if is_plain_sum(what) or installed().means_dice(what):
        lines = [report.dice_line(what, cup.roll(parse(what))) for _ in range(options.times)]
    else:
        table = Library(own or installed()).find(what)
        library = installed().with_copies(own)
        lines = []
        drawn = None
        for _ in range(options.times):
            result = draw(table, library, cup.roll, drawn=drawn)
            drawn = result.drawn
            lines.append(result.text)
    say(lines)
    if cup.spare:
        print(spare_note(each.face for each in cup.spare), file=sys.stderr)


def _tables(parser: Parser, words: list[str]) -> None:
    """Lists the installed tables, or those found in a file: Markdown, CSV, xlsx, text, Foundry
    JSON or YAML. What is skipped or guessed goes to standard error."""
    from refscreen.app import report, table_options

    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--json", action="store_true")
    table_options.add_to(parser)
    options = parser.parse_args(words)
    if found := table_options.found_in(options.file, options):
        tables = [
            (each.written, each.table, [*each.notes, *troubles(each.table)]) for each in found
        ]
    else:
        tables = [(each, each, []) for each in installed()]
        warn(installed().problems)
    if options.json:
        say([_json([report.table(*each) for each in tables])])
        warn(f"{each.table.name}: {sign}" for each in found for sign in each.suspicions)
    else:
        say(f"{each.name} ({each.dice or 'generator'}) · {each.group}" for each, _, _ in tables)
        warn(f"{each.name}: {note}" for each, _, notes in tables for note in notes)


_COMMANDS: dict[str, Callable[[Parser, list[str]], None]] = {
    "new": _new,
    "do": _do,
    "show": _show,
    "recap": _recap,
    "export": _export,
    "journal": _journal,
    "roll": _roll,
    "tables": _tables,
}
