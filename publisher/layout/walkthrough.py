"""The pages of a walk-through, which has a diagram and some words for each step of a solve."""

from collections.abc import Callable, Iterable

from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Document, Group


def walkthrough_document(
    design: Design, name: str, title: str, steps: Callable[[Box], Iterable[Block]]
) -> Document:
    """Return a document with a title, and then the blocks that `steps` sets for a page's body."""
    binding = Binding(design, title, 0, mirrored=False)
    heading = design.display(design.heading, title, binding.body.width)
    binding.add_flow([heading, *steps(binding.body)], title, binding.body.width)
    return Document(name, binding.pages([]), title, language=design.say.code)


def step_blocks(
    design: Design, picture: Block, wide: float, title: str, text: str, width: float, tallest: float
) -> list[Block]:
    """Set a picture that is `wide` with its words, within `width`.

    The words go beside it if they are then no taller than `tallest`, and otherwise below it.
    """
    unit = design.text.size
    left, style = wide + 1.3 * unit, design.text._replace(size=0.88 * unit)

    def words(room: float) -> list[Block]:
        heading = flow.paragraphs(design.label, title, room)
        return [*heading, *flow.paragraphs(style, text, room, "left", 0.4 * unit)]

    if width - left > 12 * unit:
        beside = flow.joined(words(width - left))
        if (height := max(picture.height, beside.height + unit)) <= tallest:
            return [Block(height, [*picture.items, Group(beside.items, left, unit)], 1.5 * unit)]
    first, *rest = words(width)
    return [
        picture._replace(space_before=1.5 * unit, keep_with_next=True),
        first._replace(space_before=unit, keep_with_next=bool(rest)),
        *rest,
    ]
