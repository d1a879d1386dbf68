"""Any puzzle's solving path, with a diagram for each step."""

from collections.abc import Callable, Iterator
from functools import partial

from publisher.layout.design import Design
from publisher.layout.walkthrough import step_blocks, walkthrough_document
from publisher.page.flow import Block
from publisher.page.values import Box, Document, Item
from publisher.puzzles.sudoku.figures.deduction import deduction
from publisher.puzzles.sudoku.figures.frame import cells_across
from publisher.puzzles.sudoku.figures.grid import GridFigure
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.puzzle import Grid
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import overview, passages
from publisher.puzzles.sudoku.solve.rating.crux import placed_digits
from publisher.puzzles.sudoku.teaching.diagram import diagram, legend_of

LONGEST_RUN = 14  # singles in one diagram
CANDIDATE_ROOM = 4  # in a cell, by the smallest type
BESIDE = 0.54  # of the width, for a diagram with its words beside it
SMALL_GRID, SMALL_CELL = 6, 32  # up to this many cells a side, a cell needs only so many points


def walkthrough(graded: Graded, symbols: str, design: Design, name: str) -> Document:
    """Return the pages that work through a puzzle."""
    steps = partial(_blocks, graded, design, symbols)
    return walkthrough_document(design, name, design.say("explain.title"), steps)


def _blocks(graded: Graded, design: Design, symbols: str, body: Box) -> Iterator[Block]:
    say, rules, givens = design.say, graded.puzzle.rules, graded.puzzle.givens
    names, width = Names(say, rules, symbols), body.width
    # Candidates need room, so on a small page every diagram takes the full width.
    side = max(BESIDE * width, CANDIDATE_ROOM * design.smallest * (rules.side + 1))
    if rules.side <= SMALL_GRID:
        cell = max(SMALL_CELL, CANDIDATE_ROOM * design.smallest)
        side = cell * (1.25 if rules.variant.has_corner_labels else 1) * (cells_across(rules) + 0.6)
    elif rules.marks:
        side = width
    side = min(side, 0.95 * width, 0.8 * body.height)

    def pictured(draw: Callable[[GridFigure], list[Item]], title: str, text: str) -> list[Block]:
        picture, _ = diagram(design, rules, symbols, side, draw)
        return step_blocks(design, picture, picture.height, title, text, width, picture.height)

    path = list(passages(graded.puzzle, names, LONGEST_RUN))
    lone_steps = [passage.steps[0] for passage in path if len(passage.steps) == 1]
    opening = "\n".join([overview(graded, names), *legend_of(lone_steps, names)])
    yield from pictured(lambda figure: figure.draw(givens), "", opening)
    for number, passage in enumerate(path, 1):
        grid, (step, *more) = placed_digits(passage.position, graded.solution), passage.steps
        placed = dict(placement for step in passage.steps for placement in step.placements)
        draw = partial(deduction, grid=grid, position=passage.position, step=step)
        if more:
            draw = partial(_singles, grid, placed)
        title = say(
            "explain.step", number=number, title=passage.title, rating=f"{passage.rating:.1f}"
        )
        yield from pictured(draw, title, passage.text)
    solution = say("explain.solution")
    yield from pictured(lambda figure: figure.draw(givens, graded.solution), solution, "")


def _singles(grid: Grid, placed: dict[int, int], figure: GridFigure) -> list[Item]:
    after = tuple(placed.get(cell, digit) for cell, digit in enumerate(grid))
    return [*figure.shading(sorted(placed)), *figure.draw(grid, after)]
