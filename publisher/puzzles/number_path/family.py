"""Number paths as a family."""

from collections.abc import Sequence
from random import Random
from typing import Any

from publisher.base.errors import Invalid
from publisher.layout.design import Design
from publisher.logic import search
from publisher.logic.family import LogicFamily
from publisher.logic.model import NO_CELL, Graded, Recipe, Size
from publisher.logic.section import TO_EXPERT
from publisher.logic.stored import grid_in
from publisher.page.values import Group, Item
from publisher.puzzles.extent import Blank
from publisher.puzzles.family import SHAPE_OPTION, Fields
from publisher.puzzles.number_path import make, shapes
from publisher.puzzles.number_path.draw import PathFigure
from publisher.puzzles.number_path.model import NAME, NumberPath, ShapeRecipe
from publisher.puzzles.number_path.position import Position
from publisher.puzzles.number_path.proof import NumberPathProof
from publisher.puzzles.number_path.section import NumberPathSection
from publisher.puzzles.number_path.techniques import DIRECT, LADDER, SHORT_TRIAL, choices
from publisher.puzzles.section import Spot

SEARCH_WORK = 1_000_000  # guesses times open cells


class NumberPaths(LogicFamily[NumberPath]):
    name = NAME
    aliases = ("number-paths", "numberpath", "number-snake", "hidato", "hidoku")
    Section = NumberPathSection
    Proof = NumberPathProof
    has_blanks = True
    Figure = PathFigure
    techniques = LADDER
    longest_trial = SHORT_TRIAL
    opening = make.OPENING
    options = (SHAPE_OPTION,)

    def start(self, puzzle: NumberPath) -> Position:
        return Position.of(puzzle)

    def attempt(self, recipe: Recipe | ShapeRecipe, random: Random) -> NumberPath | None:
        if isinstance(recipe, ShapeRecipe):
            grid, cells = shapes.cells_of(recipe.shape, recipe.size)
            return make.attempt(grid, cells, recipe.difficulty, random)
        return make.attempt(recipe.size, range(recipe.size.cells), recipe.difficulty, random)

    def grades(self, recipe: Recipe | ShapeRecipe) -> Sequence[str]:
        if not isinstance(recipe, ShapeRecipe):
            return super().grades(recipe)
        each = (recipe._replace(difficulty=grade) for grade in TO_EXPERT)
        return [one.difficulty for one in each if not shapes.obstacle(one)] or TO_EXPERT

    def search(self, position: Position) -> list[Position] | None:
        guesses = min(search.MOST_GUESSES, SEARCH_WORK // max(1, position.empty.bit_count()))
        return search.solutions(position, DIRECT.up_to("medium").settle, guesses, choices)

    def load(self, fields: Fields) -> NumberPath:
        def allows(cell: object) -> bool:
            return cell in (None, NO_CELL) or (isinstance(cell, int) and cell > 0)

        fix = 'Write a number from 1 with no quotes, null for a blank, or "#" for no cell.'
        puzzle = NumberPath(grid_in(fields, "givens", allows, fix))
        if (last := puzzle.last) < 2:
            raise Invalid("The grid has fewer than two cells.", "Write null for a cell to fill.")
        fix = f"The grid has {last} cells, so its numbers run from 1 to {last}."
        grid_in(fields, "givens", lambda cell: not isinstance(cell, int) or cell <= last, fix)
        return puzzle

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        """Draw a puzzle in the middle of its section's grid, which a shape may not fill."""
        own, left, top = _place_of(spot, graded, width)
        items = super().draw(spot, graded, own, design, is_answer)
        return [Group(items, left, top)] if left or top else items

    def blanks(self, spot: Spot, graded: Graded, width: float, design: Design) -> list[Blank]:
        own, left, top = _place_of(spot, graded, width)
        return [
            Blank(row, column, box._replace(left=box.left + left, top=box.top + top), value)
            for row, column, box, value in super().blanks(spot, graded, own, design)
        ]

    def sizes_of(self, own: Sequence[Any]) -> list[str]:
        return [] if any(section.shape for section in own) else super().sizes_of(own)


def _place_of(spot: Spot, graded: Graded, width: float) -> tuple[float, float, float]:
    """Return a puzzle's own width, left and top, within its section's grid of this width."""
    assert isinstance(spot.section, NumberPathSection)
    room, own = spot.section.grid, Size.of(graded.puzzle.givens)
    cell = width / room.columns
    spare = cell * (room.columns - own.columns) / 2, cell * (room.rows - own.rows) / 2
    return cell * own.columns, *spare


FAMILY = NumberPaths()
