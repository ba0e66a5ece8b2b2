"""The stress and fear panel: tick the witnesses, then click what they saw."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QSettings, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QPushButton, QSizePolicy, QStackedWidget, QWidget

from refscreen.dice.notation import Dice
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.engine.facets import Level, Severity, StressRoll
from refscreen.games.fear import draining, fear
from refscreen.games.fear.rulebook import FearSettings
from refscreen.model.call import Call
from refscreen.model.creature import Creature
from refscreen.session.change import Aspect, Change
from refscreen.ui.desk import Desk
from refscreen.ui.panel_list import PANELS
from refscreen.ui.panels.nerves.plot import NervesPlot
from refscreen.ui.panels.nerves.witness import HEIGHT, Witness, Witnesses
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import tab_order
from refscreen.ui.widgets.basics import button, disable, label, spinner, toggle, tooltip
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.layouts import column, frame, row, scrolling, weighted
from refscreen.ui.widgets.plotting.odds_card import OnHover

_CAUSES = {
    "Nothing special": 0,
    "A little gore": -1,
    "Gore": -2,
    "Surprise": -2,
    "Much gore": -3,
    "Carnage": -4,
}
_ROWS_SHOWN = 3
_LEAST_PLOT = 52
_USUAL_PLOT = 110
_PLOT_SETTING = "nerves/plot"
_OWN_MODIFIERS = range(4, -9, -1)


class NervesPanel(Panel):
    """The witnesses who are here, the rolls for what they saw, and a plot that unfolds.

    In a game with no stress, it takes no room until the Fear Test is used or asked for.
    """

    follows = Aspect.CREATURES | Aspect.PARTY | Aspect.CLOCK | Aspect.READINGS | Aspect.RULES

    refitted = Signal()
    """Sent when the height that it wants has changed."""

    def __init__(self, desk: Desk, settings: QSettings) -> None:
        super().__init__(desk, "Stress and fear")
        self._settings = settings
        self.witnesses: dict[int, Witness] = {}
        self.plot = NervesPlot()
        self._plotted: object = None
        self._arranged: object = None
        self._fitted: object = None
        self._opened_setting = f"fear-opened/{desk.game.id}-{desk.campaign.header.seed}"
        """The seed tells a campaign from the game's others, wherever its file is moved."""
        self._is_wanted = settings.contains(self._opened_setting)
        """Whether the Fear Test has been asked for, or has been seen in use."""
        self.is_on_offer = True
        """Whether the house rules leave it anything to roll."""
        self._rolls: list[QPushButton] = []
        self._ticks = Witnesses()
        self._list = scrolling(self._ticks)
        self._list.setMinimumHeight(tokens.scaled(HEIGHT))
        self._hint = label("The witnesses appear here.", "quiet")
        self._hint.setFixedHeight(tokens.scaled(HEIGHT))
        self._pages = QStackedWidget()
        nerve = desk.game.by_the_book.nerve
        self._stress = nerve.stress if nerve else None
        self._mode = toggle("Fear Test", role="small")
        self._mode.toggled.connect(self._switch)
        self.tools.addWidget(self._mode)
        if self._stress:
            self._pages.addWidget(self._stress_page(self._stress))
        self._pages.addWidget(self._fear_page())
        self._pages.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._unfold = button("", self._on_fold, "chart-line", "flat", "Show the plot")
        self._unfold.setCheckable(True)
        self._unfold.setChecked(settings.value(_PLOT_SETTING) == "shown")
        self.tools.addWidget(self._unfold)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        body = column(self._hint, self._list, self._pages, self.plot, gap="tight")
        # The plot gets only the room that the witnesses leave.
        weighted(body, 0, 1000, 0, 1)
        body.addStretch(0)
        self._follow_the_rules()
        self.set_body(body)

    def _follow_the_rules(self) -> None:
        """Keeps to whichever of stress and the Fear Test the house rules have on."""
        game = self.desk.game
        settings = game.rules[FearSettings]
        has_stress = game.nerve is not None and game.nerve.stress is not None
        self.is_on_offer = has_stress or settings.fear_test
        self._is_wanted = self._is_wanted or fear.is_in_use(game.rules, self.desk.campaign)
        self.is_in_use = has_stress or (settings.fear_test and self._is_wanted)
        has_both = has_stress and settings.fear_test
        if has_both:
            self.retitle(PANELS[self.id].title)
        else:
            self.retitle("Stress" if has_stress else "Fear")
        self._mode.setVisible(has_both)
        if not has_both:
            with QSignalBlocker(self._mode):
                self._mode.setChecked(not has_stress)
            self._pages.setCurrentIndex(0 if has_stress else self._pages.count() - 1)
        tip = f"Fear Test: d10 + Willpower + the modifier. {settings.fear_pass} passes."
        disable(self._fear_roll, None)
        self._fear_roll.setToolTip(tooltip(tip))
        self._arranged = None

    def on_change(self, change: Change) -> None:
        if change.touches(Aspect.RULES) or self._has_come_into_use(change):
            self._come_or_go()
        super().on_change(change)

    def _has_come_into_use(self, change: Change) -> bool:
        if self.is_in_use or not change.touches(Aspect.CREATURES):
            return False
        return fear.is_in_use(self.desk.game.rules, self.desk.campaign)

    def _come_or_go(self) -> None:
        was_in_use = self.is_in_use
        self._follow_the_rules()
        if self.is_in_use != was_in_use:
            self.setVisible(self.is_in_use)
            self.refitted.emit()

    def go_to(self) -> None:
        if not self.is_in_use:
            self._settings.setValue(self._opened_setting, "yes")
        self._is_wanted = True
        self._come_or_go()
        self.refresh()
        super().go_to()

    def wanted_height(self) -> int:
        """The height that shows the witnesses, the rolls and any plot, with nothing to spare."""
        return self._height_with(_USUAL_PLOT)

    def least_height(self) -> int:
        """The same, with any plot at its smallest."""
        return self._height_with(_LEAST_PLOT)

    def _height_with(self, plot: int) -> int:
        gap = tokens.size("tight")
        height = self.titleBarWidget().sizeHint().height() + self._list.maximumHeight()
        height += gap + self._pages.sizeHint().height() + tokens.size("pad")
        # Qt's docks round their sizes, and a pixel short would bring a scroll bar.
        height += gap
        if self._unfold.isChecked():
            height += gap + tokens.scaled(plot)
        return height

    def fit(self) -> None:
        """Gives the witnesses the lines that they need. Beyond a few, they scroll."""
        line = tokens.scaled(HEIGHT)
        most = _ROWS_SHOWN * (line + tokens.size("tight"))
        needed = self._ticks.heightForWidth(self.width() - 2 * tokens.size("pad"))
        self._list.setMaximumHeight(min(max(line, needed), most))
        # A scroll bar that has once come would take the width that lets the names fit without it.
        all_fit = needed <= most and self.height() >= self.least_height()
        policy = Qt.ScrollBarPolicy
        self._list.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if all_fit else policy.ScrollBarAsNeeded
        )
        fitted = self._list.maximumHeight(), self._unfold.isChecked()
        if fitted != self._fitted:
            self._fitted = fitted
            self.refitted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def _on_fold(self) -> None:
        self._settings.setValue(_PLOT_SETTING, "shown" if self._unfold.isChecked() else "folded")
        self.refresh()

    def first_stop(self) -> QWidget | None:
        return next(tab_order.stops(self._pages), None)

    def _stress_page(self, stress: StressRoll) -> QWidget:
        return frame(
            row(*(self._severity(stress, each) for each in stress.severities), gap="tight")
        )

    def _severity(self, stress: StressRoll, severity: Severity) -> QPushButton:
        call = partial(self._stress_call, stress, severity.dice)
        made = button(str(severity.dice), partial(self._witness, call), tip=severity.tip)
        self._rolls.append(made)
        made.setAccessibleName(f"Stress {severity.dice}")
        OnHover(made, self.desk, call, self)
        return made

    def _fear_page(self) -> QWidget:
        self.modifier = spinner("Fear modifier", -20, 20)
        self.modifier.setMinimumWidth(tokens.scaled(48))
        self._simple = QCheckBox("Simple")
        self.modifier.setToolTip(
            tooltip("The modifier. Gore: -1 to -4. Surprise: -2. (House rules.)")
        )
        self._simple.setToolTip(tooltip("A Simple Test doubles Willpower."))
        roll = button("Roll", partial(self._witness, self._fear_call), role="main")
        roll.setAccessibleName("Roll the Fear Test")
        self._fear_roll = roll
        self._rolls.append(roll)
        OnHover(roll, self.desk, self._fear_call, self)
        presets = drop_down(
            button("Causes", role="small", tip="Usual modifiers (house rule)"),
            self._presets,
            self.desk.trigger,
        )
        return frame(weighted(row(self.modifier, presets, self._simple, roll, gap="tight"), 1))

    def _presets(self) -> list[Control]:
        return [
            Control(name, detail=str(value), on_click=partial(self.modifier.setValue, value))
            for name, value in _CAUSES.items()
        ]

    @property
    def _fearing(self) -> bool:
        return self._pages.currentIndex() == self._pages.count() - 1

    def _switch(self, fearing: bool) -> None:
        self._pages.setCurrentIndex(1 if fearing else 0)
        self.refresh()

    def _grades(self, witness: Witness) -> Iterator[Control]:
        """The menu that gives someone a modifier or a severity of their own."""
        if self._stress is None or self._fearing:
            yield Control("The same as all", on_click=partial(witness.set_modifier, None))
            for modifier in _OWN_MODIFIERS:
                yield Control(f"{modifier:+}", on_click=partial(witness.set_modifier, modifier))
            return
        yield Control("The same as all", on_click=partial(witness.set_severity, None))
        for each in self._stress.severities:
            choose = partial(witness.set_severity, each.dice)
            yield Control(str(each.dice), detail=each.tip, on_click=choose)

    def _ticked(self) -> list[tuple[Creature, Witness]]:
        creatures = self.desk.campaign.creatures
        return [(creatures[key], tick) for key, tick in self.witnesses.items() if tick.isChecked()]

    def _stress_call(self, stress: StressRoll, usual: Dice) -> Call | None:
        """The stress roll for those who are ticked, if any are."""
        witnesses = [(creature, tick.severity or usual) for creature, tick in self._ticked()]
        return stress.call(witnesses) if witnesses else None

    def _fear_call(self) -> Call | None:
        """The Fear Test for those who are ticked, if any are."""
        modifiers = {
            ref(creature): self.modifier.value() if tick.modifier is None else tick.modifier
            for creature, tick in self._ticked()
        }
        return fear.fear.call(modifiers, self._simple.isChecked()) if modifiers else None

    def _witness(self, make_call: Callable[[], Call | None]) -> None:
        """Performs the test for those who are ticked. Someone's own grade lasts for one test."""
        call = make_call()
        if call is None:
            self.desk.failed.emit("Tick at least one witness first.")
        elif self.desk.do(call):
            for tick in self.witnesses.values():
                if self._fearing:
                    tick.set_modifier(None)
                else:
                    tick.set_severity(None)

    def _series(self) -> dict[int, int]:
        """The number of the pen on the plot of each person who is here.

        By order of joining, so that a death changes nobody's line. The dead keep theirs.
        """
        joined = dict.fromkeys(each.who for each in self.desk.readings) | dict.fromkeys(
            self.witnesses
        )
        here = {each.id for each in self.desk.campaign.here()}
        return {key: at for at, key in enumerate(joined) if key in here}

    def redraw(self) -> None:
        friends = self.desk.campaign.living_friends()
        nerve = self.desk.game.nerve
        bars = {each.id: bar for each in friends if nerve and (bar := nerve.level(each))}
        self._seat_witnesses(list(bars))
        unfolded = self._unfold.isChecked()
        series = self._series() if unfolded else {}
        for key, witness in self.witnesses.items():
            creature = self.desk.campaign.creatures[key]
            source = (creature, series.get(key), self._fearing, self.desk.game)
            if witness.source != source:
                witness.source = source
                self._show_witness(witness, creature, bars[key], series.get(key))
        if unfolded:
            tips = (f"{bar.label} over the campaign.\n{self._legend()}" for bar in bars.values())
            self.plot.setToolTip(tooltip(next(tips, "")))
            self._draw_plot(series)
        words = [(key, each.words) for key, each in self.witnesses.items()]
        arranged = (words, unfolded)
        if arranged != self._arranged:
            self._arranged = arranged
            self._arrange()

    def _seat_witnesses(self, keys: list[int]) -> None:
        """Makes a tick box for each of these creatures. One who was unticked stays so."""
        if keys == list(self.witnesses):
            return
        unticked = {key for key, tick in self.witnesses.items() if not tick.isChecked()}
        self.witnesses = {key: Witness() for key in keys}
        for key, witness in self.witnesses.items():
            drop_down(witness.grade, partial(self._grades, witness), self.desk.trigger)
            witness.setChecked(key not in unticked)

    def _arrange(self) -> None:
        has_witnesses = bool(self.witnesses)
        self._ticks.fill(self.witnesses.values())
        self._hint.setVisible(not has_witnesses)
        self._list.setVisible(has_witnesses)
        self.plot.setVisible(self._unfold.isChecked())
        for roll in self._rolls:
            disable(roll, None if has_witnesses else "Nobody is in the party yet.")
        self.fit()

    def _legend(self) -> str:
        """What the plot's marks mean."""
        marks = []
        if self._stress:
            marks.append("A star is a Stressful Event.")
        if self.desk.game.rules[FearSettings].fear_test:
            marks.append("A triangle is a failed Fear Test.")
        return " ".join(marks)

    def _show_witness(
        self, witness: Witness, creature: Creature, nerve: Level, series: int | None
    ) -> None:
        game = self.desk.game
        pools = (
            f"{each.title()} {'/'.join(map(str, draining.pool(game, creature, each)))}"
            for each in draining.POOLS
        )
        tip = " · ".join([f"Willpower {game.values(creature)['willpower']}", *pools])
        if not game.rules[FearSettings].fear_test:
            tip = f"{nerve.label} {nerve.value}/{nerve.maximum}"
        level = draining.essence(game, creature) if self._fearing else nerve
        witness.show_creature(creature.name, level, series, tip)
        witness.show_grade(self._fearing)

    def _draw_plot(self, series: dict[int, int]) -> None:
        wanted = self.desk.readings, series, self.desk.campaign.clock.seconds
        if wanted != self._plotted:
            self._plotted = wanted
            self.plot.show_readings(*wanted)
