"""Finds the repeats in a file of any length. What it has met is on disk, so memory stays flat."""

import json
import sqlite3

from publisher.errors import Place, Problem
from publisher.formats.record import puzzle_fields, puzzle_from
from publisher.model.equivalence import equivalent
from publisher.model.puzzle import Puzzle


def repeat_of(first: Place, place: Place) -> Problem:
    where = f"on line {first.line}" if first.file == place.file else f"in {first}"
    cause = f"This puzzle repeats the one {where}, perhaps turned, shuffled or relabelled."
    return Problem(cause, "Remove one of the two.", place)


class Repeats:
    def __init__(self) -> None:
        self._met = sqlite3.connect("")  # a temporary file
        self._met.executescript(
            "PRAGMA cache_size = -500; PRAGMA journal_mode = OFF;"
            "CREATE TABLE met (fingerprint, puzzle); CREATE INDEX alike ON met (fingerprint)"
        )

    def admit(self, puzzle: Puzzle, digest: int, place: Place) -> Problem | None:
        """Remember a new puzzle, or say which it repeats. `digest` is its fingerprint."""
        for (text,) in self._met.execute("SELECT puzzle FROM met WHERE fingerprint = ?", [digest]):
            fields, file, line = json.loads(text)
            if equivalent(puzzle, puzzle_from(fields)):
                return repeat_of(Place(file, line), place)
        text = json.dumps([puzzle_fields(puzzle), place.file, place.line])
        self._met.execute("INSERT INTO met VALUES (?, ?)", [digest, text])
        return None

    def close(self) -> None:
        self._met.close()
