"""The title page, and the page that opens each part."""

from typing import Any

from publisher.base.errors import Problem
from publisher.config.settings.book import Book
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.due import Due, headings
from publisher.layout.figures.ornaments import emblem
from publisher.layout.room import NoRoom
from publisher.layout.words import volume_of
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item
from publisher.puzzles.family import Family

SHARES = (1, 0.85, 0.7, 0.55, 0.4)  # the scales at which a title page's text is tried


def add_title_page(binding: Binding, config: Book, summary: str) -> None:
    design, body, unit = binding.design, binding.body, binding.design.text.size
    width, large = body.width, design.text._replace(size=1.45 * unit)
    below = flow.paragraphs(design.text, summary, width, design.align, 3 * unit)
    names = (config.author, large), (config.imprint, design.small)
    foot = flow.joined(
        [design.display(style, name, width, 2, unit) for name, style in names if name]
    )
    room = body._replace(height=body.height - foot.height - 2 * unit) if foot.height else body
    sizes = (_titles(design, config, width, share) for share in SHARES)
    above = next((blocks for blocks in sizes if flow.joined(blocks).height <= room.height), None)
    if not above:
        raise NoRoom(Problem("The title page's words do not fit it.", "", config.place_of("title")))
    if flow.joined(above + below).height > room.height:
        below = []  # the user's own words come first
    items = [
        _with_emblem(design, design.emblem_of, above, below, room, 0.26),
        Group(foot.items, 0, body.height - foot.height - unit),
    ]
    volume = volume_of(config.series, config.volume, design.say)
    others = config.subtitle, volume, summary if below else "", config.author, config.imprint
    binding.expect(binding.next_page, [Due("title", config.title), *headings(*others)])
    binding.add(lambda body, _: [Group(items, body.left, body.top)])


def _titles(design: Design, config: Book, width: float, share: float) -> list[Block]:
    """Return blocks for the title, subtitle and volume, at a share of their usual size."""

    def sized(style: Style, size: float) -> Style:
        return style._replace(size=max(design.smallest, share * size))

    unit, italic = design.text.size, design.text._replace(face=design.faces.italic)
    blocks = [design.display(sized(design.title, design.title.size), config.title, width, 3)]
    if config.subtitle:
        blocks.append(
            design.display(sized(italic, 1.45 * unit), config.subtitle, width, 3, share * unit)
        )
    if volume := volume_of(config.series, config.volume, design.say):
        blocks.append(design.display(design.label, volume, width, 2, 1.6 * share * unit))
    return blocks


def _with_emblem(
    design: Design,
    family: Family[Any, Any, Any, Any] | None,
    above: list[Block],
    below: list[Block],
    body: Box,
    share: float,
) -> Item:
    """Stack two sets of blocks a little above the body's middle, with any emblem between them."""
    space, ornament = 3 * design.text.size, design.template.page.ornament
    side = min(
        share * min(body.width, body.height),
        body.height - flow.joined(above + below).height - space,
    )
    if side >= space and ornament != "none" and family:
        own = family.cover_art.emblem(side, design) if family.cover_art else []
        drawn = own or emblem(
            family.emblem,
            side,
            ornament == "tiles",
            design.faces.puzzle_digits,
            design.ink,
            design.wash,
        )
        above = [*above, design.aligned(Block(side, drawn, space), side, body.width)]
    block = flow.joined(above + below)
    return Group(block.items, 0, max(0, 0.36 * (body.height - block.height)))
