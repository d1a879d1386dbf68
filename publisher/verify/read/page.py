"""What is on a page. Lengths are points from its bottom left corner, as in a PDF."""

from functools import lru_cache
from math import trunc
from struct import Struct
from typing import NamedTuple

Point = tuple[float, float]
# An outline from its first point, in units of its width; or a digest of an image's pixels.
Figure = tuple[Point, ...] | str

PIXELS = 2  # to the point, in a page's picture
SMALL = 100  # pixels; a letter's box is less each way
# How much each level of darkness counts as a letter's ink. Shading and grey marks count for none.
INK_BY_DARKNESS = bytes(max(0, darkness - 64) for darkness in range(256))


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.bottom + self.top) / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, other: "Rect") -> bool:
        """Tell whether another box lies wholly inside this one."""
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.bottom <= other.bottom
            and other.top <= self.top
        )

    def overlaps(self, other: "Rect", by: float = 0) -> bool:
        """Tell whether two boxes overlap by more than `by`, both across and down."""
        (left, bottom, right, top), (start, low, end, high) = self, other
        return (
            right - start > by
            and end - left > by
            and top - low > by
            and high - bottom > by
            and right - left > by
            and end - start > by
            and top - bottom > by
            and high - low > by
        )


class TextRun(NamedTuple):
    """A piece of text that the PDF sets as one object."""

    text: str
    box: Rect  # of its ink
    baseline: float
    size: float
    white: bool
    order: int  # its place in the order of painting
    tone: float = 1  # how dark it is
    ink: float = 0  # how much ink its letters alone would leave on the page's picture
    facing: str = "up"  # or "down", "sideways" or "mirrored"


class RuledLine(NamedTuple):
    """A horizontal (`level`) or vertical line."""

    level: bool
    at: float
    start: float
    end: float
    weight: float

    @property
    def box(self) -> Rect:
        """The box along the line's middle, which has no thickness."""
        level, at, start, end, _ = self
        return Rect(start, at, end, at) if level else Rect(at, start, at, end)


class Shape(NamedTuple):
    """A path or a picture."""

    box: Rect  # of its ink
    weight: float | None  # its thickness, if it is a line
    filled: bool
    solid: bool  # whether it fills all its box
    white: bool
    order: int
    outline: tuple[Point, ...] = ()  # its points, if they are few
    tone: float = 1  # how dark it is
    is_round: bool = False  # whether it is a line with round ends, and so no ruled one
    points: int = 0  # how many it has, if it is filled; 0 for a drawing that could pass for a code
    likeness: Figure = ()  # for an emblem, what tells it from other emblems
    strength: float = 1  # of the strongest ink in its fill: a bright green is strong, but not dark


class Pixels(NamedTuple):
    """A page's picture, in levels of grey from 0 for black, at `PIXELS` to the point."""

    levels: bytes | bytearray
    stride: int
    height: float  # of the page

    def within(self, box: Rect, spare: int = 1) -> bytes:
        """Return the grey levels in a box grown by `spare` pixels, in no particular order."""
        (levels, stride, height), (left, bottom, right, top) = self, box
        first, last = trunc(PIXELS * left) - spare, trunc(PIXELS * right) + 1 + spare
        high = trunc(PIXELS * (height - top)) - spare
        low = trunc(PIXELS * (height - bottom)) + 1 + spare
        wide, tall = last - first, low - high
        is_small = 0 < wide < SMALL and 0 < tall < SMALL
        if is_small and first >= 0 <= high and last <= stride and (low + 1) * stride <= len(levels):
            rows = _rows_of(wide, tall, stride)
            return b"".join(rows.unpack_from(levels, high * stride + first))
        start, end = high * stride if high > 0 else 0, low * stride
        # An upright line is one slice by columns, and hundreds by rows. benchmarks/pdf_shortcuts.py
        # shows what that saves.
        if wide < tall:
            return b"".join(
                [levels[start + at : end : stride] for at in range(max(0, first), last)]
            )
        return b"".join([levels[at + first : at + last] for at in range(start, end, stride)])


@lru_cache(maxsize=4096)
def _rows_of(wide: int, high: int, stride: int) -> Struct:
    """Return a layout that takes all the rows of a small box from a picture in one call."""
    return Struct(f"{wide}s{stride - wide}x" * high)


class PrintedPage(NamedTuple):
    number: int
    width: float
    height: float
    runs: list[TextRun]
    rules: list[RuledLine]
    shapes: list[Shape]
    dashes: list[RuledLine]
    panels: list[Rect]  # of light shading
    picture: Pixels = Pixels(b"", 0, 0)

    def from_top_left(self, left: float, top: float, width: float, height: float) -> Rect:
        """Convert a box that is measured down from the page's top to the PDF's coordinates."""
        return Rect(left, self.height - top - height, left + width, self.height - top)

    @property
    def ink(self) -> list[TextRun | Shape]:
        """The runs of text and the shapes that are not white."""
        marks: list[TextRun | Shape] = [*self.runs, *self.shapes]
        return [mark for mark in marks if not mark.white]

    @property
    def is_blank(self) -> bool:
        return all(run.white for run in self.runs) and all(shape.white for shape in self.shapes)


class Unreadable(Exception):
    """The file is not a sound PDF."""
