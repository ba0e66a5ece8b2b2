"""Puts a document on paper, or in a PDF."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QMarginsF, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QWidget

from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import label
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.files import choose_file, write_file

PAGE_WIDTH = 720


def print_on(device: QPagedPaintDevice, page: QTextDocument) -> None:
    device.setPageMargins(QMarginsF(14, 12, 14, 12), QPageLayout.Unit.Millimeter)
    area = device.pageLayout().paintRect()
    page.setPageSize(QSizeF(PAGE_WIDTH, PAGE_WIDTH * area.height() / area.width()))
    page.print_(device)


def save_pdf(path: Path, page: QTextDocument) -> None:
    """Writes the PDF by way of a scratch file, since Qt does not say when it cannot write."""
    with TemporaryDirectory() as scratch:
        draft = Path(scratch) / "page.pdf"
        writer = QPdfWriter(str(draft))
        print_on(writer, page)
        del writer
        # Qt 6.8.0 writes a 2 where the document's information should close. The mend is as long.
        write_file(
            path, draft.read_bytes().replace(b"/Trapped /False\n2\n", b"/Trapped /False>>\n")
        )


class Printout:
    """A document that the referee may print or save. `done` is called once either has been."""

    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        name: str,
        page: QTextDocument,
        done: Callable[[], object] = lambda: None,
    ) -> None:
        self._parent = parent
        self._desk = desk
        self._name = name
        self._page = page
        self._done = done

    def choose_pdf(self) -> None:
        def save(path: Path) -> None:
            if self._desk.attempt(lambda: save_pdf(path, self._page)):
                self._done()

        choose_file(self._parent, "Save as PDF", "PDF (*.pdf)", save, f"{self._name}.pdf")

    def choose_printer(self) -> None:
        """Asks which printer to use. With none, it offers a PDF."""
        # Imported here because it looks for printers as it loads.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

        if not QPrinterInfo.availablePrinterNames():
            self._offer_pdf()
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)

        def finish(accepted: int) -> None:
            if accepted:
                print_on(printer, self._page)
                self._done()

        dialog = QPrintDialog(printer, self._parent.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(finish)
        dialog.setModal(True)
        dialog.show()

    def _offer_pdf(self) -> None:
        advice = "This computer has no printer set up. A PDF can be printed elsewhere."
        dialog = Dialog(self._parent.window(), "No printer")
        dialog.lay_out(label(advice, wrap=True), verb="Save as PDF…", work=self.choose_pdf)
        dialog.open()
