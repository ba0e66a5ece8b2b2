"""The Ctrl+K bar: it finds anything, and runs any command."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent

from refscreen.actions.journal.evenings import Unmade
from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice, is_dice
from refscreen.engine.action import Action, AnyAction
from refscreen.engine.display import LibraryEntry, ReferencePage
from refscreen.engine.grammar.odds_command import read_question
from refscreen.engine.grammar.words import split
from refscreen.engine.text.commands import call_of, find_action, read_command
from refscreen.engine.text.completion import Suggestion, complete
from refscreen.journal.links import Subject
from refscreen.model.call import Call
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page
from refscreen.model.prepared import Plan
from refscreen.model.projects import Project
from refscreen.model.table import Table
from refscreen.session import own_commands
from refscreen.session.search.results import NOTHING_FOUND, Found
from refscreen.session.search.words import folded
from refscreen.ui import keys
from refscreen.ui.adventures import entries as adventures
from refscreen.ui.desk import Desk
from refscreen.ui.journal.tonight import open_evening
from refscreen.ui.odds_adviser import ODDS_HIDDEN
from refscreen.ui.shell.command_list import Choice, CommandList
from refscreen.ui.shell.indexer import Indexer
from refscreen.ui.site import importing
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import is_enter, tooltip
from refscreen.ui.widgets.draft_line import DraftLine
from refscreen.ui.widgets.plotting.odds_card import on_screen

_MOST_SUGGESTIONS = 60
_SOUGHT_LENGTHS = range(2, 200)
_INVITATION = "find anything, or do it"

_Importer = Callable[[Desk, Callable[[], Call], Callable[[], object]], None]
"""Takes what reads a typed import, and what to do if that fails."""


class CommandBar(DraftLine):
    """The box that lists what has the typed words, and the ways in which a command may go on.

    Enter takes the marked line of that list, or else runs what was typed. Up recalls earlier lines.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Command", keys.hint("command"), "magnify")
        tip = "Type any words to find them, or dice or a command, such as 2d6 or add 3 Runners"
        self.setToolTip(tooltip(tip))
        self._history: list[str] = []
        self.suggestions: list[Suggestion] = []
        self.list = CommandList(self)
        self.list.clicked.connect(self._take)
        self.popup = self.list.popup()
        self.indexer = Indexer(desk, self)
        self.textEdited.connect(self._suggest)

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
        hints = (f"{key}: {_INVITATION}", _INVITATION.capitalize(), f"{key}: find or do")
        fitting = (each for each in hints if self.fontMetrics().horizontalAdvance(each) <= room)
        self.setPlaceholderText(next(fitting, key))

    # Listing

    def _suggest(self) -> None:
        if self._show_odds() or not self.text().strip():
            self.suggestions = []
            self.list.offer([])
            return
        self.suggestions = self._completions()
        found = self._found()
        if found and self._is_meant(found[0]):
            self.list.offer([found[0], *self.suggestions, *found[1:]], mark_first=True)
        else:
            self.list.offer([*self.suggestions, *found])

    def _completions(self) -> list[Suggestion]:
        try:
            lines = complete(self.desk.game, self.desk.campaign, self.text(), own_commands.NAMES)
        except Refused:
            return []
        return lines[:_MOST_SUGGESTIONS]

    def _found(self) -> Sequence[Found]:
        """What has the typed words, or those after `find`."""
        first, _, rest = self.text().strip().partition(" ")
        words = rest if first.lower() == own_commands.FIND else self.text().strip()
        if len(words) not in _SOUGHT_LENGTHS:
            return []
        try:
            return self.desk.search(words).found
        except Refused:
            return []

    def _is_meant(self, best: Found) -> bool:
        """Whether Enter should open the best result, in place of running the line.

        A whole command is always run. One that is only begun gives way to something of the
        campaign's that is called so, and otherwise gets its refusal.
        """
        line = self.text().strip()
        try:
            command = read_command(line)
        except Refused:
            return True
        if is_dice(line) or own_commands.read(command):
            return False
        if not (self.suggestions or find_action(self.desk.game, command.words)):
            return True
        is_ours = isinstance(best.target, Subject | Unmade | Coord | Plan | Project)
        is_called_so = is_ours and f" {folded(line)}" in f" {folded(best.title)}"
        return is_called_so and not self._is_whole(command.words)

    def _instead_of_a_refusal(self) -> Found | None:
        """The best result, if the line names no command and so could only be refused."""
        found = self._found()
        if not found or is_dice(self.text().strip()):
            return None
        try:
            command = read_command(self.text().strip())
        except Refused:
            return found[0]
        if own_commands.read(command) or find_action(self.desk.game, command.words):
            return None
        return found[0]

    def _is_whole(self, words: Sequence[str]) -> bool:
        try:
            call_of(self.desk.game, self.desk.campaign, words)
        except Refused:
            return False
        return True

    def _show_odds(self) -> bool:
        """Shows the odds of typed dice or of an `odds` command. Returns whether there are any."""
        odds = self.desk.odds.of(self._question())
        self.desk.odds.wanted.emit(odds, on_screen(self))
        return bool(odds)

    def _question(self) -> Dice | Call | None:
        """What the line asks the odds of, if it does and can be read."""
        text = self.text().strip().lower()
        is_a_roll = "d" in text and is_dice(text.removeprefix("roll "))
        if not (is_a_roll or text.startswith("odds ")):
            return None
        try:
            words = split(text.removeprefix("odds "))
            return read_question(self.desk.game.odds, words, self.desk.scratch())
        except Refused:
            return None

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.desk.odds.wanted.emit([], QRect())

    # Doing

    def _take(self, choice: Choice) -> None:
        if isinstance(choice, Suggestion):
            self._accept(choice.line)
            return
        self.popup.hide()
        self._remember()
        self.finish()
        self.desk.attempt(partial(self._open, choice))

    def _open(self, found: Found) -> None:
        match found.target:
            case Page(id=key) | Creature(id=key):
                self.desk.open_page(key)
            case Unmade.FIRST_EVENING:
                open_evening(self.desk)
            case Project():
                self.desk.page_wanted.emit("Projects", None)
            case Plan() as plan:
                keys = (key for key, each in self.desk.campaign.plans.items() if each == plan)
                self.desk.page_wanted.emit("Bestiary", next(keys, None))
            case Coord() as at:
                self.desk.place_wanted.emit(at)
            case Action() as action:
                self._start(action)
            case ReferencePage(group=group, title=title):
                self.desk.rule_wanted.emit(group, title)
            case LibraryEntry() as entry:
                self.desk.entry_wanted.emit(entry)
            case Table(name=name):
                self.desk.table_wanted.emit(name)
            case line:
                self.desk.line_wanted.emit(line)

    def _start(self, action: AnyAction) -> None:
        """Opens an action's form. One that has none is typed out, for Enter to run."""
        if reason := action.why_not(self.desk.campaign):
            raise Refused(reason)
        if action.params and not action.asks:
            self.desk.ask(Call(action.name))
        else:
            self._accept(f"{action.name} ")

    def _show_results(self, words: str) -> None:
        """Answers `find` with the list, whose first line is marked."""
        results = self.desk.search(words)
        if not results.found:
            raise Refused(NOTHING_FOUND if words else own_commands.FIND_WHAT)
        self.list.offer(results.found, mark_first=True)

    def _perform(self, line: str) -> None:
        # Imported here, since the start has no need of them.
        from refscreen.actions.adventures.importing import import_adventure
        from refscreen.actions.sites.importing import import_site

        command = read_command(line)
        action = find_action(self.desk.game, command.words)
        if action and action.asks and not self.desk.odds.are_shown:
            raise Refused(ODDS_HIDDEN)
        if isinstance(asked := own_commands.read(command), own_commands.Find):
            self._show_results(asked.words)
        elif action and action.page:
            self.desk.page_wanted.emit(action.page, None)
        elif action is import_site:
            self._import(importing.run, command.words)
        elif action is import_adventure:
            self._import(adventures.run, command.words)
        else:
            self.desk.obey(command)

    def _import(self, run: _Importer, words: Sequence[str]) -> None:
        """Reads a file on another thread. A line that fails comes back, to be put right."""
        read = partial(call_of, self.desk.game, self.desk.campaign, words)
        run(self.desk, read, partial(self.setText, self.text()))

    def _accept(self, line: str) -> None:
        self.setText(line)
        self._suggest()

    def _run(self) -> None:
        line = self.text().strip()
        self.popup.hide()
        full = f"roll {line}" if is_dice(line) else line
        self._remember()
        done = bool(line) and self.desk.attempt(partial(self._perform, full))
        if done and not line.lower().startswith(("odds ", "find ")):
            self.finish()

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
        marked = self.list.marked
        if key == Qt.Key.Key_Tab and self.popup.isVisible() and self.suggestions:
            self._take(marked if isinstance(marked, Suggestion) else self.suggestions[0])
        elif is_enter(event) and (choice := marked or self._instead_of_a_refusal()):
            self._take(choice)
        elif is_enter(event):
            self._run()
        elif key == Qt.Key.Key_Up and self._history and not self.popup.isVisible():
            self._recall()
        else:
            return super().event(event)
        event.accept()
        return True
