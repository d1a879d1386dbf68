"""Checks a Bridges puzzle with a SAT solver, which shares no code with the engine."""

from collections import defaultdict
from itertools import combinations

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Cadical153

from publisher.puzzles.bridges.family import FAMILY


def solutions_of(givens):
    """Up to two. A model that falls apart gets a clause that some bridge must leave each part."""
    numbers = {(r, c): n for r, row in enumerate(givens) for c, n in enumerate(row) if n}
    pool, pairs, over = IDPool(), [], defaultdict(list)
    for r, c in numbers:
        for ray in ([(r, x) for x in range(c + 1, 30)], [(y, c) for y in range(r + 1, 30)]):
            if end := next((place for place in ray if place in numbers), None):
                pairs.append(((r, c), end))
                for place in ray[: ray.index(end)]:
                    over[place].append(pairs[-1])
    one, two = ({pair: pool.id((count, pair)) for pair in pairs} for count in (1, 2))
    clauses = [[-two[pair], one[pair]] for pair in pairs]
    clauses += [[-one[a], -one[b]] for both in over.values() for a, b in combinations(both, 2)]
    for island, number in numbers.items():
        own = [bridge[pair] for pair in pairs if island in pair for bridge in (one, two)]
        if number > len(own):
            return []
        clauses += CardEnc.equals(own, number, vpool=pool).clauses
    found, every = [], [*one.values(), *two.values()]
    with Cadical153(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            true = set(solver.get_model())
            used = [pair for pair in pairs if one[pair] in true]
            parts = {island: frozenset([island]) for island in numbers}
            for a, b in used:
                parts |= dict.fromkeys(whole := parts[a] | parts[b], whole)
            if len({*parts.values()}) == 1:
                found.append(tuple(sorted((*a, *b, 1 + (two[a, b] in true)) for a, b in used)))
                solver.add_clause([-bridge if bridge in true else bridge for bridge in every])
                continue
            for part in {*parts.values()}:
                solver.add_clause([one[a, b] for a, b in pairs if (a in part) != (b in part)])
    return found


def faults_of(graded):
    puzzle, islands = graded.puzzle, graded.puzzle.islands
    placed = (one for _, step in FAMILY.path(graded) for one in step.placed)
    easier = FAMILY.techniques.below(graded.difficulty)
    faults = {
        "other solutions": solutions_of(puzzle.givens) != [graded.solution],
        "a wrong step": any(FAMILY.value_in(graded.solution, at) != value for at, value in placed),
        "too easy": easier.finishes(FAMILY.start(puzzle)),
        "side by side": any((r + 1, c) in islands or (r, c + 1) in islands for r, c in islands),
    }
    return [fault for fault, is_found in faults.items() if is_found]
