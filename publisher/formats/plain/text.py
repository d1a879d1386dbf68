"""Plain text with puzzles in it, as lines, blocks or links, among titles and remarks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from publisher.errors import Invalid, Place, Problem, Warn
from publisher.formats.cells import CELL, plain, puzzle_of
from publisher.formats.found import Found, Reading, as_variant, attempt
from publisher.formats.plain import line
from publisher.formats.plain.block import Rows, is_rule
from publisher.formats.plain.remarks import Remarks, is_aside
from publisher.formats.structured import links
from publisher.table import separator_of
from publisher.variants import VARIANTS

_SECTION = re.compile(r"\[([A-Za-z]+)\]")
# After its [Puzzle], a SudoCue file records how far a player has got, in nine lines a section.
_PLAYED = ("state", "pencilmarks", "colours", "colors")
_NUMBERED = re.compile(rf"#\d+\W.*?{CELL}{{16}}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d[.-]\d\d[.-]\d{4}")


def read(lines: Iterable[str], name: str, sample: Sequence[str], warn: Warn) -> Reading:
    """`sample` is the first of the lines."""
    return _Reader(sample, warn).everything(lines, name)


def _without_play(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    is_sudocue, played = False, 0
    for number, text in enumerate((plain(each).strip() for each in lines), 1):
        if section := _SECTION.fullmatch(text):
            is_sudocue |= section[1].lower() == "puzzle"
            played = 9 * (is_sudocue and section[1].lower() in _PLAYED)
        elif played and text and not re.search(f"{CELL}{{81}}", text[:200]):
            played -= 1
        elif not is_aside(text) or _NUMBERED.match(text[:200]):
            yield number, text


class _Reader:
    def __init__(self, sample: Sequence[str], warn: Warn) -> None:
        self._rows, self._remarks, self._warn = Rows(map(plain, sample)), Remarks(warn), warn
        # Some editors save a file with a blank line after every line.
        self._double_spaced = len(sample) > 8 and not any(map(str.strip, sample[1::2]))
        self._separator = separator_of(each[:1000] for each in sample)
        self._variant_column: int | None = None
        self._has_begun = False

    def everything(self, lines: Iterable[str], name: str) -> Reading:
        for number, text in _without_play(lines):
            if text.strip(',;\t"'):
                for found in self._line(text, Place(name, number)):
                    self._has_begun = True
                    yield found
            elif not (self._double_spaced and number % 2 == 0):
                yield from self._rows.gap()
        yield from self._rows.finish()
        self._remarks.finish()

    def _line(self, text: str, place: Place) -> Reading:
        if read_link := links.reader_for(text):
            yield from self._rows.finish()
            yield attempt(lambda: Found(read_link(), place, True), place)
            return
        try:
            runs = line.runs_in(text)
        except Invalid as mistake:
            yield from self._rows.finish()
            yield mistake.at(place)
            return
        is_short = not runs or (len(runs) == 1 and len(runs[0]) <= 22)
        cells = self._rows.row_in(text) if is_short and not _DATE.fullmatch(text) else None
        if cells and (not runs or cells == runs[0]):
            yield from self._rows.add(cells, place)
        elif runs:
            yield from self._rows.finish()
            yield from (attempt(partial(self._puzzle, run, text, place), place) for run in runs)
        elif not is_rule(text):
            yield from self._rows.finish()
            if not self._has_begun and "variant" in (headings := self._fields(text)):
                self._variant_column = headings.index("variant")
            yield from self._remarks.add(text, place, not self._has_begun)

    def _fields(self, text: str) -> list[str]:
        return [each.strip(' "').lower() for each in text.split(self._separator)]

    def _puzzle(self, run: str, text: str, place: Place) -> Found:
        found, at = self._cells(run, place), self._variant_column
        variant = None if at is None else VARIANTS.get("".join(self._fields(text)[at : at + 1]))
        if variant and not (variant.is_told_by_name or variant.is_told_by_cells):
            cause = f"This is a {variant} puzzle, and a table does not hold its rules."
            raise Invalid(cause, "Save it as json or fpuzzles.")
        return as_variant(found, variant)

    def _cells(self, run: str, place: Place) -> Found:
        try:
            return Found(puzzle_of(run), place)
        except Invalid:
            if not (restored := line.with_zeros_restored(run)):
                raise
        cause = f"This puzzle has {len(run)} digits, as if a spreadsheet had dropped leading zeros."
        self._warn(Problem(cause, "They were put back, and it has one solution.", place))
        return Found(restored, place)
