"""The log's text: every die in its box, and offers as links."""

import html
from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QRectF, Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QPainter,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextBrowser

from refscreen.model.clock import Clock
from refscreen.model.log import Entry, Part
from refscreen.ui import icons, theme
from refscreen.ui.widgets import painting


def line_html(
    entries: Sequence[Entry],
    name: Callable[[int], str],
    offers: Collection[int],
    dated: bool = False,
) -> str:
    first = entries[0]
    pieces = [_picture("private", theme.size("icon")) + " "] if first.is_secret_roll else []
    if dated:
        pieces.append(_part_html(Part(f"{Clock(first.seconds)}  ", "quiet"), name))
    pieces += [_part_html(part, name) for entry in entries for part in entry.parts]
    for offer in (each for entry in entries for each in entry.offers if each.id in offers):
        link = html.escape(offer.label).replace(" ", "&nbsp;")
        pieces.append(f'  <a href="offer:{offer.id}">{link}</a>')
    return f'<span style="white-space: pre-wrap">{"".join(pieces)}</span>'


def _picture(address: str, width: float) -> str:
    size = f'width="{round(width)}" height="{theme.size("text_line")}"'
    return f'<img src="part:{address}" {size} style="vertical-align: middle">'


def _die_width(face: str) -> int:
    return round(painting.die_width(face, theme.font("tiny", bold=True), theme.size("text_line")))


def _part_html(part: Part, name: Callable[[int], str]) -> str:
    if part.face:
        kind = "dropped" if part.tone == "quiet" else "die"
        return _picture(f"{kind}/{part.face}", _die_width(str(part.face)))
    text = html.escape(
        " ".join(name(part.who).splitlines()) if part.who else part.text.replace("\n", " ")
    )
    text = text.replace(" → ", "&nbsp;→&nbsp;")
    weight = 600 if part.who or part.tone == "strong" else 400
    colour = theme.colour(painting.TONES[part.tone]).name()
    return f'<span style="color: {colour}; font-weight: {weight}">{text}</span>'


class LogView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []
        self.setAccessibleName("Log")
        self.setOpenLinks(False)
        self.setMinimumHeight(theme.size("row"))
        self.document().setDocumentMargin(1)
        self.document().setUndoRedoEnabled(False)

    def show_lines(self, lines: list[str]) -> None:
        """Changes only the ends that differ, since laying out the whole log is slow."""
        if lines == self._lines:
            return
        old = self._lines
        gone = next((at for at in range(len(old)) if old[at : at + 3] == lines[:3]), 0)
        pairs = zip(old[gone:], lines, strict=False)
        kept = next(
            (at for at, (was, now) in enumerate(pairs) if was != now),
            min(len(old) - gone, len(lines)),
        )
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        self._trim(cursor, gone, kept)
        spacing = QTextBlockFormat()
        spacing.setBottomMargin(theme.scaled(3))
        for at, line in enumerate(lines[kept:], kept):
            if at:
                cursor.insertBlock(spacing, QTextCharFormat())
            cursor.insertHtml(line)
            cursor.setBlockFormat(spacing)
        cursor.endEditBlock()
        self._lines = lines
        self._scroll_to_end()

    def _trim(self, cursor: QTextCursor, gone: int, kept: int) -> None:
        """Leaves `kept` lines after the first `gone`, with the cursor at their end."""
        if not kept:
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.removeSelectedText()
            return
        keep = QTextCursor.MoveMode.KeepAnchor
        cursor.setPosition(self.document().findBlockByNumber(gone).position(), keep)
        cursor.removeSelectedText()
        last = self.document().findBlockByNumber(kept - 1)
        cursor.setPosition(last.position() + last.length() - 1)
        cursor.movePosition(QTextCursor.MoveOperation.End, keep)
        cursor.removeSelectedText()

    def _scroll_to_end(self) -> None:
        self.document().documentLayout().blockBoundingRect(self.document().lastBlock())
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_end()

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Draws the log's own pictures. Nothing is ever read from a file or the network."""
        what, _, face = QUrl(name).path().partition("/")
        width, height = _die_width(face) if face else theme.size("icon"), theme.size("text_line")
        ratio = self.devicePixelRatioF()
        image = QImage(
            round(width * ratio), round(height * ratio), QImage.Format.Format_ARGB32_Premultiplied
        )
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            if face:
                painting.die(
                    painter,
                    QRectF(0, 0, width, height),
                    face,
                    theme.font("tiny", bold=True),
                    what == "die",
                )
            else:
                icons.draw(
                    painter, QRectF(0, (height - width) / 2, width, width), "eye-off", "quiet"
                )
        return image
