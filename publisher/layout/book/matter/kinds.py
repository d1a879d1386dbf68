"""The part of a mixed book's contents that lists each kind of puzzle with its pages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from publisher.config.assets.locale import Locale
from publisher.layout.binding import Binding
from publisher.layout.book.matter.contents import ContentsRow, contents_rule, contents_width
from publisher.layout.due import Due
from publisher.layout.spots import sections_of
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item, Link
from publisher.puzzles.section import Spot

MOST_LINES = 4  # of page numbers that are kept together on one page
MOST_FOR_NAMES = 0.45  # of the width


def kinds_of(spots: Sequence[Spot], say: Locale) -> list[str]:
    """Return the name of each puzzle's kind, such as Killer or Maze."""
    names = {id(section): section.family.name_of(section, say) for section in sections_of(spots)}
    return [names[id(spot.section)] for spot in spots]


def are_scattered(kinds: Sequence[str]) -> bool:
    """Tell whether any kind of puzzle comes back after another kind."""
    return len(list(groupby(kinds))) > len(set(kinds))


def rows_by_kind(binding: Binding, kinds: Sequence[str], pages: Sequence[int]) -> list[ContentsRow]:
    """Return a heading and a row for each kind, given every puzzle's kind and page."""
    design, width, unit = binding.design, contents_width(binding), binding.design.text.size
    found: dict[str, set[int]] = {}
    for kind, page in zip(kinds, pages, strict=True):
        found.setdefault(kind, set()).add(page)
    indent = min(MOST_FOR_NAMES * width, max(map(design.bold.width, found)) + 1.5 * unit)
    rows = [
        row
        for kind, own in found.items()
        for row in _rows_of(binding, kind, page_ranges(own), indent, width)
    ]
    title = design.display(design.label, design.say("book.by_kind"), width, 2, 2.2 * unit)
    first = flow.joined([title, rows[0].block])
    drop = first.height - rows[0].block.height
    return [ContentsRow(first, rows[0].moved(0, drop)), *rows[1:]]


def page_ranges(pages: Iterable[int]) -> list[range]:
    """Group page numbers into runs, in order."""
    ranges: list[range] = []
    for page in sorted(pages):
        start = ranges.pop().start if ranges and ranges[-1].stop == page else page
        ranges.append(range(start, page + 1))
    return ranges


def _rows_of(
    binding: Binding, kind: str, ranges: Sequence[range], indent: float, width: float
) -> Iterator[ContentsRow]:
    """Yield a kind's name beside its pages, and further rows if there are many lines of pages."""
    design, unit, room = binding.design, binding.design.text.size, width - indent
    style = design.bold.fitted(kind, indent - unit, 9, design.smallest)
    name = flow.joined(flow.lines(style, style.wrap(kind, indent - unit), indent))
    lines = _lines_of_pages(design.text, ranges, room)
    for start in range(0, len(lines), MOST_LINES):
        pages = flow.joined(lines[start : start + MOST_LINES])
        block = Block(pages.height, [Group(pages.items, indent, 0)])
        due = [Due("contents", "", kind, box=Box(indent, 0, room, pages.height))]
        if not start:
            block = Block(max(name.height, pages.height), [*name.items, *block.items], 0.45 * unit)
            due.append(Due("heading", kind, box=Box(0, 0, indent - unit, name.height)))
        if start + MOST_LINES >= len(lines):
            block = contents_rule(design, block, width, 0.45 * unit)
        yield ContentsRow(block, due)


def _lines_of_pages(style: Style, ranges: Sequence[range], width: float) -> list[Block]:
    """Set runs of pages in lines that end at the right, each run a link to its first page."""
    lines: list[list[tuple[str, int]]] = [[]]
    for pages in ranges:
        text = f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])
        text += "" if pages is ranges[-1] else ","
        if lines[-1] and style.width(" ".join([*(old for old, _ in lines[-1]), text])) > width:
            lines.append([])
        lines[-1].append((text, pages[0]))
    blocks = []
    for line in lines:
        texts = [text for text, _ in line]
        (block,) = flow.lines(style, [" ".join(texts)], width, "right")
        links: list[Item] = [
            Link(
                Box(width - style.width(" ".join(texts[at:])), 0, style.width(text), block.height),
                page,
            )
            for at, (text, page) in enumerate(line)
        ]
        blocks.append(block._replace(items=[*block.items, *links]))
    return blocks
