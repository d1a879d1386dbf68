"""A board with marks. Their constraints need the digits that were placed, so it remembers them.

Above the fields lies a bit for each cell and digit, which only placing another digit there clears.
"""

from copy import copy
from functools import lru_cache

from publisher.model.marks import Mark
from publisher.model.rules import Rules
from publisher.solve.board.board import Board, State


class MarkedBoard(Board):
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

    def options(self, state: State) -> list[int]:
        """By cell: its candidates, or else the digit that is in it."""
        memory, width = state >> self._memory_start, self.width
        mask = (1 << width) - 2
        return [
            candidates or memory >> cell * width & mask
            for cell, candidates in enumerate(self.candidates(state))
        ]

    def last_cells(self, state: State) -> list[tuple[Mark, int, int]]:
        candidates, found = self.candidates(state), []
        memory, width = state >> self._memory_start, self.width
        for constraint in self.rules.constraints:
            empty = [cell for cell in constraint.cells if candidates[cell]]
            if len(empty) == 1:
                others = (
                    (memory >> cell * width & (1 << width) - 1).bit_length() - 1
                    for cell in constraint.cells
                    if cell != empty[0]
                )
                found.append((constraint.mark, empty[0], constraint.last_digit(others)))
        return found

    def settle(self, state: State, trail: list[int]) -> tuple[State, int] | None:
        while True:
            start = len(trail)
            settled = super().settle(state & self._fields, trail)
            if settled is None:
                return None
            for at in trail[start:]:
                state &= self._keep_at[at]
            narrowed = self._narrowed(state)
            if narrowed is None:
                return None
            if narrowed == state:
                return (state, settled[1]) if settled[0] else (0, 0)
            state = narrowed

    def _narrowed(self, state: State) -> State | None:
        options = self.options(state)
        for constraint in self.rules.constraints:
            before = tuple([options[cell] for cell in constraint.cells])
            after = constraint.narrowed(before)
            if after is None:
                return None
            if after == before:
                continue
            for cell, had, has in zip(constraint.cells, before, after, strict=True):
                for digit in range(1, self.width):
                    if (had ^ has) >> digit & 1:
                        state = self.without(state, cell, digit)
        return state


_plain_board = lru_cache(maxsize=12)(Board)
_marked_board = lru_cache(maxsize=12)(MarkedBoard)


def board_for(rules: Rules) -> Board:
    """The board for some rules. Its masks depend only on the houses, so they are shared."""
    if not rules.marks:
        return _plain_board(rules)
    board = copy(_marked_board(rules.unmarked))
    board.rules = rules
    return board
