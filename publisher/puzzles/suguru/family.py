"""Suguru as a family."""

from functools import partial
from random import Random
from typing import Any

from publisher.logic import search
from publisher.logic.family import LogicFamily
from publisher.logic.links import PlayLinks
from publisher.logic.model import Recipe
from publisher.logic.regions import RegionFigure
from publisher.puzzles.family import Fields
from publisher.puzzles.suguru import make, stored
from publisher.puzzles.suguru.formats import link_for
from publisher.puzzles.suguru.model import NAME, Suguru
from publisher.puzzles.suguru.position import Position
from publisher.puzzles.suguru.proof import SuguruProof
from publisher.puzzles.suguru.removals import dead_ends, touching
from publisher.puzzles.suguru.section import SuguruSection
from publisher.puzzles.suguru.techniques import LADDER
from publisher.puzzles.values import as_lists


class Sugurus(LogicFamily[Suguru]):
    name = NAME
    aliases = ("sugurus", "tectonic", "tectonics", "kemaru", "number-blocks")
    Section = SuguruSection
    Proof = SuguruProof
    checked_keys = ("regions",)
    has_blanks = True
    Figure = RegionFigure
    techniques = LADDER
    opening = make.OPENING
    links = PlayLinks(link_for)

    def start(self, puzzle: Suguru) -> Position:
        return Position.of(puzzle)

    def attempt(self, recipe: Recipe, random: Random) -> Suguru | None:
        return make.attempt(recipe, random)

    def search(self, position: Position) -> list[Position] | None:
        # Trying every candidate once spares a large grid from guessing in many corners at a time.
        position.settle((touching, partial(dead_ends, len(position.board.region_of))))
        return search.solutions(position, Position.settle)

    def dump(self, puzzle: Suguru) -> dict[str, Any]:
        return super().dump(puzzle) | {"regions": as_lists(puzzle.regions)}

    def load(self, fields: Fields) -> Suguru:
        return stored.load(fields)


FAMILY = Sugurus()
