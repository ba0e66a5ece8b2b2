"""Describes two copies of a campaign that disagree, and lets the referee choose one."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from refscreen.base.phrases import counted
from refscreen.storage.rivals import Version
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, label
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted

_STEPS_LISTED = 4
_BOTH_KEPT = "The other is kept for good, under Restore a backup in the Campaign menu."


class OfferedCopy(Struct, frozen=True):
    """One of the two copies, and what to call if the referee chooses it."""

    title: str
    version: Version
    choose: Callable[[], object]


class TwoCopiesDialog(Dialog):
    """Asks which of two copies to play on in."""

    def __init__(self, parent: QWidget, name: str, here: OfferedCopy, in_file: OfferedCopy) -> None:
        super().__init__(parent, "Two copies disagree", name)
        if not in_file.version.is_related:
            cause = "The file was replaced by another campaign."
        elif in_file.version.own_steps:
            cause = "The file was replaced by a copy in which other things were played."
        else:
            cause = "The file was replaced by an older copy."
        cards = row(self._card(here), self._card(in_file), gap="pad")
        self.lay_out(
            label(f"{cause} Choose the one to play on in.", wrap=True),
            label(_BOTH_KEPT, "quiet", wrap=True),
            weighted(cards, 1, 1),
            verb="Decide later",
            width=760,
        )
        self.confirm.setProperty("role", "")
        # It comes unasked, so a key that was meant for something else must press nothing.
        self.confirm.setDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()

    def _card(self, candidate: OfferedCopy) -> QFrame:
        summary = candidate.version.summary
        own = candidate.version.own_steps
        steps = [Elided(title, "quiet") for title in own[-_STEPS_LISTED:]]
        choose = button("Play on in this one", partial(self._finish, candidate.choose), role="main")
        choose.setAccessibleName(f"Play on: {candidate.title}")
        facts = column(
            label(candidate.title, "result"),
            label(f"Last played {summary.when} · {counted(summary.head, 'step')}", "quiet"),
            label(summary.where_it_stands, wrap=True),
            gap="tight",
        )
        heading = label(_difference(candidate.version), "strong")
        card = frame(
            column(facts, column(heading, *steps, gap="tight"), STRETCH, choose, margin="pad"),
            "card",
        )
        card.setMinimumHeight(tokens.scaled(230))
        return card


def _difference(version: Version) -> str:
    count = len(version.own_steps)
    if count > _STEPS_LISTED:
        return f"{count} steps only in this copy, ending with:"
    if count:
        return f"{counted(count, 'step')} only in this copy:"
    return "The other copy has all of this one." if version.is_related else "Not yet played."
