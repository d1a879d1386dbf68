"""Reads back the regions that a printed grid's heavy lines enclose."""

from publisher.logic.model import Rows
from publisher.logic.proof import GridProof, Printed
from publisher.logic.regions import numbered
from publisher.verify.claims import Claim

HEAVY = 1.5  # times the finest line


class RegionProof(GridProof):
    """The proof of a puzzle that has `regions`."""

    def misdrawn(self, grid: Printed, claim: Claim) -> str:
        if wrong := super().misdrawn(grid, claim):
            return wrong
        is_right = regions_in(grid) == claim.puzzle.regions
        return "" if is_right else "has heavy lines that do not match its regions"


def regions_in(grid: Printed) -> Rows | None:
    """Return the regions that the heavy lines enclose, or None if a line is stray or missing."""
    cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
    if not (finest := min(wall for cell in cells.values() for wall in cell.walls)):
        return None
    region, borders = {at: {at} for at in cells}, []
    for (r, c), cell in cells.items():
        for other, wall in (((r, c + 1), cell.walls[1]), ((r + 1, c), cell.walls[2])):
            if other in cells and wall > HEAVY * finest:
                borders.append(((r, c), other))
            elif other in cells:
                joined = region[r, c] | region[other]
                region.update(dict.fromkeys(joined, joined))
    if any(second in region[first] for first, second in borders):
        return None
    return numbered((min(region[at]) for at in cells), len(grid[0]))
