"""Compares a printed Sudoku with the manifest, and solves it as it is printed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from math import inf
from typing import NamedTuple

from publisher.base.errors import Invalid
from publisher.puzzles.sudoku.formats.structured import fpuzzles
from publisher.puzzles.sudoku.model.graded import grade_of
from publisher.puzzles.sudoku.model.puzzle import SYMBOLS, Grid, Puzzle
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.proof.grids import CAGE, Contents, find_grids
from publisher.puzzles.sudoku.proof.lattice import Houses
from publisher.puzzles.sudoku.proof.meanings import ReadMark, demands, marks_in, must_differ
from publisher.puzzles.sudoku.proof.solver import TooHard, solutions
from publisher.puzzles.sudoku.solve.rating.rater import rate
from publisher.puzzles.symbols import TWO_FIGURES
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import AsPrinted, Proof, Reading, Solved
from publisher.verify.read.page import PrintedPage, TextRun
from publisher.verify.read.shapes import ShapeNames

UNKNOWN = len(SYMBOLS)  # a symbol that is no digit


class Question(NamedTuple):
    """A puzzle as it is printed."""

    puzzle: Puzzle
    houses: Houses
    marks: frozenset[ReadMark]


class SudokuProof(Proof):
    finds_its_own = True

    def __init__(self) -> None:
        self._shapes: dict[str, str] = {}  # by a symbol in the manifest, what is drawn for it

    def find(self, page: PrintedPage, shapes: ShapeNames) -> tuple[list[Reading], list[TextRun]]:
        return find_grids(page, shapes)

    def upright(self, grid: Contents) -> Contents:
        last = len(grid.symbols) - 1
        return grid._replace(
            symbols=grid.symbols[::-1],
            houses=tuple(tuple(last - cell for cell in house) for house in grid.houses),
            shaded=frozenset(last - cell for cell in grid.shaded),
        )

    def misdrawn(self, grid: Contents, claim: Claim) -> str:
        if _is_ruled_right(grid, rules := claim.puzzle.rules):
            return ""
        shape = f"{rules.variant} {rules.size} x {rules.size}"
        return f"is not ruled into the cells and boxes of a {shape} grid"

    def as_printed(self, grid: Contents, claim: Claim) -> AsPrinted:
        rules, givens = claim.puzzle
        marks, digits = _marks_on(grid, rules), self._digits(grid, givens, claim)
        other_marks = _mark_difference(grid, marks, rules)
        difference = _difference(grid, digits, givens) or other_marks
        if other_marks or max(digits) > rules.size:
            return AsPrinted(None, difference)
        puzzle, houses = (
            Puzzle(rules, digits),
            (*_ruled_houses(grid, rules), *_shaded_houses(rules)),
        )
        return AsPrinted(puzzle, difference, Question(puzzle, houses, marks))

    def solve(self, question: Question) -> Solved:
        puzzle, houses, marks = question
        names, side = [member.name for member in puzzle.rules.variant.members], puzzle.rules.side
        sums = tuple((cells, value) for kind, cells, value, _ in sorted(marks) if kind == CAGE)
        try:
            more = list(demands(sorted(mark for mark in marks if mark[0] != CAGE), names, side))
            found = solutions(houses, puzzle.givens, sums, must_differ(names, side), more)
        except TooHard:
            return Solved(None, "")
        rating = rate(puzzle) if len(found) == 1 else None
        return Solved(found, grade_of(puzzle, rating.value) if rating else "")

    def answer_difference(self, grid: Contents, claim: Claim, solution: Grid) -> str:
        return _difference(grid, self._digits(grid, solution, claim), solution)

    def aid_faults(self, grid: Contents, claim: Claim, solution: Grid) -> Iterator[str]:
        for cell, notes in grid.notes.items():
            if claim.symbols[solution[cell] - 1] not in notes:
                yield f"lacks the true candidate in {_cell_name(grid, cell)}"

    def unlikeness(self, grid: Contents, claim: Claim, is_answer: bool) -> tuple[float, ...]:
        rules, digits = claim.puzzle.rules, claim.solution if is_answer else claim.puzzle.givens
        if len(grid.symbols) != len(digits):
            return (inf,)
        pairs = list(zip(grid.symbols, digits, strict=True))
        return (
            sum(bool(symbol) != bool(digit) for symbol, digit in pairs),
            len(set(pairs)),  # a drawn symbol has no name yet, but stands for one digit
            not _is_ruled_right(grid, rules)
            or bool(_mark_difference(grid, _marks_on(grid, rules), rules)),
            sum(symbol != claim.symbols[digit - 1] for symbol, digit in pairs if digit),
        )

    def kind_of(self, puzzle: Puzzle) -> tuple[list[str], str]:
        variant, size = puzzle.rules.variant, puzzle.rules.size
        return [member.name for member in variant.members], f"{size}×{size}"

    def opens(self, link: str, puzzle: Puzzle) -> bool:
        if packed := fpuzzles.packed_in(link):
            try:
                return fpuzzles.unpack(packed) == puzzle
            except Invalid:
                return False
        return puzzle.rules.is_standard and link.endswith("?s=" + "".join(map(str, puzzle.givens)))

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        """Tell whether a printed hint names a blank cell and that cell's digit in the solution.

        A hint whose wording cannot be parsed passes.
        """
        named = re.search(r"(\d+)\D+(\d+)\D+?(\d+|[A-Z])\W*$", hint.text)
        symbols = [TWO_FIGURES.get(symbol, symbol) for symbol in claim.symbols]
        if not (named and named[3] in symbols and hint.heading):
            return True
        first, second = int(named[1]) - 1, int(named[2]) - 1
        row, column = (first, second) if hint.heading == "row" else (second, first)
        cell, digit = row * claim.puzzle.rules.side + column, symbols.index(named[3]) + 1
        return claim.solution[cell : cell + 1] == (digit,) and not claim.puzzle.givens[cell]

    def _digits(self, grid: Contents, due: Grid, claim: Claim) -> Grid:
        """Return the digits that a printed grid shows, where `due` has the expected ones.

        A drawing stands for the digit that was expected where that drawing first appeared.
        """
        digits, shapes = dict(enumerate(claim.symbols, 1)), self._shapes
        known = {shapes[symbol]: digit for digit, symbol in digits.items() if symbol in shapes}
        has_drawings = "#" in "".join(grid.symbols)
        for symbol, digit in zip(grid.symbols, due, strict=True) if has_drawings else ():
            is_new = symbol[:1] == "#" and symbol not in known
            if is_new and digit in digits and digits[digit] not in shapes:
                shapes[digits[digit]], known[symbol] = symbol, digit
        known |= {"": 0, **{symbol: digit for digit, symbol in digits.items()}}
        return tuple(map(known.get, grid.symbols, repeat(UNKNOWN)))


def _marks_on(grid: Contents, rules: Rules) -> frozenset[ReadMark]:
    cages = {sign for sign in grid.signs if sign.look == CAGE}
    others = marks_in(grid.signs - cages, [member.name for member in rules.variant.members])
    return frozenset([*others, *((CAGE, cells, int(total), "") for _, cells, total in cages)])


def _is_ruled_right(grid: Contents, rules: Rules) -> bool:
    rules = rules.unmarked
    shaded = frozenset().union(*_shaded_houses(rules))  # otherwise shading is only for looks
    return (
        len(grid.symbols) == rules.side**2
        and _are_its_houses(_ruled_houses(grid, rules), rules)
        and (not shaded or shaded == grid.shaded)
    )


@lru_cache(maxsize=32)
def _are_its_houses(houses: Houses, rules: Rules) -> bool:
    ruled = {frozenset(house.cells) for house in rules.houses if not house.is_shaded}
    return set(map(frozenset, houses)) == ruled


def _ruled_houses(grid: Contents, rules: Rules) -> Houses:
    """Return the houses that a printed grid's lines show.

    Without boxes, they are the rows and columns, as heavy lines only mark cages and the frame.
    """
    if rules.variant.has_boxes:
        return grid.houses
    rows = [
        tuple(range(start, start + grid.columns))
        for start in range(0, len(grid.symbols), grid.columns)
    ]
    return (*rows, *zip(*rows, strict=True))


def _mark_difference(grid: Contents, printed: frozenset[ReadMark], rules: Rules) -> str:
    due = {
        (mark.kind, mark.cells, mark.value, mark.op if len(mark.cells) > 1 else "")
        for mark in rules.marks
    }
    if difference := _cage_difference(grid, due - printed, printed - due):
        return difference
    if lacking := sorted(due - printed):
        kind, cells, _, _ = lacking[0]
        return f"the {kind} mark at {_cell_name(grid, cells[0])} is missing or wrong"
    if extra := sorted(printed - due):
        _, cells, _, _ = extra[0]
        return f"it has a mark at {_cell_name(grid, cells[0])} that it should not"
    return ""


def _shaded_houses(rules: Rules) -> Houses:
    return tuple(house.cells for house in rules.houses if house.is_shaded)


def _cell_name(grid: Contents, cell: int) -> str:
    row, column = divmod(cell, grid.columns)
    return f"row {row + 1}, column {column + 1}"


def _cage_difference(grid: Contents, lacking: set[ReadMark], extra: frozenset[ReadMark]) -> str:
    due, printed = (
        {mark[1]: mark[2] for mark in some if mark[0] == CAGE} for some in (lacking, extra)
    )
    if not (cells := min(printed | due, default=())):
        return ""
    cage = f"the cage at {_cell_name(grid, cells[0])}"
    if cells in printed and cells in due:
        return f"{cage} shows {printed[cells] or 'no sum'} in place of {due[cells]}"
    return f"{cage} has other cells"


def _difference(grid: Contents, digits: Grid, wanted: Grid) -> str:
    wrong = [cell for cell, digit in enumerate(digits) if digit != wanted[cell]]
    if not wrong:
        return ""
    cell, others = wrong[0], len(wrong) - 1
    found, due = _digit_name(digits[cell]), _digit_name(wanted[cell])
    more = f", and {others} more {'cell differs' if others == 1 else 'cells differ'}"
    return f"{_cell_name(grid, cell)} has {found} in place of {due}{more if others else ''}"


def _digit_name(digit: int) -> str:
    return "a stray mark" if digit == UNKNOWN else SYMBOLS[digit] if digit else "a blank"
