"""A dialog's draft: kept while it is typed, and brought back when the dialog next opens."""

from typing import Generic, Protocol, TypeVar

import msgspec
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
)

from refscreen.model.call import Call
from refscreen.session.drafts import Drafts, drafts_for
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import button, label
from refscreen.ui.widgets.layouts import row, weighted

T = TypeVar("T")
SAVE_MS = 1000
"""The longest that a key waits to be saved, whether or not the typing goes on."""
_BACK = "Your unsaved draft is back."
_OUTDATED = "Your unsaved draft is back. What is saved has changed since: discard it to see that."


def subject_of(call: Call) -> str:
    """Names a call, for the draft of what is being typed into it."""
    return msgspec.json.encode(call, order="sorted").decode()


def drafts_of(desk: Desk) -> Drafts:
    return drafts_for(desk.path, desk.campaign.header.seed)


class DraftSource(Protocol[T]):
    """What a dialog holds, as a draft of some shape."""

    shape: type[T]

    def draft(self) -> T | None:
        """What has been typed, or None if nothing worth keeping has."""

    def restore(self, draft: T) -> None: ...

    def is_outdated(self, draft: T) -> bool:
        """Whether the draft began from something that has changed since."""

    def reset(self) -> None:
        """Goes back to what the dialog opened with."""


class DraftBar(QFrame, Generic[T]):
    """Keeps the draft until the dialog is accepted. It is seen only when it has restored one."""

    def __init__(self, dialog: QDialog, desk: Desk, subject: str, contents: DraftSource[T]) -> None:
        super().__init__(dialog)
        self.setProperty("role", "ask")
        self._drafts = drafts_of(desk)
        self._subject = subject
        self._contents = contents
        self._kept = self._drafts.get(subject, contents.shape)
        message = label(_BACK, wrap=True)
        discard = button("Discard the draft", self.discard, role="small")
        self.setLayout(weighted(row(message, discard, margin="gap"), 1))
        self.setVisible(self._kept is not None)
        if self._kept is not None:
            if contents.is_outdated(self._kept):
                message.setText(_OUTDATED)
            contents.restore(self._kept)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._keep)
        self._timer.start(SAVE_MS)
        dialog.finished.connect(self._finish)
        desk.closing.connect(self._leave)

    def discard(self) -> None:
        self._contents.reset()
        self._kept = None
        self._drafts.drop(self._subject)
        self.hide()

    def _keep(self) -> None:
        draft = self._contents.draft()
        if draft == self._kept:
            return
        self._kept = draft
        if draft is None:
            self._drafts.drop(self._subject)
        else:
            self._drafts.put(self._subject, draft)

    def _leave(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._keep()

    def _finish(self, result: int) -> None:
        if result == QDialog.DialogCode.Accepted:
            self._timer.stop()
            self._drafts.drop(self._subject)
        else:
            self._leave()
