"""Mazes as a family."""

import json
from collections.abc import Sequence
from typing import Any

from publisher.base import units
from publisher.base.errors import InputError, Problem, PublisherError
from publisher.config.assets.locale import Locale
from publisher.layout import lists
from publisher.layout.design import Design
from publisher.outlines.library import all_pairs, name_in, pairs, season_of, shape_names
from publisher.page.values import Item
from publisher.puzzles.extent import Extent, Listing
from publisher.puzzles.family import SHAPE_OPTION, Family, Fields, Option, Truths
from publisher.puzzles.maze import draw, make, stored
from publisher.puzzles.maze.model import NAME, SQUARES, Graded, Maze, Recipe, Way, form_of
from publisher.puzzles.maze.proof import MazeProof
from publisher.puzzles.maze.section import MazeSection
from publisher.puzzles.maze.solve import solve
from publisher.puzzles.maze.tilings import bridges_in
from publisher.puzzles.section import Section as AnySection
from publisher.puzzles.section import Spot
from publisher.puzzles.size import Size
from publisher.puzzles.values import Verdict

EXAMPLE_SIZE = Size(7, 7)


class Mazes(Family[MazeSection, Recipe, Maze, Graded]):
    name = NAME
    aliases = ("mazes", "labyrinth", "labyrinths")
    Section = MazeSection
    Proof = MazeProof
    checked_keys = ("start", "end", "tiling", "size", "pictures", "shape")
    truths = Truths(one_solution=True)
    is_written_in = False
    options = (
        SHAPE_OPTION,
        Option("tiling", "T", "For mazes: squares, hexagons or rings."),
        Option("crossings", "yes|no", "For mazes: whether passages go over and under."),
    )
    cover_art = draw.MazeCoverArt()

    def check(self, recipe: Recipe) -> None:
        make.check(recipe)

    def make(self, recipe: Recipe, seed: str, is_proven: bool = False) -> Graded:
        if graded := make.make(recipe, seed):
            return graded
        raise PublisherError(make.refusal(recipe).at(None))

    def solve(self, puzzle: Maze) -> Verdict:
        return solve(puzzle)

    def for_pupil(self, recipe: Recipe, grade: str) -> Recipe:
        make.check(own := recipe._replace(difficulty=grade))
        return own

    def example_recipe(self, section: MazeSection) -> Recipe:
        pictures = pairs(section.seasons[0])[0][:2] if section.has_pictures else ()
        tiling = section.grid.tiling
        return Recipe("beginner", tiling, EXAMPLE_SIZE, None, section.has_crossings, pictures)

    def dump(self, puzzle: Maze) -> dict[str, Any]:
        return stored.dump(puzzle)

    def load(self, fields: Fields) -> Maze:
        return stored.load(fields)

    def load_solution(self, fields: Fields, puzzle: Maze) -> Way:
        return stored.load_way(fields)

    def settings_of(self, graded: Graded) -> dict[str, Any]:
        tiling, size = graded.puzzle.grid or (SQUARES, None)
        crossings, own = bool(bridges_in(graded.puzzle)), graded.puzzle.pictures
        pictures = bool(own) and (season_of(own[0]) or True)
        return {"size": size, "tiling": tiling, "crossings": crossings, "pictures": pictures}

    def identity(self, puzzle: Maze) -> str:
        return json.dumps(puzzle.passages)

    def extent(self, section: MazeSection, design: Design, is_answer: bool = False) -> Extent:
        if not section.can_be_drawn:
            cause = (
                f"A maze in {section.source} does not say where its cells lie, "
                "or they do not suit its passages."
            )
            fix = 'Give it a "size", such as [15, 20], with its start and end on the outer wall.'
            raise InputError(Problem(cause, fix, section.place_of("from")))
        extent = draw.extent_of(section, design, is_answer)
        if not (section.names_shapes if is_answer else section.has_pictures):
            return extent
        code = design.say.code
        names = (name_in(name, code) for name in shape_names())
        own = (pair for season in section.seasons for pair in pairs(season))
        titles = names if is_answer else (pair.line(code) for pair in own)
        lines = (Listing(title=title) for title in titles)
        return extent._replace(list_size=lists.size_of(design, lines, is_answer))

    def true_cell(self, section: MazeSection, width: float) -> float:
        return width / section.span[0]

    def too_fine(self, section: MazeSection, room: units.Size, is_answer: bool) -> Problem | None:
        return section.too_fine(room, is_answer)

    def draw(
        self, spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool = False
    ) -> list[Item]:
        return draw.draw(spot, graded, width, design, is_answer)

    def listed(
        self, spot: Spot, graded: Graded, design: Design, is_answer: bool = False
    ) -> Listing:
        if is_answer:
            shape = graded.puzzle.shape
            return Listing(title=shape and name_in(shape, design.say.code))
        own = (pair for pair in all_pairs() if pair[:2] == graded.puzzle.pictures)
        return Listing(title=next((pair.line(design.say.code) for pair in own), ""))

    def name_of(self, section: MazeSection, say: Locale, among: Sequence[AnySection] = ()) -> str:
        return say(form_of(section.grid.tiling, section.has_crossings))

    def label_of(self, section: MazeSection, say: Locale) -> str:
        is_plain = section.grid.tiling == SQUARES and not section.has_crossings
        return super().label_of(section, say) if is_plain else self.name_of(section, say)

    def instructions(self, section: MazeSection, say: Locale, is_brief: bool = False) -> str:
        return say.sentences(
            say(f"{NAME}.{'between_pictures' if section.has_pictures else 'between_arrows'}"),
            "" if is_brief else say(f"{NAME}.rules"),
            say(f"{NAME}.crossings") if section.has_crossings else "",
        )

    def rows_in_words(self, section: MazeSection, graded: Graded, is_answer: bool) -> str:
        if is_answer:
            return ",".join(map(str, graded.solution))
        return " ".join(f"{a},{b}" for a, b in graded.puzzle.passages)


FAMILY = Mazes()
