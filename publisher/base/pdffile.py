"""A PDF file's structure and embedded fonts, as reportlab writes them.

No other module imports reportlab. Its canvas cannot embed shaped glyphs, write PDF/X's keys or
copy objects from another PDF, so this module also uses the document behind the canvas. That is
private to reportlab, so test this module against each new version.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any, BinaryIO

from reportlab.pdfbase.pdfdoc import (
    LinkAnnotation,
    PDFArray,
    PDFDictionary,
    PDFInfo,
    PDFName,
    PDFObject,
    PDFStream,
    PDFString,
    PDFTrueTypeFont,
    PDFZCompress,
)
from reportlab.pdfbase.ttfonts import TTFontFace
from reportlab.pdfgen.canvas import Canvas

from publisher.base.job import checkpoint

Corners = tuple[float, float, float, float]  # left, bottom, right and top

# Reading a font's tables moves a file position that all threads share.
_READING = Lock()


class FontFile:
    """A TrueType font to embed. It is read once, and any thread may use it."""

    def __init__(self, path: Path, data: bytes) -> None:
        stream = BytesIO(data)
        stream.name = str(path)  # reportlab names a nameless font after its file
        self._face: Any = TTFontFace(stream)
        self.name: str = self._face.name.decode("latin-1")  # for PostScript

    def check(self, glyphs: Sequence[int]) -> None:
        """Raise an exception if these glyphs are damaged."""
        with self._by_glyph(glyphs) as face:
            face.makeSubset(glyphs)

    @contextmanager
    def _by_glyph(self, glyphs: Sequence[int]) -> Iterator[Any]:
        with _READING:
            # reportlab subsets by character, so each glyph number poses as its own character.
            self._face.charToGlyph = {glyph: glyph for glyph in glyphs}
            yield self._face


class RawObject(PDFObject):
    """An object that is already in PDF syntax. Its text may change until the file is saved."""

    def __init__(self, text: bytes = b"null") -> None:
        self.text = text

    def format(self, document: Any) -> bytes:
        return self.text


class PdfFile:
    """A PDF that is written page by page. Positions are points from a page's bottom left."""

    def __init__(self, stream: BinaryIO, version: tuple[int, int], language: str | None) -> None:
        canvas: Any = _FontlessCanvas(
            stream, invariant=True, pageCompression=1, pdfVersion=version, lang=language
        )
        self._canvas, self._document = canvas, canvas._doc
        self._separations: dict[str, str] = {}
        self.write = canvas.addLiteral  # adds operators to the page, or to the open form

    def describe(
        self, title: str, author: str, texts: Mapping[str, str], names: Mapping[str, str]
    ) -> None:
        """Set the document's information to exactly these text entries and name entries.

        `title` and `author` are used only to compute the file's /ID.
        """
        entries: dict[str, Any] = {key: PDFString(text) for key, text in texts.items()}
        entries |= {key: PDFName(name) for key, name in names.items()}
        self._document.info = _Info(title, author, entries)

    def add_output_intent(self, condition: str) -> None:
        """Add a PDF/X output intent, which names the press conditions that the PDF is made for.

        The condition is a registered one, so it needs no embedded colour profile.
        """
        intent = {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": PDFString(condition),
            "RegistryName": PDFString("http://www.color.org"),
            "Info": PDFString(condition),
        }
        catalog = self._document.Catalog
        # reportlab silently drops catalog keys that are not on this list.
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
        catalog.OutputIntents = PDFArray([PDFDictionary(intent)])

    def add_separation(self, key: str, name: str, cmyk: Sequence[float]) -> None:
        """Add a spot ink, with the process inks that stand in for it. Pages call it `key`."""
        escaped = "".join(
            chr(byte) if byte < 128 and chr(byte).isalnum() else f"#{byte:02X}"
            for byte in name.encode()
        )
        full = " ".join(f"{ink:g}" for ink in cmyk)
        tints = f"<< /FunctionType 2 /Domain [0 1] /C0 [0 0 0 0] /C1 [{full}] /N 1 >>"
        space = f"[/Separation /{escaped} /DeviceCMYK {tints}]"
        self._document.Reference(RawObject(space.encode()), key)
        self._separations[key] = key

    def start_page(self, width: float, height: float, trim: Corners | None) -> None:
        """Set the next page's size. With `trim`, also set its trim box and its bleed box."""
        self._canvas.setPageSize((width, height))
        if trim:
            self._canvas.setTrimBox(trim)
            self._canvas.setBleedBox((0, 0, width, height))

    def mark_page(self, number: int, bookmark: str) -> None:
        """Let links lead to the current page by `number`, and add any `bookmark` to the outline."""
        self._canvas.bookmarkPage(str(number))
        if bookmark:
            self._canvas.addOutlineEntry(bookmark, str(number))

    def add_link(self, corners: Corners, target: int | str) -> None:
        """Make a rectangle a link to a web address, or to a page that `mark_page` numbers."""
        if isinstance(target, str):
            self._canvas.linkURL(target, corners)
            return
        page = self._canvas._bookmarkReference(str(target))
        self._canvas._addAnnotation(_Link(corners, "", page, Border="[0 0 0]"))

    def finish_page(self) -> bytes:
        """End the page, and return its operators."""
        self._canvas._colorsUsed.update(self._separations)
        self._canvas.showPage()
        page = self._document.Pages.pages[-1]
        operators: bytes = page.stream.encode()
        _compress_page(page, operators)
        return operators

    @contextmanager
    def form(self, name: str, corners: Corners) -> Iterator[None]:
        """Store the drawing done in the `with` block as a reusable PDF form, under a name."""
        self._canvas.beginForm(name, *corners)
        yield
        # reportlab's own compression would add ASCII85, which is slow and makes a form larger.
        operators = "\n".join([self._canvas._preamble, *self._canvas._code])
        self._canvas._code.clear()
        self._canvas.endForm(compression=0, Contents=_compressed(operators.encode()))

    def add_form(self, name: str, form: RawObject) -> None:
        """Store a ready-made PDF form (a reusable drawing) under a name that `show` can paint."""
        self._document.addForm(name, form)

    def add_image(
        self, name: str, size: tuple[int, int], space: str, packing: str, data: bytes
    ) -> None:
        """Store an image of eight bits a channel under a name that `show` can paint."""
        names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": space, "Filter": packing}
        about: dict[str, Any] = {key: PDFName(value) for key, value in names.items()}
        about.update(Width=size[0], Height=size[1], BitsPerComponent=8)
        self._document.addForm(name, PDFStream(PDFDictionary(about), data))

    def show(self, name: str) -> None:
        """Paint the form or image that was stored under `name`."""
        self._canvas.doForm(name)

    def add_object(self, raw: RawObject) -> bytes:
        """Add an object to the file, and return the PDF syntax that refers to it."""
        return bytes(self._document.Reference(raw).format(self._document))

    def add_font(
        self,
        key: str,
        name: str,
        font: FontFile,
        glyphs: Sequence[int],
        widths: Sequence[float],
        to_unicode: str,
    ) -> None:
        """Embed some of a font's glyphs, coded from 0. Operators refer to the font by `key`."""
        document = self._document
        entry: Any = PDFTrueTypeFont()
        entry.Name, entry.BaseFont = key, name
        entry.FirstChar, entry.LastChar = 0, len(glyphs) - 1
        entry.Widths = PDFArray(widths)
        texts = PDFStream(content=to_unicode, filters=[PDFZCompress])
        entry.ToUnicode = document.Reference(texts, f"toUnicode:{key}")
        with font._by_glyph(glyphs) as face:
            entry.FontDescriptor = face.addSubsetObjects(document, name, glyphs)
        document.Reference(entry, key)
        document.idToObject["BasicFonts"].dict[key] = entry

    def save(self, identity: str) -> None:
        """Write the file to its stream, with an /ID that is computed from `identity`."""
        self._document.updateSignature(identity)
        self._canvas.save()


class _FontlessCanvas(Canvas):
    """A canvas that does not start each page in Helvetica, which would be listed unembedded."""

    def _make_preamble(self) -> None:
        self._preamble = "1 0 0 1 0 0 cm "


class _Info(PDFInfo):
    """Document information with PDF/X's keys, and without "untitled" or "anonymous" as defaults."""

    def __init__(self, title: str, author: str, entries: dict[str, Any]) -> None:
        self.title, self.author, self._entries = title, author, entries

    def format(self, document: Any) -> Any:
        return PDFDictionary(self._entries).format(document)


def _compress_page(page: Any, operators: bytes) -> None:
    """Replace a finished page's operators with a compressed stream.

    reportlab would compress every page while saving, which cannot be cancelled, and add ASCII85,
    which makes the streams a quarter larger. benchmarks/pdf_shortcuts.py measures the time.
    """
    page.Contents, page.stream = _compressed(operators), None


def _compressed(operators: bytes) -> PDFStream:
    packed = PDFDictionary({"Filter": PDFName("FlateDecode")})
    return _ContentStream(packed, zlib.compress(operators, 5))


class _ContentStream(PDFStream):
    """The operators of a page or a form, which let a job be cancelled while saving."""

    def format(self, document: Any) -> Any:
        checkpoint()
        return super().format(document)


class _Link(LinkAnnotation):
    """A link that lets a job be cancelled while saving. A long book's links take a second."""

    def format(self, document: Any) -> Any:
        checkpoint()
        return super().format(document)
