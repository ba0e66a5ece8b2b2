"""Ties a text box to one value in the campaign, so that nothing typed in it is lost."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from refscreen.engine.commands import Command, require_action
from refscreen.engine.display import Words
from refscreen.model.creature import Record
from refscreen.ui.desk import Desk, failure
from refscreen.ui.widgets.drafting import PAUSE_MS, drafts_of

Edit = Callable[[str], Words]
"""From the new text to the command that saves it."""
_UNFINISHED = "It was still being typed."


class _Unsaved(Record, frozen=True):
    text: str
    reason: str


class Binding(QObject):
    """Prose goes into the campaign at each pause in the typing. A name or a number waits until
    it is finished, and until then is only a draft. So is any text that the campaign refuses.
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
        self._timer.setInterval(PAUSE_MS)
        self._timer.timeout.connect(self.pause)
        desk.flushing.connect(self.finish)

    def show(self, value: object, edit: Edit) -> None:
        """Takes the campaign's value. Text that is not saved yet stays on show."""
        self._saved = str(value)
        if self._edit and self._edit("") == edit(""):
            if not self._touched and not self.reason:
                self._follow()
            return
        if self._edit and self._touched:
            self._keep_draft(self._edit, _UNFINISHED)
        self._edit = edit
        self._touched = False
        self._spell = object()
        unsaved = drafts_of(self._desk).get(_subject(edit), _Unsaved)
        if unsaved and unsaved.text.strip() != self._saved:
            self._put(unsaved.text)
            self._mark(unsaved.reason)
        else:
            self.discard()

    def typed(self) -> None:
        """To be called at each change of the box's text."""
        if not self._showing:
            self._touched = True
            self._timer.start()

    def pause(self) -> None:
        """Saves what can be saved of text that may not be finished."""
        if not self._edit or not self._touched:
            return
        if require_action(self._desk.game, self._edit("")).writes_text:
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
        self._touched = self._touched or bool(self.reason)
        self.finish()

    def discard(self) -> None:
        """Goes back to the campaign's value."""
        self._touched = False
        self._put(self._saved)
        if self._edit:
            drafts_of(self._desk).drop(_subject(self._edit))
        self._mark("")

    def _save(self, edit: Edit) -> str:
        """Returns why it could not, or nothing."""
        self._timer.stop()
        text = self._read().strip()
        before = self._saved
        problem = ""
        if text != before:
            problem = failure(lambda: self._send(edit(text)))
        if not self._edit or self._edit("") != edit(""):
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
        self._mark(problem)
        return problem

    def _take_as_saved(self, text: str, before: str) -> None:
        """A panel that is out of sight does not say what the campaign made of the text."""
        if self._saved == before:
            self._saved = text
        self._follow()

    def _send(self, words: Words) -> None:
        if require_action(self._desk.game, words).writes_text:
            self._desk.session.write(Command(words), self._spell)
        else:
            self._desk.session.perform(Command(words))

    def _keep_draft(self, edit: Edit, reason: str) -> None:
        drafts_of(self._desk).put(_subject(edit), _Unsaved(self._read(), reason))

    def _follow(self) -> None:
        """Space at either end is no difference, since the next word may be on its way."""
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
    return " ".join(("field", *edit("")))
