"""The form in which the referee makes a piece of gear."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QPlainTextEdit, QWidget

from refscreen.base.errors import Refused
from refscreen.games.dead_are_coming.rulebook import book, damage_dice, texts
from refscreen.model import own_things
from refscreen.model.own_things import GearBlock, OwnGear
from refscreen.ui.desk import Desk
from refscreen.ui.own import keeping
from refscreen.ui.own.place_choice import PlaceChoice
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, combo, spinner, tooltip
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.forms.form_draft import Form
from refscreen.ui.widgets.layouts import labelled


class Trait(NamedTuple):
    """What a trait of an item is called, and what it does."""

    title: str
    meaning: str
    """It is worded for the house rules before it is shown."""


TRAITS = {
    "gun": Trait("Gun", "{bullets=on:A 1 on its die spends Bullets.}{bullets=off:A firearm.}"),
    "bow": Trait("Bow", "Shoots without Bullets."),
    "burst": Trait(
        "Burst", "Can fire a burst at d6 targets{bullets=on:, for one unit of Bullets}."
    ),
    "stationary": Trait("Stationary", "Must be set up, and fires only bursts."),
    "area": Trait("Area", "Hits all who are Close to the target."),
    "heavy": Trait("Heavy", "Can hurt a band."),
    "once": Trait("One use", "Used up by one use."),
    "shield": Trait("Shield", "Its Defense adds to that of armour."),
    "pack": Trait("Pack", "Adds {extra_slots|slot}."),
}
_TICKS_IN_A_ROW = 5
_TEXT_HEIGHT = 58


def _text_box(name: str, hint: str, text: str) -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    box.setAccessibleName(name)
    box.setPlaceholderText(hint)
    box.setTabChangesFocus(True)
    box.setFixedHeight(tokens.scaled(_TEXT_HEIGHT))
    return box


def _text_of(box: QPlainTextEdit) -> str:
    text = box.toPlainText().strip()
    if len(text) > own_things.LONGEST_TEXT:
        limit = f"{own_things.LONGEST_TEXT:,} characters"
        raise Refused(f"{box.accessibleName()} is over the limit of {limit}.")
    return text


class GearForm(Dialog):
    """Edits one of the referee's own kinds of item."""

    kept = Signal(str)

    def __init__(
        self, parent: QWidget, desk: Desk, name: str, block: GearBlock, was: OwnGear | None
    ) -> None:
        super().__init__(parent, "Your own gear")
        self._desk = desk
        self._block = block
        self._was = was
        self._name = LineBox("Name", "Name")
        self._name.setText(name)
        self._slots = spinner("Slots", 0, own_things.MOST_SLOTS, block.slots)
        self._uses = spinner("Uses", 0, own_things.MOST_USES, block.uses)
        self._light = spinner("Minutes of light", 0, own_things.LONGEST_LIGHT, block.light)
        self._price = LineBox("Price", "Not for sale")
        self._price.setToolTip(tooltip("In Resources: a number, or dice such as 2d6"))
        self._price.setMinimumWidth(tokens.scaled(96))
        self._price.setText(block.price)
        self._die = LineBox("Damage", "No weapon")
        self._die.setToolTip(tooltip("A die such as d8, or d6+d6 of which the higher counts"))
        self._die.setText(damage_dice.spelled(block.item(name)) if block.die else "")
        self._reach = combo("Range", [each.title() for each in book.RANGES])
        self._reach.setCurrentText(block.reach.title())
        self._defense = spinner("Defense", 0, 20, block.defense)
        for box in (self._uses, self._light, self._defense):
            box.setSpecialValueText("None")
        self._text = _text_box("Players see", "What the players know of it", block.text)
        self._secret = _text_box("Only you", "What they do not know", block.secret)
        self._place = PlaceChoice(keeping.is_in_campaign(desk, was))
        self.extras.addLayout(labelled(self._place))
        self.lay_out(
            self._name,
            labelled(self._slots, self._uses, self._light, self._price),
            labelled(self._die, self._reach, self._defense),
            self._trait_ticks(),
            labelled(self._text, self._secret),
            verb="Save",
            work=self._save,
            width=600,
        )
        self.keep_draft(desk, f"gear {name}", Form(self))

    def _trait_ticks(self) -> QLayout:
        rules = self._desk.game.rules
        specials = rules[book.Specials].by_trait
        effects = {key: Trait(each.title, each.help) for key, each in specials.items() if each.item}
        grid = QGridLayout()
        self._ticks: dict[str, QCheckBox] = {}
        for at, (trait, (title, meaning)) in enumerate((TRAITS | effects).items()):
            tick = QCheckBox(title)
            tick.setToolTip(tooltip(texts.worded(rules, meaning)))
            tick.setChecked(trait in self._block.traits)
            grid.addWidget(tick, *divmod(at, _TICKS_IN_A_ROW))
            self._ticks[trait] = tick
        return grid

    def _traits(self) -> list[str]:
        """Those that are ticked, and any that it had which the form does not show."""
        had = (each for each in self._block.traits if not damage_dice.is_a_die(each))
        kept = [each for each in had if each not in self._ticks or self._ticks[each].isChecked()]
        ticked = (trait for trait, tick in self._ticks.items() if tick.isChecked())
        return list(dict.fromkeys([*kept, *ticked]))

    def _save(self) -> None:
        typed = self._die.text().strip()
        sides = 0
        traits = self._traits()
        if typed:
            sides, other_dice = damage_dice.read(f"d{typed}" if typed.isdecimal() else typed)
            traits += other_dice
        block = GearBlock(
            slots=self._slots.value(),
            die=sides,
            defense=self._defense.value(),
            traits=tuple(traits),
            reach=self._reach.currentText().lower() if self._reach.currentIndex() else "",
            text=_text_of(self._text),
            secret=_text_of(self._secret),
            uses=self._uses.value(),
            light=self._light.value(),
            price=self._price.text().strip(),
        )
        name = " ".join(self._name.text().split())
        keeping.save_edit(self._desk, OwnGear(name, block), self._was, self._place.owned)
        self.kept.emit(name)
