"""A loop puzzle. Its solution is a grid, with 1 inside the loop and 0 outside."""

from dataclasses import dataclass

from publisher.logic.model import GridPuzzle, Rows

NAME = "loop"
CROSS, LINE = 0, 1  # the values of an edge
SIDES = ("top", "right", "bottom", "left")


@dataclass(frozen=True)
class Loop(GridPuzzle):
    type = NAME
    is_full = False  # the givens hold no lines
    givens: Rows
