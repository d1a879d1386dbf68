"""Functions that cut a grid, or a patch of one, into cages."""

from collections.abc import Callable, Sequence
from functools import cache

from publisher.base.chance import shuffled
from publisher.puzzles.sudoku.model.areas import neighbours
from publisher.puzzles.sudoku.model.marks import Mark
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.model.variant import Sketch

LARGEST_CAGE = 6
CageTest = Callable[[Sequence[int]], object]  # whether some cells can be a cage


def patch_round(cell: int, rules: Rules, kind: str) -> tuple[list[Mark], list[int]]:
    """Remove the cages at and beside `cell`, and return the marks left and the cells freed."""
    near = {cell, *neighbours(rules.side)[cell]}
    cages = [mark for mark in rules.marks if mark.kind == kind and not near.isdisjoint(mark.cells)]
    kept = [mark for mark in rules.marks if mark not in cages]
    return kept, [member for cage in cages for member in cage.cells]


def cut(
    cells: Sequence[int], sketch: Sketch, sizes: Sequence[int], can_be_cage: CageTest | None = None
) -> list[tuple[int, ...]]:
    """Split `cells` at random into connected groups, each grown towards one of `sizes`.

    By default a group has different digits and at least two cells. With `can_be_cage`, any group
    that passes that test will do, and so will a single cell.
    """
    while not (groups := _try_grouping(cells, sketch, sizes, can_be_cage)):
        pass
    return [tuple(sorted(group)) for group in groups]


def _sweep_order(cells: Sequence[int], sketch: Sketch) -> list[int]:
    """Return the cells sorted by rows or by columns, starting from a random corner.

    With a fixed corner, a small grid would nearly always be cut the same way.
    """
    down, across, turn = (sketch.random.choice((1, -1)) for _ in range(3))
    return sorted(cells, key=_sweep_places(sketch.rules.side, down, across, turn).__getitem__)


@cache
def _sweep_places(side: int, down: int, across: int, turn: int) -> list[tuple[int, ...]]:
    """Return for each cell the key that sorts it into its place in one sweep of the grid."""
    return [(down * row, across * column)[::turn] for row in range(side) for column in range(side)]


def _try_grouping(
    cells: Sequence[int], sketch: Sketch, sizes: Sequence[int], can_be_cage: CageTest | None
) -> list[list[int]] | None:
    """Try once to split `cells` into groups, and return None if a cell is left stranded."""
    beside, free = neighbours(sketch.rules.side), set(cells)
    digits, random = sketch.solution, sketch.random
    groups: list[list[int]] = []
    # Going row by row leaves fewer cells stranded than going at random.
    starts = _sweep_order(cells, sketch) if can_be_cage else sorted(cells)
    for start in starts:
        if start not in free:
            continue
        free.remove(start)
        group, wanted = [start], random.choice(sizes)
        while len(group) < wanted:
            near = [other for cell in group for other in beside[cell] if other in free]
            if can_be_cage:
                room = [cell for cell in near if can_be_cage([*group, cell])]
            else:
                taken = [digits[cell] for cell in group]
                room = [cell for cell in near if digits[cell] not in taken]
            if not room:
                break
            group.append(random.choice(room))
            free.remove(group[-1])
        if len(group) > 1 or can_be_cage:
            groups.append(group)
            continue
        hosts = [
            host
            for host in groups
            if len(host) < LARGEST_CAGE
            and any(cell in host for cell in beside[start])
            and all(digits[cell] != digits[start] for cell in host)
        ]
        if not hosts:
            return None
        min(shuffled(hosts, random), key=len).append(start)
    return groups
