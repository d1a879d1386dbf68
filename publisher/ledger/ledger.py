"""An open ledger, to which builds are only ever added."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from publisher.base.errors import Place, Problem, PublisherError, Unfinished, Warn
from publisher.base.job import checkpoint
from publisher.base.spellings import folded, is_same_place
from publisher.base.textfile import as_path, digest_of_bytes, relative
from publisher.base.writing import backup_name, write_whole
from publisher.ledger import storage
from publisher.ledger.database import checked_format, execute_when_free, reading
from publisher.ledger.entries import Entry
from publisher.ledger.migration import FIRST_WITH_BUILDS, upgraded_ledger
from publisher.ledger.records import Build, Contents, Part
from publisher.puzzles.values import Puzzle

PartKey = tuple[int, str]  # a publication, and a part's id
_TABLES = ("builds", "contents", "puzzles")


class Appearance(NamedTuple):
    """Where a puzzle has been printed."""

    entry: Entry
    build: Build
    part: Part

    def __str__(self) -> str:
        return f"{self.entry} in {self.part.title} ({self.build.folder_of(self.part)})"


class Ledger:
    """An open ledger. Nothing reaches its file before `commit`."""

    def __init__(self, path: Path, connection: sqlite3.Connection, warn: Warn) -> None:
        self.path, self._sql, self._warn = path, connection, warn
        self._old_bytes: bytes | None = None
        has_tables = self._value("SELECT count(*) FROM sqlite_master")
        version = checked_format(connection, path) if has_tables else 0
        old = []
        if 0 < version < storage.FORMAT:
            # Through the connection, since closing the file in any other way would drop our lock.
            self._old_bytes = connection.serialize()
        if version < FIRST_WITH_BUILDS:
            with reading(path):
                old = upgraded_ledger(connection) if version else []
            for statement in storage.TABLES:
                connection.execute(statement)
        # This write also shows at once, before any work is done, whether the file can be written.
        connection.execute(f"PRAGMA user_version = {storage.FORMAT}")
        with reading(path):
            self._read()
        for build, dropped, is_withdrawn in old:
            self.add(build, dropped=dropped)
            for part in build.parts if is_withdrawn else ():
                self.withdraw((build.publication, part.id))

    def _read(self) -> None:
        rows = self._sql.execute("SELECT record, row, is_delivered FROM builds ORDER BY row")
        self.builds: list[Build] = []
        self.latest: dict[PartKey, tuple[Build, Part]] = {}
        for text, row, is_delivered in rows.fetchall():
            self._note(storage.build_from(text, row, bool(is_delivered), self._contents))
        rows = self._sql.execute("SELECT publication, part, after FROM withdrawals ORDER BY after")
        self.withdrawals = {(publication, part): after for publication, part, after in rows}

    def _note(self, build: Build) -> None:
        self.builds.append(build)
        self.latest.update({(build.publication, part.id): (build, part) for part in build.parts})

    def _contents(self, digest: str) -> Contents:
        with reading(self.path):
            return storage.unpacked(
                self._value("SELECT packed FROM contents WHERE digest = ?", digest)
            )

    def _value(self, query: str, *values: object) -> Any:
        with reading(self.path):
            return self._sql.execute(query, values).fetchone()[0]

    def builds_of(self, publication: int | None) -> list[Build]:
        return [build for build in self.builds if build.publication == publication]

    def live_builds(self, publication: int | None) -> list[Build]:
        """Return a publication's builds, less the parts that have been withdrawn."""
        live = []
        for build in self.builds_of(publication):
            parts = [
                part for part in build.parts if not self.is_withdrawn((build.publication, part.id))
            ]
            if parts:
                live.append(replace(build, parts=tuple(parts)))
        return live

    def new_publication(self) -> int:
        return max((build.publication for build in self.builds), default=0) + 1

    def config_text(self, build: Build) -> str | None:
        text: str | None = self._value("SELECT config_text FROM builds WHERE row = ?", build.row)
        return text

    def is_withdrawn(self, key: PartKey) -> bool:
        """Tell whether a part has been withdrawn, and not built again since."""
        return key in self.withdrawals and self.withdrawals[key] >= self.latest[key][0].row

    def appearances(self, puzzle: Puzzle, fingerprint: int) -> list[Appearance]:
        """Return every record of a puzzle, in any disguise, that bars printing it again."""
        query = "SELECT entry, publication, part, is_rejected FROM puzzles WHERE fingerprint = ?"
        found = []
        with reading(self.path):
            for text, publication, part, is_rejected in self._sql.execute(query, [fingerprint]):
                entry, key = Entry(json.loads(text)), (publication, part)
                if (is_rejected or not self.is_withdrawn(key)) and entry.repeats(puzzle):
                    found.append(Appearance(entry, *self.latest[key]))
        return found

    def path_of(self, name: str) -> Path:
        """Return the path of a folder or a config that a build names."""
        return Path(os.path.normpath(self.path.parent / as_path(name)))

    def name_for(self, path: Path) -> str:
        """Return a path relative to the ledger's folder, spelt as earlier builds recorded it."""
        home = self.path.resolve().parent
        name = relative(path, home)
        known = {way for build in self.builds for way in (build.folder, build.config) if way}
        alike = sorted(way for way in known if folded(way) == folded(name))
        same = (way for way in alike if is_same_place(home / as_path(way), path.resolve()))
        return name if name in known else next(same, name)

    def add(self, build: Build, text: str | None = None, dropped: Iterable[Entry] = ()) -> Build:
        """Add a build and its config's text, and return the build with its row number.

        `dropped` has puzzles that the build once had, which must still be avoided.
        """
        digests = []
        for part in build.parts:
            contents = part.load()
            digests.append(digest_of_bytes(packed := storage.packed(contents)))
            self._sql.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (digests[-1], packed))
            entries = self._unindexed(contents.entries, (build.publication, part.id))
            self._index(entries, build.publication, part.id, is_rejected=False)
            self._index(contents.rejected, build.publication, part.id, is_rejected=True)
        self._index(dropped, build.publication, build.parts[0].id, is_rejected=False)
        values = storage.build_text(build, digests), text, build.is_delivered
        row = self._sql.execute("INSERT INTO builds VALUES (NULL, ?, ?, ?)", values).lastrowid
        self._note(build := replace(build, row=row or 0))
        return build

    def _unindexed(self, entries: Iterable[Entry], key: PartKey) -> list[Entry]:
        """Return the entries that were not indexed with the last build of a part."""
        before = self.latest[key][1].load().entries if key in self.latest else ()
        indexed = {entry.key for entry in before}
        return [entry for entry in entries if entry.key not in indexed]

    def _index(
        self, entries: Iterable[Entry], publication: int, part: str, is_rejected: bool
    ) -> None:
        for entry in entries:
            checkpoint()
            text = storage.as_json(entry.fields)
            values = entry.fingerprint, entry.key, publication, part, is_rejected, text
            self._sql.execute("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?, ?, ?)", values)

    def withdraw(self, key: PartKey) -> None:
        self.withdrawals[key] = self.builds[-1].row
        self._sql.execute("INSERT INTO withdrawals VALUES (?, ?, ?)", (*key, self.withdrawals[key]))

    @contextmanager
    def recording(self, build: Build, text: str | None) -> Iterator[None]:
        """Record a build before the block puts its files in place, so that none goes unrecorded.

        If the block fails, the record is taken back. Nobody else has seen it by then. The record
        stays if the block raises `Unfinished`, since the next build will put those files in place.
        """
        ends = {
            name: self._value(f"SELECT coalesce(max(rowid), 0) FROM {name}") for name in _TABLES
        }
        last = next(iter(self.builds_of(build.publication)[-1:]), None)
        is_repeated = (
            last == build
            and not any(self.is_withdrawn((build.publication, part.id)) for part in build.parts)
            and _packed_parts(last) == _packed_parts(build)
        )
        if not (last and is_repeated):
            last = self.add(replace(build, is_delivered=False), text)
        checkpoint()  # the last chance to cancel: from here on, the build always finishes
        self.commit()
        try:
            yield
        except Unfinished:
            raise
        except PublisherError:
            for name, end in ends.items():
                self._sql.execute(f"DELETE FROM {name} WHERE rowid > ?", [end])
            self.commit()
            raise
        self._sql.execute("UPDATE builds SET is_delivered = 1 WHERE row = ?", [last.row])
        self.commit()

    def commit(self) -> None:
        """Commit what has been added, and keep the file locked."""
        if self._old_bytes:
            write_whole(backup := backup_name(self.path, self.path.name, ""), [self._old_bytes])
            cause = f"The ledger is now in format {storage.FORMAT}, which earlier releases lack."
            self._warn(Problem(cause, f"It is kept as it was in {backup}.", Place(str(self.path))))
            self._old_bytes = None
        self._sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        execute_when_free(self._sql, "COMMIT", lambda: None)
        self._sql.execute("BEGIN IMMEDIATE")


def _packed_parts(build: Build) -> list[bytes]:
    return [storage.packed(part.load()) for part in build.parts]
