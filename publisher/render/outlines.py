"""Text as outlines, for formats that must need no font."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from publisher.page.fonts import FONT_FILES, Font
from publisher.page.values import Segment, Text

EM = 1000


class Glyph(NamedTuple):
    font: Font
    character: str


def glyphs_in(text: Text) -> Iterator[tuple[Glyph, float]]:
    """Each one that has ink, with its x."""
    x = text.x
    for character in text.text:
        if outline_of(glyph := Glyph(text.font, character)):
            yield glyph, x
        x += text.size * text.font.widths[character]


@cache
def outline_of(glyph: Glyph) -> tuple[Segment, ...]:
    """At a size of `EM`, with y running down."""
    with FONT_FILES:
        glyphs, names, scale = _opened(glyph.font)
        pen = _Pen(glyphs, scale)
        glyphs[names[ord(glyph.character)]].draw(pen)
    return tuple(pen.segments)


@cache
def _opened(font: Font) -> tuple[Any, dict[int, str], float]:
    file = TTFont(font.path, fontNumber=0)
    return file.getGlyphSet(), file.getBestCmap(), EM / file["head"].unitsPerEm


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any, scale: float) -> None:
        super().__init__(glyphs)
        self._scale = scale
        self.segments: list[Segment] = []

    def _add(self, kind: str, *points: tuple[float, float]) -> None:
        self.segments.append(
            (kind, *(round(self._scale * each, 1) for x, y in points for each in (x, -y)))
        )

    def _moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def _closePath(self) -> None:
        self._add("Z")
