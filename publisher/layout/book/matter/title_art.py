"""The art on a title page, of the kind that the template's `title_page` names."""

from collections.abc import Sequence

from publisher.layout.book import art
from publisher.layout.book.art import Exhibit
from publisher.layout.book.ornaments import frame
from publisher.layout.design import Design
from publisher.layout.figures.mascots import large_picture, mascots_of
from publisher.layout.rules import level_line, pen_of
from publisher.page import shapes
from publisher.page.values import WHITE, Box, Color, Item, Path

MOST_EXHIBITS = {
    "none": 0,
    "whole": 4,
    "fan": 3,
    "pictures": 3,
    "cropped": 1,
    "columns": 3,
    "tiles": 6,
    "wallpaper": 6,
}
LEAD_TILT = -9  # degrees, of the large puzzle among columns
IN_ROW = 4  # pictures
LARGEST_ALONE = 0.72  # of the box's width, so that one whole grid is not taken for a puzzle to do


def title_art(design: Design, exhibits: Sequence[Exhibit], box: Box) -> list[Item]:
    """Draw the template's kind of art in a box, on its ground."""
    look, side = design.template.title_page, min(box.width, box.height)
    items, ink, ground = _ground(design, box)
    if look.art == "cropped":
        if not look.tilt:
            gap = 0.08 * side if items else 0
            box = Box(box.left + gap, box.top + gap, box.width - gap, box.height - gap)
            return [*items, art.upright_crop(design, exhibits[0], box, ink, ground)]
        zoom, anchor = 1.22 * art.covering(design, exhibits[0], box, look.tilt), (-0.05, -0.03)
        return [
            *items,
            art.puzzle_art(design, exhibits[0], box, ink, ground, look.tilt, zoom, anchor),
        ]
    if look.art == "pictures":
        return items + _with_pictures(design, exhibits, box)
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
    """Draw the ground behind the art. Return its items, the art's ink and the ground's colour."""
    look = design.template.title_page
    kind = look.art_ground
    if kind == "ruled" and look.art in ("whole", "fan"):  # the lines would show through other art
        count, pen = max(1, round(box.height / (1.9 * design.text.size))), pen_of(design)
        inner = box.inset(pen.width)
        levels = (inner.top + at * inner.height / count for at in range(count + 1))
        return [level_line(box.left, box.right, y, pen) for y in levels], design.ink, WHITE
    if kind in ("none", "ruled", "squared"):
        return [], design.ink, WHITE
    if design.saves_toner:
        return frame(design, "line", box.inset(-1)), design.ink, WHITE
    ink, ground = (design.on_dark, design.dark) if kind == "dark" else (design.ink, design.wash)
    return [Path(shapes.rectangle(box), ground)], ink, ground


def _columns(
    design: Design, exhibits: Sequence[Exhibit], box: Box, ink: Color, ground: Color
) -> list[Item]:
    """Draw one large cropped puzzle beside two small ones, like a newspaper's front page."""
    gap, pen = 0.05 * box.width, pen_of(design)._replace(color=ink)
    side = min((box.width - 2 * gap) / 3, (box.height - gap) / 2)
    lead, items = box._replace(width=box.width - side - gap), list[Item]()
    lead_ink, lead_ground = (ink, ground) if design.saves_toner else (design.on_dark, design.dark)
    if lead_ground != ground:
        items.append(Path(shapes.rectangle(lead), lead_ground))
    zoom = 1.45 * art.covering(design, exhibits[0], lead, LEAD_TILT)
    items.append(art.puzzle_art(design, exhibits[0], lead, lead_ink, lead_ground, LEAD_TILT, zoom))
    for at, top in enumerate((box.top, box.bottom - side), 1):
        cell = Box(box.right - side, top, side, side)
        items.append(art.puzzle_art(design, exhibits[at % len(exhibits)], cell, ink, ground))
    x = lead.right + gap / 2
    ends = (x, box.top + pen.width), (x, box.bottom - pen.width)
    across = level_line(box.right - side, box.right, box.middle, pen)
    return [*items, Path(shapes.line(*ends), None, pen), across]


def _with_pictures(design: Design, exhibits: Sequence[Exhibit], box: Box) -> list[Item]:
    """Draw a fan of puzzles, with a row of pictures that overlaps its bottom edge."""
    tilt, side = design.template.title_page.tilt, min(0.26 * box.width, 0.42 * box.height)
    items = [art.fanned_art(design, exhibits, box._replace(height=box.height - 0.8 * side), tilt)]
    for at, symbol in enumerate(mascots_of(design)[:IN_ROW]):
        place = Box(box.left + at * box.width / IN_ROW, box.bottom - side, box.width / IN_ROW, side)
        items.append(large_picture(design, symbol, place.inset(0.08 * side), tilt * (at % 2 - 0.5)))
    return items


def _of_each_kind(exhibits: Sequence[Exhibit]) -> list[Exhibit]:
    """Return the first puzzle of each kind."""
    firsts: dict[object, Exhibit] = {}
    for exhibit in exhibits:
        firsts.setdefault(exhibit.spot.section.kind, exhibit)
    return list(firsts.values())
