"""The puzzles that teach: a real position for each technique, and an example for "How to play"."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from publisher.config.yaml.nodes import read_yaml
from publisher.generate.maker import make_puzzle
from publisher.lineup import Lesson
from publisher.model.graded import Graded
from publisher.model.puzzle import Puzzle, parse_grid
from publisher.recipes.recipe import Recipe, grade_for
from publisher.resources import TEMPLATES
from publisher.solve.board.search import solutions
from publisher.solve.rating.crux import filled_in
from publisher.solve.rating.ladder import FINDERS
from publisher.solve.rating.path import solving_path
from publisher.variants import VARIANTS, plain_rules

# Children meet these on a grid of their own size. The others are shown on a 9x9.
SMALL_GRID_GRADES = {
    "full-house": "beginner",
    "hidden-single-box": "beginner",
    "hidden-single-line": "medium",
    "naked-single": "medium",
}
PUZZLES_TO_CHOOSE_FROM, MOST_PUZZLES = 3, 30


@cache
def example_puzzle(size: int) -> Graded:
    return make_puzzle(Recipe("easy", size=size), "how to play")


@cache
def lesson_for(technique: str, size: int) -> Lesson:
    recipe = None
    if owner := next((each for each in VARIANTS.values() if technique in each.techniques), None):
        recipe = Recipe(grade_for(None, technique), variant=owner)
    elif size < 9 and (grade := SMALL_GRID_GRADES.get(technique)):
        recipe = Recipe(grade, size=size if grade == "beginner" else max(size, 6))
    if recipe:
        puzzles = (make_puzzle(recipe, f"lesson {at}").puzzle for at in range(MOST_PUZZLES))
        bests = (min(_lessons_in(each, technique), key=_clutter, default=None) for each in puzzles)
        if found := list(islice(filter(None, bests), PUZZLES_TO_CHOOSE_FROM)):
            return min(found, key=_clutter)
    stored = read_yaml(TEMPLATES / "lessons.yaml", [])[technique.replace("-", "_")]
    return next(_lessons_in(Puzzle(plain_rules(), parse_grid(str(stored))), technique))


def _lessons_in(puzzle: Puzzle, technique: str) -> Iterator[Lesson]:
    (solution,) = solutions(puzzle)
    for position, _ in solving_path(puzzle):
        for step in islice(FINDERS[technique](position), 1):
            yield Lesson(puzzle, filled_in(position, solution), position, step)


def _clutter(lesson: Lesson) -> tuple[int, ...]:
    """Few things to add up, and for a single, some empty cells to rule out."""
    step = lesson.step
    empty = sum(not lesson.grid[cell] for house in step.houses for cell in house.cells)
    crowding = abs(empty - 4) if step.technique.startswith("hidden") else 0
    return (
        len(step.houses),
        len(step.partners),
        len(step.sets),
        len(step.marks),
        crowding,
        -lesson.grid.count(0),
    )
