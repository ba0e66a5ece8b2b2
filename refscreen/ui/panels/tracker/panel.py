"""The tracker panel: turns clicks on the cards into calls."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from refscreen.engine.display import Control
from refscreen.engine.group_words import group_does
from refscreen.model.creature import Creature, row_title
from refscreen.session.change import WORLD, Aspect, Change
from refscreen.ui import keys
from refscreen.ui.desk import Desk
from refscreen.ui.panels.tracker.add_popup import AddPopup
from refscreen.ui.panels.tracker.aim_bar import AimBar
from refscreen.ui.panels.tracker.aiming import Aiming
from refscreen.ui.panels.tracker.coming_up import ComingUp
from refscreen.ui.panels.tracker.creature_menu import creature_menu
from refscreen.ui.panels.tracker.damage_box import DamageBox
from refscreen.ui.panels.tracker.dropping import call_for_drop
from refscreen.ui.panels.tracker.elsewhere import FOLD, controls_elsewhere, lines_elsewhere
from refscreen.ui.panels.tracker.hit import Hit
from refscreen.ui.panels.tracker.lines import (
    LineKey,
    TrackerLine,
    lines_here,
    with_newcomers,
    with_values_so_far,
)
from refscreen.ui.panels.tracker.tray import Tray
from refscreen.ui.panels.tracker.view import RosterView
from refscreen.ui.plan.finish import portraits_from
from refscreen.ui.widgets.basics import button, is_enter, label
from refscreen.ui.widgets.bound import guarded_button
from refscreen.ui.widgets.controls import control_button, pop_up, press, unhover
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.layouts import column, frame, refill, row, weighted
from refscreen.ui.widgets.plotting.odds_card import on_screen
from refscreen.ui.widgets.portraits.choosing import choose_face
from refscreen.ui.widgets.shared_place import SharedPlace

_EMPTY = "Nobody is here yet.\nStart with the buttons below."


class Tracker(Panel):
    """The turn order, with the selected row's buttons and the one that moves play on."""

    follows = WORLD | Aspect.SCREEN | Aspect.PAGES | Aspect.PLANS | Aspect.QUESTION

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Initiative")
        self._expanded: set[int] = set()
        self._selected: LineKey | None = None
        self._unfolded = False
        """Whether those who are elsewhere are listed."""
        self._group = desk.campaign.party.id
        self._turn = (0, 0)
        self._turn_controls: Sequence[Control] = ()
        self._main: QPushButton | None = None
        self.tray = Tray(desk, self._selected_menu)
        self.aim = AimBar()
        self.tray.other_used.connect(self.aim.lower_weapon)
        self.view = RosterView(self.tray, self._describe, portraits_from(desk.picture))
        self._aiming = Aiming(desk, self.view, self.aim)
        self.tray.weapon_picked.connect(self._aiming.toggle)
        self.view.hit.connect(self._on_hit)
        desk.figure_clicked.connect(self._click_line_of)
        self.view.hovered.connect(self._show_odds)
        self.view.stepped.connect(self._select)
        self.view.menu_wanted.connect(self._open_menu)
        self.view.dragging.connect(self._show_lines)
        self.view.dropped.connect(self._on_drop)
        self.aim.changed.connect(self._show_aim)
        self._add = button(
            "Add", self.open_add, "plus", tip=f"Add survivors or foes ({keys.hint('add')})"
        )
        self._turn_buttons = row(gap="tight")
        self.tools.addLayout(self._turn_buttons)
        self._hint = label(_EMPTY, "quiet", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._quick = control_button(desk.game.presenter.additions()[0], desk.trigger)
        self.coming = ComingUp(desk)
        # Queued, since the list is given its new size before Coming up is.
        self.view.laid_out.connect(self._share_room, Qt.ConnectionType.QueuedConnection)
        self._footer = frame(row(self._quick, self._add, gap="tight"))
        foot = SharedPlace(self._footer, self.aim)
        self.aim.setFixedHeight(foot.height())
        self.set_body(weighted(column(self._hint, self.view, self.coming, foot), 0, 1))
        self.damage_box = DamageBox(desk, self.widget(), self.view)

    def on_change(self, change: Change) -> None:
        self._aiming.follow(change)
        super().on_change(change)

    def redraw(self) -> None:
        game = self.desk.game
        campaign = self.desk.campaign
        fight = campaign.fight_here
        self.caption.setText(game.presenter.turn_title(campaign))
        if campaign.fighters and not campaign.fighting:
            self.caption.setText(f"{group_does(campaign.fighters, 'are')} in a fight")
        self._hint.setVisible(not campaign.creatures)
        if (controls := game.presenter.turn_controls(campaign)) != self._turn_controls:
            self._turn_controls = controls
            buttons = [
                guarded_button(self.desk, each, "main" if each is controls[-1] else "")
                for each in controls
            ]
            refill(self._turn_buttons, *buttons)
            self._main = buttons[-1]
        turn = fight.round, fight.active
        is_new_scene = self._group != campaign.party.id
        moved_on = is_new_scene or self._turn != turn
        self._turn = turn
        self._group = campaign.party.id
        if is_new_scene:
            self._selected = None
        if moved_on:
            self.aim.lower_weapon()
            self._selected = ("row", fight.active) if fight.active else self._selected
        before = self._lines_here()
        self._show_lines()
        self.coming.redraw()
        if moved_on:
            self.view.reveal(self._selected)
        elif newcomers := with_newcomers(before, self._lines_here()):
            self.view.reveal(newcomers[-1].key)

    def _share_room(self) -> None:
        self.coming.take_room(self.view.spare_height())

    def _lines_here(self) -> list[TrackerLine]:
        return [line for line in self.view.lines if not line.is_elsewhere]

    def _show_lines(self, dragging: bool = False) -> None:
        game = self.desk.game
        campaign = self.desk.campaign
        if pending := self.desk.pending:
            campaign = with_values_so_far(campaign, pending.so_far.campaign)
        lines = [
            *lines_here(game, campaign, self._expanded, dragging),
            *lines_elsewhere(game, campaign, self._expanded, self._unfolded),
        ]
        cards = [line for line in lines if line.members]
        chosen = next(
            (line for line in cards if line.key == self._selected), cards[0] if cards else None
        )
        self._selected = chosen.key if chosen else None
        self.desk.selected = [each.id for each in chosen.members] if chosen else ()
        controls: Sequence[Control] = ()
        if chosen:
            if chosen.is_elsewhere:
                controls = controls_elsewhere(game, campaign, chosen.members)
            else:
                controls = game.presenter.controls(campaign, chosen.members)
            if chosen.is_compact:
                lines[lines.index(chosen)] = replace(chosen, is_compact=False, link=None)
        shown = self.view.lines, self.view.selected, self.tray.controls
        if (lines, self._selected, controls) != shown:
            self.tray.show_controls(controls)
            self.tray.mark(self.aim.weapon)
            self.view.show_lines(lines, self._selected)

    def first_stop(self) -> QWidget:
        self.view.reveal(self._selected)
        return self.view

    def go_on(self) -> None:
        """Presses the main button: it starts a fight, or passes the turn."""
        self.catch_up()
        self.view.setFocus()
        if problem := self.desk.obstacle(self._turn_controls[-1]):
            self.desk.failed.emit(problem)
        elif self._main:
            press(self._main)

    def _show_aim(self) -> None:
        weapon = self.aim.weapon
        if weapon is None:
            self._show_odds(None)
        self._footer.setVisible(weapon is None)
        self.tray.mark(weapon)

    def _select(self, line: TrackerLine) -> None:
        self._selected = line.key
        self._show_lines()
        self.view.reveal(line.key)
        self.desk.picked = line.members[0].id
        self.desk.looked_at.emit(self.desk.picked)
        self._show_odds(Hit(line))

    def _show_odds(self, hit: Hit | None) -> None:
        call = None
        if hit and self.aim.weapon:
            call = self._aiming.attack_on(hit)
        elif hit and hit.chip is not None:
            call = hit.line.chips[hit.chip].odds
        at = self.view.place_of(hit.line.key) if hit and call else None
        area = QRect() if at is None else on_screen(self.view.viewport(), self.view.area(at))
        self.desk.odds.show(call, area)

    def _on_hit(self, hit: Hit) -> None:
        line = hit.line
        if line.kind == "fold":
            self._toggle_fold()
        elif hit.chevron:
            self._expanded ^= {line.members[0].row}
            self._show_lines()
        elif hit.link and line.link:
            self.desk.trigger(line.link)
        elif self.aim.weapon:
            self._aiming.strike(hit)
        elif hit.face:
            choose_face(self, self.desk, line.members)
        elif hit.bar is not None:
            self._open_damage_box(line, hit.bar)
        elif hit.chip is not None and line.chips[hit.chip].menu:
            pop_up(self, self.cursor().pos(), line.chips[hit.chip].menu, self.desk.trigger)
        else:
            self._select(line)

    def _click_line_of(self, creatures: Sequence[Creature]) -> None:
        """Selects their line, or strikes the weakest of them with a raised weapon."""
        self.catch_up()
        wanted = {each.id for each in creatures}
        lines = [line for line in self.view.lines if wanted <= {m.id for m in line.members}]
        if not lines:
            if self.aim.weapon:
                self.desk.failed.emit(f"{row_title(creatures)} is not here to be a target.")
            return
        line = min(lines, key=lambda each: len(each.members))
        pip = None
        if self.aim.weapon and line.healths:
            places = [at for at, each in enumerate(line.members) if each.id in wanted]
            pip = min(places, key=line.healths.__getitem__)
        self._on_hit(Hit(line, bar=pip))

    def _toggle_fold(self) -> None:
        """Lists those who are elsewhere, as many as can be seen at once, or folds them away."""
        self._unfolded = not self._unfolded
        self._show_lines()
        if self._unfolded and self.view.lines:
            self.view.reveal(self.view.lines[-1].key)
            self.view.reveal((FOLD, 0))

    def _open_damage_box(self, line: TrackerLine, at: int) -> None:
        self.view.reveal(line.key)
        creature = line.members[at if line.kind == "horde" else 0]
        bar = self.desk.game.presenter.bars(creature)[0 if line.kind == "horde" else at]
        self.damage_box.open(
            creature, bar, self.view.bar_area(line, at).translated(self.view.pos())
        )

    def _on_drop(self, dragged: TrackerLine, onto: TrackerLine, below: bool) -> None:
        if call := call_for_drop(self.desk.game, self.desk.campaign, dragged, onto, below):
            self.desk.do(call)

    def _selected_menu(self) -> list[Control]:
        at = self.view.place_of(self._selected)
        return [] if at is None else self._menu(self.view.lines[at])

    def _menu(self, line: TrackerLine) -> list[Control]:
        return list(creature_menu(self.desk, line.members))

    def _open_menu(self, hit: Hit, at: QPoint) -> None:
        pop_up(self, at, self._menu(hit.line), self.desk.trigger)

    def open_add(self) -> None:
        self.open_at()
        unhover(self._add)
        AddPopup(self.desk, self, self._footer.mapToGlobal(QPoint()), self._footer.width())

    def _describe(self, hit: Hit) -> str:
        line = hit.line
        game = self.desk.game
        if hit.link and line.link:
            return line.link.tip
        if line.kind == "fold":
            return f"{line.subtitle}\nClick to list them by place, or to fold the list (W)"
        has_odds = self.aim.weapon or (hit.chip is not None and line.chips[hit.chip].odds)
        if has_odds and self.desk.odds.are_shown:
            return ""
        if hit.face and not self.aim.weapon:
            return "Click to change the face"
        if hit.chip is not None:
            return line.chips[hit.chip].tip
        if hit.bar is not None and line.kind == "horde":
            bars = (
                f"{bar.label} {bar.value}/{bar.maximum}"
                for bar in game.presenter.bars(line.members[hit.bar])
            )
            return " · ".join([line.members[hit.bar].name, *bars])
        if hit.bar is not None:
            return "Click, then type: 3 harms, +3 heals, =5 sets"
        about = game.presenter.about(line.members[0]) if line.members else ""
        return about and f"{line.title}\n{about}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handles the keys that the list of cards has passed over."""
        typed = event.text().lower()
        at = self.view.place_of(self._selected)
        if self.aim.weapon and event.key() == Qt.Key.Key_Escape:
            self.aim.lower_weapon()
        elif typed.isdecimal():
            self.tray.press(int(typed))
            self._aiming.point_at_likeliest()
        elif self.aim.weapon and is_enter(event):
            self._aiming.point_at_likeliest()
        elif self.aim.weapon and typed.isalpha():
            self.aim.switch_variant(typed)
        elif typed == "w":
            self._toggle_fold()
        elif (typed == "m" or event.key() == Qt.Key.Key_Menu) and at is not None:
            self.view.reveal(self._selected)
            corner = on_screen(self.view.viewport(), self.view.area(at)).center()
            pop_up(self, corner, self._selected_menu(), self.desk.trigger, by_key=True)
        else:
            super().keyPressEvent(event)
