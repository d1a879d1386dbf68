"""The puzzles in a user's file, whose format is told by its content."""

import csv
import io
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

from publisher.errors import InputError, Place, Problem, Warn, quoted
from publisher.formats.found import Found, Reading, as_variant, attempt
from publisher.formats.plain import spreadsheet, text
from publisher.formats.plain.remarks import is_aside
from publisher.formats.structured import jsonfile, links, opensudoku
from publisher.job import checkpoint
from publisher.model.puzzle import Puzzle
from publisher.model.variant import Variant
from publisher.textfile import Decoding, lines_of, open_file
from publisher.workbook import is_workbook, sheets_of

MOST_BYTES = 1_000_000_000
SAMPLE = 100  # lines


def puzzles_in(file: Path, warn: Warn, variant: Variant | None = None) -> Reading:
    """`-` is standard input. `variant` is for puzzles whose format does not say."""
    name = "standard input" if str(file) == "-" else str(file)
    empty = True
    with sys.stdin.buffer if str(file) == "-" else open_file(file) as stream:
        if file.is_file() and file.stat().st_size > MOST_BYTES:
            cause = f"The file is over the limit of {MOST_BYTES:,} bytes."
            raise InputError(Problem(cause, "Split it into several.", Place(name)))
        is_book = file.is_file() and is_workbook(file)
        for found in (
            _in_workbook(file, warn)
            if is_book
            else _by_content(lines_of(stream, name, Decoding(warn)), name, warn)
        ):
            checkpoint()
            empty = False
            if variant and isinstance(found, Found):
                found = attempt(partial(as_variant, found, variant), found.place)
            yield found
    if empty:
        fix = "Put each on a line of its own, as 81 cells with a dot for a blank."
        raise InputError(Problem("There is no puzzle in it.", fix, Place(name)))


def sound_puzzles(reading: Reading) -> Iterator[Found]:
    """For work that is done for all of a file or not at all."""
    for found in reading:
        if isinstance(found, Problem):
            raise InputError(found)
        yield found


def _in_workbook(file: Path, warn: Warn) -> Reading:
    """Each sheet is read as the CSV that it would be saved as."""
    sheets = sheets_of(file)
    for title, rows in sheets.items():
        text = io.StringIO()
        csv.writer(text).writerows([" ".join(cell.splitlines()) for cell in row] for row in rows)
        name = f"{file}, sheet {quoted(title)}" if len(sheets) > 1 else str(file)
        yield from _by_content(iter(text.getvalue().splitlines()), name, warn)


def _by_content(lines: Iterator[str], name: str, warn: Warn) -> Reading:
    sample = list(islice(lines, SAMPLE))
    # A remark or a code fence may stand before JSON or XML that was pasted from somewhere.
    texts = (each.strip() for each in sample if not is_aside(each))
    first, everything = next(filter(None, texts), ""), chain(sample, lines)
    bare = ("" if is_aside(each) else each for each in everything)
    if re.match(r"<[?!A-Za-z]", first):
        return opensudoku.read(bare, name)
    if jsonfile.is_json(first):
        return jsonfile.read(bare, name)
    if spreadsheet.is_spreadsheet(sample) and not any(map(links.reader_for, sample)):
        return _without_answers(spreadsheet.read(everything, name, warn))
    return _without_answers(text.read(everything, name, sample, warn))


def _without_answers(reading: Reading) -> Reading:
    """A full grid that solves the puzzle before it is not another puzzle."""
    last: Puzzle | None = None
    for found in reading:
        puzzle = found.puzzle if isinstance(found, Found) else None
        if not (puzzle and last and _solves(puzzle, last)):
            yield found
        last = puzzle


def _solves(grid: Puzzle, puzzle: Puzzle) -> bool:
    if not grid.is_full or puzzle.is_full or len(grid.givens) != len(puzzle.givens):
        return False
    return all(given in (0, digit) for given, digit in zip(puzzle.givens, grid.givens, strict=True))
