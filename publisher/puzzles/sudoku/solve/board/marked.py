"""A board for puzzles with marks, such as cages, whose constraints need the placed digits.

The state remembers those digits above its fields, in a bit for each cell and digit. Only placing
another digit in the cell clears that bit.
"""

from copy import copy
from functools import lru_cache, partial

from publisher.puzzles.sudoku.model.puzzle import Puzzle
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.solve.board.board import Board, State
from publisher.puzzles.sudoku.solve.board.watch import Depth, Watch, watch_for

Watches = list[tuple[int, Watch]]  # each with the mask of its cells' options


class MarkedBoard(Board):
    """A board whose state also remembers the placed digits, so that marks can be checked."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        width, self._fields = self.width, self.empty
        self._memory_start = self._fields.bit_length() + width
        digits = (1 << width) - 2
        memory = sum(digits << cell * width for cell in rules.cells)
        self.empty |= memory << self._memory_start
        for cell in rules.cells:
            self.keep[cell][0] = self.empty
            for digit in range(1, width):
                others = (digits ^ 1 << digit) << cell * width
                self.keep[cell][digit] |= (memory ^ others) << self._memory_start
        self._keep_at = [self.keep[cell][digit] for cell, digit in self.candidate_at]
        self._all_options = memory
        self._guards = sum(1 << (cell + 1) * width for cell in rules.cells)
        # Puzzles that share a constraint share its cached results.
        self._watch = lru_cache(maxsize=1024)(partial(watch_for, self))
        self._watches: dict[Depth, Watches] = {}

    def for_rules(self, rules: Rules) -> "MarkedBoard":
        """Return a copy of this board that uses `rules`, which must have the same houses."""
        board = copy(self)
        board.rules, board._watches = rules, {}
        return board

    def watches(self, depth: Depth) -> Watches:
        """Return for each constraint its cells' bit mask and a cache of what it deduces.

        `depth` says how hard the constraints are examined.
        """
        if depth not in self._watches:
            every = (self._watch(constraint, depth) for constraint in self.rules.constraints)
            self._watches[depth] = [(watch.mask, watch) for watch in every]
        return self._watches[depth]

    def packed_options(self, state: State, depth: Depth) -> int:
        """Return the options of every cell, packed side by side into one integer.

        Up to `Depth.LIMITS` only placed digits count, so an empty cell has every digit as an
        option.
        """
        memory = state >> self._memory_start
        if depth <= Depth.LIMITS:
            return memory
        cells = state >> self.cells_start << 1
        guards = cells & self._guards
        return memory & ~((guards - (guards >> self.size)) & ~cells)

    def found_by_marks(self, state: State, depth: Depth) -> int:
        """Return the candidate bits that marks such as cages rule out, or `BROKEN` if one fails.

        At `Depth.SINGLES`, return the spots to place instead.
        """
        options, spots = self.packed_options(state, depth), 0
        for mask, watch in self.watches(depth):
            spots |= watch[options & mask]
        return spots if spots < 0 else spots & state

    def stalled_under(self, watches: Watches, state: State, depth: Depth) -> State:
        """Return the state in which singles and only these of the board's `watches` run out.

        The puzzle must be known to have a solution.
        """
        everywhere = self.everywhere
        while (state := self.fill_singles(state, everywhere, everywhere)) & everywhere:
            options, spots = self.packed_options(state, depth), 0
            for mask, watch in watches:
                spots |= watch[options & mask]
            if not (spots := spots & state):
                break
            state ^= spots
        return state

    def options(self, state: State) -> list[int]:
        """Return a mask for each cell: its candidates if it is empty, or else its digit."""
        memory, width = state >> self._memory_start, self.width
        mask = (1 << width) - 2
        return [
            candidates or memory >> cell * width & mask
            for cell, candidates in enumerate(self.candidates(state))
        ]

    def settle(self, state: State, trail: list[int]) -> tuple[State, int] | None:
        while True:
            start = len(trail)
            settled = super().settle(state & self._fields, trail)
            if settled is None:
                return None
            for at in trail[start:]:
                state &= self._keep_at[at]
            spots = self.found_by_marks(state, Depth.FILLINGS)
            if spots < 0:
                return None
            if not spots:
                return (state, settled[1]) if settled[0] else (0, 0)
            state ^= spots


_plain_board = lru_cache(maxsize=12)(Board)
_marked_board = lru_cache(maxsize=12)(MarkedBoard)


def board_for(rules: Rules) -> Board:
    """Return the board for `rules`. Rules with the same houses share their cached masks."""
    if not rules.marks:
        return _plain_board(rules)
    return _marked_board(rules.unmarked).for_rules(rules)


@lru_cache(maxsize=1)  # a puzzle is counted, rated and surveyed in turn
def set_up(puzzle: Puzzle) -> tuple[Board, State | None]:
    """Return the puzzle's board and its state with the givens placed.

    The state is None if two givens clash.
    """
    board = board_for(puzzle.rules)
    return board, board.start(puzzle.givens)
