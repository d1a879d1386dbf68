"""Binary puzzles as a family."""

from random import Random
from typing import Any

from publisher.base.errors import Invalid, quoted
from publisher.config.assets.locale import Locale
from publisher.logic import search
from publisher.logic.family import LogicFamily
from publisher.logic.figure import Figure
from publisher.logic.model import Graded, Recipe, Size
from publisher.logic.steps import Step
from publisher.logic.stored import grid_in
from publisher.puzzles.binary import make
from publisher.puzzles.binary.board import Board
from publisher.puzzles.binary.model import NAME, Binary
from publisher.puzzles.binary.proof import BinaryProof
from publisher.puzzles.binary.quick import choices, settle
from publisher.puzzles.binary.section import BinarySection
from publisher.puzzles.binary.techniques import LADDER
from publisher.puzzles.family import Fields


class BinaryFigure(Figure):
    HAS_NOTES = False


class Binaries(LogicFamily[Binary]):
    name = NAME
    aliases = ("binary-puzzle", "binary-puzzles", "binairo", "takuzu", "binoxxo", "unruly")
    Section = BinarySection
    Proof = BinaryProof
    checked_keys = ("distinct",)
    has_blanks = True
    Figure = BinaryFigure
    techniques = LADDER

    def start(self, puzzle: Binary) -> Board:
        return Board.of(puzzle)

    def attempt(self, recipe: Recipe, random: Random) -> Binary | None:
        return make.attempt(recipe, random)

    def search(self, position: Board) -> list[Board] | None:
        return search.solutions(position, settle, choices=choices)

    def dump(self, puzzle: Binary) -> dict[str, Any]:
        return super().dump(puzzle) | {"distinct": puzzle.distinct}

    def load(self, fields: Fields) -> Binary:
        fix = "Write 0 or 1 with no quotes, and null for a blank."
        givens = grid_in(fields, "givens", lambda cell: cell in (0, 1, None), fix)
        if any(side % 2 for side in Size.of(givens)):
            fix = "Each side needs an even number of cells, to hold as many 0s as 1s."
            raise Invalid(f"The grid is {Size.of(givens)}.", fix)
        if not isinstance(distinct := fields.get("distinct", True), bool):
            raise Invalid(
                f'"distinct" is {quoted(distinct)}.', "Write true or false, in no quotes."
            )
        return Binary(givens, distinct)

    def settings_of(self, graded: Graded) -> dict[str, Any]:
        return {**super().settings_of(graded), "distinct": graded.puzzle.distinct}

    def is_typical(self, step: Step) -> bool:
        return step.technique != "one-left" or len(step.why) == 3

    def instructions(self, section: BinarySection, say: Locale, is_brief: bool = False) -> str:
        rules = super().instructions(section, say, is_brief)
        return say.sentences(rules, say(f"{NAME}.distinct") if section.distinct else "")


FAMILY = Binaries()
