"""Sets a section's rules, promise and tips around its example."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from publisher.base.units import Size
from publisher.layout.book.openers.syllabus import Brief
from publisher.layout.design import Design
from publisher.layout.grounds import has_sides, panel_ground
from publisher.layout.offers import Worked
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item

NARROWEST, NARROW = 14, 20  # ems, for a column of text beside a picture
SMALLER = 0.88  # of the usual text size
SMALLEST_TEXT = 9  # points
SENTENCE_END = re.compile(r"(?<=\.) |(?<=。)")


class Passage(NamedTuple):
    """A heading and its words, which may stand above a picture, beside it or below it."""

    heading: str = ""
    text: str = ""
    aside: str = ""  # in small type, at the end
    symbols: str = ""  # the shapes or pictures that fill the grids, shown in a row
    grade: str | None = None
    detail: str = ""  # beside the grade's marks
    is_main: bool = False  # whether its heading is the large one
    is_panel: bool = False


class Density(NamedTuple):
    """How tightly a brief is set: its picture's width, its tips and its type size."""

    share: float  # of the width, for the picture
    has_tips: bool = True
    is_smaller: bool = False  # whether the type is smaller than usual


def set_brief(
    design: Design,
    brief: Brief,
    lead: Passage,
    room: Size,
    density: Density,
    said: set[str] | None = None,
    free: float = 0,
) -> Block:
    """Return a brief as one block, arranged to take the least height at this density.

    `lead` has the heading. The block may be taller than `room`, but its picture is not.
    `said` gathers the sentences of a page's legends, so that each is printed only once.
    A tip leaves a narrow column for the full width, if the block is then at most `free` tall.
    """
    worked = brief.illustration.legible(density.share, room) if brief.illustration else None
    if worked and said is not None:
        sentences = [one for one in SENTENCE_END.split(worked.key) if one not in said]
        said.update(sentences)
        worked = worked._replace(key=design.say.sentences(*sentences))
    style = design.text
    if density.is_smaller:
        least = min(style.size, max(design.smallest, SMALLEST_TEXT))
        style = style._replace(size=max(least, round(SMALLER * style.size, 1)))
    before, after = _passages(design, brief, lead, worked, density.has_tips)
    if not worked:
        return _stacked(design, [*before, *after], style, room.width)
    is_narrow = room.width - worked.width < NARROW * style.size
    if is_narrow and after and after[-1].is_panel:
        ways = _ways_round(design, before, after[:-1], worked, style, room.width)
        rest = min(ways, key=lambda block: round(block.height))
        block = flow.joined([rest, _stacked(design, after[-1:], style, room.width)])
        if block.height <= free:
            return block
    ways = _ways_round(design, before, after, worked, style, room.width)
    return min(ways, key=lambda block: round(block.height))


def flowing(design: Design, brief: Brief, lead: Passage, room: Size) -> list[Block]:
    """Return a brief as blocks in one column, for a page that is too small to hold it whole."""
    worked = brief.illustration.legible(0.7, room) if brief.illustration else None
    before, after = (
        [block for passage in some for block in _set(design, passage, design.text, room.width)]
        for some in _passages(design, brief, lead, worked, has_tips=True)
    )
    return [*before, *([centred(worked, room.width, design.text.size)] if worked else []), *after]


def centred(worked: Worked, width: float, space: float) -> Block:
    """Return an example's picture, centred in `width`."""
    return flow.indented(worked.diagram, (width - worked.width) / 2)._replace(space_before=space)


def _passages(
    design: Design, brief: Brief, lead: Passage, worked: Worked | None, has_tips: bool
) -> tuple[list[Passage], list[Passage]]:
    """Return the passages that are read before a brief's picture, and those read after it."""
    say, symbols = design.say, brief.section.printed_symbols if brief.rules else ""
    asks = say("opener.new" if brief.is_harder else "opener.asks")
    if brief.is_terse:
        promise = brief.promise if has_tips or not brief.illustration else ""
        text = "\n".join(filter(None, (brief.rules, promise)))
        before = [lead._replace(text=text, symbols=symbols)]
    elif brief.rules:
        before = [lead._replace(text=brief.rules, symbols=symbols)]
        before += [Passage(asks, brief.promise)] if brief.promise else []
    else:
        before = [lead._replace(heading=asks, text=brief.promise)] if brief.promise else []
    after = []
    if worked and worked.words and brief.illustration:
        if technique := brief.illustration.technique:
            heading = worked.heading or say("opener.step", technique=technique)
            after.append(Passage(heading, worked.words, worked.key))
        else:
            after.append(Passage("", say.sentences(worked.opening, worked.words), worked.key))
    if has_tips and brief.tips:
        after.append(Passage(say("opener.tip"), brief.tips, is_panel=True))
    return before, after


def _ways_round(
    design: Design,
    before: Sequence[Passage],
    after: Sequence[Passage],
    worked: Worked,
    style: Style,
    width: float,
) -> Iterator[Block]:
    """Yield each way to put some passages over a picture, some beside it and the rest under it."""
    passages, unit = [*before, *after], style.size
    column = width - worked.width - 1.6 * unit
    for start in range(len(before) + 1):
        for stop in range(len(passages), max(start, len(before)) - 1, -1):
            if start == stop:
                middle = centred(worked, width, 1.1 * unit)
            elif column >= NARROWEST * unit:
                words = _stacked(design, passages[start:stop], style, column)
                picture = Group(worked.diagram.items, width - worked.width, 0)
                height = max(words.height, worked.diagram.height)
                middle = Block(height, [*words.items, picture], 1.1 * unit)
            else:
                continue
            over, under = (
                [_stacked(design, some, style, width)] if some else []
                for some in (passages[:start], passages[stop:])
            )
            yield flow.joined([*over, middle, *under])


def _stacked(design: Design, passages: Sequence[Passage], style: Style, width: float) -> Block:
    return flow.joined([flow.joined(_set(design, one, style, width)) for one in passages])


@lru_cache(maxsize=512)
def _set(design: Design, passage: Passage, style: Style, width: float) -> list[Block]:
    """Return a passage's blocks, which are cached because many arrangements are tried."""
    unit, blocks = style.size, list[Block]()
    if passage.is_panel:
        return _panel(design, passage, style, width)
    if passage.heading:
        size = max(1.15 * unit, 0.72 * design.heading.size) if passage.is_main else 1.1 * unit
        face = design.heading if passage.is_main else design.label
        face = face._replace(size=size).fitted(passage.heading, width, 2, unit)
        lines = flow.lines(face, face.wrap(passage.heading, width), width, leading=1.25)
        blocks.append(flow.joined(lines, keep_with_next=True))
    if passage.detail:
        blocks.append(_graded(design, passage, width))
    blocks += flow.paragraphs(style, passage.text, width, "left", 0.3 * unit)
    blocks += design.shape_key(passage.symbols, width, is_left=True)
    blocks += flow.paragraphs(design.small, passage.aside, width, "left", 0.35 * unit)
    space = (1 if passage.heading else 0.7) * unit
    return [blocks[0]._replace(space_before=space), *blocks[1:]] if blocks else []


def _graded(design: Design, passage: Passage, width: float) -> Block:
    """Return a line with a passage's puzzle numbers, and then its grade's marks if they fit."""
    style = design.capitals
    line = flow.joined(flow.paragraphs(style, passage.detail, width), keep_with_next=True)
    if not passage.grade:
        return line
    meter, left = design.meter(passage.grade, design.text), style.width(passage.detail) + style.size
    if left + meter.size.width > width:
        return line
    marks = Group([meter], left, (line.height - meter.size.height) / 2)
    return line._replace(items=[*line.items, marks])


def _panel(design: Design, passage: Passage, style: Style, width: float) -> list[Block]:
    unit = style.size
    side, top = 0.8 * unit if has_sides(design) else 0, 0.6 * unit
    label = design.capitals._replace(color=design.ink)
    lines = [
        *flow.paragraphs(label, passage.heading, width - 2 * side),
        *flow.paragraphs(style, passage.text, width - 2 * side, "left", 0.15 * unit),
    ]
    words = flow.joined(lines)
    if words.height > design.size.height / 2:  # a panel cannot be broken over pages
        return [lines[0]._replace(space_before=unit), *lines[1:]]
    box = Box(0, 0, width, words.height + 2 * top)
    items: list[Item] = [*panel_ground(design, box), Group(words.items, side, top)]
    return [Block(box.height, items, unit)]
