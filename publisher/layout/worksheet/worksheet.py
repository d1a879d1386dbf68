"""A class's worksheets, and the teacher's key."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from publisher.config.orders import Sheet
from publisher.config.roster.students import roll_of
from publisher.config.settings.section import Section
from publisher.config.settings.worksheet import Worksheet
from publisher.layout.binding import Binding
from publisher.layout.cards import Arrangement, Cards, arrange
from publisher.layout.design import Design
from publisher.layout.fitting import LARGEST_DIGIT, GridsAPage, described, fit_grids, widest
from publisher.layout.placement import Location, Placement, notes_on, planned
from publisher.layout.teaching.hints import HintPages
from publisher.layout.teaching.lessons import add_lessons
from publisher.layout.worksheet.sheet import SheetLayout
from publisher.lineup import Lineup
from publisher.model.graded import Graded
from publisher.page.values import Box, Document, Item

SHEETS, KEY = "worksheets.pdf", "answers.pdf"
KEY_PER_PAGE = (1, 2, 4, 6, 9, 12, 20)


class WorksheetLayout:
    def __init__(self, config: Worksheet, design: Design, lineup: Lineup) -> None:
        self.config, self.design = config, design
        sections = lineup.orders.sections
        self.sheets = [each.sheet for each in lineup.orders.puzzles[:: len(sections)] if each.sheet]
        self._labels = list(map(self._label, self.sheets))
        self._pages = Binding(design, config.title, 0, mirrored=False, numbered=False)
        self._sheet = SheetLayout(config, design, sections, self._pages.body)
        self._each = len(self._sheet.sections)
        self.warnings = self._sheet.warnings
        for section, lessons in zip(sections, lineup.lessons, strict=False):
            add_lessons(
                self._pages, lessons, section, None, config.place_of("lessons"), with_rules=True
            )
        printed = self._add_sheets()
        self._key = Binding(
            design, design.say("worksheet.key", title=config.title), 0, mirrored=False
        )
        answers = self._add_key() if config.answers else []
        if config.hints:
            labels = [
                design.say("worksheet.puzzle_of", sheet=label, number=at + 1)
                if label
                else str(at + 1)
                for label in self._labels
                for at in range(self._each)
            ]
            HintPages(self._key, self._sheet.spots * len(self.sheets), labels).add(
                self._key.title, run_on=True
            )
        self.placements = [
            self._placement(at, page, answers[at] if answers else None)
            for at, page in enumerate(printed)
        ]
        author, language = config.author or "", design.say.code
        self.files = [
            planned(Document(name, binding.pages(lineup.puzzles), binding.title, author, language))
            for name, binding in ((SHEETS, self._pages), (KEY, self._key))
            if binding.leaves
        ]

    def facts(self) -> dict[str, str]:
        names = roll_of([each.student for each in self.sheets])
        return {
            "Sheets": f"{len(self.sheets):,}, with {self._each} on each",
            **({"Students": ", ".join(names)} if names else {}),
            "Pages": f"{len(self._pages.leaves):,}, of {self.design.size}",
            "Key": f"{len(self._key.leaves):,} more",
            "Grids": "; ".join(dict.fromkeys(self._described())),
        }

    def _described(self) -> Iterator[str]:
        for span, arrangement in self._sheet.pages.items():
            yield described(arrangement, widest(self._sheet.sections[span.start : span.stop]))

    def record(self) -> dict[str, Any]:
        sheets, key = self._pages.record(SHEETS), self._key.record(KEY)
        return {field: {**sheets[field], **key[field]} for field in sheets}

    def _label(self, sheet: Sheet) -> str:
        """The name, with a number after it for a namesake; or a number alone; or nothing."""
        name, count = sheet.student.name, sheet.namesake
        if name:
            return name if count == 1 else f"{name} ({count})"
        return self.design.say("worksheet.sheet", number=count) if self.config.students else ""

    def _placement(self, at: int, page: int, answer_page: int | None) -> Placement:
        whose, number = divmod(at, self._each)
        notes = {
            "student": self.sheets[whose].student.name or self._labels[whose] or None,
            "sheet": self._labels[whose],
            **notes_on(
                self._sheet.sections[number], self.config.qr, self._sheet.spots[number].word
            ),
        }
        answer = Location(KEY, answer_page) if answer_page else None
        return Placement(number + 1, Location(SHEETS, page), answer, notes)

    def _add_sheets(self) -> list[int]:
        """Add every student's pages, and give the page of each puzzle."""
        binding, config, pages = self._pages, self.config, []
        for at, sheet in enumerate(self.sheets):
            for span in self._sheet.pages:
                # A pupil starts on a leaf of their own, and tiles are not cut out of a puzzle.
                if config.duplex and (span.start == 0 or config.tiles):
                    binding.turn_to_recto()
                if span.start == 0 and self._labels[at]:
                    binding.list_next(self._labels[at])
                pages += [binding.next_page] * len(span)
                binding.add(
                    partial(
                        self._sheet.draw,
                        self._labels[at],
                        bool(sheet.student.name),
                        at * self._each,
                        span,
                    )
                )
        if config.duplex:
            binding.turn_to_recto()
        return pages

    def _add_key(self) -> list[int]:
        """Add the key, and give the page of each answer."""
        pages: dict[int, int] = {}
        for run in self._sheet.runs("answers_per_page"):
            own = [sheet * self._each + at for sheet in range(len(self.sheets)) for at in run]
            arrangement = self._key_arrangement(
                self._sheet.sections[run.start : run.stop], len(own)
            )
            for at in range(0, len(own), arrangement.per_page):
                some = own[at : at + arrangement.per_page]
                pages |= dict.fromkeys(some, self._key.next_page)
                self._key.add(partial(self._draw_key, some, arrangement), self._key.title)
        return [pages[at] for at in sorted(pages)]

    def _key_arrangement(self, sections: Sequence[Section], count: int) -> Arrangement:
        design, body, look = self.design, self._key.body, self.design.template.page
        surround = Cards(design).answer_surround._replace(below=1.5 * design.small.size)
        side = max(each.recipe.rules.side for each in sections)
        asker = sections[0] if sections[0].answers_per_page else self.config.page
        per_page = asker.answers_per_page or look.answers_per_page
        if not per_page:
            least = max(min(side, 14) * look.answer_cell, side * design.smallest / LARGEST_DIGIT)
            fitting = [
                each for each in KEY_PER_PAGE if arrange(each, body, surround).width >= least
            ] or [1]
            per_page = next((each for each in fitting if each >= max(4, count)), fitting[-1])
        wanted = GridsAPage(per_page, 0, asker.place_of("answers_per_page"), "answers_per_page")
        return fit_grids(design, body, surround, side, wanted)

    def _draw_key(
        self, span: Sequence[int], arrangement: Arrangement, body: Box, puzzles: Sequence[Graded]
    ) -> list[Item]:
        design, width, cards = self.design, arrangement.width, []
        bold = Cards(design).answer_label
        for at in span:
            number, label = str(at % self._each + 1), self._labels[at // self._each]
            left, baseline = bold.width(number) + 0.7 * bold.size, -0.45 * bold.size
            style = bold.fitted(label, width - left, 1, design.smallest)
            grade = design.say(f"grade.{puzzles[at].difficulty}")
            cards.append(
                [
                    *design.small.line(number, 0, baseline),
                    *style.line(style.shortened(label, width - left), left, baseline),
                    *design.grid(puzzles[at], width, self._sheet.spots[at % self._each], True),
                    *design.small.line(grade, width, width + 1.2 * design.small.size, "right"),
                ]
            )
        return arrangement.place(cards, body)
