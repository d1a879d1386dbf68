"""The base class of constraints, and helpers for masks of digits.

A cell's *options* are a mask, with bit `d` set if digit `d` can be there. A filled cell has one.
"""

from dataclasses import dataclass
from functools import cache

from publisher.puzzles.sudoku.model.marks import Mark

Options = tuple[int, ...]  # a mask for each of a constraint's cells
FEW_OPEN_CELLS = 3


@dataclass(frozen=True)
class Constraint:
    """A condition that a mark puts on the digits of some cells.

    `narrowed` and `bounded` both return the options that are left, or None if it cannot be met.
    """

    mark: Mark  # the mark that states it; an undrawn mark stands for the lack of one
    cells: tuple[int, ...]
    size: int

    def narrowed(self, options: Options) -> Options | None:
        """Return each cell's digits that some valid filling uses, or None if there is none.

        An override must return None for any complete filling that breaks the constraint.
        """
        raise NotImplementedError

    def bounded(self, options: Options) -> Options | None:
        """Narrow the cells' possible digits by quick checks, without listing every filling.

        None means that the constraint cannot be met. From placed digits alone, this is an easy
        step.
        """
        return self.narrowed(options)

    def has_few_fillings(self, options: Options) -> bool:
        """Tell whether the ways to fill the cells are few enough for a person to list."""
        return open_cells(options) <= FEW_OPEN_CELLS

    def narrowed_if_few(self, options: Options) -> Options | None:
        """Narrow the options fully if the fillings are few, and otherwise only by bounds."""
        return self.narrowed(options) if self.has_few_fillings(options) else self.bounded(options)

    @property
    def total(self) -> tuple[str, int] | None:
        """The digits' sum, as ("+", 12), or product, as ("*", 12), or None if neither is stated."""
        return None


def open_cells(options: Options) -> int:
    """Count the cells that still have more than one option."""
    return len([mask for mask in options if mask & (mask - 1)])


def lowest(mask: int) -> int:
    """Return the lowest digit in a mask."""
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    """Return the highest digit in a mask."""
    return mask.bit_length() - 1


def from_to(low: int, high: int) -> int:
    """Return the mask of the digits from `low` to `high`, inclusive.

    The range may be empty, or reach below 1.
    """
    low = max(low, 1)
    return (2 << high) - (1 << low) if high >= low else 0


def unless_empty(options: Options) -> Options | None:
    """Return the cells' masks of possible digits, or None if any cell has no digit left."""
    return options if all(options) else None


@cache
def members(mask: int) -> tuple[int, ...]:
    """Return the positions of the bits that are set in a mask, lowest first."""
    return tuple(at for at in range(mask.bit_length()) if mask >> at & 1)
