"""A character's stats and skills, with their training, and the check about to be rolled."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QLayout

from refscreen.dice.odds import percent
from refscreen.engine.display import Words, ref
from refscreen.games.jaundice import book, checks, skills
from refscreen.model.creature import Creature
from refscreen.ui import theme
from refscreen.ui.desk import Desk
from refscreen.ui.odds_card import OnHover
from refscreen.ui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    combo,
    frame,
    label,
    row,
    scrolling,
    spinner,
    toggle,
    tooltip,
    weighted,
)
from refscreen.ui.widgets.browser import Browser, Listing
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.panel import LazyPanel
from refscreen.ui.widgets.picker import Pick
from refscreen.ui.widgets.subject import Subject


def _listings(creature: Creature) -> Iterator[Listing]:
    own = skills.ranks(creature)
    groups = {
        "Stats": book.STATS,
        "Skills": (*own, *(each for each in book.rules().skills if each not in own)),
    }
    for group, names in groups.items():
        for name in names:
            level, done = (
                skills.level(creature, name),
                creature.counters.get(skills.progress_key(name), 0),
            )
            share = done / skills.progress_needed(creature, name) if done else None
            yield Listing(
                group, Pick(name[0].upper() + name[1:], str(level or ""), progress=share), name
            )


class CharacterPanel(LazyPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Character")
        self.creature: Creature | None = None
        self.subject = Subject("Whose character")
        self.subject.activated.connect(self.refresh)
        self.tools.addWidget(self.subject)
        self._suggested: list[tuple[int, str]] | None = None
        self._taken: set[tuple[int, str]] = set()
        desk.odds_switched.connect(self.refresh)
        desk.looked_at.connect(self._look_at)

    def open_at(self, words: Words) -> None:
        super().open_at(words)
        self._look_at(int(words[0].removeprefix("#")))

    def _look_at(self, key: int) -> None:
        self.subject.wanted = key
        self.refresh()

    def build(self) -> QLayout:
        self.browser = Browser("the skills")
        self.browser.setFixedWidth(theme.scaled(240))
        self.browser.changed.connect(self._show_check)
        self._title, self._level = Elided(role="result"), label(role="strong")
        self._progress, self.working, self._reminder = (
            label(role="quiet"),
            label(wrap=True),
            label(role="quiet", wrap=True),
        )
        self.modifier, self._suggestions = spinner("Modifier", -100, 100), Flow()
        self._partner = combo("Melee skill", [f"with {each}" for each in skills.ARCHAIC_KINDS])
        self.modifier.setSingleStep(5)
        self.modifier.valueChanged.connect(self._show_check)
        self._partner.activated.connect(self._show_check)
        lower, higher = (
            button("", partial(self._shift, by), icon, "flat", tip)
            for by, icon, tip in ((-1, "minus", "One lower"), (1, "plus", "One higher"))
        )
        heading = weighted(row(self._title, lower, self._level, higher, gap="tight"), 1)
        self._subject = button("A field of knowledge…", self._add_knowledge, role="small")
        roll = button("Roll", self._roll, "dice-multiple", "main")
        OnHover(roll, self.desk, self._check_words, self)
        rolls = row(
            roll,
            button("Train", self._train),
            label("Modifier", "quiet"),
            self.modifier,
            STRETCH,
        )
        page = column(
            heading,
            self._progress,
            self._partner,
            self.working,
            self._suggestions,
            rolls,
            self._reminder,
            row(self._subject, STRETCH),
            STRETCH,
            margin="pad",
        )
        self._page = frame(
            weighted(
                row(self.browser, scrolling(frame(column(frame(page, "card")))), gap="pad"), 0, 1
            )
        )
        self._hint = label("Add a character, and their stats and skills appear here.", "quiet")
        return column(self._hint, self._page)

    def redraw(self) -> None:
        self.creature = self.subject.fill(self.desk.campaign.everyone())
        self._hint.setVisible(self.creature is None)
        self._page.setVisible(self.creature is not None)
        if self.creature:
            self.browser.fill(list(_listings(self.creature)))
            self._show_check()

    @property
    def _name(self) -> str:
        return self.browser.chosen.words if self.browser.chosen else book.STATS[0]

    def _show_check(self) -> None:
        creature, name, clock = self.creature, self._name, self.desk.campaign.clock
        if creature is None:
            return
        level, done = (
            skills.level(creature, name),
            creature.counters.get(skills.progress_key(name), 0),
        )
        self._title.setText(name[0].upper() + name[1:])
        self._level.setText(str(level))
        toward = f"Progress {done} of {skills.progress_needed(creature, name)} toward {level + 1}"
        self._progress.setText(toward if level < book.HIGHEST else "Training takes it no higher")
        self._partner.setVisible(name == skills.ARCHAIC)
        self._subject.setVisible(name.startswith(skills.KNOWLEDGE))
        self._offer(list(checks.suggestions(creature, name, clock)))
        own = skills.terms(creature, name, skills.ARCHAIC_KINDS[self._partner.currentIndex()])
        terms = [
            each
            for each in (
                *own,
                *checks.burdens(creature),
                *sorted(self._taken),
                (self.modifier.value(), "modifier"),
            )
            if each[0]
        ]
        lines = [f"{value:+} {why}" for value, why in terms]
        odds = self.desk.odds(self._check_words())
        chance = "".join(
            f": {percent(each.outcomes['Any progress'])} to make progress" for each in odds
        )
        total = f"Rolls d100 {sum(value for value, _ in terms):+}{chance}"
        self.working.setText("\n".join([*lines, total]))
        self._reminder.setText(
            " ".join(filter(None, (book.period(clock).effect, book.weather(clock).effect)))
        )

    def _offer(self, suggested: list[tuple[int, str]]) -> None:
        if suggested != self._suggested:
            self._suggested, self._taken = suggested, set()
            ticks = [
                toggle(f"{why} {value:+}", partial(self._take, (value, why)), "small")
                for value, why in suggested
            ]
            for tick in ticks:
                tick.setToolTip(tooltip("A suggestion (house rule): click if it applies"))
            self._suggestions.fill(ticks)

    def _take(self, suggestion: tuple[int, str]) -> None:
        self._taken ^= {suggestion}
        self._show_check()

    def _do(self, verb: str, *words: str) -> None:
        if self.creature:
            self.desk.do(verb, ref(self.creature), self._name, *words)

    def _total(self) -> str:
        return str(self.modifier.value() + sum(value for value, _ in self._taken))

    def _check_words(self) -> Words:
        partner = ("with", skills.ARCHAIC_KINDS[self._partner.currentIndex()])
        how = (self._name, self._total(), *(partner if self._name == skills.ARCHAIC else ()))
        return ("check", ref(self.creature), *how) if self.creature else ()

    def _roll(self) -> None:
        self.desk.do(*self._check_words())
        self.modifier.setValue(0)

    def _train(self) -> None:
        self._do("train", self._total())
        self.modifier.setValue(0)

    def _shift(self, by: int) -> None:
        if self.creature:
            self._do("skill", str(max(0, skills.level(self.creature, self._name) + by)))

    def _add_knowledge(self) -> None:
        if self.creature:
            self.desk.ask(
                ("skill", ref(self.creature)), {"Skill": f"{skills.KNOWLEDGE}, ", "Rank": "1"}
            )
