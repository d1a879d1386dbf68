"""Which days a column appears on, and with what puzzle."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from publisher.config.settings.section import Section
from publisher.config.values.dates import WEEKDAYS
from publisher.config.values.scalars import or_written_as, whole
from publisher.config.values.schema import Settings
from publisher.config.yaml.nodes import Keys, Scalar, keys_at, text_at
from publisher.errors import Problem
from publisher.model.grades import GRADES

MOST_DAYS = 3660
USUAL_WEEK = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


class Daily(Section):
    count: Annotated[int, whole(1, 1)] = Field(default=1, description="A day has one puzzle.")

    def model_post_init(self, context: Any) -> None:
        super().model_post_init(context)
        vars(self)["count"] = 1


def is_day_off(given: object) -> bool:
    return isinstance(given, Scalar) and given.lower() in ("none", "no", "false", "off", "-")


def _as_section(given: Any) -> Any:
    if isinstance(given, Scalar):
        return None if is_day_off(given) else keys_at(given.place, difficulty=given)
    return given


Day = Annotated[
    Daily | None,
    BeforeValidator(_as_section),
    or_written_as(lambda _: [{"enum": [*GRADES, "none", False]}]),
]


class Schedule(Settings):
    monday: Day = None
    tuesday: Day = None
    wednesday: Day = None
    thursday: Day = None
    friday: Day = None
    saturday: Day = None
    sunday: Day = None

    def issues(
        self, start: date, days: int, holidays: Collection[date]
    ) -> Iterator[tuple[date, Section]]:
        for day in (start + timedelta(at) for at in range(days)):
            if (section := getattr(self, WEEKDAYS[day.weekday()])) and day not in holidays:
                yield day, section

    def mistakes(self) -> list[Problem]:
        if any(section for _, section in self):
            return []
        return [
            Problem("No day has a puzzle.", "Add a line such as monday: easy.", self.place_of())
        ]


def usual_schedule() -> Schedule:
    days: dict[str, Any] = {
        day: Daily.model_construct(difficulty=grade)
        for day, grade in zip(WEEKDAYS, USUAL_WEEK, strict=True)
    }
    return Schedule.model_construct(**days)


def with_full_names(given: Any) -> Any:
    """`mon` is `monday`."""
    if not isinstance(given, Keys):
        return given
    named = keys_at(given.place)
    for key, value in given.items():
        day = next(
            (day for day in WEEKDAYS if len(key) > 2 and day.startswith(key) and day not in named),
            key,
        )
        named[text_at(day, value.place)] = value
    return named
