"""A puzzle as the fields of a JSON object."""

import json
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import Any

from publisher.errors import Invalid, quoted
from publisher.model.graded import Graded
from publisher.model.marks import Mark, MarkKind
from publisher.model.puzzle import Grid, Puzzle, grid_text, parse_grid
from publisher.model.rules import Rules
from publisher.model.wellformed import checked_puzzle, checked_rules
from publisher.variants import MARK_KINDS, PLAIN, variant_named


def puzzle_fields(puzzle: Puzzle) -> dict[str, Any]:
    rules = puzzle.rules
    fields = {"size": rules.size, "variant": rules.variant.name, "givens": grid_text(puzzle.givens)}
    if rules.regions:
        fields["regions"] = grid_text(tuple(region + 1 for region in rules.regions))
    for kind in rules.variant.marks:
        fields[kind.field] = [
            {"cells": list(mark.cells), kind.value_name: mark.value}
            for mark in rules.marks
            if mark.kind == kind.name
        ]
    return fields


def graded_fields(graded: Graded) -> dict[str, Any]:
    return {
        **puzzle_fields(graded.puzzle),
        "solution": grid_text(graded.solution),
        "difficulty": graded.difficulty,
        "technique": graded.technique,
        "rating": graded.rating,
        "effort": graded.effort,
    }


def puzzle_from(fields: Mapping[str, Any]) -> Puzzle:
    size, variant = fields.get("size", 9), fields.get("variant", PLAIN.name)
    regions = fields.get("regions") or ""
    if type(size) is not int or not isinstance(variant, str):
        raise Invalid(f"There is no puzzle of size {quoted(size)} and variant {quoted(variant)}.")
    if not isinstance(regions, str):
        raise Invalid('"regions" is not one symbol for each cell.')
    marks = [mark for kind in MARK_KINDS.values() for mark in _marks_from(fields, kind)]
    rules = checked_rules(size, variant_named(variant), regions, marks)
    return checked_puzzle(rules, grid_from(fields, "givens", rules))


def states_rules(fields: Mapping[str, Any]) -> bool:
    """Whether the fields say more of a puzzle's rules than its cells do."""
    parts = ["regions", *(kind.field for kind in MARK_KINDS.values())]
    return (fields.get("variant") or PLAIN.name) != PLAIN.name or any(map(fields.get, parts))


def _marks_from(fields: Mapping[str, Any], kind: MarkKind) -> list[Mark]:
    try:
        listed = fields.get(kind.field) or ()
        return [Mark(kind.name, each["cells"], each[kind.value_name]) for each in listed]
    except (TypeError, KeyError):
        cause = f'"{kind.field}" is not a list, each with "cells" and a "{kind.value_name}".'
        raise Invalid(cause) from None


def grid_from(fields: Mapping[str, Any], key: str, rules: Rules) -> Grid:
    text, cells = fields.get(key), rules.side**2
    try:
        grid = parse_grid(text) if isinstance(text, str) else ()
    except ValueError:
        grid = ()
    if len(grid) != cells or max(grid) > rules.size:
        raise Invalid(f'"{key}" is not {cells} cells, each a digit or a dot.')
    return grid


def write(puzzles: Iterable[Puzzle | Graded]) -> Iterator[str]:
    for each in puzzles:
        yield (
            json.dumps(graded_fields(each) if isinstance(each, Graded) else puzzle_fields(each))
            + "\n"
        )


def checksum(fields: Mapping[str, Any]) -> str:
    """Of a puzzle and its grade, to show whether either has been edited."""
    keys = "size variant givens regions cages solution difficulty technique rating effort"
    values = [fields.get(key) for key in keys.split()]
    # Format 1 had none of these, so they count only where they are present.
    values += [fields[key] for key in ("ladder", "marks", "grids") if key in fields]
    return blake2b(json.dumps(values).encode(), digest_size=4).hexdigest()
