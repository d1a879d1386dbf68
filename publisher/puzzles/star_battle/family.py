"""Star Battle as a family."""

from collections.abc import Sequence
from random import Random
from typing import Any

from publisher.base.errors import Invalid, quoted
from publisher.config.assets.locale import Locale
from publisher.layout.design import Design
from publisher.logic import search
from publisher.logic.family import LogicFamily
from publisher.logic.links import PlayLinks
from publisher.logic.model import Graded, Recipe, Size
from publisher.logic.regions import ONE_NUMBER_EACH, load_regions, members
from publisher.logic.steps import Step
from publisher.logic.stored import grid_in
from publisher.page.values import Item
from publisher.puzzles.family import Fields, Option
from publisher.puzzles.section import Spot
from publisher.puzzles.star_battle import make, quick
from publisher.puzzles.star_battle.figure import StarFigure
from publisher.puzzles.star_battle.formats import link_for
from publisher.puzzles.star_battle.model import MOST_STARS, NAME, StarBattle
from publisher.puzzles.star_battle.names import kind_names
from publisher.puzzles.star_battle.narrate import SINGLE, StarHints, StarNarrator
from publisher.puzzles.star_battle.position import Position
from publisher.puzzles.star_battle.proof import StarBattleProof
from publisher.puzzles.star_battle.section import StarBattleSection
from publisher.puzzles.star_battle.teacher import StarTeacher
from publisher.puzzles.star_battle.techniques import LADDER
from publisher.puzzles.values import as_lists


class StarBattles(LogicFamily[StarBattle]):
    name = NAME
    aliases = ("star-battles", "starbattle", "two-not-touch", "queens")
    Section = StarBattleSection
    Proof = StarBattleProof
    checked_keys = ("regions", "stars")
    Figure = StarFigure
    Narrator = StarNarrator
    Hints = StarHints
    Teacher = StarTeacher
    techniques = LADDER
    longest_trial = 10
    links = PlayLinks(link_for)
    options = (Option("stars", "N", "For Star Battle: the stars in each row, 1 or 2."),)

    def start(self, puzzle: StarBattle) -> Position:
        return Position.of(puzzle)

    def attempt(self, recipe: Recipe, random: Random) -> StarBattle | None:
        return make.attempt(recipe, random)

    def is_typical(self, step: Step) -> bool:
        return step.wording != "one-cell"

    def search(self, position: Position) -> list[Position] | None:
        return search.solutions(position, quick.settle, choices=quick.choices)

    def dump(self, puzzle: StarBattle) -> dict[str, Any]:
        return super().dump(puzzle) | {"regions": as_lists(puzzle.regions), "stars": puzzle.stars}

    def load(self, fields: Fields) -> StarBattle:
        givens = grid_in(fields, "givens", lambda cell: cell is None, "Write null in every cell.")
        if (size := Size.of(givens)).columns != size.rows:
            raise Invalid(f"The grid is {size}.", "A Star Battle must be square.")
        regions, stars = load_regions(fields, size), fields.get("stars")
        if (count := len(members(regions))) != size.rows:
            cause = f"A grid of {size} needs {size.rows} regions, and this has {count}."
            raise Invalid(cause, ONE_NUMBER_EACH)
        if type(stars) is not int or not 1 <= stars <= MOST_STARS:
            cause = f'"stars" is {"missing" if stars is None else quoted(stars)}.'
            raise Invalid(cause, f"Write the stars in each row as a number from 1 to {MOST_STARS}.")
        return StarBattle(regions, stars)

    def settings_of(self, graded: Graded) -> dict[str, Any]:
        return {**super().settings_of(graded), "stars": graded.puzzle.stars}

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        """Draw a puzzle, or an answer with its stars and no dots."""
        if not is_answer:
            return super().draw(spot, graded, width, design)
        figure = StarFigure(graded.puzzle, width, design.answer_grid)
        return figure.draw(
            {at: 1 for at, star in figure.values_in(graded.solution).items() if star}
        )

    def technique_name(self, section: Any, technique: str, say: Locale) -> str:
        return super().technique_name(section, technique.removesuffix(SINGLE), say)

    def name_of(self, section: StarBattleSection, say: Locale, among: Sequence[Any] = ()) -> str:
        return kind_names(say)[f"{NAME} {section.each}"]

    def label_of(self, section: StarBattleSection, say: Locale) -> str:
        """Return the name even in a book of one type, since no grid shows its number of stars."""
        return self.name_of(section, say)

    def instructions(self, section: StarBattleSection, say: Locale, is_brief: bool = False) -> str:
        stars = say(f"{NAME}.stars", count=section.each)
        return say(f"{NAME}.{'brief' if is_brief else 'rules'}", stars=stars)


FAMILY = StarBattles()
