"""Reads a printed nonogram, and solves it with rules and a search of its own."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from publisher.base.characters import reads_from_right
from publisher.base.errors import Place, quoted
from publisher.base.resources import strictly_read
from publisher.logic.model import Rows, Size
from publisher.logic.proof import NEAR, cells_in, difference
from publisher.puzzles.files import as_found, other_types_in
from publisher.puzzles.nonogram.model import NAME, Nonogram
from publisher.puzzles.nonogram.pictures import names_of
from publisher.puzzles.registry import folder_of
from publisher.puzzles.values import Found
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import AsPrinted, Proof, Reading, Solved
from publisher.verify.proving import first_two, last_numbers, with_grade
from publisher.verify.read.cards import squeezed
from publisher.verify.read.page import PrintedPage, Rect, Shape, TextRun

MOST_GUESSES = 20_000
DARK = 0.5  # the least tone of a shaded cell
SHADED, BLANK, OPEN = "#", ".", "?"


class Printed(NamedTuple):
    marks: Rows = ()  # 1 where a cell is shaded, and 0 where it has a cross
    rows: tuple[tuple[str, ...], ...] = ()  # the numbers beside each
    columns: tuple[tuple[str, ...], ...] = ()
    title: str = ""  # of an answer


class NonogramProof(Proof):
    def read(self, region: PrintedPage, box: Rect) -> Reading:
        # A long, thin bar of shaded cells is also reported as a ruled line.
        bars = {shape.weight for shape in region.shapes if shape.filled}
        rules = [rule for rule in region.rules if rule.weight not in bars]
        if not (grid := cells_in(region._replace(rules=rules, runs=[], shapes=[]))):
            return Reading(box, Printed(), False)
        first, last = grid[0][0].box, grid[-1][-1].box
        frame = Rect(first.left, last.bottom, last.right, first.top)
        is_answer = min(rule.start for rule in rules if rule.level) > 2 * first.left - first.x
        runs = [] if is_answer else region.runs  # an answer has only its title
        beside = sorted((run for run in runs if run.box.x < frame.left), key=lambda run: run.box.x)
        above = sorted((run for run in runs if run.box.y > frame.top), key=lambda run: -run.box.y)
        lanes = (line[0].box._replace(left=box.left - NEAR) for line in grid)
        rows = tuple(_texts_in(lane, beside) for lane in lanes)
        columns = tuple(_texts_in(cell.box._replace(top=box.top + NEAR), above) for cell in grid[0])
        marks = tuple(_marks([cell.box for cell in line], region.shapes) for line in grid)
        strays = [run for run in region.runs if run.box.overlaps(frame)]
        words = sorted(region.runs, key=lambda run: run.box.left) if is_answer else []
        title = " ".join(run.text for run in words if run.box.y > frame.top)
        return Reading(box, Printed(marks, rows, columns, title), is_answer, strays)

    def misdrawn(self, grid: Printed, claim: Claim) -> str:
        size = Size.of(claim.puzzle.givens)
        return (
            "" if grid.marks and Size.of(grid.marks) == size else f"is not a grid of {size} cells"
        )

    def as_printed(self, grid: Printed, claim: Claim) -> AsPrinted:
        claimed, read, differences = claim.puzzle, [], []
        for kind, lines, due in (
            ("row", grid.rows, claimed.rows),
            ("column", grid.columns, claimed.columns),
        ):
            for at, (texts, runs) in enumerate(zip(lines, due, strict=True), 1):
                has, wanted = " ".join(texts), " ".join(map(str, runs)) or "0"
                if has != wanted:
                    differences.append(f"{kind} {at} has {has or 'nothing'} in place of {wanted}")
                if not re.fullmatch(r"0|[1-9][0-9]?( [1-9][0-9]?)*", has):
                    return AsPrinted(None, differences[0])
            read.append(
                tuple(tuple(int(n) for n in " ".join(texts).split() if n != "0") for texts in lines)
            )
        puzzle = replace(claimed, givens=grid.marks, rows=read[0], columns=read[1])
        found = differences[0] if differences else difference(grid.marks, claimed.givens)
        return AsPrinted(puzzle, found, puzzle)

    def solve(self, puzzle: Nonogram) -> Solved:
        return with_grade(puzzle, solutions(puzzle))

    def answer_difference(self, grid: Printed, claim: Claim, solution: Rows) -> str:
        cells = tuple(tuple(mark or 0 for mark in row) for row in grid.marks)
        return difference(cells, solution) or _misnamed(grid.title, claim.puzzle)

    def opens(self, link: str, puzzle: Any) -> bool:
        read = [as_found(found) for found in other_types_in(link, Place(link))]
        return read == [Found(puzzle.bare, Place(link))]

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        row, column = last_numbers(hint.text, 2)
        columns, rows = Size.of(claim.puzzle.givens)
        if not (1 <= row <= rows and 1 <= column <= columns):
            return False
        wrong = "blank" if claim.solution[row - 1][column - 1] else "shaded"
        lies = (own[f"answer_{wrong}"].replace("{cell}", "") for own in _phrases())
        text = "".join(hint.text.split())
        is_open = claim.puzzle.givens[row - 1][column - 1] is None
        return is_open and not any("".join(lie.split()) in text for lie in lies)


def _misnamed(title: str, puzzle: Nonogram) -> str:
    """Return words for an answer's title that is not its picture's name in any language, or ""."""
    names = [puzzle.title] if puzzle.title else names_of(puzzle.picture)
    if not names or any(_is_printed_as(name, title) for name in names):
        return ""
    return f"it is named {quoted(title) if title else 'nothing'} in place of {quoted(names[0])}"


def _is_printed_as(name: str, title: str) -> bool:
    """Tell whether a title has a name's letters, or their start and then an ellipsis."""
    due, said = (re.sub(r"[\W_]", "", squeezed(text.upper())) for text in (name, title))
    if reads_from_right(name):
        return bool(said) and set(said) <= set(due)
    return due.startswith(said) if title.endswith(("…", "...")) else said == due


@cache
def _phrases() -> list[Any]:
    """Return this family's phrases in each language, since a hint may be in any of them."""
    return [strictly_read(file)[NAME] for file in (folder_of(NAME) / "phrases").glob("*.yaml")]


def _texts_in(lane: Rect, runs: Iterable[TextRun]) -> tuple[str, ...]:
    return tuple(run.text for run in runs if lane.holds(run.box))


def _marks(cells: Sequence[Rect], shapes: Iterable[Shape]) -> tuple[int | None, ...]:
    """Return what is drawn in each cell of a row: 1 for shading, 0 for a cross, or None."""
    crossing = [one for one in shapes if one.box.bottom < cells[0].y < one.box.top]
    drawn = [one for one in crossing if (one.filled and one.solid) or one.is_round]

    def mark(cell: Rect) -> int | None:
        over = [one for one in drawn if one.box.left < cell.x < one.box.right]
        top = max(over, key=lambda shape: shape.order, default=None)
        return None if not top or top.white or top.tone < DARK else int(top.filled)

    return tuple(map(mark, cells))


def solutions(puzzle: Nonogram) -> list[Rows] | None:
    """Return up to two solutions, or None if the search takes too long."""
    signs = {None: OPEN, 0: BLANK, 1: SHADED}
    start = ["".join(signs[cell] for cell in row) for row in puzzle.givens]
    return first_two(start, partial(_narrowed, puzzle=puzzle), _guesses, _cells, MOST_GUESSES)


def _guesses(rows: list[str]) -> list[list[str]]:
    """Return a grid with its first open cell blank, and the same with that cell shaded."""
    if (at := next((at for at, row in enumerate(rows) if OPEN in row), None)) is None:
        return []
    tried = (rows[at].replace(OPEN, sign, 1) for sign in (BLANK, SHADED))
    return [[*rows[:at], row, *rows[at + 1 :]] for row in tried]


def _cells(rows: list[str]) -> Rows:
    return tuple(tuple(int(sign == SHADED) for sign in row) for row in rows)


def _narrowed(rows: list[str], puzzle: Nonogram) -> list[str] | None:
    """Fill in what every way to finish each line agrees on, or return None at a contradiction."""
    while True:
        lines = rows
        for runs in (puzzle.rows, puzzle.columns):
            if "" in (lines := list(map(_agreed, runs, lines))):
                return None
            lines = list(map("".join, zip(*lines, strict=True)))
        if lines == rows:
            return rows
        rows = lines


@lru_cache(maxsize=50_000)
def _agreed(runs: tuple[int, ...], line: str) -> str:
    """Return a line with every cell that its runs force filled in, or "" if they do not fit.

    The line is matched against a pattern such as `.##.#.`, in which a blank may repeat. The
    places in the pattern that a cell can have are an integer's bits.
    """
    pattern = BLANK + "".join(SHADED * run + BLANK for run in runs)
    gaps = sum(1 << at for at, sign in enumerate(pattern) if sign == BLANK)
    allowed = {BLANK: gaps, SHADED: (1 << len(pattern)) - 1 ^ gaps, OPEN: (1 << len(pattern)) - 1}
    reached = [1]
    for sign in line:
        reached.append((reached[-1] << 1 | reached[-1] & gaps) & allowed[sign])
    places, agreed = 1 << len(pattern) - 1, ""
    for own in reversed(reached[1:]):
        if not (places := (places >> 1 | places & gaps) & own):
            return ""
        agreed = (SHADED if not places & gaps else OPEN if places & ~gaps else BLANK) + agreed
    return agreed
