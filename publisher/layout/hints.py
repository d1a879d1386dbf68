"""Pages with three lists of hints.

Each page takes a fixed range of puzzles, so the pages can be counted before any hint is made.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.layout.binding import Binding
from publisher.layout.due import Due, headings
from publisher.layout.offers import Hints
from publisher.layout.page_headings import fine_line, page_heading, usual_size
from publisher.layout.room import NoRoom
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.text import Align, Style
from publisher.page.values import Box, Group, Item
from publisher.puzzles.section import Section, Spot, by_family
from publisher.puzzles.values import Graded

STRENGTHS = ("first", "second", "third")
WIDEST_EMS = 36  # a column of hints need be no wider
LEADING, SPACE = 1.3, 0.35
UNBROKEN = 0.9  # the share of hints that must fit on one line, for a page to gain a column
FEW = 8  # hints, which stay in one column
RULED_SPACES = (0.42, 0.28, 0.16)  # over and under a hint, in ems; the first that fits is used
MOST_FOR_KEY = 0.5  # of a page; a longer key has its own page, before the lists
HEADING_SHARE = 0.85  # of the size of the answers' headings, which are shorter
SHARES = (1, 0.94, 0.88, 0.82, 0.76)  # of the usual size of type


class Part(NamedTuple):
    """The part of one list of hints that is on one page."""

    heading: Block
    strength: int
    columns: int
    span: range
    height: float  # the room reserved for the part, with its heading


def _hints_in(section: Section) -> Hints:
    assert section.family.hints
    return section.family.hints


class HintPages:
    def __init__(
        self,
        binding: Binding,
        spots: Sequence[Spot],
        labels: Sequence[str],
        indexes: Sequence[int] = (),
    ) -> None:
        """Plan a book's pages of hints, given each puzzle's position and label.

        Puzzles with no hints are left out. If the spots are only some of the lineup's, `indexes`
        gives the place of each in it.
        """
        self._places = [at for at, spot in enumerate(spots) if spot.section.family.hints]
        spots, labels = [spots[at] for at in self._places], [labels[at] for at in self._places]
        if indexes:
            self._places = [indexes[at] for at in self._places]
        self._binding, self._spots, self._labels = binding, spots, labels
        self._sections = [spot.section for spot in spots]
        design = binding.design
        self._style = design.text._replace(size=max(design.smallest, 0.88 * design.text.size))
        self._bold = self._style._replace(face=design.faces.bold, color=design.ink)
        self._indent = min(
            max(map(self._bold.width, labels)) + 0.8 * self._style.size, 0.3 * binding.body.width
        )
        # A hint that is a little too long for one line is planned for one, as type can shrink.
        self._give = max(SHARES[2], design.smallest / self._style.size)
        self._hints: dict[int, Sequence[Sequence[str]]] = {}
        self._key = self._key_paragraphs()
        self._is_key_apart = flow.joined(self._key).height > MOST_FOR_KEY * binding.body.height

    def add(self, head: str | None, run_on: bool = False) -> None:
        """Add the pages of all three lists of hints.

        With `run_on`, a list shares the last page of the one before if all of it fits there.
        """
        binding, everything = self._binding, range(len(self._sections))
        pages: list[list[Part]] = []
        if self._is_key_apart:
            binding.add_flow(self._key, head or "", binding.body.width)
        for strength in range(len(STRENGTHS)):
            first, later = self._heading(strength, not pages), self._heading(strength, False)
            columns, spans = self._paginate(strength, first, later)
            if run_on and pages:
                part = self._part(self._run_on_heading(strength), strength, columns, everything)
                if sum(other.height for other in (*pages[-1], part)) <= binding.body.height:
                    pages[-1].append(part)
                    continue
            for span in spans:
                heading = self._heading(strength, not pages, span)
                pages.append([self._part(heading, strength, columns, span)])
        # A heading takes the place of a running head that would only repeat it.
        rise = binding.head_room if head == binding.design.say("hints.title") else 0
        for parts in pages:
            titles = (binding.design.say(f"hints.{STRENGTHS[part.strength]}") for part in parts)
            binding.expect(binding.next_page, headings(*titles))
            draw = partial(self._draw, parts, binding.next_page, rise)
            binding.add(draw, "" if rise else head, part=head or "")

    def _title(self, strength: int, span: range = range(0)) -> Block:
        """Return a list's title, with the first and last of any numbered puzzles in `span`."""
        design, width = self._binding.design, self._binding.body.width
        ends = [self._labels[span[0]], self._labels[span[-1]]] if span else []
        numbers = "–".join(dict.fromkeys(ends)) if all(map(str.isdecimal, ends)) else ""
        title = design.say(f"hints.{STRENGTHS[strength]}")
        return page_heading(design, title, numbers, width, HEADING_SHARE * usual_size(design))

    def _run_on_heading(self, strength: int) -> Block:
        unit = self._binding.design.text.size
        return flow.joined([Block(2 * unit, []), self._title(strength), Block(0.5 * unit, [])])

    def _heading(self, strength: int, is_first_page: bool, span: range = range(0)) -> Block:
        """Return the heading of a page of hints.

        The key follows the heading of the very first page, unless the key has its own page.
        """
        key = self._key if is_first_page and not self._is_key_apart else []
        space = Block(self._binding.design.text.size, [])
        return flow.joined([self._title(strength, span), *key, space])

    def _key_paragraphs(self) -> list[Block]:
        """Return the paragraphs that say how to read all three lists of hints."""
        design = self._binding.design
        key = [
            words
            for own in by_family(self._sections).values()
            for strength in range(len(STRENGTHS))
            for words in _hints_in(own[0]).key(own, strength, design.say)
        ]
        # Families that name cells alike say so once.
        key = [w for w in dict.fromkeys(key) if not any(o != w and o.startswith(w) for o in key)]
        width = self._binding.body.width
        return flow.paragraphs(design.small, "\n".join(key), width, "left", 0.6 * design.small.size)

    def _part(self, heading: Block, strength: int, columns: int, span: range) -> Part:
        heights = self._heights(strength, columns)[span.start : span.stop]
        height = heading.height + sum(heights) / columns + max(heights)
        return Part(heading, strength, columns, span, height)

    def _heights(self, strength: int, columns: int) -> list[float]:
        """Return the height that each puzzle's hint usually takes."""
        size = self._style.size
        line = self._binding.body.width / columns - self._indent - size
        ems = (_hints_in(section).ems(section, strength) for section in self._sections)
        lines = (1 if self._give * em * size <= line else ceil(em * size / line) for em in ems)
        return [(LEADING * count + SPACE) * size for count in lines]

    def _paginate(self, strength: int, first: Block, later: Block) -> tuple[int, list[range]]:
        """Return the number of columns and each page's puzzles, for hints of the usual length.

        Each page is filled in turn. `first` heads the first page, and `later` heads the others.
        """
        width, size = self._binding.body.width, self._style.size
        ems = [_hints_in(section).ems(section, strength) for section in self._sections]
        longest = min(self._give * max(ems), WIDEST_EMS) * size
        columns = max(1, int(width // (self._indent + longest + size)))
        heights = self._heights(strength, columns)
        spans: list[range] = []
        start = 0
        while start < len(heights):
            height = self._binding.body.height - (later if spans else first).height
            if height < LEADING * size:
                raise NoRoom(
                    Problem("The page is too small for hints.", "", self._sections[0].place_of())
                )
            spans.append(range(start, start + self._taken(heights[start:], columns, height)))
            start = spans[-1].stop
        return columns, spans

    def _taken(self, heights: list[float], columns: int, height: float) -> int:
        """Return how many hints of these heights fill a page. It is at least one."""
        room = columns * (height - max(heights) / 2 if columns > 1 else height)
        count = max(1, bisect_right(list(accumulate(heights)), room))
        if count == len(heights) - 1:  # one hint is not worth a page
            count += 1
        while not self._fits(heights[:count], columns, height):
            count -= 1
        return count

    def _fits(self, heights: list[float], columns: int, height: float) -> bool:
        """Tell whether hints of these heights fit on a page, in the smallest type if need be."""
        share = max(SHARES[-1], self._binding.design.smallest / self._style.size)
        space = SPACE * share * self._style.size
        blocks = [Block(share * usual - space, [], space) for usual in heights]
        return len(blocks) == 1 or bool(_in_columns(blocks, columns, height))

    def _draw(
        self, parts: Sequence[Part], page: int, rise: float, body: Box, puzzles: Sequence[Graded]
    ) -> list[Item]:
        items: list[Item] = []
        said: list[Due] = []
        top = -rise
        for at, part in enumerate(parts):
            room = body.height - top - sum(later.height for later in parts[at + 1 :])
            block, statements = self._filled(part, room, puzzles)
            items.append(Group(block.items, body.left, body.top + top))
            said += statements
            top += block.height
        self._binding.expect(page, said)
        return items

    def _filled(
        self, part: Part, room: float, puzzles: Sequence[Graded]
    ) -> tuple[Block, list[Due]]:
        """Typeset one page's hints in one size of type.

        Return the block, and the statements that `verify` should find. The longest hints are cut
        short only if the smallest type does not fit.
        """
        (heading, strength, columns, span, _), body = part, self._binding.body
        size, height = self._style.size, room - heading.height
        wordings = {at: self._hints_of(at, puzzles)[strength] for at in span}
        lengths = sorted(self._style.width(texts[0]) for texts in wordings.values())
        usual = lengths[int(UNBROKEN * len(lengths))]
        # The page was planned for long hints, and short ones can stand in more columns.
        columns = max(columns, int((body.width + size) // (self._indent + usual + 1.1 * size)))
        width = (body.width + size) / columns - size
        sizes = [max(self._binding.design.smallest, share * size) for share in SHARES]
        while True:  # it ends, since the page was given no more hints than it has lines
            style = self._style._replace(size=sizes[0])
            blocks = [self._entry(at, style, wordings[at][0], width) for at in span]
            if stacks := _in_columns(blocks, columns, height):
                break
            cuttable = [at for at in span if len(wordings[at]) > 1]
            if len(sizes) > 1:
                sizes.pop(0)
            else:
                at = max(cuttable or span, key=lambda index: len(wordings[index][0]))
                text = wordings[at][0]
                wordings[at] = wordings[at][1:] or [style.shortened(text, 0.8 * style.width(text))]
        reach, across = (body.width, 1) if len(blocks) <= FEW else (width, columns)
        tables = ([self._ruled(one, reach, ems) for one in blocks] for ems in RULED_SPACES)
        ruled = next(filter(None, (_in_columns(table, across, height) for table in tables)), None)
        stacks = ruled or stacks
        said = [self._statement(at, wordings[at][0], strength) for at in span]
        placed: list[Item] = [
            Group(stack.items, at * (width + size), heading.height)
            for at, stack in enumerate(stacks)
        ]
        tallest = max(stack.height for stack in stacks)
        for at in range(1, 0 if ruled else len(stacks)):
            x, top = at * (width + size) - 0.6 * size, heading.height
            placed.append(fine_line(self._binding.design, (x, top), (x, top + tallest)))
        return Block(heading.height + tallest, [*heading.items, *placed]), said

    def _ruled(self, entry: Block, width: float, ems: float) -> Block:
        """Return a hint with this much space over and under it, and then a line."""
        space = ems * self._style.size
        height = entry.height + 2 * space
        line = fine_line(self._binding.design, (0.5, height), (width - 0.5, height))
        return Block(height, [Group(entry.items, 0, space), line])

    def _statement(self, at: int, text: str, strength: int) -> Due:
        """Return the statement by which `verify` checks one hint.

        For a third hint, it also holds the puzzle's index and the way that cells are named.
        """
        say, label = self._binding.design.say, self._labels[at]
        words = f"{label[-3:]} {text}" if label.isdecimal() else text
        if strength != 2:
            return Due("hint", words)
        return Due("hint", words, _hints_in(self._sections[at]).naming(say), 0, self._places[at])

    def _hints_of(self, at: int, puzzles: Sequence[Graded]) -> Sequence[Sequence[str]]:
        if at not in self._hints:
            spot, graded = self._spots[at], puzzles[self._places[at]]
            self._hints[at] = _hints_in(spot.section).wordings(
                spot, graded, self._binding.design.say
            )
        return self._hints[at]

    def _entry(self, at: int, style: Style, text: str, width: float) -> Block:
        bold, room = self._bold._replace(size=style.size), width - self._indent
        label = bold.shortened(self._labels[at], self._indent - 0.5 * style.size)
        align: Align = "right" if label.isdecimal() else "left"
        (number,) = flow.lines(bold, [label], self._indent - 0.7 * style.size, align, 0, LEADING)
        words = flow.joined(flow.lines(style, style.wrap(text, room), room, leading=LEADING))
        items = [*number.items, Group(words.items, self._indent, 0)]
        return Block(words.height, items, SPACE * style.size)


def _in_columns(blocks: list[Block], columns: int, height: float) -> list[Block] | None:
    """Split blocks into columns that are as even as possible, or return None if they do not fit.

    A list of only a few hints stays in one column.
    """
    even = max(flow.joined(blocks).height / columns, flow.joined(blocks[:FEW]).height)
    for tall in (*range(ceil(even), int(height), 6), height):
        stacks = flow.paginate(blocks, tall)
        if len(stacks) <= columns and all(stack.height <= height for stack in stacks):
            return stacks
    return None
