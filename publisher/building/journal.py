"""The puzzles of a build that has not finished, so that the next run need not make them again.

It is only a cache: a line for the seed, then a line for the first try at each place. A line that
is torn or damaged is passed over, and its puzzle is made again.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from publisher.base.job import checkpoint
from publisher.base.manifest import FORMAT
from publisher.base.retries import patiently
from publisher.base.writing import writing
from publisher.building.supply.resolve import fits
from publisher.ledger.entries import Entry
from publisher.puzzles.values import Graded, Recipe

FILE = "journal.jsonl"


class JournalSeed(NamedTuple):
    """The seed that a journal's build started with."""

    seed: int
    redrawn: bool = False  # by --fresh


def journal_seed(folder: Path) -> JournalSeed | None:
    """Return the seed that an unfinished build began with, from the journal file in a folder.

    Return None if there is no valid journal.
    """
    with suppress(OSError, ValueError, RecursionError), (folder / FILE).open("rb") as lines:
        head = json.loads(lines.readline())
        is_ours = isinstance(head, dict) and head.get("format") == FORMAT
        if is_ours and type(head.get("seed")) is int:
            return JournalSeed(head["seed"], head.get("redrawn") is True)
    return None


class Journal:
    """A file of the puzzles made so far, from which a stopped build can resume.

    A journal with the same seed is continued. Any other is replaced when a puzzle is saved.
    """

    def __init__(self, folder: Path, start: JournalSeed) -> None:
        self._path, self._start = folder / FILE, start
        self._stream: BinaryIO | None = None
        before = journal_seed(folder)
        entries = self._read() if before and before.seed == start.seed else ()
        self._saved = {
            (entry.recipe, entry.slot): entry.graded for entry in entries if entry.is_rated_as_now
        }

    def saved(self, recipe: Recipe, seed: str) -> Graded | None:
        """Return the puzzle that an unfinished build saved for these settings and seed, if any."""
        graded = self._saved.get((recipe.key, seed)) if self._saved else None
        return graded if graded and fits(recipe, graded) else None

    def save(self, recipe: Recipe, seed: str, graded: Graded) -> None:
        with writing(self._path):
            if self._stream is None:
                self._stream = self._path.open("ab" if self._saved else "wb", buffering=0)
                if not self._saved:
                    head = {"format": FORMAT, **self._start._asdict()}
                    self._stream.write(json.dumps(head).encode())
            # The line break comes first, so that a torn line never spoils the next.
            self._stream.write(
                f"\n{json.dumps(Entry.of(graded, recipe=recipe.key, slot=seed).fields)}".encode()
            )

    def close(self) -> None:
        if self._stream:
            self._stream.close()

    def discard(self) -> None:
        self.close()
        with suppress(OSError):
            patiently(self._path.unlink)

    def _read(self) -> Iterator[Entry]:
        with self._path.open("rb") as lines:
            lines.readline()
            for line in lines:
                checkpoint()
                with suppress(ValueError, RecursionError):
                    yield Entry.checked(json.loads(line))
