"""Links that open a logic puzzle for play, and their QR codes."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from publisher.config.assets.locale import Locale
from publisher.layout.figures.codes import qr_code
from publisher.layout.offers import Links
from publisher.logic.model import Size
from publisher.logic.section import LogicSection
from publisher.page.values import Item
from publisher.puzzles.records import puzzle_fields

MODULE = 1.14  # points; a phone reads modules of 0.4 mm from uncoated paper
# The characters that fit a code of 33 modules, and of each 4 more.
_CAPACITIES = (78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858)
_HEAD, _PER_CELL = 36, 1.1  # the characters in a long link: before its cells, and for each


def longest_link(size: Size, per_cell: float) -> int:
    """Return the characters that a grid's code can hold, with modules one step finer than usual."""
    step = bisect_left(_CAPACITIES, _HEAD + per_cell * size.cells)
    return _CAPACITIES[min(step + 1, len(_CAPACITIES) - 1)]


def _width(size: Size, per_cell: float) -> float:
    """Return the width of the QR code for a grid of this size, or 0 if it would be too large."""
    step = bisect_left(_CAPACITIES, _HEAD + per_cell * size.cells)
    return round(MODULE * (33 + 4 * step)) if step < len(_CAPACITIES) else 0


class PlayLinks(Links):
    """A family's links, given the function that writes one from a puzzle's JSON fields."""

    needs = "The link to a grid of over 27×27 is too long to scan."

    def __init__(self, link_for: Callable[[Mapping[str, Any]], str | None]) -> None:
        self._link_for = link_for
        self._verdicts: deque[tuple[object, bool]] = deque(maxlen=16)  # each with its bank

    def fits_code(self, link: str, size: Size) -> bool:
        """Tell whether a link is short enough to scan, in the code of a grid of this size."""
        return True

    def _coded_link(self, puzzle: Any) -> str | None:
        link = self._link_for(puzzle_fields(puzzle))
        return link if link and self.fits_code(link, Size.of(puzzle.givens)) else None

    def per_cell(self, size: Size) -> float:
        """Return the characters that a long link has for each cell of a grid of this size."""
        return _PER_CELL

    def width(self, section: LogicSection) -> float:
        return _width(section.grid, self.per_cell(section.grid))

    def is_sure(self, section: LogicSection) -> bool:
        if not (bank := section.bank):
            return True
        # This is asked again for each puzzle, and a bank may hold thousands.
        for known, verdict in tuple(self._verdicts):
            if known is bank:
                return verdict
        verdict = all(self._coded_link(graded.puzzle) for graded in bank.pool)
        self._verdicts.append((bank, verdict))
        return verdict

    def has_code(self, puzzle: Any, say: Locale) -> bool:
        return bool(self._coded_link(puzzle))

    def link(self, puzzle: Any, say: Locale, longest: int) -> str | None:
        link = self._link_for(puzzle_fields(puzzle))
        return link if link and len(link) <= longest else None

    def code(self, puzzle: Any, say: Locale) -> list[Item]:
        link, size = self._coded_link(puzzle), Size.of(puzzle.givens)
        return qr_code(link, _width(size, self.per_cell(size)), "l") if link else []
