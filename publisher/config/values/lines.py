"""Reads a setting that holds one text to a line: a list, a block of lines, or a file."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from publisher.base.errors import InputError, Invalid, Place, Problem, quoted, traced
from publisher.base.table import Row, rows_of, separator_of
from publisher.base.textfile import beside, read_text
from publisher.base.workbook import is_workbook, sheets_of
from publisher.config.yaml.nodes import Items, Node, Scalar

MOST_BYTES = 2_000_000
BULLET = re.compile(r"^(?:(\d{1,4})[.)]|[-*•])\s+")

_FILE = re.compile(r".*\S\.(txt|text|md|csv|tsv|xlsx?|ods|docx?|odt|pages|rtf|pdf)", re.I)
_NOT_READ = (".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf")
_HEADING = re.compile(
    r"((fun )?fact|note|nota|quote|quotation|greeting|text[eo]?|saying|citation|cita)s?:?"
    r"|(notiz(en)?|zitate?|fakten|备注):?",
    re.I,
)
_AUTHOR = re.compile(r"author|by|source|autor(in|a)?|auteur|quelle|作者", re.I)
_IN_PROSE = re.compile(r'"[^"]*"|[,;] |(?<=\d),(?=\d{3}\b)')  # these part no cells

Line = tuple[str, Place]


def typed_lines(given: Node) -> Iterator[Line]:
    """Yield each text of a setting with its place, reading any files that the setting names."""
    for item in given if isinstance(given, Items) else [given]:
        typed = item if isinstance(item, Scalar) else getattr(item, "as_text", None)
        if typed is None:
            raise Invalid("A text is expected here.", "Put each in 'quotes', or name a file.")
        if _FILE.fullmatch(typed):
            with traced(item.place):
                lines = _in_file(beside(item.place, typed))
        elif isinstance(given, Items):  # an item is one text, however it is wrapped
            lines = [(typed, item.place)]
        else:
            lines = [(line, item.place) for line in typed.split("\n")]
        for line, place in lines:
            if (tidy := " ".join(line.split())) and not tidy.startswith("# "):
                yield tidy, place


def _in_file(path: Path) -> list[Line]:
    """Return the lines of a text file or the rows of a table, less any heading such as "Notes"."""
    name, suffix = str(path), path.suffix.lower()
    if suffix in _NOT_READ:
        fix = "Save it as a .txt file, with one text on each line."
        raise Invalid(f"{quoted(path.name)} is not plain text.", fix)
    if is_workbook(path):
        filled = [rows for rows in sheets_of(path).values() if any(map(any, rows))]
        if filled[1:]:
            fix = "Keep the one with the texts, or save that sheet as CSV."
            raise Invalid(f"{quoted(path.name)} has {len(filled)} sheets.", fix)
        rows = (Row(cells, at) for sheet in filled for at, cells in enumerate(sheet, 1))
        return _in_table(rows, name)
    lines = read_text(path, MOST_BYTES).split("\n")
    if suffix not in (".csv", ".tsv"):
        return _in_table((Row([line], at) for at, line in enumerate(lines, 1)), name)
    # A table of one column has no separator, and its commas may have no quotes round them.
    separator = separator_of(_IN_PROSE.sub("", line) for line in lines)
    return _in_table(rows_of(lines, name, separator), name)


def _in_table(table: Iterable[Row], name: str) -> list[Line]:
    """Return each row's text. Only a row's number, or an author, may stand beside the text."""
    rows = [Row(cells, line) for row, line in table if (cells := list(filter(str.strip, row)))]
    headed = (at for at, row in enumerate(rows[:4]) if any(map(_is_heading, row.cells)))
    start = next(headed, -1)
    is_signed = start >= 0 and bool(_AUTHOR.fullmatch(rows[start].cells[-1].strip()))
    lines = []
    for cells, line in rows[start + 1 :]:
        own = cells[1:] if cells[1:] and re.fullmatch(r"\d+\.?", cells[0]) else cells
        if len(own) > 1 + is_signed:
            cause = f"This row has {len(own)} cells, and it is not clear which is to be printed."
            fix = "Keep one column of texts. A second may be headed Author, beside one headed Text."
            raise InputError(Problem(cause, fix, Place(name, line)))
        lines.append((" — ".join(own), Place(name, line)))
    return lines


def _is_heading(cell: str) -> bool:
    return bool(_HEADING.fullmatch(cell.strip()))
