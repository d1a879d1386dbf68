"""Formats 1 to 3 of the ledger and the manifest, upgraded as they are loaded.

No other file knows of them.
"""

import json
import re
import sqlite3
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from publisher.base.job import checkpoint
from publisher.base.manifest import EARLIER, FILE
from publisher.base.resources import shipped
from publisher.config.assets.locale import read_locale
from publisher.ledger.entries import Entry
from publisher.ledger.records import Build, Contents, Days, EditionRecord, Part, signature_of

ADDED = "added"  # the kind of a build that stands for a plain file of puzzles
ADDED_TITLE = "Earlier puzzles"
LONGEST_PAUSE = 45  # days; in format 1, rows after a longer gap belong to another month
FIRST_WITH_BUILDS = 3  # later formats have its tables and its fields, and only add to them

_BACKUP = re.compile(r"puzzles\.backup-(\d+)\.json")
_PART_FOLDER = re.compile(r"(.*)/((?:volume|week)-(\d+))")
_CURRENT = ("pending", "printed")
Row = dict[str, Any]


class OldBuild(NamedTuple):
    build: Build
    dropped: list[Entry]  # by rebuilds, of which the old formats kept no other record
    is_withdrawn: bool


def upgraded_ledger(connection: sqlite3.Connection) -> list[OldBuild]:
    """Drop an old ledger's only table, and return its rows as builds, the oldest first."""
    cursor = connection.execute("SELECT * FROM puzzles ORDER BY id")
    names = [column[0] for column in cursor.description]
    rows = [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]
    connection.execute("DROP TABLE puzzles")
    if "identity" not in names:
        _identify(rows)
    sets: dict[object, list[Row]] = {}
    for row in rows:
        checkpoint()
        fields = json.loads(row["entry"])
        row["entry"] = Entry.checked(fields) if row["identity"] else Entry(fields)
        row["entry"].editions = tuple(json.loads(row.get("editions") or "{}")) or ("",)
        sets.setdefault(row["identity"] or (row["publication"],), []).append(row)
    solutions = {row["entry"].fields.get("solution"): row["entry"] for row in rows}
    # What is still in print comes last, so that it is what a rebuild finds.
    ordered = sorted(sets.values(), key=lambda own: (_state(own) == "printed", own[-1]["id"]))
    publications: dict[object, int] = {}
    upgraded: list[OldBuild] = []
    for own in ordered:
        head, part = _head(own), _part(own, solutions)
        folder = head["publication"].removesuffix(f"/{part.folder}")
        name = part.series if part.days else (folder, head["config"], head["identity"] is None)
        publication = publications.setdefault(name, len(publications) + 1)
        before = [old for old in upgraded if old.build.publication == publication]
        parts, is_withdrawn = [part], _state(own) == "withdrawn"
        dropped = [row["entry"] for row in own if row["state"] == "replaced"]
        # The volumes of a series had rows of their own, and are one build.
        if part.folder and before and _is_sibling(before[-1], part, is_withdrawn):
            upgraded.remove(sibling := before.pop())
            parts = sorted((*sibling.build.parts, part), key=lambda own: own.number or 0)
            dropped += sibling.dropped
        build = Build(
            publication=publication,
            printing=len(before) + 1,
            kind=_kind(head, part),
            folder=folder,
            config=head["config"],
            parts=tuple(parts),
        )
        upgraded.append(OldBuild(build, dropped, is_withdrawn))
    return upgraded


def _identify(rows: list[Row]) -> None:
    """Give format 1's rows their ids. A publication was the rows of one folder, seed and title."""

    def home(row: Row) -> tuple[str, int, str]:
        return row["publication"], row["seed"], row["title"]

    for row in rows:
        row["identity"] = None
    built = [row for row in rows if row["seed"] is not None]
    for _, alike in groupby(sorted(built, key=lambda row: (home(row), row["date"] or "")), home):
        identity, last = "", None
        for row in alike:
            today = date.fromisoformat(row["date"]) if row["date"] else None
            if not identity or (today and last and (today - last).days > LONGEST_PAUSE):
                identity = f"format-1-{row['id']}"
            row["identity"], last = identity, today


def _state(rows: list[Row]) -> str:
    """Return the overall state of a publication's rows, such as "printed" or "withdrawn"."""
    states = {"printed" if row["state"] in _CURRENT else row["state"] for row in rows}
    ranked = ("printed", "superseded", "withdrawn", "replaced", "rejected")
    return next(state for state in ranked if state in states)


def _printed(rows: list[Row]) -> list[Row]:
    state = _state(rows)
    return [row for row in rows if row["state"] in (_CURRENT if state == "printed" else [state])]


def _head(rows: list[Row]) -> Row:
    return _printed(rows)[-1]


def _kind(head: Row, part: Part) -> str:
    if head["identity"] is None:
        return ADDED
    if part.days:
        return "column"
    return "worksheet" if "student" in head["entry"].fields else "book"


def _is_sibling(old: OldBuild, part: Part, is_withdrawn: bool) -> bool:
    folders = [other.folder for other in old.build.parts]
    return all(folders) and part.folder not in folders and old.is_withdrawn == is_withdrawn


def _part(rows: list[Row], solutions: dict[str, Entry]) -> Part:
    head, printed = _head(rows), _printed(rows)
    entries = [row["entry"] for row in printed]
    editions: dict[str, EditionRecord] = {}
    for row in sorted(printed, key=lambda row: (row["date"] or "", row["entry"].number)):
        answered = json.loads(row.get("editions") or "{}") or {"": row["follows"]}
        for name, follows in answered.items():
            previous = [solutions[follows]] if follows and follows in solutions else []
            editions.setdefault(name, EditionRecord({}, previous, True))
    rejected = [row["entry"] for row in rows if row["state"] == "rejected"]
    contents = Contents(entries, rejected, editions, [])
    days = [date.fromisoformat(row["date"]) for row in printed if row["date"]]
    is_column = bool(days) and head["series"] is not None
    listed = _PART_FOLDER.fullmatch(head["publication"])
    stated = head.get("first_number")
    return Part(
        id=head["identity"] or f"{ADDED}-{head['id']}",
        signature=signature_of(entries),
        load=lambda: contents,
        folder=listed[2] if listed else "",
        number=int(listed[3]) if listed else None,
        title=head["title"],
        label=head.get("label") or "",
        seed=head["seed"] or 0,
        series=head["series"] if is_column else None,
        days=Days(min(days), max(days)) if is_column else None,
        # Format 1 shows only where a month's numbers began.
        first_number=min(entry.number for entry in entries) if stated is None else stated or None,
    )


def upgraded_edition(stored: list[Any], entries: list[Entry]) -> list[Any]:
    """Return an edition's stored record, with what format 4 added if it lacks that.

    Format 3 held no answer back. It printed each in the next issue, or else owed none.
    """
    _, _, answers_next_day, *added = stored
    if added:
        return stored
    settled = [] if answers_next_day else [entry for entry in entries if entry.day]
    return [*stored, [], {entry.slot: {"answer_due": str(entry.day)} for entry in settled}]


def upgraded_manifest(fields: dict[str, Any], near: date | None) -> dict[str, Any]:
    """Return a manifest's fields as the latest format has them.

    A worksheet's date was stored only as it is printed, with no year, so it is taken to be `near`.
    """
    if fields["format"] >= FIRST_WITH_BUILDS:
        return fields
    asked = fields.get("print")
    asked = asked if isinstance(asked, dict) else {}
    added: dict[str, Any] = {"is_upgraded": True}
    if barcode := asked.get("barcode"):
        added["isbn"] = str(barcode)[:13]
    if (printer := asked.get("printer")) and printer != "home":
        added["is_for_sale"] = True
    if near and isinstance(words := asked.get("dated"), list) and words:
        added["date"] = _day_in(str(words[-1]), near)
    return fields | added


def _day_in(printed: str, near: date) -> str | None:
    locales = [read_locale(language) for language in shipped("locales")]
    months = {say(f"date.month.{at}"): at for say in locales for at in range(1, 13)}
    named = [name for name in months if name in printed]
    if not (named and (numbers := re.findall(r"\d+", printed))):
        return None
    month, days = months[max(named, key=len)], []
    for year in range(near.year - 1, near.year + 2):
        try:
            days.append(date(year, month, int(numbers[-1])))
        except ValueError:  # it is not a leap year
            continue
    return str(min(days, key=lambda day: abs(day - near))) if days else None


def old_backups(folder: Path) -> Iterator[tuple[int, Path]]:
    """Yield the manifests that earlier releases kept beside the current one, with their numbers."""
    for path in folder.glob("puzzles.backup-*.json"):
        if match := _BACKUP.fullmatch(path.name):
            yield int(match[1]), path


def backup_moves(root: Path, folder: Path, current: set[str]) -> dict[str, str]:
    """Return the moves that take a folder's old backup manifests into `earlier`.

    The dated files that a backup lists go with it, unless they are in `current`.
    """
    within = "".join(f"{name}/" for name in folder.relative_to(root).parts)
    moves: dict[str, str] = {}
    for number, path in sorted(old_backups(folder), reverse=True):
        home = f"{EARLIER}/backup-{number}/{within}"
        moves[within + path.name] = home + FILE
        listed = re.findall(
            r'"(\d{4}-\d\d-\d\d[\w.-]*\.\w+)"', path.read_text(errors="replace", encoding="utf-8")
        )
        for name in set(listed) - current:
            if (folder / name).is_file():
                moves.setdefault(within + name, home + name)
    return moves
