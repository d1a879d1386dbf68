"""Deductions from the rule that all the islands are joined, bare enough for the maker to use."""

from collections.abc import Iterator
from typing import NamedTuple

from publisher.logic.model import bits_in
from publisher.puzzles.bridges.board import Board


class Join(NamedTuple):
    """A slot's value, without which a group would be cut off. Each set is an integer's bits."""

    slot: int
    value: int
    group: int
    islands: int  # the one or two that the step is about
    bridges: int = 1  # how many would cut the group off, if the value is 0


def lonely_slots(board: Board) -> int:
    """Return the first slot between any two 1s, and the second between any two 2s."""
    numbers = board.numbers
    return sum(
        numbers[start] << 2 * span
        for span, (start, end) in enumerate(board.chart.ends if len(numbers) > 2 else ())
        if numbers[start] == numbers[end] <= 2
    )


def lonely_pairs(board: Board) -> Iterator[Join]:
    """Find two 1s or two 2s that would have no bridge left for any other island."""
    for slot in bits_in(lonely_slots(board) & board.open):
        start, end = board.chart.ends[slot // 2]
        yield Join(slot, 0, pair := 1 << start | 1 << end, pair, slot % 2 + 1)


def closed_groups(board: Board) -> Iterator[Join]:
    """Find a bridge that would finish every island of a group, with others still outside it."""
    needs = board.needs
    for span, (start, end) in enumerate(board.chart.ends):
        if 0 < needs[start] == needs[end] == (free := board.open & 3 << 2 * span).bit_count():
            pair = 1 << start | 1 << end
            if group := _closed_by(board, start, free, pair):
                yield Join(free.bit_length() - 1, 0, group, pair, needs[start])


def only_exits(board: Board) -> Iterator[Join]:
    """Find a part of the grid from which only one span still leads to the rest.

    Such a part is a whole branch of any tree that reaches all the islands.
    """
    chart, usable = board.chart, (board.built | board.open) & board.chart.firsts
    order, parents = [0], {0: 0}
    for island in order:
        for pair, other in chart.ways[island]:
            if pair & usable and other not in parents:
                parents[other] = island
                order.append(other)
    parts = [1 << island for island in range(len(chart.places))]
    exits = [slots & usable for slots in chart.slots]
    for island in order[:0:-1]:
        if exits[island].bit_count() == 1 and exits[island] & board.open:
            part = min(parts[island], chart.all_islands ^ parts[island], key=int.bit_count)
            ends = 1 << island | 1 << parents[island]
            yield Join(exits[island].bit_length() - 1, 1, part, part & ends)
        parts[parents[island]] |= parts[island]
        exits[parents[island]] ^= exits[island]  # a span within the part comes twice


def reaches_out(board: Board) -> Iterator[Join]:
    """Find an island that would close a group if it sent no bridge to a certain partner."""
    chart, needs = board.chart, board.needs
    for island, need in enumerate(needs):
        if not need or (free := board.open & chart.slots[island]).bit_count() > need + 2:
            continue
        for pair, _ in (ways := chart.ways[island]):
            if (first := free & pair & chart.firsts) and (rest := free & ~pair).bit_count() == need:
                finished = 1 << island
                for slots, other in ways:
                    finished |= ((rest & slots).bit_count() == needs[other]) << other
                if group := _closed_by(board, island, rest, finished):
                    yield Join(first.bit_length() - 1, 1, group, 1 << island)


def _closed_by(board: Board, island: int, slots: int, finished: int) -> int:
    """Return the group that bridges in some slots would cut off with `island`, or else 0.

    `finished` has the islands that those bridges would finish.
    """
    group, waiting, built = 1 << island, [island], board.built | slots
    for own in waiting:
        for pair, other in board.chart.ways[own]:
            if pair & built and not group >> other & 1:
                if board.needs[other] and not finished >> other & 1:
                    return 0
                group |= 1 << other
                waiting.append(other)
    return 0 if group == board.chart.all_islands else group
