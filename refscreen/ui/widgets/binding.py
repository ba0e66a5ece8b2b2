"""Ties a text box to one value in the campaign, so that nothing typed in it is lost."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from refscreen.model.call import Call
from refscreen.model.record import Record
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.widgets.drafting import SAVE_MS, drafts_of, subject_of

_UNFINISHED = "It was still being typed."
_OUTDATED = "The saved text has changed meanwhile, and saving this replaces it."


class Edit(Struct, frozen=True):
    """How a box's text is saved: by a call, in whose blank it goes."""

    call: Call
    key: str | None = None
    """The value that it is, if the blank takes values by their keys."""
    waits: bool = False
    """Whether it is saved only once it is finished, even by an action that writes text."""


class _Unsaved(Record, frozen=True):
    """The draft of text that could not be saved: why not, and the value that it began from."""

    text: str
    reason: str
    began: str
    """The campaign's value at the time."""


class Binding(QObject):
    """Keeps a text box and a value in the campaign in step.

    Prose goes into the campaign as it is typed. A name or a number waits until it is finished, and
    until then is only a draft. So is any text that the campaign refuses.
    """

    marked = Signal(str)
    """With the reason why the box's text is not saved, or with nothing once it is."""

    def __init__(
        self, box: QWidget, desk: Desk, read: Callable[[], str], write: Callable[[str], None]
    ) -> None:
        super().__init__(box)
        self._desk = desk
        self._read = read
        self._write = write
        self._edit: Edit | None = None
        self._saved = ""
        self._touched = False
        """Whether a key has been pressed since the last attempt to save."""
        self._showing = False
        """Set while the program, and not the referee, changes the text."""
        self._spell = object()
        self.reason = ""
        """Why the text on show is not the campaign's, if it has been refused or left."""
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(SAVE_MS)
        self._timer.timeout.connect(self.pause)
        desk.flushing.connect(self.finish)

    def show(self, value: object, edit: Edit) -> None:
        """Takes the campaign's value. Text that is not saved yet stays on show."""
        if self._edit == edit:
            self._take_value(str(value), edit)
            return
        if self._edit and self._touched:
            self._keep_draft(self._edit, self.reason or _UNFINISHED)
        self._saved = str(value)
        self._edit = edit
        self._touched = False
        self._spell = object()
        unsaved = drafts_of(self._desk).get(_subject(edit), _Unsaved)
        if unsaved and unsaved.text.strip() != self._saved:
            self._put(unsaved.text)
            outdated = self._is_prose(edit) and unsaved.began != self._saved
            self._mark(_OUTDATED if outdated else unsaved.reason)
        else:
            self.discard()

    def _take_value(self, value: str, edit: Edit) -> None:
        """Follows a new value in the campaign, unless the box has text that is not saved.

        Prose that was changed elsewhere is not typed over until the referee says so.
        """
        changed_elsewhere = value not in (self._saved, self._read().strip())
        self._saved = value
        if not self._touched and not self.reason:
            self._follow()
        elif changed_elsewhere and self._is_prose(edit):
            self._keep_draft(edit, _OUTDATED)
            self._mark(_OUTDATED)

    def _is_prose(self, edit: Edit) -> bool:
        return self._desk.action(edit.call).writes_text

    def typed(self) -> None:
        """Notes that the box's text has changed, and starts the wait before it is saved."""
        if self._showing:
            return
        self._touched = True
        if not self._timer.isActive():
            self._timer.start()

    def pause(self) -> None:
        """Saves what can be saved of text that may not be finished."""
        if not self._edit or not self._touched:
            return
        if self._is_prose(self._edit) and not self._edit.waits:
            self._save(self._edit)
        else:
            self._keep_draft(self._edit, _UNFINISHED)

    def finish(self) -> None:
        """Saves what has been typed, and ends the spell of typing."""
        if self._edit and self._touched and (problem := self._save(self._edit)):
            self._desk.failed.emit(problem)
        self._spell = object()

    def insist(self) -> None:
        """Saves the text, even if it was refused before."""
        if self.reason:
            self._touched = True
            self._mark("")
        self.finish()

    def discard(self) -> None:
        """Goes back to the campaign's value."""
        self._touched = False
        self._put(self._saved)
        if self._edit:
            drafts_of(self._desk).drop(_subject(self._edit))
        self._mark("")

    def _save(self, edit: Edit) -> str | None:
        """Saves the text, or returns why it could not."""
        self._timer.stop()
        # This takes in a change from outside before the text can replace it.
        problem = failure(self._desk.reread_file)
        if not self._touched:
            return None
        text = self._read().strip()
        before = self._saved
        if text == before:
            problem = None
        elif self.reason == _OUTDATED:
            problem = _OUTDATED
        elif not problem:
            problem = failure(lambda: self._send(edit, text))
        if self._edit != edit:
            # The change moved the box on to another subject, and left a draft of this one.
            if not problem:
                drafts_of(self._desk).drop(_subject(edit))
            return problem
        self._touched = False
        if problem:
            self._keep_draft(edit, problem)
        else:
            drafts_of(self._desk).drop(_subject(edit))
            self._take_as_saved(text, before)
        self._mark(problem or "")
        return problem

    def _take_as_saved(self, text: str, before: str) -> None:
        """Counts the text as the saved value, if no other has come back.

        A panel that is out of sight does not say what the campaign made of the text.
        """
        if self._saved == before:
            self._saved = text
        self._follow()

    def _send(self, edit: Edit, text: str) -> None:
        if edit.key is None:
            call = self._desk.typed_into(edit.call, text)
        else:
            call = self._desk.typed_under(edit.call, {edit.key: text})
        if self._is_prose(edit):
            self._desk.write(call, self._spell)
        else:
            self._desk.perform(call)

    def _keep_draft(self, edit: Edit, reason: str) -> None:
        drafts_of(self._desk).put(_subject(edit), _Unsaved(self._read(), reason, self._saved))

    def _follow(self) -> None:
        """Puts the saved value in the box, if it differs.

        Space at either end is no difference, since the next word may be on its way.
        """
        if self._read().strip() != self._saved.strip():
            self._put(self._saved)

    def _put(self, text: str) -> None:
        self._showing = True
        self._write(text)
        self._showing = False

    def _mark(self, reason: str) -> None:
        if reason != self.reason:
            self.reason = reason
            self.marked.emit(reason)


def _subject(edit: Edit) -> str:
    return f"field {subject_of(edit.call)} {edit.key}"
