"""Reads a Suguru from its JSON object, which may have been typed."""

from publisher.base.errors import Invalid
from publisher.logic.model import Size
from publisher.logic.regions import load_regions, members
from publisher.logic.stored import grid_in
from publisher.puzzles.family import Fields
from publisher.puzzles.suguru.model import LARGEST_REGION, Suguru


def load(fields: Fields) -> Suguru:
    """Return the puzzle that some fields state, or raise Invalid."""
    fix = f"Write a digit from 1 to {LARGEST_REGION} with no quotes, and null for a blank."
    allowed = (None, *range(1, LARGEST_REGION + 1))
    givens = grid_in(fields, "givens", lambda cell: cell in allowed, fix)
    regions = load_regions(fields, Size.of(givens), LARGEST_REGION)
    for cells in members(regions).values():
        for row, column in cells:
            if (digit := givens[row][column] or 0) > len(cells):
                place = f"Row {row + 1}, column {column + 1}"
                cause = f"{place} has a {digit}, in a region of {len(cells)}."
                raise Invalid(cause, "Check that digit and its region against the source.")
    return Suguru(givens, regions)
