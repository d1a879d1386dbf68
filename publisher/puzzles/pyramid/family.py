"""Number pyramids as a family."""

from collections.abc import Iterable
from math import inf
from typing import Any

from publisher.base.errors import Invalid, quoted
from publisher.config.assets.locale import Locale
from publisher.layout.design import Design
from publisher.page.values import Item
from publisher.puzzles.extent import Blank, Extent
from publisher.puzzles.family import LOGIC_PUZZLE, Family, Fields, Option
from publisher.puzzles.pyramid import draw, make
from publisher.puzzles.pyramid.hints import PyramidHints, place_name
from publisher.puzzles.pyramid.model import NAME, SIZES, Graded, Pyramid, Recipe, Solution
from publisher.puzzles.pyramid.proof import PyramidProof
from publisher.puzzles.pyramid.section import PyramidSection, range_of
from publisher.puzzles.pyramid.solve import TECHNIQUES, solve, steps_for
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Verdict, as_lists


class Pyramids(Family[PyramidSection, Recipe, Pyramid, Graded]):
    name = NAME
    aliases = ("pyramids", "number-pyramid", "number-pyramids", "number-wall", "addition-pyramid")
    Section = PyramidSection
    Proof = PyramidProof
    offered_grades = make.GRADES
    has_blanks = True
    truths = LOGIC_PUZZLE
    options = (
        Option("numbers", "R", "For pyramids: the largest number, or a range such as 0-20."),
    )
    hints = PyramidHints()
    cover_art = draw.PyramidCoverArt()

    def check(self, recipe: Recipe) -> None:
        make.check(recipe)

    def make(self, recipe: Recipe, seed: str, is_proven: bool = False) -> Graded:
        return make.make(recipe, seed)

    def every(self, recipe: Recipe) -> Iterable[Graded]:
        return make.every(recipe)

    def solve(self, puzzle: Pyramid) -> Verdict:
        return solve(puzzle)

    def example_recipe(self, section: PyramidSection) -> Recipe:
        own = PyramidSection.model_construct(size=section.size) if section.source else section
        return own.recipe._replace(difficulty="easy")

    def when_run_out(self, recipe: Recipe) -> str:
        return "Ask for fewer, for more rows, or for a wider range of numbers."

    def dump(self, puzzle: Pyramid) -> dict[str, Any]:
        return {"type": NAME, "givens": as_lists(puzzle.rows)}

    def load(self, fields: Fields) -> Pyramid:
        return Pyramid(_rows_in(fields, "givens", 10**9))

    def load_solution(self, fields: Fields, puzzle: Pyramid) -> Solution:
        rows = _rows_in(fields, "solution")
        if len(rows) != len(puzzle.rows) or any(None in row for row in rows):
            raise Invalid(f'"solution" is not {len(puzzle.rows)} full rows.')
        return rows

    def settings_of(self, graded: Graded) -> dict[str, Any]:
        return {"size": len(graded.solution), "numbers": range_of(graded)}

    def extent(self, section: PyramidSection, design: Design, is_answer: bool = False) -> Extent:
        return draw.extent_of(section)

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        style = design.answer_grid if is_answer else design.puzzle_grid
        return draw.draw(spot, graded, width, style, is_answer)

    def blanks(self, spot: Spot, graded: Graded, width: float, design: Design) -> list[Blank]:
        return draw.blanks(spot, graded, width, design.puzzle_grid)

    def instructions(self, section: PyramidSection, say: Locale, is_brief: bool = False) -> str:
        has_gaps = "hard" in section.grades and not is_brief
        rules = super().instructions(section, say, is_brief)
        return say.sentences(rules, say("pyramid.gap") if has_gaps else "")

    def reasons(self, spot: Spot, graded: Graded, say: Locale) -> tuple[str, list[dict[str, Any]]]:
        return say("pyramid.legend"), [
            {
                "title": say(f"pyramid.technique.{step.technique}"),
                "rating": TECHNIQUES[step.technique].rating,
                "text": say(
                    "pyramid.answer",
                    place=place_name(step.place, say),
                    number=" = ".join(filter(None, (step.working, str(step.number)))),
                ),
            }
            for step in steps_for(graded.puzzle)
        ]


def _rows_in(fields: Fields, key: str, limit: float = inf) -> tuple[tuple[Any, ...], ...]:
    rows = fields.get(key)
    lengths = [isinstance(row, list) and len(row) for row in rows] if isinstance(rows, list) else []
    if not (rows and len(lengths) in SIZES and lengths == list(range(1, len(lengths) + 1))):
        cause = f'"{key}" is not {SIZES[0]} to {SIZES[-1]} rows, of 1, 2, 3 and more bricks.'
        raise Invalid(cause, "Write it from the top, as in [[null], [null, null], [1, 2, 3]].")
    for number in (number for row in rows for number in row):
        if number is not None and not (type(number) is int and abs(number) < limit):
            fix = "Write whole numbers of up to nine figures with no quotes, and null for a blank."
            raise Invalid(f'"{key}" has a brick with {quoted(number)} in it.', fix)
    return tuple(map(tuple, rows))


FAMILY = Pyramids()
