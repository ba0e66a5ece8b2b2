"""Reads the pointer and the keys for a view that pans and zooms."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QWheelEvent

ZOOM_KEYS = {Qt.Key.Key_Plus: 1.3, Qt.Key.Key_Equal: 1.3, Qt.Key.Key_Minus: 1 / 1.3}
_ZOOM_PER_WHEEL_STEP = 1.002


def pinch(event: QEvent) -> tuple[float, QPointF] | None:
    """If the event is a pinch, how much it magnifies, and about which point."""
    if not isinstance(event, QNativeGestureEvent):
        return None
    if event.gestureType() != Qt.NativeGestureType.ZoomNativeGesture:
        return None
    return 1 + event.value(), event.position()


def pans(event: QWheelEvent) -> bool:
    """Two fingers on a trackpad pan, whereas a wheel zooms, and so do they with Ctrl."""
    is_pad = event.deviceType() == QInputDevice.DeviceType.TouchPad
    has_ctrl = event.modifiers() & Qt.KeyboardModifier.ControlModifier
    return is_pad and not event.pixelDelta().isNull() and not has_ctrl


def wheel_zoom(event: QWheelEvent) -> float:
    return _ZOOM_PER_WHEEL_STEP ** event.angleDelta().y()
