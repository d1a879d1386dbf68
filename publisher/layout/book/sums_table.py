"""A table of the ways to make each sum from different digits."""

from collections.abc import Iterator
from itertools import combinations, groupby
from math import ceil

from publisher.base.units import Size
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Group, Path, Stroke, tint

NARROWEST = 15  # ems, for a column


def add_sums_table(binding: Binding, highest: int, longest: int, advice: str, head: str) -> None:
    """Add a table of every way to make each sum, on one page if readable type allows.

    It is for two to `longest` different digits, from 1 to `highest`. A pair is always written
    as 1+2, which cannot be read as twelve. Longer sets lose their signs if that saves a page.
    """
    design, say, width = binding.design, binding.design.say, binding.body.width
    unit = design.text.size
    note = flow.paragraphs(design.small, advice, width, design.align, unit)
    heading = flow.joined([design.display(design.heading, say("how_to_play.sums"), width), *note])
    height = binding.body.height - heading.height - unit
    tables = (
        _sums_pages(design, highest, longest, added, size, columns, Size(width, height))
        for added in sorted({longest, min(3, longest), 2}, reverse=True)
        for size in (max(design.smallest, share * unit) for share in (0.85, 0.78, 0.7))
        for columns in _columns_in(width / size)
    )
    shortest = next(tables)
    while len(shortest) > 1 and (table := next(tables, None)):
        shortest = min(shortest, table, key=len)
    pages = [page._replace(space_before=unit - 1) for page in shortest]
    binding.add_flow([heading, *pages], head, width)


def _columns_in(ems: float) -> list[int]:
    """Return the numbers of columns that suit a page this wide, the fewest first."""
    return [columns for columns in (2, 3) if ems > NARROWEST * columns] or [1]


def _sums_pages(
    design: Design,
    highest: int,
    longest: int,
    added: int,
    type_size: float,
    columns: int,
    page: Size,
) -> list[Block]:
    """Lay out the table of sums in columns of even length, and return a block for each page.

    Sets of up to `added` digits have plus signs.
    """
    style, gap = design.small._replace(size=type_size), 1.5 * type_size
    width, height = page
    room = (width + gap) / columns - gap
    lists = [
        list(_sums_rows(design, style, highest, cells, room, "+" if cells <= added else ""))
        for cells in range(2, longest + 1)
    ]
    fewest = columns * ceil(len(_headed_columns(lists, height)) / columns)
    whole = flow.joined([row for rows in lists for row in rows]).height
    even = min(height, whole / fewest + 5 * type_size)
    while len(_headed_columns(lists, even)) > fewest:
        even = min(height, even + type_size)
    stacks = [
        Group(stack.items, at % columns * (room + gap), 0)
        for at, stack in enumerate(_headed_columns(lists, even))
    ]
    return [Block(even, stacks[at : at + columns]) for at in range(0, len(stacks), columns)]


def _headed_columns(lists: list[list[Block]], height: float) -> list[Block]:
    """Break lists of rows into columns that are at most `height` tall.

    Each list starts with its heading, which is repeated where the list runs into a new column.
    """
    columns: list[list[Block]] = []
    for heading, *rows in lists:
        for at, row in enumerate(rows):
            added = [row] if at else [heading, row]
            if columns and flow.joined(columns[-1] + added).height <= height:
                columns[-1] += added
            else:
                columns.append([heading._replace(space_before=0), row])
    return [flow.joined(column) for column in columns]


def _sums_rows(
    design: Design, style: Style, highest: int, cells: int, room: float, sign: str
) -> Iterator[Block]:
    unit, bold = style.size, style._replace(face=design.faces.bold)
    indent, pen = bold.width("00") + unit, Stroke(design.puzzle_grid.finest_line, tint(0.5))
    rule = Path(shapes.line((1, 1.5 * unit), (room - 1, 1.5 * unit)), None, pen)
    name = bold.line(design.say("how_to_play.cells", count=cells), 0, 1.1 * unit)
    yield Block(1.8 * unit, [*name, rule], 0.7 * unit, keep_with_next=True)
    for total, sets in groupby(sorted(combinations(range(1, highest + 1), cells), key=sum), sum):
        ways = ", ".join(sign.join(map(str, digits)) for digits in sets)
        lines = flow.joined(flow.lines(style, style.wrap(ways, room - indent), room, leading=1.25))
        (number,) = flow.lines(bold, [str(total)], indent - unit, "right", leading=1.25)
        yield Block(lines.height, [*number.items, Group(lines.items, indent, 0)])
