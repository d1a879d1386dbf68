"""Reads a printed Suguru, and solves it with rules and a search of its own."""

from collections import Counter
from itertools import product

from publisher.logic.model import Rows
from publisher.logic.proof import Printed
from publisher.logic.region_proof import RegionProof, regions_in
from publisher.puzzles.suguru.model import Suguru
from publisher.verify.proving import first_two

MOST_GUESSES = 50_000

Cell = tuple[int, int]
Left = dict[Cell, frozenset[int]]  # the digits that each cell may still hold
State = tuple[Left, set[Cell]]  # with the cells whose changes are still to follow up


class SuguruProof(RegionProof):
    def puzzle_in(self, grid: Printed, claimed: Suguru) -> Suguru | None:
        rows, regions = self.values_in(grid), regions_in(grid)
        is_sound = all(cell is None or cell in range(1, 10) for row in rows for cell in row)
        return Suguru(rows, regions) if is_sound and regions else None

    def solutions(self, puzzle: Suguru) -> list[Rows] | None:
        return _Search(puzzle).solutions()


class _Search:
    """Guesses first at the cells that have most often run out of digits."""

    def __init__(self, puzzle: Suguru) -> None:
        self._givens = puzzle.givens
        names = {(r, c): name for r, row in enumerate(puzzle.regions) for c, name in enumerate(row)}
        members: dict[int, list[Cell]] = {}
        for at, name in names.items():
            members.setdefault(name, []).append(at)
        self._region = {at: members[name] for at, name in names.items()}
        self._rivals = {
            (r, c): {*own, *product((r - 1, r, r + 1), (c - 1, c, c + 1))} - {(r, c)} & names.keys()
            for (r, c), own in self._region.items()
        }
        self._failures = Counter[Cell]()

    def solutions(self) -> list[Rows] | None:
        """Return up to two solutions, or None if that takes too long."""
        start: Left = {}
        for (r, c), own in self._region.items():
            digits, given = frozenset(range(1, len(own) + 1)), self._givens[r][c]
            start[r, c] = digits & {given} if given else digits
        state = start, set(start)
        return first_two(state, self._narrowed, self._guesses, self._grid, MOST_GUESSES)

    def _guesses(self, state: State) -> list[State]:
        left, _ = state
        if not (undecided := [at for at, digits in left.items() if len(digits) > 1]):
            return []
        at = min(undecided, key=lambda at: len(left[at]) / (1 + self._failures[at]))
        return [(left | {at: frozenset([digit])}, {at}) for digit in left[at]]

    def _grid(self, state: State) -> Rows:
        rows, columns = range(len(self._givens)), range(len(self._givens[0]))
        return tuple(tuple(min(state[0][r, c]) for c in columns) for r in rows)

    def _narrowed(self, state: State) -> State | None:
        """Follow up some cells' changes in place. Return None if a rule is broken."""
        left, changed = state
        while changed:
            region = self._region[changed.pop()]
            changed.difference_update(region)
            cuts = []  # each is a cell, and digits that it cannot hold
            for digit in range(1, len(region) + 1):
                places = [at for at in region if digit in left[at]]
                places = [at for at in places if len(left[at]) == 1][:1] or places
                if not places or not all(left[at] for at in region):
                    self._failures.update(region)
                    return None
                if len(places) == 1:
                    cuts.append((places[0], left[places[0]] - {digit}))
                barred = set.intersection(*(self._rivals[at] for at in places))
                cuts += [(at, frozenset([digit])) for at in barred if digit in left[at]]
            for at, digits in cuts:
                if left[at] & digits:
                    left[at] -= digits
                    changed.add(at)
        return state
