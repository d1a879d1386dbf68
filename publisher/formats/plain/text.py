"""Plain text with puzzles in it, as lines, blocks or links, among titles and remarks."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from publisher.errors import Invalid, Place, Problem, Warn
from publisher.formats.cells import CELL, plain, puzzle_of
from publisher.formats.found import (
    Found,
    Reading,
    as_variant,
    attempt,
    under_heading,
    under_rule,
    with_byline,
)
from publisher.formats.plain import line
from publisher.formats.plain.block import Rows, is_rule
from publisher.formats.plain.notations import Line, as_cells, has_pencil_marks, regrouped
from publisher.formats.plain.remarks import Remarks, is_aside
from publisher.formats.structured import links
from publisher.model.puzzle import Grid
from publisher.table import separator_of
from publisher.variants import VARIANTS

_SECTION = re.compile(r"\[([A-Za-z]+)\]")
# After its [Puzzle], a SudoCue file records how far a player has got, in nine lines a section.
_PLAYED = ("state", "pencilmarks", "colours", "colors")
_NUMBERED = re.compile(rf"#\d+\W.*?{CELL}{{16}}")
_HEADER = re.compile(r"#([AD])(?: |(?=[A-Z]))(.+)")  # an sdk file's author and description
_BARE = re.compile(r"[0-9.]{81}")
_HEADING = re.compile(r"[^\W\d](?:\D|\d{1,6}(?!\d)){1,160}")  # such as Grid 01
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d[.-]\d\d[.-]\d{4}")


def read(lines: Iterable[str], name: str, sample: Sequence[str], warn: Warn) -> Reading:
    """`sample` is the first of the lines."""
    reading = _Reader(sample, warn).everything(regrouped(_without_play(lines), sample), name)
    return _without_progress(reading) if has_pencil_marks(sample) else reading


def _without_progress(reading: Reading) -> Reading:
    """A saved game has its givens, then how far the player has got."""
    last: Grid = ()
    for found in reading:
        if isinstance(found, Found):
            givens = found.puzzle.givens
            if len(last) == len(givens) and all(
                a in (0, b) for a, b in zip(last, givens, strict=True)
            ):
                continue
            last = givens
        yield found


def _without_play(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    is_sudocue, played = False, 0
    for number, text in enumerate((plain(each).strip() for each in lines), 1):
        if section := _SECTION.fullmatch(text):
            is_sudocue |= section[1].lower() == "puzzle"
            played = 9 * (is_sudocue and section[1].lower() in _PLAYED)
        elif played and text and not re.search(f"{CELL}{{81}}", text[:200]):
            played -= 1
        elif not is_aside(text) or _NUMBERED.match(text[:200]) or _HEADER.match(text):
            yield number, text


class _Reader:
    def __init__(self, sample: Sequence[str], warn: Warn) -> None:
        self._rows, self._remarks, self._warn = Rows(map(plain, sample)), Remarks(warn), warn
        # Some editors save a file with a blank line after every line.
        self._double_spaced = len(sample) > 8 and not any(map(str.strip, sample[1::2]))
        self._separator = separator_of(each[:1000] for each in sample)
        self._headings: list[str] = []
        self._about: dict[str, str] = {}  # the next puzzle's title and author
        self._labels: list[tuple[str, Place]] = []  # a heading, if a grid follows
        self._heading: list[str] = []  # of the grid in hand
        self._has_begun = False

    def everything(self, lines: Iterable[Line], name: str) -> Reading:
        for number, text in lines:
            if header := _HEADER.match(text):
                self._about["author" if header[1] == "A" else "title"] = header[2]
            elif text.strip(',;\t"'):
                for found in self._line(text, Place(name, number)):
                    self._has_begun = True
                    if self._about and isinstance(found, Found):
                        found, self._about = with_byline(found, self._about), {}
                    if self._heading and isinstance(found, Found):
                        found, self._heading = (
                            attempt(partial(under_heading, found, self._heading), found.place),
                            [],
                        )
                    yield found
            elif not (self._double_spaced and number % 2 == 0):
                yield from self._rows.gap()
        yield from self._rows.finish()
        yield from self._pass_over_label()
        self._remarks.finish()

    def _line(self, text: str, place: Place) -> Reading:
        try:
            read_link = None if (is_bare := _BARE.fullmatch(text)) else links.reader_for(text)
            text = text if is_bare or read_link else as_cells(text)
            runs = [text] if is_bare and "." in text else [] if read_link else line.runs_in(text)
        except Invalid as mistake:
            yield from self._rows.finish()
            yield mistake.at(place)
            return
        is_short = not read_link and (not runs or (len(runs) == 1 and len(runs[0]) <= 22))
        cells = self._rows.row_in(text) if is_short and not _DATE.fullmatch(text) else None
        if cells and (not runs or cells == runs[0]):
            if self._labels:
                self._heading, self._labels = [text for text, _ in self._labels], []
            yield from self._rows.add(cells, place)
            return
        if not (runs or read_link) and is_rule(text):
            return
        yield from self._rows.finish()
        words = re.findall(r"[^\W\d]{2,}", text[:200])
        is_heading = (
            not (runs or read_link)
            and _HEADING.fullmatch(text)
            and words
            and not re.search(r"[,;\t]\S", text)
        )
        if not is_heading or len(self._labels) > 2:
            yield from self._pass_over_label()
        if read_link:
            yield attempt(partial(read_link, place), place)
        elif runs:
            yield from (attempt(partial(self._puzzle, run, text, place), place) for run in runs)
        elif (
            is_heading
            and sum(map(str.isdigit, text)) < 10
            and not ({"variant", "puzzle"} <= set(map(str.lower, self._fields(text))))
        ):
            self._labels.append((text, place))
        else:
            if not self._has_begun and self._separator in text:
                self._headings = [each.lower() for each in self._fields(text)]
            yield from self._remarks.add(text, place, not self._has_begun)

    def _pass_over_label(self) -> Reading:
        labels, self._labels = self._labels, []
        for text, place in labels:
            yield from self._remarks.add(text, place, not self._has_begun)

    def _fields(self, text: str) -> list[str]:
        return [
            each.strip() for each in next(csv.reader([text[:5000]], delimiter=self._separator), [])
        ]

    def _puzzle(self, run: str, text: str, place: Place) -> Found:
        """With whatever the rest of its line says of its rules, its title and its author."""
        found = self._cells(run, place)
        if len(text) == len(run):
            return found
        found = line.with_regions(found, text.replace(run, " ", 1))
        if {"variant", "type", "title", "name", "author", "symmetry"} & set(self._headings):
            fields = dict(zip(self._headings, self._fields(text), strict=False))
            variant = VARIANTS.get(fields.get("variant", "").lower())
            if variant and not (
                variant.is_told_by_name or variant.is_told_by_cells or found.states_rules
            ):
                cause = f"This is a {variant} puzzle, and a table does not hold its rules."
                raise Invalid(cause, "Save it as json or fpuzzles.")
            return with_byline(
                under_rule(as_variant(found, variant), fields.get("type", "")), fields
            )
        before, _, rest = text[:3000].partition(run)
        if len(name := before.strip(' :|,;\t"')) > 1:
            found = under_rule(found, name)
        for field in re.split(r"[|,;\t]", rest) if "#" not in rest else ():
            if len(field.strip()) > 1 or field.strip() == "X":
                found = under_rule(found, field.strip())
        title = rest.strip(' #|,;\t"')
        return (
            found._replace(title=title[:200])
            if re.fullmatch(r"[^\W\d]{2}[^|;\t]*", title)
            else found
        )

    def _cells(self, run: str, place: Place) -> Found:
        try:
            return Found(puzzle_of(run), place)
        except Invalid:
            if not (restored := line.with_zeros_restored(run)):
                raise
        cause = f"This puzzle has {len(run)} digits, as if a spreadsheet had dropped leading zeros."
        self._warn(Problem(cause, "They were put back, and it has one solution.", place))
        return Found(restored, place)
