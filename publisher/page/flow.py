"""Blocks stacked one under another, and broken over pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from publisher.page.text import SHARE_BEFORE, Align, Style
from publisher.page.values import Group, Item

LEADING = 1.4
HEADING_LEADING = 1.2


class Block(NamedTuple):
    """A strip of content to be stacked, whose items are placed from its own top left corner."""

    height: float
    items: Sequence[Item]
    space_before: float = 0
    keep_with_next: bool = False


def lines(
    style: Style,
    texts: Sequence[str],
    width: float,
    align: Align = "left",
    space_before: float = 0,
    leading: float = LEADING,
) -> list[Block]:
    """Return a block for each line of text. The first and last are never left alone on a page."""
    x = SHARE_BEFORE[align] * width
    height = style.size * leading
    baseline = _baseline(style, leading)
    return [
        Block(
            height,
            style.line(text, x, baseline, align),
            0 if at else space_before,
            at in (0, len(texts) - 2) and len(texts) > 1,
        )
        for at, text in enumerate(texts)
    ]


def heading(style: Style, text: str, width: float, align: Align = "left") -> Block:
    """Set large type in balanced lines, with no accent or tail outside the block's top or sides."""
    texts = style.balanced(text, width - 2 * style.overhang(text))
    blocks = lines(style, texts, width, align, leading=HEADING_LEADING)
    if align == "left":
        blocks = list(map(indented, blocks, (style.overhang(line[:1]) for line in texts)))
    return joined([Block(headroom(style, text), []), *blocks])


def headroom(style: Style, text: str) -> float:
    """Return how far the accents of a heading could rise out of its first line."""
    return max(0, style.ink_span(text)[0] - _baseline(style, HEADING_LEADING))


def _baseline(style: Style, leading: float) -> float:
    return style.size * leading / 2 + 0.33 * style.size


def paragraphs(
    style: Style, text: str, width: float, align: Align = "left", space_before: float = 0
) -> list[Block]:
    """Wrap each line of `text` as a paragraph, and return a block for each resulting line."""
    wrap = style.balanced if align == "centre" else style.wrap
    blocks: list[Block] = []
    for paragraph in text.splitlines():
        space = 0.7 * style.size if blocks else space_before
        blocks += lines(style, wrap(paragraph, width), width, align, space)
    return blocks


def joined(blocks: Sequence[Block], keep_with_next: bool = False) -> Block:
    """Stack blocks into a single block, which is never broken over pages."""
    items, y = [], 0.0
    for at, block in enumerate(blocks):
        y += block.space_before if at else 0
        items.append(Group(block.items, 0, y))
        y += block.height
    return Block(y, items, blocks[0].space_before if blocks else 0, keep_with_next)


def indented(block: Block, by: float) -> Block:
    return block._replace(items=[Group(block.items, by, 0)])


def paginate(blocks: Iterable[Block], height: float) -> list[Block]:
    """Break blocks into pages of this height, and return one joined block for each page."""
    runs: list[list[Block]] = [[]]
    for block in blocks:
        runs[-1].append(block)
        if not block.keep_with_next:
            runs.append([])
    pages: list[list[Block]] = [[]]
    used = 0.0
    for run in filter(None, runs):
        whole = joined(run)
        for piece in [whole] if whole.height <= height else run:
            if pages[-1] and used + piece.space_before + piece.height > height:
                pages.append([])
                used = 0.0
            used += piece.height + (piece.space_before if pages[-1] else 0)
            pages[-1].append(piece)
    return [joined(page) for page in pages]
