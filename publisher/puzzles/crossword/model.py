"""A crossword, and how the help that it gives makes its grade."""

from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.puzzles.values import Made, Verdict
from publisher.words.crossed import Grid, filled, letters_in, slots_of
from publisher.words.fitting import Fitting

NAME = "crossword"


class Help(NamedTuple):
    has_bank: bool
    has_letters: bool
    technique: str
    minutes: float  # for each word; a guess, which only orders a section


GRADES = {
    "beginner": Help(True, True, "bank-and-letters", 0.3),
    "easy": Help(True, False, "word-bank", 0.5),
    "medium": Help(False, True, "first-letters", 0.7),
    "hard": Help(False, False, "clues-alone", 1.0),
}


class Crossword(NamedTuple):
    grid: Grid
    words: tuple[str, ...]  # as they are spelt in the grid, in the order of their clues
    texts: tuple[str, ...]  # the clue to each
    shown: tuple[str, ...]  # each as a word bank has it
    has_bank: bool
    title: str = ""
    type: str = NAME

    @property
    def clues(self) -> int:
        return letters_in(self.grid)

    @property
    def is_full(self) -> bool:
        return not any(None in row for row in self.grid)


Graded = Made[Crossword, Grid]


def graded_by(puzzle: Crossword, solution: Grid) -> Graded:
    """Return a crossword with its grade, which says nothing of how hard its clues are."""
    has_letters = all(slot.word_in(puzzle.grid) for slot in slots_of(puzzle.grid))
    rating, grade = next(
        (at + 1.0, grade)
        for at, (grade, given) in enumerate(GRADES.items())
        if (given.has_bank, given.has_letters) == (puzzle.has_bank, has_letters)
    )
    effort = round(GRADES[grade].minutes * len(puzzle.words), 2)
    return Made(puzzle, solution, grade, GRADES[grade].technique, rating, effort)


def solve(puzzle: Crossword) -> Verdict:
    """Write a crossword's words in its grid and grade it, or say why they do not fit.

    The words go in the order of the clues if they can, and otherwise wherever they fit.
    """
    fitting = Fitting(puzzle.grid, puzzle.words)
    slots, words = fitting.slots, puzzle.words
    if len(slots) == len(words) and all(fitting.start[at] >> at & 1 for at in range(len(slots))):
        solution = filled(puzzle.grid, zip(slots, words, strict=True))
        if tuple(slot.word_in(solution) for slot in slots) == words:
            return Verdict(1, graded_by(puzzle, solution))
    solutions = fitting.solutions()
    if solutions and len(solutions) == 1:
        return Verdict(1, graded_by(puzzle, solutions[0]))
    if solutions == []:
        return Verdict(0, None, Problem("The words do not fit the grid.", "Check both."))
    cause = "The words may fit the grid in more than one way."
    fix = "List them in the order of their clues: across, and then down."
    return Verdict(2 if solutions else None, None, Problem(cause, fix))
