"""Checks a nonogram with a SAT solver that shares no code with the engine."""

from itertools import count

from pysat.solvers import Solver

from publisher.puzzles.nonogram.family import FAMILY


def clauses_of(fields):
    """Yield clauses in which a cell's variable is its number from 1, and is true if it is shaded.

    Each run has a variable for each place where it may start.
    """
    rows, columns = fields["runs"]["rows"], fields["runs"]["columns"]
    grid = [[1 + y * len(columns) + x for x in range(len(columns))] for y in range(len(rows))]
    fresh = count(len(rows) * len(columns) + 1)
    for runs, cells in zip(rows + columns, [*grid, *zip(*grid, strict=True)], strict=True):
        slack, first, covers, before = len(cells) - sum(runs) - len(runs) + 1, 0, {}, None
        for run in runs:
            # later[n] is true if the run is pushed along by n cells or more.
            later = [next(fresh) for _ in range(slack + 2)]
            yield from ([later[0]], [-later[-1]])
            for push in range(slack + 1):
                starts = next(fresh)
                yield from (
                    [-later[push + 1], later[push]],
                    [-later[push], later[push + 1], starts],
                )
                yield from ([-starts, later[push]], [-starts, -later[push + 1]])
                if before:
                    yield [-before[push], later[push]]
                for cell in cells[first + push : first + push + run]:
                    covers.setdefault(cell, []).append(starts)
                    yield [-starts, cell]
            first, before = first + run + 1, later
        yield from ([-cell, *covers.get(cell, ())] for cell in cells)
    for cell, given in enumerate((given for row in fields["givens"] for given in row), 1):
        if given is not None:
            yield [cell if given else -cell]


def solutions_of(fields):
    """Return up to two solutions, each as a list of its cells."""
    cells, found = sum(map(len, fields["givens"])), []
    with Solver(name="cadical153", bootstrap_with=clauses_of(fields)) as solver:
        while len(found) < 2 and solver.solve():
            model = solver.get_model()[:cells]
            found.append([int(literal > 0) for literal in model])
            solver.add_clause([-literal for literal in model])
    return found


def faults_of(graded):
    """Return what is wrong with a puzzle's solution, its steps or its grade."""
    cells, puzzle = [cell for row in graded.solution for cell in row], graded.puzzle
    placed = (one for _, step in FAMILY.path(graded) for one in step.placed)
    below = FAMILY.techniques.below(graded.difficulty)
    faults = {
        "solutions": solutions_of(FAMILY.dump(puzzle)) != [cells],
        "step": any(cells[site] != value for site, value in placed),
        "grade": below.finishes(FAMILY.start(puzzle)),
    }
    return [name for name, is_wrong in faults.items() if is_wrong]
