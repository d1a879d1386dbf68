"""A student's level: a step up or down from the class's grade, or a grade of their own."""

from collections.abc import Sequence
from functools import cache

from publisher.base.errors import Invalid, closest, quoted
from publisher.base.resources import shipped, strictly_read
from publisher.puzzles.grades import GRADES
from publisher.roster.headings import folded

Level = int | str

_STEPS = {
    -2: "-2",
    -1: "easier, -1, lower, low, below, support, leichter, einfacher, plus facile, más fácil, "
    "更容易, 较易, 简单",
    0: "same, 0, -, normal, standard, core, middle, gleich, pareil, même, igual, 相同, 普通",
    1: "harder, +1, +, higher, high, above, challenge, extension, schwerer, schwieriger, "
    "plus difficile, más difícil, 更难, 较难, 困难",
    2: "+2",
}
_WORDS: dict[str, Level] = {grade: grade for grade in GRADES} | {
    folded(word): step for step, words in _STEPS.items() for word in words.split(", ")
}


@cache
def _translated() -> dict[str, Level]:
    """Return a map from each grade's name, in every language that we print, to the grade."""
    tables = (strictly_read(path).get("grade", {}) for path in shipped("locales").values())
    return {folded(word): grade for table in tables for grade, word in table.items()}


def _level(text: str) -> Level | None:
    word = " ".join(folded(text).replace("−", "-").split()) or "same"
    return _WORDS[word] if word in _WORDS else _translated().get(word)


def is_level(text: str) -> bool:
    return bool(text) and _level(text) is not None


def _nearest(text: str) -> str | None:
    return closest(folded(text), filter(str.isalpha, (*_WORDS, *_translated())))


def with_plus_signs(cells: Sequence[str]) -> list[str]:
    """Return the cells with 1 and 2 written as +1 and +2, if any cell is -1 or -2.

    A spreadsheet drops the plus, and a minus elsewhere shows that the numbers are steps.
    """
    has_minus = any(cell in ("-1", "-2") for cell in cells)
    return [f"+{cell}" if has_minus and cell in ("1", "2") else cell for cell in cells]


def are_levels(cells: Sequence[str]) -> bool:
    """Tell whether a column holds levels, allowing for typos, and not school years or marks."""
    filled = with_plus_signs([cell for cell in cells if cell.strip("-")][:200])
    # Years and marks include 0 too.
    evidence = [cell for cell in filled if cell != "0"] or filled
    return 2 * sum(bool(is_level(cell) or _nearest(cell)) for cell in evidence) >= len(evidence)


def parse_level(text: str) -> Level:
    if (level := _level(text)) is None:
        near = _nearest(text)
        fix = "Write easier, harder or a grade such as medium, or leave it empty."
        raise Invalid(f"{quoted(text)} is not a level.", f"Did you mean {near}?" if near else fix)
    return level
