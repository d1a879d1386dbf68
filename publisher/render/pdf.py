"""Pages as a PDF. reportlab keeps the file's structure and embeds the fonts."""

import zlib
from hashlib import sha256
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from publisher.job import checkpoint
from publisher.page.fonts import Font
from publisher.page.values import Box, Document, Group, Page
from publisher.render.painter import Painter

# PDF/X demands dates, and a real one would make each build's bytes differ.
FIXED_DATE = "D:20000101000000Z"


def write_pdf(document: Document, stream: BinaryIO, first_font: Font) -> str | None:
    """Write the file, and give a digest of its pages' operators, unless they place pictures.

    Without `first_font`, reportlab would list Helvetica, unembedded.
    """
    press = document.press
    # `registerFont` would hand back any font of the same PostScript name that it has met before.
    vars(pdfmetrics)["_fonts"][first_font.loaded.fontName] = first_font.loaded
    canvas: Any = Canvas(
        stream,
        invariant=True,
        pageCompression=1,
        initialFontName=first_font.loaded.fontName,
        pdfVersion=(1, 3) if press.pdfx else (1, 4),
        lang=document.language if press.navigation and document.language else None,
    )
    canvas._doc.info = _Info(document)
    if press.pdfx:
        _add_output_intent(canvas._doc.Catalog, press.pdfx)
    painter = Painter(canvas, press)
    drawn = sha256()
    for count, page in enumerate(document.pages, 1):
        canvas.setPageSize(page.size)
        if page.trim or press.pdfx:
            _mark_trim(canvas, page)
        if press.navigation:
            canvas.bookmarkPage(str(count))
            if page.bookmark:
                canvas.addOutlineEntry(page.bookmark, str(count))
        painter.paint([Group(page.items, 0, -page.size.height)])
        drawn.update(_finish_page(canvas))
    painter.fonts.write()
    canvas._doc.updateSignature(document.name + drawn.hexdigest())  # so that its /ID is its own
    canvas.save()
    return None if painter.has_pictures else drawn.hexdigest()[:16]


class _Info(PDFInfo):
    """reportlab's own would say "untitled" and "anonymous", and has no room for PDF/X's keys."""

    def __init__(self, document: Document) -> None:
        self.title, self.author, self._press = document.title, document.author, document.press

    def format(self, document: Any) -> Any:
        texts = {}
        if self._press.metadata:
            texts = {"Title": self.title, "Author": self.author, "Creator": "sudoku-publisher"}
        if self._press.pdfx:
            texts |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
            texts |= {"Title": self.title, "CreationDate": FIXED_DATE, "ModDate": FIXED_DATE}
        entries: dict[str, Any] = {key: PDFString(text) for key, text in texts.items() if text}
        if self._press.pdfx:
            entries["Trapped"] = PDFName("False")
        return PDFDictionary(entries).format(document)


class _PageStream(PDFStream):
    """A page's content. Saving a long book takes seconds, and can be cancelled at each page."""

    def format(self, document: Any) -> Any:
        checkpoint()
        return super().format(document)


def _add_output_intent(catalog: Any, condition: str) -> None:
    """A registered condition needs no embedded profile."""
    intent = {
        "Type": PDFName("OutputIntent"),
        "S": PDFName("GTS_PDFX"),
        "OutputConditionIdentifier": PDFString(condition),
        "RegistryName": PDFString("http://www.color.org"),
        "Info": PDFString(condition),
    }
    # reportlab silently drops catalog keys that are not on this list.
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = PDFArray([PDFDictionary(intent)])


def _mark_trim(canvas: Any, page: Page) -> None:
    (width, height), trim = page.size, page.trim or Box(0, 0, *page.size)
    canvas.setTrimBox((trim.left, height - trim.bottom, trim.right, height - trim.top))
    canvas.setBleedBox((0, 0, width, height))


def _finish_page(canvas: Any) -> bytes:
    """Pack the page and give its operators. reportlab would hold them all, then use ASCII85."""
    canvas.showPage()
    page = canvas._doc.Pages.pages[-1]
    operators: bytes = page.stream.encode()
    packed = PDFDictionary({"Filter": PDFName("FlateDecode")})
    page.Contents, page.stream = _PageStream(packed, zlib.compress(operators)), None
    return operators
