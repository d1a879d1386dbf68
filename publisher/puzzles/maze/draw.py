"""A maze on a page and on a cover: its walls, its two ends, and the line of its key."""

from collections.abc import Sequence

from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_sets
from publisher.layout.design import Design
from publisher.layout.figures.symbols import drawn_picture
from publisher.layout.offers import CoverArt, Paint
from publisher.outlines.library import entries, season_of
from publisher.outlines.paths import bounds_of, drawn, fitted, picture_outline
from publisher.page import shapes
from publisher.page.shapes import Outline, box_round
from publisher.page.values import BLACK, WHITE, Box, Color, Emblem, Group, Item, Path, Stroke, tint
from publisher.puzzles.extent import Extent
from publisher.puzzles.maze.model import Graded, Maze, Way
from publisher.puzzles.maze.room import GAP, MARGIN, PICTURE_GAP, least_cell, mark_side
from publisher.puzzles.maze.section import MazeSection
from publisher.puzzles.maze.tilings import cells_of, facing
from publisher.puzzles.maze.walls import Plan
from publisher.puzzles.section import Spot

WALLS_IN_KEY, GAPS_IN_KEY = tint(0.45), tint(0.25)
LARGE_PRINT_PASSAGES = 1.6  # the most passages that a key fits in the width of a digit's cell
GAPS = 0.38  # the strength of the ink between passages that cross
PALE, PALE_IN_PRINT = tint(0.06), tint(0.1)  # a press may lose anything paler
ON_COVER = 0.25  # the share of the way that a cover shows
_ARROW = ((0, -0.17), (0.45, -0.17), (0.45, -0.42), (1, 0), (0.45, 0.42), (0.45, 0.17), (0, 0.17))


def extent_of(section: MazeSection, design: Design, is_answer: bool) -> Extent:
    """Return the extent of a section's mazes, in cells of the size that a digit is written in."""
    across, down = section.span
    if section.is_for_children:
        passages = max(1, min(1.5, across / 17)) * (1.15 if is_answer else 1)
    else:
        passages = 2.6 if is_answer else max(2.2, min(3.3, across / 14))
    if is_answer and design.is_large_print:
        passages = min(passages, LARGE_PRINT_PASSAGES)
    if is_answer and section.has_crossings:  # twice the walls need more room
        passages /= 1.3
    narrowest = passages * least_cell(section.has_crossings, is_answer)
    return Extent(across / passages, down / passages, design.smallest / narrowest)


class Sheet:
    """Places the parts of one maze, as large as they fit in its section's extent."""

    def __init__(self, spot: Spot, maze: Maze, width: float, design: Design) -> None:
        assert isinstance(spot.section, MazeSection)
        self._plan, self._finest = Plan(maze), design.puzzle_grid.finest_line
        self._pictures = maze.pictures
        self._is_bold = spot.section.is_for_children or bool(maze.pictures)
        self._walls = self._plan.walls()
        cells = (self._plan.cells[at] for at in self._plan.used)
        self._body = box_round(p for cell in cells for side in cell.sides for p in side[:3])
        self._gap = min(GAP, PICTURE_GAP * mark_side(self._body.width, self._body.height, True))
        self._marks = [self._room_at(at, end) for end, at in enumerate((maze.start, maze.end))]
        boxes = (self._body, *self._marks)
        whole = box_round(p for b in boxes for p in ((b.left, b.top), (b.right, b.bottom)))
        if self._pictures:  # clear of the line above, and of any words below
            spare = GAP - self._gap
            whole = whole._replace(top=whole.top - spare, height=whole.height + 2 * spare)
        whole, (across, down) = whole.inset(-MARGIN), spot.section.span
        room = Box(0, 0, width, width * down / across).fitting(whole.width, whole.height)
        self.cell = cell = room.width / whole.width
        self._origin = room.left - cell * whole.left, room.top - cell * whole.top

    def _room_at(self, at: int, end: int) -> Box:
        """Return the box of the picture or arrow outside a door."""
        door, body = self._plan.doors[at], self._body
        wide = high = mark_side(body.width, body.height, bool(self._pictures))
        if self._pictures and not season_of(self._pictures[end]):
            own = bounds_of(picture_outline(self._pictures[end]))
            _, _, wide, high = Box(0, 0, wide, high).fitting(own.width, own.height)
        (x, y), (across, down) = door.middle, facing(self._plan.cells[at], door)
        if self._pictures and abs(down) > 0.7:
            x = min(max(x, body.left + wide / 2), body.right - wide / 2)
            y += down * abs(across) * wide / 2  # clear of a wall that slopes
            across, down = 0, round(down)
        gap = self._gap if self._pictures and not across else GAP
        x, y = x + across * (gap + wide / 2), y + down * (gap + high / 2)
        return Box(x - wide / 2, y - high / 2, wide, high)

    def _placed(self, outline: Outline) -> Outline:
        return shapes.moved(outline, self.cell, *self._origin)

    def shading(self, between: Color, shape: Color | None = None) -> list[Item]:
        """Shade what lies between passages that cross, or else a shape, if it is given a colour."""
        plan = self._plan
        if plan.has_bridges:
            floors = Path(self._placed(plan.floors()), WHITE)
            return [Path(self._placed(plan.ground()), between), floors]
        is_shaped = len(plan.used) < len(plan.cells)
        return [Path(self._placed(plan.ground()), shape)] if shape and is_shaped else []

    def walls(self, color: Color, weight: float = 1) -> list[Item]:
        """Draw the walls. Those for children are bolder."""
        width = (0.3 if self._is_bold else 0.19) * weight * self.cell**0.72
        width = min(width * (0.75 if self._plan.has_bridges else 1), 2 * MARGIN * self.cell)
        pen = Stroke(max(width, self._finest), color, is_round=True)
        return [Path(self._placed(wall), None, pen) for wall in self._walls]

    def ends(self, colors: Sequence[Color], is_in_color: bool) -> list[Item]:
        """Draw the start's and the goal's pictures, or else an arrow in and an arrow out.

        With `is_in_color`, pictures have their own colours, and `colors` are only for arrows.
        """
        items: list[Item] = []
        for end, ((at, door), box) in enumerate(
            zip(self._plan.doors.items(), self._marks, strict=True)
        ):
            if self._pictures:
                left, top = (
                    self._origin[0] + self.cell * box.left,
                    self._origin[1] + self.cell * box.top,
                )
                room = Box(left, top, self.cell * box.width, self.cell * box.height)
                items += self._picture(self._pictures[end], room, colors[end], is_in_color)
                continue
            a, b = (box.width * (1 if end else -1) * v for v in facing(self._plan.cells[at], door))
            x, y = box.centre - a / 2, box.middle - b / 2
            arrow = shapes.polygon((x + on * a - by * b, y + on * b + by * a) for on, by in _ARROW)
            items.append(Path(self._placed(arrow), colors[end]))
        return items

    def _picture(self, name: str, room: Box, ink: Color, is_in_color: bool) -> list[Item]:
        """Draw a start or a goal. In colour it has a line round it, as the sets' pictures do."""
        if season := season_of(name):
            symbol = next(d.symbol for d in drawing_sets()[season] if name == f"{season}/{d.name}")
            x, y, side = room.centre, room.middle, round(room.width, 1)
            return [drawn_picture(symbol, x, y, side, self._finest, is_in_color=is_in_color)]
        if not is_in_color:
            return drawn(name, room, ink)
        pen = Stroke(max(self._finest, 0.035 * max(room.width, room.height)), is_round=True)
        whole = Box(0, 0, room.width, room.height)
        outline = fitted(picture_outline(name), whole.inset(pen.width / 2))
        art = Emblem((Path(outline, entries()[name].color, pen),), Size(room.width, room.height))
        return [Group([art], room.left, room.top)]

    def line(self, way: Way, color: Color, share: float = 1) -> Path:
        """Draw the way, much bolder than any wall."""
        pen = Stroke(
            max((0.5 if self.cell < 10 else 0.36) * self.cell, 1.5 * self._finest),
            color,
            is_round=True,
        )
        return Path(self._placed(self._plan.line_along(way, share)), None, pen)


def draw(spot: Spot, graded: Graded, width: float, design: Design, is_answer: bool) -> list[Item]:
    """Draw a maze, or its key: a dark line between grey walls, or black ones in large print."""
    sheet, ink = Sheet(spot, graded.puzzle, width, design), design.ink
    has_color = design.puzzle_grid.has_color
    ends = sheet.ends((ink, ink), has_color)
    if is_answer:
        grey = sheet.walls(BLACK if design.is_large_print else WALLS_IN_KEY, 0.8)
        return [
            *sheet.shading(GAPS_IN_KEY),
            *grey,
            *ends,
            sheet.line(graded.solution, ink),
        ]
    walls = sheet.walls(design.dark if design.is_in_color else ink.towards(BLACK, 0.55))
    shade = design.puzzle_grid.shade
    if shade.is_grey:  # pale, so that pencil shows on a photocopy
        shade = PALE_IN_PRINT if design.printer.commercial else PALE
    return [*sheet.shading(ink.towards(WHITE, 1 - GAPS), shade), *walls, *ends]


class MazeCoverArt(CoverArt):
    def best_of(self, puzzles: Sequence[Graded], count: int) -> int:
        """Prefer a shape that its own line speaks of, and then the one that is fullest."""

        def merit(at: int) -> tuple[bool, float]:
            maze = puzzles[at].puzzle
            if not (isinstance(maze, Maze) and maze.grid):  # the sections are interleaved
                return False, 0
            return maze.shape in maze.pictures, len(maze.cells) / len(cells_of(maze.grid))

        return max(range(min(count, len(puzzles))), key=merit, default=0)

    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        """Draw a maze with the first part of its way marked in crayon."""
        sheet = Sheet(spot, graded.puzzle, width, design)
        first, last = (_strong(paint.tints[at]) for at in (0, -1))
        crayon = [sheet.line(graded.solution, first, ON_COVER)] if paint.may_mark else []
        walls = sheet.walls(paint.pencil.towards(BLACK, 0.6), 1.3)
        return [
            *sheet.shading(paint.tints[-1], paint.tints[-1].towards(WHITE, 0.4)),
            *crayon,
            *walls,
            *sheet.ends((first, last), is_in_color=True),
        ]


def _strong(pastel: Color) -> Color:
    """Return the full colour that a pastel is a tint of."""
    return WHITE.towards(pastel, 0.95 / max(1 - min(pastel), 0.01)).towards(BLACK, 0.1)
