"""The Sudoku grids on a page, found by their ruled lines, with what is written in each."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from publisher.puzzles.sudoku.proof.lattice import Houses, Lattice, find_lattices
from publisher.puzzles.sudoku.proof.marks import dashes_in, drawn_symbols, read_cages, shaded_cells
from publisher.puzzles.sudoku.proof.signs import Sign, drawn_signs, written_sign
from publisher.puzzles.symbols import TWO_FIGURES
from publisher.verify.proof import Reading
from publisher.verify.read.page import PrintedPage, Rect, TextRun
from publisher.verify.read.shapes import ShapeNames

CAGE = "cage"  # a dashed outline with a sum, both as a sign and as a mark
SMALLEST_DIGIT, OFF_CENTRE = 0.27, 0.14  # of a cell; past either, it is a candidate
SUM_CORNER = 0.33  # the middle of a cage's sum is within this much of the top of its cell
OPERATORS = frozenset("+−×÷")
POINTERS = frozenset("<>‹›^∧∨")  # which would pass for a sign between cells
NOWHERE = Rect(0, 0, 0, 0)
_BY_FIGURES = {figures: symbol for symbol, figures in TWO_FIGURES.items()}


class Contents(NamedTuple):
    """What a printed grid shows."""

    columns: int
    houses: Houses
    symbols: list[str]  # for each cell, the text or shape in it
    notes: dict[int, str]  # the small candidates in a cell
    signs: frozenset[Sign]
    shaded: frozenset[int]


def find_grids(sheet: PrintedPage, shapes: ShapeNames) -> tuple[list[Reading], list[TextRun]]:
    """Return the grids on a page, and the text that is in none of them."""
    readings, lattices = [], find_lattices(sheet.rules)
    extents = [_extent(lattice, sheet) for lattice in lattices]
    *inside, loose = _share_out(sheet.runs, extents)
    for lattice, extent, within in zip(lattices, extents, inside, strict=True):
        contents, strays = _contents(lattice, within, sheet, shapes)
        is_full = sum(map(bool, contents.symbols)) == sum(map(len, lattice.areas))
        readings.append(
            Reading(
                extent, contents, is_full, strays, lattice.box, lattice.columns, contents.symbols
            )
        )
    return readings, loose


def _share_out(runs: list[TextRun], extents: list[Rect]) -> list[list[TextRun]]:
    """Return the runs that meet each of these boxes, and lastly those that meet none."""
    shares: list[list[TextRun]] = [[] for _ in range(len(extents) + 1)]
    share, (west, south, east, north) = shares[-1], NOWHERE
    for run in runs:
        left, bottom, right, top = run.box
        # A grid's digits are painted together, so most are inside the box of the one before.
        if not (west < left and right < east and south < bottom and top < north):
            for at, (west, south, east, north) in enumerate(extents):
                if left < east and right > west and bottom < north and top > south:
                    share = shares[at]
                    break
            else:
                share, (west, south, east, north) = shares[-1], NOWHERE
        share.append(run)
    return shares


def _extent(lattice: Lattice, sheet: PrintedPage) -> Rect:
    """Return the box of a grid with any clues beyond its frame, which lie on a white square."""
    box = lattice.box
    for shape in sheet.shapes:
        if (
            shape.white
            and shape.solid
            and box.grown(lattice.pitch).holds(shape.box)
            and shape.box.holds(box)
        ):
            above, before = shape.box.top - box.top, box.left - shape.box.left
            if above > lattice.pitch / 2 and abs(above - before) < 0.1:
                return shape.box
    return box


def _contents(
    lattice: Lattice, runs: list[TextRun], sheet: PrintedPage, shapes: ShapeNames
) -> tuple[Contents, list[TextRun]]:
    """Read the symbols and marks in a grid on a PDF page, and any text across its lines."""
    symbols, strays, pitch = [""] * (lattice.columns * lattice.rows), [], lattice.pitch
    notes: dict[int, str] = {}
    note_sizes: set[float] = set()
    labels: dict[int, list[TextRun]] = {}
    dashes, signs = dashes_in(lattice, sheet), set(drawn_signs(lattice, sheet.shapes))
    has_sums = not OPERATORS.isdisjoint("".join([run.text for run in runs]))
    is_caged = has_sums or (len(lattice.areas) > 1 and not lattice.houses)
    (west, _, _, north), columns, rows = lattice.box, lattice.columns, lattice.rows
    near, far = 0.5 - OFF_CENTRE / 2, 0.5 + OFF_CENTRE / 2
    widest, smallest = 0.8 * pitch, SMALLEST_DIGIT * pitch
    for run in runs:
        text, (left, bottom, right, top) = run.text, run.box
        x, y = ((left + right) / 2 - west) / pitch, (north - (bottom + top) / 2) / pitch
        column, row = floor(x), floor(y)
        # Nearly all are plain digits, which need none of the questions below.
        is_centred = near < x - column < far and near < y - row < far
        is_digit = right - left < widest > top - bottom and run.size >= smallest and not run.white
        if is_centred and is_digit and 0 <= column < columns and 0 <= row < rows:
            symbols[row * columns + column] += _BY_FIGURES.get(text, text)
            continue
        cell = lattice.cell_at(run.box.x, run.box.y)
        room = lattice.cell_box(cell)
        if not room.holds(run.box):
            if (
                not run.white
                and (sign := written_sign(lattice, run))
                and (sign.look == "clue" or run.text.isalpha() or run.text in POINTERS)
            ):
                signs.add(sign)
                continue
            strays.append(run)
        if run.white:
            continue
        if (dashes or is_caged) and room.top - run.box.y < SUM_CORNER * pitch:
            labels.setdefault(cell, []).append(run)
        elif (
            run.size < SMALLEST_DIGIT * pitch
            or abs(run.box.x - room.x) + abs(run.box.y - room.y) > OFF_CENTRE * pitch
        ):
            notes[cell] = notes.get(cell, "") + _symbol(run)
            note_sizes.add(round(run.size, 1))
        else:
            symbols[cell] += _symbol(run)
    if notes:
        for cell in _lone_candidates(lattice, runs, symbols, note_sizes):
            notes.setdefault(cell, "")
        for cell in notes:  # the middle one of small candidates is no digit either
            notes[cell], symbols[cell] = notes[cell] + symbols[cell], ""
    for cell, figure in drawn_symbols(lattice, sheet):
        symbols[cell] += shapes.name_of(figure)
    if dashes:
        cages = read_cages(lattice, dashes, labels)
        signs.update(Sign(CAGE, cells, str(total)) for cells, total in cages)
    elif is_caged:
        signs.update(_area_labels(lattice, labels))
    shaded = shaded_cells(lattice, sheet)
    return Contents(
        lattice.columns, lattice.houses, symbols, notes, frozenset(signs), shaded
    ), strays


def _lone_candidates(
    lattice: Lattice, runs: list[TextRun], symbols: list[str], note_sizes: set[float]
) -> Iterator[int]:
    """Yield the cells whose only candidate is centred, and differs from a digit only in size."""
    largest = max(run.size for run in runs)
    for run in runs:
        if round(run.size, 1) in note_sizes and run.size < 0.75 * largest:
            cell = lattice.cell_at(run.box.x, run.box.y)
            if symbols[cell] == _symbol(run):
                yield cell


def _area_labels(lattice: Lattice, labels: dict[int, list[TextRun]]) -> Iterator[Sign]:
    """Yield a sign for each heavily outlined area, with the label that is printed in it.

    A label outside the area's first cell gets a leading space, so that it matches no mark.
    """
    for area in lattice.areas:
        texts = ("".join(run.text for run in labels.get(cell, ())) for cell in area)
        yield Sign("area", area, " ".join(texts).rstrip())


def _symbol(run: TextRun) -> str:
    """Return the symbol that a run of text shows. A two-digit number is one symbol."""
    return _BY_FIGURES.get(run.text, run.text)
