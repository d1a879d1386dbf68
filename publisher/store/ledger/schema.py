"""The ledger's table. A new ledger is made in format 1 and migrated, so both ways are one."""

import sqlite3
from datetime import date
from itertools import groupby

FORMAT = 2
APPLICATION = 0x5355444F  # "SUDO"
MIGRATED = "format-1-"  # starts the stand-in id of a publication that had none
LONGEST_PAUSE = 45  # days; after more, a column's rows in one folder are another publication

_FORMAT_1 = (
    """CREATE TABLE puzzles (
        id INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL, entry TEXT NOT NULL,
        publication TEXT NOT NULL, title TEXT NOT NULL, state TEXT NOT NULL,
        seed INTEGER, config TEXT, series TEXT, date TEXT, follows TEXT)""",
    "CREATE INDEX by_fingerprint ON puzzles (fingerprint)",
    "CREATE INDEX by_date ON puzzles (series, date) WHERE series IS NOT NULL",
    f"PRAGMA application_id = {APPLICATION}",
)
_FORMAT_2 = (
    "ALTER TABLE puzzles ADD COLUMN identity TEXT",
    "ALTER TABLE puzzles ADD COLUMN label TEXT",
    "ALTER TABLE puzzles ADD COLUMN first_number INTEGER",
    "ALTER TABLE puzzles ADD COLUMN editions TEXT",
    "CREATE INDEX by_identity ON puzzles (identity) WHERE identity IS NOT NULL",
    f"PRAGMA user_version = {FORMAT}",
)


def create(connection: sqlite3.Connection) -> None:
    for statement in _FORMAT_1:
        connection.execute(statement)
    migrate(connection)


def migrate(connection: sqlite3.Connection) -> None:
    """From format 1, in which a publication was the rows of one folder, seed and title."""
    for statement in _FORMAT_2:
        connection.execute(statement)
    rows = connection.execute(
        "SELECT publication, seed, title, date, id FROM puzzles WHERE seed IS NOT NULL "
        "ORDER BY publication, seed, title, date, id"
    ).fetchall()
    for _, alike in groupby(rows, lambda row: row[:3]):
        identity, last = "", None
        for *_, day, row in alike:
            today = date.fromisoformat(day) if day else None
            if not identity or (today and last and (today - last).days > LONGEST_PAUSE):
                identity = f"{MIGRATED}{row}"
            connection.execute("UPDATE puzzles SET identity = ? WHERE id = ?", (identity, row))
            last = today
