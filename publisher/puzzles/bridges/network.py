"""Grows a network of islands over a whole grid. No two islands lie side by side."""

from random import Random

from publisher.logic.model import Size
from publisher.puzzles.bridges.model import Place

LENGTHS = (2, 2, 2, 2, 3, 3, 3, 4, 5)  # of a new bridge, from one island's middle to the other's
DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))
EMPTY_SQUARE = 3  # the side of a square that must hold an island, wherever it is put

Link = tuple[Place, Place]  # two joined islands, the upper or left one first


def grown(size: Size, islands: int, random: Random) -> list[Link] | None:
    """Return links that join about so many islands, or None if they leave part of the grid bare."""
    columns, rows = size
    first = random.randrange(rows), random.randrange(columns)
    links: list[Link] = []
    over: dict[Place, Link] = {}  # the water that links pass over
    land, shore, draw = {first}, set(_beside(first)), random.random
    waiting = [(first, way) for way in DIRECTIONS]
    while waiting and len(land) < islands:
        start, (down, across) = waiting.pop(int(draw() * len(waiting)))
        (row, column), wanted, water = start, LENGTHS[int(draw() * len(LENGTHS))], list[Place]()
        sites: list[tuple[int, Place]] = []
        while 0 <= (row := row + down) < rows and 0 <= (column := column + across) < columns:
            if (place := (row, column)) in land:
                break
            if place not in shore:
                sites.append((len(water), place))
                if len(water) + 1 >= wanted:
                    break
            if place in over:
                break
            water.append(place)
        if not sites or (start[0] + down, start[1] + across) in over:
            continue
        length, end = sites[-1]
        added = [(min(start, end), max(start, end))]
        if split := over.pop(end, None):  # the new island stands in a link, and makes two of it
            links.remove(split)
            added += (split[0], end), (end, split[1])
            for place, link in over.items():
                if link == split:
                    over[place] = added[1 if place < end else 2]
        over.update(dict.fromkeys(water[:length], added[0]))
        links += added
        land.add(end)
        shore.update(_beside(end))
        waiting += ((end, way) for way in DIRECTIONS if way != (-down, -across))
    return links if is_spread(land, size) else None


def _beside(place: Place) -> tuple[Place, ...]:
    row, column = place
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def is_spread(land: set[Place], size: Size) -> bool:
    """Tell whether each edge of a grid has two islands or more, and no large square has none."""
    columns, rows = size
    lines = [0] * rows
    for row, column in land:
        lines[row] |= 1 << column
    sides = (sum(line >> column & 1 for line in lines) for column in (0, columns - 1))
    if min(lines[0].bit_count(), lines[-1].bit_count(), *sides) < 2:
        return False
    for top in range(rows - EMPTY_SQUARE + 1):
        band = 0
        for line in lines[top : top + EMPTY_SQUARE]:
            band |= line
        if "0" * (EMPTY_SQUARE + 1) in f"{band:0{columns}b}":
            return False
    return True
