"""Reads a word fit's cells and list from the page, and fills it with no help from the maker."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from publisher.base.job import checkpoint
from publisher.puzzles.word_fit.model import WordFit
from publisher.puzzles.word_fit.solve import solve
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import AsPrinted, Solved
from publisher.verify.proving import last_numbers
from publisher.verify.read.crossed import (
    Cell,
    CrossingProof,
    PrintedCrossing,
    is_spelling_of,
    runs_in,
    wrong_letter,
)
from publisher.verify.read.lists import PrintedList, list_difference


class WordFitProof(CrossingProof):
    def as_printed(self, printed: PrintedCrossing, claim: Claim) -> AsPrinted:
        if difference := _wrong_list(printed.listed, claim.puzzle):
            return AsPrinted(None, difference)
        puzzle = claim.puzzle._replace(grid=printed.rows)
        return AsPrinted(puzzle, wrong_letter(printed.rows, claim.puzzle.grid), puzzle)

    def solve(self, puzzle: WordFit) -> Solved:
        verdict = solve(puzzle)  # for the grade alone
        if verdict.solutions is None:
            return Solved(None, "")
        cells = {(r, c): cell for r, row in enumerate(puzzle.grid) for c, cell in enumerate(row)}
        fillings = _fillings(runs_in(puzzle.grid), frozenset(puzzle.words), cells)
        found = [
            tuple(tuple(full[r, c] for c in range(len(row))) for r, row in enumerate(puzzle.grid))
            for full in islice(fillings, 2)
        ]
        return Solved(found, verdict.graded.difficulty if verdict.graded else "")

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        """Tell whether a hint ends with the word that starts at its row and column."""
        if not (named := re.fullmatch(r"(.*)[:：]\s*(\w+)\W*", hint.text)):
            return False
        row, column = last_numbers(named[1], 2)
        return any(
            run[0] == (row - 1, column - 1)
            and (run[1][0] == row) == (hint.heading in named[1])
            and "".join(claim.solution[r][c] for r, c in run) == named[2]
            for run in runs_in(claim.solution)
        )


def _wrong_list(printed: PrintedList, puzzle: WordFit) -> str:
    """Return how a printed list differs from a puzzle's words, each under its true length."""
    due: list[str | re.Pattern[str]] = []
    for length, some in groupby(zip(puzzle.words, puzzle.shown, strict=True), lambda w: len(w[0])):
        due.append(re.compile(rf"\D*{length}\D*"))
        for word, shown in some:
            if not is_spelling_of(word, shown):
                return f"its list has {shown} for the word {word}"
            due.append(shown)
    return list_difference(printed, due, puzzle.title)


def _fillings(
    runs: list[list[Cell]], words: frozenset[str], cells: dict[Cell, str | None]
) -> Iterator[dict[Cell, str | None]]:
    """Yield each way to write every word in one of the runs, given some letters."""
    checkpoint()
    if not runs:
        yield from [] if words else [cells]
        return

    def fitting(run: list[Cell]) -> list[str]:
        known = [(at, cells[cell]) for at, cell in enumerate(run) if cells[cell]]
        return [w for w in words if len(w) == len(run) and all(w[at] == c for at, c in known)]

    options, run = min(((fitting(run), run) for run in runs), key=lambda found: len(found[0]))
    for word in options:
        written = cells | dict(zip(run, word, strict=True))
        yield from _fillings([other for other in runs if other != run], words - {word}, written)
