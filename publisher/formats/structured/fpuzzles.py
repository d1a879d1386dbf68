"""f-puzzles: JSON under lz-string. SudokuPad opens it, and it carries variants."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from publisher.errors import Invalid, listing, quoted
from publisher.formats.cells import puzzle_of_values
from publisher.formats.structured import lzstring
from publisher.model.graded import Graded, bare
from publisher.model.houses import House
from publisher.model.marks import Mark
from publisher.model.puzzle import Puzzle
from publisher.model.rules import Rules
from publisher.model.variant import Variant
from publisher.model.wellformed import checked_rules
from publisher.solve.rating.assess import solution_of
from publisher.variants import MARK_KINDS, PLAIN, VARIANTS

MOST_UNPACKED = 1_000_000  # characters

# Packed JSON always starts so. It stands alone, or ends a link.
_PACKED = re.compile(r"""(?:^|load=|fpuz(?:zles)?|[\s,;"'])(N4[A-Z][\w+/=$%-]{30,})""", re.ASCII)
_FLAGS = {flag for variant in VARIANTS.values() for flag in variant.fpuzzles_flags}
_MARK_KEYS = {kind.fpuzzles_key: kind for kind in MARK_KINDS.values()}
_KNOWN = {"size", "grid", "extraregion", *_FLAGS, *_MARK_KEYS}
_NOT_RULES = {
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
}


def packed_in(text: str) -> str | None:
    match = _PACKED.search(text) if "N4" in text else None
    return match[1] if match else None


def unpack(packed: str) -> Puzzle:
    from urllib.parse import unquote

    try:
        fields = json.loads(lzstring.decompress(unquote(packed), MOST_UNPACKED))
    except (ValueError, RecursionError):
        cause = (
            "This f-puzzles text is cut short or damaged, or unpacks to over the limit of "
            f"{MOST_UNPACKED:,} characters."
        )
        raise Invalid(cause, "Copy the whole of it again, onto one line.") from None
    return puzzle_from(fields)


def puzzle_from(fields: Any) -> Puzzle:
    try:
        return _puzzle(fields)
    except Invalid:
        raise
    except (ValueError, TypeError, LookupError, AttributeError):
        cause = "This is not a grid as f-puzzles writes one, with a sum for each cage."
        raise Invalid(cause, "Export it again.") from None


def _puzzle(fields: Any) -> Puzzle:
    cells = [cell for row in fields["grid"] for cell in row]
    others = [key for key, value in fields.items() if value and key not in _KNOWN | _NOT_RULES]
    if any(cell.get("givenPencilMarks") for cell in cells):
        others.append("givenPencilMarks")
    if others:
        raise _unknown(listing(map(quoted, others[:5]), "and"))
    # Other values are a player's, unless none is flagged and there are no marks to go by.
    is_flagged = any(map(fields.get, _MARK_KEYS)) or any("given" in cell for cell in cells)
    plain, givens = puzzle_of_values(
        cell.get("value") if cell.get("given", not is_flagged) else 0 for cell in cells
    )
    size, boxes = plain.side, _regions(plain)
    regions = [cell.get("region", box) for cell, box in zip(cells, boxes, strict=True)]
    if len(set(zip(regions, boxes, strict=True))) == size == len(set(regions)):
        regions = []
    marks = [
        Mark(kind.name, tuple(_cells(each, size)), int(str(each["value"])))
        for key, kind in _MARK_KEYS.items()
        for each in fields.get(key) or ()
    ]
    variant = _variant(fields, size, bool(regions))
    return Puzzle(checked_rules(size, variant, regions, marks), givens)


def _variant(fields: Any, size: int, has_regions: bool) -> Variant:
    """The one variant that has every rule that the fields state."""
    extra = {frozenset(_cells(each, size)) for each in fields.get("extraregion") or ()}
    found = []
    for variant in VARIANTS.values():
        stated = [bool(fields.get(flag)) for flag in variant.fpuzzles_flags]
        if any(stated) and not all(stated):
            raise _unknown(f"one {variant} without the other")
        own = _extra_regions(variant, size) if size in variant.offers else []
        has_its_houses = bool(extra) and extra == {frozenset(house.cells) for house in own}
        has_its_marks = any(fields.get(kind.fpuzzles_key) for kind in variant.marks)
        if has_its_houses:
            extra = set()
        if (
            any(stated)
            or has_its_houses
            or has_its_marks
            or (has_regions and variant.invent_regions)
        ):
            found.append(variant)
    if extra:
        owners = (
            each for each in VARIANTS.values() if each.extra_houses and not each.fpuzzles_flags
        )
        raise _unknown(f"extra regions that are not a {listing(owners)}'s")
    if len(found) > 1:
        raise _unknown(f"{listing(found, 'and')} rules at once")
    return found[0] if found else PLAIN


def _unknown(what: str) -> Invalid:
    cause = f"The puzzle has {what}, which this program cannot solve or print."
    return Invalid(cause, "Without that it would be another puzzle, so remove it from the file.")


def _cells(group: Any, size: int) -> list[int]:
    cells = []
    for name in group["cells"]:
        row, column = (int(each) - 1 for each in name.upper().removeprefix("R").split("C"))
        cells.append(row * size + column if 0 <= column < size and row >= 0 else -1)
    return cells


def _regions(rules: Rules) -> list[int]:
    bordered = (house for house in rules.houses if house.is_bordered)
    region_of = {cell: house.number - 1 for house in bordered for cell in house.cells}
    return [region_of[cell] for cell in rules.cells]


def _extra_regions(variant: Variant, size: int) -> list[House]:
    """The variant's extra houses, unless f-puzzles has flags for them."""
    if variant.fpuzzles_flags or not variant.extra_houses:
        return []
    return list(variant.extra_houses(size))


def write(puzzles: Iterable[Puzzle | Graded]) -> Iterator[str]:
    for each in puzzles:
        yield lzstring.compress(json.dumps(_fields(each), separators=(",", ":"))) + "\n"


def _fields(each: Puzzle | Graded) -> dict[str, Any]:
    rules, givens = bare(each)
    size = rules.size

    def named(cells: Iterable[int]) -> list[str]:
        return [f"R{cell // size + 1}C{cell % size + 1}" for cell in cells]

    cells: list[dict[str, int]] = [{"value": n, "given": True} if n else {} for n in givens]
    for cell, region in enumerate(rules.regions):
        cells[cell]["region"] = region
    fields = {
        "size": size,
        "grid": [cells[at : at + size] for at in range(0, len(cells), size)],
        **dict.fromkeys(rules.variant.fpuzzles_flags, True),
        "extraregion": [
            {"cells": named(each.cells)} for each in _extra_regions(rules.variant, size)
        ],
        **{
            kind.fpuzzles_key: [
                {"cells": named(mark.cells), "value": str(mark.value)}
                for mark in rules.marks
                if mark.kind == kind.name
            ]
            for kind in rules.variant.marks
        },
        "solution": solution_of(each),
    }
    return {key: value for key, value in fields.items() if value}
