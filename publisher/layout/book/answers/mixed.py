"""The answer pages of a book with several kinds of puzzle, where each answer is named."""

from collections.abc import Sequence
from functools import partial

from publisher.base.errors import counted
from publisher.base.units import Size
from publisher.layout.badges import number_badge
from publisher.layout.book.answers.pages import AnswerPages
from publisher.layout.book.answers.rows import AnswerRows, Need, Row
from publisher.layout.book.answers.sheets import AnswerSheets, answer_number, answer_title
from publisher.layout.book.captions.captions import linked
from publisher.layout.cards import Cards
from publisher.layout.drawing import drawn, extent_of
from publisher.layout.due import Due
from publisher.page.values import Box, Group, Item
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded

NEARLY = 0.9  # an answer may be this share of its comfortable width


class MixedAnswers:
    """Plans and draws the answer pages, and tells `grids` which page has each answer."""

    def __init__(self, answers: AnswerPages, spots: Sequence[Spot], kinds: Sequence[str]) -> None:
        self._answers, grids = answers, answers.grids
        self._grids, self._spots, self._kinds = grids, spots, kinds
        self._binding, self._design = grids.binding, grids.design
        cards, body = Cards(grids.design), grids.binding.body
        self._number, self._line = cards.answer_label, cards.answer_surround.above
        self._name = self._design.small._replace(face=self._design.faces.bold)
        self._space = 0.5 * self._number.size
        named = {
            id(spot.section): (spot.section, kind) for spot, kind in zip(spots, kinds, strict=True)
        }
        alike: dict[tuple[str, tuple[float, ...]], list[Section]] = {}
        for section, kind in named.values():
            extent = answers.fit_answers(section).extent
            lists = extent.list_size and extent.list_size.items  # each list is fitted by itself
            shape = (id(section),) if lists else (extent.across, extent.down)
            alike.setdefault((kind, shape), []).append(section)
        needs: dict[int, Need] = {}
        for (kind, _), sections in alike.items():  # one size for a kind, whatever its section
            needs |= dict.fromkeys(map(id, sections), self._need(sections, kind))
        self._pages = AnswerRows(
            [needs[id(spot.section)] for spot in spots],
            Size(body.width, body.height),
            cards.answer_surround.gap,
            self._line,
        ).pages()

    @property
    def last_on_first_page(self) -> int:
        """The index of the last answer on the first page."""
        return self._pages[0][-1].span[-1]

    def add(self, title: str) -> None:
        """Add the pages to the book, under this title."""
        binding, grids = self._binding, self._grids
        sheets = AnswerSheets(binding, title, [[r.height for r in rows] for rows in self._pages])
        for rows in self._pages:
            grids.answer_pages += [binding.next_page] * sum(len(row.span) for row in rows)
            span, heights = range(rows[0].span.start, rows[-1].span.stop), [r.height for r in rows]
            draw = partial(self._draw, rows, binding.next_page)
            sheets.add(span, heights, binding.body.width, draw)
        pages = counted(len(self._pages), "page")
        grids.layouts[f"Answers 1-{len(self._spots)}"] = f"on {pages}, each with its name"

    def _need(self, sections: Sequence[Section], kind: str) -> Need:
        """Return the room for an answer from any of these sections, whose grids are alike."""
        design = self._design
        alone = min(map(self._answers.fit_answers, sections), key=lambda fitted: fitted.width)
        extent = extent_of(design, sections, True).placed_like(alone.extent)
        number = self._number.width(str(len(self._spots))) + self._space
        page = design.small.width(self._answers.back_reference("000"))
        name = self._name.width(kind)
        # A tall answer is judged by its height, as a wide one is by its width.
        side, cell = max(extent.across, extent.down), max(map(self._answers.answer_cell, sections))
        comfortable = extent._replace(across=side).comfortable_width(cell) * extent.across / side
        width = max(extent.least_width(design.smallest), NEARLY * comfortable, number + page, name)
        badge = answer_number(design, len(self._spots), len(self._spots)).width
        return Need(extent, min(width, alone.width), badge + name + 2 * self._space + page)

    def _draw(
        self,
        rows: Sequence[Row],
        page: int,
        body: Box,
        tops: Sequence[float],
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        items: list[Item] = []
        for row, top in zip(rows, tops, strict=True):
            top += (1 + row.has_names_above) * self._line
            for at, left, width in zip(row.span, row.lefts, row.widths, strict=True):
                spot, box = self._spots[at], Box(body.left + left, top, width, 0)
                shape = self._answers.fit_answers(spot.section).extent
                grid, _ = drawn(self._design, spot, puzzles[at], width, True, shape)
                title = answer_title(self._design, spot, puzzles[at])
                label = self._label(at, title, box, row.has_names_above, page)
                items += [*label, Group(grid, box.left, box.top)]
        return items

    def _label(self, at: int, title: str, grid: Box, has_two_lines: bool, page: int) -> list[Item]:
        """Draw an answer's number, its kind or title and its puzzle's page, over its grid."""
        design, kind, home = self._design, self._kinds[at], self._grids.puzzle_pages[at]
        words = self._answers.back_reference(home)
        least = design.small._replace(size=design.smallest)
        widest = grid.width - least.width(self._answers.back_reference("000"))
        number = answer_number(design, at + 1, len(self._spots), widest)
        after, baseline = number.width, grid.top + number.baseline
        note = design.small.narrowed(words, grid.width - after, design.smallest)
        tall = number_badge(design, at + 1, 1.35 * self._line)
        beside = grid.width - tall.width - self._space
        is_stacked = has_two_lines and max(self._name.width(kind), note.width(words)) <= beside
        room = beside if is_stacked else grid.width - after - 2 * self._space - note.width(words)
        names = (f"{kind}: {title}", title) if title else ()
        kind = next((name for name in names if self._name.width(name) <= room), kind)
        style = self._name.narrowed(kind, grid.width, design.smallest)
        name, x, y = style.shortened(kind, grid.width), grid.left + after, baseline
        figures = Group(number.items, grid.left, grid.top)
        if is_stacked:  # the name and the page reference stand beside a tall number
            after, baseline = tall.width + self._space, grid.top - 0.3 * self._line
            figures = Group(tall.items, grid.left, baseline - tall.height)
            x, y = grid.left + after, baseline - 1.15 * style.size
        elif has_two_lines and style.width(name) > room:
            x, y = grid.left, grid.top - self._line - 0.45 * style.size
        else:
            after += style.width(name) + 2 * self._space
        # The page reference stays close to its own answer's number, away from the next answer.
        right = min(grid.right, grid.left + after + note.width(words))
        box = Box(x, y - style.size, style.width(name), 1.3 * style.size)
        self._binding.expect_at(page, Due("caption", kind, box=box))
        return [
            figures,
            *style.line(name, x, y),
            *linked(note._replace(color=design.quiet), words, right, baseline, home),
        ]
