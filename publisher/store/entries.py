"""A puzzle as a manifest, a journal and the ledger store it."""

import json
from collections.abc import Iterable
from datetime import date
from hashlib import blake2b
from typing import Any, NamedTuple

from publisher.config.orders import SHARED
from publisher.config.settings.publication import DateRange
from publisher.errors import Invalid
from publisher.formats.record import checksum, graded_fields, grid_from, puzzle_fields, puzzle_from
from publisher.lineup import Issue
from publisher.model.graded import Graded
from publisher.model.grades import LADDER
from publisher.model.puzzle import SYMBOLS, Puzzle
from publisher.solve.rating.assess import assess


class Entry(NamedTuple):
    """A puzzle, with the settings and the place that it was made for."""

    graded: Graded
    recipe: str
    slot: str
    day: date | None = None
    ladder: int = LADDER  # that gave its rating
    rank: float | None = None  # the effort of the puzzle that it replaced, whose number it keeps
    number: int | None = None  # these two are known once it has been printed
    sheet: str = ""

    @property
    def puzzle(self) -> Puzzle:
        return self.graded.puzzle

    @property
    def is_shared(self) -> bool:
        return self.slot.startswith(SHARED)

    @property
    def climb(self) -> float:
        """What it is sorted by within its order."""
        return self.graded.effort if self.rank is None else self.rank

    def is_within(self, dates: DateRange | None) -> bool:
        """Whether a build of these dates is concerned with it, as any is with one that has none."""
        return not (dates and self.day) or dates.first <= self.day <= dates.last

    def __str__(self) -> str:
        if self.day:
            return f"the puzzle of {self.day}"
        if self.is_shared:
            return f"shared puzzle {self.number}"
        return f"puzzle {self.number}" + (f" of {self.sheet}" if self.sheet else "")


def fields_of(entry: Entry) -> dict[str, Any]:
    fields = {**graded_fields(entry.graded), "ladder": entry.ladder}
    fields |= {"recipe": entry.recipe, "slot": entry.slot, "check": checksum(fields)}
    return fields if entry.rank is None else {**fields, "rank": entry.rank}


def entry_from(fields: Any) -> Entry:
    """The entry in some fields. As we wrote them they are trusted; if not, it is rated again."""
    if not isinstance(fields, dict):
        raise Invalid("It is not a puzzle.")
    puzzle = puzzle_from(fields)
    solution, ladder = grid_from(fields, "solution", puzzle.rules), LADDER
    graded: Graded | None
    if fields.get("check") == checksum(fields):
        graded = Graded(puzzle, solution, fields["rating"], fields["technique"], fields["effort"])
        ladder = fields.get("ladder", 1)
    elif not (graded := assess(puzzle).graded):
        raise Invalid("Its givens do not have exactly one solution.")
    elif graded.solution != solution:
        raise Invalid("Its solution is not the one that its givens lead to.")
    elif graded.difficulty != fields.get("difficulty"):
        raise Invalid(f"It is {graded.difficulty}, which is not the difficulty that it states.")
    recipe, slot, sheet = (str(fields.get(key, "")) for key in ("recipe", "slot", "sheet"))
    rank, number = fields.get("rank"), fields.get("number")
    return Entry(
        graded,
        recipe,
        slot,
        day_from(fields.get("date")),
        ladder,
        rank if isinstance(rank, int | float) else None,
        number if isinstance(number, int) else None,
        sheet,
    )


def issue_from(fields: dict[str, Any]) -> Issue:
    """The day of a column that an entry's fields describe."""
    entry = entry_from(fields)
    if entry.day is None or entry.number is None:
        raise Invalid("It lacks its date or its number.")
    others = tuple(map(issue_from, fields.get("with") or ()))
    return Issue(
        entry.day, entry.number, entry.graded, str(fields.get("symbols", SYMBOLS[1:])), others
    )


def day_from(text: object) -> date | None:
    try:
        return date.fromisoformat(str(text)) if text else None
    except ValueError:
        raise Invalid("Its date is not written as year-month-day.") from None


def identity_for(puzzles: Iterable[Puzzle]) -> str:
    """A new publication's id. It comes from its first puzzles, so equal builds give equal bytes."""
    text = json.dumps([puzzle_fields(puzzle) for puzzle in puzzles])
    return blake2b(text.encode(), digest_size=6).hexdigest()
