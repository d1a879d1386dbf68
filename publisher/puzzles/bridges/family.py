"""Bridges as a family."""

from random import Random
from typing import Any

from publisher.logic.family import LogicFamily
from publisher.logic.links import PlayLinks
from publisher.logic.model import Recipe, Rows
from publisher.puzzles.bridges import make, quick, stored
from publisher.puzzles.bridges.board import Board
from publisher.puzzles.bridges.chart import FIRST_SITE, chart_of
from publisher.puzzles.bridges.figure import BridgesFigure
from publisher.puzzles.bridges.formats import link_for
from publisher.puzzles.bridges.hints import BridgesHints
from publisher.puzzles.bridges.model import NAME, Bridges, Solution
from publisher.puzzles.bridges.narrate import BridgesNarrator
from publisher.puzzles.bridges.proof import BridgesProof
from publisher.puzzles.bridges.section import BridgesSection
from publisher.puzzles.bridges.teacher import BridgesTeacher
from publisher.puzzles.bridges.techniques import LADDER
from publisher.puzzles.family import Fields


class BridgesFamily(LogicFamily[Bridges]):
    name = NAME
    aliases = ("hashi", "hashiwokakero", "hashikake")
    Section = BridgesSection
    Proof = BridgesProof
    Figure = BridgesFigure
    Narrator = BridgesNarrator
    Hints = BridgesHints
    Teacher = BridgesTeacher
    techniques = LADDER
    links = PlayLinks(link_for)

    def start(self, puzzle: Bridges) -> Board:
        return Board.of(puzzle)

    def attempt(self, recipe: Recipe, random: Random) -> Bridges | None:
        return make.attempt(recipe, random)

    def solution_in(self, puzzle: Bridges, position: Any) -> Solution:
        board: Board = position
        return board.chart.solution(board.built)

    def value_in(self, solution: Solution, site: int) -> int:
        places = {place for bridge in solution for place in (bridge[:2], bridge[2:4])}
        return chart_of(tuple(sorted(places))).built_in(solution) >> site - FIRST_SITE & 1

    def solution_grid(self, puzzle: Bridges, solution: Solution) -> Rows:
        return stored.as_grid(puzzle, solution)

    def search(self, position: Board) -> list[Board] | None:
        return quick.solutions(position)

    def load(self, fields: Fields) -> Bridges:
        return stored.load(fields)

    def load_solution(self, fields: Fields, puzzle: Bridges) -> Solution:
        return stored.load_solution(fields)


FAMILY = BridgesFamily()
