"""Turns sets of spots into steps and facts."""

from publisher.logic.steps import NO_FACTS, Cells, Facts, Step
from publisher.puzzles.loop.board import Board, Marks
from publisher.puzzles.loop.model import CROSS, LINE


def step_for(
    technique: str,
    board: Board,
    marks: Marks,
    used: int,
    facts: Facts = NO_FACTS,
    wording: str = "",
) -> Step:
    """Return the step that makes some marks, given the nodes and edges that it relies on."""
    sites = board.lattice.sites
    placed = [(site, LINE) for site in sites(marks[0])] + [
        (site, CROSS) for site in sites(marks[1])
    ]
    return Step(technique, placed, why=sites(used & ~board.open), facts=facts, wording=wording)


def named(board: Board, spots: int) -> Cells:
    """Return the fact that names some cells, dots or edges."""
    return Cells(board.lattice.sites(spots))
