"""Picks the reader for a file or a paste, and makes tables of what it finds."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from refscreen.content import numbering
from refscreen.content.own_tables import unused_name
from refscreen.content.table_files import LONGEST_NAME, OWN_GROUP, parse_tables
from refscreen.content.text import LARGEST_FILE, decoded, file_bytes
from refscreen.content.yaml_files import parse_yaml
from refscreen.dice.notation import is_dice
from refscreen.errors import Refused, quoted
from refscreen.importers.tables import foundry, markdown, marks, plain, sheets
from refscreen.importers.tables.found import Found
from refscreen.model.table import Table

_MOST_TABLES, _MOST_LINES = 2000, 100_000


@dataclass(frozen=True)
class Candidate:
    written: Table
    """With its text as the source has it."""
    table: Table
    """With what is to be rolled in braces."""
    unrolled: Table
    """The same, without the guesses about bare dice."""
    notes: Sequence[str] = ()
    doubt: str = ""


def read_file(path: Path, taken: Collection[str] = ()) -> list[Candidate]:
    """`taken` has the names, in lower case, that the tables may not have."""
    data = file_bytes(path)
    if data.startswith((b"%PDF", b"\xd0\xcf\x11\xe0")):
        advice = "copy the table's text, and paste it" if data[0] == ord("%") else "save it as xlsx"
        raise Refused(f"{path.name} is a kind of file that is not read: {advice}.")
    if data.startswith(b"PK\x03\x04"):
        return _candidates(path.name, path.stem, lambda: sheets.read_workbook(data), taken)
    return read_text(decoded(path.name, data), taken, path.name)


def read_text(text: str, taken: Collection[str] = (), name: str = "") -> list[Candidate]:
    """Without a file's name, it is a paste."""
    source, suffix = name or "The pasted text", Path(name).suffix.lower()
    if len(text) > LARGEST_FILE:
        raise Refused(f"{source} is over the limit of {LARGEST_FILE // 10**6} MB.")
    text = re.sub(r"\r\n?", "\n", re.sub("[\ufeff\xad\u200b]", "", text)).replace("\xa0", " ")
    if text.count("\n") > _MOST_LINES and not _is_json(text, suffix):
        raise Refused(f"{source} is over the limit of {_MOST_LINES:,} lines.")
    is_yaml = suffix in (".yaml", ".yml")
    if re.search(r"^[\"']?tables[\"']?:\s*(\[|#|$)", text, re.M) or (
        is_yaml and not re.search(r"^results:", text, re.M)
    ):
        return _ours(parse_tables(source, text), taken)
    if is_yaml:
        data = parse_yaml(source, text, dict[str, Any])
        return _candidates(source, Path(name).stem, lambda: foundry.read_foundry(data), taken)
    return _candidates(
        source, Path(name).stem or "Pasted table", lambda: _found(text, suffix), taken
    )


def _is_json(text: str, suffix: str) -> bool:
    return suffix == ".json" or bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def _json(text: str) -> Any:
    """Foundry's older packs have one table on each line."""
    lines = text.strip().split("\n")
    if lines[1:] and all(line[:1] + line[-1:] == "{}" for line in lines):
        text = f"[{','.join(lines)}]"
    return json.loads(text, strict=False)


def _found(text: str, suffix: str) -> Iterable[Found]:
    if _is_json(text, suffix):
        try:
            return foundry.read_foundry(_json(text))
        except (ValueError, RecursionError) as error:
            raise Refused(f"it is not JSON ({error})") from error
    piped = re.search(r"<table\b|^[ \t]*\|.*\|[ \t]*$|^[ :]*-+[ :]*\|", text, re.M)
    if suffix in (".md", ".markdown") or piped:
        return list(markdown.read_markdown(text)) or plain.read_plain(text, " ")
    if delimiter := sheets.delimiter_of(text, surely=suffix in (".csv", ".tsv")):
        return sheets.read_delimited(text, delimiter)
    if re.search(r"^#+ ", text, re.M) and re.search(r"^(1\.|[-*]) ", text, re.M):
        return markdown.read_markdown(text)
    return plain.read_plain(text)


def _ours(tables: Sequence[Table], taken: Collection[str]) -> list[Candidate]:
    used, names = set(taken), {}
    for table in tables:
        names[table.name] = unused_name(table.name, used)
        used.add(names[table.name].casefold())
    return [
        Candidate(old, new, new, _rename_note(old.name, new.name))
        for old, new in zip(tables, renamed(tables, names), strict=True)
    ]


def _rename_note(old: str, new: str) -> list[str]:
    return [f"There is a table called {quoted(old)} already."] * (old != new)


def renamed(tables: Sequence[Table], names: dict[str, str]) -> list[Table]:
    """Gives tables new names, in their references to each other too."""

    def cell(text: str) -> str:
        return re.sub(r"(?<=\{)[^{}]+?(?=(: [^{}]*)?\})", lambda m: names.get(m[0], m[0]), text)

    return [
        replace(
            table,
            name=names.get(table.name, table.name),
            rows=tuple(replace(row, cells=tuple(map(cell, row.cells))) for row in table.rows),
        )
        for table in tables
    ]


def _name_all(found: Sequence[Found], stem: str, taken: Collection[str]) -> None:
    for each in found:
        name = " ".join(re.sub("[{}]", "", each.name or stem).split())[: LONGEST_NAME - 40]
        each.name = f"Table {name}".strip() if not name or is_dice(name) else name
    counts, used = Counter(each.name for each in found if not each.doubt), set(taken)
    headings = Counter((each.name, each.heading) for each in found if not each.doubt)
    for each in sorted(found, key=lambda each: bool(each.doubt)):
        if counts[each.name] > 1 and each.heading and headings[each.name, each.heading] == 1:
            each.name = f"{each.name} ({re.sub('[{}]', '', each.heading)[:30]})"
        wanted, each.name = each.name, unused_name(each.name, used)
        each.notes += _rename_note(wanted, each.name)
        used.add(each.name.casefold())


def _candidates(
    source: str, stem: str, read: Callable[[], Iterable[Found]], taken: Collection[str]
) -> list[Candidate]:
    try:
        found = list(islice(read(), _MOST_TABLES + 1))
        if len(found) > _MOST_TABLES:
            raise Refused(f"it has more than {_MOST_TABLES:,} tables")
    except Refused as cause:
        raise Refused(f"{source} cannot be imported: {str(cause).rstrip('.')}.") from cause
    if not found:
        raise Refused(f"{source} has no table or list in it.")
    _name_all(found, stem, taken)
    blocks = {each.block_id.lower(): each.name for each in found if each.block_id}
    group = stem if sum(not each.doubt for each in found) > 1 else OWN_GROUP

    def table(each: Found, guess_dice: bool) -> Table:
        def cell(text: str) -> str:
            return f"{{{text}}}" if text in each.links else marks.marked(text, blocks, guess_dice)

        width = each.table.width
        rows = (
            replace(row, cells=tuple(map(cell, numbering.padded(row, width)))) for row in each.rows
        )
        titles = (f"Column {at + 1}" for at in range(len(each.columns), width) if each.columns)
        return replace(each.table, group=group, rows=tuple(rows), columns=(*each.columns, *titles))

    return [
        Candidate(
            replace(each.table, group=group),
            table(each, True),
            table(each, False),
            each.notes,
            each.doubt,
        )
        for each in found
    ]
