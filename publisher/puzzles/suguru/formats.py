"""A Suguru as a link to puzz.link, which holds its walls and then its numbers."""

from collections.abc import Mapping
from typing import Any

from publisher.base.errors import Invalid
from publisher.logic.packed import too_long
from publisher.logic.puzzlink import (
    QUESTION_MARK,
    SYMBOLS,
    TWO_DIGITS,
    Body,
    link_to,
    links_to,
    numbers_text,
    regions_text,
)


def _read(body: Body) -> dict[str, Any]:
    regions, givens = body.regions(), body.cells(_piece)
    # pzprxs may go on to say which cells are left out of the grid.
    if not body.is_finished and any(_holes(body)):
        cause = "This Suguru has cells that are left out of its grid."
        raise Invalid(cause, "Use one that fills a rectangle.")
    return {"type": "suguru", "givens": givens, "regions": regions}


def _piece(body: Body) -> list[int | None]:
    return body.numbers(SYMBOLS + TWO_DIGITS + QUESTION_MARK)


def _holes(body: Body) -> list[bool]:
    try:
        return body.flags(body.size.cells)
    except Invalid:
        raise too_long("link", body.size) from None


def link_for(fields: Mapping[str, Any]) -> str:
    """Return the link to a Suguru."""
    grid = fields["givens"]
    body = regions_text(fields["regions"]) + numbers_text(cell for row in grid for cell in row)
    return link_to("suguru", len(grid[0]), len(grid), body)


NOTATIONS = [links_to("suguru", _read)]
