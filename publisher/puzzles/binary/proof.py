"""Reads a printed binary puzzle, and solves it with rules and a search of its own."""

from functools import lru_cache, partial

from publisher.logic.model import Rows
from publisher.logic.proof import GridProof, Printed
from publisher.puzzles.binary.model import Binary
from publisher.verify.proving import first_two

MOST_GUESSES = 50_000
BLANK = "."


class BinaryProof(GridProof):
    def puzzle_in(self, grid: Printed, claimed: Binary) -> Binary | None:
        rows = self.values_in(grid)
        is_sound = all(cell in (0, 1, None) for row in rows for cell in row)
        return Binary(rows, claimed.distinct) if is_sound else None

    def solutions(self, puzzle: Binary) -> list[Rows] | None:
        start = ["".join(BLANK if c is None else str(c) for c in row) for row in puzzle.givens]
        narrowed = partial(_narrowed, distinct=puzzle.distinct)
        return first_two(start, narrowed, _guesses, _digits, MOST_GUESSES)


def _digits(rows: list[str]) -> Rows:
    return tuple(tuple(map(int, row)) for row in rows)


def _guesses(rows: list[str]) -> list[list[str]]:
    """Return a grid with each digit in the first blank of its fullest unfinished line."""
    columns = _turned(rows)
    unfinished = [line for line in (*rows, *columns) if BLANK in line]
    if not unfinished:
        return []
    line = min(unfinished, key=lambda line: line.count(BLANK))
    lines = rows if line in rows else columns
    at = lines.index(line)
    tried = [[*lines[:at], line.replace(BLANK, digit, 1), *lines[at + 1 :]] for digit in "01"]
    return tried if lines is rows else list(map(_turned, tried))


def _turned(lines: list[str]) -> list[str]:
    return list(map("".join, zip(*lines, strict=True)))


def _narrowed(rows: list[str], distinct: bool) -> list[str] | None:
    """Fill in what every way to finish each line agrees on, or return None at a contradiction."""
    while True:
        lines = rows
        for _ in ("rows", "columns"):
            lines = list(map(_agreed, lines))
            full = [line for line in lines if BLANK not in line]
            if "" in lines or (distinct and len(set(full)) < len(full)):
                return None
            lines = _turned(lines)
        if lines == rows:
            return rows
        rows = lines


@lru_cache(maxsize=50_000)
def _agreed(line: str) -> str:
    """Return a row or column with every digit that the rules force filled in.

    Return "" if it cannot be completed.
    """
    # A state is the count of 1s so far, and the last two digits.
    states, moves = {(0, "")}, []
    for cell in line:
        moves.append(
            [
                ((ones, last), digit, (ones + int(digit), last[-1:] + digit))
                for ones, last in states
                for digit in ("01" if cell == BLANK else cell)
                if last != 2 * digit
            ]
        )
        states = {after for _, _, after in moves[-1]}
    states, agreed = {state for state in states if 2 * state[0] == len(line)}, ""
    if not states:
        return ""
    for options in reversed(moves):
        lawful = [(before, digit) for before, digit, after in options if after in states]
        states, digits = {before for before, _ in lawful}, {digit for _, digit in lawful}
        agreed = (digits.pop() if len(digits) == 1 else BLANK) + agreed
    return agreed
