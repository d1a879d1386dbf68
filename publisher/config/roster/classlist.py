"""A class list, as saved from a spreadsheet."""

import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import east_asian_width, normalize

from publisher.config.roster.levels import Level, is_level, parse_level
from publisher.errors import InputError, Invalid, Place, Problem, quoted
from publisher.table import Row, rows_of
from publisher.textfile import read_text

MOST_BYTES = 5_000_000
LONGEST_NAME = 100
HEADER_WITHIN = 10  # rows

_HEADINGS = {
    "first": "first firstname firstnames forename givenname preferredname vorname prénom 名",
    "last": "last lastname surname familyname nachname familienname nomdefamille "
    "apellido apellidos 姓",
    "name": "name names fullname student students pupil pupils child learner schüler schülerin nom "
    "élève nombre nombrecompleto alumno alumna estudiante 姓名 学生 学生姓名",
    "level": "level levels difficulty niveau nivel stufe 难度 等级",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_TITLE = re.compile(
    r"\d|:$|^#|\b(class|classe|clase|klasse|list|liste|lista|roster|register|export\w*|report)\b|班|名单",
    re.I,
)
_FOOTER = re.compile(r"[\W_]+|(?:total|count)[\d\W]*", re.I)
_NOT_A_NAME = re.compile(r"[\d\W_]*|\S+@\S+|\S*\d\S*")


class Student(NamedTuple):
    name: str
    level: Level = 0
    place: Place | None = None


def read_class_list(path: Path, warnings: list[Problem]) -> list[Student]:
    file, text = str(path), normalize("NFC", read_text(path, MOST_BYTES))
    rows = [row for row in rows_of(text.split("\n"), file) if any(row.cells)]
    header = next((at for at, row in enumerate(rows[:HEADER_WITHIN]) if _is_header(row)), None)
    if header is None:
        rows = _without_titles(rows, file, warnings)
        columns = _guessed_columns(rows, file)
    else:
        heading, rows = rows[header].cells, rows[header + 1 :]
        columns = _named_columns(heading)
        rows = [row for row in rows if row.cells != heading]
        if len(heading) == 1:  # so a comma is part of the name
            rows = [row._replace(cells=[", ".join(filter(None, row.cells))]) for row in rows]
    students, problems = [], []
    for row in rows:
        place, cells = Place(file, row.line), dict(enumerate(row.cells))
        first, last, level = (
            cells.get(columns.get(role, -1), "") for role in ("first", "last", "level")
        )
        try:
            if _FOOTER.fullmatch(first + last):
                cause = f"{quoted(first or last)} is not a name, so it gets no sheet."
                warnings.append(Problem(cause, "", place))
            elif first or last:
                students.append(
                    Student(checked_name(_whole_name(first, last)), parse_level(level), place)
                )
            elif not all(map(_NOT_A_NAME.fullmatch, row.cells)):
                warnings.append(Problem("This row has no name, so it gets no sheet.", "", place))
        except Invalid as mistake:
            problems.append(mistake.at(place))
    if not students and not problems:
        problems.append(Problem("There are no names in it.", "Put one on each line.", Place(file)))
    if problems:
        raise InputError(*problems)
    return students


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        cause = f"{quoted(name)} is over the limit of {LONGEST_NAME} characters for a name."
        raise Invalid(cause, "Put one name on each line, and check for a stray quote.")
    return " ".join(name.split())


def _role(cell: str) -> str | None:
    word = re.sub(r"\(.*\)|[\W_]", "", cell.casefold())
    return _ROLES.get(word) or _ROLES.get(re.sub(r"^(student|pupil|child)s?", "", word))


def _is_header(row: Row) -> bool:
    return any(_role(cell) in ("name", "first", "last") for cell in row.cells)


def _named_columns(heading: list[str]) -> dict[str, int]:
    columns = {role: at for at, cell in reversed(list(enumerate(heading))) if (role := _role(cell))}
    # Beside Vorname, Name is the surname. Beside Apellido, Nombre is the first name.
    if "name" in columns and not {"first", "last"} <= set(columns):
        columns["last" if "first" in columns else "first"] = columns["name"]
    return columns


def _without_titles(rows: list[Row], file: str, warnings: list[Problem]) -> list[Row]:
    def is_title(row: Row) -> bool:
        text, *others = filter(None, row.cells)
        return not others and bool(_TITLE.search(text))

    titles = next((at for at, row in enumerate(rows) if not is_title(row)), 0)
    for row in rows[:titles]:
        cause = f"{quoted(max(row.cells, key=len))} is taken for a title, and gets no sheet."
        fix = "If it is a pupil, add a first line that says Name."
        warnings.append(Problem(cause, fix, Place(file, row.line)))
    return rows[titles:]


def _guessed_columns(rows: list[Row], file: str) -> dict[str, int]:
    names: list[int] = []
    columns = {}
    width = max((len(row.cells) for row in rows), default=0)
    for at in range(width):
        cells = [row.cells[at] for row in rows if row.cells[at : at + 1] not in ([], [""])]
        if names and cells and 2 * sum(map(is_level, cells)) > len(cells):
            columns["level"] = at
        elif cells and (width == 1 or not all(map(_NOT_A_NAME.fullmatch, cells))):
            names.append(at)
    if rows and not 1 <= len(names) <= 2:
        fix = "Add a first row that heads it Name, or heads two columns First name and Last name."
        raise InputError(
            Problem("It is not clear which column has the names.", fix, Place(file, rows[0].line))
        )
    return columns | dict(zip(("first", "last"), names, strict=False))


def _whole_name(first: str, last: str) -> str:
    """Chinese, Japanese and Korean put the family name first, with no space."""
    if all(east_asian_width(each) == "W" for each in first + last):
        return last + first
    return f"{first} {last}".strip()
