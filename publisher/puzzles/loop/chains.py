"""Traces the shortest argument for what `corners` has found, so that it can be told."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from publisher.logic.model import bits_in
from publisher.logic.steps import Step
from publisher.puzzles.loop.board import Board
from publisher.puzzles.loop.corners import Counts, Diagonals, cornered_twos
from publisher.puzzles.loop.evidence import named, step_for
from publisher.puzzles.loop.lattice import moved


class Link(NamedTuple):
    """A fact: the counts that a number, or else a dot, allows at one corner."""

    cell: int  # these two are spots
    dot: int
    number: int | None
    counts: Sequence[int]


class _Argument(NamedTuple):
    """The links that lead to a corner from one end, and the counts that are then left for it."""

    numbers: int  # how many of its links come from one
    links: tuple[Link, ...]
    counts: frozenset[int]
    used: int  # its nodes, and the edges of their corners


def corner_steps(board: Board) -> Iterator[Step]:
    for side in (1, -1):
        diagonals = Diagonals(board, side)
        for known in diagonals.by_one_number():
            yield from _steps("corner", diagonals, known)


def chain_steps(board: Board) -> Iterator[Step]:
    for side in (1, -1):
        diagonals = Diagonals(board, side)
        yield from _steps("diagonal", diagonals, diagonals.by_all_numbers())


def two_steps(board: Board) -> Iterator[Step]:
    lattice = board.lattice
    for side in (1, -1):
        for spot in bits_in(cornered_twos(board, -side)):
            diagonals, two = Diagonals(board, side), 1 << spot
            if any(marks := diagonals.marks(diagonals.by_twos(two))):
                turns = two << lattice.stride - side | two >> lattice.stride - side
                exits = two << diagonals.pace | two >> diagonals.pace
                used = two | exits | lattice.around(exits | turns) & lattice.edges
                facts = {"cell": named(board, two), "dots": named(board, exits)}
                yield step_for("cornered-two", board, marks, used, facts)


def _steps(technique: str, diagonals: Diagonals, known: Counts) -> Iterator[Step]:
    """Yield a step for each corner at which the counts that are known decide an edge."""
    board, (draw, cross) = diagonals.board, diagonals.marks(known)
    edges = draw | cross
    touched = moved(edges, -diagonals.side) | edges >> board.lattice.stride
    for spot in bits_in(touched):
        corner = 1 << spot
        marks = diagonals.marks((known[0] & corner, known[1] & corner, known[2] & corner))
        if not any(marks):
            continue
        pairs = product(_arguments(diagonals, spot, -1), _arguments(diagonals, spot, 1))
        above, below = min(
            (pair for pair in pairs if len(pair[0].counts & pair[1].counts) == 1),
            key=lambda pair: (sum(one.numbers for one in pair), sum(len(o.links) for o in pair)),
        )
        first, last = sorted((above, below), key=lambda one: (-len(one.links), one.numbers))
        facts = {"links": [*first.links, *last.links]}
        yield step_for(technique, board, marks, above.used | below.used, facts, "corner")


def _arguments(diagonals: Diagonals, corner: int, way: int) -> Iterator[_Argument]:
    """Yield ever longer arguments about a corner, from up (-1) or down (1) its diagonal."""
    board, pace = diagonals.board, way * diagonals.pace
    dots, edges = board.lattice.dots, board.lattice.edges

    def counts_at(spot: int) -> frozenset[int]:
        return frozenset(count for count in range(3) if diagonals.own[count] >> spot & 1)

    passed: list[tuple[int, int, int | None]] = []  # each corner, its next node, and any number
    spot, used = corner, 0
    while True:
        counts, links = counts_at(spot), []
        used |= diagonals.edges_of(1 << spot) & edges
        for at, node, number in reversed(passed):
            totals = (0, 2) if number is None else (number,)
            counts = counts_at(at) & {total - count for total in totals for count in counts}
            cell, dot = (node - pace, node) if number is None else (node, node - pace)
            links.append(Link(cell, dot, number, sorted(counts)))
        yield _Argument(sum(bool(link.number) for link in links), tuple(links), counts, used)
        node = spot + max(pace, 0)
        number = board.number_at(1 << node)
        if not (number or dots >> node & 1):
            return
        passed.append((spot, node, number))
        spot, used = spot + pace, used | 1 << node
