"""Tells when a puzzle repeats one that was met before."""

import json
import sqlite3
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from publisher.base.errors import Place, Problem
from publisher.puzzles.records import puzzle_fields, puzzle_from
from publisher.puzzles.registry import family_named
from publisher.puzzles.values import Puzzle

Label = TypeVar("Label")


@lru_cache(maxsize=2048, typed=True)  # a build asks several times for each puzzle
def fingerprint(puzzle: Puzzle) -> int:
    """Return a number that a puzzle shares with every repeat of it."""
    return family_named(puzzle.type).fingerprint(puzzle)


def is_repeat(first: Puzzle, second: Puzzle) -> bool:
    """Tell whether two puzzles are the same one, perhaps in disguise."""
    return first.type == second.type and family_named(first.type).same(first, second)


def repeat_of(first: Place, place: Place) -> Problem:
    """Return the problem with a puzzle in a file that repeats an earlier one."""
    where = f"on line {first.line}" if first.file == place.file else f"in {first}"
    cause = f"This puzzle repeats the one {where}, perhaps turned, shuffled or relabelled."
    return Problem(cause, "Remove one of the two.", place)


class Seen(Generic[Label]):
    """The puzzles met so far, each with a label that says where."""

    def __init__(self, elsewhere: Callable[[Puzzle, int], Label | None] | None = None) -> None:
        """Create an empty record of the puzzles seen so far, for detecting duplicates.

        `elsewhere` looks a puzzle and its fingerprint up in other records.
        """
        self._elsewhere = elsewhere
        self._by_fingerprint: dict[int, list[tuple[Puzzle, Label]]] = {}

    def labels_of(self, puzzle: Puzzle, digest: int | None = None) -> list[Label]:
        """Return the labels of the puzzles already seen of which this puzzle is a duplicate."""
        alike = self._by_fingerprint.get(digest or fingerprint(puzzle), ())
        return [label for other, label in alike if is_repeat(puzzle, other)]

    def admit(self, puzzle: Puzzle, label: Label, digest: int | None = None) -> Label | None:
        """Remember a new puzzle, or return the label of the one that it repeats.

        `digest` is its fingerprint, where the caller has it already.
        """
        digest = digest or fingerprint(puzzle)
        if labels := self.labels_of(puzzle, digest):
            return labels[0]
        if self._elsewhere and (where := self._elsewhere(puzzle, digest)) is not None:
            return where
        self._by_fingerprint.setdefault(digest, []).append((puzzle, label))
        return None


class Repeats:
    """Finds the repeats in a file of any length. What it has met is on disk, to spare memory."""

    def __init__(self) -> None:
        self._sql = sqlite3.connect("")  # SQLite's name for a temporary file
        self._sql.execute("CREATE TABLE met (fingerprint INTEGER, record TEXT)")
        self._sql.execute("CREATE INDEX by_fingerprint ON met (fingerprint)")

    def admit(self, puzzle: Puzzle, digest: int, place: Place) -> Problem | None:
        """Record a puzzle as seen, or return a problem if it duplicates an earlier one."""
        for (text,) in self._sql.execute("SELECT record FROM met WHERE fingerprint = ?", [digest]):
            fields, file, line = json.loads(text)
            if is_repeat(puzzle, puzzle_from(fields)):
                return repeat_of(Place(file, line), place)
        text = json.dumps([puzzle_fields(puzzle), place.file, place.line])
        self._sql.execute("INSERT INTO met VALUES (?, ?)", (digest, text))
        return None

    def close(self) -> None:
        self._sql.close()
