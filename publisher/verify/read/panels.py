"""The heading over a puzzle or an answer on a page of panels."""

from itertools import accumulate

from publisher.verify.read.cards import squeezed
from publisher.verify.read.grids import PrintedGrid


def is_numbered(grid: PrintedGrid, number: str) -> bool:
    """Tell whether the line over a grid has this number, such as "No. 41", in whole runs."""
    words = [squeezed(run.text) for run in grid.above]
    return any(squeezed(number) in accumulate(words[at:]) for at in range(len(words)))


def is_graded(grid: PrintedGrid, grade: str) -> bool:
    """Tell whether the line over a grid ends with this grade. "Very hard" is not "Hard"."""
    words = [squeezed(run.text) for run in grid.above]
    return any("".join(words[at:]) == squeezed(grade) for at in range(len(words)))
