"""A square grid, and how stars that may not touch fit into sets of its cells.

A set of cells is an integer, in which a cell's bit is its site.
"""

from functools import cache, lru_cache

REMEMBERED = 1 << 16  # sets of cells, for each question about them


class Grid:
    """Holds all that depends only on a grid's size."""

    def __init__(self, side: int) -> None:
        self.side, self.every = side, (1 << side * side) - 1
        row = (1 << side) - 1
        column = self.every // row
        self.rows = [row << at * side for at in range(side)]
        self.columns = [column << at for at in range(side)]
        self._not_first, self._not_last = self.every ^ column, self.every ^ self.columns[-1]
        self.around = [self.spread(1 << site) for site in range(side * side)]
        self.beside = [self.widened(1 << site) ^ 1 << site for site in range(side * side)]
        self.fit = lru_cache(REMEMBERED)(self._fit)
        self.squeeze = lru_cache(REMEMBERED)(self._squeeze)

    def spread(self, cells: int) -> int:
        """Return `cells` and all that touch them, even at a corner."""
        cells |= cells << 1 & self._not_first | cells >> 1 & self._not_last
        return (cells | cells << self.side | cells >> self.side) & self.every

    def widened(self, cells: int) -> int:
        """Return `cells` and all that share a side with them."""
        across = cells << 1 & self._not_first | cells >> 1 & self._not_last
        return (cells | across | cells << self.side | cells >> self.side) & self.every

    def piece(self, cells: int, start: int) -> int:
        """Return those of `cells` that are joined by their sides to the cells in `start`."""
        while (wider := self.widened(start) & cells) != start:
            start = wider
        return start

    def room(self, cells: int, most: int) -> int:
        """Return how many stars fit in `cells`, up to `most`."""
        while most and not self.fit(cells, most):
            most -= 1
        return most

    def _fit(self, cells: int, count: int) -> int:
        """Return `count` of `cells` of which no two touch, or 0 if there are not so many."""
        if count == 1:
            return cells & -cells
        while cells.bit_count() >= count:
            first = cells & -cells
            if others := self.fit(cells & ~self.around[first.bit_length() - 1], count - 1):
                return first | others
            cells ^= first
        return 0

    def _squeeze(self, cells: int, count: int) -> tuple[int, int] | None:
        """Return the cells that must be stars, and those that cannot be, if `cells` hold `count`.

        The second set may reach outside `cells`. Return None if the stars do not fit.
        """
        if not (found := self.fit(cells, count)):
            return None
        # Each way of fitting the stars clears all the cells that it does not use or touch.
        needed, suspects, crowded = found, self.spread(found) ^ found, 0
        while suspects:
            site = suspects.bit_length() - 1
            own = cells & 1 << site
            left = count - bool(own)
            others = self.fit(cells & ~self.around[site], left) if left else 0
            if others or not left:
                found = others | own
                needed &= found
                suspects &= self.spread(found) ^ found
            else:
                crowded |= 1 << site
                suspects ^= 1 << site
        doubtful = needed
        while doubtful:
            cell = doubtful & -doubtful
            needed &= self.fit(cells ^ cell, count) or needed
            doubtful &= needed & ~cell
        return needed, crowded


@cache
def grid_of(side: int) -> Grid:
    return Grid(side)
