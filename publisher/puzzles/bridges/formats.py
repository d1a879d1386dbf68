"""A Bridges puzzle as a link to puzz.link, or as a game ID of Simon Tatham's Bridges."""

import re
from collections.abc import Mapping
from typing import Any

from publisher.base.errors import Invalid
from publisher.logic.packed import ID_BODY, ID_START, checked_size, run_length_grid
from publisher.logic.puzzlink import BLANKS, QUESTION_MARK, Body, link_to, links_to, numbers_text
from publisher.puzzles.notation import Notation

_NUMBERS = "12345678"
_GENRES = ("hashi", "hashikake", "bridges")
# The m gives the most bridges between two islands, and an L forbids loops.
_ID = re.compile(rf"{ID_START}(?:i\d+)?(?:e\d+)?m(\d+)(L?)(?:d\d)?{ID_BODY}", re.ASCII)


def _read_id(game: re.Match[str]) -> dict[str, Any]:
    if game[3] != "2":
        cause = "This puzzle's limit is not two bridges between two islands."
        raise Invalid(cause, "Use one whose game ID has m2 before the colon.")
    if game[4]:
        cause = "This puzzle forbids loops of bridges, which the usual rules allow."
        raise Invalid(cause, "Use one whose game ID has no L before the colon.")
    givens = run_length_grid(game[5], checked_size(game[1], game[2]), _NUMBERS)
    return {"type": "bridges", "givens": givens}


def _read_link(body: Body) -> dict[str, Any]:
    return {"type": "bridges", "givens": body.cells(_piece)}


def _piece(body: Body) -> list[int | None]:
    symbol = body.take(_NUMBERS + BLANKS + QUESTION_MARK)
    if symbol == QUESTION_MARK:
        cause = "This puzzle has an island with a question mark."
        raise Invalid(cause, "Use one in which every island has a number.")
    return [None] * (BLANKS.index(symbol) + 1) if symbol in BLANKS else [int(symbol)]


def link_for(fields: Mapping[str, Any]) -> str:
    """Return the link to a Bridges puzzle."""
    grid = fields["givens"]
    body = numbers_text(cell for row in grid for cell in row)
    return link_to(_GENRES[0], len(grid[0]), len(grid), body)


NOTATIONS = [Notation(":", _ID, _read_id), *(links_to(genre, _read_link) for genre in _GENRES)]
