"""The ledger's SQLite database: waiting for its lock, checking it, and wording its failures."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from publisher.base.errors import (
    InputError,
    Place,
    Problem,
    PublisherError,
    either,
    later_format,
    setting,
    worded,
)
from publisher.base.job import checkpoint
from publisher.ledger import storage


@contextmanager
def translating_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if str(error).startswith(("no such", "unsupported", "Could not decode")):
            raise _damaged(path) from None
        raise unusable(path, str(error)) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):  # the latter, from SQLite's own message
        raise _damaged(path) from None


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report any failure to fetch or parse a record in the block as damage to the ledger."""
    try:
        with translating_errors(path):
            yield
    except (ValueError, LookupError, TypeError, AttributeError, zlib.error):
        raise _damaged(path) from None


def execute_when_free(
    connection: sqlite3.Connection, query: str, waiting: Callable[[], object]
) -> None:
    """Run a query, retrying while the database is locked. Ctrl-C is heard between tries."""
    for tries in count():
        try:
            connection.execute(query).fetchall()
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            if connection.total_changes == 0:  # a build that has begun to finish is not cancelled
                checkpoint()
            if not tries:
                waiting()


def checked_format(connection: sqlite3.Connection, path: Path) -> int:
    """Return a ledger's format number. Raise an error if the ledger is damaged or too new."""

    def value(pragma: str) -> Any:
        with reading(path):
            return connection.execute(f"PRAGMA {pragma}").fetchone()[0]

    if value("application_id") != storage.APPLICATION:
        raise _damaged(path)
    if (version := value("user_version")) > storage.FORMAT:
        raise later_format(version, storage.FORMAT, Place(str(path)))
    is_cut_short = path.stat().st_size < value("page_count") * value("page_size")
    if is_cut_short or value("quick_check(1)") != "ok":
        raise _damaged(path)
    return max(1, int(version))


def _damaged(path: Path) -> InputError:
    fix = worded(
        "It has not been touched. Put back a good copy. Or move it away, and ",
        either(
            f"make a new one from the folder of your builds: publisher ledger add {path} output",
            "build each project again, which makes a new one from its files.",
        ),
    )
    return InputError(Problem("The ledger is damaged, or is not a ledger.", fix, Place(str(path))))


def unusable(path: Path, reason: str | None) -> PublisherError:
    cause = f"The ledger, which records what you have printed, cannot be written: {reason}."
    fix = worded(
        "Check that you may write to it and to its folder, that no other program has it open, and "
        "that the disk is not full. To keep it elsewhere, ",
        either(
            "add a line such as ledger: ~/puzzles/publisher.ledger",
            "name another file in ",
            setting("ledger"),
            ".",
        ),
    )
    return PublisherError(Problem(cause, fix, Place(str(path))))
