"""The inline question: dice for one person or several, or a decision."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QPushButton

from refscreen.engine.prompt import Decision, Want, read_answer
from refscreen.session import Pending
from refscreen.ui import theme
from refscreen.ui.desk import Desk, failure
from refscreen.ui.widgets.basics import (
    STRETCH,
    Elided,
    Field,
    button,
    column,
    frame,
    label,
    refill,
    row,
    scrolling,
)
from refscreen.ui.widgets.flow import Flow

_ROWS_SHOWN = 3


class PromptBar(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setProperty("role", "ask")
        self.setAccessibleName("Question")
        self._desk = desk
        self._pending: Pending | None = None
        self.fields: list[Field] = []
        self._body, self.problem = column(gap="tight"), label(role="bad", wrap=True)
        layout = column(self._body, self.problem, margin="gap", gap="tight")
        layout.setContentsMargins(theme.size("pad"), *[theme.size("gap")] * 3)
        self.setLayout(layout)
        self.hide()

    def show_question(self, pending: Pending | None) -> None:
        if pending is self._pending:
            return
        self._pending, self.fields = pending, []
        self._options: list[QPushButton] = []
        self.problem.hide()
        self.setVisible(pending is not None)
        if pending is None:
            refill(self._body)
            return
        wants, decision = pending.prompt.wants, pending.prompt.decision
        if decision:
            content = self._decision(decision)
        else:
            content = self._single(wants[0]) if len(wants) == 1 else self._group(wants)
        refill(self._body, frame(content))
        self.window().activateWindow()
        (self.fields or self._options)[0].setFocus()

    def _cancel_button(self) -> QPushButton:
        return button("", self._desk.session.cancel, "close", "flat", "Cancel the action (Esc)")

    def _decision(self, decision: Decision) -> QLayout:
        self._options = options = [
            button(
                each,
                partial(self._try, partial(self._desk.session.decide, each)),
                role="" if at else "main",
            )
            for at, each in enumerate(decision.options)
        ]
        for each in options:
            each.setAutoDefault(True)
        flow = Flow()
        flow.fill(options)
        heading = row(Elided(decision.question, "strong"), STRETCH, self._cancel_button())
        return column(heading, flow, gap="tight")

    def _field(self, want: Want) -> Field:
        field = Field(want.label, str(want.pool).split("k")[0].removesuffix("!"))
        field.setFixedWidth(theme.size("field"))
        field.returnPressed.connect(partial(self._go_on, len(self.fields)))
        self.fields.append(field)
        return field

    def _question(self, want: Want) -> QLayout:
        notes = [
            want.reason,
            "explodes" if want.pool.explodes else "",
            "secret" if want.secret else "",
        ]
        detail = " · ".join(filter(None, notes))
        return column(
            Elided(want.label, "strong"), *[Elided(detail, "caption")] * bool(detail), gap=""
        )

    def _call(self, at: int, verdict: str) -> None:
        self.fields[at].setText(verdict)
        self._go_on(at)

    def _single(self, want: Want) -> QLayout:
        calls = [
            button(each.title(), partial(self._call, 0, each))
            for each in ("passes", "fails")
            if want.test
        ]
        roll = button("Roll for me", partial(self._answer, [""]), role="main")
        line = row(
            self._question(want),
            self._field(want),
            roll,
            *calls,
            self._rest_button(""),
            self._cancel_button(),
            gap="tight",
        )
        line.setStretch(0, 1)
        return line

    def _rest_button(self, text: str) -> QPushButton:
        tip = "Roll the rest: the program rolls every die that this action still needs"
        return button(text, partial(self._submit, True), "dice-multiple", tip=tip)

    def _group(self, wants: Sequence[Want]) -> QLayout:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(theme.size("tight"))
        grid.setColumnStretch(0, 1)
        for at, want in enumerate(wants):
            detail = " · ".join(filter(None, [want.reason, "secret" if want.secret else ""]))
            question = row(label(want.label, "strong"), Elided(detail, "quiet"), STRETCH)
            calls = [
                button(each.title(), partial(self._call, at, each), role="small")
                for each in ("passes", "fails")
                if want.test
            ]
            grid.addLayout(question, at, 0)
            grid.addLayout(row(self._field(want), *calls, gap="tight"), at, 1)
            for each in calls:
                each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area = scrolling(frame(grid))
        line = self.fields[0].sizeHint().height() + grid.spacing()
        area.setFixedHeight(
            line
            * min(len(wants), _ROWS_SHOWN + 1 + 2 * (self.window().height() > theme.scaled(800)))
        )
        self._area = area
        hint = Elided("Type each roll and press Enter. Blanks are rolled for you.", "quiet")
        done = button("Done", self._submit, role="main")
        rest, cancel = self._rest_button("Roll the rest"), self._cancel_button()
        return column(area, row(hint, STRETCH, done, rest, cancel, gap="tight"), gap="tight")

    def _go_on(self, at: int) -> None:
        """Checks this answer, then moves to the next field or hands them all in."""
        if self._pending is None:
            return
        want, field = self._pending.prompt.wants[at], self.fields[at]
        if not self._try(lambda: read_answer(want, field.text())):
            field.selectAll()
            return
        waiting = [each for each in self.fields[at + 1 :] if not each.text()]
        # A click on the last row's verdict must not roll for those above who have not answered.
        if field.text() and not field.hasFocus():
            waiting += [each for each in self.fields[:at] if not each.text()]
        if waiting:
            waiting[0].setFocus()
            self._area.ensureWidgetVisible(waiting[0], 0, 0)
        else:
            self._submit()

    def _submit(self, rolls_the_rest: bool = False) -> None:
        self._answer([field.text() for field in self.fields], rolls_the_rest)

    def _answer(self, typed: Sequence[str], rolls_the_rest: bool = False) -> None:
        self._try(lambda: self._desk.session.answer(typed, rolls_the_rest))

    def _try(self, deed: Callable[[], object]) -> bool:
        problem = failure(deed)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        if not self._desk.session.pending:
            self._desk.failed.emit(problem)
        return not problem

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._desk.session.cancel()
        else:
            super().keyPressEvent(event)
