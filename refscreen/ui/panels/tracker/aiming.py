"""A weapon's course, from its button to the last of its attacks."""

from PySide6.QtCore import QObject, QRect, QTimer

from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.model import sides
from refscreen.model.call import Call
from refscreen.session.change import Change, Move
from refscreen.ui.desk import Desk
from refscreen.ui.panels.tracker.aim_bar import AimBar
from refscreen.ui.panels.tracker.hit import Hit
from refscreen.ui.panels.tracker.lines import ASIDE, LineKey
from refscreen.ui.panels.tracker.view import RosterView


class Aiming(QObject):
    """Raises a weapon, points it at a target in the list, strikes, and lowers it again."""

    def __init__(self, desk: Desk, view: RosterView, bar: AimBar) -> None:
        super().__init__(view)
        self._desk = desk
        self._view = view
        self._bar = bar
        self._target: LineKey | None = None
        self._keyed = False
        """Whether the aim was taken by keyboard, which may have scrolled the list."""
        self._striking = False
        """Whether an attack is under way. It counts only if it is not cancelled."""
        bar.changed.connect(self._show)

    def toggle(self, weapon: Control) -> None:
        if self._bar.weapon == weapon:
            self._bar.lower_weapon()
        else:
            self._bar.raise_weapon(weapon)
            self._view.setFocus()

    def attack_on(self, hit: Hit) -> Call | None:
        """The next attack, on the creature that is pointed at. None if there can be none."""
        call = self._bar.next_call()
        if call is None or hit.line.is_elsewhere or self._is_the_attacker(hit):
            return None
        return self._desk.filled(call, ref(hit.creature))

    def _is_the_attacker(self, hit: Hit) -> bool:
        """Whether the weapon is pointed at its own wielder, who is often under the pointer."""
        is_a_weapon = bool(self._bar.weapon and self._bar.weapon.strikes)
        return is_a_weapon and hit.line.key == self._view.selected and len(hit.line.members) == 1

    def strike(self, hit: Hit) -> None:
        if hit.line.is_elsewhere:
            self._desk.failed.emit(f"{hit.line.title} is not here to be a target.")
        elif self._is_the_attacker(hit):
            self._desk.failed.emit(f"{hit.line.title} is the attacker: pick a target.")
        attack = self.attack_on(hit)
        if attack is None:
            return
        under_way = self._striking
        self._target = hit.line.key
        self._striking = True
        if not self._desk.do(attack):
            self._striking = under_way

    def follow(self, change: Change) -> None:
        """Counts an attack once it is saved. The weapon goes down with an undo."""
        pending = self._desk.pending
        if self._striking and not pending:
            self._striking = False
            if change.move in (Move.PLAYED, Move.AMENDED) and not change.outside:
                self._bar.spend()
        if change.move is Move.UNDONE:
            self._bar.lower_weapon()
        if self._bar.weapon and not (pending or self._view.underMouse()):
            # Once the list has been drawn anew.
            QTimer.singleShot(0, self, self._point_again)

    def _point_again(self) -> None:
        """Points at the likeliest target without its odds, which would cover the log's end."""
        self.point_at_likeliest()
        self._desk.odds.show(None, QRect())

    def point_at_likeliest(self) -> None:
        """Points at the last target if it still stands, or else at the first opponent."""
        cards = [
            line
            for line in self._view.lines
            if line.members and line.group != ASIDE and not line.is_elsewhere
        ]
        attacker = next(
            (line.members[0] for line in cards if line.key == self._view.selected), None
        )
        opponents = [
            line
            for line in cards
            if attacker
            and sides.hostile(attacker, line.members[0])
            and any(map(self._desk.game.health, line.members))
        ]
        if self._bar.weapon and opponents:
            self._keyed = True
            self._view.point_at(min(opponents, key=lambda line: line.key != self._target))

    def _show(self) -> None:
        self._view.set_aiming(self._bar.weapon is not None)
        if self._keyed and not self._view.aiming:
            self._keyed = False
            self._view.reveal(self._view.selected)
