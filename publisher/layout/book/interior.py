"""The pages of a book: front matter, a part for each section, the answers and back matter."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, groupby, pairwise

from publisher.config.settings.book import Book
from publisher.config.settings.section import Section
from publisher.errors import Problem
from publisher.figures.codes import code_width
from publisher.figures.frame import cells_across
from publisher.layout.binding import Binding, Heading
from publisher.layout.book import matter, playing, title_pages
from publisher.layout.cards import Arrangement, Cards, CardStyle, spread
from publisher.layout.cover.promises import Promises
from publisher.layout.design import Design
from publisher.layout.fitting import GridsAPage, cramped, described, fit_grids, largest_type
from publisher.layout.placement import Location, Placement, notes_on
from publisher.layout.teaching.hints import HintPages
from publisher.layout.teaching.lessons import add_lessons
from publisher.layout.words import numbers_of, title_of
from publisher.lineup import Lesson, Lineup
from publisher.model.graded import Graded
from publisher.narrate.instructions import instructions_for, promise_of
from publisher.page.values import Box, Item

FILE = "book.pdf"


class Interior:
    def __init__(
        self, config: Book, design: Design, lineup: Lineup, counts: Sequence[int] | None = None
    ) -> None:
        """`counts` takes the place of the sections' own, to see how long that book would be."""
        self.config, self.design, self.lineup = config, design, lineup
        self.sections = sections = lineup.orders.sections
        self._model = lineup.orders.examples[0]
        self._examples = {id(each): at for at, each in enumerate(lineup.orders.examples)}
        with_sums = (each for each in sections if each.variant.uses("cage-combination"))
        self._first_with_sums = next(with_sums, None)
        self.cards = Cards(design)
        self.front: Callable[[], list[Item]] = list  # the cover's, once the pages are counted
        ends = list(accumulate(counts or (section.count for section in sections), initial=0))
        self._spans = [range(start, end) for start, end in pairwise(ends)]
        self._section_of = [
            each for each, span in zip(sections, self._spans, strict=True) for _ in span
        ]
        self._smallest_side = min(section.recipe.rules.side for section in sections)
        self._summary = Promises(config, design, sections).facts["summary"]
        # The contents list pages that come after them, and the gutter follows the page count,
        # so bind until both are right. The gutter only ever grows, which makes this end.
        listed: list[Heading] = []
        gutter = design.printer.gutter_for(0)
        while True:
            self._bind(listed, gutter)
            needed = design.printer.gutter_for(self.pages)
            if self.binding.headings == listed and needed <= gutter:
                break
            listed, gutter = self.binding.headings, max(gutter, needed)

    @property
    def pages(self) -> int:
        return len(self.binding.leaves)

    def placements(self) -> list[Placement]:
        answers = [Location(FILE, page) for page in self._answer_pages]
        return [
            Placement(
                at + 1,
                Location(FILE, page),
                answers[at] if answers else None,
                notes_on(self._section_of[at], self.config.qr),
            )
            for at, page in enumerate(self._puzzle_pages)
        ]

    @property
    def per_page(self) -> int:
        """How many puzzles a full page has, or 0 if the sections differ."""
        return min(self._per_page) if len(self._per_page) == 1 else 0

    def sample_pages(self) -> list[int]:
        """One of the first puzzles', one of the last, and one of answers."""
        pages = list(dict.fromkeys(self._puzzle_pages))
        return [pages[min(1, len(pages) - 1)], pages[max(-2, -len(pages))], *self._answer_pages[:1]]

    def _bind(self, listed: list[Heading], gutter: float) -> None:
        config, say = self.config, self.design.say
        self.binding = binding = Binding(self.design, config.title, gutter)
        self.warnings: list[Problem] = []
        self.layouts: dict[str, str] = {}
        self._puzzle_pages: list[int] = []
        self._answer_pages: list[int] = []
        self._per_page: set[int] = set()
        if config.cover and not self.design.printer.commercial:
            binding.add_whole(lambda: self.front(), is_checked=False)
            binding.turn_to_recto()
        binding.vouch(binding.next_page, "title", [[config.title]])
        binding.add(title_pages.title_page(self.design, config, self._summary, binding.body.width))
        matter.add_copyright(binding, config)
        if config.dedication:
            matter.add_dedication(binding, config.dedication)
        binding.turn_to_recto()
        matter.add_contents(binding, listed)
        if config.introduction:
            matter.add_chapter(binding, say("book.introduction"), config.introduction)
        playing.add_how_to_play(binding, self.lineup, any(map(self._has_codes, self.sections)))
        for at, (section, span) in enumerate(zip(self.sections, self._spans, strict=True)):
            self._add_section(section, span, self.lineup.lessons[at] if config.lessons else ())
        if config.hints:
            self._add_hints()
        if config.answers:
            self._add_answers()
        if config.about_the_author:
            matter.add_chapter(binding, say("book.about_the_author"), config.about_the_author)
        if config.other_volumes:
            matter.add_other_volumes(binding, config)
        if config.also_by:
            matter.add_also_by(binding, config)
        binding.close()

    def _has_codes(self, section: Section) -> bool:
        return self.config.qr and section.opens_online

    def _open_part(self, title: str, grade: str | None, span: range, text: str, page: bool) -> None:
        binding, numbers = self.binding, numbers_of(span, self.design.say)
        binding.turn_to_recto()
        binding.list_next(title, numbers if grade else "")
        if page:
            width = binding.body.width
            symbols = self._section_of[span.start].printed_symbols if grade else ""
            binding.add(
                title_pages.opener(
                    self.design, title, grade, numbers, text, span.start, width, symbols
                )
            )

    def _grids_a_page(self, section: Section, key: str, cell: float) -> GridsAPage:
        """How many grids a page should have. In a mixed book, `page` means the usual ones."""
        if getattr(section, key):
            return GridsAPage(getattr(section, key), cell, section.place_of(key), key)
        page = self.config.page
        per_page = getattr(page, key) or getattr(self.design.template.page, key)
        outsize = section.recipe.rules.side > 9 >= self._smallest_side
        return GridsAPage(
            None if outsize else per_page, cell, page.place_of(key) or section.place_of(), key
        )

    def _add_section(self, section: Section, span: range, lessons: Sequence[Lesson]) -> None:
        design, binding, recipe = self.design, self.binding, section.recipe
        look, side, title = (
            design.template.page,
            cells_across(recipe.rules),
            title_of(section, design.say),
        )
        instructions, text = instructions_for(section, design.say), promise_of(section, design.say)
        own_instructions = instructions != instructions_for(self._model, design.say)
        example = self._examples.get(id(section))
        if example == 0 and playing.has_front_example(self.lineup.orders):
            example = None
        if own_instructions and example is None:
            text = f"{instructions}\n{text}"
        # The contents must not lead to a table that does not name the section.
        starts_with_table = section is self._first_with_sums and example is None
        has_opener = look.openers or own_instructions or starts_with_table
        self._open_part(title, recipe.difficulty, span, text, has_opener)
        if example is not None:
            playing.add_variant_page(binding, section, self.lineup.examples[example], title)
        if section is self._first_with_sums:
            playing.add_sums_table(binding, section.size, title)
        add_lessons(binding, lessons, section, title, self.config.place_of("lessons"))
        wanted = self._grids_a_page(section, "puzzles_per_page", look.puzzle_cell)
        codes = code_width(recipe.rules) if self._has_codes(section) else 0
        arrangement = self._fit_puzzles(section, wanted, codes)
        self._per_page.add(arrangement.per_page)
        self.warnings += cramped(arrangement, binding.body, [section], wanted.place)
        self.layouts[f"Puzzles {_range(span)}"] = f"{title}: {described(arrangement, side)}"
        card_style = CardStyle(
            arrangement.width, section.printed_symbols, codes, bool(arrangement.surround.beside)
        )
        for some in _pages_of(span, arrangement):
            self._puzzle_pages += [binding.next_page] * len(some)
            binding.add(partial(self._draw_puzzles, some, arrangement, card_style), title)

    def _fit_puzzles(self, section: Section, wanted: GridsAPage, code: float) -> Arrangement:
        cards, body, has_answers = self.cards, self.binding.body, self.config.answers
        side, largest = cells_across(section.recipe.rules), largest_type(section.variant)
        surround = cards.surround_with_code(code) if code else cards.puzzle_surround
        if has_answers:
            surround = surround._replace(least=max(code, cards.reference_width("answer_on")))
        fitted = fit_grids(self.design, body, surround, side, wanted, largest)
        if code and has_answers and cards.is_code_lowered(code, fitted.width):
            surround = surround._replace(below=surround.below + cards.puzzle_surround.below)
            fitted = fit_grids(self.design, body, surround, side, wanted, largest)
        return cards.with_codes_beside(fitted, code, body) if code else fitted

    def _add_hints(self) -> None:
        say, everything = self.design.say, range(len(self._section_of))
        self._open_part(say("hints.title"), None, everything, say("hints.note"), True)
        labels = [str(at + 1) for at in everything]
        HintPages(self.binding, self._section_of, labels).add(say("hints.title"))

    def _add_answers(self) -> None:
        design, binding = self.design, self.binding
        title, everything = design.say("book.answers"), range(self._spans[-1].stop)
        # The opener is what faces the last puzzle, so no answer ever does.
        self._open_part(title, None, everything, design.say("book.answers_note"), True)
        number = self.cards.answer_label.width(f"{everything.stop} ")
        least = number + self.cards.reference_width("puzzle_on")
        parts, surround = [], self.cards.answer_surround._replace(least=least)
        for section, span in zip(self.sections, self._spans, strict=True):
            wanted = self._grids_a_page(
                section, "answers_per_page", design.template.page.answer_cell
            )
            side = section.recipe.rules.side
            fitted = fit_grids(design, binding.body, surround, side, wanted)
            parts.append(((fitted, bool(wanted.per_page)), span, side))
        # Sections whose answers are the same size run on from one another.
        for (arrangement, asked), alike in groupby(parts, lambda part: part[0]):
            _, spans, sides = zip(*alike, strict=True)
            span = range(spans[0].start, spans[-1].stop)
            if not asked:
                arrangement = spread(arrangement, len(span), binding.body)
            self.layouts[f"Answers {_range(span)}"] = described(arrangement, max(sides))
            for some in _pages_of(span, arrangement):
                self._answer_pages += [binding.next_page] * len(some)
                binding.add(partial(self._draw_answers, some, arrangement), title)

    def _draw_puzzles(
        self,
        span: range,
        arrangement: Arrangement,
        card_style: CardStyle,
        body: Box,
        puzzles: Sequence[Graded],
    ) -> list[Item]:
        answers = self._answer_pages
        cards = [
            self.cards.puzzle(puzzles[at], at + 1, card_style, answers[at] if answers else None)
            for at in span
        ]
        return arrangement.place(cards, body)

    def _draw_answers(
        self, span: range, arrangement: Arrangement, body: Box, puzzles: Sequence[Graded]
    ) -> list[Item]:
        cards = []
        for at in span:
            card_style = CardStyle(arrangement.width, self._section_of[at].printed_symbols)
            cards.append(self.cards.answer(puzzles[at], at + 1, card_style, self._puzzle_pages[at]))
        return arrangement.place(cards, body)


def _range(span: range) -> str:
    return f"{span.start + 1}-{span.stop}" if len(span) > 1 else str(span.stop)


def _pages_of(span: range, arrangement: Arrangement) -> list[range]:
    per_page = arrangement.per_page
    return [span[at : at + per_page] for at in range(0, len(span), per_page)]
