"""The heading of a lesson, which every family's lessons share."""

from publisher.layout.design import Design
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
