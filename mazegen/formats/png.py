"""PNG at 300 dpi: the PDF, rasterised, so that the two cannot differ."""

import io
import threading

import pypdfium2

from mazegen.drawing.ink import Drawing, Page
from mazegen.formats.pdf import pdf_document
from mazegen.formats.printable import printable_sheet
from mazegen.sheets.resolve import Worksheet

DPI = 300
# PDFium is not safe in threads. One picture at a time also bounds the memory.
_pdfium = threading.Lock()


def write(worksheet: Worksheet) -> bytes:
    return png_picture(printable_sheet(worksheet).drawing)


def png_picture(drawing: Drawing, dpi: int = DPI) -> bytes:
    pdf = pdf_document(
        [Page(drawing.width, drawing.height, (drawing.placed((0, 0)),), drawing.description)], ""
    )
    buffer = io.BytesIO()
    with _pdfium, pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[0].render(scale=dpi / 72)
        bitmap.to_pil().save(buffer, "PNG", dpi=(dpi, dpi))
        bitmap.close()
    return buffer.getvalue()
