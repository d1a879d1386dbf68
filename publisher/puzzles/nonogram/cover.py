"""A nonogram on a cover: its numbers tinted, and much of its solve pencilled in."""

from publisher.layout.design import Design
from publisher.layout.offers import Paint
from publisher.logic.cover import LogicCoverArt
from publisher.logic.model import Graded
from publisher.page import shapes
from publisher.page.values import Item, Path
from publisher.puzzles.nonogram.figure import BLOCK, NonogramFigure
from publisher.puzzles.section import Spot

PENCILLED = 0.6  # of the shaded cells, in the order of the solve


class NonogramCoverArt(LogicCoverArt):
    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        figure = NonogramFigure(graded.puzzle, width, design.puzzle_grid)
        (columns, rows), items = figure.size, list[Item]()
        blocks = [at // BLOCK for side in (rows, columns) for at in range(side)]
        for block, lane in zip(blocks, figure.lanes() if paint.tints else (), strict=False):
            items.append(Path(shapes.rectangle(lane), paint.tints[block % len(paint.tints)]))
        items += figure.draw({})
        shaded = [site for _, step in self._family.path(graded) for site, v in step.placed if v]
        count = round(PENCILLED * len(shaded)) if paint.pencilled else 0
        return items + [figure.mark(site, 1, paint.pencil) for site in shaded[:count]]
