"""Keeps blank and hold in step with the campaign's file, and never lifts them by accident."""

import os
import socket
from hashlib import sha256

import msgspec

from refscreen import folders
from refscreen.player.curtain import Curtain
from refscreen.storage.campaign_file import CampaignFile, State
from refscreen.storage.contents import StoredCurtain


class CurtainCord:
    """The curtain as the players have it, which the file may for a while disagree with."""

    def __init__(self, stored: StoredCurtain) -> None:
        self._stored = stored
        self.curtain = _unpacked(stored)

    def draw(self, curtain: Curtain, file: CampaignFile, state: State) -> State:
        """It takes effect even if it cannot be saved: a full disk must not keep a stream on."""
        self.curtain = curtain
        state = file.draw_curtain(state, _this_computer(), msgspec.msgpack.encode(curtain))
        self._stored = state.curtain
        return state

    def take_in(self, stored: StoredCurtain) -> None:
        """Follows a change in the file, unless it only came with a copy and would show more."""
        is_later = stored.revision > self._stored.revision
        may_lift = stored.computer in (_this_computer(), self._stored.computer)
        if self.curtain.showing is None or (is_later and may_lift):
            self._stored = stored
            self.curtain = _unpacked(stored)

    def is_unsaved(self, state: State) -> bool:
        """Whether the file would open live, where the screen is now blank or held."""
        return self.curtain.showing is not None and _unpacked(state.curtain).showing is None


def _this_computer() -> str:
    """A name that gives nothing away to those who are sent the file."""
    whose = os.fsencode(socket.gethostname()) + os.fsencode(folders.home().resolve())
    return sha256(whose).hexdigest()[:12]


def _unpacked(stored: StoredCurtain) -> Curtain:
    """A held view that cannot be read is a blank."""
    try:
        return msgspec.msgpack.decode(stored.packed, type=Curtain) if stored.packed else Curtain()
    except (msgspec.DecodeError, UnicodeDecodeError):
        return Curtain(blank=True)
