"""Finds the way through a maze's printed walls. It shares only the cells' places with the maker."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import dist, floor
from typing import NamedTuple

from publisher.base.errors import quoted
from publisher.outlines.library import all_pairs, entries
from publisher.page.shapes import box_round
from publisher.puzzles.maze.model import RINGS, SQUARES, Maze, Way, form_of
from publisher.puzzles.maze.stored import can_be_drawn
from publisher.puzzles.maze.tilings import INSET, Side, bridges_in, cells_of
from publisher.verify.claims import Claim
from publisher.verify.proof import AsPrinted, Proof, Reading, Solved
from publisher.verify.proving import with_grade
from publisher.verify.read.lines import lines_of, text_of
from publisher.verify.read.lists import essence
from publisher.verify.read.page import Point, PrintedPage, Rect

ASTRAY = 0.2  # cells; a key's line that is further from the middle of a gap has missed it
SHADING = 0.4  # a fill in stronger ink than this is a picture or an arrow
Run = tuple[Point, ...]


class Printed(NamedTuple):
    """What a page shows of a maze."""

    walls: tuple[Run, ...]
    lines: tuple[Run, ...]  # of a key
    marks: tuple[Rect, ...]  # pictures or arrows
    title: str


class MazeProof(Proof):
    def read(self, region: PrintedPage, box: Rect) -> Reading:
        strokes = [shape for shape in region.shapes if shape.is_round]
        finest = min((shape.weight or 0 for shape in strokes), default=0)
        walls, lines = (
            tuple(one.outline for one in strokes if ((one.weight or 0) > 1.2 * finest) == is_bold)
            for is_bold in (False, True)
        )
        marks = tuple(one.box for one in region.shapes if one.filled and one.strength > SHADING)
        title = " ".join(map(text_of, lines_of(region.runs)))
        strays = [run for run in region.runs if any(one.box.overlaps(run.box) for one in strokes)]
        return Reading(box, Printed(walls, lines, marks, title), bool(lines), strays)

    def misdrawn(self, printed: Printed, claim: Claim) -> str:
        if not (printed.walls and can_be_drawn(claim.puzzle)):
            return "has no walls that suit its cells"
        return "" if _survey(printed, claim.puzzle).is_in_proportion else "has the wrong outline"

    def as_printed(self, printed: Printed, claim: Claim) -> AsPrinted:
        maze: Maze = claim.puzzle
        survey = _survey(printed, maze)
        lines = [
            line
            for pair in all_pairs()
            if pair[:2] == maze.pictures
            for line in pair.lines.values()
        ]
        difference = survey.difference()
        if essence(printed.title) not in map(essence, lines or [""]):
            difference = (
                difference or f"its line {quoted(printed.title)} does not suit its pictures"
            )
        found = maze._replace(passages=tuple(sorted(survey.passages)))
        return AsPrinted(found, difference, found)

    def kind_of(self, maze: Maze) -> tuple[list[str], str]:
        return [form_of(maze.grid.tiling if maze.grid else SQUARES, bool(bridges_in(maze)))], ""

    def solve(self, maze: Maze) -> Solved:
        return with_grade(maze, _ways(maze))

    def answer_difference(self, printed: Printed, claim: Claim, solution: Way) -> str:
        survey = _survey(printed, claim.puzzle)
        if difference := survey.difference():
            return difference
        names = entries()[claim.puzzle.shape].names.values() if claim.puzzle.shape else ()
        if essence(printed.title) not in map(essence, ["", *names]):
            return f"its title {quoted(printed.title)} is not the name of its shape"
        if len(printed.lines) != 1:
            return "it does not show one line"
        drawn, due = (
            [survey.placed(at) for at in printed.lines[0][::3]],
            survey.gaps_along(solution),
        )
        if len(drawn) != len(due) or max(map(dist, drawn, due)) > ASTRAY:
            return "its line does not follow the way from the start to the goal"
        return ""


class _Survey:
    """Lays a grid's cells over printed walls, and tries to walk out of each by every side."""

    def __init__(self, printed: Printed, maze: Maze) -> None:
        assert maze.grid
        self._maze, self._cells, used = maze, cells_of(maze.grid), maze.cells
        curved = [maze.grid.tiling == RINGS and len(run) > 2 for run in printed.walls]
        runs = list(zip(printed.walls, curved, strict=True))
        self._ink = box_round(point for run, is_arc in runs for point in run[:: 6 if is_arc else 1])
        corners = (point for at in used for side in self._cells[at].sides for point in side[:2])
        self._box = box_round(corners).inset(INSET if bridges_in(maze) else 0)
        self._scale = self._box.width / max(self._ink.width, 0.01)
        self.is_in_proportion = abs(self._scale * self._ink.height - self._box.height) < ASTRAY
        self._walls = defaultdict[tuple[int, int], list[tuple[Point, Point]]](list)
        for run, is_arc in runs if self.is_in_proportion else ():
            for wall in pairwise(map(self.placed, run[:: 3 if is_arc else 1])):
                for square in _squares_under(*wall):
                    self._walls[square].append(wall)
        self._marks = [self.placed((mark.x, mark.y)) for mark in printed.marks]
        self._exits = {
            at: [*filter(lambda s: self._is_open(at, s), self._cells[at].sides)] for at in used
        }
        self.doors = [
            (at, s) for at in sorted(used) for s in self._exits[at] if s.beyond not in used
        ]
        self.passages = set(self._passages())

    def placed(self, point: Point) -> Point:
        """Return a point of the page in the grid's units."""
        x, y = point[0] - self._ink.left, self._ink.bottom - point[1]
        return self._box.left + self._scale * x, self._box.top + self._scale * y

    def _is_open(self, at: int, side: Side) -> bool:
        (x, y), (to_x, to_y) = self._cells[at].centre, side.middle
        step = (x, y), (x + 1.15 * (to_x - x), y + 1.15 * (to_y - y))
        near = (wall for square in _squares_under(*step) for wall in self._walls.get(square, ()))
        return not any(_parts(*step, *wall) and _parts(*wall, *step) for wall in near)

    def _passages(self) -> Iterator[tuple[int, int]]:
        steps = {(at, s.beyond) for at, sides in self._exits.items() for s in sides}
        for at, beyond in steps:
            # A passage that runs up to another's wall goes under it, and comes out opposite.
            far = beyond if (beyond, at) in steps else 2 * beyond - at
            if beyond in self._exits and (far == beyond or (far, beyond) in steps):
                yield min(at, far), max(at, far)

    def difference(self) -> str:
        """Return how the printed walls differ from the maze's, if they do."""
        maze = self._maze
        if odd := self.passages ^ set(maze.passages):
            a, b = min(odd)
            fault = "a wall is missing" if (a, b) in self.passages else "a wall closes the passage"
            return f"{fault} between cells {a} and {b}"
        if sorted(at for at, _ in self.doors) != sorted((maze.start, maze.end)):
            return "its outer wall is not open at just the start and the goal"
        reach = 1.5 + 0.15 * max(self._box.width, self._box.height)
        if not all(
            any(dist(m, door.middle) < reach for m in self._marks) for _, door in self.doors
        ):
            return "its start or its goal is not marked"
        return ""

    def gaps_along(self, way: Way) -> list[Point]:
        """Return the middle of each gap that a way goes through, from door to door."""
        doors = dict(self.doors)
        if not (way and way[0] in doors and way[-1] in doors and {*way} <= self._exits.keys()):
            return []
        gaps = [doors[way[0]]]
        for a, b in pairwise(way):
            under = (s for at in (a, b) for s in self._exits[at] if 2 * s.beyond == a + b)
            gaps += [side for side in self._exits[a] if side.beyond == b] or under
        return [side.middle for side in (*gaps, doors[way[-1]])]


_survey = lru_cache(maxsize=2)(_Survey)


def _squares_under(start: Point, end: Point) -> Iterator[tuple[int, int]]:
    xs, ys = (
        range(floor(min(a, b)), floor(max(a, b)) + 1) for a, b in zip(start, end, strict=True)
    )
    return product(xs, ys)


def _parts(start: Point, end: Point, first: Point, second: Point) -> bool:
    """Tell whether the line through `start` and `end` passes between two points, or meets one."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    one, other = (across * (b - y) - down * (a - x) for a, b in (first, second))
    return one * other <= 1e-4 * (one - other) ** 2 and abs(one - other) > 1e-6


def _ways(maze: Maze) -> Sequence[Way]:
    """Return a maze's one way, none, or two dummies for more, by filling in its dead ends."""
    links = defaultdict[int, set[int]](set)
    for a, b in maze.passages:
        links[a].add(b)
        links[b].add(a)
    tips = list(links)
    for cell in tips:
        if len(links[cell]) == 1 and cell not in (maze.start, maze.end):
            tips.append(other := links[cell].pop())
            links[other].remove(cell)
    way = [maze.start]
    while way[-1] != maze.end:
        if len(onward := links[way[-1]] - {*way[-2:]}) != 1:
            return [(), ()] if onward else []
        way += onward
    return [tuple(way)]
