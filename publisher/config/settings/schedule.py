"""Which days a column or a dated book covers, and with what puzzle."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from typing import Annotated, Any, cast

from pydantic import AfterValidator, BeforeValidator
from pydantic.json_schema import SkipJsonSchema

from publisher.base.errors import Invalid, Place, Problem, either, removal, setting, worded
from publisher.config.settings.any_section import daily, section_or
from publisher.config.settings.own_panel import is_own_panel
from publisher.config.settings.short_forms import GRADE_NAME, is_together
from publisher.config.settings.together import (
    MOST_ON_A_PAGE,
    SharedDay,
    as_member,
    seating_mistakes,
    sections_in,
)
from publisher.config.values.dates import WEEKDAYS, weekday_named
from publisher.config.values.scalars import or_written_as, scalar
from publisher.config.values.schema import Settings
from publisher.config.values.spans import Span, days_in, parse_span
from publisher.config.yaml.nodes import Items, Keys, Scalar, keys_at, text_at, without
from publisher.puzzles.registry import USUAL
from publisher.puzzles.section import Section

MOST_DAYS = 3660
USUAL_WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


def is_day_off(given: object) -> bool:
    return isinstance(given, Scalar) and given.lower() in ("none", "no", "false", "off", "-")


def _as_dailies(given: Any) -> Any:
    """Spell out a day as a list. One that has text or a picture becomes one shared page."""
    if is_day_off(given):
        return []
    listed = given if isinstance(given, Items) else [given]
    if len(listed) == 1 and is_together(listed[0]):
        return listed
    members = list(map(as_member, listed))
    if len(members) > MOST_ON_A_PAGE or any(map(is_own_panel, members)):
        return [keys_at(given.place, together=given if isinstance(given, Items) else members[0])]
    return members


def _short_days(long: dict[str, Any]) -> list[dict[str, Any]]:
    one = {"anyOf": [long["items"], GRADE_NAME]}
    panel = {"type": "object", "anyOf": [{"required": ["text"]}, {"required": ["file"]}]}
    return [one, {"type": "array", "items": {"anyOf": [one, panel]}}, {"enum": ["none", False]}]


Day = Annotated[
    Sequence[Annotated[Section, section_or(daily, SharedDay, is_together)]],
    BeforeValidator(_as_dailies),
    AfterValidator(sections_in),
    or_written_as(_short_days),
]


class Special(Settings):
    """A date that differs from its weekday."""

    day: Annotated[date, scalar(lambda text: parse_span(text).first, type="string")]
    puzzles: Day = ()


class Schedule(Settings):
    # The days are alike, and describing one is slow, so the JSON Schema has only Monday.
    monday: Day = ()
    tuesday: SkipJsonSchema[Day] = ()
    wednesday: SkipJsonSchema[Day] = ()
    thursday: SkipJsonSchema[Day] = ()
    friday: SkipJsonSchema[Day] = ()
    saturday: SkipJsonSchema[Day] = ()
    sunday: SkipJsonSchema[Day] = ()
    specials: SkipJsonSchema[Sequence[Special]] = ()  # typed as keys that are dates

    def on(self, day: date) -> Sequence[Section]:
        """Return the settings of each puzzle that the schedule gives for a date.

        If the schedule lists only dates, the other days follow the usual week.
        """
        if special := next((entry for entry in self.specials if entry.day == day), None):
            return special.puzzles
        week = self if any(map(self.states, WEEKDAYS)) else usual_schedule()
        return cast(Sequence[Section], getattr(week, WEEKDAYS[day.weekday()]))

    @property
    def has_pages(self) -> bool:
        """Whether any weekday has several puzzles. With nothing but dates, whether any date has."""
        week = [getattr(self, weekday) for weekday in WEEKDAYS if self.states(weekday)]
        return any(len(day) > 1 for day in week or (special.puzzles for special in self.specials))

    @property
    def sections(self) -> list[Section]:
        """Every puzzle's settings, whether or not its day falls within a build."""
        week = (getattr(self, weekday) for weekday in WEEKDAYS)
        days = (*week, *(special.puzzles for special in self.specials))
        return [section for day in days for section in day]

    @property
    def days_off(self) -> list[Span]:
        """The dates and ranges that are set to have no puzzle."""
        typed: dict[Place | None, list[date]] = {}
        for special in self.specials:
            if not special.puzzles:
                typed.setdefault(special.place_of(), []).append(special.day)
        return [Span(days[0], days[-1], place) for place, days in typed.items()]

    def issues(
        self, start: date, days: int, holidays: Collection[date]
    ) -> Iterator[tuple[date, Section]]:
        """Yield a date and a section for each puzzle in `days` days from `start`, bar holidays."""
        for day in (start + timedelta(at) for at in range(days)):
            if day not in holidays:
                yield from ((day, section) for section in self.on(day))

    def mistakes(self) -> list[Problem]:
        days = Counter(special.day for special in self.specials)
        if twice := next((special for special in self.specials if days[special.day] > 1), None):
            return [Problem(f"{twice.day} is set twice.", "Keep one of the two.", twice.place_of())]
        if any(sections for _, sections in self):
            return []
        return [
            Problem(
                "No day has a puzzle.",
                either("Add a line such as monday: easy.", "Choose a grade for at least one day."),
                self.place_of(),
            )
        ]


@cache
def usual_schedule() -> Schedule:
    days: dict[str, Any] = {
        day: [daily(USUAL).model_construct(difficulty=grade)]
        for day, grade in zip(WEEKDAYS, USUAL_WEEK, strict=True)
    }
    return Schedule.model_construct(**days)


def undated_only(schedule: Schedule) -> list[Problem]:
    """Return a problem for each part of a dated book's schedule that only a column can have."""
    sections = schedule.sections
    fix = worded(
        "Give each day its puzzles alone. For shared pages, use ",
        setting("puzzles"),
        " in place of dates, or make a column.",
    )
    pages = (section.seat.page for section in sections if section.seat)
    cause = "A dated book has no shared pages."
    problems = [Problem(cause, fix, page.place_of()) for page in pages]
    return (problems or seating_mistakes(sections)) + [
        Problem(
            worded(setting(key), " is for a column."),
            worded("Remove ", removal(), "."),
            section.place_of(key),
        )
        for section in sections
        for key in ("answer_day", "prize", "first_number")
        if getattr(section, key, None)
    ]


def is_date_key(key: str) -> bool:
    """Tell whether a key in a schedule is meant as a date, and not as a weekday."""
    return bool(re.search(r"\d", key))


def with_full_names(given: Any) -> Any:
    """Return a schedule's map with its weekdays spelled out, so that `mon` becomes `monday`."""
    if not isinstance(given, Keys):
        return given
    named = keys_at(given.place)
    for key, value in given.items():
        day = weekday_named(key)
        name = text_at(day if day and day not in named else key, value.place)
        name.spelling = getattr(key, "spelling", "")
        named[name] = value
    return named


def _dates_meant(key: str) -> list[str]:
    """Return the dates in a schedule's key, or an unreadable key as it is, for later refusal."""
    try:
        return [str(day) for day in sorted(days_in([parse_span(key)]))]
    except Invalid:
        return [key]


def _with_daily_page(named: Keys) -> Keys:
    """Give the page that a schedule has under `together` to each weekday that it does not name."""
    if not is_together(named):
        return named
    days = [key for key in named if key in WEEKDAYS or is_date_key(key)]
    page = without(named, *days)
    return keys_at(named.place, **dict.fromkeys(WEEKDAYS, page) | dict(without(named, *page)))


def as_schedule(given: Any) -> Any:
    """Return a schedule's map with full weekday names, and its dates moved under `specials`."""
    if not isinstance(named := with_full_names(given), Keys):
        return given
    named = _with_daily_page(named)
    week = {key: value for key, value in named.items() if not is_date_key(key)}
    specials = Items(
        keys_at(value.place, day=text_at(day, value.place), puzzles=value)
        for typed, value in named.typed()
        if is_date_key(typed)
        for day in _dates_meant(typed)
    )
    if specials:
        specials.place = named.place
        week["specials"] = specials
    return keys_at(named.place, **week)
