"""A second opinion on a Star Battle's stored fields. It shares no code with the engine."""

from itertools import chain, product

from pysat.card import CardEnc
from pysat.solvers import Cadical153


def solutions(fields):
    """Return up to two solutions, as a SAT solver finds them."""
    span = range(len(fields["regions"]))
    number = {at: count for count, at in enumerate(product(span, span), 1)}
    units, clauses, top, found = {}, [], len(number), []
    for (r, c), own in number.items():
        for unit in (("row", r), ("column", c), fields["regions"][r][c]):
            units.setdefault(unit, []).append(own)
        later = ((r, c + 1), (r + 1, c - 1), (r + 1, c), (r + 1, c + 1))
        clauses += [[-own, -number[at]] for at in later if at in number]
    for unit in units.values():
        exactly = CardEnc.equals(unit, fields["stars"], top_id=top)
        clauses, top = clauses + exactly.clauses, max(top, exactly.nv)
    with Cadical153(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            true = set(solver.get_model()) & set(number.values())
            found.append([[int(number[r, c] in true) for c in span] for r in span])
            solver.add_clause([-literal for literal in true])
    return found


def faults_of(fields, steps):
    """Return what is wrong with a graded puzzle's fields, and with the steps that solve it."""
    solution, names = ([*chain(*fields[key])] for key in ("solution", "regions"))
    checks = {
        "another solution": solutions(fields) != [fields["solution"]],
        "a wrong step": any(solution[at] != value for step in steps for at, value in step.placed),
        "a giveaway": fields["difficulty"] != "easy" and min(map(names.count, names)) == 1,
    }
    return [name for name, is_wrong in checks.items() if is_wrong]
