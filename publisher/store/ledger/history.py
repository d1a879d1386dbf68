"""What the ledger says to one publication: which rows are its own, and what it must avoid."""

from pathlib import Path

from publisher.config.settings.publication import Publication
from publisher.model.puzzle import Puzzle
from publisher.store.entries import Entry, entry_from
from publisher.store.ledger.file import Appearance, Ledger
from publisher.store.ledger.schema import MIGRATED
from publisher.store.ledger.states import CURRENT, PRINTED, REJECTED, SUPERSEDED, WITHDRAWN
from publisher.store.manifest import Manifest
from publisher.textfile import as_path


class History:
    """A publication may print its own puzzles again, and nobody else's."""

    def __init__(
        self, ledger: Ledger, settings: Publication, folder: Path, config: Path | None
    ) -> None:
        self.ledger, self.dates = ledger, settings.date_range
        self.folder = ledger.name_for(folder)
        self.config = ledger.name_for(config) if config else None
        self.identity: str | None = None  # under which the ledger has its rows
        self.predecessor: str | None = None  # the publication that this fresh start follows
        self.held: set[Puzzle] = set()

    def path_of(self, stored: str) -> Path:
        """A folder or a config that a row names."""
        return self.ledger.path.parent / as_path(stored)

    def latest(self, identity: str) -> Appearance | None:
        """The row that best tells where a publication is now, and what it is called."""
        order = f"ORDER BY {CURRENT} DESC, id DESC LIMIT 1"
        return next(iter(self.ledger.rows(f"identity = ? {order}", identity)), None)

    def identity_of(self, manifest: Manifest) -> str:
        return identity_in(self.ledger, manifest)

    def last_built_here(
        self, seed: int | None, alike: Publication | None = None
    ) -> Appearance | None:
        """A row of the latest publication that this config put in this folder, under any label.

        `alike` narrows that to its label. One that was superseded counts only for its own seed.
        """
        label, title = (alike.label, alike.title) if alike else (None, None)
        rows = self.ledger.rows(
            "identity IS NOT NULL AND series IS NULL AND publication = ? "
            "AND (config IS ? OR config IS NULL) AND coalesce(?, seed) = seed "
            f"AND ({CURRENT} OR (state = ? AND seed = ?)) "
            "AND (? IS NULL OR label = ? OR (label IS NULL AND title = ?)) "
            f"ORDER BY state = ? DESC, {CURRENT} DESC, id DESC LIMIT 1",
            *(self.folder, self.config, seed, SUPERSEDED, seed, label, label, title, PRINTED),
        )
        return rows[0] if rows else None

    def namesake(self, seed: int | None, label: str) -> Appearance | None:
        """A row of another config's publication with this label, and with the seed if given."""
        rows = self.ledger.rows(
            "identity IS NOT NULL AND series IS NULL AND coalesce(label, title) = ? AND "
            "coalesce(?, seed) = seed AND config != ? "
            f"AND {CURRENT} LIMIT 1",
            *(label, seed, self.config),
        )
        return rows[0] if rows else None

    def entries(self, *states: str) -> list[Entry]:
        """This publication's puzzles that are in one of these states, the newest first."""
        rows = self.ledger.rows("identity = ? ORDER BY id DESC", self.identity)
        return [entry_from(row.entry) for row in rows if row.state in states and self.covers(row)]

    def covers(self, row: Appearance) -> bool:
        """Whether a row has no date, or one of this build's."""
        dates = self.dates
        return not row.date or bool(dates and str(dates.first) <= row.date <= str(dates.last))

    def published(self, puzzle: Puzzle, digest: int | None = None) -> str | None:
        """A sentence that says where a puzzle has appeared, if that bars it from this one."""
        rows = [row for row in self.ledger.appearances(puzzle, digest) if row.state != WITHDRAWN]
        if rejected := next((row for row in rows if row.state == REJECTED), None):
            return f"The ledger has this puzzle as rejected: {rejected}."
        if not rows or any(self.is_own(row, puzzle) for row in rows):
            return None
        return f"The ledger has this puzzle already: {rows[0]}."

    def published_elsewhere(self, puzzle: Puzzle) -> str | None:
        """As `published`, for a user's own puzzle, which a fresh start may keep."""
        if (where := self.published(puzzle)) and self.predecessor:
            rows = self.ledger.appearances(puzzle)
            if all(
                row.identity == self.predecessor and row.state != REJECTED and self.covers(row)
                for row in rows
            ):
                return None
        return where

    def is_own(self, row: Appearance, puzzle: Puzzle) -> bool:
        if row.identity is None:  # added from a plain file, perhaps of this very publication
            return puzzle in self.held
        is_same_issue = self.dates and row.series in (self.dates.series, "") and puzzle in self.held
        return self.covers(row) and bool(row.identity == self.identity or is_same_issue)


def identity_in(ledger: Ledger, manifest: Manifest) -> str:
    """The id that the ledger knows a manifest by. Where either had none, its puzzles tell."""
    if not ledger.rows("identity = ? LIMIT 1", manifest.id):
        for entry in manifest.puzzles:
            for row in ledger.appearances(entry.puzzle):
                had_none = "id" not in manifest.fields or (row.identity or "").startswith(MIGRATED)
                if had_none and row.identity and row.seed == manifest.seed:
                    return row.identity
    return manifest.id
