"""Writing a document's pages as a PDF."""

from hashlib import sha256
from typing import BinaryIO

from publisher.base.pdffile import Corners, PdfFile
from publisher.page.values import Box, Document, Group, Page
from publisher.render.ink import SPOT, process_inks
from publisher.render.painter import Painter

# PDF/X demands dates, and a real one would make each build's bytes differ.
FIXED_DATE = "D:20000101000000Z"


def write_pdf(document: Document, stream: BinaryIO) -> str | None:
    """Write a PDF. Return a digest of its pages' operators, or None if it has pictures."""
    press = document.press
    language = document.language if press.navigation and document.language else None
    file = PdfFile(stream, (1, 3) if press.pdfx else (1, 4), language)
    _describe(file, document)
    if press.spot:
        file.add_separation(SPOT, press.spot.name, process_inks(press.spot))
    painter, drawn = Painter(file, press), sha256()
    for count, page in enumerate(document.pages, 1):
        file.start_page(*page.size, _trim_of(page) if page.trim or press.pdfx else None)
        if press.navigation:
            file.mark_page(count, page.bookmark)
        painter.paint([Group(page.items, 0, -page.size.height)])
        drawn.update(file.finish_page())
    painter.fonts.write()
    file.save(document.name + drawn.hexdigest())
    return None if painter.has_pictures else drawn.hexdigest()[:16]


def _describe(file: PdfFile, document: Document) -> None:
    """Add as much metadata as the printer takes, and what PDF/X demands."""
    press, texts, names = document.press, dict[str, str](), dict[str, str]()
    if press.metadata:
        texts = {"Title": document.title, "Author": document.author, "Creator": press.creator}
    if press.pdfx:
        texts |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
        texts |= {"Title": document.title, "CreationDate": FIXED_DATE, "ModDate": FIXED_DATE}
        names = {"Trapped": "False"}
        file.add_output_intent(press.pdfx)
    given = {key: text for key, text in texts.items() if text}
    file.describe(document.title, document.author, given, names)


def _trim_of(page: Page) -> Corners:
    height, trim = page.size.height, page.trim or Box(0, 0, *page.size)
    return trim.left, height - trim.bottom, trim.right, height - trim.top
