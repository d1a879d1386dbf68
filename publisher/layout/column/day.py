"""What one day's artwork holds, as far as it is known before the puzzles are made."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from publisher.config.assets.locale import Locale
from publisher.config.settings.own_panel import OwnPanel
from publisher.config.values.dates import WEEKDAYS
from publisher.layout.words import answer_heading, date_in_full
from publisher.puzzles.section import Section


class Feature(NamedTuple):
    """One of a day's puzzles."""

    section: Section
    due: date | None = None  # the day on which its answer is printed


class Answered(NamedTuple):
    """A puzzle whose answer is printed on a day."""

    section: Section
    day: date  # on which the puzzle was printed


class Day(NamedTuple):
    """A day's puzzles, the user's own panels and the answers, with the room that they have."""

    date: date
    members: Sequence[Feature | OwnPanel]
    answers: Sequence[Answered]
    width: float
    height: float | None
    title: str | None = None  # of a page of several, in place of the column's

    @property
    def features(self) -> list[Feature]:
        return [member for member in self.members if isinstance(member, Feature)]


def answers_heading(answers: Sequence[Answered], today: date, say: Locale) -> str:
    """Return the heading over some answers, which names their day if they have only one."""
    days = {answer.day for answer in answers}
    if len(days) != 1 or (days == {today} and answers[1:]):
        return say("column.answers")
    (day,) = days
    if not answers[1:]:
        return say("column.answer_today") if day == today else answer_heading(day, today, say)
    if (today - day).days < len(WEEKDAYS):
        return say("column.answers_of", weekday=say(f"date.weekday.{WEEKDAYS[day.weekday()]}"))
    return say("column.answers_of_date", date=date_in_full(day, say, "short"))
