"""One build's dealings with the ledger: what to avoid, what to continue, and what to record."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from publisher.config.settings.publication import Publication
from publisher.errors import Place, Problem, PublisherError, quoted
from publisher.formats import manifest
from publisher.formats.record import puzzle_from
from publisher.job import checkpoint
from publisher.model.equivalence import fingerprint
from publisher.model.puzzle import Puzzle
from publisher.store.ledger import PENDING, PRINTED, REPLACED, Appearance, Ledger, stored
from publisher.store.manifest import Entry, entry_from
from publisher.textfile import as_path, as_text


class History:
    """A publication is a folder. It may print its own puzzles again, and nobody else's."""

    def __init__(
        self, ledger: Ledger, config: Publication, folder: Path, seed: int, earlier: Sequence[Entry]
    ) -> None:
        self._ledger, self._config, self._seed = ledger, config, seed
        self._here = ledger.path.resolve().parent
        self._folder = self._relative(folder)
        self._source = self._relative(config.file) if config.file else None
        self._held = {each.graded.puzzle for each in earlier}
        self._reissued: set[Puzzle] = set()
        dates = config.date_range
        self._series = dates.series if dates else None
        self._dates = (str(dates.first), str(dates.last)) if dates else ("", "")
        self.warnings: list[Problem] = []

    def published(self, puzzle: Puzzle, digest: int) -> str | None:
        """Where the puzzle has appeared, if that was in another publication."""
        others = (
            row for row in self._ledger.appearances(puzzle, digest) if not self._is_own(row, puzzle)
        )
        return next(map(str, others), None)

    def published_elsewhere(self, puzzle: Puzzle) -> str | None:
        """A user's own puzzle stays this folder's to print, even after a fresh start."""
        others = (
            row
            for row in self._ledger.appearances(puzzle, fingerprint(puzzle))
            if not (self._is_own(row, puzzle) or self._is_here(row))
        )
        return next(map(str, others), None)

    def own_issues(self, seed: int | None) -> list[Entry]:
        """What this config has printed on these dates, perhaps into another folder.

        A seed that was asked for, and differs, starts again.
        """
        rows = self._ledger.rows(
            "series = ? AND date BETWEEN ? AND ? AND state = ?", self._series, *self._dates, PRINTED
        )
        own = [row for row in rows if row.publication == self._folder or row.config == self._source]
        if other := next(
            (row for row in rows if row not in own and puzzle_from(row.entry) not in self._held),
            None,
        ):
            cause = f"The ledger already has {other}. This build takes its place."
            fix = (
                "If start is wrong, correct it, and build the other again too. "
                "If this is another column, give it another title."
            )
            self.warnings.append(Problem(cause, fix))
        issues = [entry_from(row.entry) for row in own if seed in (None, row.seed)]
        self._reissued = {each.graded.puzzle for each in issues}
        return issues

    def previous_issue(self) -> dict[str, Any] | None:
        """The manifest entry of the column's last issue before this build's first."""
        order = "ORDER BY date DESC, id DESC LIMIT 1"
        rows = self._ledger.rows(
            f"series = ? AND date < ? AND state != ? {order}",
            self._series,
            self._dates[0],
            REPLACED,
        )
        if rows and rows[0].state == PENDING:
            cause = f"The build of {rows[0]} was stopped as it finished, so its puzzle is in doubt."
            raise PublisherError(
                Problem(cause, "Run that build again first.", Place(str(self._ledger.path)))
            )
        if self._series and not rows and not self._config.states("first_number"):
            for other in self._ledger.rows(
                f"series IS NOT NULL AND series != ? AND date < ? {order}",
                self._series,
                self._dates[0],
            ):
                fix = f"To continue that one, add the line series: {quoted(other.series, 300)}"
                self.warnings.append(Problem(f"This starts a new column, apart from {other}.", fix))
        return rows[0].entry if rows else None

    @contextmanager
    def recording(
        self, entries: Sequence[dict[str, Any]], previous: dict[str, Any] | None
    ) -> Iterator[None]:
        """Around the moment that the files are put in place, so that none is ever unrecorded."""
        ledger, follows = self._ledger, previous
        before, digests = [], []
        for entry in entries:
            checkpoint()
            puzzle = puzzle_from(entry)
            digest, day = fingerprint(puzzle), entry.get("date")
            digests.append(digest)
            old = next(
                (
                    row
                    for row in ledger.appearances(puzzle, digest)
                    if self._is_own(row, puzzle) and row.date == day
                ),
                None,
            )
            before += [old] if old else []
            answer = follows["solution"] if follows and day else None
            ledger.put(
                Appearance(
                    digest,
                    entry,
                    self._folder,
                    self._config.title,
                    PENDING,
                    self._seed,
                    self._source,
                    self._series,
                    day,
                    answer,
                    old.id if old else None,
                )
            )
            follows = entry
        ledger.commit()
        mine = "publication = ? AND state = ?", self._folder, PENDING
        try:
            yield
        except PublisherError:
            ledger.mark(REPLACED, *mine)
            for row in before:
                ledger.put(row)
            ledger.commit()
            raise
        if self._series:
            ledger.mark(REPLACED, "series = ? AND date BETWEEN ? AND ?", self._series, *self._dates)
            self._check_next(entries[-1])
        else:
            ledger.mark(REPLACED, "publication = ? AND series IS NULL", self._folder)
        for entry, digest in zip(entries, digests, strict=True):
            same = "fingerprint = ? AND publication = ? AND entry = ?"
            ledger.mark(PRINTED, same, digest, self._folder, stored(entry))
        ledger.commit()

    def _check_next(self, last: dict[str, Any]) -> None:
        condition = "series = ? AND date > ? AND state = ? ORDER BY date LIMIT 1"
        for row in self._ledger.rows(condition, self._series, self._dates[1], PRINTED):
            if (row.follows, row.entry["number"]) != (last["solution"], last["number"] + 1):
                cause = f"The answer or the number in {row} does not follow from {last['date']}."
                self.warnings.append(Problem(cause, "Build that one again. Its puzzles will stay."))

    def _is_here(self, row: Appearance) -> bool:
        in_dates = not row.date or self._dates[0] <= row.date <= self._dates[1]
        return row.publication == self._folder and in_dates

    def _is_own(self, row: Appearance, puzzle: Puzzle) -> bool:
        if row.series != self._series or row.seed is None:
            return False
        if row.date and not self._dates[0] <= row.date <= self._dates[1]:
            return False
        if puzzle in self._reissued or (puzzle in self._held and not self._is_elsewhere(row)):
            return True
        same_column = bool(row.date) and row.config == self._source
        return row.seed == self._seed and (row.publication == self._folder or same_column)

    def _is_elsewhere(self, row: Appearance) -> bool:
        """If its manifest is no longer where it was, the folder has been moved here."""
        return (
            row.publication != self._folder
            and (self._here / as_path(row.publication) / manifest.FILE).exists()
        )

    def _relative(self, path: Path) -> str:
        """So that a ledger and its publications can move to another computer together."""
        try:
            return as_text(Path(os.path.relpath(path.resolve(), self._here)).as_posix())
        except ValueError:  # on another drive
            return as_text(path.resolve().as_posix())
