"""The ledger's tables, and records as the text and bytes that go in them."""

import json
import zlib
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache, partial
from typing import Any

from publisher.ledger.entries import Entry, day_from
from publisher.ledger.migration import upgraded_edition
from publisher.ledger.records import (
    Build,
    Contents,
    Days,
    EditionRecord,
    FeatureStart,
    IsbnUse,
    Part,
)

FORMAT = 4
APPLICATION = 0x5355444F  # "SUDO"
TABLES = (
    "CREATE TABLE builds (row INTEGER PRIMARY KEY, record TEXT NOT NULL, config_text TEXT, "
    "is_delivered INTEGER NOT NULL)",
    "CREATE TABLE contents (digest TEXT PRIMARY KEY, packed BLOB NOT NULL)",
    "CREATE TABLE puzzles (fingerprint INTEGER NOT NULL, key TEXT NOT NULL, "
    "publication INTEGER NOT NULL, part TEXT NOT NULL, is_rejected INTEGER NOT NULL, "
    "entry TEXT NOT NULL)",
    "CREATE UNIQUE INDEX once ON puzzles (fingerprint, key, publication, part, is_rejected)",
    "CREATE TABLE withdrawals (publication INTEGER NOT NULL, part TEXT NOT NULL, "
    "after INTEGER NOT NULL)",
    f"PRAGMA application_id = {APPLICATION}",
)


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=str)


def build_text(build: Build, digests: list[str]) -> str:
    """Return a build as JSON, in which each part names its contents by their digest."""
    parts = [{**vars(part), "load": key} for part, key in zip(build.parts, digests, strict=True)]
    return as_json({**vars(build), "parts": parts})


def build_from(text: str, row: int, is_delivered: bool, read: Callable[[str], Contents]) -> Build:
    """Parse a build from its JSON text. `read` returns a part's contents from their digest."""
    fields = json.loads(text)
    fields |= {
        "parts": tuple(_part_from(part, read) for part in fields["parts"]),
        "send_again": tuple(fields["send_again"]),
        "made": day_from(fields["made"]),
        "row": int(row),
        "is_delivered": is_delivered,
    }
    return Build(**fields)


def _part_from(fields: dict[str, Any], read: Callable[[str], Contents]) -> Part:
    fields |= {
        "load": cache(partial(read, fields["load"])),
        "day": day_from(fields["day"]),
        "isbns": tuple(IsbnUse(*use) for use in fields["isbns"]),
        "features": tuple(FeatureStart(*start) for start in fields.get("features", ())),
    }
    for key in ("days", "cut"):
        fields[key] = fields[key] and Days(*map(date.fromisoformat, fields[key]))
    return Part(**fields)


def packed(contents: Contents) -> bytes:
    editions = {
        name: [
            edition.files,
            _listed(edition.previous),
            edition.answers_next_day,
            _listed(edition.held),
            dict(edition.billing),
        ]
        for name, edition in contents.editions.items()
    }
    values = [_listed(contents.entries), _listed(contents.rejected), editions, contents.pupils]
    return zlib.compress(as_json(values).encode())


def unpacked(data: bytes) -> Contents:
    entries, rejected, editions, pupils = json.loads(zlib.decompress(data))
    entries = _entries(entries)
    editions = {name: _edition(upgraded_edition(own, entries)) for name, own in editions.items()}
    return Contents(entries, _entries(rejected), editions, pupils)


def _edition(stored: list[Any]) -> EditionRecord:
    files, previous, answers_next_day, held, billing = stored
    return EditionRecord(files, _entries(previous), answers_next_day, _entries(held), billing)


def _listed(entries: Iterable[Entry]) -> list[Any]:
    return [[entry.fields, entry.editions] for entry in entries]


def _entries(listed: list[Any]) -> list[Entry]:
    return [Entry(fields, editions) for fields, editions in listed]
