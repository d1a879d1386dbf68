"""A grid read along all its rows, columns and diagonals, as one text that is quick to search."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from publisher.puzzles.size import Size
from publisher.puzzles.word_search.model import NO_CELL

Span = tuple[int, ...]  # cells in a line, each numbered in reading order


@lru_cache(maxsize=32)
def _route(size: Size) -> Span:
    """Return the cells of every line in turn, with -1 after each line."""
    columns, rows = size
    route = []
    for down, across in ((0, 1), (1, 0), (1, 1), (-1, 1)):
        for cell in range(columns * rows):
            row, column = divmod(cell, columns)
            if 0 <= row - down < rows and column >= across:
                continue  # a line runs through this cell, and does not start at it
            while 0 <= row < rows and column < columns:
                route.append(row * columns + column)
                row, column = row + down, column + across
            route.append(-1)
    return tuple(route)


class Lines:
    """Every line of a grid, each running rightwards or straight down."""

    def __init__(self, letters: Sequence[str], size: Size) -> None:
        self.route = _route(size)
        self.text = "".join(itemgetter(*self.route)([*letters, NO_CELL]))

    def places_of(self, word: str) -> Iterator[Span]:
        """Yield the cells of each place where a word is. A palindrome is read only one way."""
        for spelling in dict.fromkeys((word, word[::-1])):
            at = self.text.find(spelling)
            while at >= 0:
                yield self.route[at : at + len(word)][:: 1 if spelling == word else -1]
                at = self.text.find(spelling, at + 1)
