"""A loop puzzle as a link to puzz.link, or as a game ID of Simon Tatham's Loopy.

In a link, `0` to `4` are numbers. `5` to `9` are the same with a blank after them, and `a` to `e`
with two. `g` to `z` are 1 to 20 blanks.
"""

import re
from collections.abc import Mapping
from typing import Any

from publisher.base.errors import Invalid
from publisher.logic.packed import (
    ID_BODY,
    ID_START,
    checked_size,
    json_grid,
    run_length_grid,
    too_long,
)
from publisher.logic.puzzlink import (
    BLANKS,
    QUESTION_MARK,
    SYMBOLS,
    Body,
    cells_text,
    link_to,
    links_to,
)
from publisher.puzzles.notation import Notation

_NUMBERS = SYMBOLS[:15]
_ID = re.compile(ID_START + r"t(\d+)(?:d[enth])?" + ID_BODY, re.ASCII)


def _read_id(game: re.Match[str]) -> dict[str, Any]:
    if game[3] != "0":
        cause = "This Loopy puzzle is not on a grid of squares."
        raise Invalid(cause, "Choose Squares in Loopy. Its game IDs then have t0 after the size.")
    givens = run_length_grid(game[4], checked_size(game[1], game[2]), "01234")
    return {"type": "loop", "givens": givens}


def _read_link(body: Body) -> dict[str, Any]:
    cells: list[int | None] = []
    while len(cells) < body.size.cells:
        symbol = body.take(_NUMBERS + BLANKS + QUESTION_MARK)
        if symbol in _NUMBERS:
            blanks, number = divmod(_NUMBERS.index(symbol), 5)
            # The blanks after the last number may run past the grid.
            cells = [*cells, number, *[None] * blanks][: body.size.cells]
        else:
            cells += [None] * (1 if symbol == QUESTION_MARK else BLANKS.index(symbol) + 1)
    if len(cells) > body.size.cells:
        raise too_long("link", body.size)
    return {"type": "loop", "givens": json_grid(cells, body.size)}


def link_for(fields: Mapping[str, Any]) -> str:
    """Return the link to a loop puzzle."""
    grid = fields["givens"]
    cells, at = [cell for row in grid for cell in row], 0
    symbols: list[str | None] = []
    while at < len(cells):
        if cells[at] is None:
            blanks, symbol = 0, None
        else:
            after = cells[at + 1 : at + 3]
            blanks = next((count for count, cell in enumerate(after) if cell is not None), 2)
            symbol = _NUMBERS[5 * blanks + cells[at]]
        symbols.append(symbol)
        at += 1 + blanks
    return link_to("slither", len(grid[0]), len(grid), cells_text(symbols, BLANKS[0]))


NOTATIONS = [
    links_to("slither", _read_link),
    links_to("slitherlink", _read_link),
    Notation(":", _ID, _read_id),
]
