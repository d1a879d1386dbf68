"""Writing a publication into the ledger, from the fields of its manifests."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from publisher.formats.record import puzzle_from
from publisher.job import checkpoint
from publisher.model.equivalence import fingerprint
from publisher.store.ledger.file import Appearance, Ledger
from publisher.store.ledger.states import (
    CURRENT,
    PENDING,
    PRINTED,
    REJECTED,
    REPLACED,
    SUPERSEDED,
    WITHDRAWN,
)


class Record:
    """One publication's rows. They are pending at first, and then confirmed or undone."""

    def __init__(
        self,
        ledger: Ledger,
        manifests: Sequence[Mapping[str, Any]],
        folder: str,
        config: str | None,
    ) -> None:
        """`manifests` has one for each edition."""
        self._ledger, self._manifests, head = ledger, manifests, manifests[0]
        self.identity: str = head["id"]
        is_column = head.get("kind") == "column"
        self._blank = Appearance(
            fingerprint=0,
            entry={},
            publication=folder,
            title=head.get("title") or "Earlier puzzles",
            state=PENDING,
            seed=head["seed"],
            config=config,
            identity=self.identity,
            label=head.get("label"),
            series=(head.get("series") or "") if is_column else None,
            first_number=head.get("first_number"),
        )
        self._before: list[Appearance] = []
        self._written: list[int] = []
        self.added = 0

    def write(
        self, known_as: str | None, predecessor: str | None = None, merge: bool = False
    ) -> None:
        """Add or update a row for each puzzle.

        With `merge`, other editions' days stay as they are.
        """
        ledger = self._ledger
        if known_as and known_as != self.identity:
            ledger.sql.execute(
                "UPDATE puzzles SET identity = ? WHERE identity = ?", (self.identity, known_as)
            )
        for row in self._rows():
            checkpoint()
            puzzle = puzzle_from(row.entry)
            row = row._replace(fingerprint=fingerprint(puzzle))
            others = ledger.appearances(puzzle, row.fingerprint)
            if old := next(
                (each for each in others if self._stands_for(each, row, predecessor)), None
            ):
                self._before.append(old)
                row = _merged(row, old) if merge else row._replace(id=old.id)
            written = ledger.put(row)
            if row.state == PENDING:
                self._written.append(written)
                self.added += not others
            elif not old:
                self._before.append(row._replace(id=written, state=WITHDRAWN))

    def confirm(self, dates: tuple[str, str] | None, predecessor: str | None = None) -> None:
        """The files are in place: these rows are printed, and those that they oust are not.

        For a column, only rows from the first to the last of `dates` are ousted.
        """
        ledger = self._ledger
        within = "(date IS NULL OR date BETWEEN ? AND ?)"
        span = dates or ("", "")
        ledger.set_state(SUPERSEDED, f"identity = ? AND {CURRENT} AND {within}", predecessor, *span)
        ledger.set_state(REPLACED, f"identity = ? AND {CURRENT} AND {within}", self.identity, *span)
        if self._blank.series:
            ledger.set_state(
                REPLACED, f"series = ? AND {CURRENT} AND {within}", self._blank.series, *span
            )
        self._set_written(PRINTED)

    def confirm_beside(self, state: str = PRINTED) -> None:
        """As `confirm`, but no other row changes."""
        self._set_written(state)

    def undo(self) -> None:
        """The files never reached their folder."""
        self._set_written(WITHDRAWN)
        for row in self._before:
            self._ledger.put(row)

    def _set_written(self, state: str) -> None:
        update = "UPDATE puzzles SET state = ? WHERE id = ?"
        self._ledger.sql.executemany(update, ((state, row) for row in self._written))

    def _rows(self) -> Iterator[Appearance]:
        """A row for each puzzle, however often it is printed, and for each that was rejected."""
        rows: dict[object, Appearance] = {}
        for manifest in self._manifests:
            before, edition = manifest.get("previous"), manifest.get("edition")
            for entry in manifest["puzzles"]:
                day = entry.get("date") if self._blank.series is not None else None
                follows = before["solution"] if before and day else None
                row = self._blank._replace(entry=entry, date=day, follows=follows)
                if edition:
                    row = row._replace(editions={})
                owner = entry.get("shared"), None if entry.get("shared") else entry.get("sheet")
                row = rows.setdefault((owner, entry.get("number")), row)
                if edition and row.editions is not None:
                    row.editions[edition] = follows
                before = entry
        yield from rows.values()
        for entry in self._manifests[0].get("rejected") or ():
            day = entry.get("date") if self._blank.series is not None else None
            yield self._blank._replace(entry=entry, date=day, state=REJECTED)

    def _stands_for(self, old: Appearance, new: Appearance, predecessor: str | None) -> bool:
        """Whether an old row of the same puzzle is of the same appearance."""
        if old.identity is None or (old.state == new.state == REJECTED):
            return True
        is_same_issue = bool(new.date) and old.series in (new.series, "")
        return old.date == new.date and (
            old.identity in (self.identity, predecessor) or is_same_issue
        )


def _merged(new: Appearance, old: Appearance) -> Appearance:
    """The new row, with what the old one knows and a lone manifest does not."""
    known: dict[str, Any] = {"id": old.id, "config": new.config or old.config}
    if old.identity and new.label is None:  # a manifest of format 1
        known |= {"title": old.title, "label": old.label, "series": old.series}
    if old.editions and new.editions:
        known["editions"] = old.editions | new.editions
    if old.state == REJECTED:
        known["state"] = REJECTED
    return new._replace(**known)
