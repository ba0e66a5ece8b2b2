"""What moves on the players' screen: bars that slide, and moments that come and go."""

from collections import deque
from collections.abc import Iterator

from PySide6.QtCore import QEasingCurve, QObject, QTimer, QVariantAnimation, Signal

from refscreen.player.view import MOMENT_MS, Card, Moment, PlayerView
from refscreen.ui.player.frame import Frame

_SLIDE_MS = 450
_ENTRANCE_MS = 260
BarKey = tuple[str, int, int]
"""A card's name, its count of bars, and which of them."""


def shares(card: Card) -> Iterator[tuple[BarKey, float]]:
    own = card.healths or [each.value / max(1, each.maximum) for each in card.meters]
    return (((card.name, len(own), at), share) for at, share in enumerate(own))


def _all_shares(view: PlayerView) -> dict[BarKey, float]:
    """How full each bar is.

    Cards that share a name cannot be told apart, so their bars do not slide.
    """
    names = [card.name for card in view.cards]
    return {k: v for card in view.cards if names.count(card.name) == 1 for k, v in shares(card)}


class Motion(QObject):
    """Times the animations from one frame to the next, and sends `moved` as they run."""

    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.moment: Moment | None = None
        self._waiting: deque[Moment] = deque()
        self._animated = False
        self._from: dict[BarKey, float] = {}
        self._to: dict[BarKey, float] = {}
        self._slide = self._animation(_SLIDE_MS)
        self._entrance = self._animation(_ENTRANCE_MS)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._next_moment)

    def _animation(self, milliseconds: int) -> QVariantAnimation:
        made = QVariantAnimation(self)
        made.setStartValue(0.0)
        made.setEndValue(1.0)
        made.setDuration(milliseconds)
        made.setEasingCurve(QEasingCurve.Type.OutCubic)
        made.valueChanged.connect(self.moved)
        return made

    def take(self, frame: Frame) -> None:
        self._animated = frame.view.motion
        goals = _all_shares(frame.view)
        if goals != self._to:
            self._from = {key: self.share(key, goal) for key, goal in self._to.items()}
            self._to = goals
            self._slide.stop()
            if self._animated and any(self._from.get(k, goal) != goal for k, goal in goals.items()):
                self._slide.start()
        if frame.moments or frame.cut:
            self._waiting = deque(frame.moments)
            self._next_moment()

    def _next_moment(self) -> None:
        self.moment = self._waiting.popleft() if self._waiting else None
        self._timer.stop()
        self._entrance.stop()
        if self.moment:
            self._timer.start(MOMENT_MS[self.moment.kind])
            if self._animated:
                self._entrance.start()
        self.moved.emit()

    def share(self, key: BarKey, goal: float) -> float:
        """How full a bar is drawn on its way to the goal."""
        start = self._from.get(key, goal)
        return start + (goal - start) * _progress(self._slide)

    @property
    def sliding(self) -> bool:
        return self._slide.state() == QVariantAnimation.State.Running

    @property
    def entered(self) -> float:
        """How far the moment has come in, from 0 to 1."""
        return _progress(self._entrance)


def _progress(animation: QVariantAnimation) -> float:
    running = animation.state() == QVariantAnimation.State.Running
    return float(animation.currentValue()) if running else 1.0
