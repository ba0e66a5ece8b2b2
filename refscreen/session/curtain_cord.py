"""Keeps blank and hold in step with the campaign's file, and never lifts them by accident."""

import time

import msgspec

from refscreen.base import folders
from refscreen.player.curtain import Curtain
from refscreen.storage.campaign_file import CampaignFile, State
from refscreen.storage.contents import StoredCurtain
from refscreen.storage.custody import Custody


class CurtainCord:
    """The curtain as the players have it, which the file may for a while disagree with."""

    def __init__(self, file: CampaignFile, custody: Custody, stored: StoredCurtain) -> None:
        self._file = file
        self._custody = custody
        self._stored = custody.curtain() or stored
        self.curtain = _unpacked(self._stored)
        if stored != self._stored:
            self.take_in(stored)

    def draw(self, curtain: Curtain, state: State) -> State:
        """Puts a curtain before the players, and saves it.

        It takes effect even if it cannot be saved: a full disk must not keep a stream on.
        """
        self.curtain = curtain
        # It goes by the clock, so that it rises even after an older copy has come.
        latest = max(self._stored.revision, state.curtain.revision)
        revision = max(latest + 1, time.time_ns() // 10**6)
        packed = msgspec.msgpack.encode(curtain)
        self._stored = StoredCurtain(revision, folders.this_computer(), packed)
        self._custody.keep_curtain(self._stored)
        return self._file.draw_curtain(state, self._stored)

    def take_in(self, stored: StoredCurtain) -> None:
        """Follows a change in the file, unless it only came with a copy and would show more."""
        is_later = stored.revision > self._stored.revision
        may_lift = stored.computer in (folders.this_computer(), self._stored.computer)
        if self.curtain.showing is None or (is_later and may_lift):
            self._stored = stored
            self.curtain = _unpacked(stored)


def _unpacked(stored: StoredCurtain) -> Curtain:
    """Reads a stored curtain. One that cannot be read is a blank."""
    try:
        return msgspec.msgpack.decode(stored.packed, type=Curtain) if stored.packed else Curtain()
    except (msgspec.DecodeError, UnicodeDecodeError):
        return Curtain(blank=True)
