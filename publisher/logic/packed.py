"""What the readers of links and game IDs share."""

from string import ascii_lowercase
from typing import Any

from publisher.base.errors import Invalid, quoted
from publisher.logic.model import LONGEST_SIDE, Size, in_rows

COPY_AGAIN = "Copy the whole of it again, onto one line."
ID_START = r"(?<![\w:.-])(\d+)x(\d+)"  # a pattern for a game ID's columns and rows
ID_BODY = r""":([^\s,;|"'<>()\[\]]*)"""  # a pattern for its colon, and all that follows
_MOST_FIGURES = 6  # in a side that is worth quoting


def checked_size(columns: str, rows: str) -> Size:
    """Return the size that a link or a game ID states, or raise Invalid."""
    limit, fix = Size(LONGEST_SIDE, LONGEST_SIDE), "Use a smaller one."
    if max(len(columns), len(rows)) > _MOST_FIGURES:
        raise Invalid(f"This puzzle is far over the limit of {limit}.", fix)
    size = Size(int(columns), int(rows))
    if max(size) > LONGEST_SIDE:
        raise Invalid(f"This puzzle is {size}, which is over the limit of {limit}.", fix)
    if not size.cells:
        raise Invalid(f"This puzzle is {size}, so it has no cells.", COPY_AGAIN)
    return size


def too_long(noun: str, size: Size) -> Invalid:
    """Return the error for a link or a game ID that holds more than its grid has room for."""
    return Invalid(f"This {noun} is damaged: it holds more than a grid of {size}.", COPY_AGAIN)


def cut_short(noun: str) -> Invalid:
    """Return the error for a link or a game ID that ends before its grid is full."""
    return Invalid(f"This {noun} is cut short.", COPY_AGAIN)


def json_grid(cells: list[Any], size: Size) -> list[list[Any]]:
    """Return cells in reading order as a JSON list of rows."""
    return [list(row) for row in in_rows(cells, size.columns)]


def two_valued_cells(letters: str, size: Size) -> list[int | None]:
    """Return the cells in a game ID of Simon Tatham's, as far as a little past its grid's end.

    Each letter skips some cells, from none for `a`, and places a 0, or a 1 if it is a capital.
    A `z` only skips.
    """
    cells: list[int | None] = []
    for letter in letters[: size.cells + 2]:
        cells += [None] * ascii_lowercase.index(letter.lower())
        if letter not in "zZ":
            cells.append(int(letter.isupper()))
    return cells


def run_length_grid(text: str, size: Size, clues: str) -> list[list[int | None]]:
    """Return the grid in a game ID of Simon Tatham's, or raise Invalid.

    Each of the digits in `clues` is a cell's number, and `a` to `z` are 1 to 26 empty cells.
    """
    cells: list[int | None] = []
    for symbol in text.rstrip("."):
        if symbol in ascii_lowercase:
            cells += [None] * (ascii_lowercase.index(symbol) + 1)
        elif symbol in clues:
            cells.append(int(symbol))
        else:
            cause = f"This game ID is damaged: {quoted(symbol)} cannot stand in it."
            raise Invalid(cause, COPY_AGAIN)
        if len(cells) > size.cells:
            raise too_long("game ID", size)
    if len(cells) < size.cells:
        raise cut_short("game ID")
    return json_grid(cells, size)
