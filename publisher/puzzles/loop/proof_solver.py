"""The proof's own solver, which shares nothing with the ladder.

It knows only the rules: each number's count, no lines or two at a dot, and a single loop. Before
each guess it tries both values of every edge, and it guesses where they lead furthest.
"""

from collections.abc import Sequence
from itertools import accumulate, product
from operator import xor
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.logic.model import Rows

MOST_TRIES = 400_000
OPEN = -1

Dot = tuple[int, int]


class _Drawing(NamedTuple):
    values: list[int]  # of each edge: 1 for a line, 0 for none, or OPEN
    mates: dict[Dot, Dot]  # for each end of a line, its other end


class _Search:
    def __init__(self, givens: Rows) -> None:
        self.rows, self.columns, self.tries = len(givens), len(givens[0]), 0
        dots = list(product(range(self.rows + 1), range(self.columns + 1)))
        self.edges = [((y, x), (y, x + 1)) for y, x in dots if x < self.columns]
        self.edges += [((y, x), (y + 1, x)) for y, x in dots if y < self.rows]
        self.named = {ends: edge for edge, ends in enumerate(self.edges)}
        at_dots: dict[Dot, list[int]] = {dot: [] for dot in dots}
        for edge, ends in enumerate(self.edges):
            for dot in ends:
                at_dots[dot].append(edge)
        # A rule is some edges, and the numbers of lines that they may have.
        self.rules: list[tuple[Sequence[int], Sequence[int]]] = [
            (edges, (0, 2)) for edges in at_dots.values()
        ]
        for y, x in product(range(self.rows), range(self.columns)):
            if givens[y][x] is not None:
                a, b, c, d = (y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)
                sides = [self.named[ends] for ends in ((a, b), (a, c), (b, d), (c, d))]
                self.rules.append((sides, (givens[y][x],)))
        self.rules_of: list[list[int]] = [[] for _ in self.edges]
        for rule, (edges, _) in enumerate(self.rules):
            for edge in edges:
                self.rules_of[edge].append(rule)

    def followed(self, start: _Drawing, due: list[tuple[int, int]]) -> _Drawing | None:
        """Return a drawing with some values and all that they force, or None if a rule breaks."""
        self.tries += 1
        values, mates = start.values.copy(), start.mates.copy()
        while due:
            edge, value = due.pop()
            if values[edge] != OPEN:
                if values[edge] != value:
                    return None
                continue
            values[edge] = value
            for rule in self.rules_of[edge]:
                edges, totals = self.rules[rule]
                now = [values[one] for one in edges]
                lines, spare = now.count(1), now.count(OPEN)
                if not (left := [total for total in totals if lines <= total <= lines + spare]):
                    return None
                if spare and len(left) == 1 and left[0] in (lines, lines + spare):
                    due += ((one, int(left[0] > lines)) for one in edges if values[one] == OPEN)
            if value:
                first, second = self.edges[edge]
                far, other = mates.pop(first, first), mates.pop(second, second)
                if far != second:
                    mates[far], mates[other] = other, far
                elif mates:
                    return None
                else:  # the loop is closed, so there are no more lines
                    due += ((one, 0) for one, known in enumerate(values) if known == OPEN)
        return _Drawing(values, mates)

    def narrowed(self, drawing: _Drawing) -> list[_Drawing]:
        """Return the two drawings to go on from, a finished one alone, or none."""
        best: list[_Drawing] = []
        while not best and OPEN in drawing.values:
            before, most = drawing, 0
            for edge in range(len(self.edges)):
                if drawing.values[edge] != OPEN:
                    continue
                checkpoint()
                tried = (self.followed(drawing, [(edge, value)]) for value in (0, 1))
                if not (both := [one for one in tried if one]):
                    return []
                if len(both) == 1:
                    drawing = both[0]
                elif drawing is before:
                    spare = drawing.values.count(OPEN)
                    first, second = (spare - one.values.count(OPEN) for one in both)
                    if first * second > most:
                        best, most = both, first * second
            if drawing is not before:
                best = []
        return best or [drawing]

    def inside(self, values: list[int]) -> Rows:
        """Return a grid with 1 in each cell that has an odd number of lines to its left."""
        lefts = (
            (values[self.named[(y, x), (y + 1, x)]] for x in range(self.columns))
            for y in range(self.rows)
        )
        return tuple(tuple(accumulate(row, xor)) for row in lefts)


def loops(givens: Rows) -> list[Rows] | None:
    """Return up to two solutions of a puzzle, or None to give up."""
    search, found = _Search(givens), list[Rows]()
    waiting = [_Drawing([OPEN] * len(search.edges), {})]
    while waiting and len(found) < 2:
        if search.tries > MOST_TRIES:
            return None
        onward = search.narrowed(waiting.pop())
        if len(onward) != 1:
            waiting += onward
        elif 1 in onward[0].values:
            found.append(search.inside(onward[0].values))
    return found
