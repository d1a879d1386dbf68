"""A grid of words that cross, as a cover's art."""

from math import ceil
from typing import Any

from publisher.layout.cover.layers.art import in_pencil
from publisher.layout.design import Design
from publisher.layout.figures.crossed import CrossedFigure, letters_of
from publisher.layout.offers import CoverArt, Paint
from publisher.page.values import Item
from publisher.puzzles.section import Spot
from publisher.words.crossed import numbers_of, slots_of

LEAST_WRITTEN = 0.3  # of its words; an empty grid would not show what it is


class CrossedArt(CoverArt):
    """Draws a puzzle's `grid` on a coloured panel, with its longest words written in."""

    def __init__(self, has_numbers: bool) -> None:
        self._has_numbers = has_numbers

    def painted(
        self, spot: Spot, graded: Any, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        grid, style = graded.puzzle.grid, design.puzzle_grid
        slots, given = sorted(slots_of(grid), key=lambda slot: -slot.length), letters_of(grid)
        figure = CrossedFigure(grid, width, style, numbers_of(slots) if self._has_numbers else None)
        some = slots[: ceil(max(paint.pencilled, LEAST_WRITTEN) * len(slots))]
        some = some if paint.may_mark else []
        cells = (cell for slot in some for cell in slot.cells if cell not in given)
        written = {(row, column): graded.solution[row][column] for row, column in cells}
        if not paint.pencilled:
            return [*figure.blank(paint.tints[0]), *figure.letters(given | written, style.given)]
        return [
            *figure.blank(paint.tints[0]),
            *figure.letters(given, style.given),
            *(in_pencil(text, paint.pencil) for text in figure.letters(written, style.solved, 1.2)),
        ]
