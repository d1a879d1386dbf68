"""A pyramid, and what one is made from. Rows count from the top, and bricks from the left."""

from typing import NamedTuple

from publisher.puzzles.values import Made

NAME = "pyramid"
SIZES = range(3, 8)  # in rows
LARGEST_NUMBER = 9999

Place = tuple[int, int]  # a row and a brick, from 0
Solution = tuple[tuple[int, ...], ...]


class Pyramid(NamedTuple):
    rows: tuple[tuple[int | None, ...], ...]  # None is a brick to fill
    type: str = NAME

    @property
    def givens(self) -> dict[Place, int]:
        return {
            (row, brick): number
            for row, numbers in enumerate(self.rows)
            for brick, number in enumerate(numbers)
            if number is not None
        }

    @property
    def clues(self) -> int:
        return len(self.givens)

    @property
    def is_full(self) -> bool:
        return self.clues == len(places(len(self.rows)))


Graded = Made[Pyramid, Solution]


class Recipe(NamedTuple):
    difficulty: str
    size: int
    low: int  # every brick's number is within these two
    high: int
    technique: None = None
    type: str = NAME

    @property
    def name(self) -> str:
        return f"{self.size}-row pyramid"

    @property
    def key(self) -> str:
        numbers = f"{self.low}-{self.high}"
        return f"type={NAME} difficulty={self.difficulty} size={self.size} numbers={numbers}"


def places(size: int) -> list[Place]:
    """Return every place in a pyramid of so many rows, from the top."""
    return [(row, brick) for row in range(size) for brick in range(row + 1)]
