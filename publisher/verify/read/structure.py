"""What a PDF holds that does not show on its pages: fonts, colour spaces, links and labels."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PdfReader, apply_configuration

from publisher.base.errors import Cancelled
from publisher.base.job import checkpoint
from publisher.base.pdfobjects import value_at
from publisher.verify.read.inks import OTHER, Ink, color_of, colors_in
from publisher.verify.read.page import Rect, Unreadable

LAYER, JPEG_2000 = "a layer", "a JPEG 2000 picture"
PAGES_IN_MEMORY = 50
LARGEST_STREAM = 600_000_000  # bytes: a cover's picture in CMYK is over pypdf's usual limit


class Uses(NamedTuple):
    """The fonts, colours and transparency that a page, form or image uses."""

    loose_fonts: set[str]  # not embedded
    colors: set[Ink]
    transparent: bool
    too_new: set[str]  # what PDF/X-1a, and the PDF 1.4 that we write, do not have


class PageFacts(NamedTuple):
    number: int
    uses: Uses
    annotated: bool
    turned: bool
    trim: Rect | None
    spaces: frozenset[str] = frozenset()  # its colour spaces: a spot ink's name, or else ""


class FileFacts(NamedTuple):
    pages: int
    version: str
    info: dict[str, str]
    catalog: set[str]
    bookmarked: bool
    encrypted: bool
    identified: bool
    intents: list[str]  # the printing conditions named for PDF/X


@contextmanager
def opened(path: Path, is_strict: bool = False) -> Iterator[Any]:
    """Yield pypdf's reader for a file, and turn any failure in the block into Unreadable."""
    roomy = apply_configuration(
        maximum_declared_stream_length=LARGEST_STREAM, zlib_maximum_output_length=LARGEST_STREAM
    )
    try:
        # Closing the reader frees its pictures at once, which its cycles would otherwise keep.
        with roomy, path.open("rb") as stream, PdfReader(stream, strict=is_strict) as reader:
            yield reader
    except Cancelled:
        raise
    except Exception as error:  # a damaged file can make pypdf fail in any way
        raise Unreadable from error


def read_facts(path: Path, left_out: Container[int] = ()) -> tuple[FileFacts, list[PageFacts]]:
    """Return the facts of a file, and of each page whose number is not in `left_out`."""
    with opened(path) as reader:
        return _file_facts(reader), list(_page_facts(reader, left_out))


def read_file_facts(path: Path) -> FileFacts:
    with opened(path) as reader:
        return _file_facts(reader)


def _file_facts(reader: Any) -> FileFacts:
    root, info = reader.root_object, value_at(reader.trailer, "/Info") or {}
    intents = [intent.get_object() for intent in value_at(root, "/OutputIntents") or []]
    return FileFacts(
        len(reader.pages),
        reader.pdf_header.removeprefix("%PDF-"),
        {key: str(value_at(info, key) or "") for key in info},
        set(root),
        value_at(root, "/Outlines", "/First") is not None,
        reader.is_encrypted,
        "/ID" in reader.trailer,
        [
            str(value_at(intent, "/OutputConditionIdentifier"))
            for intent in intents
            if value_at(intent, "/S") == "/GTS_PDFX"
        ],
    )


def _page_facts(reader: Any, left_out: Container[int]) -> Iterator[PageFacts]:
    known: dict[int, Uses] = {}
    for number, page in enumerate(reader.pages, 1):
        if number in left_out:
            continue
        content = _operators(page)
        trim = value_at(page, "/TrimBox")
        yield PageFacts(
            number,
            _uses(page, content, known),
            bool(value_at(page, "/Annots")),
            bool(page.rotation % 360),
            Rect(*map(float, trim)) if trim else None,
            frozenset(_ink_in(space.get_object()) for space in _listed(page, "/ColorSpace")),
        )
        if number % PAGES_IN_MEMORY == 0:
            reader.resolved_objects.clear()


def _ink_in(space: Any) -> str:
    """Return the name of a colour space's spot ink, if process inks can stand in for it."""
    is_spot = isinstance(space, list) and space[0] == "/Separation" and space[2] == "/DeviceCMYK"
    return str(space[1]).removeprefix("/") if is_spot else ""


def digest_of_pages(path: Path) -> str:
    """Return a digest of the operators that draw a PDF's pages, however they are compressed."""
    drawn = sha256()
    with opened(path) as reader:
        for page in reader.pages:
            drawn.update(_operators(page))
    return drawn.hexdigest()[:16]


def _operators(page: Any) -> bytes:
    checkpoint()
    contents = value_at(page, "/Contents")
    if contents is None:
        return b""
    streams = contents if isinstance(contents, list) else [contents]
    return b"\n".join(stream.get_object().get_data() for stream in streams)


def _listed(holder: Any, kind: str) -> list[Any]:
    """Return the resources of one kind, such as "/Font", that a page or form lists."""
    return list((value_at(holder, "/Resources", kind) or {}).values())


def _uses(holder: Any, content: bytes, known: dict[int, Uses]) -> Uses:
    """Return what a page or form uses, including through the forms and images that it places.

    `known` saves reading a form again on each page that shows it.
    """
    fonts = (font.get_object() for font in _listed(holder, "/Font"))
    loose = {
        str(value_at(font, "/BaseFont")).lstrip("/") for font in fonts if not _is_embedded(font)
    }
    colors = colors_in(content) | ({OTHER} if _listed(holder, "/Shading") else set())
    transparent = value_at(holder, "/Group", "/S") == "/Transparency" or any(
        _is_transparent(state.get_object()) for state in _listed(holder, "/ExtGState")
    )
    marked = (entry.get_object() for entry in _listed(holder, "/Properties"))
    is_layered = "/OC" in holder or any(value_at(m, "/Type") in ("/OCG", "/OCMD") for m in marked)
    too_new = {LAYER} if is_layered else set()
    for reference in _listed(holder, "/XObject"):
        if reference.idnum not in known:
            known[reference.idnum] = Uses(set(), set(), False, set())  # a form may list itself
            known[reference.idnum] = _uses_of_placed(reference.get_object(), known)
        inner = known[reference.idnum]
        loose |= inner.loose_fonts
        colors |= inner.colors
        transparent |= inner.transparent
        too_new |= inner.too_new
    return Uses(loose, colors, transparent, too_new)


def _uses_of_placed(placed: Any, known: dict[int, Uses]) -> Uses:
    if value_at(placed, "/Subtype") == "/Image":
        has = {LAYER: "/OC" in placed, JPEG_2000: "/JPXDecode" in str(value_at(placed, "/Filter"))}
        too_new = {what for what, present in has.items() if present}
        return Uses(set(), {color_of(placed)}, "/SMask" in placed, too_new)
    return _uses(placed, placed.get_data(), known)


def _is_embedded(font: Any) -> bool:
    if parts := value_at(font, "/DescendantFonts"):
        return all(_is_embedded(part.get_object()) for part in parts)
    descriptor = value_at(font, "/FontDescriptor") or {}
    return value_at(font, "/Subtype") == "/Type3" or any(
        key.startswith("/FontFile") for key in descriptor
    )


def _is_transparent(state: Any) -> bool:
    """Tell whether a graphics state turns on any transparency."""
    return (
        any(value_at(state, key) not in (None, 1) for key in ("/CA", "/ca"))
        or value_at(state, "/SMask") not in (None, "/None")
        or value_at(state, "/BM") not in (None, "/Normal", "/Compatible")
    )
