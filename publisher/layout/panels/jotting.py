"""Lines to write on, for room that is left over under a puzzle or beside it."""

from publisher.base.units import INCH
from publisher.layout.panels.look import Look
from publisher.page import shapes
from publisher.page.values import Box, Item, Path, tint

PITCH = 0.28 * INCH
FEWEST_LINES = 2


def lines_to_write_on(look: Look, room: Box) -> list[Item]:
    """Draw a heading and lines for the solver's notes, or nothing if the room is small."""
    style = look.small._replace(face=look.design.faces.bold)
    word, baseline = look.design.say("extra.notes"), room.top + 2.4 * style.size
    depth = room.bottom - 2 - baseline
    count = int(depth // max(PITCH, 1.8 * style.size))
    if not look.has_jotting:
        return []
    if count < FEWEST_LINES or style.width(word) > room.width - 2 * look.inset:
        return []
    pen = look.rule._replace(color=tint(0.55), is_round=True)
    levels = (baseline + depth * (at + 1) / count for at in range(count))
    lines = (shapes.line((room.left + 1, y), (room.right - 1, y)) for y in levels)
    heading = style.line(word, room.left + look.inset, baseline)
    return [*heading, *(Path(line, None, pen) for line in lines)]
