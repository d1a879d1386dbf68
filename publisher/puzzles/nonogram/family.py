"""Nonograms as a family."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from publisher.base.errors import Problem, PublisherError
from publisher.config.assets.locale import Locale
from publisher.layout import lists
from publisher.layout.design import Design
from publisher.logic import rating
from publisher.logic.family import LogicFamily
from publisher.logic.model import Graded
from publisher.logic.steps import Step
from publisher.page.values import Item
from publisher.puzzles.extent import Extent, Listing
from publisher.puzzles.family import Fields, Option
from publisher.puzzles.nonogram import make, pictures, search, stored
from publisher.puzzles.nonogram.board import Board
from publisher.puzzles.nonogram.cover import NonogramCoverArt
from publisher.puzzles.nonogram.figure import AnswerFigure, NonogramFigure, margin_for, margin_of
from publisher.puzzles.nonogram.ladder import LADDER
from publisher.puzzles.nonogram.links import NonogramLinks
from publisher.puzzles.nonogram.model import NAME, SHADED, Nonogram, Recipe
from publisher.puzzles.nonogram.narrate import NonogramHints, NonogramNarrator
from publisher.puzzles.nonogram.proof import NonogramProof
from publisher.puzzles.nonogram.section import NonogramSection
from publisher.puzzles.nonogram.supply import PictureSupply
from publisher.puzzles.nonogram.teacher import NonogramTeacher
from publisher.puzzles.section import Spot

ANSWER_CELL = 0.5  # beside a cell with a number in it, since a picture reads well when small


class Nonograms(LogicFamily[Nonogram], PictureSupply):
    name = NAME
    aliases = ("nonograms", "picross", "hanjie", "griddler", "griddlers", "paint-by-numbers")
    options = (Option("picture", "P", "For nonograms: a name, a picture's file or a folder."),)
    Section = NonogramSection
    Proof = NonogramProof
    checked_keys = ("runs", "picture", "picture_name")
    Figure = NonogramFigure
    Narrator = NonogramNarrator
    Hints = NonogramHints
    Teacher = NonogramTeacher
    CoverArt = NonogramCoverArt
    techniques = LADDER
    links = NonogramLinks()
    is_written_in = False

    def form_choices(self, say: Locale) -> dict[str, list[dict[str, Any]]]:
        return {"nonogram_pictures": pictures.picture_choices()}

    # Making and solving

    def start(self, puzzle: Nonogram) -> Board:
        return Board.of(puzzle)

    def attempt(self, recipe: Any, random: Random) -> Nonogram | None:
        choices = make.choices(Recipe(*recipe), str(random.random()))
        return next((made.puzzle for _, made in choices), None)

    def make(self, recipe: Any, seed: str, is_proven: bool = False) -> Graded:
        """Return the puzzle of a picture that is drawn by lot. A picture has one for each grade."""
        puzzle = self.attempt(recipe, Random(seed))
        graded = self._graded(puzzle) if puzzle else None
        if not graded or graded.difficulty != recipe.difficulty:
            cause = f"No {recipe.difficulty} {recipe.name} could be made."
            raise PublisherError(Problem(cause, "Try another picture, size or grade."))
        return graded

    def teaching_puzzle(self, recipe: Any, seed: str) -> Graded:
        graded = self._graded(make.pattern(recipe.difficulty, Random(f"{recipe.key} {seed}")))
        assert graded
        return graded

    def _graded(self, puzzle: Nonogram) -> Graded | None:
        steps = list(LADDER.walk(board := Board.of(puzzle)))
        if not rating.is_solved(board):
            return None
        return rating.graded(LADDER, puzzle, self.solution_in(puzzle, board), steps)

    def search(self, position: Board) -> list[Board] | None:
        return search.solutions(position)

    def grades(self, recipe: Any) -> Sequence[str]:
        only = Recipe(*recipe).picture.only
        return (only and make.grades_of(only, recipe.size)) or super().grades(recipe)

    def fits(self, recipe: Any, graded: Graded) -> bool:
        sources, own = Recipe(*recipe).picture.sources, (graded.puzzle.picture, graded.puzzle.title)
        is_wanted = not sources or any(source[:2] == own for source in sources)
        return is_wanted and super().fits(recipe, graded)

    def is_typical(self, step: Step) -> bool:
        is_shading, is_wide = any(v == SHADED for _, v in step.placed), len(step.placed) > 1
        if step.technique in ("exact-fit", "edge", "one-run-left"):
            return is_shading and is_wide
        return {
            "near-edge": is_shading,
            "small-gap": is_wide,
            "whole-line": step.wording == "ways",
        }.get(step.technique, True)

    # Storing

    def dump(self, puzzle: Nonogram) -> dict[str, Any]:
        return stored.dump(puzzle)

    def load(self, fields: Fields) -> Nonogram:
        return stored.load(fields)

    def identity(self, puzzle: Nonogram) -> str:
        """Return what a puzzle shares with its repeats: its picture, at any size and grade."""
        return json.dumps([NAME, puzzle.picture or [puzzle.rows, puzzle.columns]])

    # Drawing

    def extent(self, section: Any, design: Design, is_answer: bool = False) -> Extent:
        size, known = section.grid, section.known_puzzles
        if is_answer:
            ours = (Nonogram((), (), (), key) for key in pictures.picture_keys(size))
            titles = [Listing(title=_title(one, design.say)) for one in known or ours]
            is_named = any(one.title for one in titles)
            named = lists.size_of(design, titles, is_answer) if is_named else None
            return Extent(ANSWER_CELL * size.columns, ANSWER_CELL * size.rows, 1, named)
        usual = margin_for(size, make.most_runs(max(size)))
        whole = 1 + max(map(margin_of, known), default=usual)
        return Extent(whole * size.columns, whole * size.rows, self.Figure.LARGEST_TYPE)

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        if is_answer:
            return AnswerFigure(graded.puzzle, width, design.answer_grid).picture(graded.solution)
        return NonogramFigure(graded.puzzle, width, design.puzzle_grid).draw({})

    def listed(
        self, spot: Spot, graded: Graded, design: Design, is_answer: bool = False
    ) -> Listing:
        return Listing(title=_title(graded.puzzle, design.say) if is_answer else "")

    def instructions(self, section: Any, say: Locale, is_brief: bool = False) -> str:
        """Return the rules, which speak of given cells only if a puzzle may have some."""
        rules, known = super().instructions(section, say, is_brief), section.known_puzzles
        if is_brief or (known and not any(puzzle.has_givens for puzzle in known)):
            return rules
        return say.sentences(rules, say(f"{NAME}.rules_givens"))

    def rows_in_words(self, section: Any, graded: Graded, is_answer: bool) -> str:
        grid = super().rows_in_words(section, graded, is_answer)
        if is_answer:
            return grid
        sides = (
            " ".join(",".join(map(str, runs)) or "0" for runs in lines)
            for lines in (graded.puzzle.rows, graded.puzzle.columns)
        )
        return " / ".join([*sides, *[grid] * graded.puzzle.has_givens])


def _title(puzzle: Nonogram, say: Locale) -> str:
    """Return the name of a puzzle's picture, or "" if it has none."""
    if not puzzle.title and puzzle.picture and pictures.find_key(puzzle.picture) == puzzle.picture:
        return _capital(pictures.picture_name(puzzle.picture, say.code))
    return _capital(puzzle.title)


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]


FAMILY = Nonograms()
