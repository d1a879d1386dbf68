"""A binary puzzle."""

from dataclasses import dataclass

from publisher.logic.model import GridPuzzle, Rows

NAME = "binary"


@dataclass(frozen=True)
class Binary(GridPuzzle):
    type = NAME
    givens: Rows
    distinct: bool = True  # whether all rows must differ, and all columns
