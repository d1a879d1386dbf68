"""Tables of every way to fill some cells, in which the ways that still fit are quickly found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_, getitem

from publisher.base.job import checkpoint
from publisher.puzzles.sudoku.model.constraints.constraint import Options, members

Apart = tuple[tuple[int, int], ...]  # the pairs of places that must differ
MOST_UNIONS = 128  # for each place, since a large cage's masks are long


class _Place(dict[int, int]):
    """A table from one place's options to the mask of the fillings that fit them."""

    def __init__(self, size: int) -> None:
        self.having = [0] * (size + 1)  # by digit

    def __missing__(self, options: int) -> int:
        if len(self) >= MOST_UNIONS:
            self.clear()
        self[options] = fitting = sum([self.having[digit] for digit in members(options)])
        return fitting


class Fillings:
    """An index of all the valid ways to fill some cells.

    For each place and digit, it holds a mask with a bit for each filling that has the digit there.
    """

    def __init__(self, places: int, size: int, fillings: Iterable[Sequence[int]]) -> None:
        self._places = [_Place(size) for _ in range(places)]
        for number, filling in enumerate(fillings):
            for place, digit in zip(self._places, filling, strict=True):
                place.having[digit] |= 1 << number

    def narrowed(self, options: Options) -> Options | None:
        """Return each cell's digits that some still valid filling uses, or None if none does."""
        left = reduce(and_, map(getitem, self._places, options))
        if not left:
            return None
        kept = list(options)
        for at, mask in enumerate(options):
            if mask & (mask - 1):
                having = self._places[at].having
                for digit in members(mask):
                    if not having[digit] & left:
                        kept[at] ^= 1 << digit
        return tuple(kept)


@lru_cache(maxsize=4096)
def in_one_line(cells: tuple[int, ...], side: int) -> Apart:
    """Return the pairs of indexes into `cells` whose cells share a row or a column."""
    return tuple(
        (a, b)
        for (a, first), (b, second) in combinations(enumerate(cells), 2)
        if first // side == second // side or first % side == second % side
    )


def fillings_of(
    places: int, size: int, apart: Apart, is_viable: Callable[[tuple[int, ...]], bool]
) -> Iterator[tuple[int, ...]]:
    """Yield each tuple of `places` digits in which the pairs in `apart` differ.

    Every prefix of the tuple, and the whole of it, must also pass `is_viable`.
    """
    before = [[a for a, b in apart if b == at] for at in range(places)]

    def extended(prefix: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if len(prefix) == places:
            yield prefix
            return
        checkpoint()
        taken = [prefix[at] for at in before[len(prefix)]]
        for digit in range(1, size + 1):
            if digit not in taken and is_viable(longer := (*prefix, digit)):
                yield from extended(longer)

    return extended(())
