"""Decides which handout has which button, and remembers that across a restart."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from refscreen.ui.user_settings import user_settings


class _Seating(Struct, frozen=True):
    orders: dict[int, list[int]] = {}
    """For each number of buttons that the panel has had room for, the ids on them."""
    clicked: int | None = None


class HandoutSeats:
    """The buttons of one campaign's handouts."""

    def __init__(self, campaign: Path) -> None:
        self._key = f"players/handouts/{hashlib.sha256(bytes(campaign)).hexdigest()[:16]}"
        try:
            stored = str(user_settings().value(self._key, "{}"))
            self._kept = msgspec.json.decode(stored, type=_Seating)
        except msgspec.DecodeError:
            self._kept = _Seating()
        self.clicked = self._kept.clicked
        """It keeps its button while a card is up, so that no other comes under the pointer."""
        self.seated: list[int] = []
        """The ids of the handouts that have buttons, in the buttons' order."""

    def seat(self, handouts: Sequence[int], buttons: int) -> None:
        """Gives the buttons to the first handouts. Whichever keeps its button keeps its place."""
        before = dict.fromkeys(self._kept.orders.get(buttons, self.seated))
        wanted = sorted(handouts, key=lambda key: key != self.clicked)[:buttons]
        newcomers = [key for key in wanted if key not in before]
        seated = []
        for key in before:
            if key in wanted:
                seated.append(key)
            elif newcomers:
                seated.append(newcomers.pop(0))
        self.seated = seated + newcomers
        if self.seated:
            self._keep(_Seating({**self._kept.orders, buttons: self.seated}, self.clicked))

    def _keep(self, seating: _Seating) -> None:
        if seating != self._kept:
            self._kept = seating
            user_settings().setValue(self._key, msgspec.json.encode(seating).decode())
