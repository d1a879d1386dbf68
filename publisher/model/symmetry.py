"""Symmetries of the pattern of givens."""

from collections.abc import Callable
from functools import cache

from publisher.model.puzzle import Puzzle

Orbit = tuple[int, ...]

# Where each takes the cell at (row, column), when the last row and column are numbered `last`.
SYMMETRIES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "rotational": lambda row, column, last: (last - row, last - column),
    "quarter": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "diagonal": lambda row, column, last: (column, row),
    "none": lambda row, column, last: (row, column),
}


@cache
def orbits(symmetry: str, side: int, cells: tuple[int, ...]) -> tuple[Orbit, ...]:
    """The sets of cells that must be given or blank together."""
    found = set()
    for cell in cells:
        orbit = set()
        while cell not in orbit:
            orbit.add(cell)
            row, column = SYMMETRIES[symmetry](*divmod(cell, side), side - 1)
            cell = row * side + column
        found.add(tuple(sorted(orbit)))
    return tuple(sorted(found))


def has_symmetry(puzzle: Puzzle, symmetry: str) -> bool:
    return all(
        len({bool(puzzle.givens[cell]) for cell in orbit}) == 1
        for orbit in orbits(symmetry, puzzle.rules.side, puzzle.rules.cells)
    )


def possible_counts(cell_orbits: tuple[Orbit, ...]) -> set[int]:
    """The numbers of givens that whole orbits can add up to."""
    counts = {0}
    for orbit in cell_orbits:
        counts |= {count + len(orbit) for count in counts}
    return counts


def images(cells: tuple[int, ...], symmetry: str, side: int) -> list[tuple[int, ...]]:
    """Some cells in order, and the different places that a symmetry takes them to."""
    found = [cells]
    while True:
        turned = (SYMMETRIES[symmetry](*divmod(cell, side), side - 1) for cell in found[-1])
        image = tuple(row * side + column for row, column in turned)
        if image == cells:
            return found
        found.append(image)
