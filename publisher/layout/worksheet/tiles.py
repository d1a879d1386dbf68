"""Tiles to cut out, one for each blank of a page's puzzles."""

from collections.abc import Sequence
from math import ceil

from publisher.layout.design import Design
from publisher.layout.offers import Tile
from publisher.layout.worksheet.cutting import cutting_pen
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.values import Item, Path


def tiles_height(design: Design, count: int, cell: float, width: float) -> float:
    return 2 * design.text.size + cell * _rows(count, cell, width)


def laid_out(design: Design, tiles: Sequence[Tile], width: float) -> Block:
    """Lay out a worksheet's cut-out tiles edge to edge, so that one cut serves two.

    Each tile is the size of a cell.
    """
    if not tiles:
        return Block(0, [])
    cell = max(tile.cell for tile in tiles) * 0.96
    pieces = sorted(tiles, key=lambda tile: tile.rank)
    rows = _rows(len(pieces), cell, width)
    across = ceil(len(pieces) / rows)
    left, top = (width - across * cell) / 2, 2 * design.text.size

    def point(x: float, y: float) -> shapes.Point:
        return left + x * cell, top + y * cell

    edges, items = set(), list[Item]()
    for at, tile in enumerate(pieces):
        y, x = divmod(at, across)
        items.append(tile.draw(*point(x + 0.5, y + 0.5)))
        edges |= {(x, y, 1, 0), (x, y, 0, 1), (x + 1, y, 0, 1), (x, y + 1, 1, 0)}
    outline = tuple(
        segment
        for x, y, wide, high in sorted(edges)
        for segment in shapes.line(point(x, y), point(x + wide, y + high))
    )
    return Block(top + rows * cell + 1, [Path(outline, None, cutting_pen(design)), *items])


def _rows(count: int, cell: float, width: float) -> int:
    return ceil(count / max(1, width // cell))
