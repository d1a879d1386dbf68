"""A Binary puzzle as a game ID of Simon Tatham's Unruly, such as `6x6:cGDgbbACAacc`.

The last digit is placed just past the grid, to mark the end.
"""

import re
from typing import Any

from publisher.base.errors import Invalid, quoted
from publisher.logic.model import Size
from publisher.logic.packed import (
    COPY_AGAIN,
    checked_size,
    cut_short,
    json_grid,
    too_long,
    two_valued_cells,
)
from publisher.puzzles.notation import Notation

_ID = re.compile(r"""(?<![\w:.-])(\d+)x(\d+)(u?)(?:d[ten])?:([^\s;|"'<>()\[\]]*)""", re.ASCII)
_LARGEST_BOX = 25  # Solo's IDs start in the same way, with the shape of a Sudoku's box
_SOLO = re.compile(r"[a-z]*[\d_][a-z\d_,]*")
_PATTERN = re.compile(r"[\d.]*/[\d./]*")  # Pattern's IDs start so too, and hold a nonogram's runs
_HEADING = re.compile(r"[A-Z]?[a-z]{0,9}|[A-Z]{1,10}")  # as in 16x16:Hard


def _read(game: re.Match[str]) -> dict[str, Any] | None:
    is_distinct, letters = bool(game[3]), game[4].partition(",")[0].rstrip(".")
    is_box = int(game[1][:6]) * int(game[2][:6]) <= _LARGEST_BOX
    if not is_distinct and (is_box or _SOLO.fullmatch(letters) or _PATTERN.fullmatch(letters)):
        return None
    try:
        givens = _grid(letters, checked_size(game[1], game[2]))
    except Invalid:
        if not is_distinct and _HEADING.fullmatch(letters):
            return None
        raise
    return {"type": "binary", "givens": givens, "distinct": is_distinct}


def _grid(letters: str, size: Size) -> list[list[int | None]]:
    if stray := re.search("[^A-Za-z]", letters):
        raise Invalid(f"This game ID is damaged: {quoted(stray[0])} is not a letter.", COPY_AGAIN)
    if len(cells := two_valued_cells(letters, size)) > size.cells + 1:
        raise too_long("game ID", size)
    if len(cells) <= size.cells:
        raise cut_short("game ID")
    return json_grid(cells[:-1], size)


NOTATIONS = [Notation(":", _ID, _read)]
