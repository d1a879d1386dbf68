"""A loop puzzle. Its solution is a grid, with 1 inside the loop and 0 outside."""

from typing import NamedTuple

from publisher.logic.model import Rows

NAME = "loop"
CROSS, LINE = 0, 1  # the values of an edge
SIDES = ("top", "right", "bottom", "left")


class Loop(NamedTuple):
    givens: Rows

    @property
    def type(self) -> str:
        return NAME

    @property
    def clues(self) -> int:
        return sum(cell is not None for row in self.givens for cell in row)

    @property
    def is_full(self) -> bool:
        """Whether nothing is left to solve, which is never so: the givens hold no lines."""
        return False
