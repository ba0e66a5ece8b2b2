"""Opens the dialog for a face, which is imported only then."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk


def choose_face(parent: QWidget, desk: Desk, members: Sequence[Creature]) -> None:
    from refscreen.ui.widgets.portraits.face_dialog import FaceDialog

    FaceDialog(parent, desk, members).open()
