"""A nonogram as the fields of a JSON object."""

from typing import Any

from publisher.base.errors import Invalid, counted, quoted
from publisher.logic.model import LONGEST_SIDE, Size
from publisher.logic.stored import grid_in
from publisher.puzzles.family import Fields
from publisher.puzzles.nonogram.lines import Runs
from publisher.puzzles.nonogram.model import NAME, Nonogram
from publisher.puzzles.values import as_lists

LONGEST_NAME = 80


def dump(puzzle: Nonogram) -> dict[str, Any]:
    """Return a puzzle's fields. It has `picture` and `picture_name` only if they are known."""
    runs = {"rows": as_lists(puzzle.rows), "columns": as_lists(puzzle.columns)}
    names = {"picture": puzzle.picture, "picture_name": puzzle.title}
    fields = {"type": NAME, "givens": as_lists(puzzle.givens), "runs": runs}
    return fields | {key: name for key, name in names.items() if name}


def load(fields: Fields) -> Nonogram:
    """Return the puzzle in some fields, or raise Invalid."""
    fix = "Write null in a cell, or else 1 where it is given as shaded, and 0 where as blank."
    givens = grid_in(fields, "givens", lambda cell: cell in (0, 1, None), fix)
    size, runs = Size.of(givens), fields.get("runs")
    if not isinstance(runs, dict):
        fix = 'Write it as {"rows": [[2, 1], [], …], "columns": […]}.'
        raise Invalid('"runs" is missing, or has no rows and columns.', fix)
    rows, columns = _runs(runs, "row", size.rows), _runs(runs, "column", size.columns)
    return Nonogram(givens, rows, columns, _name(fields, "picture"), _name(fields, "picture_name"))


def _runs(runs: Fields, kind: str, count: int) -> tuple[Runs, ...]:
    lines = runs.get(f"{kind}s")
    if not isinstance(lines, list) or len(lines) != count:
        cause = f'The grid has {counted(count, kind)}, and "runs" does not have a list for each.'
        raise Invalid(cause, f"Write [] for an empty {kind}.")
    for at, line in enumerate(lines, 1):
        is_sound = isinstance(line, list) and all(type(run) is int for run in line)
        if not is_sound or not (line == [0] or all(0 < run <= LONGEST_SIDE for run in line)):
            fix = f"Write a list of whole numbers from 1 to {LONGEST_SIDE}, or [] for none."
            raise Invalid(f"The runs of {kind} {at} are {quoted(line)}.", fix)
        if len(line) > LONGEST_SIDE:
            raise Invalid(
                f"There are too many runs in {kind} {at}.", "Check it against its source."
            )
    return tuple(tuple(filter(None, line)) for line in lines)


def _name(fields: Fields, key: str) -> str:
    if not isinstance(name := fields.get(key) or "", str):
        raise Invalid(f'"{key}" is {quoted(name)}.', "Write it as text, or leave it out.")
    return " ".join(name.split())[:LONGEST_NAME].strip()
