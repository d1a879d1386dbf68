"""The worked example of a Bridges puzzle."""

from publisher.logic.diagram import Scene
from publisher.logic.model import Graded
from publisher.logic.section import LogicSection
from publisher.logic.steps import Cells, Step
from publisher.logic.teacher import LogicTeacher


class BridgesTeacher(LogicTeacher):
    def example(self, section: LogicSection) -> tuple[Graded, object]:
        """Return a finished puzzle, which shows the rules better than a first step would."""
        graded, _ = super().example(section)
        placed = (one for _, step in self.family.path(graded) for one in step.placed)
        bridges = {site: value for site, value in placed if value}
        cells = [cell or 0 for row in graded.puzzle.givens for cell in row]
        site = cells.index(number := max(cells))
        facts = {"island": Cells([site]), "number": number}
        step = Step("just-enough", why=[site], facts=facts, wording="example")
        return graded, Scene(graded.puzzle, bridges, step)
