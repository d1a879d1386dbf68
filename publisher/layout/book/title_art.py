"""The art on a title page, of the kind that the template's `title_page` names."""

from collections.abc import Sequence

from publisher.layout.book import art
from publisher.layout.book.art import Exhibit
from publisher.layout.book.ornaments import frame, level_line, pen_of
from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.values import WHITE, Box, Color, Item, Path

MOST_EXHIBITS = {
    "none": 0,
    "whole": 4,
    "fan": 3,
    "cropped": 1,
    "columns": 9,
    "tiles": 6,
    "wallpaper": 6,
}
LARGEST_ALONE = 0.72  # of the box's width, so that one whole grid is not taken for a puzzle to do


def title_art(design: Design, exhibits: Sequence[Exhibit], box: Box) -> list[Item]:
    """Draw the template's kind of art in a box, on its ground."""
    look, side = design.template.title_page, min(box.width, box.height)
    items, ink, ground = _ground(design, box)
    if look.art == "cropped":
        gap = 0.12 * side if items and not look.tilt else 0
        box = Box(box.left + gap, box.top + gap, box.width - gap, box.height - gap)
        zoom = 1.22 * art.covering(design, exhibits[0], box, look.tilt)
        anchor = (-0.05, -0.03) if look.tilt else (0, 0)
        return [
            *items,
            art.puzzle_art(design, exhibits[0], box, ink, ground, look.tilt, zoom, anchor),
        ]
    if look.art == "columns":
        return items + _columns(design, exhibits, box, ink, ground)
    if look.art in ("tiles", "wallpaper"):
        share, ink = (0.4, ink) if look.art == "tiles" else (0.3, ground.towards(ink, 0.4))
        tiles = art.tiled_art(design, exhibits, box, share * box.width, ink, ground, look.tilt)
        return [*items, tiles]
    if look.art == "fan":
        return [
            *items,
            art.fanned_art(design, exhibits, box.inset(0.05 * side * bool(items)), look.tilt),
        ]
    kinds, box = _of_each_kind(exhibits), box.inset(0.04 * side)
    if len(kinds) == 1:
        width = LARGEST_ALONE * box.width
        box = box._replace(left=box.centre - width / 2, width=width)
    return [*items, art.rows_of_art(design, kinds, box, ink, ground, look.tilt)]


def _ground(design: Design, box: Box) -> tuple[list[Item], Color, Color]:
    """Draw the ground behind the art. Return its items, the ink for the art, and its colour."""
    look = design.template.title_page
    kind = look.art_ground
    if kind == "ruled" and look.art in ("whole", "fan"):  # the lines would show through other art
        count, pen = max(1, round(box.height / (1.9 * design.text.size))), pen_of(design)
        inner = box.inset(pen.width)
        levels = (inner.top + at * inner.height / count for at in range(count + 1))
        return [level_line(box.left, box.right, y, pen) for y in levels], design.ink, WHITE
    if kind in ("none", "ruled"):
        return [], design.ink, WHITE
    if design.saves_toner:
        return frame(design, "line", box.inset(-1)), design.ink, WHITE
    ink, ground = (design.on_dark, design.dark) if kind == "dark" else (design.ink, design.wash)
    return [Path(shapes.rectangle(box), ground)], ink, ground


def _columns(
    design: Design, exhibits: Sequence[Exhibit], box: Box, ink: Color, ground: Color
) -> list[Item]:
    """Stack small puzzles in three columns, as in a newspaper, with rules between them."""
    gap, pen, items = 0.055 * box.width, pen_of(design)._replace(color=ink), list[Item]()
    width = (box.width - 2 * gap) / 3
    rows = max(1, round((box.height + gap) / (width + gap) - 0.25))
    height = (box.height - (rows - 1) * gap) / rows
    for at in range(3 * rows):
        row, column = divmod(at, 3)
        cell = Box(box.left + column * (width + gap), box.top + row * (height + gap), width, height)
        items.append(art.puzzle_art(design, exhibits[at % len(exhibits)], cell, ink, ground))
    for column in (1, 2):
        x = box.left + column * (width + gap) - gap / 2
        ends = (x, box.top + pen.width), (x, box.bottom - pen.width)
        items.append(Path(shapes.line(*ends), None, pen))
    return items


def _of_each_kind(exhibits: Sequence[Exhibit]) -> list[Exhibit]:
    """Return the first puzzle of each kind."""
    firsts: dict[object, Exhibit] = {}
    for exhibit in exhibits:
        firsts.setdefault(exhibit.spot.section.kind, exhibit)
    return list(firsts.values())
