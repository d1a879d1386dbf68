"""Lines or dots for the solver's notes, in room that is left over on a page."""

from math import ceil

from publisher.layout.badges import grade_style
from publisher.layout.design import Design
from publisher.layout.rules import hairline
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import Box, Color, Item, Path, Stroke, tint

WRITING_PITCH = 21  # points, at the least
PALE_LINE = 0.35  # how dark a line for notes is
DOT, DOT_PITCH = 1.7, 14  # points


def lines_to_write_on(
    design: Design, box: Box, fewest: int, style: Style | None = None, color: Color | None = None
) -> list[Item]:
    """Fill a box with ruled lines, the first headed "Notes". Draw none if `fewest` do not fit.

    `style` and `color` take the place of a book's own, for the heading and the lines.
    """
    style, word = style or grade_style(design), design.say("extra.notes")
    first = box.top + 1.2 * style.size
    count = int((box.bottom - first) // max(WRITING_PITCH, 1.7 * style.size))
    if count + 1 < fewest or style.width(word) > 0.7 * box.width:
        return []
    items: list[Item] = [*style.line(word, box.left, first)]
    after = style.width(word) + 0.6 * style.size
    if design.template.caption.writing == "dots":
        return [*items, *_dots(design, box._replace(top=first, height=box.bottom - first), after)]
    # The lines are paler than the blanks and the grid, unless the template has no greys.
    color = color or tint(1 if design.template.grid.cell_ink == 1 else PALE_LINE)
    for at in range(count + 1):
        y = first + at * (box.bottom - first) / count
        items.append(hairline(design, box.left + (0 if at else after), box.right, y, color))
    return items


def _dots(design: Design, box: Box, indent: float) -> list[Item]:
    """Fill a box with a notebook's square lattice of dots, whose first row is indented."""
    pitch = (box.width - 2 * DOT) / max(1, round(box.width / DOT_PITCH))
    pen = Stroke(max(DOT, design.printer.finest_line), tint(0.7), (0.01, pitch - 0.01), True)
    rows: list[Item] = []
    for at in range(int(box.height // pitch) + 1):
        left = box.left + DOT / 2 + (0 if at else ceil(indent / pitch) * pitch)
        y = box.top + at * pitch
        rows.append(Path(shapes.line((left, y), (box.right - DOT, y)), None, pen))
    return rows
