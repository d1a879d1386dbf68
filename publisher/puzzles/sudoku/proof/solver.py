"""A plain solver that shares nothing with the one that made the puzzles."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from publisher.base.job import checkpoint
from publisher.puzzles.sudoku.proof.lattice import Houses
from publisher.puzzles.sudoku.proof.marks import Cages

# A large grid that has lost clues could otherwise take hours.
MOST_GUESSES = 200_000

Choice = tuple[int, int]  # a cell, and a digit as a bit
Narrow = Callable[[tuple[int, ...]], tuple[int, ...]]  # from some cells' options to those that stay
Demands = Sequence[tuple[tuple[int, ...], Narrow]]


class TooHard(Exception):
    """The search was given up."""


def solutions(
    houses: Houses, givens: Sequence[int], cages: Cages = (), apart: Houses = (), more: Demands = ()
) -> list[tuple[int, ...]]:
    """Return up to two solutions, or raise TooHard. A cell that is in no house holds 0."""
    peers = _peers((*houses, *apart, *(cells for cells, _ in cages)), len(givens))
    every = (1 << len(houses[0])) - 1
    demands: Demands = [
        *((cells, partial(_adding_up, total=total)) for cells, total in _sums(houses, cages)),
        *more,
    ]
    start = [every if others else 0 for others in peers]
    stack = [(start, [(cell, 1 << digit - 1) for cell, digit in enumerate(givens) if digit])]
    found: list[tuple[int, ...]] = []
    for _ in range(MOST_GUESSES):
        if not stack or len(found) == 2:
            return found
        checkpoint()
        before, choices = stack.pop()
        options = before.copy()
        if not _propagate(options, choices, houses, peers, demands):
            continue
        if fork := _fork(options, houses):
            stack += [(options, [choice]) for choice in fork]
        else:
            found.append(tuple(bits.bit_length() for bits in options))
    raise TooHard


@lru_cache(maxsize=32)
def _peers(houses: Houses, cells: int) -> Houses:
    peers: list[set[int]] = [set() for _ in range(cells)]
    for house in houses:
        for cell in house:
            peers[cell].update(house)
    return tuple(tuple(others - {cell}) for cell, others in enumerate(peers))


def _propagate(
    options: list[int], choices: list[Choice], houses: Houses, peers: Houses, demands: Demands
) -> bool:
    """Apply the choices and all that they force to `options`. Return False if a rule breaks."""
    every = (1 << len(houses[0])) - 1
    while True:
        for cell, bit in choices:
            if not options[cell] & bit:
                return False
            options[cell] = bit
            for peer in peers[cell]:
                if options[peer] & bit:
                    rest = options[peer] = options[peer] ^ bit
                    if not rest:
                        return False
                    if not rest & rest - 1:
                        choices.append((peer, rest))
        forced: set[Choice] = set()
        narrowed = False
        for cells, narrow in demands:
            before = tuple(options[cell] for cell in cells)
            for cell, had, has in zip(cells, before, narrow(before), strict=True):
                if not has:
                    return False
                if has != had:
                    options[cell], narrowed = has, True
                    if not has & has - 1:
                        forced.add((cell, has))
        for house in houses:
            settled = once = twice = 0
            for cell in house:
                bits = options[cell]
                if bits & bits - 1:
                    twice |= once & bits
                    once |= bits
                else:
                    settled |= bits
            if once | settled != every:
                return False
            if lone := once & ~twice & ~settled:
                for cell in house:
                    if only := options[cell] & lone:
                        forced.add((cell, only & -only))
        choices = list(forced)
        if not choices and not narrowed:
            return True


def _sums(houses: Houses, cages: Cages) -> Cages:
    """Return the cages, plus a cage for the few cells of a house that its own cages leave over."""
    if not cages:
        return ()
    size, found = len(houses[0]), list(cages)
    for house in houses:
        inside = [cage for cage in cages if set(house).issuperset(cage[0])]
        rest = set(house).difference(*(cells for cells, _ in inside))
        if 0 < len(rest) <= 4:
            found.append((tuple(rest), size * (size + 1) // 2 - sum(total for _, total in inside)))
    return tuple(found)


@lru_cache(maxsize=50_000)
def _adding_up(options: tuple[int, ...], total: int) -> tuple[int, ...]:
    """Return the cells' options that are part of some way to make `total` of different digits."""
    if len(options) == 1:
        return (options[0] & 1 << total - 1 if total > 0 else 0,)
    kept = [0] * len(options)
    for bit in _bits(options[0]):
        rest = _adding_up(tuple(bits & ~bit for bits in options[1:]), total - bit.bit_length())
        if rest[0]:
            kept = [old | new for old, new in zip(kept, (bit, *rest), strict=True)]
    return tuple(kept)


def _fork(options: list[int], houses: Houses) -> list[Choice]:
    """Return a few choices to branch on, of which exactly one holds, or none for a full grid."""
    unsettled = [(bits.bit_count(), cell) for cell, bits in enumerate(options) if bits & bits - 1]
    if not unsettled:
        return []
    count, cell = min(unsettled)
    if count > 2:
        for house in houses:
            for bit in _bits((1 << len(house)) - 1):
                if len(places := [place for place in house if options[place] & bit]) == 2:
                    return [(place, bit) for place in places]
    return [(cell, bit) for bit in _bits(options[cell])]


def _bits(bits: int) -> Iterator[int]:
    return (1 << at for at in range(bits.bit_length()) if bits >> at & 1)
