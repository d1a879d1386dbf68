"""The cells of a prize puzzle whose contents a reader sends in."""

from collections.abc import Sequence
from math import ceil, log
from random import Random

from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.values import Item, Path
from publisher.puzzles.extent import Blank
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded

FEWEST, ODDS = 3, 200  # cells; and enough of them that a guess wins about once in so many
CORNER, CLEAR = 0.4, 0.07  # a mark's side, and its distance from the cell's lines, in cells


def entry_cells(blanks: Sequence[Blank], seed: int) -> list[Blank]:
    """Choose the entry cells, spread through the blanks in reading order.

    Where possible they differ in row, column and value.
    """
    values = max(2, len({blank.value for blank in blanks}))
    count = min(len(blanks), max(FEWEST, ceil(log(ODDS, values))))
    random, chosen = Random(seed), list[Blank]()

    def likeness(blank: Blank) -> int:
        return sum(
            2 * (blank.row == other.row)
            + (blank.column == other.column)
            + (values >= count and blank.value == other.value)
            for other in chosen
        )

    for at in range(count):
        stretch = blanks[at * len(blanks) // count : (at + 1) * len(blanks) // count]
        chosen.append(min(sorted(stretch, key=lambda _: random.random()), key=likeness))
    return chosen


def entry_marks(design: Design, spot: Spot, graded: Graded, width: float) -> list[Item]:
    """Draw a solid triangle in the lower right corner of each entry cell of a prize puzzle.

    Shading, rings and small letters all mean something else in one puzzle or another.
    """
    family, marks = spot.section.family, list[Item]()
    blanks = family.blanks(spot, graded, width, design)
    for blank in entry_cells(blanks, family.fingerprint(graded.puzzle)):
        side, box = CORNER * blank.box.height, blank.box.inset(CLEAR * blank.box.height)
        x, y = box.right, box.bottom
        marks.append(
            Path(shapes.polygon([(x, y), (x - side, y), (x, y - side)]), design.title.color)
        )
    return marks
