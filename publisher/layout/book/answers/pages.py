"""A book's answer pages, which refer to their puzzles by page number."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import groupby
from math import ceil

from publisher.layout.book.answers.sheets import AnswerSheets, answer_number, answer_title
from publisher.layout.book.answers.tags import Tags, tags_for
from publisher.layout.book.captions.captions import linked
from publisher.layout.book.grid_pages import GridPages, range_in_words
from publisher.layout.cards import Arrangement, Cards, spread
from publisher.layout.drawing import drawn, extent_of
from publisher.layout.fitting import described, fit
from publisher.layout.spots import sections_of
from publisher.layout.words import dotted
from publisher.page.values import Box, Group, Item
from publisher.puzzles.registry import USUAL
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded


class AnswerPages:
    """Plans and draws the answer pages, and tells `grids` which page has each answer."""

    def __init__(self, grids: GridPages, spots: Sequence[Spot], kinds: Sequence[str]) -> None:
        """`kinds` has the name of each puzzle's kind."""
        self.grids, self._spots = grids, spots
        self.config, self.binding, self.design = grids.config, grids.binding, grids.design
        self._names = kinds if len(set(kinds)) > 1 else None
        self._answer_fits: dict[int, Arrangement] = {}

    @property
    def has_stated_answers(self) -> bool:
        """Whether the config or its template says how many answers a page has."""
        sections = sections_of(self._spots)
        return any(self.grids.wanted(section, "answers_per_page").per_page for section in sections)

    @property
    def are_set_in_rows(self) -> bool:
        """Whether `MixedAnswers` should set the answers, because they are of several kinds.

        Answers stay in equal places if a number a page is stated, or if they are all Sudoku.
        """
        is_sudoku = all(spot.section.FAMILY == USUAL for spot in self._spots)
        return bool(self._names) and not (is_sudoku or self.has_stated_answers)

    def answer_cell(self, section: Section) -> float:
        """Return a comfortable width for the cells of a section's answers."""
        return self.grids.wanted(section, "answers_per_page").comfortable_cell

    def plan_answers(self) -> list[tuple[range, Arrangement]]:
        """Return the range of answers and the arrangement for each answer page.

        An answer that needs less room may fill up a page of larger ones.
        """
        sections, body = sections_of(self._spots), self.binding.body
        fitted = {id(section): self.fit_answers(section) for section in sections}
        needs = [fitted[id(spot.section)] for spot in self._spots]
        is_own = [bool(spot.section.answers_per_page) for spot in self._spots]
        if len(set(map(_shape, needs))) == 1 and not self.has_stated_answers:
            needs = [spread(needs[0], len(needs), body)] * len(needs)

        def taken(start: int, page: Arrangement) -> range:
            ends = range(start, min(len(needs), start + page.per_page))
            misfits = (
                at
                for at in ends
                if not self._has_room_on(page, needs[at])
                or (is_own[at] and _shape(needs[at]) != _shape(page))
            )
            return range(start, next(misfits, ends.stop))

        pages, start = [], 0
        while start < len(needs):
            choices = dict.fromkeys(needs[start : start + needs[start].per_page])
            pages.append(
                max(
                    ((taken(start, choice), choice) for choice in choices),
                    key=lambda page: len(page[0]),
                )
            )
            start = pages[-1][0].stop
        return pages if self.has_stated_answers else _evened(pages)

    def add_answers(self, pages: Sequence[tuple[range, Arrangement]], title: str) -> None:
        """Add the pages that `plan_answers` gave, under this title."""
        tags = {page: self._tags(page) for page in dict.fromkeys(page for _, page in pages)}

        def rows(page: Arrangement) -> list[float]:
            # A page that is not full is spaced like the others.
            height = page.height + (0 if tags[page] else page.surround.above)
            return [height] * page.rows

        sheets = AnswerSheets(self.binding, title, [rows(page) for page in tags])
        for _, run in groupby(pages, lambda page: _shape(page[1])):
            spans, (arrangement, *_) = zip(*run, strict=True)
            whole = range(spans[0].start, spans[-1].stop)
            sections = sections_of(self._spots[at] for at in whole)
            extent = extent_of(self.design, sections, is_answer=True)
            if len(self.grids.layouts) < 60:
                self.grids.layouts[f"Answers {range_in_words(whole)}"] = described(
                    arrangement, extent, sections
                )
            for span in spans:
                self.grids.answer_pages += [self.binding.next_page] * len(span)
                own = tags[arrangement]
                draw = partial(self._draw_answers, span, arrangement, own)
                body = self.binding.body
                width = min(body.width, _across(arrangement, own, body).width)
                sheets.add(span, rows(arrangement), width, draw)

    def _tags(self, page: Arrangement) -> Tags | None:
        """Return labels to go beside a page's answers, or None if they must go above.

        Only plain Sudoku grids get such labels. Beside other grids, a number looks like a clue.
        """
        if self._names or not self._are_plain:
            return None
        words = self.back_reference("0" * len(str(max(self.grids.puzzle_pages))))
        for hang in (0, self._most_hang):
            room = self.binding.body.width + hang
            if tags := tags_for(self.design, page, room, len(self._spots), words):
                return tags._replace(hang=hang)
        return None

    @property
    def _most_hang(self) -> float:
        """How far a label may reach into the left margin, clear of the printer's own margins."""
        binding = self.binding
        if binding.dressing.border or binding.has_tabs:
            return 0
        spare = min(
            binding.on_page(binding.body, page).left - binding.printable(page).left
            for page in (1, 2)
        )
        return max(0, min(spare - 1, Cards(self.design).answer_label.size))

    @cached_property
    def _are_plain(self) -> bool:
        """Whether all the answers are single Sudoku grids, with nothing outside their frames."""
        sections = sections_of(self._spots)
        return all(
            one.FAMILY == USUAL
            and self.fit_answers(one).extent[:2] == (len(one.printed_symbols),) * 2
            for one in sections
        )

    def _has_room_on(self, page: Arrangement, need: Arrangement) -> bool:
        """Tell whether an answer grid fits legibly on a page that is laid out for other answers."""
        extent = need.extent.placed_like(page.extent)
        is_legible = extent.least_width(self.design.smallest) <= page.width
        is_low_enough = extent.height(page.width) <= page.height + 0.01
        return need.per_page >= page.per_page and is_legible and is_low_enough

    def fit_answers(self, section: Section) -> Arrangement:
        """Return the rows and columns for a page that holds only this section's answers."""
        if id(section) not in self._answer_fits:
            self._answer_fits[id(section)] = self._fit_answers(section)
        return self._answer_fits[id(section)]

    def _fit_answers(self, section: Section) -> Arrangement:
        design, cards = self.design, Cards(self.design)
        words = design.small._replace(size=design.smallest).width(self.back_reference("000"))
        surround = cards.answer_surround._replace(
            least=cards.answer_label.width(f"{len(self._spots)} ") + words
        )
        extent = extent_of(design, [section], True)
        wanted = self.grids.wanted(section, "answers_per_page")
        return fit(design, self.binding.body, extent, lambda _: [surround], wanted, [section])

    def back_reference(self, page: object) -> str:
        return self.design.say("book.puzzle_on", page=page) if self.config.show.puzzle_page else ""

    def _draw_answers(
        self,
        span: range,
        arrangement: Arrangement,
        tags: Tags | None,
        body: Box,
        tops: Sequence[float],
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        """Draw a page's answers, in rows whose labels start at `tops`."""
        width, columns = arrangement.width, arrangement.columns
        across, beside = _across(arrangement, tags, body), tags.width if tags else 0
        pitch = (across.width - width - beside) / max(1, columns - 1)
        items: list[Item] = []
        for place, at in enumerate(span):
            row, column = divmod(place, columns)
            spot, top, home = self._spots[at], tops[row], self.grids.puzzle_pages[at]
            grid, _ = drawn(self.design, spot, puzzles[at], width, True, arrangement.extent)
            if tags:
                label = tags.draw(at + 1, self.back_reference(home), home)
            else:
                label, top = self._label(at, width, puzzles[at]), top + arrangement.surround.above
            items.append(Group([*label, *grid], across.left + beside + column * pitch, top))
        return items

    def _label(self, at: int, width: float, graded: Graded) -> list[Item]:
        """Draw an answer's number and its puzzle's page, and any kind and title that fit."""
        design, home = self.design, self.grids.puzzle_pages[at]
        words, least = self.back_reference(home), design.small._replace(size=design.smallest)
        widest = width - least.width(self.back_reference("000"))
        number = answer_number(design, at + 1, len(self._spots), widest)
        room = width - number.width
        kind = self._names[at] if self._names else ""
        title = answer_title(design, self._spots[at], graded)
        ways = ((kind, title, words), (title or kind, words), (kind, words))
        named = (dotted(*way) for way in ways)
        words = next((text for text in named if least.width(text) <= room), words)
        note = design.small.narrowed(words, room, design.smallest)._replace(color=design.quiet)
        # The page reference stays close to its own answer's number, away from the next answer.
        right = min(width, number.width + 0.35 * note.size + note.width(words))
        return [*number.items, *linked(note, words, right, number.baseline, home)]


def _across(page: Arrangement, tags: Tags | None, body: Box) -> Box:
    """Return the part of a page's body that a full row of answers and labels covers."""
    if not tags:
        return page.span(body)
    room = body._replace(left=body.left - tags.hang, width=body.width + tags.hang)
    return page._replace(width=page.width + tags.width).span(room)


def _evened(pages: list[tuple[range, Arrangement]]) -> list[tuple[range, Arrangement]]:
    """Even out the last two pages, if they are alike and the last is at most a third full."""
    if len(pages) < 2 or _shape(pages[-2][1]) != _shape(pages[-1][1]):
        return pages
    (before, page), (last, _) = pages[-2:]
    rows = ceil(len(last) / page.columns)
    if 3 * rows > page.rows or len(before) < page.per_page:
        return pages
    cut = before.start + ceil((page.rows + rows) / 2) * page.columns
    return [*pages[:-2], (range(before.start, cut), page), (range(cut, last.stop), page)]


def _shape(arrangement: Arrangement) -> tuple[int, int, float, float]:
    return arrangement.columns, arrangement.rows, arrangement.width, arrangement.height
