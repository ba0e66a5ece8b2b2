"""Shows what an import has found, before it is in the campaign."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from refscreen.base.phrases import counted, listed
from refscreen.sites.blueprint import Blueprint, PlannedRoom
from refscreen.sites.imported import Imported
from refscreen.sites.sketching import sketch_blueprint
from refscreen.ui.plan.images import render
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import label
from refscreen.ui.widgets.layouts import column

_USUAL_SIZE = QSize(560, 320)
"""Of the picture, at the usual text size."""
_LEAST_HEIGHT = 200
_LARGEST_COPY = QSize(1920, 1200)
_MOST_LISTED = 100
_LONGEST_SHOWN = 600


class Reading(NamedTuple):
    """A plan, and a smaller copy of its picture if that is all that there is to show."""

    plan: Imported
    thumbnail: QImage | None


def prepared(plan: Imported) -> Reading:
    """Does the slow part of a preview, on any thread."""
    if plan.blueprint.rooms:
        return Reading(plan, None)
    return Reading(plan, _fitted(QImage.fromData(plan.picture), _LARGEST_COPY))


class _Picture(QWidget):
    """A plan or its picture, as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self._reading: Reading | None = None
        self._drawn = QImage()
        self._drawn_for = QSize()

    def show_reading(self, reading: Reading | None) -> None:
        self._reading = reading
        self._drawn_for = QSize()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(tokens.scaled(_USUAL_SIZE.width()), tokens.scaled(_USUAL_SIZE.height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._reading is None:
            return
        if self._drawn_for != self.size():
            self._drawn_for = self.size()
            self._drawn = _drawn(self._reading, self.size(), self.devicePixelRatioF())
        area = QRectF(QPointF(), self._drawn.deviceIndependentSize())
        area.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.drawImage(area.topLeft().toPoint(), self._drawn)


def _drawn(reading: Reading, size: QSize, ratio: float) -> QImage:
    """The picture, or else the first floor's plan, with `ratio` pixels for each one of `size`."""
    if reading.thumbnail is None:
        blueprint = reading.plan.blueprint
        image = render(sketch_blueprint(blueprint, blueprint.rooms[0].floor), size, ratio=ratio)
    else:
        image = _fitted(reading.thumbnail, size * ratio)
    image.setDevicePixelRatio(ratio)
    return image


def _fitted(image: QImage, size: QSize) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, smooth)


class Preview(QWidget):
    """A plan as it will be drawn, or a key's rooms with what is read aloud and what is not."""

    def __init__(self) -> None:
        super().__init__()
        self.summary = label(wrap=True)
        self.picture = _Picture()
        self.rooms = QTextBrowser()
        self.rooms.setAccessibleName("Rooms found")
        layout = column(self.summary, self.picture, self.rooms)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setMinimumHeight(tokens.scaled(_LEAST_HEIGHT))

    def say(self, sentence: str) -> None:
        """Shows only a sentence."""
        self.summary.setText(sentence)
        self.picture.show_reading(None)
        self.picture.show()
        self.rooms.hide()

    def show_reading(self, reading: Reading) -> None:
        plan = reading.plan
        blueprint = plan.blueprint
        self.say(" ".join((_summary(plan), *plan.remarks)))
        if plan.form == "key":
            self.rooms.setHtml(_listing(blueprint))
            self.picture.hide()
            self.rooms.show()
        else:
            self.picture.show_reading(reading)


def _summary(plan: Imported) -> str:
    blueprint = plan.blueprint
    if plan.form == "picture":
        return "A picture. Once it is imported, mark its rooms with the pencil."
    kinds = [each.kind for each in blueprint.openings]
    counts = {
        "room": len(blueprint.rooms),
        "door": kinds.count("door"),
        "window": kinds.count("window"),
        "stair": kinds.count("stairs"),
        "floor": len(blueprint.floors) if len(blueprint.floors) > 1 else 0,
        "picture": 1 if plan.picture else 0,
    }
    return f"{listed(counted(count, noun) for noun, count in counts.items() if count)}."


def _listing(blueprint: Blueprint) -> str:
    about = _lines({"Read aloud": blueprint.text, "Only you": blueprint.secret})
    entries = [f"<p><b>The site</b>{about}</p>"] if about else []
    entries += (_entry(blueprint, room) for room in blueprint.rooms[:_MOST_LISTED])
    if len(blueprint.rooms) > _MOST_LISTED:
        entries.append(f"<p>And {len(blueprint.rooms) - _MOST_LISTED:,} more.</p>")
    return "".join(entries)


def _entry(blueprint: Blueprint, room: PlannedRoom) -> str:
    ways = (each for each in blueprint.openings if each.touches(room.key))
    exits = (f"{each.across_from(room.key) or 'outside'} ({each.state})" for each in ways)
    texts = {
        "Read aloud": room.text,
        "Only you": room.secret,
        "Loot": ", ".join(room.loot),
        "Ways out": ", ".join(exits),
    }
    return f"<p><b>{room.key} {escape(room.name)}</b>{_lines(texts)}</p>"


def _lines(texts: dict[str, str]) -> str:
    quiet = tokens.colour("quiet").name()
    return "".join(
        f'<br><span style="color: {quiet}">{title}:</span> {escape(_shortened(text))}'
        for title, text in texts.items()
        if text
    )


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
