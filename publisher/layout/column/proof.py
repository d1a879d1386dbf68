"""A column's proof: every day's artwork, up to twelve to a page, at its true size if that fits."""

from collections.abc import Sequence
from copy import copy
from datetime import date
from functools import partial

from publisher.base.units import Size
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.words import date_in_full
from publisher.page.values import Box, Document, Group, Item, Page, Press, turn
from publisher.puzzles.values import Graded

FILE = "proof.pdf"
# Columns and rows, for each number of days a page.
SHAPES = ((4, 3), (3, 4), (2, 6)), ((3, 2), (2, 3)), ((2, 2), (4, 1)), ((2, 1), (1, 2)), ((1, 1),)
SMALLEST_CELL = 5.0  # the smallest cell in which a digit can still be checked
SMALLEST_TYPE = 2.5  # the smallest type that can still be read on a screen
GAP = 14


def proof(
    design: Design,
    title: str,
    days: Sequence[date],
    artwork: Sequence[Page],
    size: Size,
    cell: float,
    press: Press,
) -> Document:
    """Return a document that shows every day's artwork, several days to a page.

    `cell` is the width of the smallest cell in the artwork.
    """
    style, caption = design.small, 1.8 * design.small.size
    smallest = SMALLEST_TYPE / design.smallest
    needed = Size(smallest * size.width, smallest * size.height + caption)
    binding = _binding_with_room(design, title, needed)
    body = binding.body

    def scale_with(shape: tuple[int, int]) -> float:
        columns, rows = shape
        high = (body.height + GAP) / rows - GAP - caption
        return min(1, ((body.width + GAP) / columns - GAP) / size.width, high / size.height)

    best = [max(shapes, key=scale_with) for shapes in SHAPES]
    least = max(SMALLEST_CELL / cell, smallest)
    legible = (shape for shape in best if scale_with(shape) >= least)
    columns, rows = next(legible, best[-1])
    scale, a_page = scale_with((columns, rows)), columns * rows
    across = (body.width - scale * size.width) / (columns - 1) if columns > 1 else body.width
    down = (body.height + GAP) / rows

    def draw(start: int, _: Box, __: Sequence[Graded]) -> list[Item]:
        items: list[Item] = []
        for at, day in enumerate(days[start : start + a_page]):
            x, y = body.left + at % columns * across, body.top + at // columns * down
            room = min(across - 4, body.right - x)
            items += [
                *style.line(
                    style.shortened(date_in_full(day, design.say), room), x, y + style.size
                ),
                Group(artwork[start + at].items, x, y + caption, turn(scale=scale)),
            ]
        return items

    for start in range(0, len(days), a_page):
        binding.add(partial(draw, start), title)
    return Document(FILE, binding.pages([]), title, language=design.say.code, press=press)


def _binding_with_room(design: Design, title: str, needed: Size) -> Binding:
    """Return a binding whose pages are the design's, or larger if their body must be."""
    body, larger = Binding(design, title, 0, mirrored=False).body, copy(design)
    larger.size = Size(
        design.size.width + max(0, needed.width - body.width),
        design.size.height + max(0, needed.height - body.height),
    )
    return Binding(larger, title, 0, mirrored=False)
