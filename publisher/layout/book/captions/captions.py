"""What the captions of a book's puzzles say, and the least room that they need."""

from collections.abc import Iterable, Sequence
from datetime import date
from math import inf

from publisher.config.settings.book import Book
from publisher.config.settings.extras import Show
from publisher.layout.book.captions import foot
from publisher.layout.book.captions.facts import Blanks, Facts
from publisher.layout.book.captions.side_panel import SidePanel
from publisher.layout.cards import CODE_GAP, Cards, Surround, arrange
from publisher.layout.design import Design
from publisher.layout.notes import NoteSetter
from publisher.page.text import Style
from publisher.page.values import Box, Item, Link
from publisher.puzzles.extent import Extent
from publisher.puzzles.grades import GRADES
from publisher.puzzles.registry import USUAL
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded

LONGEST_DAY = date(2000, 9, 27)  # a Wednesday in September
MOST_FOR_NOTE = 0.4  # of the height that a puzzle and its captions have
IN_FOOTER_FROM = 4  # with this many puzzles a page, only the footer names the answers' page


def shows_times(design: Design, show: Show, sections: Iterable[Section]) -> bool:
    """Tell whether a solving time is printed for any of the sections.

    Only standard puzzles have been timed.
    """
    is_wanted = design.template.page.times if show.estimate is None else show.estimate
    return is_wanted and any(section.is_standard for section in sections)


class Captions:
    """The captions for the puzzles of one page, and the least room that they need."""

    def __init__(
        self,
        design: Design,
        config: Book,
        spots: Sequence[Spot],
        count: int,
        is_mixed: bool,
        is_crowded: bool,
        has_date_above: bool = False,
    ) -> None:
        """Measure the captions, given one sample of each kind of puzzle in `spots`.

        The book has `count` puzzles. With `is_mixed`, each caption names its kind. With
        `is_crowded`, there are no tasks, and the footer gives the answers' page. With
        `has_date_above`, the page's header has a blank for the date, so the captions offer none.
        """
        self.design, self._show, self._is_mixed = design, config.show, is_mixed
        sections, show = [spot.section for spot in spots], config.show
        self.code = max(section.code_width for section in sections) if config.qr else 0
        self._offers_blanks = design.template.caption.fill_in == "blanks"
        self.notes = NoteSetter(design, sections, design.small.size if is_crowded else 0)
        self.has_lines = self._offers_blanks and not self.notes  # whether spare room is ruled
        self._refers = config.answers and show.answer_page and not is_crowded
        self._has_tasks = design.template.caption.task and not is_crowded
        self._is_timed = shows_times(design, show, sections)
        self._is_dated = any(spot.day for spot in spots)
        self.blanks = self._blanks(not (self._is_dated or has_date_above))
        self.samples = [self._sample(spot, count) for spot in spots]
        self.panel = SidePanel(design, self.samples, self.blanks, self.notes)
        self.gap = max(CODE_GAP, 0.9 * design.text.size)  # between a panel and its grid

    def ways(self, per_page: int, body: Box, extent: Extent) -> tuple[Surround, Surround]:
        """Return the least room for captions over and under a puzzle, and for those beside it."""
        design, note = self.design, 0.0
        around = self._around(note)
        while self.notes:  # a taller note narrows the grid, which may make the note taller still
            tried = arrange(per_page, body, around, extent)
            if (needed := self.notes.height(tried.width)) <= note:
                break
            if needed > MOST_FOR_NOTE * body.height / tried.rows:
                around = around._replace(least=inf)
                break
            around = self._around(note := needed)
        column = max(self.code, 7.5 * design.text.size, design.label.width("0000"))
        height = self.panel.least_height(column) + (self.code + CODE_GAP if self.code else 0)
        return around, Surround(0, 0, around.gap, self.gap + column, 0, height)

    def check_notes(self, per_page: int, body: Box, extent: Extent) -> None:
        """Raise NoRoom, naming the note, if one is too long for this many puzzles a page."""
        if not self.notes:
            return
        around, _ = self.ways(per_page, body, extent)
        tried = arrange(per_page, body, around, extent)
        self.notes.check(tried.width, MOST_FOR_NOTE * body.height / tried.rows)

    def facts(self, number: int, spot: Spot, graded: Graded, answer_page: int) -> Facts:
        """Return what one puzzle's captions say."""
        section = spot.section
        minutes = section.family.minutes(graded) if self._is_timed and section.is_standard else None
        byline = section.family.note(spot, graded) if section.has_note else ""
        facts = self._facts(number, spot, graded.difficulty, minutes, answer_page)
        facts = facts._replace(byline=byline, note=spot.note)
        if getattr(section, "words", None) and section.FAMILY == USUAL:  # its byline is its letters
            return facts._replace(letters=self.design.say("book.letters", letters=byline))
        return facts

    def _sample(self, spot: Spot, count: int) -> Facts:
        """Return captions that take as much room as any of this spot's section."""
        say, minutes = self.design.say, (88, 88) if self._is_timed else None
        grade = max(GRADES, key=lambda grade: self.design.small.width(say(f"grade.{grade}")))
        spot = spot._replace(day=spot.day and LONGEST_DAY)
        facts = self._facts(int("8" * len(str(count))), spot, grade, minutes, 888)
        return facts._replace(byline="…" if spot.section.has_note else "")

    def _facts(
        self, number: int, spot: Spot, grade: str, minutes: tuple[int, int] | None, page: int
    ) -> Facts:
        say, show, section = self.design.say, self._show, spot.section
        return Facts(
            number,
            self._kind(section),
            say(f"grade.{grade}") if show.grade else "",
            grade if show.stars else "",
            spot.day,
            self._task(section) if self._has_tasks else "",
            say("book.time", low=minutes[0], high=minutes[1]) if minutes else "",
            say("book.answer_on", page=page) if self._refers else "",
            page,
            section.printed_symbols,
            letters=self._letters(section),
            has_pictures=section.is_illustrated,
            is_headed=self._has_tasks and bool(self._task(section) or self._is_titled(section)),
        )

    def _letters(self, section: Section) -> str:
        """Return the labelled letters that fill a section's grids, if any do."""
        symbols = section.printed_symbols
        if section.has_note or not symbols.isalpha():
            return ""
        return self.design.say("book.letters", letters=", ".join(sorted(symbols)))

    def _task(self, section: Section) -> str:
        """Return what to do, in a child's words, unless the section's puzzles have titles."""
        say, key = self.design.say, f"{section.FAMILY}.task"
        return say(key) if say.has(key) and not self._is_titled(section) else ""

    def _is_titled(self, section: Section) -> bool:
        listed = section.family.extent(section, self.design).list_size
        return bool(listed and listed.title)

    def _kind(self, section: Section) -> str:
        """Return a section's kind and size. The usual kind is named only in a mixed book."""
        family, say = section.family, self.design.say
        label, name = family.label_of(section, say), family.name_of(section, say)
        if section.title and name in section.title and section.printed_symbols.isalpha():
            name = section.title  # such as Word Sudoku
        is_unnamed = not label or label[0].isdigit()
        return f"{name} {label}".strip() if self._is_mixed and is_unnamed else label

    def _blanks(self, offers_date: bool) -> Blanks:
        wishes = [
            (self.design.say("book.date_blank"), self._show.date_blank, offers_date),
            (self.design.say("book.time_blank"), self._show.time_blank, True),
        ]
        return Blanks(
            tuple(label for label, wish, _ in wishes if wish),
            tuple(
                label
                for label, wish, is_of_use in wishes
                if wish or (wish is None and self._offers_blanks and is_of_use)
            ),
        )

    def _around(self, note: float) -> Surround:
        """Return the least room over and under a puzzle, whose note is `note` tall."""
        design, small = self.design, self.design.small
        tiny = small._replace(size=design.smallest)
        blanks = sum(small.width(label) + 3 * small.size for label in self.blanks.asked)
        least = max(self.code, tiny.width(self.samples[0].answer), blanks)
        if self._is_dated:
            longest = f"30 {design.say('date.month.9')}   {design.say('grade.beginner')}"
            least = max(least, design.label.width("000 ") + tiny.width(longest))
        below = foot.least_height(design, self.samples, self.blanks, note)
        below += CODE_GAP + self.code if self.code else 0
        return Cards(design).puzzle_surround._replace(below=below, least=least)


def linked(style: Style, text: str, right: float, baseline: float, page: int) -> list[Item]:
    """Draw right-aligned text that is a link to a page."""
    width = style.width(text)
    area = Box(right - width, baseline - style.size, width, 1.35 * style.size)
    return [*style.line(text, right, baseline, "right"), Link(area, page)] if text else []
