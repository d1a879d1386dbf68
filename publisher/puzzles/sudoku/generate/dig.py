"""Taking clues out of a full grid, and putting some back."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.puzzles.sudoku.generate.swaps import swaps
from publisher.puzzles.sudoku.model.grades import TECHNIQUES, UNIQUENESS_TECHNIQUES, Span
from publisher.puzzles.sudoku.model.puzzle import Grid
from publisher.puzzles.sudoku.model.symmetry import Orbit
from publisher.puzzles.sudoku.solve.board.board import Board, State
from publisher.puzzles.sudoku.solve.board.search import SearchTooLong, completions
from publisher.puzzles.sudoku.solve.rating.rater import (
    LINE_SINGLE,
    NAKED_SINGLE,
    climb,
    fill_singles,
    is_solved_by,
    scope_of_singles,
)

SHORT_SEARCH = 12  # guesses
ASSUMES_ONE_SOLUTION = min(TECHNIQUES[name].low for name in UNIQUENESS_TECHNIQUES)


class ClueGroup(NamedTuple):
    """The clues of one orbit, which stay or go together."""

    cells: Orbit
    keep: State
    spots: int
    bit: int  # a set of groups is the sum of their bits
    # Sets of groups, this one among them, in which a second solution was seen to differ. While
    # this is the only one of a set still given, it must stay, and no search is needed to know it.
    unavoidable: list[int]


class Dug(NamedTuple):
    """The result of a dig: the groups of clues that were kept, and the state that they give."""

    kept: list[ClueGroup]
    state: State  # with their clues placed

    @property
    def clues(self) -> int:
        return sum(len(group.cells) for group in self.kept)


class Digger:
    """A remover of clues from one solution grid, whose puzzles all have one solution.

    It gets quicker as it learns which clues of the grid must stay.
    """

    def __init__(self, board: Board, solution: Grid, orbits: Sequence[Orbit]) -> None:
        self.board, self.solution = board, solution
        # On larger or looser boards a search can run long, so the ladder decides.
        self.searches_quickly = board.rules.variant.is_plain and board.size <= 9
        self.groups = []
        self._true_spots = 0
        self._other_solutions: list[list[int]] = []  # studied only if we dig again
        self._bit_of = [0] * len(solution)
        for at, cells in enumerate(orbits):
            keep, spots = board.empty, 0
            for cell in cells:
                keep &= board.keep[cell][solution[cell]]
                spots |= board.spots[cell][solution[cell]]
                self._bit_of[cell] = 1 << at
            self.groups.append(ClueGroup(cells, keep, spots, 1 << at, []))
            self._true_spots |= spots

    def learn_swaps(self) -> None:
        """Record the small sets of cells whose digits could swap, each of which needs a given.

        They show that many clues must stay, for less than the searches would cost.
        """
        if self.searches_quickly:
            for cells in swaps(self.board.rules, self.solution):
                self.keep_one_of(cells)

    def keep_one_of(self, cells: Iterable[int]) -> None:
        """Require that at least one of `cells` stays a given whenever clues are removed."""
        self._add_unavoidable_set(sum(set(map(self._bit_of.__getitem__, cells))))

    def dig(self, order: Sequence[ClueGroup], ceiling: float = inf, fewest: int = 0) -> Dug:
        """Remove groups of clues from a Sudoku in turn, down to `fewest`, and return the rest.

        The groups must make a solvable puzzle to begin with. Clues stay if steps rated up to
        `ceiling` need them. With no ceiling they stay only to keep the solution unique, so the
        rating may be anything.
        """
        checkpoint()
        board = self.board
        while self._other_solutions:
            self._learn(self._other_solutions.pop())
        # With running ANDs from both ends, the state without any one group costs one AND.
        # The singles that the later groups give are placed once, for all the earlier groups' tests.
        scope, later, after = scope_of_singles(board, ceiling), board.empty, []
        given = clues = 0
        too_few_for_singles = len(board.rules.cells) // 3
        for group in reversed(order):
            after.append(later)
            given |= group.bit
            clues += len(group.cells)
            if later & group.spots:
                later &= group.keep
                if clues > too_few_for_singles:
                    later = board.fill_singles(later, scope, scope)
        before, kept = board.empty, []
        for group in order:
            later, others = after.pop(), given ^ group.bit
            if (
                clues - len(group.cells) >= fewest
                and all(map(others.__and__, group.unavoidable))
                and (not later & group.spots or self._is_deducible(before & later, group, ceiling))
            ):
                given = others
                clues -= len(group.cells)
            else:
                kept.append(group)
                before &= group.keep
        return Dug(kept, before)

    def removed(self, dug: Dug) -> list[ClueGroup]:
        """Return the groups of clues that have been removed from the puzzle `dug`."""
        given = sum(group.bit for group in dug.kept)
        return [group for group in self.groups if not group.bit & given]

    def refill(self, dug: Dug, order: Sequence[ClueGroup], most: int, ratings: Span) -> Dug:
        """Put removed groups of clues back into a puzzle in turn, up to `most` clues in all.

        A group is skipped if it would make the puzzle easier than `ratings`.
        """
        board = self.board
        for group in order:
            state = dug.state & group.keep
            fits = dug.clues + len(group.cells) <= most
            if fits and not is_solved_by(board, state, ratings.below):
                dug = Dug([*dug.kept, group], state)
        return dug

    def givens(self, dug: Dug) -> Grid:
        givens = [0] * len(self.solution)
        for group in dug.kept:
            for cell in group.cells:
                givens[cell] = self.solution[cell]
        return tuple(givens)

    def _is_deducible(self, state: State, group: ClueGroup, ceiling: float) -> bool:
        """Tell whether the digits of `group` follow from the other clues, which `state` holds.

        The puzzle so far can be solved, so the group can be removed if they do.
        """
        board = self.board
        if ceiling <= LINE_SINGLE.value:
            return not fill_singles(board, state, ceiling, group.spots) & group.spots
        if board.rules.marks:  # a search through marks costs more than the ladder
            return not climb(board, state, ceiling, group.spots, ceiling).left
        state = board.fill_singles(state, board.everywhere, group.spots)
        if not state & group.spots:
            return True
        if not self.searches_quickly and ceiling <= NAKED_SINGLE.value:
            return False  # a direct step seldom helps, and costs far more than all the singles
        if ceiling == inf:
            return not self._has_other_solution(state, group, -1)
        # Most often there is a second solution, and on a small board a short search finds it.
        with suppress(SearchTooLong):
            if len(self.solution) <= 81 and self._has_other_solution(state, group, SHORT_SEARCH):
                return False
        if climb(board, state, ceiling, group.spots, ceiling).left:
            return False
        # Steps that assume one solution prove nothing: they can lead back past a second.
        return ceiling < ASSUMES_ONE_SOLUTION or not self._has_other_solution(state, group, -1)

    def _has_other_solution(self, state: State, group: ClueGroup, most_guesses: int) -> bool:
        """Tell whether `state` has a solution that differs from the known one in `group`.

        Any other solution must differ there, and probably in little else, so the search prefers the
        known digits.
        """
        board = self.board
        for cell in group.cells:
            digit = self.solution[cell]
            if state & board.spots[cell][digit]:
                other = board.without(state, cell, digit)
                for trail in completions(board, other, self._true_spots, most_guesses):
                    self._other_solutions.append(trail)
                    return True
                state &= board.keep[cell][digit]
        return False

    def _learn(self, trail: list[int]) -> None:
        """Record where a second solution differs from the intended one, so a clue stays there.

        `trail` holds that solution. Such groups of cells are called an unavoidable set.
        """
        solution, candidate_at = self.solution, self.board.candidate_at
        differing = 0
        for at in trail:
            cell, digit = candidate_at[at]
            if digit != solution[cell]:
                differing |= self._bit_of[cell]
        self._add_unavoidable_set(differing)

    def _add_unavoidable_set(self, differing: int) -> None:
        rest = differing
        while rest:
            group = self.groups[rest.bit_length() - 1]
            group.unavoidable.append(differing)
            rest ^= group.bit
