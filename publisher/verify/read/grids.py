"""The grids on a page, with what is written in, above and below each."""

from collections.abc import Iterable
from typing import NamedTuple

from publisher.verify.read.lattice import Lattice, find_lattices
from publisher.verify.read.marks import (
    Cages,
    ShapeNames,
    dashes_in,
    drawn_symbols,
    read_cages,
    shaded_cells,
)
from publisher.verify.read.page import PrintedPage, Rect, TextRun

TextLine = list[TextRun]  # from left to right

REACH = 2.2  # the line above is within this many times its type size of the grid
SUM_CORNER = 0.33  # the middle of a cage's sum is within this much of the top of its cell


class PrintedGrid(NamedTuple):
    lattice: Lattice
    symbols: list[str]  # for each cell, the text or shape in it
    notes: dict[int, str]  # the small candidates in a cell
    cages: Cages
    shaded: frozenset[int]
    strays: list[TextRun]  # text that lies across a rule
    above: TextLine
    below: list[TextLine]  # down to the next grid, the nearest first

    @property
    def is_full(self) -> bool:
        return sum(map(bool, self.symbols)) == len(set().union(*self.lattice.houses))


class PageContents(NamedTuple):
    grids: list[PrintedGrid]
    loose: list[TextRun]  # text outside the grids


def read_contents(sheet: PrintedPage, shapes: ShapeNames) -> PageContents:
    lattices = find_lattices(sheet.rules)
    loose = sheet.runs
    inside = []
    for lattice in lattices:
        left, bottom, right, top = lattice.box
        within: list[TextRun] = []
        without: list[TextRun] = []
        for run in loose:
            box = run.box
            meets = box.left < right and box.right > left and box.bottom < top and box.top > bottom
            (within if meets else without).append(run)
        inside.append(within)
        loose = without
    grids = [
        PrintedGrid(
            lattice,
            *_contents(lattice, runs, sheet, shapes),
            _above(lattice.box, loose),
            _below(lattice.box, loose, lattices),
        )
        for lattice, runs in zip(lattices, inside, strict=True)
    ]
    grids.sort(key=lambda grid: (-round(grid.lattice.box.top), grid.lattice.box.left))
    return PageContents(grids, loose)


def lines_of(runs: Iterable[TextRun]) -> list[TextLine]:
    """From the top down."""
    lines: list[TextLine] = []
    for run in sorted(runs, key=lambda run: -run.baseline):
        if not lines or lines[-1][0].baseline - run.baseline > 0.4 * run.size:
            lines.append([])
        lines[-1].append(run)
    return [sorted(line, key=lambda run: run.box.left) for line in lines]


def text_of(line: TextLine) -> str:
    return " ".join(run.text for run in line)


def _contents(
    lattice: Lattice, runs: list[TextRun], sheet: PrintedPage, shapes: ShapeNames
) -> tuple[list[str], dict[int, str], Cages, frozenset[int], list[TextRun]]:
    symbols, strays = [""] * (lattice.columns * lattice.rows), []
    notes: dict[int, str] = {}
    sums: dict[int, list[TextRun]] = {}
    dashes, largest = dashes_in(lattice, sheet), max((run.size for run in runs), default=0)
    for run in runs:
        cell = lattice.cell_at(run.box.x, run.box.y)
        room = lattice.cell_box(cell)
        if not room.holds(run.box):
            strays.append(run)
        if run.white:
            continue
        if dashes and room.top - run.box.y < SUM_CORNER * (room.top - room.bottom):
            sums.setdefault(cell, []).append(run)
        elif run.size < 0.7 * largest:
            notes[cell] = notes.get(cell, "") + run.text
        else:
            symbols[cell] += run.text
    for cell, figure in drawn_symbols(lattice, sheet):
        symbols[cell] += shapes.name_of(figure)
    cages = read_cages(lattice, dashes, sums) if dashes else ()
    return symbols, notes, cages, shaded_cells(lattice, sheet), strays


def _above(box: Rect, loose: list[TextRun]) -> TextLine:
    lines = lines_of(
        run
        for run in loose
        if 0 < run.baseline - box.top < REACH * run.size and box.left < run.box.x < box.right
    )
    return lines[-1] if lines else []


def _below(box: Rect, loose: list[TextRun], lattices: list[Lattice]) -> list[TextLine]:
    under = [each.box for each in lattices if each.box.top < box.bottom]
    floor = max((b.top for b in under if b.left < box.right and b.right > box.left), default=0)
    return lines_of(
        run
        for run in loose
        if floor < run.baseline < box.bottom and box.left < run.box.x < box.right
    )
