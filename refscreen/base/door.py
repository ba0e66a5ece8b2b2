"""How other programs reach the running window, without Qt.

One window runs for each data folder, and listens at that folder's address. A caller sends one
line of JSON, and gets one back. `ui/doorman.py` is the window's side.
"""

import os
import sys
import threading
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

from msgspec import Struct, json

from refscreen.base import folders
from refscreen.base.errors import Refused

Cover = Literal["blank", "hold"]


class Open(Struct, frozen=True, tag=True):
    """Come forward, and open this campaign, or the sample, or nothing."""

    campaign: bytes | None = None
    """Its whole path, from `os.fsencode`, since a file's name need not be text."""
    demo: bool = False


class Lower(Struct, frozen=True, tag=True):
    """Blank or hold whatever is on the air."""

    cover: Cover
    follows_play: bool = False
    """Whether the same call has just played, so that a hold is to keep what came of that."""


class LookAgain(Struct, frozen=True, tag=True):
    """Take in what has just been written to a campaign's file."""


class Direct(Struct, frozen=True, tag=True):
    """Reveal, replay or dismiss something on the air."""

    order: str
    """Its command, such as `cue next`."""


Request = Open | Lower | LookAgain | Direct


class OnAir(Struct, frozen=True):
    """The answer to every request."""

    campaign: bytes | None
    """The open campaign's resolved path, from `os.fsencode`."""
    state: str
    """Of the player screen: blank, held or live."""
    said: str = ""
    """What came of an order to the director."""
    is_refused: bool = False


class NoAnswer(Refused):
    """A window is running, but did not answer in time."""


def address() -> str:
    """The socket or pipe of this data folder.

    It is not in the data folder, whose path may be too long for a socket, nor in TMPDIR, which
    a Stream Deck may set otherwise than the window does.
    """
    folder = os.path.normcase(folders.home().resolve())
    name = f"refscreen-{sha256(os.fsencode(folder)).hexdigest()[:20]}"
    if sys.platform == "win32":
        return rf"\\.\pipe\{name}"
    return f"/tmp/{name}-{os.getuid()}"


def knock(request: Request, seconds: float) -> OnAir | None:
    """Sends the request, and returns the answer, or None if no window is running."""
    if sys.platform == "win32" and isinstance(request, Open):
        import ctypes

        # Windows lets a window come forward only by leave of the program that the user started.
        any_program = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_program)
    answers = list[bytes]()
    # In a thread, because a read from a Windows pipe has no time limit.
    asking = threading.Thread(target=_ask, args=(address(), request, answers), daemon=True)
    asking.start()
    asking.join(seconds)
    if not answers:
        raise NoAnswer("Refscreen is running, but its window did not answer.")
    return json.decode(answers[0], type=OnAir) if answers[0] else None


def _ask(place: str, request: Request, answers: list[bytes]) -> None:
    """Hands in the answer: an empty one if the window is gone, and none if it is out of reach."""
    with suppress(OSError):
        try:
            answers.append(_exchange(place, json.encode(request) + b"\n"))
        except (FileNotFoundError, ConnectionError):
            answers.append(b"")


def _exchange(place: str, line: bytes) -> bytes:
    """Sends a line to the socket or pipe, and waits for the line that answers it."""
    if sys.platform == "win32":
        with Path(place).open("r+b", buffering=0) as pipe:
            pipe.write(line)
            return pipe.readline()
    if Path(place).lstat().st_uid != os.getuid():
        # Anyone can make a file in /tmp. Another user's is not our window.
        return b""
    # Imported here, since a script often finds no window to talk to.
    import socket

    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(place)
        connection.sendall(line)
        with connection.makefile("rb") as answer:
            return answer.readline()
