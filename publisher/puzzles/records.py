"""Any family's puzzle as the fields of a JSON object."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from publisher.base.digest import short_digest
from publisher.puzzles.family import Family
from publisher.puzzles.registry import USUAL, family_for, family_named
from publisher.puzzles.values import Graded, Puzzle

if TYPE_CHECKING:
    from publisher.puzzles.section import Section


def family_in(fields: Mapping[str, Any]) -> Family[Any, Any, Any, Any]:
    """Return the family (puzzle type) that a stored puzzle names, or raise Invalid."""
    return family_for(str(fields.get("type", USUAL)))


def puzzle_fields(puzzle: Puzzle) -> dict[str, Any]:
    """Return a puzzle as a JSON object, without its solution or grade."""
    return family_named(puzzle.type).dump(puzzle)


def puzzle_from(fields: Mapping[str, Any]) -> Puzzle:
    """Parse a puzzle of any type from a JSON object, or raise Invalid."""
    puzzle: Puzzle = family_in(fields).load(fields)
    return puzzle


def graded_fields(graded: Graded) -> dict[str, Any]:
    """Return a puzzle, its solution and its grade as one JSON object."""
    return {
        **puzzle_fields(graded.puzzle),
        "solution": family_named(graded.puzzle.type).dump_solution(graded.solution),
        **{key: getattr(graded, key) for key in ("difficulty", "technique", "rating", "effort")},
    }


def checksum(fields: Mapping[str, Any]) -> str:
    """Return a digest of a puzzle and its grade, which shows whether either has been edited."""
    return short_digest(json.dumps(family_in(fields).checked_values(fields)), 4).hex()


def section_for(graded: Graded, kind: "type[Section] | None" = None, **more: Any) -> "Section":
    """Return a config section (a group of like puzzles) whose settings match this puzzle.

    Settings in `more` are added if the section has them.
    """
    family = family_named(graded.puzzle.type)
    settings = {"difficulty": graded.difficulty, **family.settings_of(graded), **more}
    return (kind or family.Section).model_construct(**settings)
