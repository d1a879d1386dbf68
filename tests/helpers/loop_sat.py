"""Loop puzzles by a SAT solver, which shares no code with the engine.

There is a variable for each cell, which is true inside the loop. The outline of the inside is one
loop if the inside is all joined, and so is the outside.
"""

from itertools import product

from pysat.solvers import Solver

from publisher.puzzles.loop.family import FAMILY

NEXT_TO = ((-1, 0), (0, 1), (1, 0), (0, -1))


def solutions_of(givens):
    """Up to two solutions."""
    rows, columns = len(givens), len(givens[0])
    cells = {place: at for at, place in enumerate(product(range(rows), range(columns)), 2)}
    frame = set(product(range(-1, rows + 1), range(-1, columns + 1)))

    def near(y, x):
        return [(y + down, x + across) for down, across in NEXT_TO]

    def variable(place):
        return cells.get(place, 1)  # 1 is all that lies round the grid

    def parts(places):
        while places:
            part, waiting = set(), [places.pop()]
            while waiting:
                part.add(place := waiting.pop())
                waiting += (found := places.intersection(near(*place)))
                places -= found
            yield part

    clauses = [[-1], list(cells.values())]
    for (y, x), own in cells.items():
        for signs in product((1, -1), repeat=5) if givens[y][x] is not None else ():
            if signs[1:].count(-signs[0]) != givens[y][x]:
                involved = [own, *map(variable, near(y, x))]
                clauses.append([sign * one for sign, one in zip(signs, involved, strict=True)])
        a, b, c, d = map(variable, ((y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)))
        clauses += [[a, -b, -c, d], [-a, b, c, -d]]  # the loop would touch itself
    found = []
    with Solver(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            model = solver.get_model()
            inside = {place for place, own in cells.items() if model[own - 1] > 0}
            islands = list(parts(set(inside)))
            lakes = [part for part in parts(frame - inside) if (-1, -1) not in part]
            for part in lakes + islands * (len(islands) > 1):
                shore = {other for place in part for other in near(*place)} - part
                sign, others = (1, []) if part in lakes else (-1, [-cells[min(inside - part)]])
                cut = [sign * cells[min(part)], *(-sign * variable(place) for place in shore)]
                solver.add_clause(cut + others)
            if len(islands) == 1 and not lakes:
                grid = ((int((y, x) in inside) for x in range(columns)) for y in range(rows))
                found.append(tuple(map(tuple, grid)))
                solver.add_clause([-one for one in model[1:]])
    return found


def is_line(solution, site):
    """Whether an edge parts inside from outside. Its site is its place among half cells."""
    rows, columns = len(solution), len(solution[0])
    y, x = divmod(site - rows * columns, 2 * columns + 3)
    assert (y + x) % 2, "a step decided something that is no edge"
    pair = (y // 2 - 1, x // 2 - 1), ((y - 1) // 2, (x - 1) // 2)
    first, second = (0 <= r < rows and 0 <= c < columns and solution[r][c] for r, c in pair)
    return first != second


def faults_of(graded):
    """What is wrong with a graded puzzle: its solutions, its steps or its grade."""
    faults = []
    if solutions_of(graded.puzzle.givens) != [graded.solution]:
        faults.append("not just the stated solution")
    placed = (one for _, step in FAMILY.path(graded) for one in step.placed)
    if any(is_line(graded.solution, site) != value for site, value in placed):
        faults.append("a step contradicts the solution")
    if FAMILY.techniques.below(graded.difficulty).finishes(FAMILY.start(graded.puzzle)):
        faults.append("the grade below finishes it")
    return faults
