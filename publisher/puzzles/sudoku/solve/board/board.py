"""All of a puzzle's pencil marks in one integer.

A *field* is one thing that must happen exactly once: a house holds a digit (the field lists its
places), or a cell holds something (the field lists its digits). A field is one bit for each of
its options, under a guard bit that says "still open". A *state* is every field side by side:

    cells ... | rows, columns ... | boxes ...      <- lowest bits

A candidate has a bit in its cell's field and in a field of each of its houses: its *spots*.
Placing it is one AND with a mask of what survives it. Arithmetic works on all fields at once,
because a borrow stops at the field's own guard:

    options & (options + body)     drops the lowest option of every field
    (guards - options) & guards    keeps the guard of each open field with no option left

A solved puzzle has no open field, so its state is 0. (With marks it also has a memory.)
"""

from functools import lru_cache
from itertools import product

from publisher.puzzles.sudoku.model.houses import House
from publisher.puzzles.sudoku.model.puzzle import Grid
from publisher.puzzles.sudoku.model.rules import Rules

State = int
Candidate = tuple[int, int]  # cell, digit


class Board:
    """The bit masks for one set of rules, and the operations that use them on a state."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.size = size = rules.size
        self.width = width = size + 1
        self.house_width = size * width
        self.cells_start = len(rules.houses) * self.house_width
        cell_count = rules.side**2

        # Scopes: the option bits of the fields in which singles are looked for.
        self.boxes = self._option_bits(size * sum(not house.is_line for house in rules.houses))
        self.houses = self._option_bits(size * len(rules.houses))
        self.boxes = self.boxes or self.houses  # with none, a solver scans the lines
        self.everywhere = self._option_bits(size * len(rules.houses) + cell_count)
        self.digit_scopes = [0] + [
            sum(
                self._option_bits(1) << at
                for at in range(first, self.cells_start, self.house_width)
            )
            for first in range(0, self.house_width, width)
        ]
        self._cell_guards = sum(1 << self.cells_start + cell * width + size for cell in rules.cells)
        self._house_starts = sum(1 << at for at in range(0, self.cells_start, self.house_width))

        # Both are indexed by cell, then digit. Digit 0 is a blank, which changes nothing.
        self.spots = [[0] * width for _ in range(cell_count)]
        self.keep = [[0] * width for _ in range(cell_count)]
        # Indexed by the `bit_length()` of any one spot.
        self.candidate_at: list[Candidate] = [(0, 0)] * (self.cells_start + cell_count * width)
        self._fill_tables()
        self._keep_at = [self.keep[cell][digit] for cell, digit in self.candidate_at]

    def _option_bits(self, fields: int) -> int:
        """Return a mask of the candidate bits in the lowest `fields` bit fields of a solver state.

        Each field's guard bit is left out.
        """
        every_field = ((1 << fields * self.width) - 1) // ((1 << self.width) - 1)
        return every_field * ((1 << self.size) - 1)

    def _fill_tables(self) -> None:
        rules, size, width = self.rules, self.size, self.width
        fields = [
            (
                index * self.house_width + (digit - 1) * width,
                [(cell, digit) for cell in house.cells],
            )
            for index, house in enumerate(rules.houses)
            for digit in range(1, width)
        ]
        fields += [
            (self.cells_start + cell * width, [(cell, digit) for digit in range(1, width)])
            for cell in rules.cells
        ]
        self.empty: State = 0
        for start, options in fields:
            self.empty |= ((1 << width) - 1) << start
            for at, (cell, digit) in enumerate(options, start):
                self.spots[cell][digit] |= 1 << at
                self.candidate_at[at + 1] = cell, digit
        self.keep = [[self.empty] * width for _ in self.spots]
        for start, options in fields:
            closed = 1 << start + size
            for cell, digit in options:
                closed |= self.spots[cell][digit]
            survivors = self.empty ^ closed
            for cell, digit in options:
                self.keep[cell][digit] &= survivors
        if rules.variant.sight:
            for cell, digit in product(rules.cells, range(1, width)):
                for other in rules.in_sight_of(cell):
                    self.keep[cell][digit] &= ~self.spots[other][digit]

    def start(self, givens: Grid) -> State | None:
        """Return the solver's starting state for a Sudoku's givens, or None if two clash."""
        state = self.empty
        for cell, digit in enumerate(givens):
            if digit:
                if not state & self.spots[cell][digit]:
                    return None
                state &= self.keep[cell][digit]
        return state

    def without(self, state: State, cell: int, digit: int) -> State:
        """Return `state` with `digit` eliminated from `cell`."""
        return state ^ (state & self.spots[cell][digit])

    def singles(self, state: State, scope: int) -> int:
        """Return the bits in `scope` of the Sudoku singles: candidates with no alternative.

        Each is the last digit for its cell, or the last place for its digit in a house.
        """
        options = state & scope
        guards = (state & (scope | scope << 1)) ^ options
        lone = (guards - (options & (options + scope))) & guards
        return options & (lone - (lone >> self.size))

    def dead_ends(self, state: State, scope: int) -> int:
        """Return a bit for each contradiction in `scope`: a cell or digit with no option left.

        It is the lowest bit of that cell's or digit's field in the state.
        """
        options = state & scope
        guards = (state & (scope | scope << 1)) ^ options
        return ((guards - options) & guards) >> self.size

    def field_at(self, state: State, at: int) -> tuple[House | None, list[Candidate]]:
        """Return the house and the rival candidates for the bit field that holds bit `at`.

        A field lists one cell's digits, or one digit's places in a row, column or box. `at` is an
        index into `candidate_at`. The house is None if the field is a cell's.
        """
        start = (at - 1) // self.width * self.width
        options = state >> start & (1 << self.size) - 1
        house = self.rules.houses[start // self.house_width] if start < self.cells_start else None
        return house, [
            self.candidate_at[start + k + 1] for k in range(self.size) if options >> k & 1
        ]

    def full_houses(self, state: State) -> int:
        """Return the candidate bits of each digit that is the last missing from its house.

        A house is a row, column, box or other set of cells whose digits all differ.
        """
        # Treat each house as one wide field, whose options are the guards of its digits.
        missing = (state & (self.houses << 1) & ~self.houses) >> self.size
        tops = self._house_starts << self.house_width - 1
        others = missing & ((missing | tops) - self._house_starts)
        lone = (tops - others) & tops
        return state & self.houses & (lone - (lone >> self.house_width - 1))

    def place(self, state: State, spots: int) -> State:
        """Return the solver's state after placing each candidate digit whose bit is in `spots`."""
        while spots:
            keep = self._keep_at[spots.bit_length()]
            state &= keep
            spots &= keep
        return state

    def fill_singles(self, state: State, scope: int, wanted: int) -> State:
        """Return the state after placing singles until none is left or `wanted` is settled.

        The puzzle must be known to have a solution. This is the generator's inner loop, which is
        why it inlines `singles` and `place`.
        """
        size, keep_at = self.size, self._keep_at
        fields = scope | scope << 1
        while state & wanted:
            options = state & scope
            guards = (state & fields) ^ options
            lone = (guards - (options & (options + scope))) & guards
            if not lone:
                break
            singles = options & (lone - (lone >> size))
            singles = singles & wanted or singles
            while singles:
                keep = keep_at[singles.bit_length()]
                state &= keep
                singles &= keep
        return state

    def settle(self, state: State, trail: list[int]) -> tuple[State, int] | None:
        """Fill in every forced digit (single), and log each on `trail` as a `candidate_at` index.

        Return the new state and the spots of the fields with the fewest options, or None at a
        contradiction.
        """
        size, keep_at, body = self.size, self._keep_at, self.everywhere
        while state:
            options = state & body
            guards = state ^ options
            carried = options + body  # a field with any option carries into its guard
            if carried & guards != guards:
                return None
            rest = options & carried
            narrowest = (guards - rest) & guards
            if not narrowest:
                while not narrowest:
                    rest &= rest + body
                    narrowest = (guards - rest) & guards
                return state, options & (narrowest - (narrowest >> size))
            singles = options & (narrowest - (narrowest >> size))
            while singles:
                at = singles.bit_length()
                trail.append(at)
                keep = keep_at[at]
                state &= keep
                singles &= keep
        return 0, 0

    def empty_cells(self, state: State) -> int:
        """Return the number of cells that are not yet filled."""
        return (state & self._cell_guards).bit_count()

    def candidates_at(self, spots: int) -> list[Candidate]:
        """Decode a mask of candidate bits into a list of distinct (cell, digit) pairs."""
        found = []
        while spots:
            cell, digit = self.candidate_at[spots.bit_length()]
            found.append((cell, digit))
            spots = self.without(spots, cell, digit)
        return found

    def places(self, state: State) -> list[tuple[int, ...]]:
        """Return, for each house and digit, a mask of the house's cells where the digit can go."""
        mask, size = (1 << self.house_width) - 1, self.size
        starts = range(0, self.cells_start, self.house_width)
        return [_split_house(state >> start & mask, size) for start in starts]

    def candidates(self, state: State) -> list[int]:
        """Return a mask for each cell, with bit `d` set if digit `d` can go there."""
        cells, mask = state >> self.cells_start << 1, (1 << self.width) - 2
        return [cells >> at & mask for at in range(0, len(self.spots) * self.width, self.width)]

    def options(self, state: State) -> list[int]:
        """Return each cell's candidate mask. A board with marks adds the digits of filled cells."""
        return self.candidates(state)

    def candidate_mask(self, state: State) -> int:
        """Return one mask with bit `cell * width + digit` set if the digit can go in the cell."""
        return (state & self.everywhere) >> self.cells_start << 1


@lru_cache(maxsize=4096)
def _split_house(fields: int, size: int) -> tuple[int, ...]:
    mask, width = (1 << size) - 1, size + 1
    return (0, *[fields >> at & mask for at in range(0, size * width, width)])
