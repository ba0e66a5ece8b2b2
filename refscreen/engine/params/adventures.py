"""The argument that is an adventure's file."""

from pathlib import Path
from typing import Any, ClassVar

from refscreen.adventures.arrival import Arrival
from refscreen.adventures.contents import SUFFIX
from refscreen.engine.context import Context
from refscreen.engine.params.files import File


class AdventureFile(File, frozen=True):
    """An `Arrival`, which a command or a form gives by its path."""

    stored_as: ClassVar[Any] = Arrival
    name_filter: ClassVar[str] = f"Adventures (*{SUFFIX} *.yaml *.zip)"

    def read(self, text: str, ctx: Context) -> Arrival:
        # Imported here, since most runs import no adventure.
        from refscreen.adventures import files

        return Arrival(files.read(Path(text)))
