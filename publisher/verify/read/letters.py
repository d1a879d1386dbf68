"""What PDFium can tell of a page's text objects: their words, and the ink that each would leave."""

from ctypes import addressof, c_float, c_ushort, string_at
from typing import Any

import pypdfium2.raw as pdfium

from publisher.verify.read.calls import code_at, object_of_letter
from publisher.verify.read.page import INK_BY_DARKNESS

ONE_STROKE, ENLARGED = 3, 16  # pixels across; times
_HYPHENS = (2, 0xFFFE)  # as PDFium gives one at the end of a line


def words_by_address(text: Any) -> dict[int | None, str]:
    """In one pass. Asking each object for its words would search the whole page each time."""
    found: dict[int | None, str] = {}
    last, page = 0, addressof(text.contents)
    for at in range(pdfium.FPDFText_CountChars(text)):
        code = code_at(page, at)
        if code > 32 or code in _HYPHENS:
            item = object_of_letter(page, at)
            letter = "-" if code in _HYPHENS else chr(code)
            if item in found:
                found[item] += f" {letter}" if last == 32 else letter
            else:
                found[item] = letter
        last = code
    return {item: words if words.isascii() else _paired(words) for item, words in found.items()}


def _paired(words: str) -> str:
    return words.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def ink_of(page: Any, item: Any, words: str, scale: float, tone: float) -> float:
    """From a picture of the text alone, with nothing over it and no clipping."""
    is_clipped = pdfium.FPDFClipPath_CountPaths(pdfium.FPDFPageObj_GetClipPath(item)) > 0
    alone = _copy_of(page, item, words) if is_clipped else item
    source = page.pdf, None if is_clipped else page, alone
    cover, width = _cover(source, scale)
    covers = _placings(*_cover(source, ENLARGED * scale)) if 0 < width <= ONE_STROKE else [cover]
    if is_clipped:
        pdfium.FPDFPageObj_Destroy(alone)
    if tone != 1:
        covers = [each.translate(bytes(int(tone * n) for n in range(256))) for each in covers]
    return min(sum(each.translate(INK_BY_DARKNESS)) for each in covers)


def _placings(large: bytes, width: int) -> list[bytes]:
    """An enlarged letter at its true size, at each place that it may have within a pixel.

    The ink of a lone stroke, such as an I, depends on whether it lies on one pixel or astride two.
    """
    from PIL import Image

    picture = Image.frombytes("L", (width, len(large) // width), large)
    wide, high = (ENLARGED * (each // ENLARGED + 2) for each in picture.size)
    return [
        picture.crop((-by, 0, wide - by, high)).reduce(ENLARGED).tobytes() for by in range(ENLARGED)
    ]


def _cover(source: tuple[Any, Any, Any], scale: float) -> tuple[bytes, int]:
    """How much of each pixel a text covers, and how many pixels a row has."""
    drawn = pdfium.FPDFTextObj_GetRenderedBitmap(*source, scale)
    if not drawn:
        return b"", 0
    stride, height = pdfium.FPDFBitmap_GetStride(drawn), pdfium.FPDFBitmap_GetHeight(drawn)
    cover = string_at(pdfium.FPDFBitmap_GetBuffer(drawn), stride * height)[3::4]
    pdfium.FPDFBitmap_Destroy(drawn)
    return cover, stride // 4


def _copy_of(page: Any, item: Any, words: str) -> Any:
    size, matrix = c_float(), pdfium.FS_MATRIX()
    pdfium.FPDFTextObj_GetFontSize(item, size)
    pdfium.FPDFPageObj_GetMatrix(item, matrix)
    copy = pdfium.FPDFPageObj_CreateTextObj(page.pdf, pdfium.FPDFTextObj_GetFont(item), size)
    units = f"{words or ' '}\0".encode("utf-16-le")
    pdfium.FPDFText_SetText(copy, (c_ushort * (len(units) // 2)).from_buffer_copy(units))
    pdfium.FPDFPageObj_SetMatrix(copy, matrix)
    return copy
