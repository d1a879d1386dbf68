"""What one day's artwork holds, as far as it is known before the puzzles are made."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from publisher.puzzles.section import Section


class Feature(NamedTuple):
    """One of a day's puzzles."""

    section: Section
    name: str
    due: date | None = None  # the day on which its answer is printed


class Answered(NamedTuple):
    """A puzzle whose answer is printed on a day."""

    section: Section
    name: str
    day: date  # on which the puzzle was printed


class Day(NamedTuple):
    """A day's puzzles, the user's own panels and the answers, with the room that they have."""

    date: date
    members: Sequence[Any]  # each is a `Feature`, or the settings of a user's panel
    answers: Sequence[Answered]
    width: float
    height: float | None

    @property
    def features(self) -> list[Feature]:
        return [member for member in self.members if isinstance(member, Feature)]
