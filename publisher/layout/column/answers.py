"""Works out which answers each of a column's issues prints."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from publisher.config.settings.column import Column
from publisher.layout.lineup import Issue
from publisher.puzzles.section import Section


class Answer(NamedTuple):
    """A puzzle whose answer is to be printed."""

    day: date  # on which the puzzle ran
    section: Section
    turn: int  # among that day's puzzles, from 1
    held_until: date | None  # the first date for the answer, if it has its own, later answer day
    source: int | Issue  # its index among this build's puzzles, or an earlier build's puzzle

    @classmethod
    def of(cls, config: Column, day: date, section: Section, turn: int, at: int) -> "Answer":
        is_held = getattr(section, "answer_day", None) not in (None, "same")
        return cls(day, section, turn, config.answer_due(day, section) if is_held else None, at)

    @classmethod
    def carried(cls, issue: Issue) -> "Answer":
        return cls(issue.day, issue.spot.section, issue.turn, issue.held_until, issue)

    def due(self, config: Column) -> date:
        """Return the first date on which the answer may be printed."""
        if isinstance(self.source, int):
            return config.answer_due(self.day, self.section)
        return self.held_until or date.min


def answers_by_issue(
    config: Column, days: Sequence[date], answers: Sequence[Answer]
) -> list[list[Answer]]:
    """Return the answers of each of these days. One that is due after the last is left out."""
    printed: list[list[Answer]] = [[] for _ in days]
    for answer in answers:
        if (issue := bisect_left(days, answer.due(config))) < len(days):
            printed[issue].append(answer)
    return printed
