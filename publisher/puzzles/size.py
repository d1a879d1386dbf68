"""The size of a grid of cells."""

from collections.abc import Sequence
from typing import NamedTuple


class Size(NamedTuple):
    columns: int
    rows: int

    @classmethod
    def of(cls, grid: Sequence[Sequence[object]]) -> "Size":
        return cls(len(grid[0]), len(grid))

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def typed(self) -> str:
        """The size as a config has it, such as 8 or 8x10."""
        return str(self.rows) if self.columns == self.rows else f"{self.columns}x{self.rows}"

    @property
    def key(self) -> str:
        """The size with both of its sides, such as 8x8, as a recipe's key has it."""
        return f"{self.columns}x{self.rows}"

    def __str__(self) -> str:
        return f"{self.columns}×{self.rows}"
