"""A puzzle's marks, each drawn by its look."""

from collections.abc import Callable
from typing import NamedTuple

from publisher.figures.frame import GridFrame
from publisher.figures.marks.cages import draw_cage
from publisher.model.marks import Cage, Mark
from publisher.page.values import Path, Text

_BY_LOOK: dict[type, Callable[[Mark, GridFrame], tuple[list[Path], list[Text]]]] = {Cage: draw_cage}


class DrawnMarks(NamedTuple):
    lines: list[Path]
    labels: list[Text]


def drawn_marks(frame: GridFrame) -> DrawnMarks:
    drawn, variant = DrawnMarks([], []), frame.rules.variant
    for mark in frame.rules.marks:
        lines, labels = _BY_LOOK[type(variant.kind_of(mark).look)](mark, frame)
        drawn.lines.extend(lines)
        drawn.labels.extend(labels)
    return drawn
