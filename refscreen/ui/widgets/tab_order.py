"""Tab follows the layout. Qt's own order is that of making, and panels make buttons late."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QLayout, QScrollArea, QWidget


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for at in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(at)):
            yield from [widget] if (widget := item.widget()) else _laid_out(item.layout())


def stops(widget: QWidget) -> Iterator[QWidget]:
    """Yields the widgets that Tab can reach, from this one down."""
    if not (widget.isVisible() and widget.isEnabled()):
        return
    takes = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    if takes and widget.focusProxy() is None:
        yield widget
    loose = [each for each in widget.children() if isinstance(each, QWidget)]
    # A scrolling widget's own layout is not for us to walk.
    laid = () if isinstance(widget, QAbstractScrollArea) else _laid_out(widget.layout())
    for child in dict.fromkeys([*laid, *loose]):
        if not child.isWindow():
            yield from stops(child)


def is_in_sight(widget: QWidget) -> bool:
    """Whether any of it can be seen. Qt counts a list as covered by its own opaque viewport."""
    if isinstance(widget, QAbstractScrollArea):
        widget = widget.viewport()
    return not widget.visibleRegion().isEmpty()


def step(among: Iterable[QWidget], here: QWidget | None, forward: bool) -> bool:
    """Moves the focus on. False if it is not at one of the stops."""
    order = [each for widget in among for each in stops(widget)]
    if here not in order:
        return False
    target = order[(order.index(here) + (1 if forward else -1)) % len(order)]
    target.setFocus(Qt.FocusReason.TabFocusReason)
    holder = target.parentWidget()
    while holder:
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(target, 0, 0)
        holder = holder.parentWidget()
    return True
