"""One setting on the page of house rules."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QSpinBox

from refscreen.actions import house_rules
from refscreen.content.settings import Declared, Value, written
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, combo, disable, label, spinner, tooltip
from refscreen.ui.widgets.layouts import STRETCH, column, row, weighted

_EDITOR_WIDTH = 96


class Line(QFrame):
    """A setting's title, help and default, its box, and a reset once it is changed."""

    def __init__(self, desk: Desk, setting: Declared) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._desk = desk
        self.setting = setting
        about = setting.about
        self.words = f"{setting.key} {about.title} {about.help} {about.group}".casefold()
        """What a search looks through."""
        self.editor = self._make_editor()
        self.editor.setAccessibleName(about.title)
        self.editor.setToolTip(tooltip(f"{setting.key}: {setting.takes}"))
        self.editor.setFixedWidth(tokens.scaled(_EDITOR_WIDTH))
        self.editor.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.editor.installEventFilter(self)
        default = f"{setting.origin.capitalize()}: {written(setting.default)}"
        self._reset = button("", self._on_reset, "undo", "flat", f"Reset. {default}")
        self._reset.setAccessibleName(f"Reset {about.title}")
        keeps_its_room = self._reset.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)
        self._reset.setSizePolicy(keeps_its_room)
        self._mark = label("changed", "lit_pill")
        self._title = label(about.title, "strong")
        self._help = label(f"{about.help} {default}.", "quiet", wrap=True)
        heading = row(self._title, self._mark, STRETCH)
        words = column(heading, self._help, gap="")
        self.setLayout(weighted(row(words, self.editor, self._reset, margin="gap"), 1))

    def _make_editor(self) -> QCheckBox | QComboBox | QSpinBox:
        setting = self.setting
        if isinstance(setting.default, bool):
            tick = QCheckBox()
            tick.toggled.connect(self._set)
            return tick
        if setting.choices:
            choice = combo(setting.about.title, setting.choices)
            choice.textActivated.connect(self._set)
            return choice
        number = spinner(setting.about.title, setting.about.low, setting.about.high)
        # Typing 12 is then one change, and does not pass through 1.
        number.setKeyboardTracking(False)
        number.valueChanged.connect(self._set)
        self._desk.flushing.connect(number.interpretText)
        return number

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keeps the wheel from the box, so that it scrolls the page."""
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True

    @property
    def _value(self) -> Value:
        return self.setting.value(self._desk.game.rules)

    @property
    def is_changed(self) -> bool:
        return self._value != self.setting.default

    def _set(self, value: Value) -> None:
        if value != self._value:
            self._desk.do(house_rules.rule.call(self.setting.key, written(value)))
        # After a refusal, the box must show the rule as it stands.
        self.redraw()

    def _on_reset(self) -> None:
        self.editor.setFocus()
        self._desk.do(house_rules.reset_rule.call(self.setting.key))

    def redraw(self) -> None:
        self._show_value(self._value)
        self._mark.setVisible(self.is_changed)
        self._reset.setVisible(self.is_changed)
        why = self._why_idle()
        for widget in (self.editor, self._title, self._help):
            disable(widget, why)

    def _show_value(self, value: Value) -> None:
        with QSignalBlocker(self.editor):
            if isinstance(self.editor, QCheckBox):
                self.editor.setChecked(bool(value))
                self.editor.setText(written(value))
            elif isinstance(self.editor, QComboBox):
                self.editor.setCurrentText(written(value))
            else:
                self.editor.setValue(int(value))

    def _why_idle(self) -> str | None:
        """The reason why it does nothing now, if a switch that it needs is off."""
        game = self._desk.game
        needed = self.setting
        while needed.about.needs is not None:
            needed = game.settings[needed.about.needs]
            if not needed.value(game.rules):
                return f"It does nothing while “{needed.about.title}” is off."
        return None
