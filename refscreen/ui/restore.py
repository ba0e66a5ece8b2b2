"""Lists a campaign's backups, with what each holds, and opens a copy of one."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from refscreen.errors import Refused, listed
from refscreen.model.clock import counted
from refscreen.storage import backups
from refscreen.storage.backups import Backup
from refscreen.storage.campaign_file import CampaignFile
from refscreen.ui import theme
from refscreen.ui.widgets.basics import STRETCH, button, column, label, row

_HELP = "The backup opens as a new campaign. The present file stays as it is."


def _contents(backup: Backup) -> str:
    try:
        with closing(CampaignFile.open(backup.path)) as file:
            state = file.load()
            last = file.title(state.head)
    except Refused:
        return ""
    party = listed((each.name for each in state.campaign.living_party()), most=5) or "nobody yet"
    when = " · ".join(filter(None, (f"{backup.taken:%d %b %Y, %H:%M}", backup.name)))
    held = f"{str(state.campaign.clock).capitalize()} · {party}"
    return f"{when}\n{held}\n{counted(state.head, 'step')}{last and f', the last: {last}'}"


class RestoreDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        campaign: Path,
        restore: Callable[[Backup], object],
        trouble: str = "",
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Restore a backup")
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
        confirm = button("Restore", self.accept, role="main")
        confirm.setEnabled(bool(self._backups))
        why = label(trouble, "bad", wrap=True)
        note = label(
            _HELP if self._backups else "There is no backup of this campaign yet.", "quiet"
        )
        buttons = row(STRETCH, button("Cancel", self.reject), confirm)
        title = label("Restore a backup", "title")
        self.setLayout(column(title, why, note, self.list, buttons, margin="wide", gap="pad"))
        why.setVisible(bool(trouble))
        self.resize(theme.scaled(580), theme.scaled(440))
