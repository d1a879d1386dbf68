"""One puzzle worked through for a projector, a placement to a slide."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from publisher.layout.design import Design
from publisher.layout.placement import PlannedFile
from publisher.layout.slides import LABEL, SIDE, SLIDES, WIDTH, enlarged, slide, slide_words
from publisher.page.flow import Block
from publisher.page.values import Document, Item, LazyPages, Page
from publisher.puzzles.section import Spot
from publisher.puzzles.sudoku.figures.deduction import deduction, has_crosses, is_scanned
from publisher.puzzles.sudoku.figures.grid import GridFigure
from publisher.puzzles.sudoku.figures.puzzle import section_at, symbols_at, word_at
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.puzzle import Grid
from publisher.puzzles.sudoku.model.spelling import spelling
from publisher.puzzles.sudoku.narrate.instructions import instructions_for
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import sentences_for, title_of
from publisher.puzzles.sudoku.solve.board.board import Candidate
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.rating.crux import placed_digits
from publisher.puzzles.sudoku.solve.rating.path import solving_path
from publisher.puzzles.sudoku.solve.step import Step
from publisher.puzzles.sudoku.teaching.diagram import diagram, legend_of

Draw = Callable[[GridFigure], list[Item]]


class Scene(NamedTuple):
    """A diagram and its words, which run on to more slides if they are long."""

    heading: str
    paragraphs: Sequence[str]
    draw: Draw
    after: Sequence[Block] = ()


def slides(design: Design, title: str, graded: Callable[[], Graded], spot: Spot) -> PlannedFile:
    """Plan the PDF of slides that works through one puzzle.

    The count of pages is an estimate, since the puzzle is not looked at until it is drawn.
    """
    estimate = 3 + round(0.6 * len(section_at(spot).recipe.rules.cells))
    return PlannedFile(
        SLIDES, estimate, lambda: _document(design, title, graded(), spot), is_estimated=True
    )


def _document(design: Design, title: str, graded: Graded, spot: Spot) -> Document:
    rules, symbols = graded.puzzle.rules, symbols_at(spot, graded)
    design = enlarged(design)
    design.smallest = min(LABEL, 0.5 * SIDE / rules.side)
    parts = [
        (scene.draw, words)
        for scene in _scenes(design, title, graded, spot)
        for words in slide_words(design, scene.heading, scene.paragraphs, scene.after)
    ]

    def page(at: int) -> Page:
        draw, words = parts[at]
        picture, _ = diagram(design, rules, symbols, SIDE, draw)
        return slide(picture, picture.height, words)

    return Document(SLIDES, LazyPages(len(parts), page), title, language=design.say.code)


def _scenes(design: Design, title: str, graded: Graded, spot: Spot) -> Iterator[Scene]:
    (rules, givens), symbols = graded.puzzle, symbols_at(spot, graded)
    names = Names(design.say, rules, symbols)
    in_full = Names(design.say, rules, symbols, spelled_out=True)
    say, path = names.say, list(_steps(graded))
    row = list(spelling(graded, word_at(spot)).row) if word_at(spot) else []

    def whole(figure: GridFigure, solution: Grid | None = None) -> list[Item]:
        return [*(figure.shading(row) if row else []), *figure.draw(givens, solution)]

    shapes = design.shape_key(symbols, WIDTH, is_left=True)
    yield Scene(
        title,
        [instructions_for(section_at(spot), say), section_at(spot).family.letters(spot)],
        whole,
        shapes,
    )
    legend = [say("explain.legend"), *legend_of([step for _, _, step, _ in path], names)]
    if len(rules.variant.grids) > 1:
        legend.append(say("hints.overlapping"))
    yield Scene(say("explain.title"), legend, whole)
    number = 1
    for grid, position, step, limits in path:
        words = [
            say.sentences(names.mark(limit.marks[0], "why"), names.removal(limit.eliminations))
            for limit in limits
        ]
        is_plain = is_scanned(step) and not (step.marks or limits)
        words.append(sentences_for(step, in_full if is_plain else names))
        if rules.variant.has_limiting_marks and not is_scanned(step):
            words.append(say("lesson.legend_limited"))
        draw = partial(deduction, grid=grid, position=position, step=step)
        yield Scene(f"{number}. {title_of(step, names)}", words, draw)
        number += len(step.placements)
    yield Scene(say("explain.solution"), [], partial(whole, solution=graded.solution))


def _steps(graded: Graded) -> Iterator[tuple[Grid, Position, Step, list[Step]]]:
    """Yield each solving step with its grid, its position and the clues' eliminations it needs.

    The solver reads every clue first, which would be dozens of slides before the first digit.
    """
    limits: list[Step] = []
    for position, step in solving_path(graded.puzzle):
        if step.technique == "mark-limits":
            limits.append(step)
            continue
        grid = placed_digits(position, graded.solution)
        needed = _rivals(grid, position, step)
        used = (
            limit._replace(eliminations=tuple(filter(needed.__contains__, limit.eliminations)))
            for limit in limits
        )
        yield grid, position, step, [limit for limit in used if limit.eliminations]


def _rivals(grid: Grid, position: Position, step: Step) -> set[Candidate]:
    """Return the candidates that must go to leave a single, and that no placed digit rules out."""
    rules = position.rules
    if has_crosses(step):
        rivals = {(cell, step.digits[0]) for cell in step.houses[0].cells}
    elif step.technique == "naked-single":
        rivals = {(step.cells[0], digit) for digit in range(1, rules.size + 1)}
    else:
        return set()
    return {
        (cell, digit)
        for cell, digit in rivals
        if not grid[cell] and all(grid[peer] != digit for peer in rules.peers[cell])
    }
