"""The worked example of a nonogram."""

from publisher.logic.diagram import Scene
from publisher.logic.model import Graded
from publisher.logic.section import LogicSection
from publisher.logic.steps import Step
from publisher.logic.teacher import LogicTeacher
from publisher.puzzles.nonogram.board import Board


class NonogramTeacher(LogicTeacher):
    def example(self, section: LogicSection) -> tuple[Graded, object]:
        """Return a finished puzzle, with the line that best shows the order of its runs."""
        graded, _ = super().example(section)
        board = Board.of(graded.puzzle)
        line = max(range(len(board.runs)), key=lambda at: len({*board.runs[at]}))
        area, facts = board.sites_of(line), board.facts_of(line)
        step = Step("finished-line", area=area, facts=facts, wording="example")
        cells = dict(enumerate(cell for row in graded.solution for cell in row))
        return graded, Scene(graded.puzzle, cells, step)
