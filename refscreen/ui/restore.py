"""Lists a campaign's backups, with what each holds, and opens a copy of one."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from refscreen.errors import Refused
from refscreen.phrases import counted, listed
from refscreen.storage import backups, opening
from refscreen.storage.backups import Backup
from refscreen.ui import theme
from refscreen.ui.widgets.basics import disable, label
from refscreen.ui.widgets.dialog import Dialog

_HELP = "The backup opens as a new campaign. The present file stays as it is."


_NONE = "There is no backup of this campaign yet. One is taken when you close it."


def _contents(backup: Backup) -> str:
    try:
        with closing(opening.open_to_read(backup.path)) as file:
            state = file.load()
            last = file.title(state.head)
    except Refused:
        return ""
    party = listed((each.name for each in state.campaign.living_party()), most=5) or "nobody yet"
    when = " · ".join(filter(None, (f"{backup.taken:%d %b %Y, %H:%M}", backup.name)))
    held = f"{str(state.campaign.clock).capitalize()} · {party}"
    return f"{when}\n{held}\n{counted(state.head, 'step')}{last and f', the last: {last}'}"


class RestoreDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        campaign: Path,
        restore: Callable[[Backup], object],
        trouble: str = "",
    ) -> None:
        super().__init__(parent, "Restore a backup")
        described = ((each, _contents(each)) for each in backups.of(campaign))
        self._backups = {each: text for each, text in described if text}
        self.list = QListWidget()
        self.list.setAccessibleName("Backups")
        self.list.setProperty("role", "ticks")
        self.list.setSpacing(theme.size("tight"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems(list(self._backups.values()))
        self.list.setCurrentRow(0)
        self.accepted.connect(lambda: restore(list(self._backups)[self.list.currentRow()]))
        why = label(trouble, "bad", wrap=True)
        note = label(_HELP if self._backups else _NONE, "quiet", wrap=True)
        self.lay_out(why, note, self.list, verb="Restore", deed=lambda: None)
        disable(self.confirm, "" if self._backups else _NONE)
        why.setVisible(bool(trouble))
        self.resize(theme.scaled(580), theme.scaled(440))
