"""The tracker panel: turns clicks on the cards into commands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from refscreen.engine.display import TARGET, Control, Words, ref
from refscreen.ui.desk import Desk
from refscreen.ui.odds_card import on_screen
from refscreen.ui.panels.tracker.add_popup import AddPopup
from refscreen.ui.panels.tracker.aim_bar import AimBar
from refscreen.ui.panels.tracker.coming_up import ComingUp
from refscreen.ui.panels.tracker.creature_menu import creature_menu
from refscreen.ui.panels.tracker.damage_box import DamageBox
from refscreen.ui.panels.tracker.lines import ELSEWHERE, Key, Line, lines_of
from refscreen.ui.panels.tracker.view import Hit, RosterView
from refscreen.ui.widgets.basics import button, column, frame, label, refill, row, weighted
from refscreen.ui.widgets.controls import control_button, drop_down, pop_up
from refscreen.ui.widgets.panel import Panel


class Tracker(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Initiative")
        self._expanded: set[int] = set()
        self._selected: Key | None = None
        self._turn = (0, 0)
        self._turn_controls: Sequence[Control] = ()
        self._tray_controls: Sequence[Control] | None = None
        self._weapons: dict[str, QPushButton] = {}
        self.view, self.aim = RosterView(self._describe), AimBar()
        self.view.hit.connect(self._on_hit)
        self.view.hovered.connect(self._show_odds)
        self.view.stepped.connect(self._select)
        self.view.menu_wanted.connect(self._open_menu)
        self.view.dropped.connect(self._on_drop)
        self.aim.changed.connect(self._show_aim)
        self._add = button("Add", self._open_add, "plus", tip="Add survivors or foes")
        self._turn_buttons = row(gap="tight")
        self.tools.addLayout(self._turn_buttons)
        self._hint = label("Nobody is here yet. Start with the buttons below.", "quiet", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._quick = control_button(desk.game.additions()[0], desk.trigger)
        self.coming = ComingUp(desk)
        self._footer = frame(row(self._quick, self._add, gap="tight"))
        self.aim.setFixedHeight(self._footer.sizeHint().height())
        self.set_body(
            weighted(column(self._hint, self.view, self.coming, self.aim, self._footer), 0, 1)
        )
        self.damage_box = DamageBox(desk, self.widget(), self.view)

    def refresh(self) -> None:
        game, campaign = self.desk.game, self.desk.campaign
        fight = campaign.fight
        self.caption.setText(game.turn_title(campaign))
        self._hint.setVisible(not campaign.creatures)
        if (controls := game.turn_controls(campaign)) != self._turn_controls:
            self._turn_controls = controls
            buttons = [
                control_button(each, self.desk.trigger, "main" if each is controls[-1] else "")
                for each in controls
            ]
            refill(self._turn_buttons, *buttons)
        moved_on, self._turn = (
            self._turn != (fight.round, fight.active),
            (fight.round, fight.active),
        )
        if moved_on:
            self.aim.lower_weapon()
            self._selected = ("row", fight.active) if fight.active else self._selected
        self._show_lines()
        if moved_on:
            self.view.reveal(self._selected)

    def _show_lines(self) -> None:
        lines = list(lines_of(self.desk.game, self.desk.campaign, self._expanded))
        cards = [line for line in lines if line.members]
        chosen = next(
            (line for line in cards if line.key == self._selected), cards[0] if cards else None
        )
        self._selected = chosen.key if chosen else None
        controls = self.desk.game.controls(self.desk.campaign, chosen.members) if chosen else ()
        if (lines, self._selected, controls) != (
            self.view.lines,
            self.view.selected,
            self._tray_controls,
        ):
            self._fill_tray(controls)
            self.view.show_lines(lines, self._selected)

    def _fill_tray(self, controls: Sequence[Control]) -> None:
        if controls == self._tray_controls:
            return
        self._tray_controls, self._weapons = controls, {}
        more = button("", icon="dots-horizontal", tip="More: conditions, values, items, hiding")
        buttons = [
            *map(self._tray_button, controls),
            drop_down(more, self._selected_menu, self.desk.trigger),
        ]
        self.view.tray.fill(buttons)
        self._show_aim()

    def _tray_button(self, control: Control) -> QPushButton:
        if TARGET not in control.words:
            return control_button(control, self.desk.trigger, reword=self.desk.with_odds)
        made = button(
            "" if control.minor else control.label,
            partial(self._toggle_weapon, control),
            control.icon,
            "weapon",
            control.tip,
        )
        made.setAccessibleName(control.label)
        made.setCheckable(True)
        self._weapons[control.label] = made
        return made

    def _toggle_weapon(self, weapon: Control) -> None:
        if self.aim.weapon == weapon:
            self.aim.lower_weapon()
        else:
            self.aim.raise_weapon(weapon)
            self.view.setFocus()

    def _show_aim(self) -> None:
        weapon = self.aim.weapon
        self.view.aiming = weapon is not None
        if weapon is None:
            self._show_odds(None)
        self._footer.setVisible(weapon is None)
        for name, made in self._weapons.items():
            made.setChecked(weapon is not None and weapon.label == name)

    def _select(self, line: Line) -> None:
        self._selected = line.key
        self._show_lines()
        self.view.reveal(line.key)
        self.desk.looked_at.emit(line.members[0].id)
        self._show_odds(Hit(line))

    def _show_odds(self, hit: Hit | None) -> None:
        words: Words = ()
        if hit and self.aim.weapon:
            words = self.aim.words(ref(self.desk.game.weakest(hit.line.members)))
        elif hit and hit.chip is not None:
            words = hit.line.chips[hit.chip].odds
        at = self.view.place_of(hit.line.key) if hit and words else None
        area = QRect() if at is None else on_screen(self.view.viewport(), self.view.area(at))
        self.desk.show_odds(words, area)

    def _on_hit(self, hit: Hit) -> None:
        line = hit.line
        if hit.chevron:
            self._expanded ^= {line.members[0].row}
            self._show_lines()
        elif self.aim.weapon:
            if self.desk.do(*self.aim.words(ref(self.desk.game.weakest(line.members)))):
                self.aim.spend()
        elif hit.bar is not None:
            self._open_damage_box(line, hit.bar)
        elif hit.chip is not None and line.chips[hit.chip].menu:
            pop_up(self, self.cursor().pos(), line.chips[hit.chip].menu, self.desk.trigger)
        else:
            self._select(line)

    def _open_damage_box(self, line: Line, at: int) -> None:
        creature = line.members[at if line.kind == "horde" else 0]
        bar = self.desk.game.bars(creature)[0 if line.kind == "horde" else at]
        self.damage_box.open(
            creature, bar, self.view.bar_area(line, at).translated(self.view.pos())
        )

    def _on_drop(self, dragged: Line, onto: Line, below: bool) -> None:
        who = dragged.members[0]
        if onto.members and onto.members[0].row != who.row:
            where = "after" if below or onto.kind == "member" else "before"
            self.desk.do("move", ref(who), where, ref(onto.members[0]))
        elif not onto.members and self.desk.campaign.fighting and onto.group != ELSEWHERE:
            self.desk.do("move", ref(who), "into", onto.group)

    def _selected_menu(self) -> list[Control]:
        at = self.view.place_of(self._selected)
        return [] if at is None else self._menu(self.view.lines[at])

    def _menu(self, line: Line) -> list[Control]:
        return list(creature_menu(self.desk.game, self.desk.campaign, line.members))

    def _open_menu(self, hit: Hit, at: QPoint) -> None:
        pop_up(self, at, self._menu(hit.line), self.desk.trigger)

    def _open_add(self) -> None:
        AddPopup(self.desk, self, self._footer.mapToGlobal(QPoint()), self._footer.width())

    def _describe(self, hit: Hit) -> str:
        line, game = hit.line, self.desk.game
        has_odds = self.aim.weapon or (hit.chip is not None and line.chips[hit.chip].odds)
        if has_odds and self.desk.shows_odds:
            return ""
        if hit.chip is not None:
            return line.chips[hit.chip].tip
        if hit.bar is not None and line.kind == "horde":
            bars = (
                f"{bar.label} {bar.value}/{bar.maximum}" for bar in game.bars(line.members[hit.bar])
            )
            return " · ".join([line.members[hit.bar].name, *bars])
        if hit.bar is not None:
            return "Click, then type: 3 harms, +3 heals, =5 sets"
        about = game.about(line.members[0]) if line.members else ""
        return about and f"{line.title}\n{about}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.aim.lower_weapon()
        else:
            super().keyPressEvent(event)
