"""The links that open a nonogram for play."""

from collections.abc import Mapping
from typing import Any

from publisher.logic.links import PlayLinks, longest_link
from publisher.logic.model import Size
from publisher.logic.section import LogicSection
from publisher.puzzles.nonogram import formats, stored
from publisher.puzzles.nonogram.board import Board
from publisher.puzzles.nonogram.search import solutions

QUICK_SEARCH = 30  # guesses


def _link_for(fields: Mapping[str, Any]) -> str | None:
    """Return a puzzle's link, or None if it needs its given cells to have one solution."""
    puzzle = stored.load(fields)
    if puzzle.has_givens and len(solutions(Board.of(puzzle.bare), QUICK_SEARCH) or ()) != 1:
        return None
    return formats.link_for(fields)


class NonogramLinks(PlayLinks):
    def __init__(self) -> None:
        super().__init__(_link_for)

    def per_cell(self, size: Size) -> float:
        """Allow for a run in about every sixth cell of a line, and a mark at the line's end."""
        return 0.35 + (size.rows + size.columns) / size.cells

    def fits_code(self, link: str, size: Size) -> bool:
        return len(link) <= longest_link(size, self.per_cell(size))

    def is_sure(self, section: LogicSection) -> bool:
        return bool(section.bank) and super().is_sure(section)
