"""Reads a printed Bridges puzzle back: its circles, their numbers, and any lines between them."""

import re
from collections import Counter
from typing import NamedTuple

from publisher.logic.model import Rows, Size
from publisher.logic.proof import difference
from publisher.puzzles.bridges.model import Bridges, Place, Solution, lattice
from publisher.puzzles.bridges.proof_solver import Recount
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import AsPrinted, Proof, Reading, Solved
from publisher.verify.proving import last_numbers, with_grade
from publisher.verify.read.page import PrintedPage, Rect, RuledLine

OFF_CENTRE = 0.05  # the most that a circle may be, in cells
APART = 1.5  # the least distance between two bridges, in their thicknesses


class Printed(NamedTuple):
    box: Rect
    islands: list[tuple[Rect, str]]  # each circle, and the text in it
    lines: list[RuledLine]


class BridgesProof(Proof):
    def read(self, region: PrintedPage, box: Rect) -> Reading:
        # Only the frame comes within its own thickness of the edge.
        lines = [rule for rule in region.rules if box.grown(-rule.weight).holds(rule.box)]
        circles = [
            shape.box
            for shape in region.shapes
            if not (shape.filled or shape.white) and len(shape.outline) > 8
            if box.grown(-(shape.weight or 0)).holds(shape.box)
        ]
        runs = [run for run in region.runs if not run.white]
        islands = [(one, "".join(r.text for r in runs if one.holds(r.box))) for one in circles]
        strays = [run for run in runs if not any(one.holds(run.box) for one in circles)]
        return Reading(box, Printed(box, islands, lines), bool(lines), strays)

    def misdrawn(self, printed: Printed, claim: Claim) -> str:
        size = Size.of(claim.puzzle.givens)
        places = [_place(printed, size, circle.x, circle.y) for circle, _ in printed.islands]
        if not places or None in places or len({*places}) < len(places):
            return f"is not a grid of {size} cells, with each island in the middle of one"
        return ""

    def as_printed(self, printed: Printed, claim: Claim) -> AsPrinted:
        givens = _givens(printed, claim)
        words = difference(givens, claim.puzzle.givens)
        if printed.lines or any(isinstance(cell, str) for row in givens for cell in row):
            return AsPrinted(None, words or "it has a bridge already")
        return AsPrinted(Bridges(givens), words, Bridges(givens))

    def solve(self, puzzle: Bridges) -> Solved:
        return with_grade(puzzle, Recount(puzzle.islands).solutions())

    def answer_difference(self, printed: Printed, claim: Claim, solution: Solution) -> str:
        if words := difference(_givens(printed, claim), claim.puzzle.givens):
            return words
        if (drawn := _bridges(printed, Size.of(claim.puzzle.givens))) is None:
            return "a line does not run from one island to another"
        due = Counter[tuple[int, ...]]({bridge[:4]: bridge[4] for bridge in solution})
        for ends in sorted({*drawn, *due}):
            if drawn[ends] != due[ends]:
                between = "row {}, column {} and row {}, column {}".format(*(at + 1 for at in ends))
                return f"the bridges between {between} number {drawn[ends]} in place of {due[ends]}"
        return ""

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        if not hint.heading:
            return True
        *places, count = last_numbers(hint.text, 5)
        ends = tuple(at - 1 for at in places)
        are_islands = {ends[:2], ends[2:]} <= claim.puzzle.islands.keys()
        return are_islands and count == sum(one[4] for one in claim.solution if one[:4] == ends)


def _place(printed: Printed, size: Size, x: float, y: float) -> Place | None:
    """Return the cell whose middle is at a point, if there is one."""
    box = printed.box
    cell, left, top = lattice(size, box.right - box.left)
    down, across = (box.top - top - y) / cell - 0.5, (x - box.left - left) / cell - 0.5
    row, column = round(down), round(across)
    is_centred = max(abs(down - row), abs(across - column)) < OFF_CENTRE
    is_inside = 0 <= row < size.rows and 0 <= column < size.columns
    return (row, column) if is_centred and is_inside else None


def _givens(printed: Printed, claim: Claim) -> Rows:
    """Return the printed grid. An island with no number from 1 to 8 is given as text."""
    size = Size.of(claim.puzzle.givens)
    cells = {
        _place(printed, size, circle.x, circle.y): (
            int(text) if re.fullmatch("[1-8]", text) else text or "an empty circle"
        )
        for circle, text in printed.islands
    }
    return tuple(tuple(cells.get((r, c)) for c in range(size.columns)) for r in range(size.rows))


def _bridges(printed: Printed, size: Size) -> Counter[tuple[int, ...]] | None:
    """Return how many separate lines join each two islands, or None if a line joins no two."""
    counts, seen = Counter[tuple[int, ...]](), list[tuple[tuple[int, ...], float]]()
    for line in printed.lines:
        reach = line.box.grown(line.weight)
        touched = [circle for circle, _ in printed.islands if circle.overlaps(reach)]
        places = sorted(filter(None, (_place(printed, size, one.x, one.y) for one in touched)))
        if len(places) != 2:
            return None
        ends = *places[0], *places[1]
        if all(ends != other or abs(line.at - at) >= APART * line.weight for other, at in seen):
            counts[ends] += 1
            seen.append((ends, line.at))
    return counts
