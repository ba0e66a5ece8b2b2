"""The box that opens on a bar: a number harms, +3 heals, =5 sets."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from refscreen.actions.people import overrides
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Bar, Control
from refscreen.model.call import Call
from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, LineBox, button, label, literal, restyle
from refscreen.ui.widgets.controls import live_menu, unhover
from refscreen.ui.widgets.layouts import column, row

_HINT = "Type the damage. +3 heals, and =5 sets."
_HINT_FOR_AN_ATTACK = (
    "Type what the attack rolled, or press Tab for plain damage. +3 heals, and =5 sets."
)


class DamageBox(QFrame):
    """Turns what is typed about one creature's bar into a call."""

    def __init__(self, desk: Desk, parent: QWidget, keyboard: QWidget) -> None:
        """`keyboard` gets the focus back when the box closes."""
        super().__init__(parent)
        self.setProperty("role", "ask")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._desk = desk
        self._keyboard = keyboard
        self._subject: tuple[Creature, Bar] | None = None
        self._sources: list[Control] = []
        self._under = QRect()
        self._chosen = 0
        """A place in `_sources`; one past the last is plain damage."""
        self.field = LineBox("Amount")
        self.field.setFixedWidth(tokens.size("field"))
        self.field.installEventFilter(self)
        self.field.returnPressed.connect(self._submit)
        self.source = button("Source", tip="Choose the attack, or plain damage")
        self.source.setProperty("drops", True)
        menu = live_menu(QMenu(self.source), self._choices)
        menu.aboutToHide.connect(partial(unhover, self.source))
        self.source.setMenu(menu)
        self.source.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.source.setMinimumWidth(tokens.size("field"))
        self._title = Elided(role="strong")
        self._hint = label(role="quiet", wrap=True)
        entry = row(self.field, self.source)
        entry.addStretch(0)
        self.setLayout(column(self._title, entry, self._hint, margin="gap", gap="tight"))
        desk.changed.connect(self._shut)
        self.hide()

    def open(self, creature: Creature, bar: Bar, under: QRect) -> None:
        """Opens the box for this bar. `under` is the bar's place in the parent."""
        self._subject = (creature, bar)
        self._under = under
        self._chosen = 0
        self._sources = []
        campaign = self._desk.campaign
        if campaign.is_here(creature):
            self._sources += self._desk.game.presenter.sources(campaign, creature, bar)
        self._title.setText(f"{creature.name} · {bar.label} {bar.value:g}/{bar.maximum}")
        self.field.clear()
        self.source.setVisible(bool(self._sources))
        self._show_source()
        self.show()
        self.raise_()
        self.field.setFocus()

    def _shut(self) -> None:
        if self.field.hasFocus():
            self._keyboard.setFocus()
        self.hide()

    def _place(self) -> None:
        room = self.parentWidget().rect()
        pad = tokens.size("pad")
        width = room.width() - 2 * pad
        height = self.heightForWidth(width)
        top = self._under.bottom() + tokens.size("tight")
        if top + height > room.bottom():
            top = self._under.top() - tokens.size("tight") - height
        self.setGeometry(pad, top, width, height)

    @property
    def _source(self) -> Control | None:
        return self._sources[self._chosen] if self._chosen < len(self._sources) else None

    def _show_source(self) -> None:
        self.source.setText(
            literal(f"from {self._source.label}" if self._source else "plain damage")
        )
        restyle(self.source, "lit" if self._source else "")
        self._say(_HINT_FOR_AN_ATTACK if self._source else _HINT, "quiet")

    def _say(self, text: str, role: str) -> None:
        self._hint.setText(text)
        restyle(self._hint, role)
        self._place()

    def _choices(self) -> Iterator[Control]:
        """Each attack, and then plain damage."""
        labels = [*(each.label for each in self._sources), "Plain damage"]
        for at, text in enumerate(labels):
            yield Control(text, checked=at == self._chosen, on_click=partial(self._choose, at))

    def _choose(self, at: int) -> None:
        self._chosen = at
        self._show_source()

    def _call(self, creature: Creature, bar: Bar, typed: str) -> Call:
        """The call that what was typed stands for. Refuses what cannot be read."""
        if typed.startswith("+"):
            return self._desk.typed_into(bar.mend, typed.removeprefix("+"))
        if typed.startswith("="):
            value, _, most = typed.removeprefix("=").partition("/")
            texts = {bar.key: value}
            if most:
                texts[f"max_{bar.key}"] = most
            setting = overrides.set_values.call(ref(creature), values=BLANK)
            return self._desk.typed_under(setting, texts)
        attack = self._source.call if self._source else None
        return self._desk.typed_into(attack or bar.harm, typed.removeprefix("-"))

    def _submit(self) -> None:
        typed = self.field.text().strip()
        if not typed or self._subject is None:
            self._shut()
            return
        creature, bar = self._subject
        if problem := failure(lambda: self._desk.perform(self._call(creature, bar, typed))):
            if self._source and typed.removeprefix("-").isdecimal():
                problem += " For plain damage, press Tab and then Enter."
            self._say(problem, "bad")
            self.field.selectAll()

    def _is_leaving(self, event: QEvent) -> bool:
        """Whether the keyboard is going elsewhere than to a menu, from which it will come back."""
        if not isinstance(event, QFocusEvent):
            return False
        return event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = (
            event.key()
            if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
            else 0
        )
        if key == Qt.Key.Key_Tab:
            self._choose(len(self._sources) if self._source else 0)
            return True
        if key == Qt.Key.Key_Escape or self._is_leaving(event):
            self._shut()
        return key == Qt.Key.Key_Escape
