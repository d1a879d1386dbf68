"""A word search, and what one is made from."""

import json
from functools import lru_cache
from typing import NamedTuple

from publisher.base.digest import short_digest
from publisher.outlines.masks import mask_of
from publisher.outlines.shape import Shape
from publisher.puzzles.size import Size
from publisher.puzzles.values import Made

NAME = "word-search"
SIDES = range(5, 41)
MOST_WORDS = 200
NO_CELL = "#"

Cell = tuple[int, int]  # a row and a column, from 0
Direction = tuple[int, int]  # the step from one letter to the next, in rows and columns


class Word(NamedTuple):
    letters: str  # as the grid spells it
    typed: str  # as the list shows it


class Find(NamedTuple):
    """A place where a word is."""

    word: str
    start: Cell
    end: Cell

    @property
    def direction(self) -> Direction:
        steps = len(self.word) - 1
        return (self.end[0] - self.start[0]) // steps, (self.end[1] - self.start[1]) // steps

    @property
    def cells(self) -> list[Cell]:
        (row, column), (down, across) = self.start, self.direction
        return [(row + at * down, column + at * across) for at in range(len(self.word))]


class WordSearch(NamedTuple):
    rows: tuple[str, ...]
    words: tuple[Word, ...]  # in the order of the printed list
    title: str = ""
    message: str = ""  # as the grid spells it, but with its spaces
    type: str = NAME

    @property
    def size(self) -> Size:
        return Size.of(self.rows)

    @property
    def clues(self) -> int:
        return len(self.words)

    @property
    def is_full(self) -> bool:
        return False


Solution = tuple[Find, ...]  # in the order of the list
Graded = Made[WordSearch, Solution]


class Recipe(NamedTuple):
    difficulty: str
    size: Size
    words: tuple[Word, ...]
    language: str = "en"
    title: str = ""
    message: str = ""
    shape: Shape | None = None
    technique: None = None
    type: str = NAME

    @property
    def name(self) -> str:
        return f"{self.size} word search"

    @property
    def blank(self) -> tuple[str, ...]:
        """The rows of the empty grid, with a dot in each cell."""
        return _blank(self.shape, self.size)

    @property
    def cells(self) -> int:
        return "".join(self.blank).count(".")

    @property
    def letters(self) -> int:
        """How many letters there are to hide."""
        return sum(len(word.letters) for word in self.words) + len(self.message.replace(" ", ""))

    @property
    def key(self) -> str:
        shape = self.shape.key if self.shape else ""
        contents = [sorted(self.words), self.language, self.title, self.message, shape]
        digest = short_digest(json.dumps(contents), 8).hex()
        return f"type={NAME} difficulty={self.difficulty} size={self.size.typed} words={digest}"


@lru_cache(maxsize=512)
def _blank(shape: Shape | None, size: Size) -> tuple[str, ...]:
    if not shape:
        return ("." * size.columns,) * size.rows
    inside, columns = mask_of(shape, *size), range(size.columns)
    return tuple(
        "".join("." if (row, column) in inside else NO_CELL for column in columns)
        for row in range(size.rows)
    )
