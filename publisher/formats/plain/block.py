"""A puzzle as a block with a line for each row: sdk, ss, and QQWing's compact and readable."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from publisher.errors import Place, Problem
from publisher.formats.cells import BLANKS, CELL, NOT_CELL, RULES_BY_COUNT, puzzle_of, symbol_for
from publisher.formats.found import Found, Reading, attempt
from publisher.model.graded import Graded, bare
from publisher.model.houses import BOX_SHAPES
from publisher.model.puzzle import Puzzle, grid_text

SIDES = {rules.side for rules in RULES_BY_COUNT.values()}
LONGEST_ROW = 200  # characters, with its spaces and rules
LONGEST_HEADING = 12  # a lone number or date above a grid

_DIVIDERS = re.compile(r"""[\s|!+:,;"\[\]\u2500-\u257f]+""")
_REMARK = re.compile(
    r"^(\W{0,3}(?:[\d._*-][\s|]{0,3}){9})\s[\[(<-]*[A-Za-z]{2}[^\d]*$"
)  # after a row
_RULE = re.compile(r"""[\s|+:.'*=_~\-\u2500-\u257f]+""")


class _Row(NamedTuple):
    cells: str
    place: Place


def cells_in(text: str) -> str | None:
    """The cells of a line that could be a row."""
    if len(text) > LONGEST_ROW:
        return None
    parts = [part for part in _DIVIDERS.split(_REMARK.sub(r"\1", text.split("#")[0])) if part]
    if len(parts) in (12, 16) and all(re.fullmatch(rf"[01]\d|{CELL}", part) for part in parts):
        parts = [symbol_for(part) if part < "17" else part for part in parts]
    cells = "".join(parts)
    # Words such as "face" are made of a large grid's letters. A row with one slip is still a row.
    strays = len(re.findall(r"[^0-9._*Xx-]" if len(cells) < 11 else NOT_CELL, cells))
    return cells if len(cells) >= 3 and strays <= (len(cells) >= 8) else None


def is_rule(text: str) -> bool:
    return bool(_RULE.fullmatch(text))


class Rows:
    """Gathers rows until they make a grid."""

    def __init__(self, sample: Iterable[str]) -> None:
        """A line of dashes is an empty row only if the `sample` has dashes for blanks."""
        rows = [cells for cells in map(cells_in, sample) if cells and re.search("[1-9]", cells)]
        self._empty_rows = {
            mark * len(cells)
            for cells in rows
            for mark in "-_*"
            if mark in cells and len(cells) in SIDES
        }
        self._rows: list[_Row] = []

    def row_in(self, text: str) -> str | None:
        cells = cells_in(text)
        if cells and is_rule(text) and cells not in self._empty_rows:
            return cells if not cells.strip(".") and len(cells) in SIDES else None
        return cells

    def add(self, cells: str, place: Place) -> Reading:
        if len(self._rows) == 1 and abs(len(cells) - len(self._rows[0].cells)) > 2:
            yield from self.finish()
        self._rows.append(_Row(cells, place))
        if len(self._rows) >= 4 and len(self._rows) == self._side():
            yield from self.finish()

    def gap(self) -> Reading:
        """A blank line may part the bands of a grid."""
        if self._rows and len(self._rows) % BOX_SHAPES.get(self._side(), (3, 3))[0]:
            yield from self.finish()

    def finish(self) -> Reading:
        if not self._rows:
            return
        side, rows = self._side(), self._rows
        self._rows = []
        # Rows of 16 with so few different digits are 4x4 puzzles, one a line.
        are_small = len({each for row in rows for each in row.cells} - {*"1234", *BLANKS}) < 2
        if (side == 16 and are_small) or len(rows[0].cells) > max(SIDES) + 2:
            yield from (_read(row.cells, row.place) for row in rows)
        elif len(rows) > 1 or len(rows[0].cells) > LONGEST_HEADING:
            yield _misshapen(rows, side) or _read("".join(row.cells for row in rows), rows[0].place)

    def _side(self) -> int:
        commonest = Counter(len(row.cells) for row in self._rows).most_common(1)[0][0]
        return min(SIDES, key=lambda side: abs(side - commonest))


def _read(cells: str, place: Place) -> Found | Problem:
    return attempt(lambda: Found(puzzle_of(cells), place), place)


def _misshapen(rows: list[_Row], side: int) -> Problem | None:
    fix = "Check it against its source, and write a dot for each blank."
    for cells, place in rows:
        if len(cells) != side:
            return Problem(f"This row has {len(cells)} cells, not {side}.", fix, place)
    if len(rows) != side:
        return Problem(f"This grid has {len(rows)} of its {side} rows.", fix, rows[0].place)
    return None


def write(puzzles: Iterable[Puzzle | Graded]) -> Iterator[str]:
    for at, (rules, givens) in enumerate(map(bare, puzzles)):
        text, side = grid_text(givens), rules.side
        rows = (text[start : start + side] + "\n" for start in range(0, len(text), side))
        yield ("\n" if at else "") + "".join(rows)
