"""Solves a printed puzzle by search. It shares nothing with the code that makes and grades them.

Each cell has its numbers as the bits of an integer, where the usual solver has each number's cells.
"""

from collections.abc import Mapping
from itertools import product

from publisher.verify.proving import first_two

Place = tuple[int, int]
State = tuple[list[int], set[int]]  # each cell's numbers, and the cells that have just changed
MOST_GUESSES = 20_000


def solutions_of(cells: Mapping[Place, int | None]) -> list[dict[Place, int]] | None:
    """Return up to two ways to number the cells, or None if the search was given up."""
    index, last = {place: at for at, place in enumerate(cells)}, len(cells)
    touching = [
        [
            index[other]
            for other in product((row - 1, row, row + 1), (column - 1, column, column + 1))
            if other in index and other != (row, column)
        ]
        for row, column in cells
    ]
    if not all(number is None or 1 <= number <= last for number in cells.values()):
        return []
    every = (1 << last) - 1
    start = [every if number is None else 1 << number - 1 for number in cells.values()]

    def narrowed(state: State) -> State | None:
        return state if _narrowed(*state, touching) else None

    def guesses(state: State) -> list[State]:
        if not (guess := _guess(options := state[0])):
            return []
        at, number = guess
        cases = (
            [*options[:at], kept, *options[at + 1 :]] for kept in (options[at] ^ number, number)
        )
        return [(case, {at, *touching[at]}) for case in cases]

    def numbers_in(state: State) -> dict[Place, int]:
        return {place: state[0][at].bit_length() for place, at in index.items()}

    return first_two((start, set(range(last))), narrowed, guesses, numbers_in, MOST_GUESSES)


def _narrowed(options: list[int], changed: set[int], touching: list[list[int]]) -> bool:
    """Strike out the numbers that break a rule, and tell whether the rules can still be met."""
    highest = 1 << len(options) - 1
    while changed:
        for at in sorted(changed):
            changed.discard(at)
            # A number needs the one before it in one neighbour, and the one after it in another.
            before, after, supported = 1, highest, 0
            for other in touching[at]:
                follows, precedes = options[other] << 1, options[other] >> 1
                supported |= before & precedes | after & follows
                before, after = before | follows, after | precedes
            if options[at] & ~supported:
                options[at] &= supported
                changed.update(touching[at])
        once = twice = taken = 0
        for numbers in options:
            is_known = not numbers & numbers - 1
            if not numbers or (is_known and numbers & taken):
                return False
            once, twice, taken = once | numbers, twice | once & numbers, taken | numbers * is_known
        if once != 2 * highest - 1:
            return False
        for at, numbers in enumerate(options):
            if numbers & numbers - 1 and (left := numbers & ~twice or numbers & ~taken) != numbers:
                options[at] = left
                changed.update((at, *touching[at]))
    return True


def _guess(options: list[int]) -> tuple[int, int] | None:
    """Return a cell and a number, from the number with fewest cells or the cell with fewest."""
    unknown = [(numbers.bit_count(), at) for at, numbers in enumerate(options)]
    if not (unknown := [cell for cell in unknown if cell[0] > 1]):
        return None
    fewest, at = min(unknown)
    more_than = [0] * min(fewest, 6)  # the numbers that have more than so many cells
    for _, other in unknown:
        for count in range(len(more_than) - 1, 0, -1):
            more_than[count] |= more_than[count - 1] & options[other]
        more_than[0] |= options[other]
    rarest = next(filter(None, (more_than[0] & ~numbers for numbers in more_than)), options[at])
    number = rarest & -rarest
    return min(cell for cell in unknown if options[cell[1]] & number)[1], number
