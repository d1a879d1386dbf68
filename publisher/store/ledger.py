"""The ledger: an SQLite file that remembers every published puzzle, and where it appeared.

Rows are never removed. One process holds the whole file at a time, so two builds that share it take
turns, and the second sees all that the first made.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from publisher.errors import InputError, Invalid, Place, Problem, PublisherError, later_format
from publisher.formats.found import Found
from publisher.formats.record import puzzle_fields, puzzle_from
from publisher.job import checkpoint
from publisher.model.equivalence import equivalent, fingerprint
from publisher.model.puzzle import Puzzle

FORMAT = 1
APPLICATION = 0x5355444F  # "SUDO"
# A row is pending from just before its files are put in place until just after.
PENDING, PRINTED, REPLACED = "pending", "printed", "replaced"

_SCHEMA = (
    """CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL, entry TEXT NOT NULL,
        publication TEXT NOT NULL, title TEXT NOT NULL, state TEXT NOT NULL,
        seed INTEGER, config TEXT, series TEXT, date TEXT, follows TEXT)""",
    "CREATE INDEX by_fingerprint ON puzzles (fingerprint)",
    "CREATE INDEX by_date ON puzzles (series, date) WHERE series IS NOT NULL",
    f"PRAGMA application_id = {APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)


class Appearance(NamedTuple):
    fingerprint: int
    entry: dict[str, Any]  # as in a manifest
    publication: str  # the build's folder from the ledger's, or the file that was added
    title: str
    state: str
    seed: int | None = None
    config: str | None = None
    series: str | None = None  # the rest are for a column
    date: str | None = None
    follows: str | None = None  # the solution that it prints as the previous answer
    id: int | None = None

    def __str__(self) -> str:
        where = self.date or f"puzzle {self.entry.get('number')}"
        return f"{where} of {self.title} ({self.publication})"


_COLUMNS = ", ".join(Appearance._fields)


def stored(entry: dict[str, Any]) -> str:
    return json.dumps(entry, separators=(",", ":"))


class Ledger:
    def __init__(self, path: Path, connection: sqlite3.Connection, is_new: bool) -> None:
        self.path, self._sql, self.is_new = path, connection, is_new

    def appearances(self, puzzle: Puzzle, digest: int) -> list[Appearance]:
        """Of this puzzle, in any disguise. `digest` is its fingerprint."""
        return [
            row
            for row in self.rows("fingerprint = ?", digest)
            if equivalent(puzzle, puzzle_from(row.entry))
        ]

    def rows(self, condition: str, *values: object) -> list[Appearance]:
        found = self._sql.execute(f"SELECT {_COLUMNS} FROM puzzles WHERE {condition}", values)
        return [
            Appearance(digest, dict(json.loads(entry)), *rest) for digest, entry, *rest in found
        ]

    def put(self, row: Appearance) -> None:
        """A row with an id takes the place of the old one."""
        values = row.fingerprint, stored(row.entry), *row[2:]
        self._sql.execute(
            f"INSERT OR REPLACE INTO puzzles ({_COLUMNS}) VALUES ({', '.join('?' * len(row))})",
            values,
        )

    def add(self, puzzles: Iterable[Found], file: str) -> tuple[int, int]:
        """All of them or none. Gives how many were new, and how many were known."""
        added = known = 0
        for number, found in enumerate(puzzles, 1):
            if self.appearances(found.puzzle, digest := fingerprint(found.puzzle)):
                known += 1
            else:
                self.put(
                    Appearance(
                        digest,
                        {"number": number, **puzzle_fields(found.puzzle)},
                        file,
                        "Earlier puzzles",
                        PRINTED,
                    )
                )
                added += 1
        self.commit()
        return added, known

    def mark(self, state: str, condition: str, *values: object) -> None:
        self._sql.execute(f"UPDATE puzzles SET state = ? WHERE {condition}", (state, *values))

    def commit(self) -> None:
        self._sql.execute("COMMIT")
        self._sql.execute("BEGIN EXCLUSIVE")

    def summary(self) -> Iterable[tuple[str, str, int, str | None, str | None]]:
        """For each publication: where, its title, its count, and its first and last dates."""
        return self._sql.execute(
            "SELECT publication, title, COUNT(*), MIN(date), MAX(date) FROM puzzles "
            "GROUP BY publication, title ORDER BY MIN(id)"
        ).fetchall()


@contextmanager
def open_ledger(path: Path, waiting: Callable[[], object]) -> Iterator[Ledger]:
    """What is not committed is undone. `waiting` is called if another process has the file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error.strerror) from None
    try:
        with closing(sqlite3.connect(path, timeout=0.1, isolation_level=None)) as connection:
            _take(connection, waiting)
            yield Ledger(path, connection, _checked(connection, path))
    except sqlite3.OperationalError as error:
        raise (
            _damaged(path)
            if str(error).startswith(("no such", "unsupported", "Could not decode"))
            else _unusable(path, str(error))
        ) from None
    except (sqlite3.DatabaseError, json.JSONDecodeError, UnicodeDecodeError, Invalid):
        raise _damaged(path) from None


def _take(connection: sqlite3.Connection, waiting: Callable[[], object]) -> None:
    """In short waits, between which Ctrl-C is heard."""
    for tries in count():
        try:
            connection.execute("BEGIN EXCLUSIVE")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            checkpoint()
            if not tries:
                waiting()
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # hold it past a commit too


def _checked(connection: sqlite3.Connection, path: Path) -> bool:
    """Gives whether it is new."""

    def value(query: str) -> Any:
        return connection.execute(query).fetchone()[0]

    if not path.stat().st_size:
        for statement in _SCHEMA:
            connection.execute(statement)
        return True
    if value("PRAGMA application_id") != APPLICATION:
        raise _damaged(path)
    if (version := value("PRAGMA user_version")) > FORMAT:
        raise later_format(version, FORMAT, Place(str(path)))
    cut_short = path.stat().st_size < value("PRAGMA page_count") * value("PRAGMA page_size")
    if cut_short or value("PRAGMA integrity_check(1)") != "ok":
        raise _damaged(path)
    return False


def _damaged(path: Path) -> InputError:
    fix = "It has not been touched. Put back a good copy, or name another file as the ledger."
    return InputError(Problem("The ledger is damaged, or is not a ledger.", fix, Place(str(path))))


def _unusable(path: Path, reason: str | None) -> PublisherError:
    fix = "Check that you may write to it and to its folder, and that the disk is not full."
    return PublisherError(Problem(f"The ledger cannot be used: {reason}.", fix, Place(str(path))))
