"""A cover's pictures, all drawn from the book's real puzzles."""

from collections.abc import Sequence
from itertools import accumulate, chain
from math import cos, dist, radians, sin

from publisher.config.assets.cover_design import Layer
from publisher.figures.symbols import drawn_symbol
from publisher.layout.cover.kit import Kit
from publisher.layout.cover.palette import pastel
from publisher.model.graded import Graded
from publisher.model.houses import BOX_SHAPES
from publisher.page import shapes
from publisher.page.outlines import outlined, shape_of
from publisher.page.shades import shade
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Color, Group, Item, Path, Stroke, Text, turn

LEAD, WOOD, LACQUER = Color(0.1, 0.27, 0.78), Color(0.96, 0.82, 0.62), Color(1, 0.7, 0.05)
# Of a collage's cards, the last on top: the middle and side as shares of the room, and the tilt.
_COLLAGE = ((0.16, 0.3, 0.62, -13), (0.86, 0.28, 0.62, 10), (0.5, 0.6, 0.8, -3))


def picture_of(
    kit: Kit, layer: Layer, room: Box, puzzles: Sequence[Graded], is_beside_words: bool
) -> list[Item]:
    """Its digits are outlines, since they are art and may run off the edge."""
    first = puzzles[0]
    if layer.kind == "collage":
        shift = 0.2 * room.width * is_beside_words  # it spreads beyond its room
        return _collage(
            kit,
            layer,
            room._replace(left=room.left + shift, width=room.width - 0.4 * shift),
            puzzles,
        )
    if layer.kind == "dots" and first.puzzle.rules.variant.is_plain:
        return outlined(_dots(kit, layer, square_in(room, layer), first))
    square = square_in(room, layer)
    items: list[Item] = [_laid(kit, card(kit, layer, first, square.width), square, layer.tilt)]
    return [*items, _pencil(square.within(room), square.width)] if layer.pencil else items


def square_in(room: Box, layer: Layer) -> Box:
    """Where the grid lies before it is tilted. With `zoom`, it runs off the foot and the side."""
    angle = radians(abs(layer.tilt))
    if layer.zoom:
        side = layer.zoom * room.width
        spare = side * (sin(angle) + cos(angle) - 1) / 2
        return Box(room.left + spare, room.top + 0.85 * spare, side, side)
    side = min(room.width, room.height) / (sin(angle) + cos(angle))
    return Box(
        room.left if layer.align == "left" else room.centre - side / 2,
        room.middle - side / 2,
        side,
        side,
    )


def card(kit: Kit, layer: Layer, graded: Graded, side: float, first_tint: int = 0) -> list[Item]:
    """A puzzle on white, in colour, with some of its true digits pencilled in."""
    (rules, givens), design = graded.puzzle, kit.design
    tints = [pastel(each) for each in kit.colors(layer)]
    tints = tints[first_tint % len(tints) :] + tints[: first_tint % len(tints)]
    look = design.puzzle_grid._replace(
        weights=(0.7, 2.2, 3.2),
        cell_color=Color(0.25, 0.25, 0.25),
        shade=tints[0],
        checkered=layer.tint == "boxes",
        given=kit.face(layer, otherwise=kit.bold),
        solved=kit.hand,
        digit_size=0.68,
        smallest_type=0,
        finest_line=0.2,
        symbols=kit.promises.symbols_of(graded),
    )
    rim = 0.018 * side
    figure, items = design.figure(rules, side - 2 * rim, look), list[Item]()
    areas = [mark.cells for mark in rules.marks] if figure.has_corner_labels else []
    areas = areas or [house.cells for house in rules.houses if rules.regions and not house.is_line]
    if layer.tint == "givens" and not (areas or figure.shaded or rules.marks):
        areas = [(cell,) for cell in rules.cells if givens[cell]]
    elif len(tints) == 1:
        tints.append(WHITE)
    for at, tint in enumerate(tints):
        own = [cell for area in areas[at :: len(tints)] for cell in area]
        items += figure.shading(own, tint)
    items += [
        *figure.shades,
        *(_tinted(each, tints[0]) for each in figure.lines_around(givens)),
        *figure.draw(givens)[1:],
    ]
    blanks = sorted(
        (cell for cell in rules.cells if not givens[cell]),
        key=lambda cell: dist(divmod(cell, rules.side), (1, 1)) + cell * 7 % 4,
    )
    for cell in blanks[: round(max(0, layer.pencilled) * len(blanks))]:
        digit = figure.symbol(graded.solution[cell], *figure.middle(cell), 0.9 * figure.cell, False)
        items += _in_pencil(digit, kit.palette(layer.ink[0]) if layer.ink else LEAD)
    return [Path(shapes.rectangle(Box(0, 0, side, side)), WHITE), Group(outlined(items), rim, rim)]


def _tinted(path: Path, tint: Color) -> Path:
    """With colour in place of a mark's light grey."""

    def is_light(color: Color) -> bool:
        return color.is_grey and 0.55 < color.red < 1

    pen, color = path.stroke, shade(tint, 0, 0.55)
    fill = color if path.fill and is_light(path.fill) else path.fill
    return Path(
        path.segments, fill, pen._replace(color=color) if pen and is_light(pen.color) else pen
    )


def _in_pencil(digit: Item, color: Color) -> list[Item]:
    if not isinstance(digit, Text):
        return [digit]
    return [Path(shape_of(digit), color, Stroke(0.035 * digit.size, color, is_round=True))]


def _laid(kit: Kit, items: list[Item], square: Box, tilt: float) -> Group:
    """Tilted about its middle, and then with a shadow."""
    half, drop = square.width / 2, 0.016 * square.width
    shadow = Path(
        shapes.rectangle(Box(drop, drop, square.width, square.width)),
        kit.ground.towards(BLACK, 0.35),
    )
    return Group(
        [Group([shadow, *items] if tilt else items, -half, -half)],
        square.centre,
        square.middle,
        turn(tilt),
    )


def _collage(kit: Kit, layer: Layer, room: Box, puzzles: Sequence[Graded]) -> list[Item]:
    """The most colourful kinds in the book, or else its first puzzles."""
    starts = accumulate((each.count for each in kit.promises.sections), initial=0)
    firsts = {
        each.variant: (at, each.variant)
        for each, at in zip(kit.promises.sections, starts, strict=False)
    }
    best = sorted(
        firsts.values(),
        key=lambda each: (not each[1].invent_regions, not each[1].marks, len(each[1].grids)),
    )
    chosen = list(dict.fromkeys([*(at for at, _ in best), *range(min(3, len(puzzles)))]))[:3]
    items: list[Item] = []
    for order, (at, (x, y, share, tilt)) in enumerate(
        zip(chosen[::-1], _COLLAGE[-len(chosen) :], strict=True)
    ):
        side = share * min(room.height, 1.02 * room.width)
        square = Box(
            room.left + x * room.width - side / 2, room.top + y * room.height - side / 2, side, side
        )
        square = square._replace(top=max(square.top, room.top + 0.1 * side))
        items.append(_laid(kit, card(kit, layer, puzzles[at], side, order), square, tilt))
    return items


def _dots(kit: Kit, layer: Layer, square: Box, graded: Graded) -> list[Item]:
    """Each given on a disc, and a point for each blank, between the fine lines of the boxes."""
    (rules, givens), colors, items = graded.puzzle, kit.colors(layer), list[Item]()
    pitch, faint = (
        square.width / rules.size,
        kit.ground.towards(kit.palette.ink([], [kit.ground], 0), 0.4),
    )
    high, wide = BOX_SHAPES[rules.size]
    pen, symbols = Stroke(max(0.75, 0.014 * pitch), faint), kit.promises.symbols_of(graded)
    for at in range(1, rules.size):
        x, y = square.left + at * pitch, square.top + at * pitch
        items += [Path(shapes.line((x, square.top), (x, square.bottom)), None, pen)] * (
            at % wide == 0
        )
        items += [Path(shapes.line((square.left, y), (square.right, y)), None, pen)] * (
            at % high == 0
        )
    for cell, digit in enumerate(givens):
        x, y = (
            square.left + (cell % rules.size + 0.5) * pitch,
            square.top + (cell // rules.size + 0.5) * pitch,
        )
        fill = colors[digit % len(colors)] if digit else faint
        items.append(Path(shapes.circle(x, y, (0.44 if digit else 0.035) * pitch), fill))
        if digit:
            ink, symbol = kit.palette.ink(layer.ink, [fill], 99), symbols[digit - 1]
            items.append(drawn_symbol(symbol, Style(kit.face(layer), 0.62 * pitch, ink), x, y))
    return items


def _pencil(seen: Box, side: float) -> Group:
    """With its point in the part of the grid that is seen."""
    unit = 0.028 * side

    def part(color: Color, *points: tuple[float, float]) -> Path:
        return Path(shapes.polygon((x * unit, y * unit) for x, y in points), color)

    sides = LACQUER.towards(WHITE, 0.35), LACQUER, LACQUER.towards(Color(0.8, 0.3, 0), 0.45)
    parts = [part(WOOD, (0, 0), (3.2, -1), (3.2, 1)), part(LEAD, (0, 0), (1.1, -0.34), (1.1, 0.34))]
    for at, color in enumerate(sides):
        top, bottom = -1 + at * 2 / 3, -1 + (at + 1) * 2 / 3
        parts.append(
            part(
                color, (3.1, top), (2.8, (top + bottom) / 2), (3.1, bottom), (30, bottom), (30, top)
            )
        )
    return Group(parts, seen.left + 0.58 * seen.width, seen.top + 0.72 * seen.height, turn(-32))


def rays(box: Box, color: Color) -> Group:
    reach, x, y = box.width + box.height, box.centre, box.top + 0.58 * box.height
    corners = [
        (x + reach * cos(radians(at * 11.25)), y + reach * sin(radians(at * 11.25)))
        for at in range(32)
    ]
    wedges = (shapes.polygon([(x, y), *corners[at : at + 2]]) for at in range(0, 32, 2))
    return Group([Path(tuple(chain.from_iterable(wedges)), color)], clip=box)
