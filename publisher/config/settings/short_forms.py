"""The short way to write sections, as in `easy: 40`."""

from copy import copy
from typing import Any

from publisher.base.errors import closest
from publisher.config.settings.any_section import is_section_key
from publisher.config.yaml.nodes import Keys, Node, Scalar, keys_at, without
from publisher.puzzles.grades import GRADES

GRADE_NAME = {"enum": [*GRADES]}


def spelled_out(given: Any, is_alone: bool) -> list[Any]:
    """Expand one item of the `puzzles` setting, such as `easy: 40`, into full sections.

    `is_alone` means that `given` is the whole setting, and not an item of a list.
    """
    if not isinstance(given, Keys):
        return [given]
    counts = without(given, "pattern")
    if "pattern" in given and counts and all(closest(key, GRADES) for key in counts):
        return _with_pattern(given["pattern"], spelled_out(counts, is_alone))
    if any(is_section_key(key) for key in given):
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
