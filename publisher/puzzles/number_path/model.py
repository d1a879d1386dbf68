"""A number path, and what one in a shape is made from."""

from dataclasses import dataclass
from typing import NamedTuple

from publisher.logic.model import NO_CELL, GridPuzzle, Rows, Size
from publisher.outlines.shape import Shape

NAME = "number-path"


@dataclass(frozen=True)
class NumberPath(GridPuzzle):
    type = NAME
    givens: Rows

    @property
    def last(self) -> int:
        """The number at which the path ends, which is the count of its cells."""
        return sum(cell != NO_CELL for row in self.givens for cell in row)


class ShapeRecipe(NamedTuple):
    """The recipe of a puzzle that fills a shape, which is fitted to a grid of `size`."""

    type: str
    difficulty: str
    size: Size
    shape: Shape
    technique: None = None

    @property
    def name(self) -> str:
        return f"{self.size} number path in a shape"

    @property
    def key(self) -> str:
        size, shape = self.size.key, self.shape.key
        return f"type={NAME} difficulty={self.difficulty} size={size} shape={shape}"
