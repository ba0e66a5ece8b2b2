"""A form made from an action's arguments, for actions too rare to have their own control."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QLayout,
    QPlainTextEdit,
    QWidget,
)

from refscreen.engine.context import scratch
from refscreen.engine.display import Words, ref
from refscreen.engine.params.creatures import Graded, Several, Who
from refscreen.engine.params.files import File
from refscreen.engine.params.kind import Kind
from refscreen.engine.params.plain import Choice, Text
from refscreen.engine.params.signature import Param
from refscreen.engine.text.commands import Command, require_action
from refscreen.engine.text.grammar import Slot, setting_keys, slots_of
from refscreen.model.names import LONGEST_TEXT
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, button, combo, label
from refscreen.ui.widgets.checklist import Checklist
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.files import choose_file
from refscreen.ui.widgets.form_draft import Form
from refscreen.ui.widgets.layouts import column, form, row, weighted

_WIDE_SETTINGS = ("description", "items", "task")
Editor = tuple[QWidget | QLayout, Callable[[], Sequence[str]]]
"""What is shown, and a function that gives the words it now stands for."""


class ActionForm(Dialog):
    """A dialog with a box for each argument that is still open, which performs the action."""

    def __init__(
        self, parent: QWidget, desk: Desk, start: Words, initial: Mapping[str, str]
    ) -> None:
        """`start` is the action's name and any arguments that are settled.

        `initial` fills the fields, by an argument's label or a setting's key.
        """
        action = require_action(desk.game, start)
        settled = start[len(action.name.split()) :]
        names = {ref(each): each.name for each in desk.campaign.creatures.values()}
        super().__init__(parent, action.title, ", ".join(names.get(w, w) for w in settled))
        self._desk = desk
        self._start = start
        self._initial = initial
        self._subject = 0 if settled else desk.picked
        """Whom the first list of creatures starts on."""
        self._ctx = scratch(desk.game, desk.campaign)
        editors = dict(self._editors(each) for each in slots_of(action)[len(settled) :])
        self._readers = [reader for _, reader in editors.values()]
        lines = form({title: shown for title, (shown, _) in editors.items()})
        help_text = label(action.plain_help, "quiet", wrap=True)
        self.lay_out(help_text, lines, verb="OK", work=self._submit, width=460)
        self.keep_draft(desk, " ".join(("form", *start)), Form(self, prose_only=True))

    def _submit(self) -> None:
        self._desk.flushing.emit()
        words = (*self._start, *(word for reader in self._readers for word in reader()))
        self._desk.perform(Command(words))

    def _editors(self, slot: Slot) -> tuple[str, Editor]:
        first = slot[0]
        if first.is_option:
            return "Values" if first.is_setting else "How", self._options(slot)
        inner, reader = self._editor(first.kind, optional=not first.is_required)
        keyword = [first.kind.after] if first.kind.after else []
        if first.is_required:
            return first.kind.label, (inner, reader)
        return first.kind.label, (inner, lambda: [*keyword, *reader()] if any(reader()) else [])

    def _options(self, slot: Slot) -> Editor:
        grid, settings = self._settings([each for each in slot if each.is_setting])
        words = [word for each in slot if not each.is_setting for word in each.kind.keywords]
        ticks, flags = self._flags(words)
        return column(grid, ticks), lambda: [*settings(), *flags()]

    def _editor(self, param: Kind, optional: bool = False) -> Editor:
        if isinstance(param, Graded):
            ticks, names = self._creatures(Several(label="Name"), optional)
            value, grade = self._editor(param.grade, optional=param.usual is not None)
            shown = column(ticks, weighted(row(label(param.grade.label, "quiet"), value), 0, 1))
            return shown, lambda: [*names(), *filter(None, grade())]
        if isinstance(param, Who):
            return self._creatures(param, optional)
        options = param.options(self._ctx)
        initial = self._initial.get(param.label, "")
        if isinstance(param, Text) and param.longest == LONGEST_TEXT:
            page = QPlainTextEdit(initial)
            page.setAccessibleName(param.label)
            page.setTabChangesFocus(True)
            page.setFixedHeight(5 * tokens.size("row"))
            return page, lambda: [page.toPlainText().strip()]
        if not options:
            field = LineBox(param.label, "optional" if optional else "")
            field.setText(initial)
            field.selectAll()
            entry: QWidget | QLayout = field
            if isinstance(param, File):
                browse = partial(choose_file, self, "Choose a file", param.name_filter)
                entry = row(
                    field, button("Browse…", lambda: browse(lambda path: field.setText(str(path))))
                )
            return entry, lambda: [field.text().strip()]
        fixed = isinstance(param, Choice)
        titles = [each.capitalize() if fixed else each for each in options]
        if optional:
            titles.insert(0, "")
        box = combo(param.label, titles)
        box.setEditable(not fixed)
        box.setCurrentText(initial.capitalize() if fixed else initial)
        return box, lambda: [box.currentText().strip()]

    def _creatures(self, param: Who, optional: bool) -> Editor:
        options = [(each.name, ref(each)) for each in param.candidates(self._desk.campaign)]
        subject = "" if optional else f"#{self._subject}"
        self._subject = 0
        if isinstance(param, Several):
            ticks = Checklist(param.label, options)
            return ticks, lambda: ticks.ticked() or [""]
        if optional or not options:
            options.insert(0, ("", ""))
        names, words = zip(*options, strict=True)
        box = combo(param.label, names)
        box.setCurrentIndex(words.index(subject) if subject in words else 0)
        return box, lambda: [words[box.currentIndex()]]

    def _flags(self, words: Sequence[str]) -> Editor:
        grid = QGridLayout()
        ticks = {word: QCheckBox(word.capitalize()) for word in words}
        for at, tick in enumerate(ticks.values()):
            grid.addWidget(tick, *divmod(at, 3))
        return grid, lambda: [word for word, tick in ticks.items() if tick.isChecked()]

    def _settings(self, settings: Sequence[Param]) -> Editor:
        game = self._desk.game
        keys = setting_keys(settings, self._ctx)
        # A form that edits something shows only what that has, and sends only what was changed.
        editing = self._start[0] != "add" and any(key in self._initial for key in keys)
        keys = [key for key in keys if key in self._initial or not editing]
        unchanged = self._initial if editing else {}
        titles = {field.key: field.label for field in game.fields}
        grid = QGridLayout()
        fields = {key: LineBox(titles.get(key, key.title())) for key in keys}
        at = 0
        for key, field in fields.items():
            field.setText(self._initial.get(key, ""))
            wide = key in _WIDE_SETTINGS
            line, side = divmod(at + (wide and at % 2), 2)
            grid.addWidget(label(field.accessibleName(), "quiet"), line, 2 * side)
            grid.addWidget(field, line, 2 * side + 1, 1, 3 if wide else 1)
            at = 2 * line + side + 1 + wide

        def changed() -> list[str]:
            typed = {key: field.text().strip() for key, field in fields.items()}
            return [
                f"{key}={text}"
                for key, text in typed.items()
                if text not in ("", unchanged.get(key))
            ]

        return grid, changed
