"""The heading over a puzzle or an answer on a page of panels."""

from itertools import accumulate

from publisher.verify.read.cards import squeezed
from publisher.verify.read.grids import PrintedGrid


def is_numbered(grid: PrintedGrid, number: str) -> bool:
    """Tell whether the line over a grid has this number, such as "No. 41", in whole runs."""
    words = [squeezed(run.text) for run in grid.above]
    return any(squeezed(number) in accumulate(words[at:]) for at in range(len(words)))
