"""Marks: what is drawn on a grid to state a rule, such as a cage and its sum."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from publisher.model.constraints import Constraint


class Mark(NamedTuple):
    kind: str  # the name of a `MarkKind` of the puzzle's variant
    cells: tuple[int, ...]
    value: int = 0


class Cage(NamedTuple):
    """The look of an outline round some cells, with the value in its corner."""

    dashed: bool = True


Look = Cage


class MarkKind(NamedTuple):
    """What one kind of mark demands, and how it is drawn and stored."""

    name: str
    look: Look
    constraints: Callable[[Mark, int], Iterable["Constraint"]]  # of a mark, at a size of grid
    field: str  # that lists these marks in JSON
    value_name: str  # what the value is called there, and in messages
    fpuzzles_key: str
