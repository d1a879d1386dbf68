"""The parts of a lesson's page that every family shares."""

from publisher.base.errors import Place, Problem
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.room import NoRoom
from publisher.page import flow
from publisher.page.flow import Block


def lesson_heading(design: Design, label: str, title: str, width: float) -> list[Block]:
    """Set a small label over a lesson's title, both ranged left like the words under them."""
    unit = design.text.size
    style = design.heading.fitted(title, width, 2, min(design.heading.size, unit))
    lines = flow.lines(style, style.balanced(title, width), width, leading=1.2)
    return [
        *flow.paragraphs(design.small, label, width),
        flow.joined(lines, keep_with_next=True)._replace(space_before=0.45 * unit),
    ]


def lesson_width(binding: Binding) -> float:
    """Return the width of a lesson's words."""
    return max(binding.measure, 0.86 * binding.body.width)


def rules_before_lesson(design: Design, title: str, rules: str, width: float) -> list[Block]:
    """Set a puzzle's rules, for a reader who meets them first at the top of a lesson."""
    unit = design.text.size
    return [
        design.display(design.label, title, width),
        *flow.paragraphs(design.text, rules, width, "left", 0.4 * unit),
        Block(1.5 * unit, []),
    ]


def no_room_for_diagram(design: Design, place: Place | None) -> NoRoom:
    """Return the error for a lesson whose diagram would need type below the smallest allowed."""
    cause = f"The page is too small for a lesson's diagram in {design.smallest:g} pt type."
    return NoRoom(Problem(cause, place=place))
