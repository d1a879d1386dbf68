"""A logic puzzle on a cover: tinted, and partly filled in by hand."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any

from publisher.layout.cover.layers.art import in_pencil
from publisher.layout.design import Design
from publisher.layout.offers import CoverArt, Paint
from publisher.logic.model import Graded, Size
from publisher.page.values import Color, Item, Path
from publisher.puzzles.section import Spot

if TYPE_CHECKING:
    from publisher.logic.family import LogicFamily
    from publisher.logic.section import LogicSection


class LogicCoverArt(CoverArt):
    def __init__(self, family: "LogicFamily[Any]") -> None:
        self._family = family

    def stand_in(self, section: "LogicSection") -> Any:
        """Return the rules' example, since pencilling in a book's puzzle would spoil its start."""
        assert self._family.teacher
        return self._family.teacher.example(section)[0]

    def best_of(self, puzzles: Sequence[Graded], count: int) -> int:
        """Prefer the family's largest grid in the book, since a small one shows little of it."""
        own = (at for at, one in enumerate(puzzles) if one.puzzle.type == self._family.name)
        return max(own, key=lambda at: Size.of(puzzles[at].puzzle.givens).cells, default=0)

    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        figure, items = self._family.Figure(graded.puzzle, width, design.puzzle_grid), list[Item]()
        for sites, tint in zip(figure.patches(), cycle(paint.tints)):
            items += figure.shading(sites, tint)
        items += figure.draw({})
        blanks = len(figure.values_in(graded.solution)) - len(figure.given_values())
        placed = (one for _, step in self._family.path(graded) for one in step.placed)
        for site, value in islice(placed, round(paint.pencilled * blanks)):
            items += [
                _pencilled(one, paint.pencil) for one in figure.value(site, value, False, 1.2)
            ]
        return items


def _pencilled(item: Item, color: Color) -> Item:
    """Return a line as if drawn in pencil, and leave anything else to `in_pencil`."""
    if isinstance(item, Path) and item.stroke and not item.fill:
        pen = item.stroke._replace(width=1.5 * item.stroke.width, color=color, is_round=True)
        return item._replace(stroke=pen)
    return in_pencil(item, color)
