"""The character sheet on paper. It is for the player, so it holds none of the referee's secrets."""

from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QMarginsF, QSizeF, QUrl
from PySide6.QtGui import QFont, QImage, QPagedPaintDevice, QPageLayout, QPdfWriter, QTextDocument

from refscreen.engine.game import Game
from refscreen.games.dead_are_coming import book, gear
from refscreen.model.creature import Creature
from refscreen.ui import theme
from refscreen.ui.games.dead_are_coming.inventory import item_facts, slot_span
from refscreen.ui.widgets.files import write_file

_PAGE_WIDTH, _PORTRAIT_WIDTH = 720, 130


def _table(rows: list[str]) -> str:
    body = "".join(f"<tr>{each}</tr>" for each in rows).replace("<td", '<td class="box"')
    return f'<table width="100%" cellpadding="5" style="border-collapse: collapse">{body}</table>'


def _boxes(values: dict[str, str]) -> str:
    cell = f'<td align="center" width="{100 // len(values)}%">'
    return _table(
        [
            "".join(
                f"{cell}<b>{key}</b><br><big><big>{value}</big></big></td>"
                for key, value in values.items()
            )
        ]
    )


def _title(text: str, size: int = 22) -> str:
    font = f"font-family: '{theme.DISPLAY_FONT}'; font-size: {size}px"
    return f'<p style="{font}; margin: 12px 0 2px 0">{escape(text)}</p>'


def _items(creature: Creature) -> str:
    lines = [
        (slot_span(creature, at), item.name, item_facts(item))
        for at, item in enumerate(creature.items)
    ]
    spare = range(gear.load(creature) + 1, min(gear.capacity(creature), 23) + 1)
    lines += [(str(slot), "", "") for slot in spare]
    cells = '<td width="9%" align="center">{}</td><td>{}</td><td width="32%">{}</td>'
    return _table([cells.format(*map(escape, line)) for line in lines])


def document(game: Game, creature: Creature, portrait: QImage) -> QTextDocument:
    values = game.values(creature)
    scores = {key.upper(): f"{values[key]} / {values[f'max_{key}']}" for key in book.BARS}
    public = dict.fromkeys(
        each.name for each in creature.conditions if not game.condition(each.name).secret
    )
    words = " · ".join(filter(None, (creature.background, creature.pronouns)))
    picture = (
        ""
        if portrait.isNull()
        else f'<td align="right"><img src="part:portrait" width="{_PORTRAIT_WIDTH}"></td>'
    )
    about = (
        f"{_title(creature.name, 44)}<p><b>{escape(words)}</b></p>"
        f'<p style="white-space: pre-wrap">{escape(creature.description)}</p>'
    )
    page = QTextDocument()
    page.setDefaultFont(QFont(theme.sized_font(13)))
    page.setDefaultStyleSheet(f"td.box {{ border: 1px solid {theme.colour('rule').name()} }}")
    page.addResource(QTextDocument.ResourceType.ImageResource, QUrl("part:portrait"), portrait)
    page.setHtml(
        f'<body style="color: {theme.colour("ink").name()}">'
        f'<table width="100%"><tr><td>{about}</td>{picture}</tr></table>'
        + _title("Scores")
        + _boxes(scores | {"Defense": str(gear.defense(creature))})
        + _title("Resources")
        + _boxes({kind.title(): str(values[kind]) for kind in book.RESOURCES})
        + _title(f"Inventory: {gear.capacity(creature)} slots")
        + _items(creature)
        + _title("Conditions and notes")
        + _table([f"<td>{escape(', '.join(public))}<br><br></td>"])
    )
    return page


def print_on(device: QPagedPaintDevice, page: QTextDocument) -> None:
    device.setPageMargins(QMarginsF(14, 12, 14, 12), QPageLayout.Unit.Millimeter)
    area = device.pageLayout().paintRect()
    page.setPageSize(QSizeF(_PAGE_WIDTH, _PAGE_WIDTH * area.height() / area.width()))
    page.print_(device)


def save_pdf(path: Path, page: QTextDocument) -> None:
    """By way of a scratch file, since Qt does not say when it cannot write."""
    with TemporaryDirectory() as scratch:
        draft = Path(scratch) / "sheet.pdf"
        writer = QPdfWriter(str(draft))
        print_on(writer, page)
        del writer
        # Qt 6.8.0 writes a 2 where the document's information should close. The mend is as long.
        write_file(
            path, draft.read_bytes().replace(b"/Trapped /False\n2\n", b"/Trapped /False>>\n")
        )
