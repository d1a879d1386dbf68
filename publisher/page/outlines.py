"""Text as outlines, for formats that must need no font."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from publisher.page.fonts import Font
from publisher.page.shapes import Point
from publisher.page.values import Group, Item, Link, Path, Phrase, Segment, Stamp, Subject, Text

EM = 1000


class Letter(NamedTuple):
    font: Font
    glyph: int


def letters_in(text: Text) -> Iterator[tuple[Letter, float, float]]:
    """Yield each glyph of the text that has ink, with its x and y."""
    x, wide = text.x, text.size * text.narrowing
    for glyph in text.font.shaped(text.text, text.is_from_right):
        if outline_of(letter := Letter(text.font, glyph.number)):
            yield letter, x + wide * glyph.right, text.y - text.size * glyph.up
        x += wide * glyph.advance


@cache
def outline_of(letter: Letter) -> tuple[Segment, ...]:
    """Return a glyph's outline at a size of `EM`, with y running down."""
    pen = _Pen(EM / letter.font.shaper.scale[0])
    letter.font.shaper.draw_glyph_with_pen(letter.glyph, pen)
    return tuple(pen.segments)


def outlined(items: Iterable[Item]) -> list[Item]:
    """Return the items with their text turned into shapes, for use as art and not as words."""
    drawn: list[Item] = []
    for item in items:
        if isinstance(item, Text):
            drawn.append(Path(shape_of(item), item.color))
        elif isinstance(item, Group):
            drawn.append(item._replace(items=outlined(item.items)))
        elif isinstance(item, Stamp):
            drawn += outlined(item.items)
        elif not isinstance(item, Link | Subject | Phrase):
            drawn.append(item)
    return [shape for shape in drawn if not isinstance(shape, Path) or shape.segments]


@lru_cache(maxsize=512)
def shape_of(text: Text) -> tuple[Segment, ...]:
    """Return the outlines of all of a text's glyphs, at their size and place on the page."""
    wide, high = text.narrowing * text.size / EM, text.size / EM
    segments: list[Segment] = []
    for letter, x, y in letters_in(text):
        for kind, *values in outline_of(letter):
            for at in range(0, len(values), 2):
                values[at], values[at + 1] = x + wide * values[at], y + high * values[at + 1]
            segments.append((kind, *values))
    return tuple(segments)


class _Pen:
    """A pen that records the outline that HarfBuzz draws. HarfBuzz dictates the method names."""

    def __init__(self, scale: float) -> None:
        self._scale, self._last = scale, (0.0, 0.0)
        self.segments: list[Segment] = []

    def _add(self, kind: str, *points: Point) -> None:
        self._last = points[-1] if points else self._last
        self.segments.append(
            (kind, *(round(self._scale * value, 1) for x, y in points for value in (x, -y)))
        )

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        near = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._last, end))
        self._add("C", *near, end)

    def closePath(self) -> None:
        self._add("Z")
