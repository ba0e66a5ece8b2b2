"""Reads a note or a folder of notes, with the pictures that they show."""

import os
import posixpath
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.content.text import decoded, file_bytes
from refscreen.importers.vault.folder import Folder, is_note, readable
from refscreen.importers.vault.linking import Linker
from refscreen.journal.vault import properties
from refscreen.journal.vault.contents import Vault, VaultNote, too_long
from refscreen.journal.vault.exporting import closing_picture
from refscreen.journal.vault.names import composed, name_key, title_for, told_apart
from refscreen.journal.vault.properties import Properties
from refscreen.model.journal import LONGEST_PAGE, MOST_PAGES, Faction, Handout

MOST_CHARACTERS = 10_000_000
_LONGEST_NOTE = 2 * LONGEST_PAGE
"""Before its links are rewritten and its properties read, which may make it shorter."""
_MOST_NAMED = 6


class _Draft(NamedTuple):
    """A note as its file has it."""

    file: str
    properties: Properties
    body: str


def read_vault(path: Path) -> Vault:
    """Reads a Markdown file, or all those in a folder. Refuses what is past a limit."""
    real = _real(path)
    name = readable(real.name)
    if real.is_dir():
        folder = Folder(real)
        drafts = _read_drafts(folder, name)
    elif not (real.is_file() and is_note(name)):
        raise Refused(f"{name} is not a Markdown file: its name should end in .md.")
    else:
        drafts = [_read_draft(name, real)]
        folder = _beside(real, drafts[0])
    titles = told_apart([_take_title(draft) for draft in drafts])
    by_file = {draft.file: title for draft, title in zip(drafts, titles, strict=True)}
    aliases = {
        name_key(alias): by_file[draft.file]
        for draft in reversed(drafts)
        for alias in _aliases(draft.properties)
    }
    linker = Linker(folder, by_file, aliases)
    notes = tuple(_note(draft, by_file[draft.file], linker) for draft in drafts)
    left_out = _left_out(folder, linker, whole_folder=real.is_dir())
    return Vault(name, notes, tuple(linker.album.by_hash.values()), tuple(left_out))


def _real(path: Path) -> Path:
    try:
        return Path(os.path.realpath(path, strict=True))
    except (OSError, ValueError) as error:
        raise Refused(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from error


def _beside(path: Path, draft: _Draft) -> Folder:
    """Where a single note's pictures may be: beside it, in Attachments, or in folders it names."""
    words = name_key(unquote(draft.body))

    def enters(name: str) -> bool:
        return name_key(name) == "attachments" or f"{name_key(name)}/" in words

    return Folder(path.parent, enters)


def _read_drafts(folder: Folder, name: str) -> list[_Draft]:
    files = list(filter(is_note, folder.files))
    if not files:
        raise Refused(f"{name} has no Markdown files.")
    if len(files) > MOST_PAGES:
        raise Refused(
            f"{name} has {len(files):,} notes, and the journal holds at most {MOST_PAGES:,} pages."
        )
    drafts = []
    characters = 0
    for file in files:
        draft = _read_draft(file, folder.files[file])
        characters += len(draft.body)
        if characters > MOST_CHARACTERS:
            raise Refused(
                f"With {file}, the notes pass the limit of "
                f"{MOST_CHARACTERS // 10**6} million characters for one import."
            )
        drafts.append(draft)
    return drafts


def _read_draft(file: str, path: Path) -> _Draft:
    text = decoded(file, file_bytes(path))
    if len(text) > _LONGEST_NOTE:
        raise too_long(file)
    text = composed(text).replace("\r\n", "\n").replace("\r", "\n")
    return _Draft(file, *properties.without_front_matter(text))


def _take_title(draft: _Draft) -> str:
    stem, _ = posixpath.splitext(posixpath.basename(draft.file))
    return title_for(properties.take_text(draft.properties, properties.FULL_TITLE) or stem)


def _aliases(found: Properties) -> list[str]:
    given = found.get("aliases") or found.get("alias") or []
    aliases = given.split(",") if isinstance(given, str) else given
    return [alias for alias in aliases if isinstance(alias, str)]


def _note(draft: _Draft, title: str, linker: Linker) -> VaultNote:
    """A draft as a page will have it. Properties that a page has no place for end its text."""
    about = properties.take_about(draft.properties)
    body = draft.body
    if isinstance(about, Faction):
        about = replace(about, goal=linker.rewritten(about.goal, draft.file))
    picture = draft.properties.get("picture")
    if isinstance(picture, str) and closing_picture(picture) in body:
        del draft.properties["picture"]
        if isinstance(about, Handout) and (stored := linker.picture(picture, draft.file)):
            about = replace(about, picture=stored)
            body = body.replace(closing_picture(picture), "", 1)
    if others := properties.as_list(draft.properties):
        body = "\n\n".join(filter(None, (body.rstrip("\n"), others)))
    return VaultNote(draft.file, title, about, linker.rewritten(body, draft.file))


def _left_out(folder: Folder, linker: Linker, whole_folder: bool) -> Iterator[str]:
    shown = linker.album.by_file
    if unfit := [file for file, picture in shown.items() if picture is None]:
        yield _sentence("not a PNG or JPEG that can be shown", unfit)
    if linker.not_found:
        yield _sentence("not in the folder", list(linker.not_found))
    if not whole_folder:
        return
    if folder.not_followed:
        yield _sentence("symbolic links", folder.not_followed)
    if unused := [file for file in folder.files if not is_note(file) and file not in shown]:
        yield _sentence("shown in no note", unused)


def _sentence(reason: str, files: Sequence[str]) -> str:
    return f"Left out, as {reason}: {listed(map(quoted, files), most=_MOST_NAMED)}."
