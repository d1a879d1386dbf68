"""The puzzles on a page, each with what is written above, below and beside it."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from publisher.puzzles.registry import family_named
from publisher.verify.claims import PuzzlePlaces
from publisher.verify.proof import Reading
from publisher.verify.read.captions import label_beside, line_above, lines_below, panel_beside
from publisher.verify.read.lines import TextLine
from publisher.verify.read.page import PrintedPage, Rect, Shape, TextRun
from publisher.verify.read.regions import cut_out
from publisher.verify.read.shapes import ShapeNames


class Recovered(NamedTuple):
    """The part of a printed puzzle or answer that is kept until the other of the pair is read."""

    type: str
    page: int
    contents: Any


class PrintedGrid(NamedTuple):
    """A puzzle or an answer on a page."""

    type: str
    reading: Reading
    above: TextLine  # or the label to the left of an answer, read as one line
    below: list[TextLine]  # down to the next grid, the nearest first
    beside: list[TextLine]  # in a column on either side, if that starts with a number at its top

    @property
    def extent(self) -> Rect:
        return self.reading.extent

    @property
    def frame(self) -> Rect:
        return self.reading.frame or self.reading.extent

    @property
    def is_full(self) -> bool:
        return self.reading.is_full

    @property
    def pitch(self) -> float:
        """The width of a cell, or 0 if the puzzle is not a grid of square cells."""
        columns = self.reading.columns
        return (self.frame.right - self.frame.left) / columns if columns else 0

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Return the row and column of the square cell at a point."""
        return int((self.frame.top - y) / self.pitch), int((x - self.frame.left) / self.pitch)

    def on(self, page: int) -> Recovered:
        """Return the puzzle type and contents read from this grid, with its page's number.

        Later checks need only these.
        """
        return Recovered(self.type, page, self.reading.contents)


class PageContents(NamedTuple):
    grids: list[PrintedGrid]
    loose: list[TextRun]  # text outside the grids, in the order that it is painted
    outlines: Sequence[Shape] = ()  # on a page with no grid, such as the box of a word bank

    @property
    def symbols(self) -> list[list[str]]:
        return [grid.reading.symbols for grid in self.grids if grid.reading.symbols]


def read_contents(sheet: PrintedPage, shapes: ShapeNames, where: PuzzlePlaces) -> PageContents:
    """Read the puzzles on a page: those that the manifest points out, and then any others."""
    found: list[tuple[str, Reading]] = []
    for region in where.regions:
        if region.page == sheet.number:
            box, inside, sheet = cut_out(sheet, region)
            found.append((region.type, family_named(region.type).Proof().read(inside, box)))
    for name in where.types:
        readings, loose = family_named(name).Proof().find(sheet, shapes)
        found += [(name, reading) for reading in readings]
        sheet = sheet._replace(runs=loose)
    extents, loose = [reading.extent for _, reading in found], sheet.runs
    frames = [reading.frame or reading.extent for _, reading in found]
    grids = [
        PrintedGrid(
            name,
            reading,
            (label_beside(box, loose, extents) if reading.is_full else [])
            or line_above(box, loose),
            lines_below(box, loose, frames),
            panel_beside(box, loose, extents),
        )
        for (name, reading), box in zip(found, extents, strict=True)
    ]
    grids.sort(key=lambda grid: (-_row_of(grid, extents), grid.extent.left))
    outlines = [] if grids else [shape for shape in sheet.shapes if shape.is_round]
    return PageContents(grids, loose, outlines)


def with_wide_captions(grid: PrintedGrid, layout: PageContents) -> PrintedGrid:
    """Return a grid with the text over and under it as far as the next grid on its right.

    The captions of a narrow puzzle are as wide as those of the others that share its pages.
    """
    box, extents = grid.extent, [other.extent for other in layout.grids]
    level = (one for one in extents if one.bottom < box.top and box.bottom < one.top)
    wide = box._replace(right=min((one.left for one in level if one.left > box.right), default=inf))
    frames = [other.frame for other in layout.grids]
    return grid._replace(
        above=line_above(wide, layout.loose), below=lines_below(wide, layout.loose, frames)
    )


def _row_of(grid: PrintedGrid, extents: list[Rect]) -> float:
    """Return a height that grids side by side share, though their frames may differ in weight."""
    return max(other.top for other in extents if abs(other.top - grid.extent.top) < 4)
