"""Reads a printed Star Battle, and solves it with rules and a search of its own."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import comb

from publisher.logic.model import Rows
from publisher.logic.proof import Printed, PrintedCell
from publisher.logic.region_proof import RegionProof, regions_in
from publisher.logic.regions import Place, members
from publisher.puzzles.star_battle.model import StarBattle
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import Reading
from publisher.verify.proving import first_two, last_numbers
from publisher.verify.read.page import PrintedPage, Rect

MOST_GUESSES = 50_000
MOST_WAYS = 400  # that are listed for one row, column or region
STAR_WIDTH = 0.4  # the least share of its cell
DARK = 0.5  # the least tone of a star

Cells = frozenset[Place]
State = tuple[Cells, Cells]  # the undecided cells, and the stars


class StarBattleProof(RegionProof):
    def value_in(self, cell: PrintedCell) -> object:
        least = STAR_WIDTH * (cell.box.right - cell.box.left)
        marks = (one.box for one in cell.shapes if one.filled and one.tone > DARK)
        is_star = any(min(box.right - box.left, box.top - box.bottom) > least for box in marks)
        return cell.text or (1 if is_star else None)

    def answer_in(self, grid: Printed) -> Rows:
        return tuple(tuple(cell or 0 for cell in row) for row in self.values_in(grid))

    def read(self, region: PrintedPage, box: Rect) -> Reading:
        reading = super().read(region, box)
        return reading._replace(is_full=any(1 in row for row in self.values_in(reading.contents)))

    def puzzle_in(self, grid: Printed, claimed: StarBattle) -> StarBattle | None:
        is_empty = self.values_in(grid) == claimed.givens
        regions = regions_in(grid)
        return StarBattle(regions, claimed.stars) if is_empty and regions else None

    def solutions(self, puzzle: StarBattle) -> list[Rows] | None:
        return _Search(puzzle).solutions()

    def kind_of(self, puzzle: StarBattle) -> tuple[list[str], str]:
        return [f"{puzzle.type} {puzzle.stars}"], ""

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        row, column = last_numbers(hint.text, 2)
        is_inside = all(1 <= at <= len(claim.solution) for at in (row, column))
        return not hint.heading or (is_inside and claim.solution[row - 1][column - 1] == 1)


class _Search:
    """Lists the ways to finish each row, column and region, and guesses where they are few."""

    def __init__(self, puzzle: StarBattle) -> None:
        self._each, self._span = puzzle.stars, range(len(puzzle.regions))
        lines = [[(at, other) for other in self._span] for at in self._span]
        lines += [[place[::-1] for place in line] for line in lines]
        self._groups = [*map(frozenset, (*members(puzzle.regions).values(), *lines))]
        self._near = {
            (r, c): frozenset(product((r - 1, r, r + 1), (c - 1, c, c + 1))) - {(r, c)}
            for r, c in product(self._span, repeat=2)
        }
        self._ways, self._failures = cache(self._listed), Counter[Cells]()

    def solutions(self) -> list[Rows] | None:
        """Return up to two solutions, or None if that takes too long."""
        start: State = frozenset(self._near), frozenset()
        return first_two(start, self._narrowed, self._guesses, self._grid, MOST_GUESSES)

    def _guesses(self, state: State) -> list[State]:
        free, stars = state
        if not free:
            return []
        group = min(
            (group for group in self._groups if group & free),
            key=lambda group: len(group & free) / (1 + self._failures[group]),
        )
        rest = free - {at := min(group & free)}
        return [(rest, stars), (rest - self._near[at], stars | {at})]

    def _grid(self, state: State) -> Rows:
        return tuple(tuple(int((r, c) in state[1]) for c in self._span) for r in self._span)

    def _narrowed(self, state: State) -> State | None:
        """Return the undecided cells and the stars once nothing more follows, or None."""
        (free, stars), before = state, None
        while before != free:
            before = free
            for group in self._groups:
                if not (ways := self._ways(group & free, self._each - len(group & stars))):
                    self._failures[group] += 1
                    return None
                if ways[0] or ways[1]:
                    stars, free = stars | ways[0], free - ways[0] - ways[1]
        return free, stars

    def _listed(self, cells: Cells, count: int) -> tuple[Cells, Cells] | None:
        """Return the stars and the empty cells that all ways share, or None if there is no way."""
        if count < 0:
            return None
        if comb(len(cells), count) > MOST_WAYS:
            return frozenset(), frozenset()
        stars, empty = [], []
        for way in map(frozenset, combinations(cells, count)):
            if way.isdisjoint(near := frozenset[Place]().union(*map(self._near.__getitem__, way))):
                stars.append(way)
                empty.append(near | (cells - way))
        return (stars[0].intersection(*stars), empty[0].intersection(*empty)) if stars else None
