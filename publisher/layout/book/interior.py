"""The pages of a book: front matter, its parts, the hints, the answers and back matter."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import groupby
from typing import NamedTuple

from publisher.config.orders import Orders
from publisher.config.settings.book import Book
from publisher.config.shared_pages import printing_order
from publisher.layout.binding import Binding
from publisher.layout.book import matter, playing
from publisher.layout.book.answer_pages import AnswerPages
from publisher.layout.book.captions import shows_times
from publisher.layout.book.extras import Extras, Placer
from publisher.layout.book.grid_pages import GridPages
from publisher.layout.book.kinds import are_scattered, kinds_of, rows_by_kind
from publisher.layout.book.mixed_answers import MixedAnswers
from publisher.layout.book.opener import add_opener
from publisher.layout.book.panel_pages import PanelPages, Panels
from publisher.layout.book.title_page import add_title_page
from publisher.layout.design import Design, paper_for
from publisher.layout.due import headings
from publisher.layout.hints import HintPages
from publisher.layout.lineup import Lineup
from publisher.layout.placement import Location, Placement, code_note
from publisher.layout.spots import spots_of
from publisher.layout.words import instructions_for, numbers_of, title_of
from publisher.page.values import Item
from publisher.puzzles.section import Section, Spot, by_family

FILE = "book.pdf"


class Division(NamedTuple):
    """One part of a book: a section, a month, a run of shared pages, or all the mixed puzzles."""

    title: str
    span: range
    section: Section | None = None


class Interior:
    """The planned pages of a book, from the title page to the back matter."""

    def __init__(
        self,
        config: Book,
        design: Design,
        lineup: Lineup,
        extras: Extras,
        counts: Sequence[int] | None = None,
        front: Callable[[], list[Item]] = list,
        panels: Panels | None = None,
    ) -> None:
        """Plan the pages. `counts` overrides the sections' counts, to try another length.

        `front` draws the front cover, which can be set only once these pages are counted.
        `panels` are those of an earlier plan of this book, which need not be packed again.
        """
        self.config, self.design, self.lineup, self.extras = config, design, lineup, extras
        self.sections = sections = lineup.orders.sections
        orders = _with_counts(lineup.orders, counts, config.interleave) if counts else lineup.orders
        self.spots = spots_of(orders)
        self._shared = [] if config.issues else orders.shared_pages()
        self._is_interleaved = config.interleave and not config.issues and len(sections) > 1
        self._front = front
        self.panels = panels or Panels(config, design, sections, extras.has_color)
        self._examples = {id(section): at for at, section in enumerate(lineup.orders.examples)}
        with_table = [s for s in sections if s.family.teacher and s.family.teacher.has_table(s)]
        self._with_table = by_family(with_table)
        self._parts = self._divisions()
        self._kinds = kinds_of(self.spots, design.say)
        is_mixed = bool(self._shared) and len(set(self._kinds)) > 1
        self._lists_kinds = is_mixed or are_scattered(self._kinds)
        self._settle(is_roomy=False)
        # A book that would be too thin to bind gets the pages that it could have done without.
        if self.pages < design.printer.least_pages(paper_for(design.printer, config)):
            self._settle(is_roomy=True)

    @property
    def pages(self) -> int:
        return len(self.binding.leaves)

    @property
    def per_page(self) -> int:
        """How many puzzles a full page has, or 0 if the sections differ."""
        return min(self.grids.counts) if len(self.grids.counts) == 1 else 0

    @property
    def _is_taught_first(self) -> bool:
        """Whether every kind is explained at the front, since no section has a part of its own."""
        return self._is_interleaved or bool(self.config.issues)

    def sample_pages(self) -> list[int]:
        """Return the page numbers of an early puzzle page, a late one and any first answers."""
        pages = list(dict.fromkeys(self.grids.puzzle_pages))
        return [
            pages[min(1, len(pages) - 1)],
            pages[max(-2, -len(pages))],
            *self.grids.answer_pages[:1],
        ]

    def placements(self) -> list[Placement]:
        answers = [Location(FILE, page) for page in self.grids.answer_pages]
        return [
            Placement(
                at + 1,
                Location(FILE, page),
                answers[at] if answers else None,
                spot,
                ({"date": str(spot.day)} if spot.day else {})
                | code_note(spot.section, self.config.qr),
            )
            for at, (spot, page) in enumerate(zip(self.spots, self.grids.puzzle_pages, strict=True))
        ]

    def _divisions(self) -> list[Division]:
        spots = self.spots
        if self._is_interleaved:
            return [Division(self.design.say("book.all_puzzles"), range(len(spots)))]
        years = {spot.day.year for spot in spots if spot.day}
        has_years = len(years) > 1 or not any(str(year) in self.config.title for year in years)

        def part_of(spot: Spot) -> object:
            seat = spot.section.seat
            return spot.day.replace(day=1) if spot.day else id(seat.page if seat else spot.section)

        parts: list[Division] = []
        for _, run in groupby(spots, part_of):
            first, *others = run
            start = parts[-1].span.stop if parts else 0
            span = range(start, start + 1 + len(others))
            if first.day:
                parts.append(Division(self._month_of(first.day, has_years), span))
            elif seat := first.section.seat:
                parts.append(Division(seat.page.title or self.design.say("book.mixed"), span))
            else:
                parts.append(Division(self._title_of(first.section), span, first.section))
        return parts

    def _month_of(self, day: date, has_year: bool) -> str:
        title = self.design.say(f"date.month.{day.month}")
        if has_year:
            title = self.design.say("date.month_of_year", month=title, year=day.year)
        return title[0].upper() + title[1:]

    def _title_of(self, section: Section) -> str:
        """Return a section's title, with its kind where a grade alone would not tell it apart."""
        say = self.design.say
        title = title_of(section, say)
        if section.title or not section.is_ordinary or all(s.is_ordinary for s in self.sections):
            return title
        name = section.family.name_of(section, say, self.sections)
        if section.is_standard:
            return say("book.kind_and_grade", kind=name, grade=title)
        return f"{name} {title}" if len(by_family(self.sections)) > 1 else title

    def _settle(self, is_roomy: bool) -> None:
        """Plan the pages, repeating until the gutter and the length of the contents are stable.

        This ends because the gutter only grows, and so do contents that list the kinds' pages.
        """
        show, printer, self._is_roomy = self.config.show, self.design.printer, is_roomy
        is_parted = is_roomy or len(self._parts) > 1
        is_useful = is_parted or self._lists_kinds
        self._has_contents = is_useful if show.contents is None else show.contents
        self._has_openers = is_parted and self.design.template.page.openers
        if show.openers is not None:
            self._has_openers = show.openers
        kept, gutter = 1 if self._has_contents else 0, printer.gutter_for(0)
        while True:
            contents = self._bind(kept, gutter)
            taken = self._fill_contents(contents) if contents else 0
            if taken > kept or (taken < kept and not self._lists_kinds):
                kept = taken
            elif (needed := printer.gutter_for(self.pages)) > gutter:
                gutter = needed
            else:
                return

    def _fill_contents(self, reserved: range) -> int:
        binding, pages = self.binding, self.grids.puzzle_pages
        by_kind = rows_by_kind(binding, self._kinds, pages) if self._lists_kinds else []
        return matter.fill_contents(binding, reserved, by_kind)

    def _bind(self, contents_pages: int, gutter: float) -> range:
        """Plan every page of the book but the contents, and return the pages reserved for those."""
        config, say = self.config, self.design.say
        self.binding = binding = Binding(
            self.design, config.title, gutter, dressing=self.extras.dressing
        )
        self.grids = GridPages(config, binding, self.spots, self._kinds)
        self._puzzle_pages = PanelPages(self.grids, self.panels, self.spots, self._shared)
        around = self.extras.placer(binding, len(self.spots))
        # A trial with fewer puzzles keeps the extras of those that it has.
        asked = max(len(self.spots), sum(section.count for section in self.sections))
        around.expect_puzzles(asked, (part.title for part in self._parts))
        if config.cover and not self.design.printer.commercial:
            binding.add_whole(self._front, is_checked=False)
            binding.turn_to_recto()
        contents = self._add_front_matter(contents_pages, around)
        with around("puzzles"):
            for part in self._parts:
                names = [part.title]
                if part.section:
                    names += [title_of(part.section, say), part.section.recipe.difficulty]
                with around(*dict.fromkeys(names)):
                    self._add_part(part, around)
        with around("hints"):
            if any(config.hinted(self.sections)):
                self._add_hints()
        with around("answers"):
            if config.answers:
                self._add_answers()
        with around("about-the-author"):
            if config.about_the_author:
                matter.add_chapter(binding, say("book.about_the_author"), config.about_the_author)
        with around("also-by"):
            if config.other_volumes:
                matter.add_other_volumes(binding, config)
            if config.also_by:
                matter.add_also_by(binding, config)
        around.finish()
        self.part_pages = around.part_pages
        binding.close()
        return contents

    def _add_front_matter(self, contents_pages: int, around: Placer) -> range:
        config, binding, show = self.config, self.binding, self.config.show
        with around("title-page", "title"):
            if show.title_page:
                binding.turn_to_recto()
                add_title_page(binding, config, self.sections, self.spots)
        with around("copyright"):
            if show.copyright:
                first = binding.next_page
                matter.add_copyright(binding, config, self.lineup.first_year)
                if config.isbn and binding.next_page == first + 1:
                    binding.expect(first, headings(self.design.say("book.isbn", isbn=config.isbn)))
        with around("dedication"):
            if config.dedication:
                matter.add_dedication(binding, config.dedication)
        with around("contents"):
            if contents_pages and (self._is_roomy or self.design.template.page.openers):
                binding.turn_to_recto()
            contents = binding.reserve(contents_pages)
        with around("introduction"):
            if config.introduction:
                matter.add_chapter(
                    binding, self.design.say("book.introduction"), config.introduction
                )
        with around("how-to-play"):
            if show.how_to_play:
                self._add_how_to_play()
            if self._is_taught_first:
                for section in self.sections:
                    self._teach(section, title_of(section, self.design.say))
        return contents

    def _add_how_to_play(self) -> None:
        has_codes = self.config.qr and any(section.code_width for section in self.sections)
        is_timed = shows_times(self.design, self.config.show, self.sections)
        notes = {
            "times": is_timed,
            "qr": has_codes,
            "hints": all(self.config.hinted(self.sections)),
        }
        said = [note for note, applies in notes.items() if applies]
        playing.add_how_to_play(self.binding, self.lineup, said, self._has_openers)

    def _open(self, title: str, text: str, has_page: bool, part: Division | None = None) -> None:
        """Start a part of the book: list it in the contents and, if `has_page`, add its opener.

        The opener takes the next page, so it faces or precedes what it opens.
        """
        section = part and part.section
        numbers = numbers_of(part.span if part else range(len(self.spots)), self.design.say)
        if self._is_roomy:
            self.binding.turn_to_recto()
        self.binding.list_next(title, numbers if part else "")
        if has_page:
            grade = section.recipe.difficulty if section and len(section.grades) == 1 else None
            add_opener(self.binding, title, grade, numbers, text, section)

    def _add_part(self, part: Division, around: Placer) -> None:
        if part.section:
            self._open_section(part, part.section)
            self._teach(part.section, part.title)
        else:
            self._open(part.title, "", self._has_openers, part)
            if not self._is_taught_first:
                self._teach_shared(part)
        self._puzzle_pages.add(part.span, part.title, around.after_puzzles)

    def _teach_shared(self, part: Division) -> None:
        """Explain the kinds that first appear on a part's shared pages."""
        first, spots = self.binding.next_page, self.spots[part.span.start : part.span.stop]
        for section in {id(spot.section): spot.section for spot in spots}.values():
            self._teach(section, part.title)
        if self.binding.next_page > first and not self._has_openers:
            self.binding.headings[-1] = self.binding.headings[-1]._replace(is_named=False)

    def _open_section(self, part: Division, section: Section) -> None:
        """Start a section, with an opening page that has any rules that no other page gives."""
        say, binding = self.design.say, self.binding
        text = section.family.promise(section, say) if len(section.grades) == 1 else ""
        if self._example_of(section) is not None:  # its own page follows, with the rules
            self._open(part.title, text, self._has_openers, part)
            if not self._has_openers:
                binding.headings[-1] = binding.headings[-1]._replace(is_named=False)
            return
        instructions = instructions_for(section, say)
        usual = instructions_for(self.lineup.orders.examples[0], say)
        is_new = self.config.show.how_to_play and instructions != usual
        if is_new:
            text = f"{instructions}\n{text}"
        # The contents must not lead to a table that does not name the section.
        leads_to_table = self._has_table(section) and self._has_contents
        self._open(part.title, text, self._has_openers or is_new or leads_to_table, part)

    def _has_table(self, section: Section) -> bool:
        """Tell whether a section is its family's first that needs a table to refer to."""
        return section is self._with_table.get(section.family, [None])[0]

    def _example_of(self, section: Section) -> int | None:
        """Return the index of the example that gets a how-to-play page in a section, or None."""
        example = self._examples.get(id(section))
        is_shown = example == 0 and playing.has_front_example(self.lineup.orders)
        return None if is_shown or not self.config.show.how_to_play else example

    def _teach(self, section: Section, head: str) -> None:
        if (example := self._example_of(section)) is not None:
            playing.add_page_for_kind(self.binding, section, self.lineup.examples[example], head)
        if not (teacher := section.family.teacher):
            return
        if self._has_table(section) and self.config.show.how_to_play:
            teacher.add_table(self.binding, self._with_table[section.family], head)
        if self.config.lessons:
            place = self.config.place_of("lessons")
            at = next(at for at, other in enumerate(self.sections) if other is section)
            teacher.add_lessons(self.binding, self.lineup.lessons[at], section, head, place)

    def _add_hints(self) -> None:
        say, labels = self.design.say, [str(at + 1) for at in range(len(self.spots))]
        self._open(say("hints.title"), say("hints.note"), has_page=True)
        HintPages(self.binding, self.spots, labels).add(say("hints.title"))

    def _add_answers(self) -> None:
        """Add the answer pages, with an opener first if an answer would face its own puzzle."""
        say, grids, first = self.design.say, self.grids, self.binding.next_page
        add: Callable[[str], None]
        answers = AnswerPages(grids, self.spots, self._kinds)
        if len(set(self._kinds)) > 1 and not answers.has_stated_answers:
            mixed = MixedAnswers(answers, self.spots, self._kinds)
            last, add = mixed.last_on_first_page, mixed.add
        else:
            pages = answers.plan_answers()
            last, add = pages[0][0][-1], partial(answers.add_answers, pages)
        would_face = first % 2 and grids.puzzle_pages[last] == first - 1
        self._open(
            say("book.answers"),
            say("book.answers_note"),
            self._has_openers or self._is_roomy or bool(would_face),
        )
        add(say("book.answers"))


def _with_counts(orders: Orders, counts: Sequence[int], is_interleaved: bool) -> Orders:
    """Return orders for other numbers of puzzles, which serve only to count pages."""
    puzzles = [
        order._replace(slots=[""] * count)
        for order, count in zip(orders.puzzles, counts, strict=True)
    ]
    return orders._replace(puzzles=puzzles, mixed=printing_order(puzzles, is_interleaved))
