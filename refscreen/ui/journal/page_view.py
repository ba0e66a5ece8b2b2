"""One page: its title, its kind's part, its two texts, and what mentions it."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QSizePolicy

from refscreen.actions import secrets
from refscreen.actions.journal import pages
from refscreen.actions.people import roster
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.journal.links import Subject, as_room, title_of
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page
from refscreen.ui import place_menus
from refscreen.ui.desk import Desk
from refscreen.ui.journal import page_menu
from refscreen.ui.journal.mentions import MentionedIn
from refscreen.ui.journal.parts.part import Part
from refscreen.ui.journal.writing import Writing
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, is_enter
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.bound import BoundField
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted

_NARROW = 290
_PORTRAIT = 80


class _Title(BoundField):
    """A page's title. While it is typed, its font is one that shows small letters."""

    def __init__(self, desk: Desk, area: QScrollArea) -> None:
        super().__init__(desk, "Title")
        self._area = area
        self.setObjectName("page-title")
        self.setFont(tokens.font("clock", display=True))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(tokens.scaled(36))
        self.textChanged.connect(self._fit_font)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_font()

    def _fit_font(self) -> None:
        """Shrinks a title that is too long for its box, as far as it can still be read."""
        if self.hasFocus():
            return
        font = tokens.font("clock", display=True)
        needed = QFontMetrics(font).horizontalAdvance(self.text())
        room = self.width() - tokens.size("pad")
        if needed > max(room, 0):
            pixels = max(tokens.size("large"), font.pixelSize() * room // needed)
            font = tokens.sized_font(pixels, display=True)
        self.setFont(font)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends the typing, unless the title is refused."""
        super().keyPressEvent(event)
        if is_enter(event) and not self.isModified():
            self._area.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setFont(tokens.font("large", bold=True))
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._fit_font()
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.setCursorPosition(0)


def _renaming(subject: Subject) -> Edit:
    """A title waits until it is finished, lest links be rewritten to half of one."""
    if isinstance(subject, Page):
        return Edit(pages.retitle.call(subject, BLANK), waits=True)
    return Edit(roster.rename.call(ref(subject), BLANK))


class PageView(QFrame):
    """Shows the pages of one kind, one at a time."""

    def __init__(self, desk: Desk, area: QScrollArea, part: Part[Any]) -> None:
        super().__init__()
        self._desk = desk
        self._key = 0
        self.part = part
        self.title = _Title(desk, area)
        self.public = Writing(desk, area, is_private=False)
        self.public.hides_when_empty = part.drafts_public_text
        self.private = Writing(desk, area, is_private=True)
        part.writing_wanted.connect(self.public.start_at_the_end)
        self.mentions = MentionedIn(desk)
        more = button("", None, "dots-horizontal", "flat", "More for this page")
        drop_down(more, lambda: page_menu.entries(desk, self._key), desk.trigger)
        self._title_line = frame(weighted(row(self.title, more, gap="tight"), 1))
        self._names = column(self._title_line, part.under_title, STRETCH, gap="")
        likeness = weighted(row(part.before_title, self._names, gap="pad"), 0, 1)
        likeness.setAlignment(part.before_title, Qt.AlignmentFlag.AlignTop)
        self._heading = weighted(row(likeness, part.beside_title, gap="gap"), 1)
        self._heading.setAlignment(part.beside_title, Qt.AlignmentFlag.AlignTop)
        texts = (self.public, self.private, self.mentions)
        self._lines = column(self._heading, part, *texts, gap="pad")
        self.setLayout(self._lines)
        if part.layout() is None:
            part.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Puts the buttons under the title when there is no room beside it.

        The title then goes above any portrait, where it has the whole width.
        """
        across = QBoxLayout.Direction.LeftToRight
        down = QBoxLayout.Direction.TopToBottom
        has_portrait = not self.part.before_title.isEmpty()
        is_narrow = self.width() < tokens.scaled(_NARROW + (_PORTRAIT if has_portrait else 0))
        self._heading.setDirection(down if is_narrow else across)
        self.part.beside_title.setDirection(across if is_narrow else down)
        holder = self._lines if is_narrow and has_portrait else self._names
        if holder.indexOf(self._title_line) < 0:
            self._lines.removeWidget(self._title_line)
            self._names.removeWidget(self._title_line)
            holder.insertWidget(0, self._title_line)
            self.updateGeometry()

    def show_page(self, subject: Subject) -> None:
        self._key = subject.id
        room = as_room(subject)
        self.title.show_value(room.name if room else title_of(subject), _renaming(subject))
        self.title.setReadOnly(not isinstance(subject, Page) and subject.at_rest)
        self.part.show_page(subject)
        self._show_half(self.public, self.part.public_caption, subject, "public")
        self._show_half(self.private, self.part.private_caption, subject, "private")
        if not (self.public.is_open or self.private.is_open):
            self.mentions.show_for(subject.id)

    def _show_half(self, box: Writing, caption: str, subject: Subject, half: pages.Half) -> None:
        edit = Edit(pages.write.call(subject, half, BLANK))
        room = as_room(subject)
        box.reading.about = subject.id
        box.reading.site = room.site if room else subject.id
        box.show_text(caption, pages.text_of(subject, half), edit)


class HexNoteView(QFrame):
    """Shows the note on a hex, which has no other text."""

    def __init__(self, desk: Desk, area: QScrollArea) -> None:
        super().__init__()
        self._desk = desk
        self._at: Coord | None = None
        self._title = Elided(role="clock")
        self.private = Writing(desk, area, is_private=True)
        find = button("On the map", lambda: desk.place_wanted.emit(self._at), "map-marker")
        self.setLayout(column(row(self._title, STRETCH, find), self.private, gap="pad"))

    def show_hex(self, at: Coord) -> None:
        campaign = self._desk.campaign
        self._at = at
        self._title.setText(f"Hex {place_menus.hex_title(campaign, at)}")
        edit = Edit(secrets.note.call(at, BLANK))
        self.private.reading.about = at
        self.private.show_text(Part.private_caption, campaign.map[at].note, edit)
