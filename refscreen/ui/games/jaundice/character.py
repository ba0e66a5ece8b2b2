"""A character's stats and skills, beside the card of the one that is chosen."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayout

from refscreen.content.ruleset import Ruleset
from refscreen.games.jaundice.rolls import skills
from refscreen.games.jaundice.rulebook import book
from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.games import sheet_printing
from refscreen.ui.games.jaundice.skill_card import SkillCard
from refscreen.ui.games.ordering import nearest_first
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.browser import Browser, Listing
from refscreen.ui.widgets.docks.subject import CreaturePanel, Subject
from refscreen.ui.widgets.layouts import column, frame, notice
from refscreen.ui.widgets.picker import Pick

_EMPTY = "Click New character, under the tracker. Their stats and skills then appear here."


def _listings(rules: Ruleset, creature: Creature) -> Iterator[Listing]:
    own_first = tuple(dict.fromkeys((*skills.ranks(creature), *rules[book.Rules].skills)))
    for group, names in (("Stats", book.STATS), ("Skills", own_first)):
        for name in names:
            level = skills.level(creature, name)
            share = skills.progress(creature, name) / skills.progress_needed(creature, name)
            pick = Pick(skills.title(name), str(level or ""), progress=share or None)
            yield Listing(group, pick, name)


class CharacterPanel(CreaturePanel):
    """The sheet of the character who is picked, on which a skill is chosen to be rolled."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Character")
        self._creature: Creature | None = None
        desk.odds.switched.connect(self.refresh)

    def build(self) -> QLayout:
        self.subject.setSizeAdjustPolicy(Subject.SizeAdjustPolicy.AdjustToContents)
        self.subject.setMaximumWidth(tokens.scaled(240))
        self.tools.addWidget(self.subject)
        self._browser = Browser("the skills")
        self._card = SkillCard(self.desk)
        self._browser.changed.connect(self._show_card)
        self._page = frame(self._browser.beside(self._card))
        self._printing = button("", self._print, "printer", tip="Print the player's sheet")
        self._saving = button("PDF", self._save, tip="Save the player's sheet")
        self.tools.addWidget(self._saving)
        self.tools.addWidget(self._printing)
        self._hint = notice(_EMPTY)
        return column(self._hint, self._page)

    def redraw(self) -> None:
        self._creature = self.subject.fill(nearest_first(self.desk.campaign))
        self._hint.setVisible(self._creature is None)
        for widget in (self._page, self._saving, self._printing):
            widget.setVisible(self._creature is not None)
        if self._creature:
            self._browser.fill(list(_listings(self.desk.game.rules, self._creature)))
            self._show_card()

    def _show_card(self) -> None:
        if self._creature:
            chosen = self._browser.chosen
            self._card.show_skill(self._creature, chosen.words if chosen else book.STATS[0])

    def _save(self) -> None:
        assert self._creature
        sheet_printing.printout(self, self.desk, self._creature).choose_pdf()

    def _print(self) -> None:
        assert self._creature
        sheet_printing.printout(self, self.desk, self._creature).choose_printer()
