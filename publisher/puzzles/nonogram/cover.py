"""Draws a nonogram on a cover, with its numbers and blocks tinted and its picture hidden."""

from publisher.layout.design import Design
from publisher.layout.offers import Paint
from publisher.logic.cover import LogicCoverArt
from publisher.logic.model import Graded
from publisher.logic.section import LogicSection
from publisher.page import shapes
from publisher.page.values import WHITE, Item, Path
from publisher.puzzles.nonogram.figure import BLOCK, NonogramFigure
from publisher.puzzles.section import Spot


class NonogramCoverArt(LogicCoverArt):
    def stand_in(self, section: LogicSection) -> None:
        """Return None, to keep the book's own puzzle, since the example is too small."""

    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        figure = NonogramFigure(graded.puzzle, width, design.puzzle_grid)
        (columns, rows), items = figure.size, list[Item]()
        blocks = [at // BLOCK for side in (rows, columns) for at in range(side)]
        for block, lane in zip(blocks, figure.lanes(), strict=False):
            items.append(Path(shapes.rectangle(lane), paint.tints[block % len(paint.tints)]))
        places = enumerate(divmod(site, columns) for site in range(rows * columns))
        checks = [site for site, (row, column) in places if (row // BLOCK + column // BLOCK) % 2]
        return [
            *items,
            *figure.shading(checks, paint.tints[0].towards(WHITE, 0.5)),
            *figure.draw({}),
        ]
