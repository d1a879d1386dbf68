"""The title page, and the page that opens each part."""

from collections.abc import Sequence

from publisher.config.settings.book import Book
from publisher.figures.ornaments import clue_pattern
from publisher.layout.binding import Draw
from publisher.layout.design import Design
from publisher.layout.words import volume_of
from publisher.model.graded import Graded
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item


def title_page(design: Design, config: Book, summary: str, width: float) -> Draw:
    unit = design.text.size
    large = design.text._replace(size=1.45 * unit)
    above = [design.display(design.title, config.title, width, 3)]
    if config.subtitle:
        above.append(
            design.display(
                large._replace(face=design.faces.italic), config.subtitle, width, 3, unit
            )
        )
    if volume := volume_of(config.series, config.volume, design.say):
        above.append(design.display(design.label, volume, width, 2, 1.6 * unit))
    below = flow.paragraphs(design.text, summary, width, design.align, 3 * unit)
    foot = flow.joined([design.display(large, config.author, width)] if config.author else [])

    def draw(body: Box, puzzles: Sequence[Graded]) -> list[Item]:
        room = body._replace(height=body.height - 2 * foot.height)
        block = _with_pattern(design, above, puzzles[0], below, room, 0.36)
        return [
            _above_middle(block, room),
            Group(foot.items, body.left, body.bottom - 2 * foot.height),
        ]

    return draw


def opener(
    design: Design,
    title: str,
    grade: str | None,
    detail: str,
    text: str,
    first: int,
    width: float,
    symbols: str,
) -> Draw:
    """`first` is the index of the puzzle whose pattern decorates the page."""
    unit = design.text.size
    style = design.title._replace(size=0.85 * design.title.size)
    above = [design.display(style, title, width, 3)]
    if grade:
        meter = design.meter(grade, design.heading._replace(size=1.5 * unit))
        above.append(
            design.aligned(Block(meter.size.height, [meter], unit), meter.size.width, width)
        )
    measure = min(width, 27 * unit)
    note = flow.joined(flow.paragraphs(design.text, text, measure, design.align, 0.8 * unit))
    below = [
        *flow.paragraphs(design.bold, detail, width, design.align, 3 * unit),
        design.aligned(note, measure, width),
        *design.shape_key(symbols, width),
    ]
    return lambda body, puzzles: [
        _above_middle(_with_pattern(design, above, puzzles[first], below, body, 0.26), body)
    ]


def _with_pattern(
    design: Design,
    above: list[Block],
    graded: Graded,
    below: list[Block],
    body: Box,
    share: float,
) -> Block:
    space = 3 * design.text.size
    spare = body.height - flow.joined(above + below).height - space
    side = min(share * min(body.width, body.height), spare)
    ornament = design.template.page.ornament
    if side < space or ornament == "none":
        return flow.joined(above + below)
    pattern = Block(side, clue_pattern(graded.puzzle, side, ornament == "tiles"), space)
    return flow.joined([*above, design.aligned(pattern, side, body.width), *below])


def _above_middle(block: Block, body: Box) -> Group:
    return Group(block.items, body.left, body.top + max(0, 0.36 * (body.height - block.height)))
