"""The setting `puzzles`: a list of sections, or a short form such as `easy: 40`."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from publisher.base.errors import Invalid, either
from publisher.config.settings.any_section import section_or, undated
from publisher.config.settings.own_panel import is_own_panel
from publisher.config.settings.short_forms import by_grade, is_together, spelled_out
from publisher.config.settings.together import SharedPages, sections_in
from publisher.config.values.scalars import or_written_as
from publisher.config.yaml.nodes import Items, Keys, Scalar
from publisher.puzzles.section import Section


def _as_sections(given: Any) -> Any:
    """Spell out the short form, `easy: 40`, as a list of sections."""
    if isinstance(given, Items):
        return [section for item in given for section in spelled_out(item, is_alone=False)]
    if isinstance(given, Keys):
        return spelled_out(given, is_alone=True)
    fix = either(
        "Put each difficulty and its count on a line below, indented, as in easy: 40.",
        "Add a group of puzzles.",
    )
    if isinstance(given, Scalar) and re.search(r"\.\w{2,10}$", given):
        fix = f"To print a file's puzzles, put from: {given[:200]} on the line below, indented."
    raise Invalid("This does not say which puzzles to make.", fix)


def _refuse_lone_panel(given: Any) -> Any:
    if is_own_panel(given) and not (is_together(given) or "count" in given):
        fix = either(
            "List it under together, with that page's puzzles. For a whole page, use extras.",
            "Add a page of several puzzles, and put it there.",
        )
        raise Invalid("A panel of text or a picture needs a page to share.", fix)
    return given


def _short_forms(long: dict[str, Any]) -> list[dict[str, Any]]:
    section = long["items"]
    short = by_grade(section)
    return [short, section, {"type": "array", "items": {"anyOf": [section, short]}}]


_Item = Annotated[
    Section, section_or(undated, SharedPages, is_together), BeforeValidator(_refuse_lone_panel)
]
Sections = Annotated[
    list[_Item],
    BeforeValidator(_as_sections),
    AfterValidator(sections_in),
    or_written_as(_short_forms),
]
