"""The Ctrl+K bar: any command, with completion."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, QSize, QStringListModel, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QCompleter, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice, is_dice
from refscreen.engine.grammar.odds_command import read_question
from refscreen.engine.grammar.words import split
from refscreen.engine.text.commands import find_action, read_command
from refscreen.engine.text.completion import Suggestion, complete
from refscreen.model.call import Call
from refscreen.session import own_commands
from refscreen.ui import keys
from refscreen.ui.desk import ODDS_HIDDEN, Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import LineBox, is_enter, tooltip
from refscreen.ui.widgets.drafting import SAVE_MS, drafts_of
from refscreen.ui.widgets.odds_card import on_screen
from refscreen.ui.widgets.picker import Index

_MOST_SUGGESTIONS = 60
_DRAFT = "command"


class CommandBar(LineBox):
    """The box that runs a typed command. It suggests endings, and Up recalls earlier lines."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("Command", keys.hint("command"), "magnify")
        self.setToolTip(tooltip("Type dice or a command, such as 2d6 or add 3 Runners"))
        self._desk = desk
        self._history: list[str] = []
        self.suggestions: list[Suggestion] = []
        self._lines = QStringListModel(self)
        self._completer = QCompleter(self._lines, self)
        self._completer.setWidget(self)
        self._completer.setMaxVisibleItems(10)
        self.popup = self._completer.popup()
        self.popup.setObjectName("completions")
        self.popup.setItemDelegate(_Delegate(self))
        self._completer.activated.connect(self._accept)
        self.textEdited.connect(self._suggest)
        self.setText(drafts_of(desk).get(_DRAFT, str) or "")
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(SAVE_MS)
        self._timer.timeout.connect(self._keep_draft)
        self.textChanged.connect(self._keep_draft_soon)
        desk.closing.connect(self._keep_draft)

    def _keep_draft_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep_draft(self) -> None:
        self._timer.stop()
        if self.text().strip():
            drafts_of(self._desk).put(_DRAFT, self.text())
        else:
            drafts_of(self._desk).drop(_DRAFT)

    def _remember(self) -> None:
        """Puts the line where Up finds it again, whether or not it has been run."""
        if line := self.text().strip():
            self._history = [*(each for each in self._history if each != line), line]

    def begin(self, start: str = "") -> None:
        """Takes the keyboard, with `start` already typed if it is given."""
        self.window().activateWindow()
        self.setFocus()
        self._remember()
        self.selectAll()
        if start:
            self._accept(start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room = self.width() - tokens.scaled(50)
        key = keys.hint("command")
        hints = (f"{key}: roll, add, heal", f"{key}: command")
        fitting = (each for each in hints if self.fontMetrics().horizontalAdvance(each) <= room)
        self.setPlaceholderText(next(fitting, key))

    def _suggest(self) -> None:
        try:
            found = (
                complete(self._desk.game, self._desk.campaign, self.text(), own_commands.NAMES)
                if self.text()
                else []
            )
        except Refused:
            found = []
        found = [] if self._show_odds() else found
        self.suggestions = found[:_MOST_SUGGESTIONS]
        self._lines.setStringList([each.line for each in self.suggestions])
        if not found:
            self.popup.hide()
            return
        area = self.rect()
        area.setWidth(tokens.scaled(640))
        area.moveLeft(
            min(0, self.window().width() - round(self.mapTo(self.window(), area.topRight()).x()))
        )
        self._completer.complete(area)
        self.popup.setCurrentIndex(QModelIndex())

    def _show_odds(self) -> bool:
        """Shows the odds of typed dice or of an `odds` command. Returns whether there are any."""
        odds = self._desk.odds(self._question())
        self._desk.odds_wanted.emit(odds, on_screen(self))
        return bool(odds)

    def _question(self) -> Dice | Call | None:
        """What the line asks the odds of, if it does and can be read."""
        text = self.text().strip().lower()
        is_a_roll = "d" in text and is_dice(text.removeprefix("roll "))
        if not (is_a_roll or text.startswith("odds ")):
            return None
        try:
            words = split(text.removeprefix("odds "))
            return read_question(self._desk.game.odds, words, self._desk.scratch())
        except Refused:
            return None

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._desk.odds_wanted.emit([], QRect())

    def _perform(self, line: str) -> None:
        command = read_command(line)
        action = find_action(self._desk.game, command.words)
        if action and action.asks and not self._desk.shows_odds:
            raise Refused(ODDS_HIDDEN)
        if action and action.page:
            self._desk.page_wanted.emit(action.page, None)
        else:
            self._desk.obey(command)

    def _accept(self, line: str) -> None:
        self.setText(line)
        self._suggest()

    def _run(self) -> None:
        line = self.text().strip()
        self.popup.hide()
        full = f"roll {line}" if is_dice(line) else line
        self._remember()
        done = bool(line) and self._desk.attempt(partial(self._perform, full))
        if done and not line.lower().startswith("odds "):
            self.clear()
            self._keep_draft()

    def _recall(self) -> None:
        """Shows the line before this one. One that was being typed stays in the ring."""
        line = self.text().strip()
        if line not in self._history:
            self._remember()
        if line == self._history[-1]:
            self._history.insert(0, self._history.pop())
        self._history.insert(0, self._history.pop())
        self.setText(self._history[0])

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return super().event(event)
        key = event.key()
        chosen = self.popup.currentIndex().row() if self.popup.isVisible() else -1
        enter = is_enter(event)
        if self.popup.isVisible() and (key == Qt.Key.Key_Tab or (enter and chosen >= 0)):
            self._accept(self.suggestions[max(0, chosen)].line)
        elif enter:
            self._run()
        elif key == Qt.Key.Key_Up and self._history and not self.popup.isVisible():
            self._recall()
        else:
            return super().event(event)
        event.accept()
        return True


class _Delegate(QStyledItemDelegate):
    """Draws one suggestion, with its hint on the right."""

    def __init__(self, bar: CommandBar) -> None:
        super().__init__(bar)
        self._bar = bar

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, tokens.size("row"))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        suggestion = self._bar.suggestions[index.row()]
        area = QRectF(self._bar.popup.visualRect(index))
        if option.state & QStyle.StateFlag.State_Selected:  # type: ignore[attr-defined]
            painting.box(painter, area, "accent_wash", 0)
        pad = tokens.size("pad")
        area.adjust(pad, 0, -pad, 0)
        used = painting.text(painter, area, suggestion.line, tokens.font())
        area.adjust(used + 2 * pad, 0, 0, 0)
        painting.text(painter, area, suggestion.hint, tokens.font("tiny"), "quiet", painting.RIGHT)
