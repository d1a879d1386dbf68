"""A book's puzzle pages, which refer to their answers by page number."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.config.settings.book import Book
from publisher.layout.binding import Binding, HeadAndFooter
from publisher.layout.book.captions.captions import IN_FOOTER_FROM, Captions
from publisher.layout.book.card_pages import (
    CLOSEST_ROWS,
    Card,
    FlankedPage,
    HeadedPage,
    PanelledPage,
)
from publisher.layout.cards import Arrangement, Surround
from publisher.layout.drawing import extent_of, has_pictures
from publisher.layout.fitting import GridRequest, cramped, described, enough_for, fit
from publisher.layout.page_header import Header
from publisher.layout.room import NoRoom
from publisher.layout.spots import sections_of
from publisher.layout.words import answers_on, instructions_for, title_of
from publisher.page.values import Box, Item
from publisher.puzzles.registry import USUAL
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded

USUAL_ACROSS = 9  # cells; a wider grid is outsize if the book also has grids this small


class PageFit(NamedTuple):
    arrangement: Arrangement  # with the least room for captions
    captions: Captions
    page: HeadedPage | PanelledPage | FlankedPage


class GridPages:
    """Plans and draws the puzzle pages, and keeps the page of each puzzle and each answer."""

    def __init__(
        self, config: Book, binding: Binding, spots: Sequence[Spot], kinds: Sequence[str]
    ) -> None:
        """`kinds` has the name of each puzzle's kind."""
        self._is_mixed = len(set(kinds)) > 1
        self.config, self.binding, self.design, self._spots = config, binding, binding.design, spots
        self.puzzle_pages: list[int] = []
        self.answer_pages: list[int] = []
        self.counts: set[int] = set()  # of puzzles on a full page
        self.layouts: dict[str, str] = {}
        self.warnings: list[Problem] = []
        self._smallest_side = min(map(self._across, sections_of(spots)))
        self._refers = config.answers and config.show.answer_page
        self._fits: dict[tuple[int, ...], dict[int, PageFit]] = {}
        self._reported: set[tuple[int, ...]] = set()

    def add_puzzles(self, span: range, title: str, after: Callable[[range], None]) -> None:
        """Add the pages of some puzzles, calling `after` with the puzzles of each page."""
        binding, spots = self.binding, self._spots
        fits = self._fits_for(span)
        self._report(span, title, fits)
        for page_fit, run in groupby(span, lambda at: fits[id(spots[at].section)]):
            places, per_page = list(run), page_fit.arrangement.per_page
            self.counts.add(per_page)
            for start in range(0, len(places), per_page):
                some = places[start : start + per_page]
                self.puzzle_pages += [binding.next_page] * len(some)
                note = self.footnote(some) if per_page >= IN_FOOTER_FROM else None
                is_repeat = per_page == 1 and self._is_grade(title, spots[some[0]].section)
                header = self._header(some)._replace(names_part=not is_repeat)
                furniture = HeadAndFooter(page_fit.page.arrangement.span, note, header)
                draw = partial(self._draw_puzzles, some, page_fit, binding.next_page, title)
                binding.add(draw, title, furniture)
                after(range(some[0], some[-1] + 1))

    def room_above(self, span: range) -> float:
        """Return the height that these puzzles' first page can spare without shrinking a grid."""
        fitted, _, page = self._fits_for(span)[id(self._spots[span.start].section)]
        around = fitted.surround
        if isinstance(page, FlankedPage):
            around = around._replace(above=0, below=0, gap=CLOSEST_ROWS * around.gap)
        card = around.above + fitted.height + around.below + around.gap
        return max(0, self.binding.body.height + around.gap - fitted.rows * card)

    def _is_grade(self, title: str, section: Section) -> bool:
        """Tell whether a part's title is only the grade that a section's captions print."""
        names = [self.design.say(f"grade.{grade}") for grade in section.grades]
        return bool(self.config.show.grade) and names == [title]

    def _header(self, places: Sequence[int]) -> Header:
        """Return a page's header, which gives instructions only if its puzzles all share them."""
        spots, show = [self._spots[at] for at in places], self.config.show
        if self.design.template.page.header != "exercise":
            return Header()
        said = {instructions_for(spot.section, self.design.say, True) for spot in spots}
        has_date = show.date_blank is None and not spots[0].day
        return Header(has_date, said.pop() if len(said) == 1 else "")

    def _fits_for(self, span: range) -> dict[int, PageFit]:
        """Return the page fit for each section of some puzzles, keyed by the section's id."""
        kinds = {id(spot.section): spot for spot in self._spots[span.start : span.stop]}
        if (key := tuple(sorted(kinds))) not in self._fits:
            self._fits[key] = self._fit_together(list(kinds.values()))
        return self._fits[key]

    def _report(self, span: range, title: str, fits: dict[int, PageFit]) -> None:
        """Describe the layout of some puzzles, and warn if it is cramped, the first time only."""
        if (key := tuple(sorted(fits))) in self._reported:
            return
        self._reported.add(key)
        for section in sections_of(self._spots[at] for at in span):
            arrangement = fits[id(section)].arrangement
            self._warn_if_cramped(section, arrangement)
            layout = described(arrangement, extent_of(self.design, [section]), [section])
            if len(fits) == 1:
                self.layouts[f"Puzzles {range_in_words(span)}"] = f"{title}: {layout}"
            else:
                self.layouts[title_of(section, self.design.say)] = layout

    def _warn_if_cramped(self, section: Section, arrangement: Arrangement) -> None:
        place = self.wanted(section, "puzzles_per_page").place
        for warning in cramped(self.design, arrangement, self.binding.body, [section], place):
            if warning not in self.warnings:
                self.warnings.append(warning)

    def wanted(self, section: Section, key: str) -> GridRequest:
        """Return the number of grids a page, or the cell size, that is asked for a section.

        In a book of mixed sizes, the `page` setting does not apply to outsize grids.
        """
        look, page = self.design.template.page, self.config.page
        cell = look.puzzle_cell if key == "puzzles_per_page" else look.answer_cell
        if key == "answers_per_page" and has_pictures(section):
            cell *= 1.4  # pictures have finer parts than digits
        if getattr(section, key):
            return GridRequest(getattr(section, key), cell, section.place_of(key), key)
        per_page = None if self._is_outsize(section) else getattr(page, key) or getattr(look, key)
        return GridRequest(per_page, cell, page.place_of(key) or section.place_of(), key)

    def _is_outsize(self, section: Section) -> bool:
        return self._across(section) > USUAL_ACROSS >= self._smallest_side

    def _across(self, section: Section) -> float:
        return extent_of(self.design, [section], is_answer=True).across

    def _fit_together(self, kinds: Sequence[Spot]) -> dict[int, PageFit]:
        """Return a page fit for each of some alternating kinds, keyed by the section's id.

        The kinds share pages, except any that is outsize or sets its own count a page.
        """
        fits = {
            id(spot.section): self._fit([spot], self.wanted(spot.section, "puzzles_per_page"))
            for spot in kinds
        }
        if len(kinds) == 1:
            return {key: self._enlarged(kinds[0], usual) for key, usual in fits.items()}
        sharing = [
            spot
            for spot in kinds
            if not (spot.section.puzzles_per_page or self._is_outsize(spot.section))
        ]
        if len(sharing) > 1:
            fewest = min(fits[id(spot.section)].arrangement.per_page for spot in sharing)
            wanted = self.wanted(sharing[0].section, "puzzles_per_page")._replace(per_page=fewest)
            fits |= dict.fromkeys(
                (id(spot.section) for spot in sharing), self._fit(sharing, wanted)
            )
        return fits

    def _enlarged(self, kind: Spot, usual: PageFit) -> PageFit:
        """Return fewer, larger places for a section that would not fill one page.

        A stated number a page is kept, and a book of only Sudoku keeps its grids at one size.
        """
        wanted = self.wanted(kind.section, "puzzles_per_page")
        enough = enough_for(sum(spot.section is kind.section for spot in self._spots))
        if wanted.per_page or enough >= usual.arrangement.per_page:
            return usual
        if all(spot.section.FAMILY == USUAL for spot in self._spots):
            return usual
        try:
            fewer = self._fit([kind], wanted._replace(per_page=enough))
        except NoRoom:  # its captions may be longer
            return usual
        return max(fewer, usual, key=lambda page_fit: round(page_fit.arrangement.cell, 2))

    def _fit(self, kinds: Sequence[Spot], wanted: GridRequest) -> PageFit:
        design, body, sections = self.design, self.binding.body, [spot.section for spot in kinds]
        is_dated = design.template.page.header == "exercise" and self.binding.head_place == "top"
        roomy, crowded = (
            Captions(
                design, self.config, kinds, len(self._spots), self._is_mixed, is_crowded, is_dated
            )
            for is_crowded in (False, True)
        )

        def captions(per_page: int) -> Captions:
            return crowded if per_page >= IN_FOOTER_FROM else roomy

        def ways(per_page: int) -> tuple[Surround, Surround]:
            return captions(per_page).ways(per_page, body, extent)

        extent = extent_of(design, sections)
        try:
            arrangement = fit(design, body, extent, ways, wanted, sections)
        except NoRoom:
            captions(wanted.per_page or 1).check_notes(wanted.per_page or 1, body, extent)
            raise
        own = captions(arrangement.per_page)
        if flanked := FlankedPage.if_suited(own, arrangement, body):
            return PageFit(arrangement, own, flanked)
        form = PanelledPage if arrangement.surround.beside else HeadedPage
        return PageFit(arrangement, own, form(own, arrangement, body))

    def footnote(self, places: Sequence[int]) -> Callable[[], tuple[str, int]] | None:
        """Return what words the footer's note on these puzzles' answers, if there is one."""
        return partial(self._footnote, places) if self._refers else None

    def _footnote(self, places: Sequence[int]) -> tuple[str, int]:
        pages = list(dict.fromkeys(self.answer_pages[at] for at in places))
        return answers_on(pages, self.design.say), pages[0]

    def _draw_puzzles(
        self,
        places: Sequence[int],
        page_fit: PageFit,
        page: int,
        title: str,
        body: Box,
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        cards = []
        for at in places:
            spot, answer_page = self._spots[at], self.answer_pages[at] if self.answer_pages else 0
            facts = page_fit.captions.facts(at + 1, spot, puzzles[at], answer_page)
            is_named = (
                self.binding.head_place != "none" and facts.kind.casefold() in title.casefold()
            )
            if is_named and (listed := page_fit.arrangement.extent.list_size) and listed.title:
                facts = facts._replace(kind="")  # the running head already names the kind
            cards.append(Card(spot, puzzles[at], facts))
        form = page_fit.page
        if body.height != self.binding.body.height:  # a part's heading has taken the top
            form = type(form)(page_fit.captions, page_fit.arrangement, body)
        return form.draw(cards, body, is_recto=bool(page % 2))


def range_in_words(span: range) -> str:
    return f"{span.start + 1}-{span.stop}" if len(span) > 1 else str(span.stop)
