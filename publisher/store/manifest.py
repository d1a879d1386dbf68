"""`puzzles.json`: what a build printed, and so what the next build keeps."""

import json
from collections.abc import Mapping
from datetime import date
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from publisher.errors import InputError, Invalid, Place, Problem
from publisher.formats.manifest import MOST_BYTES, manifest_fields
from publisher.formats.record import graded_fields, grid_from, puzzle_from
from publisher.job import checkpoint
from publisher.lineup import Issue
from publisher.model.graded import Graded
from publisher.model.puzzle import SYMBOLS
from publisher.solve.rating.assess import assess
from publisher.textfile import read_text

_FIX = (
    "It has not been touched. Put back a good copy, or build with --fresh, "
    "which makes new puzzles and keeps this file as a backup."
)


class Entry(NamedTuple):
    """A puzzle, with the settings and the place that it was made for."""

    graded: Graded
    recipe: str
    slot: str
    day: date | None = None


class Manifest(NamedTuple):
    seed: int
    puzzles: list[Entry]
    files: list[str]


def fields_of(entry: Entry) -> dict[str, Any]:
    fields = graded_fields(entry.graded)
    return {**fields, "recipe": entry.recipe, "slot": entry.slot, "check": _check(fields)}


def entry_from(entry: Any) -> Entry:
    """An entry as we wrote it is trusted. Any other is solved and rated again."""
    if not isinstance(entry, dict):
        raise Invalid("It is not a puzzle.")
    puzzle = puzzle_from(entry)
    solution = grid_from(entry, "solution", puzzle.rules)
    graded: Graded | None
    if entry.get("check") == _check(entry):
        graded = Graded(puzzle, solution, entry["rating"], entry["technique"], entry["effort"])
    elif not (graded := assess(puzzle).graded):
        raise Invalid("Its givens do not have exactly one solution.")
    elif graded.solution != solution:
        raise Invalid("Its solution is not the one that its givens lead to.")
    elif graded.difficulty != entry.get("difficulty"):
        raise Invalid(f"It is {graded.difficulty}, which is not the difficulty that it states.")
    return Entry(graded, str(entry.get("recipe", "")), str(entry.get("slot", "")), _day(entry))


def issue_from(entry: dict[str, Any]) -> Issue:
    """The day of a column that a manifest's entry describes."""
    day, symbols = date.fromisoformat(entry["date"]), entry.get("symbols", SYMBOLS[1:])
    return Issue(day, entry["number"], entry_from(entry).graded, symbols)


def _day(entry: dict[str, Any]) -> date | None:
    try:
        return date.fromisoformat(str(entry["date"])) if entry.get("date") else None
    except ValueError:
        raise Invalid("Its date is not written as year-month-day.") from None


def read_manifest(path: Path) -> Manifest:
    fields, puzzles = manifest_fields(path, _FIX), []
    for number, entry in enumerate(fields["puzzles"], 1):
        checkpoint()
        try:
            puzzles.append(entry_from(entry))
        except Invalid as mistake:
            cause = f"Puzzle {number} has been changed. {mistake.cause}"
            raise InputError(Problem(cause, _FIX, _place_of(entry, path))) from None
    files = fields.get("files")
    names = [name for name in files if isinstance(name, str)] if isinstance(files, list) else []
    return Manifest(fields["seed"], puzzles, names)


def _place_of(entry: Any, path: Path) -> Place:
    givens = entry.get("givens") if isinstance(entry, dict) else None
    lines = enumerate(read_text(path, MOST_BYTES).splitlines(), 1)
    holding = (number for number, text in lines if isinstance(givens, str) and givens in text)
    return Place(str(path), next(holding, None))


def _check(entry: Mapping[str, Any]) -> str:
    keys = [
        "size",
        "variant",
        "givens",
        "regions",
        "cages",
        "solution",
        "difficulty",
        "technique",
        "rating",
        "effort",
    ]
    text = json.dumps([entry.get(key) for key in keys])
    return blake2b(text.encode(), digest_size=4).hexdigest()
