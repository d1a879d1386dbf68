"""Kakuro as a family."""

from collections.abc import Sequence
from random import Random

from publisher.base.errors import Invalid
from publisher.layout.binding import Binding
from publisher.layout.book.sums_table import add_sums_table
from publisher.logic.family import LogicFamily
from publisher.logic.links import PlayLinks
from publisher.logic.model import LONGEST_SIDE, NO_CELL, Recipe, Rows
from publisher.logic.narrate import Narrator
from publisher.logic.section import LogicSection
from publisher.logic.stored import grid_in
from publisher.logic.teacher import LogicTeacher
from publisher.puzzles.family import Fields
from publisher.puzzles.kakuro import make, search
from publisher.puzzles.kakuro.board import Board, RunName
from publisher.puzzles.kakuro.figure import KakuroFigure
from publisher.puzzles.kakuro.formats import link_for
from publisher.puzzles.kakuro.model import LARGEST_SUM, LONGEST_RUN, NAME, Kakuro, is_block
from publisher.puzzles.kakuro.proof import KakuroProof
from publisher.puzzles.kakuro.section import KakuroSection
from publisher.puzzles.kakuro.techniques import LADDER


class KakuroNarrator(Narrator):
    def fact(self, fact: object) -> object:
        if not isinstance(fact, RunName):
            return super().fact(fact)
        key = f"{NAME}.{'run' if fact.total else 'bare_run'}.{fact.way}"
        return self.say(key, total=fact.total, cell=self.site(fact.first))


class KakuroTeacher(LogicTeacher):
    def has_table(self, section: LogicSection) -> bool:
        return True

    def add_table(self, binding: Binding, own: Sequence[LogicSection], head: str) -> None:
        longest = max(map(_longest_run, own))
        add_sums_table(binding, 9, longest, binding.design.say(f"{NAME}.sums_note"), head)


class Kakuros(LogicFamily[Kakuro]):
    name = NAME
    aliases = ("kakuros", "cross-sums", "cross-sum", "kakro")
    Section = KakuroSection
    Proof = KakuroProof
    has_blanks = True
    Figure = KakuroFigure
    Narrator = KakuroNarrator
    Teacher = KakuroTeacher
    techniques = LADDER
    opening = make.OPENING
    links = PlayLinks(link_for)

    def start(self, puzzle: Kakuro) -> Board:
        return Board.of(puzzle)

    def attempt(self, recipe: Recipe, random: Random) -> Kakuro | None:
        return make.attempt(recipe, random)

    def search(self, position: Board) -> list[Board] | None:
        found = search.solutions(position.runs, position.totals, position.notes)
        return None if found is None else [position.filled(notes) for notes in found]

    def load(self, fields: Fields) -> Kakuro:
        fix = (
            'Write null for a blank, "#" for a block, and a clue as [down, across], '
            f"with sums up to {LARGEST_SUM} and 0 for none."
        )
        # Setters do not count the top row and the left column, which hold only clues.
        typed = grid_in(fields, "givens", _is_cell, fix, longest=LONGEST_SIDE + 1)
        givens = tuple(tuple(NO_CELL if cell == (0, 0) else cell for cell in row) for row in typed)
        if all(is_block(cell) for row in givens for cell in row):
            raise Invalid('"givens" has no cell to fill.', fix)
        _check_sums_have_runs(givens)
        return Kakuro(givens)


def _longest_run(section: LogicSection) -> int:
    """Return the most cells that a run can have in a section's puzzles."""
    if section.source:
        return LONGEST_RUN
    return min(make.LOOKS[section.recipe.difficulty][0], max(section.grid) - 1)


def _is_cell(cell: object) -> bool:
    if isinstance(cell, list):
        return len(cell) == 2 and all(type(one) is int and 0 <= one <= LARGEST_SUM for one in cell)
    return cell in (None, NO_CELL, *range(1, 10))


def _check_sums_have_runs(givens: Rows) -> None:
    cells = {(y, x): cell for y, row in enumerate(givens) for x, cell in enumerate(row)}
    for (y, x), clue in cells.items():
        for side, (way, first) in enumerate((("down", (y + 1, x)), ("across", (y, x + 1)))):
            if isinstance(clue, tuple) and clue[side] and is_block(cells.get(first, NO_CELL)):
                cause = f"The {clue[side]} {way} in row {y + 1}, column {x + 1} has no cells."
                raise Invalid(cause, "Write each clue as [down, across], with 0 for none.")


FAMILY = Kakuros()
