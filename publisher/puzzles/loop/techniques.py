"""The techniques of loop puzzles, as steps with their evidence."""

from collections.abc import Iterator
from itertools import islice

from publisher.logic.ladder import Ladder, Technique
from publisher.logic.model import bits_in
from publisher.logic.steps import Candidate, Step
from publisher.logic.trial import trial
from publisher.puzzles.loop import patterns, quick
from publisher.puzzles.loop.board import Board
from publisher.puzzles.loop.chains import chain_steps, corner_steps, two_steps
from publisher.puzzles.loop.evidence import named, step_for
from publisher.puzzles.loop.lattice import lowest
from publisher.puzzles.loop.sides import Sides, beside_numbers, between, sides_of

LONGEST_TRIAL = 40  # steps, in a puzzle from elsewhere
SUSPECTS = 4  # marks from which the shortest trial is taken


def zeros(board: Board) -> Iterator[Step]:
    around = board.lattice.around
    if zero := lowest(board.numbers[0] & around(board.open)):
        facts = {"cell": named(board, zero)}
        yield step_for("zero", board, (0, around(zero) & board.open), zero, facts)


def counts(board: Board) -> Iterator[Step]:
    if board.lines and not board.ends:
        yield step_for("count", board, (0, board.open), board.lines, wording="closed")
    yield from _counted("count", board, board.lattice.cells)


def dots(board: Board) -> Iterator[Step]:
    return _counted("dot", board, board.lattice.dots)


def _counted(technique: str, board: Board, nodes: int) -> Iterator[Step]:
    """Yield the step at the first of some nodes whose count decides all of its open edges."""
    lattice, (full, short, _) = board.lattice, board.counts()
    if not (node := lowest(nodes & (full | short) & lattice.around(board.open))):
        return
    edges, number = lattice.around(node) & lattice.edges, board.number_at(node)
    marks = (0, edges & board.open) if node & full else (edges & board.open, 0)
    if number is not None:
        wording = "enough" if node & full else "needs-all"
    elif edges & board.lines:
        wording = "no-branch" if node & full else "one-way"
    else:
        wording = "dead-end"
    used = edges & board.lines if wording in ("enough", "no-branch") else edges
    facts = {"place": named(board, node), "number": number}
    yield step_for(technique, board, marks, node | used, facts, wording)


def threes(board: Board) -> Iterator[Step]:
    for pace, firsts in patterns.pairs_of_threes(board):
        for spot in bits_in(firsts):
            if any(marks := patterns.marks_of_threes(board, pace, 1 << spot)):
                pair = 1 << spot | 1 << spot + pace
                wording = "threes" if pace in (2, 2 * board.lattice.stride) else "slanting-threes"
                yield step_for("threes", board, marks, pair, {"cells": named(board, pair)}, wording)


def early_closings(board: Board) -> Iterator[Step]:
    for gap, path in patterns.early_closings(board):
        yield step_for("closing", board, (0, gap), path, {"edge": named(board, gap)})


def arrivals(board: Board) -> Iterator[Step]:
    """Yield where a line ends at two open sides of a number that can spare only one side."""
    lattice, undecided = board.lattice, board.open
    around = lattice.around
    for spot in bits_in(board.sparing_one() & around(around(board.ends) & undecided)):
        sides = around(cell := 1 << spot)
        for at in bits_in(board.ends & lattice.tally(sides & undecided)[1]):
            if draw := sides & undecided & ~around(dot := 1 << at):
                marks, used = (draw, around(dot) & undecided & ~sides), around(cell | dot)
                facts = {"dot": named(board, dot), "number": board.number_at(cell)}
                yield step_for("arrival", board, marks, cell | dot | used & lattice.edges, facts)


def inside_and_outside(board: Board) -> Iterator[Step]:
    lattice, sides = board.lattice, sides_of(board)
    draw, cross = between(board, sides)
    for spot in bits_in(draw | cross):
        edge = 1 << spot
        inner, outer = (lattice.around(edge) & cells for cells in sides)
        if edge & cross and inner:
            wording = "both-inside"
        elif outer & lattice.ring:
            wording = "inside-at-rim" if inner else "outside-at-rim"
        else:
            wording = "in-and-out" if inner else "both-outside"
        facts = {"inside": named(board, inner), "outside": named(board, outer & lattice.cells)}
        marks, used = (edge & draw, edge & cross), (inner | outer) & lattice.cells
        step = step_for("sides", board, marks, used, facts, wording)
        yield step._replace(area=_behind(board, sides))


def next_door(board: Board) -> Iterator[Step]:
    lattice, sides = board.lattice, sides_of(board)
    found = (draw | cross for _, (draw, cross) in beside_numbers(board, sides, lattice.cells))
    for spot in (s for edges in found for s in bits_in(lattice.around(edges) & lattice.cells)):
        cell = 1 << spot
        for wording, marks in beside_numbers(board, sides, cell):
            if any(marks):
                own = lattice.around(cell)
                inner, outer = (lowest(own & lattice.around(cells)) for cells in sides)
                edges = marks[0] | marks[1] if wording == "alike" else inner | outer
                facts = {"cell": named(board, cell), "edges": named(board, edges)}
                wording += "-drawn" if marks[0] else "-crossed"
                step = step_for("next-door", board, marks, cell, facts, wording)
                yield step._replace(area=_behind(board, sides))


def _behind(board: Board, sides: Sides) -> list[int]:
    """Return the cells inside the loop, with the outside and the marks from which that is known."""
    lattice = board.lattice
    return lattice.sites(sides.inside | lowest(lattice.ring) | lattice.edges ^ board.open)


def _trial(grade: str, rules: quick.Rules, most_rounds: int) -> Technique:
    """Return the trial that follows the techniques up to a grade, which are also these rules."""

    def suspects(board: Board) -> Iterator[Candidate]:
        found = islice(quick.doomed(board, rules[1:], most_rounds), 2 * SUSPECTS)
        return (quick.candidate_for(board, mark) for _, mark in sorted(found)[:SUSPECTS])

    return trial(_DIRECT.up_to(grade), LONGEST_TRIAL, suspects)


_DIRECT = Ladder(
    Technique("zero", "easy", 1.0, zeros),
    Technique("count", "easy", 1.2, counts),
    Technique("dot", "easy", 1.3, dots),
    Technique("threes", "easy", 1.7, threes),
    Technique("closing", "medium", 2.0, early_closings),
    Technique("arrival", "medium", 2.2, arrivals),
    Technique("corner", "medium", 2.5, corner_steps),
    Technique("cornered-two", "medium", 2.7, two_steps),
    Technique("diagonal", "hard", 3.1, chain_steps),
    Technique("sides", "hard", 3.5, inside_and_outside),
    Technique("next-door", "hard", 3.8, next_door),
)
# The quickest search for a trial comes first.
_TRIALS = (
    _trial("medium", quick.MEDIUM, 5),
    _trial("medium", quick.MEDIUM, 15),
    _trial("hard", quick.HARD, 40),
)


def trials(board: Board) -> Iterator[Step]:
    return (step for kind in _TRIALS for step in kind.find(board))


LADDER = Ladder(*_DIRECT, _TRIALS[0]._replace(find=trials))
