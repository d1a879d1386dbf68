"""Opens the ledger's file: locked for a build, or copied into memory for reading."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from publisher.base.errors import Problem, Warn
from publisher.ledger.database import execute_when_free, translating_errors, unusable
from publisher.ledger.ledger import Ledger


@contextmanager
def open_ledger(path: Path | None, warn: Warn) -> Iterator[Ledger]:
    """Lock and yield the ledger, waiting while another build has it.

    With no path, yield an empty ledger in memory.
    """
    if path is None:
        yield ledger_copy(None, warn)
        return
    waiting = Problem(f"A build is using {path}. This will go on when it has finished.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(path, error.strerror) from None
    with (
        translating_errors(path),
        closing(sqlite3.connect(path, timeout=0.1, isolation_level=None)) as connection,
    ):
        # Previews can go on reading until the commit, as long as no change spills to the file.
        execute_when_free(connection, "PRAGMA cache_spill = OFF", lambda: None)
        execute_when_free(connection, "BEGIN IMMEDIATE", lambda: warn(waiting))
        yield Ledger(path, connection, warn)


def ledger_copy(path: Path | None, warn: Warn) -> Ledger:
    """Return an in-memory copy of a ledger, which any thread may use.

    The file is only read, and need not exist.
    """
    # From Python 3.12, threads that share a cached statement get one another's rows.
    copy = sqlite3.connect(
        ":memory:", isolation_level=None, check_same_thread=False, cached_statements=0
    )
    with translating_errors(path or Path()):
        if path and path.exists():
            address = read_only_address(path.absolute())
            with closing(
                sqlite3.connect(address, timeout=0.1, isolation_level=None, uri=True)
            ) as file:
                file.execute("BEGIN")
                execute_when_free(file, "SELECT count(*) FROM sqlite_master", lambda: None)
                file.backup(copy)
        copy.execute("BEGIN")
        return Ledger(path or Path("none"), copy, warn)


def read_only_address(path: PurePath) -> str:
    """Return a read-only SQLite URI for a path. SQLite refuses `as_uri` for a network share."""
    way = quote(os.fsencode(path.as_posix()), safe="/:")
    root = "" if way.startswith("/") else "/"
    return f"file://{root}{way}?mode=ro"
