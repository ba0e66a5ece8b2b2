"""Lays out a site's key for the referee: its plans and its rooms, on one page if they will fit."""

import math
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QFont, QImage, QTextDocument

from refscreen.engine.display import Control
from refscreen.engine.game import Game
from refscreen.engine.portrayal import portrayal_of
from refscreen.model import sites
from refscreen.model.campaign import Campaign
from refscreen.model.floor_plan import Box
from refscreen.sites.referee_sketch import FaceOf, sketch_of
from refscreen.sites.sketch import Sketch
from refscreen.ui.desk import Desk
from refscreen.ui.plan import images, key_words
from refscreen.ui.plan.camera import extent
from refscreen.ui.plan.finish import Finish
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import faces
from refscreen.ui.widgets.printing import PAGE_WIDTH, Printout

_PAGE_HEIGHT = 960
"""That of US Letter, which is shorter than A4, with a little to spare."""
_COLUMNS = 3
_PRINTER_DOTS = 3
"""To each of the page's pixels, in a plan."""
_PLAN_ZOOM = 0.8
"""Plans are painted larger and then shrunk, since smaller labels can be read on paper."""
_LARGEST_SQUARE = 26
_SMALLEST_SQUARE = 6
_PLANS_WIDTH = PAGE_WIDTH - 16
_ROOM_GAP = 6
_MOST_ON_A_PAGE = 30_000
"""Characters of HTML. More than this is not even tried on one page."""
_LEGEND = (
    "Italics are read aloud. A square is five feet. Doors: a padlock is locked, a cross barricaded "
    "and an S secret. A triangle shows whether stairs go up or down."
)


class _Fit(NamedTuple):
    """How large things are, in the page's pixels, of which an inch has about a hundred."""

    text: int
    plans: int
    """The height of all the plans together."""


_FITS = (
    _Fit(12, 560),
    _Fit(11, 480),
    _Fit(12, 340),
    _Fit(11, 340),
    _Fit(10, 420),
    _Fit(10, 300),
    _Fit(9, 380),
    _Fit(9, 300),
    _Fit(9, 220),
)
"""In the order in which they are tried."""
_RUNNING_ON = _Fit(10, 820)


class _Plan(NamedTuple):
    title: str
    sketch: Sketch
    picture: str
    box: Box


def key_controls(desk: Desk, site: int) -> tuple[Control, Control]:
    """The menu entries that print a site's key, and save it."""

    def printout() -> Printout:
        page = key_document(desk.game, desk.campaign, site, desk.picture)
        return Printout(desk.docks, desk, f"{desk.campaign.pages[site].title} key", page)

    return (
        Control("Print the key…", on_click=lambda: printout().choose_printer()),
        Control("Save the key as PDF…", on_click=lambda: printout().choose_pdf()),
    )


def key_document(
    game: Game, campaign: Campaign, site: int, read_picture: Callable[[str], bytes]
) -> QTextDocument:
    """The key. It shrinks to the smallest size that can be read, and only then runs on."""
    building = sites.building(campaign.pages, site)
    face_of = portrayal_of(game, campaign).true_face
    plans = list(_plans(campaign, building, face_of))
    heading = key_words.heading(building)
    entries = [key_words.entry(campaign, building, key, face_of) for key in building.rooms]
    for fit in _FITS if sum(map(len, entries)) <= _MOST_ON_A_PAGE else ():
        square = _square(plans, fit.plans)
        if square is None:
            continue
        sizes = [_size(each, square) for each in plans]
        body = heading + _figures(plans, sizes) + _table(_balanced(entries))
        page = _document(body, fit.text, PAGE_WIDTH)
        if page.size().height() <= _PAGE_HEIGHT:
            return _with_images(page, plans, sizes, read_picture)
    square = _square(plans, _RUNNING_ON.plans)
    sizes = [_size(each, square or _alone(each)) for each in plans]
    body = heading + _figures(plans, sizes) + "".join(_further_pages(entries))
    return _with_images(_document(body, _RUNNING_ON.text, PAGE_WIDTH), plans, sizes, read_picture)


def _document(body: str, text: int, width: float) -> QTextDocument:
    page = QTextDocument()
    page.setTextWidth(width)
    page.setDefaultFont(QFont(tokens.sized_font(text)))
    page.setDefaultStyleSheet(f"p {{ margin: 0 }} p.room {{ margin-bottom: {_ROOM_GAP}px }}")
    for emblem in key_words.emblems_in(body):
        picture = faces.in_ink(emblem, key_words.EMBLEM_SIDE * 2 * _PRINTER_DOTS)
        page.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"e:{emblem}"), picture)
    page.setHtml(f'<body style="color: {tokens.colour("ink").name()}">{body}</body>')
    return page


# The plans


def _plans(campaign: Campaign, building: sites.Building, face_of: FaceOf) -> Iterator[_Plan]:
    """Each floor that has anything on it, without the tokens and marks that the text lists."""
    floors = building.site.floors
    for floor in floors:
        sketch = sketch_of(campaign, building, floor.level, face_of)
        rooms = tuple(replace(room, tokens=(), marks=(), light="explored") for room in sketch.rooms)
        if rooms or floor.picture:
            title = floor.title if len(floors) > 1 else ""
            yield _Plan(title, replace(sketch, rooms=rooms), floor.picture, extent(sketch))


def _size(plan: _Plan, square: float) -> QSize:
    return QSize(math.ceil(plan.box.width * square), math.ceil(plan.box.height * square))


def _shelves(sizes: list[QSize]) -> list[list[int]]:
    """The plans' indexes, in rows that are no wider than the page."""
    shelves: list[list[int]] = []
    spare = 0
    for index, size in enumerate(sizes):
        if size.width() > spare:
            shelves.append([])
            spare = _PLANS_WIDTH
        shelves[-1].append(index)
        spare -= size.width()
    return shelves


def _square(plans: list[_Plan], height: int) -> float | None:
    """The largest square with which all the plans fit a height. None if it is too small to read."""
    for halves in range(2 * _LARGEST_SQUARE, 2 * _SMALLEST_SQUARE - 1, -1):
        sizes = [_size(each, halves / 2) for each in plans]
        used = sum(max(sizes[index].height() for index in shelf) for shelf in _shelves(sizes))
        if used <= height and all(size.width() <= _PLANS_WIDTH for size in sizes):
            return halves / 2
    return None


def _alone(plan: _Plan) -> float:
    """The square with which one plan fills a page."""
    return min(_PLANS_WIDTH / plan.box.width, _RUNNING_ON.plans / plan.box.height, _LARGEST_SQUARE)


def _figures(plans: list[_Plan], sizes: list[QSize]) -> str:
    """The plans with their captions, and the legend."""

    def figure(index: int) -> str:
        size = sizes[index]
        image = f'<img src="part:{index}" width="{size.width()}" height="{size.height()}">'
        caption = f"<br><b>{escape(plans[index].title)}</b>" if plans[index].title else ""
        return f'<td align="center" valign="bottom">{image}{caption}</td>'

    rows = ("".join(map(figure, shelf)) for shelf in _shelves(sizes))
    tables = "".join(
        f'<table align="center" cellspacing="0"><tr>{each}</tr></table>' for each in rows
    )
    return f'{tables}<p align="center" style="font-size: 9px; margin: 4px">{_LEGEND}</p>'


def _with_images(
    page: QTextDocument, plans: list[_Plan], sizes: list[QSize], read: Callable[[str], bytes]
) -> QTextDocument:
    for index, (plan, size) in enumerate(zip(plans, sizes, strict=True)):
        finish = Finish(QImage.fromData(read(plan.picture)) if plan.picture else None, is_ink=True)
        with tokens.staged():
            image = images.render(plan.sketch, size * (1 / _PLAN_ZOOM), finish, _PRINTER_DOTS)
        page.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"part:{index}"), image)
    return page


# The rooms


def _balanced(entries: list[str]) -> list[str]:
    """The entries in order, shared among columns of about one length."""
    total = sum(map(len, entries))
    columns = [""] * _COLUMNS
    passed = 0
    for entry in entries:
        columns[int((passed + len(entry) / 2) * _COLUMNS / total)] += entry
        passed += len(entry)
    return columns


def _further_pages(entries: list[str]) -> Iterator[str]:
    """The entries in full columns, a page at a time, so that no room is cut in two."""
    columns: list[str] = []
    spare = 0.0
    for entry in entries:
        alone = _document(entry, _RUNNING_ON.text, PAGE_WIDTH / _COLUMNS - _ROOM_GAP)
        height = alone.size().height() - 2 * alone.documentMargin() + _ROOM_GAP
        if height > spare:
            columns.append("")
            spare = _PAGE_HEIGHT - 4 * _ROOM_GAP
        columns[-1] += entry
        spare -= height
    columns += [""] * (-len(columns) % _COLUMNS)
    for first in range(0, len(columns), _COLUMNS):
        yield _table(columns[first : first + _COLUMNS], "page-break-before: always")


def _table(columns: list[str], style: str = "") -> str:
    cells = "".join(f'<td width="{100 // _COLUMNS}%">{each}</td>' for each in columns)
    layout = f'width="100%" cellpadding="4" cellspacing="0" style="{style}"'
    return f"<table {layout}><tr>{cells}</tr></table>"
