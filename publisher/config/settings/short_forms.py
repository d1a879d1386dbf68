"""The short way to write sections, as in `easy: 40`."""

import re
from copy import copy
from typing import Any

from publisher.base.errors import closest
from publisher.config.settings.any_section import is_section_key
from publisher.config.yaml.nodes import Keys, Node, Scalar, keys_at, without
from publisher.puzzles.grades import GRADES

GRADE_NAME = {"enum": [*GRADES]}


def is_together(given: object) -> bool:
    """Tell whether a map is meant as a shared page, even if its key is misspelt."""
    return isinstance(given, Keys) and any(closest(key, ["together"]) for key in given)


def key_for_word(word: str) -> str:
    """Return the setting that a bare word in a page's list stands for: a picture, or a grade."""
    return "file" if re.search(r"\.[a-zA-Z]{3,4}$", word) else "difficulty"


def spelled_out(given: Any, is_alone: bool) -> list[Any]:
    """Expand one item of the `puzzles` setting, such as `easy: 40`, into full sections.

    `is_alone` means that `given` is the whole setting, and not an item of a list.
    """
    if not isinstance(given, Keys):
        return [given]
    counts = without(given, "pattern")
    if "pattern" in given and counts and all(closest(key, GRADES) for key in counts):
        return _with_pattern(given["pattern"], spelled_out(counts, is_alone))
    # A grade is no setting, and asking would load every type of puzzle.
    if is_together(given) or any(key not in GRADES and is_section_key(key) for key in given):
        return [given]
    if not is_alone and not any(closest(key, GRADES) for key in given):
        return [given]
    return [_section(grade, value) for grade, value in given.items() if isinstance(grade, Scalar)]


def _section(grade: Scalar, value: Node) -> Keys:
    if isinstance(value, Keys) and "difficulty" not in value:
        return keys_at(value.place, difficulty=grade, **value)
    return keys_at(value.place, difficulty=grade, count=value)


def _with_pattern(pattern: Node, sections: list[Keys]) -> list[Keys]:
    """Copy a shared `pattern` of givens into each section that has none, and return them."""
    for section in sections:
        own = copy(pattern)  # so that a mistake says which section it is in
        own.place = pattern.place._replace(key=(*section.place.key, "pattern"))
        section.setdefault("pattern", own)
    return sections


def by_grade(section: dict[str, Any]) -> dict[str, Any]:
    """Return the JSON Schema of the short form, given that of a section."""
    count_or_more = {"anyOf": [{"type": "integer", "minimum": 0}, section]}
    return {
        "type": "object",
        "properties": dict.fromkeys(GRADES, count_or_more)
        | {"pattern": {"type": ["string", "integer", "array"]}},
        "additionalProperties": False,
    }
