"""A nonogram as a game ID of Simon Tatham's Pattern, a link to puzz.link, or a `.non` file."""

import html
import re
from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from typing import Any

from publisher.base.errors import Invalid, counted, quoted
from publisher.logic.model import Size
from publisher.logic.packed import (
    ID_START,
    checked_size,
    cut_short,
    json_grid,
    too_long,
    two_valued_cells,
)
from publisher.logic.puzzlink import Body, link_to, links_to, numbers_text
from publisher.puzzles.notation import Notation

Lines = Sequence[Sequence[int]]

_ID = re.compile(ID_START + r":([\d.]*/[\d./]*)(,[a-zA-Z]+(?![\w:]))?(?![\w/])", re.ASCII)
_NON = re.compile(r"\A(?=.*?^[ \t]*width[ \t]+\d)(?=.*?^[ \t]*height[ \t]+\d)", re.I | re.M | re.S)
_CHECK = "Check the file against its source."
_LONGEST_VALUE = 1000  # characters of a title or a credit


def _fields(size: Size, rows: Lines, columns: Lines, givens: Any = None) -> dict[str, Any]:
    grid = json_grid(givens or [None] * size.cells, size)
    return {"type": "nonogram", "givens": grid, "runs": {"rows": rows, "columns": columns}}


def _runs_in(text: str) -> list[int]:
    return [run for digits in re.findall("[0-9]+", text) if (run := int(digits[:9]))]


# Pattern: the columns and then the rows, split by slashes; after a comma, any given cells.


def _read_id(game: re.Match[str]) -> dict[str, Any]:
    size, lines = checked_size(game[1], game[2]), [_runs_in(one) for one in game[3].split("/")]
    if len(lines) > sum(size):
        raise too_long("game ID", size)
    if len(lines) < sum(size):
        raise cut_short("game ID")
    givens = _given_cells(game[4][1:], size) if game[4] else None
    return _fields(size, lines[size.columns :], lines[: size.columns], givens)


def _given_cells(letters: str, size: Size) -> list[int | None] | None:
    """Return the cells of an ID, or None if the letters are only a word that follows it."""
    cells = two_valued_cells(letters, size)
    return cells[: size.cells] if len(cells) in (size.cells, size.cells + 1) else None


# puzz.link: each column and then each row has room for its most runs, from the grid outwards.


def _read_link(body: Body) -> dict[str, Any]:
    (columns, rows), numbers = body.size, list[int]()
    rooms = [(rows + 1) // 2] * columns + [(columns + 1) // 2] * rows
    while len(numbers) < sum(rooms) and not body.is_finished:
        numbers += (number or 0 for number in body.numbers())
    if len(numbers) > sum(rooms):
        raise too_long("link", body.size)
    taken = chain(numbers, repeat(0))  # some programs leave the last blanks out
    lines = [[run for _ in range(room) if (run := next(taken))][::-1] for room in rooms]
    across, down = (sum(map(sum, side)) for side in (lines[columns:], lines[:columns]))
    if len(numbers) < sum(rooms) and (across != down or not across):
        raise cut_short("link")
    return _fields(body.size, lines[columns:], lines[:columns])


def link_for(fields: Mapping[str, Any]) -> str:
    """Return the link to a nonogram's runs. A link cannot hold given cells."""
    rows, columns = fields["runs"]["rows"], fields["runs"]["columns"]
    numbers: list[int | None] = []
    for lines, length in ((columns, len(rows)), (rows, len(columns))):
        for runs in lines:
            numbers += reversed(runs)
            numbers += [None] * ((length + 1) // 2 - len(runs))
    return link_to("nonogram", len(columns), len(rows), numbers_text(numbers))


# A .non file: lines of a keyword and its value. `rows` and `columns` each head a list of runs.


def _read_non(found: re.Match[str]) -> dict[str, Any]:
    values: dict[str, str] = {}
    lists: dict[str, list[str]] = {}
    current: list[str] = []
    for line in map(str.strip, found.string.splitlines()):
        if keyword := re.match(r"([A-Za-z]+)\s*(.*)", line):
            name, current = keyword[1].lower(), []
            if name in lists and name in ("width", "rows", "columns"):
                raise Invalid("This file has more than one nonogram.", "Put each in its own file.")
            value = keyword[2].strip('"')[:_LONGEST_VALUE]
            values[name], lists[name] = html.unescape(value), current
        elif not line.startswith("#"):
            current.append(line)
    sides = (re.match("[0-9]*", values.get(name, "")) for name in ("width", "height"))
    size = checked_size(*((side and side[0]) or "0" for side in sides))
    rows, columns = _listed(lists, "row", size.rows), _listed(lists, "column", size.columns)
    credits = (
        values.get("by") or values.get("author"),
        values.get("copyright"),
        values.get("license"),
    )
    names = {
        "picture_name": values.get("title"),
        "byline": "  ·  ".join(filter(None, credits)),
    }
    return _fields(size, rows, columns) | {key: name for key, name in names.items() if name}


def _listed(lists: Mapping[str, list[str]], kind: str, count: int) -> list[list[int]]:
    """Return the runs under a keyword. An empty line there may stand for an empty row or column."""
    lines = lists.get(f"{kind}s", [])
    if len(written := list(filter(None, lines))) >= count:
        lines = written
    elif not any(lines[count:]):
        lines = lines[:count]
    if len(lines) != count:
        cause = f"This nonogram has {counted(count, kind)}, and runs are listed for {len(written)}."
        raise Invalid(cause, _CHECK)
    for at, line in enumerate(lines, 1):
        if re.search("[0-9][a-z]", line):
            raise Invalid("This nonogram has several colours.", "Use one in black and white.")
        if not re.fullmatch(r"[0-9,\s]*", line):
            raise Invalid(f"The runs of {kind} {at} are {quoted(line)}.", _CHECK)
    return [_runs_in(line) for line in lines]


NOTATIONS = [Notation(":", _ID, _read_id), links_to("nonogram", _read_link)]
DOCUMENTS = [Notation("idth", _NON, _read_non)]
