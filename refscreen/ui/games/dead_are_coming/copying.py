"""Copies survivors in from their paper sheets, one after another."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QLayout, QSpinBox, QWidget

from refscreen.actions.people.overrides import MOST_SUPPLIES
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.games.dead_are_coming.combat import foes
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.people import survivors
from refscreen.games.dead_are_coming.rulebook import book, gear_list, pasted_blocks
from refscreen.model.log import Offer
from refscreen.ui.desk import Desk
from refscreen.ui.games.players import PlayerBox
from refscreen.ui.widgets.basics import LineBox, button, combo, label, spinner
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.forms.form_draft import Form
from refscreen.ui.widgets.layouts import column, form, labelled, row, weighted

_WEAPONS = 2
_USUAL_SCORE = 10
_DICE = ("d4", "d6", "d8", "d10", "d12")
_KINDS = {"Hand to hand": "", "Gun": "gun", "Bow": "bow"}
_NO_ARMOR = "No armor"


def _kind_with(traits: Collection[str]) -> str:
    return next((title for title, trait in _KINDS.items() if trait in traits), next(iter(_KINDS)))


class _Weapon:
    """The boxes for one weapon. One from the gear list fills in its own die.

    The kind follows the name, as in "Old pistol", until the referee chooses one.
    """

    def __init__(self, rules: Ruleset, number: int) -> None:
        self._rules = rules
        self.name = LineBox(f"Weapon {number}", "From the gear list, or any other")
        names = QCompleter([each.name for each in gear_list.items(rules) if each.die], self.name)
        names.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        names.setFilterMode(Qt.MatchFlag.MatchContains)
        names.popup().setObjectName("completions")
        self.name.setCompleter(names)
        self._die = combo(f"Weapon {number} die", _DICE)
        self._kind = combo(f"Weapon {number} kind", list(_KINDS))
        self._is_kind_chosen = False
        self._kind.activated.connect(self._keep_kind)
        self.name.textChanged.connect(self._follow_name)
        self._follow_name()
        self.layout: QLayout = weighted(row(self.name, self._die, self._kind), 7, 2, 4)

    def _listed(self) -> tuple[str, str]:
        item = carrying.item_named(self._rules, self.name.text().strip())
        return f"d{item.die}" if item.die else "", _kind_with(item.traits)

    def _keep_kind(self) -> None:
        self._is_kind_chosen = True

    def _follow_name(self) -> None:
        die, kind = self._listed()
        self._die.setCurrentText(die or "d6")
        if not die:
            known = pasted_blocks.known_weapon(self._rules, self.name.text().strip())
            kind = _kind_with(known.traits)
        if not self._is_kind_chosen:
            self._kind.setCurrentText(kind)

    def forget_choice(self) -> None:
        """Lets the kind follow the name again."""
        self._is_kind_chosen = False

    def spelled(self) -> str:
        name = self.name.text().replace(",", " ").strip()
        die = self._die.currentText()
        kind = self._kind.currentText()
        if not name or (die, kind) == self._listed():
            return name
        return f"{name} ({f'{die} {_KINDS[kind]}'.strip()})"


class CopyingDialog(Dialog):
    """A form for the numbers and weapons of a survivor who was made on paper."""

    def __init__(self, parent: QWidget, desk: Desk, offer: Offer | None) -> None:
        super().__init__(parent, "From a paper sheet", "Tab goes from box to box.")
        self._desk = desk
        self._offer = offer
        self._player = PlayerBox()
        self._name = LineBox("Name", "Name")
        self._words = {
            key: LineBox(title, title)
            for key, title in (
                ("background", "Background"),
                ("pronouns", "Pronouns"),
                ("personal", "Personal Item"),
            )
        }
        stats = [foes.STAT_FIELDS[key] for key in ("hp", *book.SCORES)]
        self._numbers: dict[str, QSpinBox] = {
            **{each.key: spinner(each.label, each.low, each.high, each.low) for each in stats},
            **{kind: spinner(kind.title(), 0, MOST_SUPPLIES) for kind in book.RESOURCES},
        }
        self._weapons = [_Weapon(desk.game.rules, number) for number in range(1, _WEAPONS + 1)]
        armors = [each.name for each in gear_list.items(desk.game.rules) if each.defense]
        self._armor = combo("Armor", [_NO_ARMOR, *armors])
        self._items = LineBox("Other items", "Other items, with commas between")
        boxes = list(self._numbers.values())
        (background, pronouns, personal) = self._words.values()
        lines = {
            "Who": weighted(row(self._name, background, pronouns, self._player), 3, 3, 2, 3),
            "Scores": labelled(*boxes[:4]),
            "Resources": labelled(*boxes[4:]),
            "Weapons": column(*(each.layout for each in self._weapons)),
            "Kit": column(self._items, weighted(row(personal, self._armor), 7, 6)),
        }
        self._joined = label(role="quiet", wrap=True)
        self.extras.addWidget(button("Add, and type the next", self._add_and_go_on, "plus"))
        self.lay_out(form(lines), self._joined, verb="Add", work=self._add, width=660)
        for key in book.SCORES:
            self._numbers[key].setValue(_USUAL_SCORE)
        self._name.setFocus()
        self._draft = self.keep_draft(desk, "paper sheet", Form(self))
        self._player.take_from(offer)

    def _add(self) -> None:
        if not (name := self._name.text().strip()):
            raise Refused("They need a name.")
        armor = self._armor.currentText().removeprefix(_NO_ARMOR)
        items = [*(each.spelled() for each in self._weapons), armor, self._items.text()]
        call = survivors.add_survivor.call(
            name,
            values={key: box.value() for key, box in self._numbers.items()},
            background=self._words["background"].text(),
            pronouns=self._words["pronouns"].text(),
            player=self._player.text(),
            items=", ".join(items),
            personal=self._words["personal"].text(),
        )
        self._desk.perform(call, self._offer)

    def _add_and_go_on(self) -> None:
        if self.attempt(self._add):
            self._joined.setText(f"{self._name.text().strip()} has joined the party.")
            for weapon in self._weapons:
                weapon.forget_choice()
            self._draft.discard()
            self._name.setFocus()
