"""The character sheet, with every field editable."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QSizePolicy, QWidget

from refscreen.actions import secrets
from refscreen.actions.people import overrides, roster
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.community import communities
from refscreen.games.dead_are_coming.gear import carrying, holders
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.fear import fear
from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.games import sheet_printing
from refscreen.ui.games.dead_are_coming.inventory import Inventory
from refscreen.ui.games.ordering import nearest_first
from refscreen.ui.panels.tracker.creature_menu import creature_menu
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, label
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.bound import BoundField, BoundText, number_field
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.docks.subject import Subject
from refscreen.ui.widgets.layouts import STRETCH, column, frame, notice, row, scrolling, weighted
from refscreen.ui.widgets.portraits.portrait import Portrait
from refscreen.ui.widgets.printing import Printout

_Line = tuple[str, Sequence[QLabel | BoundField]]
"""A line of the grid of numbers: its heading, and its cells."""


def value_edit(creature: Creature, key: str) -> Edit:
    """How a box saves one of a creature's values."""
    return Edit(overrides.set_values.call(ref(creature), values=BLANK), key)


class SheetBody(QWidget):
    """The sheet of the creature that is picked. Each edit is a step, and so can be undone."""

    def __init__(self, desk: Desk, subject: Subject) -> None:
        super().__init__()
        self.desk = desk
        self.subject = subject
        self.creature: Creature | None = None
        self._of_fear: list[QWidget] = []
        self.setLayout(self._build())

    def _build(self) -> QLayout:
        desk = self.desk
        self.portrait = Portrait(desk)
        self.inventory = Inventory(desk)
        self._name = BoundField(desk, "Name")
        self._background = BoundField(desk, "Background", "Background")
        self._player = BoundField(desk, "Player", "Player")
        self._played_by = label("Played by", "quiet")
        self._whereabouts = label(role="quiet", wrap=True)
        self._pronouns = BoundField(desk, "Pronouns", "Pronouns")
        self._description = BoundText(desk, "Description", 2)
        self._note = BoundText(desk, "Notes that only you see", 3)
        self._reminder = BoundText(desk, "Reminder that only you see", 2)
        shown = (field for field in desk.game.fields if field not in communities.FIELDS)
        self._numbers = {field.key: number_field(desk, field.label) for field in shown}
        self._conditions = label(role="quiet", wrap=True)
        self._armour = label(role="quiet")
        self._pronouns.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        armour = row(
            self._pronouns,
            label("Def", "quiet"),
            self._numbers["def"],
            self._armour,
            gap="tight",
        )
        armour.setStretch(0, 1)
        who = row(self.portrait, column(self._name, self._background, armour, gap="tight"))
        details = column(
            who,
            row(self._played_by, self._player),
            self._whereabouts,
            self._grid(),
            self._conditions,
            self._description,
            self._reminder,
            self._note,
            STRETCH,
        )
        more = drop_down(
            button("", icon="dots-horizontal", tip="More for this creature"),
            self._menu,
            desk.trigger,
        )
        pdf = button("PDF", self._choose_pdf, tip="Save the player's sheet")
        printing = button("", self._print, "printer", tip="Print the player's sheet")
        bar = weighted(row(self.subject, pdf, printing, more, gap="tight"), 1)
        self._page = frame(
            weighted(row(scrolling(frame(details)), column(bar, self.inventory), gap="pad"), 11, 9)
        )
        self._hint = notice("Add a survivor, and their sheet appears here.")
        return column(self._hint, self._page)

    def _grid(self) -> QLayout:
        grid = QGridLayout()
        numbers = self._numbers
        grid.setHorizontalSpacing(tokens.size("tight"))
        grid.setVerticalSpacing(2)
        usual: list[_Line] = [
            ("", [label(key.upper(), "caption") for key in book.BARS]),
            ("Now", [numbers[key] for key in book.BARS]),
            ("Max", [numbers[f"max_{key}"] for key in book.BARS]),
            ("", [label(kind.title(), "caption") for kind in book.RESOURCES]),
            ("Own", [numbers[kind] for kind in book.RESOURCES]),
        ]
        of_fear: list[_Line] = [
            ("", [Elided(field.label, "caption") for field in fear.FIELDS[:4]]),
            ("Fear", [numbers[field.key] for field in fear.FIELDS[:4]]),
            ("", [Elided("Modifier", "caption")]),
            ("", [numbers["nerve"]]),
        ]
        for line, (title, cells) in enumerate([*usual, *of_fear]):
            heading = label(title, "quiet")
            grid.addWidget(heading, line, 0)
            if line >= len(usual):
                self._of_fear += [heading, *cells]
            for at, cell in enumerate(cells, 1):
                cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                cell.setMaximumWidth(tokens.scaled(200))
                grid.addWidget(cell, line, at)
                grid.setColumnStretch(at, 1)
        return grid

    def redraw(self) -> None:
        campaign = self.desk.campaign
        game = self.desk.game
        creature = self.subject.fill(nearest_first(campaign))
        self.creature = creature
        self._hint.setVisible(creature is None)
        self._page.setVisible(creature is not None)
        if creature is None:
            return
        self.portrait.show_creature(creature)
        self.inventory.show_holder(holders.pack_of(creature))
        self._show_words(creature)
        self._whereabouts.setText(f"Not here: {campaign.place_name(creature)}")
        self._whereabouts.setVisible(not campaign.is_here(creature))
        values = game.values(creature)
        for key, field in self._numbers.items():
            field.show_value(values[key], value_edit(creature, key))
        shows_fear = fear.is_in_use(game.rules, campaign)
        for widget in self._of_fear:
            widget.setVisible(shows_fear)
        defense = carrying.defense(creature)
        self._armour.setText(f"→ {defense}" if defense != creature.values["def"] else "")
        chips = [
            game.presenter.chip(creature, each, campaign.clock_of(creature))
            for each in creature.conditions
        ]
        self._conditions.setText(
            "\n".join(
                f"{chip.text}: {chip.tip}"
                for chip in [*chips, *game.presenter.marks(campaign, creature)]
            )
        )
        self._conditions.setVisible(bool(self._conditions.text()))

    def _show_words(self, creature: Creature) -> None:
        who = ref(creature)
        describe = roster.describe.call
        self._name.show_value(creature.name, Edit(roster.rename.call(who, BLANK)))
        self._note.show_value(creature.note, Edit(secrets.note.call(who, BLANK)))
        self._background.show_value(creature.background, Edit(describe(who, background=BLANK)))
        self._pronouns.show_value(creature.pronouns, Edit(describe(who, pronouns=BLANK)))
        self._player.show_value(creature.player, Edit(describe(who, player=BLANK)))
        for widget in (self._played_by, self._player):
            widget.setVisible(creature.kind == "Survivor" or bool(creature.player))
        self._description.show_value(creature.description, Edit(describe(who, description=BLANK)))
        self._reminder.show_value(creature.reminder, Edit(describe(who, reminder=BLANK)))
        self._reminder.setVisible(bool(creature.reminder))

    def _menu(self) -> list[Control]:
        return list(creature_menu(self.desk, [self.creature])) if self.creature else []

    def _printout(self) -> Printout:
        assert self.creature
        return sheet_printing.printout(self, self.desk, self.creature)

    def _choose_pdf(self) -> None:
        self._printout().choose_pdf()

    def _print(self) -> None:
        self._printout().choose_printer()
