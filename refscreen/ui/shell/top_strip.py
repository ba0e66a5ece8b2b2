"""The strip above the panels: clock, groups, weather, supplies, rests, dice and undo."""

import re
from collections.abc import Mapping
from string import digits

from msgspec.structs import replace
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from refscreen.actions.people.overrides import ROLLERS, choose_roller, set_clock
from refscreen.base.phrases import counted
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control, Supply
from refscreen.model.clock import DAY, HOUR, Clock
from refscreen.session.change import WORLD, Aspect
from refscreen.ui import keys
from refscreen.ui.broadcast import CURTAINS, Broadcast
from refscreen.ui.desk import Desk
from refscreen.ui.panels.screen.screen_controls import curtain_button
from refscreen.ui.shell.command_bar import CommandBar
from refscreen.ui.shell.group_switch import GroupSwitch
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, label, literal, style_button, tooltip
from refscreen.ui.widgets.bound import guarded_button
from refscreen.ui.widgets.controls import SEPARATOR, drop_down
from refscreen.ui.widgets.layouts import row

_SPARE_FOR_COMMANDS = 130
"""The first few words give way until the command box has this much above its least width."""
_SHORT_ROLLERS = {
    "program": "Auto dice",
    "players": "Players' dice",
    "table": "Real dice",
    "all": "All real dice",
}
_ROOMY_ROLLERS = _SHORT_ROLLERS | {"program": ROLLERS["program"]}


class TopStrip(QFrame):
    """The row of readouts and buttons that stays in view, whichever panels are open."""

    def __init__(self, desk: Desk, broadcast: Broadcast) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._desk = desk
        self._fitted: object = None
        self._has_its_width = False
        curtains = [curtain_button(broadcast, desk, each) for each in CURTAINS]
        self.clock = button("", self._set_clock, role="clock", tip="Set the clock")
        self._period = label(role="quiet")
        self.groups = GroupSwitch(desk)
        self.weather = button("Weather and season", role="flat")
        self._warning = button("Danger", role="warning")
        self._supply_facts: dict[str, object] = {}
        self.supplies = {
            each: button("", icon=each.icon, role="flat", tip=each.label)
            for each in desk.game.supply_kinds
        }
        self.safe = button("", self._toggle_safe, "home", tip="Somewhere safe")
        self.safe.setCheckable(True)
        self.command = CommandBar(desk)
        self.command.setMinimumWidth(tokens.scaled(96))
        self.roller = button("Who rolls", icon="dice-multiple", tip="Who rolls the dice")
        self.undo = button("", desk.undo, "undo", tip="Undo")
        self.redo = button("", desk.redo, "redo", tip="Redo")
        self._players = button(
            "Player screen",
            broadcast.window.open,
            "monitor",
            tip=f"Open the player screen ({keys.hint('players')})",
        )
        menus = {self.weather: self._skies, self._warning: self._skies, self.roller: self._rollers}
        for owner, controls in (menus | dict.fromkeys(self.supplies.values(), self._stash)).items():
            drop_down(owner, controls, desk.trigger)
        time = [guarded_button(desk, each) for each in desk.game.presenter.time_controls]
        self._time_icons = {each: each.icon() for each in time if each.text()}
        self._stocks = row(*self.supplies.values(), gap="")
        left = (
            self.clock,
            *time,
            self.safe,
            # These come and go, so they stand after the buttons that are clicked again and again.
            self._period,
            self.groups,
            self.weather,
            self._warning,
        )
        self._row = row(
            *left,
            self._stocks,
            self.command,
            self.roller,
            self.undo,
            self.redo,
            *curtains,
            self._players,
            margin="gap",
            gap="tight",
        )
        self._row.setStretchFactor(self.command, 1)
        self._period.setContentsMargins(tokens.size("tight"), 0, tokens.size("tight"), 0)
        self.setLayout(self._row)
        overland = desk.game.overland
        self._mark_safe = overland.mark_safe if overland else None
        self.safe.setVisible(self._mark_safe is not None)
        for aspects, show in (
            (Aspect.CLOCK | Aspect.PARTY | Aspect.RULES, self._show_clock),
            (WORLD | Aspect.RULES, self._show_supplies),
            (Aspect.PARTY, self._show_safety),
            (Aspect.HEADER, self._show_roller),
            (Aspect.HISTORY | Aspect.QUESTION, self._show_history),
            (WORLD | Aspect.HEADER | Aspect.RULES, self._fit),
        ):
            desk.follow(self, aspects, show)
            show()

    def _show_clock(self) -> None:
        game = self._desk.game
        clock = self._desk.campaign.own_clock
        sky = game.sky(clock)
        self.clock.setText(game.presenter.heading(clock))
        self.clock.setMinimumWidth(self._widest_clock())
        tip = (game.presenter.period(clock), self._whose_time(), "Click to set the clock")
        self.clock.setToolTip(tooltip("\n".join(filter(None, tip))))
        self._period.setText(game.presenter.period(clock))
        self._period.setMinimumWidth(self._widest_period(clock))
        self.weather.setVisible(sky is not None)
        self._warning.setVisible(bool(sky and sky.warning))
        if sky:
            style_button(self.weather, sky.icon, "flat", "sky")
            self.weather.setToolTip(
                tooltip(f"{sky.name}\n{sky.effect or 'Click for the weather and the season'}")
            )
            self._warning.setToolTip(tooltip(sky.warning.capitalize()))

    def _widest_clock(self) -> int:
        """The room that the clock would need if all its digits were the widest."""
        self.clock.ensurePolished()
        width_of = self.clock.fontMetrics().horizontalAdvance
        text = self.clock.text()
        widest = re.sub(r"\d", max(digits, key=width_of), text)
        return width_of(widest) + 4 * tokens.size("tight")

    def _widest_period(self, clock: Clock) -> int:
        """The room that any time of day needs, so that passing time moves no button."""
        period = self._desk.game.presenter.period
        names = {period(replace(clock, seconds=at)) for at in range(0, DAY, HOUR)}
        self._period.ensurePolished()
        widest = max(map(self._period.fontMetrics().horizontalAdvance, names))
        return widest + 2 * tokens.size("tight") + 1

    def _whose_time(self) -> str:
        """Says whose time is shown, if that is not the clock's."""
        campaign = self._desk.campaign
        if not campaign.party.in_hand:
            return ""
        return f"This is the time for {campaign.party.name}. The clock is at {campaign.clock}."

    def _show_supplies(self) -> None:
        for supply, shown in self.supplies.items():
            self._show_supply(supply, shown)

    def _show_safety(self) -> None:
        campaign = self._desk.campaign
        self.safe.setChecked(campaign.party.safe)
        self.safe.setToolTip(
            tooltip(
                "Somewhere safe: no encounter checks"
                if campaign.party.safe
                else "In the open: click if the party is somewhere safe"
            )
        )

    def _show_roller(self) -> None:
        roller = self._desk.campaign.header.roller
        style_button(self.roller, "dice-multiple", "" if roller == "program" else "lit")

    def _show_history(self) -> None:
        desk = self._desk
        undoing = "Cancel the question" if desk.pending else desk.undo_title
        for shown, verb, title in (
            (self.undo, "undo", undoing),
            (self.redo, "redo", desk.redo_title),
        ):
            shown.setEnabled(bool(title))
            tip = f"{verb.title()} ({keys.hint(verb)}): {title}" if title else f"Nothing to {verb}"
            shown.setToolTip(tooltip(tip))

    def _show_supply(self, supply: Supply, shown: QPushButton) -> None:
        game = self._desk.game
        campaign = self._desk.campaign
        total = game.supply(campaign, supply.key)
        stash = campaign.party.values.get(supply.key, 0)
        days = game.supplies.days_left(campaign, supply.key) if game.supplies else None
        is_counted = supply in game.counted_supplies
        facts = (is_counted, total, stash, days)
        if self._supply_facts.get(supply.key) == facts:
            return
        self._supply_facts[supply.key] = facts
        shown.setVisible(is_counted)
        lasts = "" if days is None else f"\nEveryone has enough for {counted(days, 'day')}."
        lasts = "\nSomeone goes without at the next dawn." if days == 0 else lasts
        shown.setText(f"{total}!" if days == 0 else str(total))
        shown.setToolTip(
            tooltip(f"{supply.label}: {stash} in the stash, {total - stash} carried.{lasts}")
        )
        style_button(shown, supply.icon, "low" if days == 0 else "flat")

    def _fit(self) -> None:
        """Shortens the least needed words, one after another, until the strip fits."""
        if not self._has_its_width:
            return
        campaign = self._desk.campaign
        sky = self._desk.game.sky(campaign.clock)
        roller = campaign.header.roller
        stocks = [each for each in self.supplies.values() if not each.isHidden()]
        lengths = [len(each.text()) for each in (self.clock, *stocks)]
        groups = self.groups.facts()
        texts = [self.clock.text(), self._period.text()] if groups else [self._period.text()]
        fitted = self.width(), sky, roller, texts, lengths, groups
        if fitted == self._fitted:
            return
        self._fitted = fitted
        wanted = self.groups.wanted_width(groups)
        # Qt would go on giving the width that the supplies had before this change.
        self._stocks.invalidate()
        for squeeze in range(8):
            self._players.setText("Player screen" if squeeze < 1 else "")
            self._warning.setText(sky.warning if sky and squeeze < 2 else "danger")
            self._period.setVisible(squeeze < 3)
            self.weather.setText(literal(sky.name) if sky and squeeze < 5 else "")
            titles = _ROOMY_ROLLERS if squeeze < 4 else _SHORT_ROLLERS
            self._name_roller(titles if squeeze < 6 else {})
            for each, icon in self._time_icons.items():
                each.setIcon(icon if squeeze < 7 else QIcon())
            self._row.invalidate()
            spare = tokens.scaled(_SPARE_FOR_COMMANDS) if squeeze < 4 else 0
            if wanted + spare <= self._room_for_groups():
                break
        if groups:
            self.groups.fill(groups, self._room_for_groups())
        self.groups.setVisible(bool(groups))

    def _name_roller(self, titles: Mapping[str, str]) -> None:
        """Leaves room for the widest title, so that a change of dice moves no button."""
        width_of = self.roller.fontMetrics().horizontalAdvance
        self.roller.setText(max(titles.values(), key=width_of, default=""))
        self.roller.setMinimumWidth(self.roller.sizeHint().width())
        self.roller.setText(titles.get(self._desk.campaign.header.roller, ""))

    def _room_for_groups(self) -> int:
        """The width that all else leaves."""
        items = map(self._row.itemAt, range(self._row.count()))
        others = [each for each in items if not each.isEmpty() and each.widget() is not self.groups]
        needed = sum(each.minimumSize().width() for each in others)
        needed += self._row.spacing() * (len(others) - 1) + 2 * tokens.size("gap")
        return self.contentsRect().width() - needed

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._has_its_width = True
        self._fit()

    def _set_clock(self) -> None:
        clock = self._desk.campaign.clock
        initial = {"day": clock.day, "time": clock.seconds % DAY}
        self._desk.ask(set_clock.call(BLANK, BLANK), initial)

    def _toggle_safe(self) -> None:
        desk = self._desk
        if self._mark_safe:
            desk.do(desk.filled(self._mark_safe, not desk.campaign.party.safe))
        self._show_safety()

    def _skies(self) -> list[Control]:
        game = self._desk.game
        clock = self._desk.campaign.clock
        if game.weather is None:
            return []
        weathers = [
            Control(
                sky.name,
                game.weather.change(sky.name),
                detail=sky.warning,
                checked=sky.name == clock.weather,
            )
            for sky in game.weather.skies(clock)
        ]
        skies = ((day, game.sky(Clock(weather=name))) for day, name in reversed(clock.past))
        past = [Control(f"Day {day}: {sky.name}", detail=sky.warning) for day, sky in skies if sky]
        return [
            Control("Roll again", game.weather.change(None)),
            SEPARATOR,
            *weathers,
            SEPARATOR,
            *game.weather.season_controls(clock),
            SEPARATOR,
            *past,
        ]

    def _rollers(self) -> list[Control]:
        chosen = self._desk.campaign.header.roller
        return [
            Control(title, choose_roller.call(key), checked=key == chosen)
            for key, title in ROLLERS.items()
        ]

    def _stash(self) -> list[Control]:
        supplies = self._desk.game.supplies
        return list(supplies.controls(self._desk.campaign)) if supplies else []
