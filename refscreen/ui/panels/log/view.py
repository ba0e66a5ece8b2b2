"""The log's text: every die in its box, and offers as links."""

import html
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby

from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QImage,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.journal import Room
from refscreen.model.log import Entry, Part, spelled_part
from refscreen.player.secrecy import Secrecy
from refscreen.ui.panels.log.marks import shows_a_die
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting

_SELECTING = QTextCursor.MoveMode.KeepAnchor
_PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"
_BETWEEN_OFFERS = Part("\N{NO-BREAK SPACE}" * 2 + "·", "quiet")
_USUALLY_GONE = 10
_MOST_WRITTEN = 1500
_LINES_ABOVE = 10
_OVERHANG = 6
"""Kept clear on the right, since Qt lets a line with pictures in it run a little over."""
MOST_DICE = 40
"""In one line. Each is a picture, and thousands of them take seconds to lay out."""
PAGE_SCHEME = "page"
"""Of the address of a name in a line. Its path is the id of the page or the person."""


def opens_a_page(campaign: Campaign, key: int) -> bool:
    """Whether the journal has a page for that id."""
    person = campaign.person(key)
    if person is None:
        return key in campaign.pages
    return person.has_a_page or person.at_rest


def present_site(campaign: Campaign) -> int | None:
    """The id of the site that the group in focus is in."""
    room = campaign.party.room
    return None if room is None else campaign.site_with(room).id


def _name_in_line(campaign: Campaign, key: int) -> str | None:
    """A present name. A room of the site that is being explored goes without its site's."""
    about = campaign.pages[key].about if key in campaign.pages else None
    if isinstance(about, Room) and about.site == present_site(campaign):
        return about.label
    return campaign.name_of(key)


def line_html(
    entries: Sequence[Entry], secrecy: Secrecy, offers: Collection[int], dated: bool = False
) -> str:
    """One line of the log as HTML.

    A private line starts with a crossed eye. In any other, the private parts are shaded. A jot is
    in italics.
    """
    campaign = secrecy.campaign
    is_jot = entries[0].topic == "jots"
    line = secrecy.marked(entries)
    pieces = []
    if dated:
        pieces.append(_part_html(Part(f"{Clock(entries[0].seconds)}  ", "quiet"), campaign))
    if line.private:
        pieces.append(_picture("private", tokens.size("icon")) + " ")
    parts = _with_few_dice(list(line.parts))
    for private, run in groupby(parts, lambda part: part.private and not line.private):
        if private:
            pieces.append(_shaded_html(list(run), campaign))
        elif is_jot:
            pieces += ["<i>", *(_part_html(part, campaign, in_jot=True) for part in run), "</i>"]
        else:
            pieces += [_part_html(part, campaign) for part in run]
    still_open = (each for entry in entries for each in entry.offers if each.id in offers)
    for at, offer in enumerate(still_open):
        if at:
            pieces.append(_part_html(_BETWEEN_OFFERS, campaign))
        link = html.escape(offer.label).replace(" ", "&nbsp;")
        pieces.append(f'  <a href="offer:{offer.id}">{link}</a>')
    return f'<span style="white-space: pre-wrap">{"".join(pieces)}</span>'


def _shaded_html(parts: list[Part], campaign: Campaign) -> str:
    """The space before them stays clear, so that the shade does not touch the word before."""
    first, *rest = parts
    space = " " if first.text.startswith(" ") else ""
    trimmed = replace(first, text=first.text.removeprefix(" "))
    words = "".join(_part_html(part, campaign, shaded=True) for part in (trimmed, *rest))
    style = f"background-color: {tokens.colour('dead_wash').name()}; font-style: italic"
    return f'{space}<span style="{style}">{words}</span>'


def _with_few_dice(parts: list[Part]) -> list[Part]:
    """A line's parts, with a count in place of the dice that are past the limit."""
    dice = [at for at, part in enumerate(parts) if part.face]
    if len(dice) <= MOST_DICE:
        return parts
    cut = dice[MOST_DICE - 1] + 1
    count = Part(f" and {len(dice) - MOST_DICE:,} more", "quiet")
    rest = parts[cut:]
    spaces = {at - 1 for at, part in enumerate(rest) if part.face and rest[at - 1].text == " "}
    words = [part for at, part in enumerate(rest) if not part.face and at not in spaces]
    return [*parts[:cut], count, *words]


def _picture(address: str, width: float) -> str:
    size = f'width="{round(width)}" height="{tokens.size("text_line")}"'
    return f'<img src="part:{address}" {size} style="vertical-align: middle">'


def _die_width(face: str) -> int:
    return round(painting.die_width(face, tokens.font("tiny", bold=True), tokens.size("text_line")))


def _part_html(part: Part, campaign: Campaign, shaded: bool = False, in_jot: bool = False) -> str:
    if part.face:
        kind = "dropped" if part.tone == "quiet" else "die"
        query = "?shaded" if shaded else ""
        return _picture(f"{kind}/{part.face}{query}", _die_width(str(part.face)))
    text = html.escape(spelled_part(part, partial(_name_in_line, campaign)).replace("\n", " "))
    text = text.replace(" → ", "&nbsp;→&nbsp;")
    weight = 600 if part.names or part.tone == "strong" else 400
    colour = tokens.colour(painting.TONES[part.tone]).name()
    if not (part.names and opens_a_page(campaign, part.names)):
        return f'<span style="color: {colour}; font-weight: {weight}">{text}</span>'
    # Nearly every line names someone, so in most of them a person keeps the colour of the text.
    if part.page or in_jot:
        colour = tokens.colour("sky").name()
        weight = 400
    style = f"color: {colour}; font-weight: {weight}; text-decoration: none"
    return f'<a href="{PAGE_SCHEME}:{part.names}" style="{style}">{text}</a>'


def _pictures_in(text: str) -> Iterator[int]:
    """The place of each picture in a block's text. Qt counts an emoji as two characters."""
    place = 0
    for before in text.split(_PICTURE)[:-1]:
        place += len(before.encode("utf-16-le", "surrogatepass")) // 2
        yield place
        place += 1


def _changes(old: list[str], new: list[str]) -> list[tuple[int, int, list[str]]]:
    """Each run of old lines that gives way: its start, its end and the lines in its place."""
    # Usually a few lines have gone from the top and a few have come at the foot.
    for gone in range(min(len(old), _USUALLY_GONE)):
        kept = len(old) - gone
        if old[gone:] == new[:kept]:
            ends = [(0, gone, []), (len(old), len(old), new[kept:])]
            return [(start, end, lines) for start, end, lines in ends if start < end or lines]
    # After an undo, it is the other way round.
    for come in range(min(len(new), _USUALLY_GONE)):
        kept = len(new) - come
        if new[come:] == old[:kept]:
            ends = [(0, 0, new[:come]), (kept, len(old), [])]
            return [(start, end, lines) for start, end, lines in ends if start < end or lines]
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [(start, end, new[at:until]) for kind, start, end, at, until in steps if kind != "equal"]


class LogView(QTextBrowser):
    """Shows lines of HTML, and draws the dice and icons in them."""

    top_reached = Signal()
    """The first line is in sight, so any earlier ones are wanted."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []
        self._marked: int | None = None
        self._written = 0
        """How many lines have been put in the document since it was last cleared."""
        self.setAccessibleName("Log")
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLineWrapMode(QTextEdit.LineWrapMode.FixedPixelWidth)
        self._wrap_to_fit()
        # Tab would otherwise stop at every name.
        by_keyboard = Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        self.setTextInteractionFlags(self.textInteractionFlags() & ~by_keyboard)
        self.setMinimumHeight(tokens.size("row"))
        # So that scrolling moves what is painted, and only new lines are painted again.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.document().setDocumentMargin(1)
        self.document().setUndoRedoEnabled(False)
        self._replace(0, 1, [""])
        # Queued, since the scroll bar also passes the top while lines are being changed.
        self._look_at_top = QTimer(self)
        self._look_at_top.setSingleShot(True)
        self._look_at_top.timeout.connect(self._tell_of_top)
        self.verticalScrollBar().valueChanged.connect(self._on_scroll)

    @property
    def lines_wanted(self) -> int:
        """Enough to fill it, and to scroll back a little before earlier ones are asked for."""
        return self.viewport().height() // tokens.size("text_line") + _LINES_ABOVE

    @property
    def is_at_foot(self) -> bool:
        bar = self.verticalScrollBar()
        return bar.value() == bar.maximum()

    def _on_scroll(self, value: int) -> None:
        if value == 0:
            self._look_at_top.start()

    def _tell_of_top(self) -> None:
        if self.verticalScrollBar().value() == 0:
            self.top_reached.emit()

    @contextmanager
    def place_kept(self) -> Iterator[None]:
        """Keeps the same lines in sight while others are added above them."""
        bar = self.verticalScrollBar()
        from_foot = bar.maximum() - bar.value()
        yield
        bar.setValue(bar.maximum() - from_foot)

    def show_lines(self, lines: list[str]) -> None:
        """Changes only the lines that differ, since laying out the whole log is slow."""
        if lines == self._lines:
            return
        if self._written > _MOST_WRITTEN:
            # Qt keeps an object for each picture that it was ever given, until it is cleared.
            self.document().clear()
            self._lines = []
            self._written = 0
        # A document always has one block, so an empty log is one empty line.
        old = self._lines or [""]
        new = lines or [""]
        for start, end, instead in reversed(_changes(old, new)):
            self._replace(start, end, instead)
            self._written += len(instead)
        self._lines = lines
        self._keep_in_sight()

    def mark(self, number: int | None) -> None:
        """Highlights a line, counted from the top, and keeps it in sight. None marks nothing."""
        if number is None and not self.extraSelections():
            return
        marks = []
        if number is not None:
            mark = QTextEdit.ExtraSelection()
            wash = QTextCharFormat()
            wash.setBackground(tokens.colour("accent_wash"))
            cursor = QTextCursor(self.document().findBlockByNumber(number))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _SELECTING)
            mark.format = wash  # type: ignore[attr-defined]
            mark.cursor = cursor  # type: ignore[attr-defined]
            marks.append(mark)
        self._marked = number
        self.setExtraSelections(marks)
        self._keep_in_sight()

    def dice_areas(self, number: int) -> list[QRect]:
        """Where each die of a line is, in the viewport. Lines are counted from the top."""
        block = self.document().findBlockByNumber(number)
        cursor = QTextCursor(block)
        areas = []
        for place in _pictures_in(block.text()):
            # A cursor has the format of the character before it.
            cursor.setPosition(block.position() + place + 1)
            picture = cursor.charFormat().toImageFormat()
            if shows_a_die(picture):
                cursor.setPosition(block.position() + place)
                caret = self.cursorRect(cursor)
                area = QRect(caret.x(), 0, round(picture.width()), round(picture.height()))
                area.moveTop(caret.center().y() - area.height() // 2)
                areas.append(area)
        return areas

    def line_area(self, number: int) -> QRect:
        """Where a line is in the whole text. Lines are counted from the top."""
        document = self.document()
        area = document.documentLayout().blockBoundingRect(document.findBlockByNumber(number))
        # A die may stand a little proud of its line.
        return area.toAlignedRect().adjusted(-1, -2, 1, 2)

    def in_viewport(self, area: QRect) -> QRect:
        """Where a part of the whole text is now, as it has been scrolled."""
        return area.translated(0, -self.verticalScrollBar().value())

    def _replace(self, start: int, end: int, lines: list[str]) -> None:
        """Puts the lines in place of those from `start` up to `end`."""
        document = self.document()
        cursor = QTextCursor(document)
        spacing = QTextBlockFormat()
        spacing.setBottomMargin(tokens.scaled(3))
        cursor.beginEditBlock()
        if end < document.blockCount():
            cursor.setPosition(document.findBlockByNumber(start).position())
            cursor.setPosition(document.findBlockByNumber(end).position(), _SELECTING)
            cursor.removeSelectedText()
            for line in lines:
                cursor.insertHtml(line)
                cursor.setBlockFormat(spacing)
                cursor.insertBlock(spacing, QTextCharFormat())
        else:
            if start:
                before = document.findBlockByNumber(start - 1)
                cursor.setPosition(before.position() + before.length() - 1)
            cursor.movePosition(QTextCursor.MoveOperation.End, _SELECTING)
            cursor.removeSelectedText()
            for at, line in enumerate(lines, start):
                if at:
                    cursor.insertBlock(spacing, QTextCharFormat())
                cursor.insertHtml(line)
                cursor.setBlockFormat(spacing)
        for number in range(start, start + len(lines)):
            # Otherwise its letters are shaped anew each time that it is measured or painted.
            document.findBlockByNumber(number).layout().setCacheEnabled(True)
        cursor.endEditBlock()

    def _keep_in_sight(self) -> None:
        """Scrolls to the marked line, or else to the last."""
        self.document().documentLayout().blockBoundingRect(self.document().lastBlock())
        bar = self.verticalScrollBar()
        if self._marked is None:
            bar.setValue(bar.maximum())
            self._on_scroll(bar.value())
            return
        block = self.document().findBlockByNumber(self._marked)
        area = self.document().documentLayout().blockBoundingRect(block)
        bar.setValue(round(area.center().y() - self.viewport().height() / 2))

    def _wrap_to_fit(self) -> None:
        width = self.viewport().width() - tokens.scaled(_OVERHANG)
        if width != self.lineWrapColumnOrWidth():
            self.setLineWrapColumnOrWidth(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), tokens.colour("panel"))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keeps to the last line, unless the referee has scrolled back."""
        was_at_foot = self.is_at_foot
        self._wrap_to_fit()
        super().resizeEvent(event)
        if was_at_foot or self._marked is not None:
            self._keep_in_sight()

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Draws the log's own pictures. Nothing is ever read from a file or the network."""
        what, _, face = QUrl(name).path().partition("/")
        width = _die_width(face) if face else tokens.size("icon")
        height = tokens.size("text_line")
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
                    tokens.font("tiny", bold=True),
                    counts=what == "die",
                    shaded=QUrl(name).query() == "shaded",
                )
            else:
                icons.draw(
                    painter, QRectF(0, (height - width) / 2, width, width), "eye-off", "quiet"
                )
        return image
