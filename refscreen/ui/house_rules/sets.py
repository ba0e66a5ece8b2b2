"""The menu and the dialogs for saved sets of house rules."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from refscreen.actions import house_rules
from refscreen.base.phrases import quoted
from refscreen.engine.display import Control
from refscreen.engine.game import Listing
from refscreen.session import rule_sets
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import LineBox, combo, label
from refscreen.ui.widgets.controls import SEPARATOR
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import labelled


def controls(parent: QWidget, desk: Desk) -> Iterator[Control]:
    """The entries of the Sets menu."""
    yield Control(
        "Save these rules…",
        on_click=lambda: SaveDialog(parent, desk).open(),
        obstacle=house_rules.reset_rules.why_not(desk.campaign) or "",
    )
    names = rule_sets.names(desk.game.id)
    if not names:
        return
    yield SEPARATOR
    for name in names:
        use = partial(desk.attempt, partial(_use, desk, name))
        yield Control(f"Use {name}", on_click=use, tip="In place of this campaign's house rules")
    yield SEPARATOR
    deletions = [Control(each, on_click=partial(_delete, parent, desk, each)) for each in names]
    yield Control("Delete", menu=deletions)


def _use(desk: Desk, name: str) -> None:
    house = rule_sets.read(desk.game, name)
    desk.perform(house_rules.use_rules.call(values=house.changed))


def _delete(parent: QWidget, desk: Desk, name: str) -> None:
    dialog = Dialog(parent, "Delete a set")
    warning = f"{quoted(name)} will be gone for good. Campaigns that use it keep their rules."
    work = partial(rule_sets.delete, desk.game, name)
    dialog.lay_out(label(warning, wrap=True), verb="Delete", work=work, width=380)
    dialog.open()


class SaveDialog(Dialog):
    """Asks for the name under which the campaign's house rules are saved."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "Save these rules")
        self._desk = desk
        self._name = LineBox("Name of the set", "Name")
        self._name.textChanged.connect(self._show_verb)
        hint = label("A new campaign of this game can then start with them.", "quiet", wrap=True)
        self.lay_out(self._name, hint, verb="Save", work=self._save, width=380)

    def _show_verb(self) -> None:
        is_taken = rule_sets.namesake(self._desk.game.id, self._name.text()) is not None
        verb = "Replace the set" if is_taken else "Save"
        self.confirm.setText(verb)
        self.confirm.setAccessibleName(verb)

    def _save(self) -> None:
        rule_sets.save(self._desk.game, self._name.text(), self._desk.campaign.house_rules)
        self._desk.noted.emit(f"The set {quoted(self._name.text().strip())} is saved.")


class StartDialog(Dialog):
    """Asks which set a new campaign plays by. `start` gets its name, or None for the book."""

    def __init__(self, parent: QWidget, game: Listing, start: Callable[[str | None], None]) -> None:
        super().__init__(parent, "A new campaign", game.title)
        names = rule_sets.names(game.id)
        choice = combo("House rules", ["None: by the book", *names])
        sets = [None, *names]
        self.lay_out(
            labelled(choice),
            verb="Start",
            work=lambda: start(sets[choice.currentIndex()]),
            width=420,
        )
