"""Reads and writes f-puzzles: JSON packed by lz-string, with variants, which SudokuPad opens."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from publisher.base.errors import Invalid, Place, listing, quoted
from publisher.puzzles.sudoku.formats.bylines import with_byline
from publisher.puzzles.sudoku.formats.cells import puzzle_of_values
from publisher.puzzles.sudoku.formats.found import COPY_AGAIN, About, Found
from publisher.puzzles.sudoku.formats.stated import (
    WITH_REGIONS,
    check_prose,
    unknown_rule,
)
from publisher.puzzles.sudoku.formats.structured import lzstring
from publisher.puzzles.sudoku.formats.structured.fpuzzles_marks import (
    cells_named,
    item_for,
    marks_in,
    names_of,
)
from publisher.puzzles.sudoku.model.graded import Graded, bare
from publisher.puzzles.sudoku.model.houses import BOX_SHAPES, House
from publisher.puzzles.sudoku.model.marks import Mark
from publisher.puzzles.sudoku.model.puzzle import Puzzle
from publisher.puzzles.sudoku.model.variant import Variant
from publisher.puzzles.sudoku.model.wellformed import checked_rules
from publisher.puzzles.sudoku.solve.board.search import solution_of
from publisher.puzzles.sudoku.variants import PLAIN, READABLE, VARIANTS
from publisher.puzzles.sudoku.variants.parts.combining import combined

MOST_UNPACKED = 1_000_000  # characters

# Packed JSON always starts so. It stands alone, or ends a link.
_PACKED = re.compile(r"""(?:^|load=|fpuz(?:zles)?|[\s,;"'])(N4[A-Z][\w+/=$%-]{30,})""", re.ASCII)

_LAYOUT = {"size", "grid"}
_MARK_KEYS = {kind.fpuzzles_key for variant in VARIANTS.values() for kind in variant.marks}
# Some variants share a key or a flag.
_MOST_SPECIFIC_FIRST = sorted(
    READABLE.values(), key=lambda variant: (-len(variant.fpuzzles_flags), not variant.is_complete)
)
_NOT_RULES = {
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "metadata",
}
# SudokuPad keeps such notes as the values of cages.
_NOTE = re.compile(r"(title|author|rules|solution|msg[a-z]+): *(.*)", re.S | re.I)


def packed_in(text: str) -> str | None:
    """Return the packed f-puzzles text within a line or link, or None."""
    match = _PACKED.search(text) if "N4" in text else None
    return match[1] if match else None


def unpack(packed: str) -> Puzzle:
    return _read(fields_in(packed))[0]


def fields_in(packed: str) -> Any:
    """Unpack f-puzzles text to its JSON value, or raise Invalid if it is damaged or too large."""

    try:
        return json.loads(lzstring.decompress(unquote(packed), MOST_UNPACKED))
    except (ValueError, RecursionError):
        cause = (
            "This f-puzzles text is cut short or damaged, or unpacks to over the limit of "
            f"{MOST_UNPACKED:,} characters."
        )
        raise Invalid(cause, COPY_AGAIN) from None


def found_in(fields: Any, place: Place) -> Found:
    """Return the puzzle in f-puzzles JSON, with its title and credit, or raise Invalid."""
    puzzle, notes = _read(fields)
    for key in ("ruleset", "rules"):
        check_prose(str(notes.get(key) or ""), puzzle)
    return with_byline(Found(puzzle, place, True), notes)


def _read(fields: Any) -> tuple[Puzzle, dict[str, Any]]:
    """Return the puzzle in f-puzzles JSON, and its notes, such as the title and instructions."""
    try:
        notes, rest = dict(fields.get("metadata") or {}), dict(fields)
        # Beside its notes, the metadata may switch a rule on.
        rest |= {key: True for key, value in notes.items() if value is True and "anti" in key}
        for key in {"cage", *_MARK_KEYS} & rest.keys():
            items = [(item, _NOTE.match(str(item.get("value")))) for item in rest[key] or ()]
            notes |= {note[1].lower(): note[2] for _, note in items if note}
            rest[key] = [item for item, note in items if not note]
        return _puzzle(rest), notes | {key: value for key, value in rest.items() if value}
    except Invalid:
        raise
    except (ValueError, TypeError, LookupError, AttributeError):
        cause = (
            "This is not a grid as f-puzzles writes one, with the cells and the value of each mark."
        )
        raise Invalid(cause, "Export it again.") from None


def _puzzle(fields: Any) -> Puzzle:
    cells = [cell for row in fields["grid"] for cell in row]
    if any(cell.get("givenPencilMarks") for cell in cells):
        raise unknown_rule(quoted("givenPencilMarks"))
    # Other values are a player's, unless none is flagged and there are no marks to go by.
    is_flagged = any(map(fields.get, _MARK_KEYS)) or any("given" in cell for cell in cells)
    plain, givens = puzzle_of_values(
        cell.get("value") if cell.get("given", not is_flagged) else 0 for cell in cells
    )
    size, boxes = plain.side, _usual_regions(plain.side)
    regions = [cell.get("region", box) for cell, box in zip(cells, boxes, strict=True)]
    if len(set(zip(regions, boxes, strict=True))) == size == len(set(regions)):
        regions = []
    stated, parts, marks = _rule_keys(fields), [PLAIN], list[Mark]()
    for variant in _MOST_SPECIFIC_FIRST:
        if variant.invent_regions and regions:
            parts.append(variant)
        elif (own := _claim_marks(variant, fields, stated, size, regions)) is not None:
            parts.append(variant)
            marks += own
    if stated:
        raise unknown_rule(listing([_describe_rule(key) for key in sorted(stated)[:5]], "and"))
    return Puzzle(checked_rules(size, combined(parts), regions, marks), givens)


def _usual_regions(size: int) -> list[int]:
    """Return the region of each cell that names none: its box, or its row if there are no boxes."""
    high, wide = BOX_SHAPES.get(size, (1, size))
    return [row // high * high + column // wide for row in range(size) for column in range(size)]


def _rule_keys(fields: Any) -> set[str]:
    """Return the keys that state a rule, leaving out "line" if it only redraws other marks."""
    stated = {key for key, value in fields.items() if value and key not in _LAYOUT | _NOT_RULES}
    if "negative" in stated:
        stated = stated - {"negative"} | {f"negative:{rule}" for rule in fields["negative"]}
    if "line" in stated and all(item.get("fromConstraint") for item in fields["line"]):
        drawn = {
            str(line)
            for key in stated & _MARK_KEYS
            for item in fields[key]
            for line in item.get("lines", ())
        }
        if all(str(line) in drawn for item in fields["line"] for line in item["lines"]):
            stated.remove("line")
    return stated


def _claim_marks(
    variant: Variant, fields: Any, stated: set[str], size: int, regions: list[int]
) -> list[Mark] | None:
    """Return a variant's marks, such as cages, from f-puzzles JSON, or None if it lacks the rule.

    If it does, the keys that state the rule are removed from `stated`.
    """
    keys = {kind.fpuzzles_key for kind in variant.marks} & stated
    if own := {frozenset(house.cells) for house in _extra_regions(variant, size)}:
        extra = {
            frozenset(cells_named(region["cells"], size))
            for region in fields.get("extraregion") or ()
        }
        keys = {"extraregion"} & stated if extra == own else set()
    flags = set(variant.fpuzzles_flags)
    if not (flags <= stated and (flags or keys)):
        return None
    marks = [
        mark
        for kind in variant.marks
        if kind.fpuzzles_key in keys
        for item in fields[kind.fpuzzles_key]
        for mark in marks_in(item, kind, size)
    ]
    if variant.is_complete and not _is_well_formed(variant, size, regions, marks):
        return None
    stated -= keys | flags
    return marks


def _is_well_formed(variant: Variant, size: int, regions: list[int], marks: list[Mark]) -> bool:
    parts = [variant, WITH_REGIONS] if regions else [variant]
    try:
        checked_rules(size, combined(parts), regions, marks)
    except Invalid:
        return False
    return True


def _describe_rule(key: str) -> str:
    """Describe, for an error message, an f-puzzles rule that no supported variant matches."""
    if key == "extraregion":
        owners = [variant for variant in VARIANTS.values() if _extra_regions(variant, 9)]
        return f"extra regions that are not a {listing(owners)}'s"
    for variant in VARIANTS.values():
        if key in variant.fpuzzles_flags and variant.extra_houses:
            return f"one {variant} without the other"
    return quoted(key)


def _extra_regions(variant: Variant, size: int) -> list[House]:
    """Return the variant's extra houses, or none if f-puzzles states them by flags."""
    if variant.fpuzzles_flags or not variant.extra_houses or size not in variant.offers:
        return []
    return list(variant.extra_houses(size))


def write(puzzles: Iterable[Puzzle | Graded], about: About = lambda _: {}) -> Iterator[str]:
    for entry in puzzles:
        puzzle = bare(entry)
        yield packed(puzzle, {**about(puzzle.rules), "solution": solution_of(entry)}) + "\n"


def packed(puzzle: Puzzle, more: Mapping[str, object]) -> str:
    """Return a puzzle as f-puzzles text. `more` adds such keys as title, author and ruleset."""
    rules, givens = puzzle
    size, variant = rules.size, rules.variant
    cells: list[dict[str, int]] = [{"value": n, "given": True} if n else {} for n in givens]
    for cell, region, usual in zip(cells, rules.regions, _usual_regions(size), strict=False):
        if region != usual:
            cell["region"] = region
    fields: dict[str, Any] = {
        "size": size,
        "grid": [cells[at : at + size] for at in range(0, len(cells), size)],
    }
    for key, _, member in (flag.partition(":") for flag in variant.fpuzzles_flags):
        fields[key] = [*fields.get(key, ()), member] if member else True
    houses = (house for part in variant.members for house in _extra_regions(part, size))
    fields["extraregion"] = [{"cells": names_of(house.cells, size)} for house in houses]
    for mark in rules.marks:
        kind = variant.kind_of(mark)
        fields.setdefault(kind.fpuzzles_key, []).append(item := item_for(mark, kind, size))
        if kind.fpuzzles_drawing:
            fields.setdefault("line", []).append({**item, **kind.fpuzzles_drawing})
    stated = {key: value for key, value in {**fields, **more}.items() if value}
    return lzstring.compress(json.dumps(stated, separators=(",", ":"), ensure_ascii=False))
