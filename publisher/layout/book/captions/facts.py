"""What a puzzle's captions say."""

from datetime import date
from typing import NamedTuple

from publisher.layout.words import dotted

LINE = 1.65  # the height of a line of small print, in its own ems


class Facts(NamedTuple):
    """What one puzzle's captions say. A text is empty if it is not to be printed."""

    number: int
    kind: str
    grade: str  # in words
    marked: str  # the grade that its stars or other marks show
    day: date | None
    task: str
    time: str  # the estimated solving time, in words
    answer: str  # the words that name its answer's page
    answer_page: int
    symbols: str
    title: str = ""
    longest_title: float = 0  # the width of its section's longest, in the smallest type
    byline: str = ""
    note: str = ""
    letters: str = ""  # the letters that fill the grid, with a label; printed where there is room
    has_pictures: bool = False  # whether the puzzle has its own pictures, and so gets no others
    is_headed: bool = False  # whether a title or a task heads the puzzle

    @property
    def kind_and_grade(self) -> str:
        return dotted(self.kind, self.grade)


class Blanks(NamedTuple):
    """The labels of the blanks for the solver to fill."""

    asked: tuple[str, ...]  # the config's blanks, which are printed even if the grid shrinks
    offered: tuple[str, ...]  # the asked blanks, and any that the template adds where there is room
