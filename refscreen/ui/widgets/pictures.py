"""Takes a picture of any kind that Qt reads into the campaign, at a sensible size."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QWidget

from refscreen.engine.display import Words
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.files import choose_file


def choose_picture(parent: QWidget, desk: Desk, words: Words, longest: int) -> None:
    """Asks for a file, and performs the words with the picture as their last argument."""
    kinds = " ".join(
        f"*.{bytes(each.data()).decode()}" for each in QImageReader.supportedImageFormats()
    )
    choose_file(
        parent, "Choose a picture", f"Pictures ({kinds})", partial(_take, desk, words, longest)
    )


def _take(desk: Desk, words: Words, longest: int, path: Path) -> None:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull():
        desk.failed.emit(f"{path.name} cannot be read as a picture: {reader.errorString()}.")
        return
    if max(image.width(), image.height()) > longest:
        image = image.scaled(
            longest,
            longest,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
    with TemporaryDirectory() as scratch:
        small = f"{scratch}/{path.stem}.{'png' if image.hasAlphaChannel() else 'jpg'}"
        image.save(small, quality=-1 if image.hasAlphaChannel() else 92)
        desk.do(*words, small)
