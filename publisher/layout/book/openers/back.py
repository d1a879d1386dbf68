"""The openers of a book's hints and of its answers."""

from collections.abc import Sequence
from math import ceil

from publisher.layout.badges import number_badge
from publisher.layout.book.openers.opener import Opener
from publisher.layout.book.parts import Part
from publisher.layout.design import Design
from publisher.layout.rules import hairline
from publisher.layout.words import numbers_of
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, Link, tint

FEWEST_IN_ROW = 10  # an index row that is not one of the book's parts has a multiple of this
USUAL_ROWS = 6
ROW = 2.1  # ems


def add_hints_opener(opener: Opener, design: Design) -> None:
    """Add the page that says how the hints work, and names their three lists."""
    say, width, unit = design.say, opener.width, design.text.size
    note = flow.paragraphs(design.text, say("hints.note"), width)
    rows = []
    for number, name in enumerate(("first", "second", "third"), 1):
        badge = number_badge(design, number, 1.7 * unit)
        left = max(badge.width, 1.7 * unit) + unit
        words = flow.joined(flow.paragraphs(design.label, say(f"hints.{name}"), width - left))
        height = max(badge.height, words.height)
        items: list[Item] = [
            hairline(design, 0, width, 0, tint(0.5)),
            Group(badge.items, 0, 0.8 * unit + (height - badge.height) / 2),
            Group(words.items, left, 0.8 * unit + (height - words.height) / 2),
        ]
        rows.append(Block(height + 0.8 * unit, items, 0.8 * unit))
    ways = (flow.joined(blocks) for blocks in ([*note, *rows], note))
    if block := next((way for way in ways if way.height <= opener.room()), None):
        opener.add_block(block, list)
    else:
        opener.add_flow(note)


def add_answers_opener(
    opener: Opener, design: Design, parts: Sequence[Part], pages: Sequence[int]
) -> None:
    """Add the page that says where each part's answers begin. `pages` is filled in later."""
    say, width, unit = design.say, opener.width, design.text.size
    lines = flow.paragraphs(design.text, say("book.answers_note"), width)
    note, pitch = flow.joined(lines), ROW * unit
    if note.height > opener.room():
        opener.add_flow(lines)
        return
    most = int((0.8 * opener.room() - note.height - unit) / pitch)
    rows = parts
    if parts and not 1 < len(parts) <= most:
        rows = _in_runs(parts[-1].span.stop, min(most, USUAL_ROWS))

    def index() -> list[Item]:
        return [
            Group(
                _row(design, row, pages[row.span.start], width), 0, note.height + unit + at * pitch
            )
            for at, row in enumerate(rows)
        ]

    opener.add_block(note._replace(height=note.height + unit + len(rows) * pitch), index)


def _in_runs(count: int, most: int) -> list[Part]:
    """Divide `count` puzzles into at most `most` untitled runs, which end at round numbers."""
    if most < 1:
        return []
    step = FEWEST_IN_ROW * ceil(count / (most * FEWEST_IN_ROW))
    return [Part("", range(start, min(count, start + step))) for start in range(0, count, step)]


def _row(design: Design, part: Part, page: int, width: float) -> list[Item]:
    """Draw a line of the index: a part's title, its numbers if they fit, and its page."""
    bold, text, height = design.bold, design.text, ROW * design.text.size
    numbers, where = numbers_of(part.span, design.say), design.say("book.puzzle_on", page=page)
    room, baseline = width - text.width(where) - text.size, height / 2 + 0.33 * text.size
    title = bold.shortened(part.title or numbers, room)
    left = max(0.42 * width, bold.width(title) + text.size)
    has_numbers = part.title and left + text.width(numbers) <= room
    return [
        hairline(design, 0, width, 0, tint(0.5)),
        *bold.line(title, 0, baseline),
        *(text.line(numbers, left, baseline) if has_numbers else ()),
        *text.line(where, width, baseline, "right"),
        Link(Box(0, 0, width, height), page),
    ]
