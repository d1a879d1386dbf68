"""Files of bare puzzles. Every family has JSON, and one may offer other formats."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol

from publisher.base.errors import InputError, Invalid, Place, Problem, Warn
from publisher.puzzles.records import graded_fields, puzzle_from
from publisher.puzzles.registry import (
    USUAL,
    documents,
    family_for,
    family_named,
    notations,
)
from publisher.puzzles.values import Found, Graded, Recipe

JSON = "json"
LONGEST_DOCUMENT = 1_000_000  # characters, in a file that holds one puzzle


class Files(Protocol):
    """A family's own formats. The usual family's reader also tells a file's format."""

    formats: Sequence[str]
    unstated_rules: Sequence[str]  # that a user may name for a format that cannot

    def read(self, file: Path, warn: Warn, rules: str | None) -> Iterator[Found | Problem]:
        """Yield each puzzle in a file, or a problem in place of one that cannot be read."""

    def format_for(self, recipe: Any, asked: str | None, warn: Warn) -> str:
        """Return the file format in which to write new puzzles, or raise InputError."""

    def written(self, form: str, puzzles: Iterable[Any], warn: Warn) -> Iterator[str]:
        """Yield the text of some graded puzzles in a format."""


class OtherType(Problem):
    """What one family's reader gives for a record of another family's."""

    fields: Mapping[str, Any]


def other_type(fields: Mapping[str, Any], place: Place) -> OtherType:
    """Return the problem to report for a puzzle that is not a Sudoku.

    It carries the puzzle's fields, for a caller that can read other types.
    """
    cause = f"This puzzle's type is {fields['type']}, and this command is for {USUAL}."
    problem = OtherType(cause, "Use publisher rate, or print it with from.", place)
    problem.fields = fields
    return problem


def is_other_type(fields: Mapping[str, Any]) -> bool:
    """Tell whether a JSON object holds a puzzle of a known type other than Sudoku."""
    return "givens" in fields and _names_another(str(fields.get("type") or USUAL))


@lru_cache(maxsize=64)
def _names_another(typed: str) -> bool:
    try:
        return family_for(typed).name != USUAL
    except Invalid:  # the usual reader knows other programs' names
        return False


def other_types_in(line: str, place: Place) -> list[Problem]:
    """Return an `OtherType` for each link or game ID in a line that another family claims.

    A plain problem stands for one that is damaged.
    """
    claimed: list[Problem] = []
    for sign, pattern, read in notations():
        if sign in line:
            for match in pattern.finditer(line):
                try:
                    if fields := read(match):
                        claimed.append(other_type(fields, place))
                except Invalid as mistake:
                    claimed.append(mistake.at(place))
    return claimed


def document_in(sample: Sequence[str], lines: Iterable[str], name: str) -> Problem | None:
    """Return an `OtherType` if a file is in a format that gives all of it to one puzzle.

    `sample` has the file's first lines, and `lines` has them all. A plain problem stands for a
    file that is damaged. If no format claims the sample, `lines` is not read.
    """
    start, place = "\n".join(sample), Place(name, 1)
    claiming = (one for one in documents() if one.sign in start and one.pattern.search(start))
    if not (notation := next(claiming, None)):
        return None
    text = io.StringIO()
    for line in lines:
        text.write(f"{line}\n")
        if text.tell() > LONGEST_DOCUMENT:
            cause = f"The file is over the limit of {LONGEST_DOCUMENT:,} characters for one puzzle."
            return Problem(cause, "Check that it is the right file.", place)
    try:
        fields = (match := notation.pattern.search(text.getvalue())) and notation.read(match)
    except Invalid as mistake:
        return mistake.at(place)
    return (
        other_type(fields, place) if fields else Problem("There is no puzzle in it.", place=place)
    )


def as_found(found: Found | Problem) -> Found | Problem:
    """Return the puzzle that an `OtherType` carries, or its fault. All else is left as it is."""
    if not (isinstance(found, OtherType) and found.place):
        return found
    try:
        byline = found.fields.get("byline")
        return Found(
            puzzle_from(found.fields), found.place, byline if isinstance(byline, str) else ""
        )
    except Invalid as mistake:
        return mistake.at(found.place)


def puzzles_in(file: Path, warn: Warn, rules: str | None = None) -> Iterator[Found | Problem]:
    """Yield each puzzle in a file, or a problem in place of one that cannot be read.

    The file `-` is standard input.
    """
    for found in usual_files().read(file, warn, rules):
        yield as_found(found)


def sound_puzzles(reading: Iterable[Found | Problem]) -> Iterator[Found]:
    """Yield each puzzle that was read, and raise InputError at the first that could not be."""
    for found in reading:
        if isinstance(found, Problem):
            raise InputError(found)
        yield found


def usual_files() -> Files:
    """Return the file reader and writer of the default puzzle type, Sudoku."""
    files = family_named().files
    assert files
    return files


def format_for(recipe: Recipe, asked: str | None, warn: Warn) -> str:
    """Return the format in which to write new puzzles. Raises InputError if it cannot hold them."""
    if files := family_named(recipe.type).files:
        return files.format_for(recipe, asked, warn)
    if asked not in (None, JSON):
        cause = f"The {asked} format cannot hold a puzzle of type {recipe.type}."
        raise InputError(Problem(cause, f"Use --format {JSON}."))
    return JSON


def written(recipe: Recipe, form: str, puzzles: Iterable[Graded], warn: Warn) -> Iterator[str]:
    """Yield the text of newly generated puzzles, in the given file format."""
    if files := family_named(recipe.type).files:
        return files.written(form, puzzles, warn)
    return (json.dumps(graded_fields(graded)) + "\n" for graded in puzzles)
