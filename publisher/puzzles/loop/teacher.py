"""The worked example of a loop puzzle."""

from publisher.logic.diagram import Scene
from publisher.logic.model import Graded, Size
from publisher.logic.section import LogicSection
from publisher.logic.steps import Cells, Step
from publisher.logic.teacher import LogicTeacher
from publisher.puzzles.loop.lattice import lattice_of
from publisher.puzzles.loop.model import LINE


class LoopTeacher(LogicTeacher):
    def example(self, section: LogicSection) -> tuple[Graded, object]:
        """Return a finished puzzle, which shows the rules better than a first step would."""
        graded, _ = super().example(section)
        lattice = lattice_of(Size.of(graded.solution))
        lines = dict.fromkeys(lattice.sites(lattice.lines_of(graded.solution)), LINE)
        cells = [cell or 0 for row in graded.puzzle.givens for cell in row]
        site = cells.index(number := max(cells))
        facts = {"place": Cells([site]), "number": number}
        step = Step("count", why=[site], facts=facts, wording="example")
        return graded, Scene(graded.puzzle, lines, step)
