"""A word fit: a grid with any starting words, and the list that fills it."""

from typing import NamedTuple

from publisher.puzzles.values import Made
from publisher.words.crossed import Grid, alphabetical, letters_in

NAME = "word-fit"
GRADES = ("easy", "medium", "hard")


class WordFit(NamedTuple):
    grid: Grid
    words: tuple[str, ...]  # as they are spelt in the grid, in the list's order
    shown: tuple[str, ...]  # as the list has them
    title: str = ""
    type: str = NAME

    @property
    def clues(self) -> int:
        return letters_in(self.grid)

    @property
    def is_full(self) -> bool:
        return not any(None in row for row in self.grid)


Graded = Made[WordFit, Grid]


def listed_in_order(grid: Grid, shown: dict[str, str], title: str) -> WordFit:
    """Return a word fit whose words go by length, and then by the alphabet."""
    words = sorted(shown, key=lambda word: (len(word), alphabetical(word)))
    return WordFit(grid, tuple(words), tuple(shown[word] for word in words), title)
