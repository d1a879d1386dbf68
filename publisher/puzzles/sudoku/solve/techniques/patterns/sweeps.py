"""The commonest techniques as *sweeps*, which take all their steps at once and keep no evidence.

A rating needs only the state that the steps lead to. Arithmetic on the whole state finds that many
times sooner than a finder can. Each sweep returns what applying every step of its finder would
give, in a position that has a solution and no hidden single.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from publisher.puzzles.sudoku.model.constraints.constraint import members
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.solve.board.board import State
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.position import Position


def locked(from_lines: bool, position: Position) -> State:
    """Return the state after every claiming step if `from_lines`, or else every pointing step."""
    state = position.state
    for victims, _ in _locks(position, from_lines):
        state ^= state & victims
    return state


def direct_locked(from_lines: bool, position: Position) -> State:
    """Return the state after placing each hidden single that one locked digit leaves."""
    board, state, singles = position.board, position.state, 0
    for victims, like_houses in _locks(position, from_lines):
        singles |= board.singles(state ^ victims, like_houses)
    return board.place(state, singles)


def naked_pairs(position: Position) -> State:
    """Return the state after every naked pair has taken its digits from the rest of its houses."""
    board, state = position.board, position.state
    spots, house_spots = board.spots, _house_spots(position.rules.unmarked)
    cells_with: dict[int, list[int]] = {}
    for cell, digits in enumerate(position.candidates):
        if digits.bit_count() == 2:
            for other in cells_with.setdefault(digits, []):
                if other in position.rules.peers[cell]:
                    for house in position.houses_with((cell, other)):
                        for digit in members(digits):
                            pair = spots[cell][digit] | spots[other][digit]
                            state ^= state & (house_spots[house][digit] ^ pair)
            cells_with[digits].append(cell)
    return state


def direct_hidden(size: int, position: Position) -> State:
    """Return the state after placing each hidden single that one hidden subset leaves."""
    board, state, singles = position.board, position.state, 0
    one_house = (1 << board.house_width) - 1
    scope, each_digit = board.houses & one_house, one_house // ((1 << board.width) - 1)
    for start, taken in _hidden_subsets(position, size):
        fields = state >> start & one_house
        if found := board.singles(fields & ~(taken * each_digit), scope):
            singles |= found << start
    return board.place(state, singles)


class _Lock(NamedTuple):
    """What follows when a house has a digit only where it crosses another house."""

    victims: int  # the digit's spots in the rest of the other house
    like_houses: int  # the scope of the houses of the first one's kind


class _Layer(NamedTuple):
    """One overlap from each of several houses, so that one subtraction can test them all."""

    guards: int  # of those houses' fields
    outside: int  # their options that are not in the overlap
    locks: dict[int, _Lock]  # by the `bit_length()` of a guard


def _locks(position: Position, from_lines: bool) -> Iterator[tuple[int, int]]:
    """Yield the open spots that each locked digit rules out, with its `like_houses`."""
    state = position.state
    for every_guard, outside, locks in _layers(position.rules.unmarked, from_lines):
        guards = state & every_guard
        confined = (guards - (state & outside)) & guards
        while confined:
            at = confined.bit_length()
            confined ^= 1 << at - 1
            victims, like_houses = locks[at]
            if victims := state & victims:
                yield victims, like_houses


@lru_cache(maxsize=16)
def _layers(rules: Rules, from_lines: bool) -> list[_Layer]:
    """Return the overlaps of every line if `from_lines`, or else of every other house."""
    board, house_spots = board_for(rules), _house_spots(rules)
    one_house = board.houses & (1 << board.house_width) - 1
    scopes = dict.fromkeys((house.kind for house in rules.houses), 0)
    for index, house in enumerate(rules.houses):
        scopes[house.kind] |= one_house << index * board.house_width
    layers: dict[int, _Layer] = {}
    for base, house in enumerate(rules.houses):
        if house.is_line != from_lines:
            continue
        for depth, (cover, shared) in enumerate(rules.overlaps(base)):
            guards, outside, locks = layers.get(depth) or (0, 0, {})
            others = sum(1 << at for at, cell in enumerate(house.cells) if cell not in shared)
            for digit in range(1, board.width):
                end = base * board.house_width + digit * board.width
                guards |= 1 << end - 1
                outside |= others << end - board.width
                inside = sum(board.spots[cell][digit] for cell in shared)
                locks[end] = _Lock(house_spots[cover][digit] ^ inside, scopes[house.kind])
            layers[depth] = _Layer(guards, outside, locks)
    return list(layers.values())


@lru_cache(maxsize=8)
def _house_spots(rules: Rules) -> list[list[int]]:
    """Return, for each house and digit, all the spots of that digit in the house's cells."""
    spots = board_for(rules).spots
    return [
        [sum(of_digit) for of_digit in zip(*(spots[cell] for cell in house.cells), strict=True)]
        for house in rules.houses
    ]


class _Turns(NamedTuple):
    """The masks that rotate the digits of all houses at once, and the rotations to combine."""

    lowest: list[int]  # by a number of digits: the options of that many, in every house
    combinations: list[tuple[int, ...]]


def _hidden_subsets(position: Position, size: int) -> Iterator[tuple[int, int]]:
    """Yield the first bit of a house and a mask of `size` places that `size` digits must take.

    Rotating each house's fields lays other digits' places over each digit's own. So a few unions
    of rotations try every set of digits in every house.
    """
    board, state = position.board, position.state
    width, house_width, body = board.width, board.house_width, board.houses
    lowest, turn_sets = _turns(board.size, len(position.rules.houses), size)
    every_guard = body << 1 & ~body
    guards = state & every_guard
    # A placed digit counts as having every place, which keeps it out of all subsets.
    placed = every_guard ^ guards
    places = state & body | placed - (placed >> board.size)
    turned = {0: places}
    for turns in turn_sets:
        union = places
        for turn in turns:
            if turn not in turned:
                low = places & lowest[turn]
                turned[turn] = (places ^ low) >> turn * width | low << house_width - turn * width
            union |= turned[turn]
        spare = union
        for _ in range(size):
            spare &= spare + body
        found = (every_guard - spare) & guards
        while found:
            end = found.bit_length()
            found ^= 1 << end - 1
            yield (end - 1) // house_width * house_width, union >> end - width & (1 << width) - 1


@lru_cache(maxsize=16)
def _turns(digits: int, houses: int, size: int) -> _Turns:
    """Return the rotations that bring together every set of `size` out of so many digits."""
    width = digits + 1
    starts = sum(1 << house * digits * width for house in range(houses))
    # Sets of digits that are rotations of one another are tried together, so one stands for all.
    shapes = {
        min(tuple(sorted((digit - first) % digits for digit in chosen)) for first in chosen)
        for chosen in combinations(range(digits), size)
    }
    lowest = [starts * ((1 << count * width) - 1) for count in range(digits)]
    return _Turns(lowest, sorted(shape[1:] for shape in shapes))
