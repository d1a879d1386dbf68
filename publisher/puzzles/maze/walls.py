"""A maze's walls and its way as outlines, in the grid's own units."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, cos, hypot, sin, tan, tau

from publisher.page import shapes
from publisher.page.shapes import Outline, Point, box_round
from publisher.page.values import Segment
from publisher.puzzles.maze.model import Maze, Way
from publisher.puzzles.maze.tilings import (
    INSET,
    Cell,
    Side,
    bridges_in,
    cells_of,
    door_of,
    facing,
)

Line = tuple[Point, Point]


class Plan:
    """Which sides of a maze's cells are open."""

    def __init__(self, maze: Maze) -> None:
        assert maze.grid
        self.cells, self.used, self._bridges = cells_of(maze.grid), maze.cells, bridges_in(maze)
        self.has_bridges = bool(self._bridges)
        entrance = door_of(self.cells[maze.start], self.used, -1)
        way_out = door_of(self.cells[maze.end], self.used, 1)
        assert entrance and way_out
        self.doors = {maze.start: entrance, maze.end: way_out}
        self._open = {*maze.passages, *((b, a) for a, b in maze.passages)}
        self._open |= {(end, bridge) for bridge, ends in self._bridges.items() for end in ends}

    def walls(self) -> list[Outline]:
        """Return the walls, joined into long lines."""
        if self._bridges:
            return [shapes.polyline(_bends(run)) for run in _joined(self._own_walls())]
        closed = [
            side
            for at in sorted(self.used)
            for side in self.cells[at].sides
            if (side.beyond > at or side.beyond not in self.used)
            and (at, side.beyond) not in self._open
            and side != self.doors.get(at)
        ]
        straight = _joined((side.start, side.end) for side in closed if not side.is_arc)
        arcs = _joined((side.start, side.end) for side in closed if side.is_arc)
        return [*(shapes.polyline(_bends(run)) for run in straight), *map(_arcs_through, arcs)]

    def _own_walls(self) -> Iterator[Line]:
        """Yield walls that give each passage its own two, so that one can be seen to go under."""
        for at in sorted(self.used):
            cell = self.cells[at]
            for side in cell.sides:
                ends = [_between(point, cell.centre, 2 * INSET) for point in side[:2]]
                is_open, (across, down) = (at, side.beyond) in self._open, facing(cell, side)
                if not is_open and side != self.doors.get(at):
                    yield ends[0], ends[1]
                if is_open or side.beyond in self._bridges.get(at, ()):
                    yield from (((x, y), (x + INSET * across, y + INSET * down)) for x, y in ends)

    def ground(self) -> Outline:
        """Return the outline of every cell, which together cover the maze."""
        return tuple(part for at in sorted(self.used) for part in _outline_of(self.cells[at]))

    def floors(self) -> Outline:
        """Return the outlines of the passages, where each has walls of its own."""
        boxes = []
        for at in sorted(self.used):
            cell = self.cells[at]
            inner = {
                s: [_between(end, cell.centre, 2 * INSET) for end in s[:2]] for s in cell.sides
            }
            boxes.append(box_round(point for ends in inner.values() for point in ends))
            for side, ends in inner.items():
                is_over = side.beyond in self._bridges.get(at, ())
                if is_over or (at, side.beyond) in self._open or side == self.doors.get(at):
                    boxes.append(box_round([*ends, side.middle]))
        return tuple(part for box in boxes for part in shapes.rectangle(box))

    def line_along(self, way: Way, share: float = 1) -> Outline:
        """Return a smooth line from door to door, or the first `share` of it."""
        cells = [way[0]]
        for a, b in pairwise(way):
            is_under = self._bridges.get((a + b) // 2) == (min(a, b), max(a, b))
            cells += [(a + b) // 2, b] if is_under else [b]
        gates = [self.doors[way[0]], *map(self._gate, cells, cells[1:]), self.doors[way[-1]]]
        segments: list[Segment] = [("M", *gates[0].middle)]
        for at, (entry, leaving) in zip(cells, pairwise(gates), strict=True):
            pulls = (_between(gate.middle, self.cells[at].centre, 0.7) for gate in (entry, leaving))
            segments.append(("C", *next(pulls), *next(pulls), *leaving.middle))
        return tuple(segments[: 1 + max(1, round(share * len(cells)))])

    def _gate(self, cell: int, beyond: int) -> Side:
        return next(side for side in self.cells[cell].sides if side.beyond == beyond)


def _outline_of(cell: Cell) -> Outline:
    x, y = cell.centre
    points = {point for side in cell.sides for point in side[:2]}
    points |= {side.middle for side in cell.sides if side.is_arc}
    return shapes.polygon(sorted(points, key=lambda point: atan2(point[1] - y, point[0] - x)))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _joined(lines: Iterable[Line]) -> list[list[Point]]:
    """Return lines as runs of points, each going on for as long as another line meets its end."""
    links = defaultdict[Point, list[Point]](list)
    for line in lines:
        start, end = ((round(x, 5), round(y, 5)) for x, y in line)
        links[start].append(end)
        links[end].append(start)
    runs = []
    for first in sorted(links, key=lambda point: len(links[point]) % 2 == 0):
        while links[first]:
            runs.append(run := [first])
            while links[run[-1]]:
                run.append(links[run[-1]].pop())
                links[run[-1]].remove(run[-2])
    return runs


def _bends(run: Sequence[Point]) -> list[Point]:
    """Return a run's ends, and the points at which it turns."""
    turns = (
        b
        for a, b, c in zip(run, run[1:], run[2:], strict=False)
        if abs((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])) > 1e-3
    )
    return [run[0], *turns, run[-1]]


def _arcs_through(run: Sequence[Point]) -> Outline:
    """Return the arc round (0, 0) through some points, with two curves between each pair."""
    segments: list[Segment] = [("M", *run[0])]
    for (x, y), (to_x, to_y) in pairwise(run):
        radius, first = hypot(x, y), atan2(y, x)
        half = ((atan2(to_y, to_x) - first + tau / 2) % tau - tau / 2) / 2
        reach = 4 / 3 * tan(half / 4)
        for a, b in ((first, first + half), (first + half, first + 2 * half)):
            handles = (cos(a) - reach * sin(a), sin(a) + reach * cos(a))
            back = (cos(b) + reach * sin(b), sin(b) - reach * cos(b))
            segments.append(("C", *(radius * one for one in (*handles, *back, cos(b), sin(b)))))
    return tuple(segments)
