"""Takes a picture of any kind that Qt reads into the campaign, at a sensible size."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImageReader, QImageWriter
from PySide6.QtWidgets import QWidget

from refscreen.model.call import Call
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.files import choose_file

LONGEST_ON_SCREEN = 3840
"""In pixels, for a picture that fills the player screen."""
_JPEG_QUALITY = 92


def choose_picture(
    parent: QWidget, desk: Desk, call: Callable[[bytes], Call], longest: int
) -> None:
    """Asks for a file, and performs the call that is made of its picture."""
    kinds = " ".join(
        f"*.{bytes(each.data()).decode()}" for each in QImageReader.supportedImageFormats()
    )
    choose_file(
        parent, "Choose a picture", f"Pictures ({kinds})", partial(_take, desk, call, longest)
    )


def _take(desk: Desk, call: Callable[[bytes], Call], longest: int, path: Path) -> None:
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
    stored = QBuffer()
    writer = QImageWriter(stored, b"png" if image.hasAlphaChannel() else b"jpg")
    if not image.hasAlphaChannel():
        writer.setQuality(_JPEG_QUALITY)
    writer.write(image)
    desk.do(call(bytes(stored.data().data())))
