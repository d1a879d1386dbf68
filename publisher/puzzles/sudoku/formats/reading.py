"""The puzzles in a user's file, whose format is told by its content."""

import csv
import io
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

from publisher.base.errors import InputError, Place, Problem, Warn
from publisher.base.job import checkpoint
from publisher.base.textfile import lines_of, open_file
from publisher.base.workbook import is_workbook, sheets_of
from publisher.puzzles.files import document_in, other_types_in
from publisher.puzzles.sudoku.formats.found import Found, Reading, as_variant, attempt
from publisher.puzzles.sudoku.formats.overlaps import join_grids
from publisher.puzzles.sudoku.formats.plain import spreadsheet, text
from publisher.puzzles.sudoku.formats.plain.remarks import is_comment
from publisher.puzzles.sudoku.formats.sequels import merge_follow_up_grids
from publisher.puzzles.sudoku.formats.structured import jsonfile, links, xmlfile
from publisher.puzzles.sudoku.model.variant import Variant

MOST_BYTES = 1_000_000_000
SAMPLE = 100  # lines

_XML_START = re.compile(r"<[?!A-Za-z]")
_JSON_START = re.compile(
    r"""(?:ipuz\(\s*)?(?:\[\s*)*+(?:$|\{\s*(?:$|["}])|(?<!^)(?:["\]]|(?:\d+|null)\s*,))"""
)


def puzzles_in(file: Path, warn: Warn, variant: Variant | None = None) -> Reading:
    """Yield each puzzle in a file, or a Problem for one that cannot be read.

    The file `-` is standard input. `variant` applies to puzzles whose format states none.
    """
    name = "standard input" if str(file) == "-" else str(file)
    empty = True
    with sys.stdin.buffer if str(file) == "-" else open_file(file) as stream:
        if file.is_file() and file.stat().st_size > MOST_BYTES:
            cause = f"The file is over the limit of {MOST_BYTES:,} bytes."
            raise InputError(Problem(cause, "Split it into several.", Place(name)))
        if str(file) != "-" and is_workbook(file):
            reading = merge_follow_up_grids(_in_workbook(file, warn))
        else:
            reading = _by_content(lines_of(stream, name), name, warn)
        for found in join_grids(reading):
            checkpoint()
            empty = False
            if isinstance(found, Found):
                found = attempt(partial(as_variant, found, variant), found.place)
            yield found
    if empty:
        fix = "Put each on a line of its own: a Sudoku as its cells, or any puzzle as JSON."
        raise InputError(Problem("There is no puzzle in it.", fix, Place(name)))


def sound_puzzles(reading: Reading) -> Iterator[Found]:
    """Yield the puzzles that were read, and raise InputError at the first problem.

    This suits work that is done for all of a file or not at all.
    """
    for found in reading:
        if isinstance(found, Problem):
            raise InputError(found)
        yield found


def _in_workbook(file: Path, warn: Warn) -> Reading:
    """Yield the puzzles in a workbook, reading each sheet as if it had been saved as text."""
    sheets = {title: rows for title, rows in sheets_of(file).items() if any(map(any, rows))}
    for title, rows in sheets.items():
        name = f"{file}, sheet {title}" if len(sheets) > 1 else str(file)
        yield from _by_content(map(_as_line, rows), name, warn)


def _as_line(cells: list[str]) -> str:
    cells = [" ".join(cell.split()) for cell in cells]
    if len(cells) == 1:
        return cells[0]
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()


def _by_content(lines: Iterator[str], name: str, warn: Warn) -> Reading:
    sample = list(islice(lines, SAMPLE))
    # A remark or a code fence may stand before JSON or XML that was pasted from somewhere.
    texts = (line.strip() for line in sample if not is_comment(line))
    first, everything = next(filter(None, texts), ""), chain(sample, lines)
    bare = ("" if is_comment(line) else line for line in everything)
    if document := document_in(sample, everything, name):
        return iter([document])
    if _XML_START.match(first):
        return xmlfile.read(bare, name)
    if first and _JSON_START.match(first[:1000]):
        return jsonfile.read(bare, name)
    coded = (links.reader_for(line) or other_types_in(line, Place(name)) for line in sample)
    if spreadsheet.is_spreadsheet(sample) and not any(coded):
        return merge_follow_up_grids(spreadsheet.read(everything, name, warn))
    return merge_follow_up_grids(text.read(everything, name, sample, warn))
