"""The box in which the referee chooses where a table, a creature or a piece of gear is kept."""

from PySide6.QtWidgets import QComboBox

from refscreen.ui.widgets.basics import tooltip

LIBRARY = "Your library"
CAMPAIGN = "This campaign"
_TIP = (
    "Your library is shared by every campaign on this computer. "
    "What is kept in this campaign is nowhere else, and its edits can be undone."
)


class PlaceChoice(QComboBox):
    """Chooses between the library and the campaign. It belongs among a dialog's `extras`."""

    def __init__(self, owned: bool = False) -> None:
        super().__init__()
        self.setAccessibleName("Kept in")
        self.setToolTip(tooltip(_TIP))
        self.addItems([LIBRARY, CAMPAIGN])
        self.setCurrentText(CAMPAIGN if owned else LIBRARY)

    @property
    def owned(self) -> bool:
        """Whether the campaign is chosen."""
        return self.currentText() == CAMPAIGN
