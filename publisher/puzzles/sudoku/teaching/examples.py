"""The puzzles that teach: a real position for each technique, and for each variant's rule."""

from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from publisher.base.errors import Cancelled, PublisherError
from publisher.config.yaml.nodes import read_yaml
from publisher.puzzles.sudoku.generate.maker import INITIAL_BUDGET, make_puzzle, make_sample
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.grades import BY_FILLINGS, TECHNIQUES, VARIANT_TECHNIQUES
from publisher.puzzles.sudoku.model.puzzle import Grid, Puzzle, parse_grid
from publisher.puzzles.sudoku.narrate.sticking import sticking_point
from publisher.puzzles.sudoku.recipes.recipe import Recipe, grade_for
from publisher.puzzles.sudoku.settings.section import SudokuSection
from publisher.puzzles.sudoku.solve.board.board import Board
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.rating.assess import assess
from publisher.puzzles.sudoku.solve.rating.crux import placed_digits
from publisher.puzzles.sudoku.solve.rating.ladder import FINDERS, ladder
from publisher.puzzles.sudoku.solve.rating.path import solving_path, techniques_of
from publisher.puzzles.sudoku.solve.rating.rater import BOX_SINGLE, LINE_SINGLE
from publisher.puzzles.sudoku.solve.step import Step
from publisher.puzzles.sudoku.variants import PLAIN, plain_rules
from publisher.puzzles.symbols import DIGITS

STORED = Path(__file__).with_name("lessons.yaml")
SAMPLES, CHOICES = 8, 3  # puzzles to look through at most, and lessons to choose among
LARGEST_WITH_CANDIDATES = 12  # cells across; a larger grid's are too small to teach from
# The technique that stands for each grade of ordinary Sudoku. Harder ones need a whole page.
TYPICAL = {
    "beginner": "full-house",
    "easy": "hidden-single-box",
    "medium": "hidden-single-line",
    "hard": "pointing",
    "expert": "x-wing",
    "master": "unique-rectangle",
}


class Lesson(NamedTuple):
    """A real position that shows one technique, or a variant's rule at work."""

    source: Graded
    grid: Grid  # the digits that are in by then
    position: Position
    step: Step
    then: Step | None = None  # the single that follows, where the step itself places nothing


def lessons_for(
    own: Sequence[tuple[SudokuSection, Sequence[Graded]]],
    printed: Container[object],
    has_hints: bool,
) -> list[list[Lesson]]:
    """Return for each section a lesson on each technique that its puzzles or hints bring in.

    In a course, a technique that has a section of its own is taught there and no earlier.
    """
    taught: set[object] = set()
    lessons: list[list[Lesson]] = []
    for at, (section, puzzles) in enumerate(own):
        lessons.append([])
        named = section.recipe.technique
        later = {other.recipe.technique for other, _ in own[at + 1 :]} - {named}
        for technique, user in _needed_techniques(puzzles, has_hints).items():
            if named and technique in later and TECHNIQUES[technique].low > TECHNIQUES[named].low:
                continue
            # What a mark shows differs from variant to variant.
            topic = (technique, section.variant) if technique in BY_FILLINGS else technique
            if topic not in taught and (lesson := _lesson(technique, section, user, printed)):
                taught.add(topic)
                lessons[-1].append(lesson)
    return lessons


def _needed_techniques(puzzles: Sequence[Graded], with_hints: bool) -> dict[str, Graded]:
    """Map each technique that the puzzles need, easiest first, to a puzzle that uses it."""
    users: dict[str, Graded] = {}
    for graded in puzzles:
        rungs = [
            rung for rung in ladder(graded.puzzle.rules.variant) if rung.technique not in users
        ]
        if any(rung.rating <= min(graded.rating, BOX_SINGLE.value) for rung in rungs):
            used = {step.technique for _, step in solving_path(graded.puzzle)}
        elif any(rung.rating <= graded.rating for rung in rungs):
            used = techniques_of(graded.puzzle)
        else:
            used = set()
        if with_hints:
            used |= {step.technique for step in sticking_point(graded).steps}
        users = dict.fromkeys(used, graded) | users
    return {technique: users[technique] for technique in TECHNIQUES if technique in users}


def _lesson(
    technique: str, section: SudokuSection, user: Graded, printed: Container[object]
) -> Lesson | None:
    """Return a lesson on a technique for a section, or None if no position shows it.

    It uses another puzzle of the same kind if one is found, so as to spoil none of the book's.
    Otherwise it uses `user`, the book's puzzle that needs the technique.
    """
    variant = section.variant
    if variant.has_limiting_marks and variant.has_boxes and technique not in VARIANT_TECHNIQUES:
        section = section.model_copy(update={"variant": PLAIN})  # marks would hide the point
    rules = section.recipe.rules
    is_large = (
        rules.side > LARGEST_WITH_CANDIDATES and TECHNIQUES[technique].low > LINE_SINGLE.value
    )
    if (
        (rules.is_standard or is_large)
        and (stored := stored_lesson(technique))
        and stored.source.puzzle not in printed
    ):
        return stored
    grade = grade_for(None, technique)
    recipe = _simplest(section, "easy" if grade == "beginner" else grade)
    samples = (_sample(recipe, at) for at in range(SAMPLES)) if recipe else ()
    bests = (
        _clearest_lesson(sample, technique)
        for sample in samples
        if sample and sample.puzzle not in printed
    )
    return min(
        islice(filter(None, bests), CHOICES), key=_clutter, default=None
    ) or _clearest_lesson(user, technique)


def _simplest(section: SudokuSection, grade: str) -> Recipe | None:
    recipe = Recipe(
        grade, size=section.size, variant=section.variant, operators=section.recipe.operators
    )
    return recipe if grade in recipe.offer.grades else None


@lru_cache(maxsize=256)
def _sample(recipe: Recipe, number: int) -> Graded | None:
    make = make_puzzle if recipe.size in recipe.variant.offers else make_sample
    try:
        return make(recipe, f"lesson {number}", INITIAL_BUDGET)
    except Cancelled:
        raise
    except PublisherError:
        return None


@cache
def stored_lesson(technique: str) -> Lesson | None:
    if not (cells := read_yaml(STORED, []).get(technique.replace("-", "_"))):
        return None
    graded = assess(Puzzle(plain_rules(), parse_grid(str(cells)))).graded
    return graded and next(_lessons_in(graded, technique))


@lru_cache(maxsize=512)
def _clearest_lesson(graded: Graded, technique: str) -> Lesson | None:
    return min(islice(_lessons_in(graded, technique), 25), key=_clutter, default=None)


def _lessons_in(graded: Graded, technique: str) -> Iterator[Lesson]:
    """Yield a lesson for each point on a puzzle's solving path where a technique applies.

    In a puzzle with marks, a step off the path counts only once the marks' limits are applied.
    """
    has_limits, last = graded.puzzle.rules.variant.has_limiting_marks, None
    for position, taken in solving_path(graded.puzzle):
        grid = placed_digits(position, graded.solution)
        if technique == "mark-limits":
            if taken.technique == technique and grid != last:
                last = grid
                yield from _limits_at(graded, grid, position.board)
        elif taken.technique == technique:
            yield Lesson(graded, grid, position, taken)
        elif technique not in BY_FILLINGS and (not has_limits or taken.rating > BOX_SINGLE.value):
            steps = islice(FINDERS[technique](position), 1)
            yield from (Lesson(graded, grid, position, step) for step in steps)


def _limits_at(graded: Graded, grid: Grid, board: Board) -> Iterator[Lesson]:
    """Yield a lesson for each mark that rules out candidates, given only the digits in `grid`.

    If that leaves a digit with one place, the lesson includes the single that follows.
    """
    position = Position(board, board.start(grid) or 0)
    scan = FINDERS["hidden-single-box" if board.rules.variant.has_boxes else "line-scan"]
    open_already = {single.placements for single in scan(position)}
    for step in islice(FINDERS["mark-limits"](position), 12):
        singles = scan(Position(board, step.applied(board, position.state)))
        if then := next(
            (single for single in singles if single.placements not in open_already), None
        ):
            cells, (digit,) = then.houses[0].cells, then.digits
            telling = tuple(
                candidate
                for candidate in step.eliminations
                if candidate[0] in cells and candidate[1] == digit
            )
            yield Lesson(graded, grid, position, step._replace(eliminations=telling), then)
        else:
            yield Lesson(graded, grid, position, step)


def _clutter(lesson: Lesson) -> tuple[int, ...]:
    """Return a sort key that is lowest for the clearest lesson.

    A clear lesson has few things to add up, a mark that is drawn and, for a single, some empty
    cells to rule out.
    """
    step = lesson.step
    empty = sum(not lesson.grid[cell] for house in step.houses for cell in house.cells)
    crowding = abs(empty - 4) if step.technique.startswith(("hidden", "line")) else 0
    is_unseen = any(
        mark not in lesson.position.rules.marks or (mark.op and len(mark.cells) == 1)
        for mark in step.marks
    )
    leads_nowhere = step.technique == "mark-limits" and not lesson.then
    lacks_reason = step.technique == "mark-limits" and not all(
        lesson.position.rules.why_not(step.marks[0], *candidate) for candidate in step.eliminations
    )
    if step.technique == "mark-single":  # it is plainest when the rest of the mark is filled
        crowding = min(2, sum(not lesson.grid[cell] for cell in step.marks[0].cells)) - 2
    counts = map(len, (step.houses, step.partners, step.sets, step.marks))
    return (
        is_unseen or _leans_on_marks(lesson),
        leads_nowhere,
        lacks_reason,
        *counts,
        crowding,
        -lesson.grid.count(0),
    )


def _leans_on_marks(lesson: Lesson) -> bool:
    """Tell whether a step that names no mark relies on undrawn eliminations by the marks."""
    board, step = lesson.position.board, lesson.step
    if step.marks or not board.rules.variant.has_limiting_marks:
        return False
    return step not in FINDERS[step.technique](Position(board, board.start(lesson.grid) or 0))


def example_for(section: SudokuSection) -> Lesson:
    """Return a lesson from an easy puzzle of a section's kind, where its own rule gives a digit."""
    recipe = _simplest(section, "easy")
    assert recipe
    return _example(recipe)


def lesson_of_grade(section: SudokuSection) -> Lesson | None:
    """Return a lesson on a technique of an ordinary section's grade, at the section's size."""
    recipe = section.recipe
    technique = recipe.technique or TYPICAL.get(recipe.difficulty)
    if not (technique and section.is_ordinary) or section.size > 9:
        return None
    if section.words:  # the step's shading would be taken for the row that spells the word
        return None
    is_single = technique in list(TYPICAL.values())[:3]
    if section.is_standard and (is_single or section.printed_symbols == DIGITS[:9]):
        return stored_lesson(technique)
    simplest = _simplest(section, grade_for(None, technique)) if is_single else None
    sample = _sample(simplest, 0) if simplest else None
    return _clearest_lesson(sample, technique) if sample else None


@cache
def _example(recipe: Recipe) -> Lesson:
    graded = make_sample(recipe, "how to play")
    if recipe.variant.marks:
        simplest = ("mark-limits", "mark-single", "cage-remainder")
        lessons = (
            _clearest_lesson(graded, technique)
            for technique in simplest
            if recipe.variant.uses(technique)
        )
        if found := min(filter(None, lessons), key=_clutter, default=None):
            return found
    steps = (
        Lesson(graded, placed_digits(position, graded.solution), position, step)
        for position, step in solving_path(graded.puzzle)
    )
    first = next(steps)
    return (
        first
        if recipe.variant.is_plain
        else next(filter(_needs_the_rule, chain([first], steps)), first)
    )


def _needs_the_rule(lesson: Lesson) -> bool:
    """Tell whether a lesson's step is a hidden single that would not be one in an ordinary grid."""
    rules, step = lesson.position.rules, lesson.step
    if not step.technique.startswith("hidden"):
        return False
    (house,), (digit,) = step.houses, step.digits
    if house.kind != "box":
        return True
    lines = [
        other.cells
        for other in rules.houses
        if other.is_line and not other.is_shaded and other.grid == house.grid
    ]
    blocked = {
        cell for line in lines if any(lesson.grid[peer] == digit for peer in line) for cell in line
    }
    return sum(not lesson.grid[cell] and cell not in blocked for cell in house.cells) > 1
