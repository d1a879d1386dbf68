"""The class's sheets in the order that they are printed, for one side, both sides or cutting up."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from publisher.config.settings.worksheet import Worksheet
from publisher.layout.binding import Binding
from publisher.layout.due import Due, headings
from publisher.layout.worksheet.cutting import cut_lines, part_body
from publisher.layout.worksheet.page import SheetPage
from publisher.layout.worksheet.sheet import SheetLayout
from publisher.page.richtext import without_emphasis
from publisher.page.values import Box, Item
from publisher.puzzles.values import Graded


class Copy(NamedTuple):
    """One student's sheet."""

    layout: SheetLayout
    label: str
    is_named: bool  # whether the label is the student's name
    first: int  # the index of its first puzzle in the lineup
    parts: int  # how many sheets are cut from each of its pages


class Piece(NamedTuple):
    """The part of a student's sheet that is on one page."""

    copy: Copy
    page: SheetPage

    def room(self, frame: Box) -> Box:
        """Return the room under the heading, given the sheet's printable area."""
        return self.page.heading.room(self.copy.layout.dressing.body(frame))

    def draw(self, frame: Box, puzzles: Sequence[Graded]) -> list[Item]:
        (layout, label, is_named, first, _), head = self.copy, self.page.heading
        body = layout.dressing.body(frame)
        return [
            *layout.dressing.draw(frame),
            head.draw(label, is_named, body),
            *self.page.draw(self.room(frame), lambda at: puzzles[first + at]),
            *head.corner(label, is_named, body),
        ]


class Stack:
    """Adds every student's pages to a binding, and notes where each puzzle is."""

    def __init__(self, config: Worksheet, binding: Binding, copies: Sequence[Copy]) -> None:
        self._config, self._binding = config, binding
        self.places: dict[int, tuple[int, int]] = {}  # each puzzle's page, and the part of it
        self.lists: dict[int, list[float]] = {}  # the page and the top of a list that is apart
        pieces: dict[int, list[Piece]] = {config.page.students_per_page: [], 1: []}
        for copy in copies:
            pieces[copy.parts] += [Piece(copy, page) for page in copy.layout.pages]
        for parts, every in pieces.items():
            for first in range(0, len(every), parts):
                self._add_page(every[first : first + parts], parts)
        if config.duplex:
            binding.turn_to_recto()

    def _add_page(self, pieces: Sequence[Piece], parts: int) -> None:
        binding, config = self._binding, self._config
        starting = [copy.label for copy, page in pieces if page is copy.layout.pages[0]]
        # A pupil starts on a leaf of their own, and scissors never go through a puzzle.
        # A grid is not on the back of its own list.
        if config.duplex and (starting or pieces[0].page.follows_list or config.tiles or parts > 1):
            binding.turn_to_recto()
        if any(starting):
            binding.list_next(", ".join(starting))
        number = binding.next_page
        for part, (copy, page) in enumerate(pieces):
            self.places |= {copy.first + at: (number, part) for at in page.span}
            if page.is_list:
                top = pieces[part].room(binding.body).top
                self.lists[copy.first + page.span.start] = [number, round(top, 1)]
        binding.expect(number, self._due_on(pieces, parts))
        binding.add(partial(self._draw_page, pieces, parts))

    def _due_on(self, pieces: Sequence[Piece], parts: int) -> Iterator[Due]:
        """Yield the words that `verify` should find on a page of sheets."""
        config = self._config
        lines = (config.copyright or "").splitlines()
        notice = (without_emphasis(line) for line in lines if line.strip())
        yield from headings(config.title, config.subtitle, config.author, *notice)
        for piece, frame in zip(pieces, self._frames(parts), strict=False):
            for due in piece.page.due(piece.room(frame)):
                first = piece.copy.first
                yield due if due.puzzle is None else due._replace(puzzle=first + due.puzzle)

    def _frames(self, parts: int) -> list[Box]:
        """Return the printable area of each of the sheets that are cut from a page."""
        if parts == 1:
            return [self._binding.body]
        return [part_body(self._binding.design.size, parts, at) for at in range(parts)]

    def _draw_page(
        self, pieces: Sequence[Piece], parts: int, body: Box, puzzles: Sequence[Graded]
    ) -> list[Item]:
        items = [cut_lines(self._binding.design, parts)] if parts > 1 else []
        for piece, frame in zip(pieces, self._frames(parts), strict=False):
            items += piece.draw(frame, puzzles)
        return items
