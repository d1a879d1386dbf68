"""A set of pictures as stickers on both sides of a cover's art."""

from collections.abc import Iterator, Sequence

from publisher.config.assets.drawings import Drawing
from publisher.layout.figures.pictures import line_art
from publisher.page.values import BLACK, WHITE, Box, Color, Group, Item, Path, Stroke, turn

LEFT_TO_ART = 0.61  # of the width that the art would have had
RIM, DROP = 0.06, 0.025  # a sticker's white edge and its shadow, as shares of its side
# Stickers go left and right in turn. Each has its way down the room, size, outward shift and tilt.
_FRONT = (
    (0.17, 1, 0, -12),
    (0.19, 1, 0, 11),
    (0.52, 0.86, 0.05, 8),
    (0.53, 0.86, 0.05, -9),
    (0.85, 0.94, -0.04, -8),
    (0.86, 0.94, -0.04, 12),
)
_BACK = ((0.75, 0.8, 0, -10), (0.3, 0.8, 0, 10))


def room_between(room: Box, is_back: bool) -> Box:
    """Return the middle of a room, which the stickers leave to the art or the sample pages."""
    width = room.width - 2.2 * _largest(room) if is_back else LEFT_TO_ART * room.width
    return room._replace(left=room.centre - width / 2, width=width)


def _largest(room: Box) -> float:
    return min(0.24 * room.width, 0.33 * room.height)


def stickers_round(
    drawings: Sequence[Drawing], room: Box, taken: Sequence[Box], ground: Color, is_back: bool
) -> Iterator[Item]:
    """Draw a set's first pictures down the sides of `room`, or its next ones on a back cover.

    A sticker is left out if it would be under one of the `taken` boxes.
    """
    largest = _largest(room)
    reach = room.width / 2 - 0.56 * largest
    if not is_back:
        reach = min(reach, 0.5 * room.height + 0.45 * largest)
    unused = iter(drawings[len(_FRONT) :] if is_back else drawings)
    for at, (down, share, shift, tilt) in enumerate(_BACK if is_back else _FRONT):
        side = share * largest
        x = room.centre + (1 if at % 2 else -1) * (reach + shift * largest)
        y = room.top + down * room.height
        middle = Box(x, y, 0, 0).inset(-0.3 * side)
        if not any(min(middle.within(box)[2:]) for box in taken):
            yield Group([_sticker(next(unused), side, ground)], x, y, turn(tilt))


def _sticker(drawing: Drawing, side: float, ground: Color) -> Group:
    """Draw a picture round the origin, with a white edge that shows it on any ground."""
    art = line_art(drawing, side, BLACK, finest=0, is_bold=True, is_in_color=True)
    paths = [item for item in art.items if isinstance(item, Path)]

    def blot(color: Color) -> list[Item]:
        pen = Stroke((2 * RIM + 0.02) * side, color, is_round=True)
        return [Path(path.segments, color if path.fill else None, pen) for path in paths]

    shadow = Group(blot(ground.towards(BLACK, 0.3)), DROP * side, DROP * side)
    return Group([shadow, *blot(WHITE), *paths], -side / 2, -side / 2)
