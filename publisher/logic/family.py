"""All of `Family` that graded logic puzzles share."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from typing import Any, TypeVar

from publisher.base.errors import Problem, PublisherError
from publisher.base.job import checkpoint
from publisher.config.assets.locale import Locale
from publisher.layout.design import Design
from publisher.logic import rating, search
from publisher.logic.cover import LogicCoverArt
from publisher.logic.figure import Figure
from publisher.logic.hints import LogicHints
from publisher.logic.ladder import Ladder
from publisher.logic.model import NO_CELL, Graded, GridPuzzle, Recipe, Rows, Size, in_rows
from publisher.logic.narrate import SEARCH, Narrator, legend_phrase, technique_phrase
from publisher.logic.section import LogicSection
from publisher.logic.steps import Position, Step
from publisher.logic.stored import grid_in
from publisher.logic.teacher import LogicTeacher
from publisher.page.values import Item
from publisher.puzzles.extent import Blank, Extent
from publisher.puzzles.family import LOGIC_PUZZLE, Family, Fields
from publisher.puzzles.grades import GRADES
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Verdict, as_lists

P = TypeVar("P", bound=GridPuzzle)

MOST_ATTEMPTS = 5000


class LogicFamily(Family[Any, Recipe, P, Graded]):
    """A family sets `name`, `Section`, `Proof` and `techniques`, and writes the abstract methods.

    Under its name, its phrases are `name`, `title`, `rules`, `brief`, `tips`, `promise.GRADE`,
    `fault.WORDING`, and for each technique `technique.NAME`, `lesson.NAME` and `step.NAME`.
    Each easy technique also has a `gist.NAME`, for the key to the hints. A family may add
    `pencil_marks`, which teaches them, and its own words for any sentence of the legend.
    """

    Section: type[LogicSection]
    techniques: Ladder
    Figure: type[Figure] = Figure
    Narrator: type[Narrator] = Narrator
    Hints: type[LogicHints] = LogicHints
    Teacher: type[LogicTeacher] = LogicTeacher
    CoverArt: type[LogicCoverArt] = LogicCoverArt
    opening: int = 2  # how many steps of the easiest grade a new puzzle begins with, at least
    longest_trial: float = inf  # the most steps in a new puzzle's trial
    truths = LOGIC_PUZZLE

    def __init__(self) -> None:
        self.hints, self.teacher = self.Hints(self), self.Teacher(self)
        self.cover_art = self.CoverArt(self)

    # What a family supplies, with `load`

    @abstractmethod
    def start(self, puzzle: P) -> Position:
        """Return a new position that has only a puzzle's givens."""

    @abstractmethod
    def attempt(self, recipe: Recipe, random: Random) -> P | None:
        """Return a puzzle with a solution that may well have a recipe's grade, or None.

        `make` rates it, and asks again if it has another grade or an ill-shaped solve.
        """

    # What it may change

    def solution_in(self, puzzle: P, position: Position) -> Any:
        """Return a full position as a solution. By default that is a grid of its values."""
        size = Size.of(puzzle.givens)
        values = map(position.value, range(size.cells))
        return in_rows([NO_CELL if value is None else value for value in values], size.columns)

    def solution_grid(self, puzzle: P, solution: Any) -> Rows:
        """Return a solution as a grid of cells, to show as text."""
        rows: Rows = solution
        return rows

    def value_in(self, solution: Any, site: int) -> int:
        """Return the value that a solution has at a site."""
        row, column = divmod(site, len(solution[0]))
        return int(solution[row][column])

    def search(self, position: Any) -> Sequence[Position] | None:
        """Return up to two full positions that follow from a stuck one, or None to give up."""
        return search.solutions(position, self.techniques.up_to("medium").settle)

    def is_well_shaped(self, steps: Sequence[Step]) -> bool:
        """Tell whether a new puzzle has an evident opening, and gets hard well before its end."""
        is_short = all(len(step.trial.steps) <= self.longest_trial for step in steps if step.trial)
        return is_short and rating.is_well_shaped(self.techniques, steps, self.opening)

    def is_typical(self, step: Step) -> bool:
        """Tell whether a step shows its technique just as the lesson describes it."""
        return True

    def teaching_puzzle(self, recipe: Recipe, seed: str) -> Graded:
        """Return a puzzle of a recipe's grade for a lesson or a worked example."""
        return self.make(recipe, seed)

    # Making and solving

    def grades(self, recipe: Recipe) -> Sequence[str]:
        return self.Section.OFFERS.get(recipe.size) or self.Section.OFFERS[self.Section.USUAL]

    def check(self, recipe: Recipe) -> None:
        self.Section.check(recipe)

    def make(self, recipe: Recipe, seed: str, is_proven: bool = False) -> Graded:
        random, ladder = Random(f"{recipe.key} {seed}"), self.techniques.up_to(recipe.difficulty)
        for _ in range(MOST_ATTEMPTS):
            checkpoint()
            if (puzzle := self.attempt(recipe, random)) is None:
                continue
            steps = list(ladder.walk(position := self.start(puzzle)))
            is_right = ladder.hardest(steps).grade == recipe.difficulty
            if is_right and rating.is_solved(position) and self.is_well_shaped(steps):
                return rating.graded(ladder, puzzle, self.solution_in(puzzle, position), steps)
        cause = f"No {recipe.difficulty} {recipe.name} puzzle could be made."
        raise PublisherError(Problem(cause, "Try a larger size, or another grade."))

    def solve(self, puzzle: P) -> Verdict:
        return rating.assess(self, puzzle)

    def path(self, graded: Graded) -> Iterator[tuple[Position, Step]]:
        """Yield each step that solves a puzzle, with its position, which the next step changes."""
        return rating.path(self, graded)

    # Storing

    def dump(self, puzzle: P) -> dict[str, Any]:
        return {"type": self.name, "givens": as_lists(puzzle.givens)}

    def load_solution(self, fields: Fields, puzzle: P) -> Any:
        def allows(cell: object) -> bool:
            return isinstance(cell, int) or cell == NO_CELL

        fix = "Write a whole number in every cell."
        return grid_in(fields, "solution", allows, fix, Size.of(puzzle.givens))

    def settings_of(self, graded: Graded) -> dict[str, Any]:
        return {"size": Size.of(graded.puzzle.givens)}

    # Drawing

    def extent(self, section: LogicSection, design: Design, is_answer: bool = False) -> Extent:
        return Extent(*section.grid, self.Figure.LARGEST_TYPE)

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        style = design.answer_grid if is_answer else design.puzzle_grid
        figure = self.Figure(graded.puzzle, width, style)
        return figure.draw(figure.values_in(graded.solution) if is_answer else {})

    def blanks(self, spot: Spot, graded: Graded, width: float, design: Design) -> list[Blank]:
        figure = self.Figure(graded.puzzle, width, design.puzzle_grid)
        return [
            Blank(*divmod(site, figure.size.columns), figure.box(site), value)
            for site, value in figure.values_in(graded.solution).items()
            if self.has_blanks and figure.cells[site] is None
        ]

    # Wording

    def sizes_of(self, own: Sequence[LogicSection]) -> list[str]:
        return [str(size) for size in sorted({section.grid for section in own})]

    def technique_name(self, section: LogicSection, technique: str, say: Locale) -> str:
        return technique_phrase(self.name, "technique", technique, say)

    def promise(self, section: LogicSection, say: Locale) -> str:
        grade = section.recipe.difficulty
        if GRADES.index(grade) > GRADES.index(self.techniques.techniques[-1].grade):
            return technique_phrase(self.name, "lesson", SEARCH, say)
        return super().promise(section, say)

    def reasons(self, spot: Spot, graded: Graded, say: Locale) -> tuple[str, list[dict[str, Any]]]:
        narrator = self.Narrator(graded.puzzle, say)
        return legend_phrase(self.name, "legend", say), [
            {
                "title": narrator.title(step),
                "rating": rating.rating_of(self.techniques, step),
                "text": narrator.told(step),
            }
            for _, step in self.path(graded)
        ]
