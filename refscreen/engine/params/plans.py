"""The argument that is a floor plan, a picture of one, or a numbered key."""

from pathlib import Path
from typing import Any, ClassVar

from refscreen.engine.context import Context
from refscreen.engine.params.files import File
from refscreen.sites.imported import Imported


class PlanFile(File, frozen=True):
    """What is `Imported` from a file, which a command or a form gives by its path."""

    stored_as: ClassVar[Any] = Imported
    name_filter: ClassVar[str] = (
        "Plans, pictures and keys (*.dd2vtt *.df2vtt *.uvtt *.json *.png *.jpg *.jpeg *.webp "
        "*.gif *.bmp *.md *.markdown *.txt);;All files (*)"
    )

    def read(self, text: str, ctx: Context) -> Imported:
        # Imported here, since most runs import no plan.
        from refscreen.importers.sites.reading import read_file

        return read_file(Path(text))
