"""Finds the cells of a grid that lie inside a shape."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from PIL import Image, ImageChops, ImageOps

from publisher.base.errors import Invalid, quoted
from publisher.outlines.joining import Neighbours, one_piece
from publisher.outlines.shape import Shape
from publisher.outlines.silhouette import Sheet
from publisher.page.shapes import Point
from publisher.page.values import Box

Cell = tuple[int, int]  # row and column, from 0

FEWEST_CELLS = 4
LIKENESS = 0.7  # the least share of a shape that its cells must hold
_SIDES_TO_SUGGEST = (*range(3, 30), 30, 35, 40, 50, 60, 80)


@lru_cache(maxsize=256)
def mask_of(shape: Shape, columns: int, rows: int) -> frozenset[Cell]:
    """Return the (row, column) of each cell inside a shape. They are joined by their sides.

    The shape keeps its proportions, and is centred; `Shape.grid` gives a grid that it fills.
    Raise Invalid, with a size that would work, if the shape is in pieces or too fine.
    """
    if (found := _squares_inside(shape, columns, rows)) is None:
        raise _refusal(shape, _side_in(shape, columns, rows))
    return frozenset(divmod(cell, columns) for cell in found)


def cells_inside(
    shape: Shape, cells: Sequence[Sequence[Point]], neighbours: Neighbours, box: Box, side: int
) -> frozenset[int]:
    """Return the indexes of the cells inside a shape, in one piece, for cells of any form.

    A cell is its corners, or just its centre, and `neighbours` gives the indexes next to each.
    The shape is fitted to `box`, which the cells must cover, with about `side` of them along the
    shape's longer side. Raise Invalid as `mask_of` does; the size that it names is for squares.
    """
    samples = [_samples_in(cell) for cell in cells]
    hits = iter(covers(shape, [point for some in samples for point in some], box))
    shares = [sum(next(hits) for _ in some) / len(some) for some in samples]
    if (found := _mended(shape, shares, neighbours, side)) is None:
        raise _refusal(shape, side)
    return frozenset(found)


def covers(shape: Shape, points: Sequence[Point], box: Box) -> list[bool]:
    """Tell for each point whether it is inside the shape, when that is fitted to a box."""
    image = shape.silhouette.image
    room, levels = box.fitting(*image.size), image.tobytes()
    (wide, high), scale = image.size, image.width / room.width
    pixels = (((x - room.left) * scale, (y - room.top) * scale) for x, y in points)
    return [
        0 <= x < wide and 0 <= y < high and levels[int(y) * wide + int(x)] > 0 for x, y in pixels
    ]


def _samples_in(corners: Sequence[Point]) -> list[Point]:
    """Return a cell's centre, and a point on the way from there to each corner."""
    x, y = (fsum(values) / len(corners) for values in zip(*corners, strict=True))
    return [(x, y), *((x + 0.6 * (far_x - x), y + 0.6 * (far_y - y)) for far_x, far_y in corners)]


def _side_in(shape: Shape, columns: int, rows: int) -> int:
    """Return the most cells that a shape's longer side can have in a grid."""
    sides = range(max(columns, rows), 0, -1)
    return next(
        side for side in sides if shape.grid(side)[0] <= columns and shape.grid(side)[1] <= rows
    )


def _squares_inside(shape: Shape, columns: int, rows: int) -> set[int] | None:
    side = _side_in(shape, columns, rows)
    wide, high = shape.grid(side)
    # Enlarged first, since BOX takes each pixel whole, which would make a drawing lopsided.
    image = shape.silhouette.image.resize((16 * wide, 16 * high), Image.Resampling.BOX).reduce(16)
    grid = Image.new("L", (columns, rows))
    grid.paste(_evened(image), ((columns - wide) // 2, (rows - high) // 2))
    neighbours = [
        [
            y * columns + x
            for y, x in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
            if 0 <= y < rows and 0 <= x < columns
        ]
        for row in range(rows)
        for column in range(columns)
    ]
    return _mended(shape, [level / 255 for level in grid.tobytes()], neighbours, side)


def _evened(image: Image.Image) -> Image.Image:
    """Make a nearly symmetrical image exactly so, or a cell might be kept on one side alone."""
    for reflect in ImageOps.mirror, ImageOps.flip:
        if max(ImageChops.difference(image, other := reflect(image)).tobytes()) < 48:
            image = ImageChops.add(image, other, 2)
    return image


def _mended(
    shape: Shape, shares: Sequence[float], neighbours: Neighbours, side: int
) -> set[int] | None:
    """Return the cells inside a shape, in one piece, or None if they would not look like it."""
    cells = one_piece(shares, neighbours, reach=max(2, round(side / 8)))
    if side < shape.least or cells is None or len(cells) < FEWEST_CELLS:
        return None
    return cells if sum(shares[cell] for cell in cells) >= LIKENESS * sum(shares) else None


def _refusal(shape: Shape, side: int) -> Invalid:
    """Return the error for a shape that fails at this size, with the next size that works."""
    named = {"file": shape.file_name, "drawing": "The drawing"}
    name = named.get(shape.kind) or f"The shape {quoted(shape.value)}"
    too_fine = f"{name} is too fine to be made out at {side} cells across."
    for larger in _SIDES_TO_SUGGEST:
        if larger > side and _squares_inside(shape, *shape.grid(larger)):
            return Invalid(too_fine, f"Use a size of {larger}, or a simpler shape.", "shape")
    sheet = Sheet(shape.silhouette.image)
    is_whole = next(sheet.pieces_of(sheet.ink)) == sheet.ink
    cause = too_fine if is_whole else f"{name} is in pieces that are too far apart to join."
    return Invalid(cause, "Use one solid figure, whose parts are thick and touch.", "shape")
