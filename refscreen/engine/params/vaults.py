"""The argument that is a Markdown file, or a folder of them."""

from pathlib import Path
from typing import Any, ClassVar

from refscreen.engine.context import Context
from refscreen.engine.params.files import File
from refscreen.journal.vault.contents import Vault


class Notes(File, frozen=True):
    """A `Vault`, which a command or a form gives by its path."""

    stored_as: ClassVar[Any] = Vault
    name_filter: ClassVar[str] = "Markdown (*.md *.markdown)"

    def read(self, text: str, ctx: Context) -> Vault:
        # Imported here, since most runs import no notes.
        from refscreen.importers.vault.reading import read_vault

        return read_vault(Path(text))
