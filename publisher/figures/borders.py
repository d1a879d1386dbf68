"""Where a grid's ruled lines run, in units of cells."""

from collections.abc import Iterator
from itertools import groupby

from publisher.model.rules import Rules
from publisher.page.shapes import Point

CELL, BOX, FRAME = range(3)


def ruled_lines(rules: Rules) -> Iterator[tuple[int, Point, Point]]:
    """Each straight stretch of one weight."""
    side = rules.side
    region = {
        divmod(cell, side): index
        for index, house in enumerate(rules.houses)
        if house.is_bordered
        for cell in house.cells
    }
    for across in (True, False):
        for line in range(side + 1):
            neighbours = [
                ((line - 1, at), (line, at)) if across else ((at, line - 1), (at, line))
                for at in range(side)
            ]
            at = 0
            for weight, run in groupby(_weight(*map(region.get, pair)) for pair in neighbours):
                start, at = at, at + len(list(run))
                if weight is not None:
                    ends = ((start, line), (at, line)) if across else ((line, start), (line, at))
                    yield weight, *ends


def _weight(first: int | None, second: int | None) -> int | None:
    if first is None or second is None:
        return None if first is second else FRAME
    return CELL if first == second else BOX
