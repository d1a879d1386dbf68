"""A newspaper column: a file for each day, a proof of them all, and a schedule to merge."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from publisher.config.settings.column import Column
from publisher.config.values.symbols import in_plain_text
from publisher.errors import Problem
from publisher.layout.column.day import DayLayout
from publisher.layout.column.proof import proof
from publisher.layout.design import Design
from publisher.layout.placement import Location, Placement, PlannedFile, notes_on, planned
from publisher.layout.words import date_in_full
from publisher.lineup import Issue, Lineup
from publisher.model.puzzle import OWN_SYMBOLS, SYMBOLS
from publisher.narrate.instructions import kind_of
from publisher.page.values import Document, LazyPages, Page, Press, Table
from publisher.units import inches

SCHEDULE = "schedule.csv"


class ColumnLayout:
    def __init__(self, config: Column, design: Design, lineup: Lineup) -> None:
        self.config, self.design, self._lineup = config, design, lineup
        self._days = [(each.day, each.section) for each in lineup.orders.puzzles if each.day]
        self._artwork = DayLayout(config, design, lineup)
        self._page = cache(self._draw_day)  # each format and the proof share it
        self.warnings: list[Problem] = []
        self._previous = lineup.previous and self._with_its_pictures(lineup.previous)
        form = "pdf" if "pdf" in config.formats else config.formats[0]
        files = [Location(f"{day}.{form}", 1) for day, _ in self._days]
        self.placements = [
            Placement(
                lineup.numbers[at],
                files[at],
                files[at + 1] if config.answers and at + 1 < len(files) else None,
                {"date": str(day), **notes_on(section, has_codes=False)},
            )
            for at, (day, section) in enumerate(self._days)
        ]
        days, title = [day for day, _ in self._days], design.say("column.proof", title=config.title)
        artwork, size = LazyPages(len(days), self._page), self._artwork.size
        self.files = [
            *(file for at in range(len(days)) for file in self._files_of(at)),
            planned(proof(design, title, days, artwork, size, self._artwork.smallest_cell)),
            PlannedFile(SCHEDULE, 0, self._schedule),
        ]

    def facts(self) -> dict[str, str]:
        (first, _), (last, _), size = self._days[0], self._days[-1], self._artwork.size
        return {
            "Issues": f"{len(self._days):,}, from {first} to {last}",
            "Width": inches(size.width),
            "Height": inches(size.height),
            "Formats": ", ".join(self.config.formats),
        }

    def record(self) -> dict[str, Any]:
        number = self.design.say("column.number", number="{number}")
        return {
            "trim": [round(side, 3) for side in self._artwork.size],
            "answers": self.config.answers,
            "number": number,
        }

    def _issue(self, at: int) -> Issue:
        day, section = self._days[at]
        return Issue(
            day, self._lineup.numbers[at], self._lineup.puzzles[at], section.printed_symbols
        )

    def _with_its_pictures(self, issue: Issue) -> Issue:
        """A user's pictures are not stored, so an earlier run's must be among this one's."""
        if not any(ord(each) in OWN_SYMBOLS for each in issue.symbols):
            return issue
        for _, section in self._days:
            if section.printed_symbols == issue.symbols:
                return issue._replace(symbols=section.printed_symbols)
        if self.config.answers:
            cause = f"The answer for {issue.day} is in digits: no day of this run has its pictures."
            fix = "To print it in those, give one of these days the same folder and size."
            self.warnings.append(Problem(cause, fix, self.config.place_of("schedule")))
        return issue._replace(symbols=SYMBOLS[1:])

    def _draw_day(self, at: int) -> Page:
        before = self._issue(at - 1) if at else self._previous
        return self._artwork.page(self._issue(at), self._days[at][1], before)

    def _files_of(self, at: int) -> Iterator[PlannedFile]:
        day, _ = self._days[at]
        for ending in ("", "-grid", "-answer") if self.config.separate else ("",):
            for form in dict.fromkeys(self.config.formats):
                name = f"{day}{ending}.{form}"
                yield PlannedFile(name, 1, partial(self._document, name, at, ending), day)

    def _document(self, name: str, at: int, ending: str) -> Document:
        config, issue = self.config, self._issue(at)
        if ending == "-answer":
            page, grid = self._artwork.answer_alone(issue), issue.graded.solution
        else:
            page = self._artwork.grid_alone(issue) if ending else self._page(at)
            grid = issue.graded.puzzle.givens
        return Document(
            name,
            [page],
            config.title,
            config.author or "",
            self.design.say.code,
            Press(navigation=False),
            config.dpi,
            self._described(issue, grid),
        )

    def _schedule(self) -> Table:
        rows = (self._row(self._issue(at)) for at in range(len(self._days)))
        return Table(SCHEDULE, [("date", "number", "grade", "file", "title", "variant"), *rows])

    def _described(self, issue: Issue, grid: Sequence[int]) -> str:
        say, side = self.design.say, issue.graded.puzzle.rules.side
        plain = [".", *in_plain_text(issue.symbols)]
        cells, comma = [plain[digit] for digit in grid], "," * (len(plain[-1]) > 1)
        return say(
            "column.description",
            title=self.config.title,
            number=issue.number,
            date=date_in_full(issue.day, say),
            grade=say(f"grade.{issue.graded.difficulty}"),
            rows=" ".join(comma.join(cells[at : at + side]) for at in range(0, len(cells), side)),
        )

    def _row(self, issue: Issue) -> tuple[str, ...]:
        grade = self.design.say(f"grade.{issue.graded.difficulty}")
        return (
            str(issue.day),
            str(issue.number),
            grade,
            f"{issue.day}.{self.config.formats[0]}",
            self.config.title,
            kind_of(issue.graded.puzzle.rules, self.design.say),
        )
