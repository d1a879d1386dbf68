"""A page's text objects, read as runs of text."""

from collections.abc import Iterator
from ctypes import byref, c_float, c_uint
from functools import lru_cache, partial
from itertools import count
from math import hypot
from struct import Struct
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from publisher.verify.read.calls import WHITE, get_bounds, get_fill, get_matrix, unchecked
from publisher.verify.read.geometry import UNMOVED, Matrix, moved_box, product
from publisher.verify.read.letters import PageWords, ink_of
from publisher.verify.read.page import PIXELS, Rect, TextRun

# PDFium writes all of a text's measures into one buffer: its bounds, colour, size and matrix.
_STYLE = Struct("4I f 4f")  # the measures that many texts share
_MEASURES = Struct(f"4f {_STYLE.size}s 2f")
_get_size = unchecked(pdfium.FPDFTextObj_GetFontSize)
_mode_of = unchecked(pdfium.FPDFTextObj_GetTextRenderMode)
# These take all the fields as one tuple, in half the time of the usual constructors.
_new_rect, _new_run = partial(tuple.__new__, Rect), partial(tuple.__new__, TextRun)


class _Style(NamedTuple):
    font_size: float  # before any matrix scales it
    green: int
    size: float
    white: bool
    tone: float
    facing: str


class TextReader:
    """Reads the text objects of one page, which may have a thousand."""

    def __init__(self, page: Any, text_page: Any, inks: dict[object, float]) -> None:
        self._page, self._words, self._inks = page, PageWords(text_page), inks
        self._buffer = buffer = bytearray(_MEASURES.size)
        self._bounds = [byref(c_float.from_buffer(buffer, at)) for at in range(0, 16, 4)]
        self._color = [byref(c_uint.from_buffer(buffer, at)) for at in range(16, 32, 4)]
        self._size = byref(c_float.from_buffer(buffer, 32))
        self._matrix = byref(pdfium.FS_MATRIX.from_buffer(buffer, 36))

    def runs(self, texts: list[Any], outer: Matrix, first: int) -> Iterator[TextRun]:
        """Yield a run for each visible text. `first` is the first's place in painting order."""
        inks, is_moved = self._inks, outer != UNMOVED
        to_left, to_bottom, to_right, to_top = self._bounds
        to_red, to_green, to_blue, to_alpha = self._color
        last = None
        for order, text, words in zip(count(first), texts, self._words.of(texts)):
            get_bounds(text, to_left, to_bottom, to_right, to_top)
            _get_size(text, self._size)
            get_matrix(text, self._matrix)
            has_color = get_fill(text, to_red, to_green, to_blue, to_alpha)
            left, bottom, right, top, style, x, baseline = _MEASURES.unpack(self._buffer)
            if is_moved:
                left, bottom, right, top = moved_box((left, bottom, right, top), outer)
                baseline = x * outer[1] + baseline * outer[3] + outer[5]
            if top <= bottom or _mode_of(text) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
                continue
            if (style, has_color) != last:  # a grid's digits are all in one style
                font_size, green, size, white, tone, facing = _style_of(style, has_color, outer)
                last = style, has_color
            # The same words at one size, in a box of the same measures, are in the same font.
            # benchmarks/pdf_shortcuts.py shows what this cache saves.
            key = words, green, font_size, (right - left) // 0.005, (top - bottom) // 0.005
            if (ink := inks.get(key)) is None:
                ink = inks[key] = ink_of(self._page, text, words, PIXELS * hypot(*outer[:2]), tone)
            box = _new_rect((left, bottom, right, top))
            yield _new_run((words, box, baseline, size, white, order, tone, ink, facing))


@lru_cache(maxsize=256)
def _style_of(measures: bytes, has_color: int, outer: Matrix) -> _Style:
    """Return how a text looks on the page. An unknown colour is black."""
    red, green, blue, _, size, a, b, c, d = _STYLE.unpack(measures)
    a, b, c, d, _, _ = product((a, b, c, d, 0, 0), outer)
    red, green, blue = color = (red, green, blue) if has_color else (0, 0, 0)
    if a > 0 and d > 0:
        facing = "up"
    elif a * d < b * c:
        facing = "mirrored"
    else:
        facing = "down" if a < 0 else "sideways"
    tone = 1 - (30 * red + 59 * green + 11 * blue) / 25500
    return _Style(size, green, size * hypot(c, d), color == WHITE, tone, facing)
