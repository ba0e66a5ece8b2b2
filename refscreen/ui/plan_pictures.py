"""Makes an imported plan's picture fit to store. It needs no window, and runs on any thread."""

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter, QPainter

from refscreen.base.errors import Refused
from refscreen.model import pictures
from refscreen.sites.imported import Imported

MOST_PIXELS = 100_000_000
LONGEST_SIDE = 4096
"""In pixels, once it is stored."""
_MOST_MEGABYTES = 400
"""Enough to decode `MOST_PIXELS` at four bytes each."""
_JPEG_QUALITY = 90
_KINDS = (b"png", b"jpeg", b"webp", b"gif", b"bmp")


def with_fitted_picture(plan: Imported) -> Imported:
    """The plan with its picture as a PNG or JPEG of a sensible size, or with the reason why not.

    Refuses a picture that is past the limit.
    """
    if not plan.picture:
        return plan
    source = QBuffer()
    source.setData(QByteArray(plan.picture))
    reader = QImageReader(source)
    size = reader.size()
    if size.width() * size.height() > MOST_PIXELS:
        whose = plan.source if plan.form == "picture" else f"The picture in {plan.source}"
        raise Refused(
            f"{whose} is {size.width():,} by {size.height():,} pixels, over the limit of "
            f"{MOST_PIXELS // 10**6} million."
        )
    try:
        return replace(plan, picture=_fitted(reader, size, plan.picture))
    except Refused as cause:
        return plan.without_picture(str(cause))


def _fitted(reader: QImageReader, size: QSize, data: bytes) -> bytes:
    kind = bytes(reader.format().data())
    if kind not in _KINDS:
        if data[8:12] == b"WEBP":
            raise Refused("is a WebP that cannot be loaded here: export it as PNG or JPEG")
        raise Refused("is not a PNG, JPEG or WebP picture")
    # Qt makes up the rest of a JPEG that is cut short.
    if kind == b"jpeg" and data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda"):
        raise Refused("is damaged or cut short")
    bits = QImage.toPixelFormat(reader.imageFormat()).bitsPerPixel()
    if size.width() * size.height() * bits > MOST_PIXELS * 32:
        raise Refused("is too large at 16 bits a colour: save it with 8")
    QImageReader.setAllocationLimit(_MOST_MEGABYTES)
    reader.setAutoTransform(True)
    is_small = max(size.width(), size.height()) <= LONGEST_SIDE
    if kind == b"jpeg" and not is_small:
        reader.setScaledSize(_stored_size(size))
    image = reader.read()
    if image.isNull():
        raise Refused("is damaged or cut short")
    is_upright = reader.transformation() == QImageIOHandler.Transformation.TransformationNone
    is_stored_kind = kind in (b"png", b"jpeg")
    if is_small and is_upright and is_stored_kind and len(data) <= pictures.LARGEST_PICTURE:
        return data
    return _as_jpeg(image)


def _stored_size(size: QSize) -> QSize:
    most = size.boundedTo(QSize(LONGEST_SIDE, LONGEST_SIDE))
    return size.scaled(most, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))


def _as_jpeg(image: QImage) -> bytes:
    """Scales it down and lays it on white."""
    # In place, since scaling would otherwise make a second copy at full size.
    image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
    image = image.scaled(
        _stored_size(image.size()), mode=Qt.TransformationMode.SmoothTransformation
    )
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.fillRect(image.rect(), Qt.GlobalColor.white)
    stored = QBuffer()
    writer = QImageWriter(stored, b"jpg")
    writer.setQuality(_JPEG_QUALITY)
    writer.write(image)
    return bytes(stored.data().data())
