"""What shared code knows of a recipe, a puzzle and its answer. Each family has its own types.

All of them are values: they can be hashed, compared and sent to another process.
"""

from collections.abc import Hashable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from publisher.base.errors import Place, Problem


class Recipe(Hashable, Protocol):
    """All that a new puzzle depends on, apart from the seed and its place."""

    @property
    def type(self) -> str:
        """The name of the type of puzzle to make, such as "sudoku"."""

    @property
    def difficulty(self) -> str: ...

    @property
    def technique(self) -> str | None:
        """The hardest solving technique that the puzzle must need, or None for any."""

    @property
    def name(self) -> str:
        """The kind and size of the puzzle to make, in English, for messages."""

    @property
    def key(self) -> str:
        """The puzzle settings as one string, which is stored and seeds the generator.

        So its format must never change.
        """


class Puzzle(Hashable, Protocol):
    """What a reader is given to solve."""

    @property
    def type(self) -> str:
        """The name of this puzzle's type, such as "sudoku"."""

    @property
    def clues(self) -> int:
        """The number of clues that the puzzle gives at the start."""

    @property
    def is_full(self) -> bool:
        """Whether the puzzle is already completely filled in."""


class Graded(Hashable, Protocol):
    """A puzzle that is ready to print, with its one solution and its grade."""

    @property
    def puzzle(self) -> Puzzle: ...

    @property
    def solution(self) -> Hashable: ...

    @property
    def difficulty(self) -> str: ...

    @property
    def technique(self) -> str:
        """The name of the hardest solving technique that the puzzle needs."""

    @property
    def rating(self) -> float:
        """The numeric difficulty of the hardest solving step that the puzzle needs."""

    @property
    def effort(self) -> float:
        """The estimated minutes to solve the puzzle, by which a section is sorted."""


SomePuzzle = TypeVar("SomePuzzle", bound=Puzzle)
Solution = TypeVar("Solution", bound=Hashable)


class Made(NamedTuple, Generic[SomePuzzle, Solution]):
    """A `Graded` for a family that needs nothing more in one."""

    puzzle: SomePuzzle
    solution: Solution
    difficulty: str
    technique: str
    rating: float
    effort: float


class Verdict(NamedTuple):
    """What solving shows of a puzzle from elsewhere. It has either a grade or a fault."""

    solutions: int | None  # 2 where there are more; None if the search was given up
    graded: Graded | None = None
    fault: Problem | None = None


class Found(NamedTuple):
    """A puzzle in a user's file."""

    puzzle: Puzzle
    place: Place
    byline: str = ""  # its own title and credit


def has_grade(graded: Graded, recipe: Recipe) -> bool:
    """Tell whether a puzzle has the grade, and any hardest step, that a recipe asks for."""
    return graded.difficulty == recipe.difficulty and recipe.technique in (None, graded.technique)


def as_lists(value: Any) -> Any:
    """Return nested tuples, such as a grid, as the nested lists that JSON has."""
    return [as_lists(part) for part in value] if isinstance(value, tuple) else value


def cell_text(cell: object) -> str:
    """Return a grid's cell as text, with a dot for a blank and a backslash between two sums."""
    if isinstance(cell, tuple | list):
        return "\\".join(str(part or "") for part in cell)
    return "." if cell is None else str(cell)
