"""Ordinary puzzles as HoDoKu, Sudoku Exchange and SudokuWiki pack them."""

import re
from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, ascii_uppercase, digits

from publisher.base.errors import Invalid
from publisher.puzzles.sudoku.formats.cells import puzzle_of, puzzle_of_values
from publisher.puzzles.sudoku.formats.found import COPY_AGAIN
from publisher.puzzles.sudoku.model.puzzle import Puzzle

_BASE_62 = digits + ascii_uppercase + ascii_lowercase


def _hodoku(cells: str) -> Puzzle:
    """Parse HoDoKu's cells, leaving out the player's digits, each of which follows a plus."""
    return puzzle_of(re.sub(r"\+[1-9]", ".", cells))


def _exchange(packed: str) -> Puzzle:
    """Parse Sudoku Exchange's code, where a symbol is a digit plus ten for each blank after it."""
    pairs = (divmod(_BASE_62.index(symbol), 10) for symbol in packed)
    cells = "".join(f"{digit}{'0' * blanks}" for blanks, digit in pairs)
    if len(cells) != 81:
        raise _damaged("Sudoku Exchange")
    return puzzle_of(cells)


def _sudokuwiki(packed: str) -> Puzzle:
    """Parse SudokuWiki's S9B code, in which each cell is two figures in base 36.

    A value above 9 is a player's digit or candidates, and is read as a blank.
    """
    if not re.fullmatch("S9B[0-9a-z]{162}", packed):
        if packed.startswith("S9B"):
            raise _damaged("SudokuWiki")
        cause = f"This is SudokuWiki's packing {packed[:3]}, and only its ordinary S9B is read."
        raise Invalid(cause, "Export it in the f-puzzles format, which carries variants.")
    values = (int(packed[at : at + 2], 36) for at in range(3, len(packed), 2))
    return puzzle_of_values(value if value <= 9 else 0 for value in values)


def _damaged(source: str) -> Invalid:
    cause = f"This {source} link is cut short or damaged."
    return Invalid(cause, COPY_AGAIN)


# For each packing: a substring that is cheap to test for, its pattern, and its reader.
_PACKINGS = (
    (
        "+",
        re.compile(r"(?:^|[\s:,;])(?=[\d.]{0,80}\+)((?:\+[1-9]|[0-9.]){70,})(?![^\s:,;])"),
        _hodoku,
    ),
    (
        "s=",
        re.compile(r"(?:exchange\.com|/play)/?\S{0,60}[?&]s=(?=\d*[A-Za-z])([^\W_]+)", re.A),
        _exchange,
    ),
    ("9B", re.compile(r"(?:^|bd=)([A-Z]9B[0-9a-zA-Z]{20,})(?![.-])"), _sudokuwiki),
)


def reader_for(text: str) -> Callable[[], Puzzle] | None:
    """Return a function that unpacks the puzzle in the text, or None if no packing matches."""
    for sign, pattern, read in _PACKINGS:
        if sign in text and (match := pattern.search(text[:5000])):
            return partial(read, match[1])
    return None
