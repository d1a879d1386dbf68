"""A column's settings."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated

from pydantic import BeforeValidator, Field

from publisher.config.orders import Orders, OwnPuzzles, orders_by_day
from publisher.config.settings.publication import DateRange, Publication
from publisher.config.settings.schedule import (
    MOST_DAYS,
    Schedule,
    as_schedule,
    usual_schedule,
)
from publisher.config.settings.section import Section
from publisher.config.values.dates import WEEKDAYS, parse_weekday
from publisher.config.values.scalars import (
    OR_TEXT,
    Date,
    Length,
    OneOrMore,
    ShortText,
    Truth,
    WordList,
    one_of,
    scalar,
    whole,
)
from publisher.errors import Problem, Warn, listing
from publisher.units import INCH

FORMATS = ("pdf", "svg", "eps", "png", "tiff")
WIDTHS = INCH, 24 * INCH
MOST_PIXELS = 15_000  # across


class Column(Publication):
    USUAL_TEMPLATE = "newspaper"

    start: Date | None = Field(
        default=None, description="The first day, such as 2027-01-04 or 4 Jan 2027. Required."
    )
    days: Annotated[int, whole(1, MOST_DAYS)] | None = Field(
        default=None,
        description="How many days of the calendar, with or without an issue. Required.",
    )
    width: Length = Field(
        default=3.25 * INCH, description="3.25in, 83mm or 19p6. By default, 3.25in."
    )
    height: Length | None = Field(
        default=None, description="For a fixed hole. By default, what the width needs."
    )
    schedule: Annotated[Schedule | None, BeforeValidator(as_schedule)] = Field(
        default=None,
        description="A grade or a section for each weekday or date. By default, easy up to expert.",
    )
    weekdays: Annotated[
        list[Annotated[str, scalar(parse_weekday, type="string")]], WordList, OR_TEXT
    ] = Field(
        default_factory=list,
        description="The only days to appear on, such as mon, thu. By default, the schedule's.",
    )
    holidays: Annotated[list[Date], OneOrMore, OR_TEXT] = Field(
        default_factory=list, description="Dates with no issue."
    )
    formats: Annotated[list[Annotated[str, one_of(FORMATS, "a format")]], WordList, OR_TEXT] = (
        Field(default=["pdf"], description="The files to write for each day.")
    )
    dpi: Annotated[int, whole(72, 2400)] = Field(
        default=600, description="The resolution of PNG and TIFF."
    )
    credit: ShortText | None = Field(
        default=None, description="A line of small print. By default, the author."
    )
    answer_position: Annotated[str, one_of(("beneath", "beside"), "a position")] = Field(
        default="beneath", description="Where the previous issue's answer goes."
    )
    answer_day: Annotated[str, one_of(("next", "same"), "a day")] = Field(
        default="next", description="When an answer is printed. On the same day, it is upside down."
    )
    qr: Truth = Field(
        default=False,
        description="Whether each puzzle that can gets a code that opens it for play.",
    )
    separate: Truth = Field(
        default=False, description="Whether to also write each grid and each answer alone."
    )
    first_number: Annotated[int, whole(1, 999_999)] | None = Field(
        default=None,
        description="The number to start from; later builds run on. By default, 1.",
    )
    series: ShortText | None = Field(
        default=None, description="The column's name in the ledger. By default, its title."
    )

    @property
    def issues(self) -> list[tuple[date, Section]]:
        """A column's publication days."""
        if not (self.start and self.days):
            return []
        scheduled = (self.schedule or usual_schedule()).issues(
            self.start, self.days, set(self.holidays)
        )
        return [(day, section) for day, section in scheduled if self.appears_on(day)]

    def appears_on(self, day: date) -> bool:
        weekday = WEEKDAYS[day.weekday()]
        is_scheduled = not self.schedule or self.schedule.on(day)
        return bool(is_scheduled) and weekday in (self.weekdays or WEEKDAYS)

    def differences_from(self, other: Publication) -> list[Problem]:
        theirs, problems = {each.slots[0]: each.section for each in orders_by_day(other.issues)}, []
        if isinstance(other, Column) and self.series != other.series:
            fix = "Set it once, at the top of the config. An edition may have its own title."
            problems.append(
                Problem("Every edition has the same series.", fix, self.place_of("series"))
            )
        for section, _, (slot,), _, day in orders_by_day(self.issues):
            if day and slot in theirs and not section.asks_the_same_as(theirs[slot]):
                weekday = WEEKDAYS[day.weekday()]
                cause = f"Editions have the same puzzles, but this asks for another on {weekday}."
                fix = "Keep one schedule, and give each edition its days, as in weekdays: mon, thu"
                problems.append(Problem(cause, fix, section.place_of() or self.place_of()))
        return problems

    @property
    def sections(self) -> list[Section]:
        return _distinct(section for _, section in self.issues)

    @property
    def date_range(self) -> DateRange:
        assert self.start and self.days
        last = self.start + timedelta(self.days - 1)
        return DateRange(
            (self.series or self.title).casefold(), self.start, last, self.first_number
        )

    def orders(self, own: OwnPuzzles, warn: Warn) -> Orders:
        issues = self.issues
        typed = _distinct(section for _, section in issues)
        ready = {id(each): own.for_each_day(each) if each.source else each for each in typed}
        days = ((day, ready[id(section)]) for day, section in issues)
        if self.qr and (
            names := dict.fromkeys(
                each.recipe.name for each in ready.values() if not each.opens_online
            )
        ):
            cause = f"These get no QR code: {listing(names, 'and')}."
            warn(
                Problem(cause, "A code needs digits, one grid and few marks.", self.place_of("qr"))
            )
        return Orders(list(ready.values()), orders_by_day(days))

    def mistakes(self) -> list[Problem]:
        needed = {"start": "start: 2027-01-04", "days": "days: 28", "formats": "formats: pdf"}
        problems = [
            Problem(
                f"A column needs the setting {key}.",
                f"Add a line such as {line}.",
                self.place_of(key),
            )
            for key, line in needed.items()
            if not getattr(self, key)
        ]
        if not problems and not self.issues:
            fix = "days counts every day of the calendar: raise it, or check the schedule."
            problems.append(Problem("None of these days has an issue.", fix, self.place_of("days")))
        problems += [
            Problem(
                "words is for books and worksheets.",
                "For one word, use symbols.",
                each.place_of("words"),
            )
            for each in self.sections
            if each.words
        ]
        problems += [
            Problem(
                "credits is for books and worksheets.",
                "For one setter, use credit.",
                each.place_of("credits"),
            )
            for each in self.sections
            if each.credits
        ]
        for settings in (self, *self.sections):
            for key in ("height",) if settings is self else ("width", "height"):
                if (length := getattr(settings, key, None)) is not None and not WIDTHS[
                    0
                ] <= length <= WIDTHS[1]:
                    cause = (
                        f"A {key} of {length / INCH:.3g} in is outside the limits of 1 to 24 in."
                    )
                    problems.append(
                        Problem(cause, "Check the number and its unit.", settings.place_of(key))
                    )
        if not WIDTHS[0] <= self.width <= WIDTHS[1]:
            cause = f"A width of {self.width / INCH:.3g} in is outside the limits of 1 to 24 in."
            problems.append(
                Problem(cause, "Check the number and its unit.", self.place_of("width"))
            )
        elif self.width * self.dpi / INCH > MOST_PIXELS:
            cause = f"That is over the limit of {MOST_PIXELS:,} pixels across."
            problems.append(Problem(cause, "Lower the dpi.", self.place_of("dpi")))
        return problems


def _distinct(sections: Iterable[Section]) -> list[Section]:
    return list({id(section): section for section in sections}.values())
