"""What moves on the players' screen: bars that slide, and a cue that enters, tumbles and lands."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal, SignalInstance

from refscreen.player.view import Card, PlayerView
from refscreen.ui.player.frame import Frame

_SLIDE_MS = 450
_ENTRANCE_MS = 200
_LANDING_MS = 320
BarKey = tuple[str, int, int]
"""A card's name, its count of bars, and which of them."""


class Progress(Struct, frozen=True):
    """How far a cue has got with each of its movements, from 0 to 1."""

    entered: float = 1.0
    tumbled: float = 1.0
    settled: float = 1.0
    """After the landing."""


def shares(card: Card) -> Iterator[tuple[BarKey, float]]:
    own = card.healths or [each.value / max(1, each.maximum) for each in card.meters]
    return (((card.name, len(own), at), share) for at, share in enumerate(own))


def _all_shares(view: PlayerView) -> dict[BarKey, float]:
    """How full each bar is.

    Cards that share a name cannot be told apart, so their bars do not slide.
    """
    names = Counter(card.name for card in view.cards)
    return dict(pair for card in view.cards if names[card.name] == 1 for pair in shares(card))


class Motion(QObject):
    """Times the animations from one frame to the next, and sends `moved` as they run."""

    moved = Signal()
    bars_moved = Signal()
    """Sent first, if it is the cards' bars that have moved, and not the cue."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last = Frame()
        self._from: dict[BarKey, float] = {}
        self._to: dict[BarKey, float] = {}
        self._slide = self._animation(QEasingCurve.Type.OutCubic, self.bars_moved, self.moved)
        self._entrance = self._animation(QEasingCurve.Type.OutCubic, self.moved)
        self._tumble = self._animation(QEasingCurve.Type.OutQuad, self.moved)
        self._landing = self._animation(QEasingCurve.Type.OutCubic, self.moved)

    def _animation(self, curve: QEasingCurve.Type, *signals: SignalInstance) -> QVariantAnimation:
        made = QVariantAnimation(self)
        made.setStartValue(0.0)
        made.setEndValue(1.0)
        made.setEasingCurve(curve)
        for signal in signals:
            made.valueChanged.connect(signal)
            made.finished.connect(signal)
        return made

    def take(self, frame: Frame) -> None:
        """Starts whatever this frame sets moving. `moved` is first sent at the next tick."""
        self.blockSignals(True)
        self._take_bars(frame.view)
        self._take_cue(frame)
        self.blockSignals(False)
        self._last = frame

    def _take_bars(self, view: PlayerView) -> None:
        goals = _all_shares(view)
        if goals == self._to:
            return
        self._from = {key: self.share(key, goal) for key, goal in self._to.items()}
        self._to = goals
        self._slide.stop()
        if view.motion and any(self._from.get(key, goal) != goal for key, goal in goals.items()):
            _play(self._slide, _SLIDE_MS)

    def _take_cue(self, frame: Frame) -> None:
        is_new = frame.serial != self._last.serial
        if is_new or frame.cue is None or not frame.view.motion:
            for each in (self._entrance, self._tumble, self._landing):
                each.stop()
        if frame.cue is None or not frame.view.motion:
            return
        if is_new:
            _play(self._entrance, _ENTRANCE_MS)
            if not frame.has_landed:
                _play(self._tumble, frame.cue.lands_ms)
        elif frame.has_landed and not self._last.has_landed:
            self._tumble.stop()
            _play(self._landing, _LANDING_MS)

    def share(self, key: BarKey, goal: float) -> float:
        """How full a bar is drawn on its way to the goal."""
        start = self._from.get(key, goal)
        if start == goal:
            return goal
        return goal + (start - goal) * (1 - _progress(self._slide))

    @property
    def progress(self) -> Progress:
        return Progress(
            _progress(self._entrance), _progress(self._tumble), _progress(self._landing)
        )


def _play(animation: QVariantAnimation, milliseconds: int) -> None:
    animation.setDuration(milliseconds)
    animation.start()


def _progress(animation: QVariantAnimation) -> float:
    running = animation.state() == QVariantAnimation.State.Running
    return float(animation.currentValue()) if running else 1.0
