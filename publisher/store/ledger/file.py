"""The ledger: an SQLite file that remembers every published puzzle, and where it appeared.

Rows are never removed. One process holds the whole file at a time, so two builds that share it take
turns, and the second sees all that the first made.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from publisher.errors import InputError, Invalid, Place, Problem, PublisherError, Warn, later_format
from publisher.formats.record import puzzle_from
from publisher.job import checkpoint
from publisher.model.equivalence import equivalent, fingerprint
from publisher.model.puzzle import Puzzle
from publisher.store.ledger import schema
from publisher.store.spellings import folded, is_same_place
from publisher.store.writing import write_whole
from publisher.textfile import as_path, relative


class Appearance(NamedTuple):
    """One row: a puzzle in a publication."""

    fingerprint: int
    entry: dict[str, Any]  # as in a manifest
    publication: str  # the build's folder from the ledger's, or the file that was added
    title: str
    state: str
    seed: int | None = None
    config: str | None = None
    identity: str | None = None  # the publication's id; none for a puzzle from a plain file
    label: str | None = None
    series: str | None = None  # the rest are for a column; this is empty if it is not known
    date: str | None = None
    follows: str | None = None  # the solution that it prints as the previous answer
    editions: dict[str, str | None] | None = None  # those that print it, each with its `follows`
    first_number: int | None = None  # as its config stated it, and 0 if that did not
    id: int | None = None

    def __str__(self) -> str:
        where = self.date or f"puzzle {self.entry.get('number')}"
        return f"{where} of {self.title} ({self.publication})"


_COLUMNS = ", ".join(Appearance._fields)


def _stored(value: object) -> object:
    return json.dumps(value, separators=(",", ":")) if isinstance(value, dict) else value


def _appearance(values: Sequence[Any]) -> Appearance:
    row: Any = Appearance(*values)
    editions = dict(json.loads(row.editions)) if row.editions else None
    return Appearance(*row._replace(entry=dict(json.loads(row.entry)), editions=editions))


class Ledger:
    def __init__(self, path: Path, connection: sqlite3.Connection, warn: Warn) -> None:
        self.path, self.sql, self._warn = path, connection, warn
        self.folder = path.resolve().parent
        self._unmigrated: bytes | None = None
        self.is_new = not (path.exists() and path.stat().st_size)
        if self.is_new:
            schema.create(connection)
        elif _checked_format(connection, path) < schema.FORMAT:
            # Through the connection, since closing the file in any other way would drop our lock.
            self._unmigrated = connection.serialize()
            schema.migrate(connection)

    def name_for(self, path: Path) -> str:
        """The way from the ledger to a folder or a config, spelt as its rows already have it."""
        way = relative(path, self.folder)
        known = self._spellings.get(self._folded(way), [])
        if way in known:
            return way
        same = (
            each for each in known if is_same_place(self.folder / as_path(each), path.resolve())
        )
        return next(same, way)

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """The ways that its rows have, grouped where only case or Unicode form differs."""
        # A row with no identity came from a file of puzzles, and names no folder.
        query = "SELECT DISTINCT publication, config FROM puzzles WHERE identity IS NOT NULL"
        rows, spellings = self.sql.execute(query).fetchall(), dict[str, list[str]]()
        for way in sorted({each for row in rows for each in row if isinstance(each, str)}):
            spellings.setdefault(self._folded(way), []).append(way)
        return spellings

    def _folded(self, way: str) -> str:
        return folded(os.path.normpath(self.folder / way))

    def appearances(self, puzzle: Puzzle, digest: int | None = None) -> list[Appearance]:
        """The rows of a puzzle, in any disguise. `digest` is its fingerprint."""
        rows = self.rows("fingerprint = ?", digest or fingerprint(puzzle))
        return [row for row in rows if equivalent(puzzle, puzzle_from(row.entry))]

    def rows(self, condition: str, *values: object) -> list[Appearance]:
        found = self.sql.execute(f"SELECT {_COLUMNS} FROM puzzles WHERE {condition}", values)
        return list(map(_appearance, found))

    def put(self, row: Appearance) -> int:
        """Add a row, or replace the one with its id. Gives the id."""
        places = ", ".join("?" * len(row))
        insert = f"INSERT OR REPLACE INTO puzzles ({_COLUMNS}) VALUES ({places})"
        return self.sql.execute(insert, list(map(_stored, row))).lastrowid or 0

    def set_state(self, state: str, condition: str, *values: object) -> int:
        """Gives the number of rows that meet the condition."""
        update = f"UPDATE puzzles SET state = ? WHERE {condition}"
        return self.sql.execute(update, (state, *values)).rowcount

    def commit(self) -> None:
        if self._unmigrated:
            self._back_up(self._unmigrated)
            self._unmigrated = None
        self.sql.execute("COMMIT")
        self.sql.execute("BEGIN EXCLUSIVE")

    def _back_up(self, data: bytes) -> None:
        names = (self.path.with_name(f"{self.path.name}.backup-{number}") for number in count(1))
        backup = next(each for each in names if not each.exists())
        write_whole(backup, [data])
        cause = f"The ledger is now in format {schema.FORMAT}, which earlier releases cannot open."
        self._warn(Problem(cause, f"It is kept as it was in {backup}.", Place(str(self.path))))


@contextmanager
def open_ledger(path: Path, warn: Warn) -> Iterator[Ledger]:
    """The ledger, once nobody else has it. What is not committed is undone, a migration too."""
    waiting = Problem(f"A build is using {path}. This will go on when it has finished.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error.strerror) from None
    with (
        _failures_told(path),
        closing(sqlite3.connect(path, timeout=0.1, isolation_level=None)) as connection,
    ):
        _when_free(connection, "BEGIN EXCLUSIVE", lambda: warn(waiting))
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # hold it past a commit too
        yield Ledger(path, connection, warn)


def ledger_copy(path: Path, warn: Warn) -> Ledger:
    """A copy in memory, for any thread. The file is only read, and is not made if it is missing."""
    # From Python 3.12, threads that share a cached statement get one another's rows.
    copy = sqlite3.connect(
        ":memory:", isolation_level=None, check_same_thread=False, cached_statements=0
    )
    with _failures_told(path):
        if path.exists():
            address = read_only_address(path.absolute())
            with closing(sqlite3.connect(address, 0.1, isolation_level=None, uri=True)) as file:
                file.execute("BEGIN")
                _when_free(file, "SELECT count(*) FROM sqlite_master", lambda: None)
                file.backup(copy)
        return Ledger(path, copy, warn)


def read_only_address(path: PurePath) -> str:
    """A URI for SQLite. `as_uri` would make a network share's server its host, which is refused."""
    from urllib.parse import quote

    way = quote(os.fsencode(path.as_posix()), safe="/:")
    root = "" if way.startswith("/") else "/"
    return f"file://{root}{way}?mode=ro"


@contextmanager
def _failures_told(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise (
            _damaged(path)
            if str(error).startswith(("no such", "unsupported", "Could not decode"))
            else _unusable(path, str(error))
        ) from None
    except (sqlite3.DatabaseError, json.JSONDecodeError, UnicodeDecodeError, Invalid):
        raise _damaged(path) from None


def _when_free(connection: sqlite3.Connection, query: str, waiting: Callable[[], object]) -> None:
    """Run a query that needs a lock, in short waits, between which Ctrl-C is heard."""
    for tries in count():
        try:
            connection.execute(query).fetchall()
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            checkpoint()
            if not tries:
                waiting()


def _checked_format(connection: sqlite3.Connection, path: Path) -> int:
    """The format of a ledger that is sound, and not from a later release."""

    def value(query: str) -> Any:
        return connection.execute(query).fetchone()[0]

    if value("PRAGMA application_id") != schema.APPLICATION:
        raise _damaged(path)
    if (version := value("PRAGMA user_version")) > schema.FORMAT:
        raise later_format(version, schema.FORMAT, Place(str(path)))
    cut_short = path.stat().st_size < value("PRAGMA page_count") * value("PRAGMA page_size")
    if cut_short or value("PRAGMA integrity_check(1)") != "ok":
        raise _damaged(path)
    return int(version)


def _damaged(path: Path) -> InputError:
    fix = (
        "It has not been touched. Put back a good copy, or make a new one from the folder of your "
        "builds: publisher ledger add new.ledger output"
    )
    return InputError(Problem("The ledger is damaged, or is not a ledger.", fix, Place(str(path))))


def _unusable(path: Path, reason: str | None) -> PublisherError:
    fix = "Check that you may write to it and to its folder, and that the disk is not full."
    return PublisherError(Problem(f"The ledger cannot be used: {reason}.", fix, Place(str(path))))
