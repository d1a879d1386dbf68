"""Loop puzzles as a family."""

from collections.abc import Sequence
from random import Random
from typing import Any

from publisher.layout.design import Design
from publisher.logic.family import LogicFamily
from publisher.logic.links import PlayLinks
from publisher.logic.model import Graded, Recipe, Rows, Size, in_rows
from publisher.logic.steps import Step
from publisher.logic.stored import grid_in
from publisher.page.values import Item
from publisher.puzzles.family import Fields
from publisher.puzzles.loop import make
from publisher.puzzles.loop.board import Board
from publisher.puzzles.loop.figure import FRAMED, TIGHT, LoopCoverArt, LoopFigure, inside_of
from publisher.puzzles.loop.formats import link_for
from publisher.puzzles.loop.lattice import lattice_of
from publisher.puzzles.loop.model import LINE, NAME, Loop
from publisher.puzzles.loop.narrate import LoopHints, LoopNarrator
from publisher.puzzles.loop.proof import LoopProof
from publisher.puzzles.loop.search import solutions
from publisher.puzzles.loop.section import LoopSection
from publisher.puzzles.loop.sides import sides_of
from publisher.puzzles.loop.teacher import LoopTeacher
from publisher.puzzles.loop.techniques import LADDER
from publisher.puzzles.section import Spot


class Loops(LogicFamily[Loop]):
    name = NAME
    aliases = ("loops", "slitherlink", "slither", "loopy", "fences", "loop-the-loop", "takegaki")
    Section = LoopSection
    Proof = LoopProof
    Figure = LoopFigure
    Narrator = LoopNarrator
    Hints = LoopHints
    Teacher = LoopTeacher
    CoverArt = LoopCoverArt
    techniques = LADDER
    longest_trial = 8
    opening = 3
    links = PlayLinks(link_for)

    def start(self, puzzle: Loop) -> Board:
        return Board.of(puzzle)

    def attempt(self, recipe: Recipe, random: Random) -> Loop | None:
        return make.attempt(recipe, random)

    def solution_in(self, puzzle: Loop, position: Any) -> Rows:
        inside, lattice = sides_of(position).inside, position.lattice
        return in_rows([inside >> spot & 1 for spot in lattice.cell_spots], lattice.size.columns)

    def value_in(self, solution: Rows, site: int) -> int:
        lattice = lattice_of(Size.of(solution))
        return lattice.lines_of(solution) >> lattice.spot(site) & 1

    def search(self, position: Board) -> list[Board] | None:
        return solutions(position)

    def is_well_shaped(self, steps: Sequence[Step]) -> bool:
        """Count only lines as progress."""
        drawn = [step._replace(placed=[p for p in step.placed if p[1] == LINE]) for step in steps]
        return super().is_well_shaped(drawn)

    def is_typical(self, step: Step) -> bool:
        if step.technique == "threes":
            return step.wording == "threes" and len(step.placed) == 5
        if step.technique == "zero":
            return len(step.placed) == 4
        if step.technique in ("corner", "diagonal"):
            links: Any = step.facts["links"]
            if step.technique == "corner":
                return any(link.number is None and link.counts == [0, 2] for link in links)
            return any(link.number == 2 and link.counts == [1] for link in links)
        if step.technique == "arrival":
            return step.facts["number"] == 3
        return step.wording not in ("closed", "dead-end", "inside-at-rim", "outside-at-rim")

    def load(self, fields: Fields) -> Loop:
        fix = "Write 0, 1, 2 or 3 with no quotes, and null for a blank."
        return Loop(grid_in(fields, "givens", lambda cell: cell in (0, 1, 2, 3, None), fix))

    def load_solution(self, fields: Fields, puzzle: Loop) -> Rows:
        fix = "Write 1 in each cell inside the loop, and 0 in each cell outside it."
        return grid_in(fields, "solution", lambda cell: cell in (0, 1), fix, Size.of(puzzle.givens))

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        """Draw a puzzle in a border, or an answer with the inside of its loop shaded."""
        if not is_answer:
            figure = LoopFigure(graded.puzzle, width, design.puzzle_grid, FRAMED)
            return [figure.border(), *figure.draw({})]
        figure = LoopFigure(graded.puzzle, width, style := design.answer_grid, TIGHT)
        shading = figure.shading(
            () if style.saves_toner else inside_of(graded.solution), style.shade
        )
        return [*shading, *figure.draw(figure.values_in(graded.solution))]


FAMILY = Loops()
