"""Remembers which deaths are on the player screen, so that a restart does not dismiss them."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from PySide6.QtCore import QSettings

from refscreen.base.errors import Refused
from refscreen.session.show import Show, Span


class DeathNotices:
    """Keeps the steps of one campaign's notices in the settings. It first puts back any there."""

    def __init__(self, settings: QSettings, campaign: Path, show: Show) -> None:
        self._settings = settings
        self._show = show
        self._key = f"players/deaths/{hashlib.sha256(bytes(campaign)).hexdigest()[:16]}"
        self._kept: list[Span] = []
        with suppress(msgspec.DecodeError, Refused):
            self._kept = msgspec.json.decode(str(settings.value(self._key, "[]")), type=list[Span])
            show.put_back(self._kept)

    def keep(self) -> None:
        """Saves them, if they have changed."""
        spans = self._show.undismissed
        if spans == self._kept:
            return
        self._kept = spans
        if spans:
            self._settings.setValue(self._key, msgspec.json.encode(spans).decode())
        else:
            self._settings.remove(self._key)
