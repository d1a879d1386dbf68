"""A column's proof: every day's artwork, twelve to a page, at its true size if that fits."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.words import date_in_full
from publisher.model.graded import Graded
from publisher.page.values import Box, Document, Group, Item, Page, Press, turn
from publisher.units import Size

FILE = "proof.pdf"
A_PAGE = 12
GAP = 14


def proof(
    design: Design, title: str, days: Sequence[date], artwork: Sequence[Page], size: Size
) -> Document:
    binding, style = Binding(design, title, 0, mirrored=False), design.small
    body, caption = binding.body, 1.8 * style.size

    def scale_with(columns: int) -> float:
        high = (body.height + GAP) / (A_PAGE // columns) - GAP - caption
        return min(1, ((body.width + GAP) / columns - GAP) / size.width, high / size.height)

    columns = max((4, 3, 2), key=scale_with)
    scale = scale_with(columns)
    across = (body.width - scale * size.width) / (columns - 1)
    down = (body.height + GAP) / (A_PAGE // columns)

    def draw(start: int, _: Box, __: Sequence[Graded]) -> list[Item]:
        items: list[Item] = []
        for at, day in enumerate(days[start : start + A_PAGE]):
            x, y = body.left + at % columns * across, body.top + at // columns * down
            items += [
                *style.line(
                    style.shortened(date_in_full(day, design.say), across - 4), x, y + style.size
                ),
                Group(artwork[start + at].items, x, y + caption, turn(scale=scale)),
            ]
        return items

    for start in range(0, len(days), A_PAGE):
        binding.add(partial(draw, start), title)
    press = Press(navigation=False)
    return Document(FILE, binding.pages([]), title, language=design.say.code, press=press)
