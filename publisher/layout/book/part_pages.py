"""The pages of each part of a book: its opening, any table and lessons, and its puzzles."""

from collections.abc import Callable, Sequence

from publisher.config.settings.book import Book
from publisher.layout.binding import Binding, Heading
from publisher.layout.book.openers.openings import Openings
from publisher.layout.book.panel_pages import PanelPages
from publisher.layout.book.parts import Part
from publisher.layout.lineup import Lineup
from publisher.layout.spots import sections_of
from publisher.layout.words import numbers_of, title_of
from publisher.puzzles.section import Section, Spot, by_family


class PartPages:
    """Adds a book's parts to its binding, one at a time."""

    def __init__(
        self,
        config: Book,
        lineup: Lineup,
        spots: Sequence[Spot],
        binding: Binding,
        openings: Openings,
        puzzle_pages: PanelPages,
    ) -> None:
        self._config, self._lineup, self._spots = config, lineup, spots
        self._binding, self._design = binding, binding.design
        self._openings, self._puzzle_pages = openings, puzzle_pages
        self._sections = sections = lineup.orders.sections
        with_table = [s for s in sections if s.family.teacher and s.family.teacher.has_table(s)]
        self._with_table = by_family(with_table)
        self._is_taught_first = False

    def teach_first(self) -> None:
        """Add every kind's rules, table and lessons now, so that no part has them."""
        self._is_taught_first = True
        self._openings.teach_first(self._sections)
        for section in self._sections:
            self._add_table(section, title_of(section, self._design.say))
            self._add_lessons(section, title_of(section, self._design.say))

    def add(self, part: Part, after: Callable[[range], None]) -> None:
        """Add a part's opener, table and lessons, if it has them, and then its puzzles."""
        binding, is_opened = self._binding, self._openings.open(part)
        spots = () if self._is_taught_first else self._spots[part.span.start : part.span.stop]
        sections = sections_of(spots)
        for section in sections:
            self._add_table(section, part.title)
        first, row = binding.next_page, len(binding.headings)
        for section in sections:
            self._add_lessons(section, part.title)
        page = binding.next_page
        if not is_opened:
            numbers = numbers_of(part.span, self._design.say)
            heading = Heading(part.title, first, numbers, is_named=page == first)
            binding.headings.insert(row, heading)  # before the headings of its lessons
        self._puzzle_pages.add(part.span, part.title, after)
        if not is_opened:
            self._openings.head(part, page)

    def _add_table(self, section: Section, head: str) -> None:
        """Add a family's reference table, if this is the first section that needs it."""
        own, teacher = self._with_table.get(section.family), section.family.teacher
        if teacher and own and section is own[0] and self._config.show.how_to_play:
            teacher.add_table(self._binding, own, head)

    def _add_lessons(self, section: Section, head: str) -> None:
        if self._config.lessons and (teacher := section.family.teacher):
            place = self._config.place_of("lessons")
            at = next(at for at, other in enumerate(self._sections) if other is section)
            teacher.add_lessons(self._binding, self._lineup.lessons[at], section, head, place)
