"""Finds the walk from outside the grid that shows whether a cell is inside the loop."""

from collections.abc import Iterable

from publisher.logic.model import bits_in
from publisher.logic.steps import Cells, Step
from publisher.puzzles.loop.lattice import Lattice


def walk_for(step: Step, lattice: Lattice, marked: Iterable[int]) -> set[tuple[int, int]]:
    """Return the moves, from spot to spot, that reach the cells on which a step relies.

    Each move passes over one of the `marked` sites, which have a line or a cross.
    """
    edges, waiting = set(map(lattice.spot, marked)), list(bits_in(lattice.ring))
    before: dict[int, int] = {}
    for spot in waiting:
        for pace in lattice.paces:
            to = spot + 2 * pace
            if spot + pace in edges and lattice.cells >> to & 1 and to not in before:
                before[to] = spot
                waiting.append(to)
    goals = [lattice.spot(site) for site in step.why]
    if isinstance(sides := step.facts.get("edges"), Cells):  # the cells next door to a number
        goals = [2 * lattice.spot(side) - goals[0] for side in sides.sites]
    moves = set()
    for spot in goals:
        while spot in before:
            moves.add((before[spot], spot))
            spot = before[spot]
    return moves
