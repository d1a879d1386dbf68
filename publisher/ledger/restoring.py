"""Bringing into the ledger what it lacks: a folder of builds, or a plain file of puzzles."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.base.errors import InputError
from publisher.base.manifest import EARLIER, FILE
from publisher.base.textfile import as_path, is_same_file
from publisher.ledger.column import days_cut
from publisher.ledger.entries import Entry, short_id
from publisher.ledger.ledger import Ledger
from publisher.ledger.manifest import Manifest, manifest_folders, parts_in
from publisher.ledger.migration import ADDED, ADDED_TITLE, old_backups
from publisher.ledger.records import Build, Contents, Part, printing_number, signature_of
from publisher.puzzles.values import Puzzle


class Export(NamedTuple):
    """The files of one printing, in a build's folder or in one under its `earlier`."""

    root: Path
    manifests: list[Manifest]
    parts: list[Part]
    damaged: dict[Path, InputError]

    @property
    def signature(self) -> frozenset[str]:
        return frozenset(part.signature for part in self.parts)


def export_in(root: Path, editions: Collection[str] = (), near: date | None = None) -> Export:
    """Read the manifests of one build. `editions` names those that it is expected to have."""
    return _export(root, (folder / FILE for folder in manifest_folders(root, editions)), near)


def _export(root: Path, paths: Iterable[Path], near: date | None) -> Export:
    manifests, damaged = [], {}
    for path in paths:
        try:
            if path.exists():
                manifests.append(Manifest(path, near))
        except InputError as error:
            damaged[path] = error
    return Export(root, manifests, parts_in(root, manifests), damaged)


def earlier_exports(root: Path, near: date | None = None) -> Iterator[Export]:
    """Yield the superseded printings that a build's folder holds, the oldest first."""
    backups: dict[int, list[Path]] = {}
    for folder in manifest_folders(root):
        for number, path in old_backups(folder):
            backups.setdefault(number, []).append(path)
    exports = [_export(root, backups[number], near) for number in sorted(backups)]
    for folder in sorted((root / EARLIER).glob("*/"), key=_age):
        exports.append(export_in(folder, (), near))
    return (export for export in exports if export.parts)


def _age(folder: Path) -> tuple[bool, list[int]]:
    numbers = [int(digits) for digits in re.findall(r"\d+", folder.name)]
    return folder.name.startswith("printing"), numbers


def build_holding(ledger: Ledger, export: Export, home: str) -> Build | None:
    """Return the latest build that printed a folder's puzzles, or None.

    `home` is the ledger's name for the folder, and a build made there is preferred. If the
    manifests have been edited, a part's id is enough to match it.
    """
    signatures, ids = export.signature, {part.id for part in export.parts}
    is_edited = any(manifest.is_edited for manifest in export.manifests)
    holding = [
        build
        for build in ledger.builds
        if any(
            part.signature in signatures or (is_edited and part.id in ids) for part in build.parts
        )
    ]
    return max(
        holding,
        key=lambda build: (build.folder == home, len(build.signature & signatures), build.row),
        default=None,
    )


def still_holds(ledger: Ledger, build: Build, export: Export) -> bool:
    """Tell whether a build's original folder still holds any volume found in a copy elsewhere."""
    original, ids = ledger.path_of(build.folder), {part.id for part in export.parts}
    if is_same_file(original, export.root):
        return False
    with suppress(InputError, OSError):  # it may lie where the web app does not go
        return any(part.id in ids for part in export_in(original).parts)
    return False


def restore_folder(ledger: Ledger, export: Export, near: date | None = None) -> int:
    """Record the printings in a folder that the ledger does not have, and return how many."""
    home = ledger.name_for(export.root)
    known = build_holding(ledger, export, home)
    # Before the ledger was always on, two configs with one seed made two books of one id.
    is_upgraded = all(manifest.fields.get("is_upgraded") for manifest in export.manifests)
    if known and not (is_upgraded and not known.days and still_holds(ledger, known, export)):
        days = {part.id: part.day for part in export.parts if is_upgraded}
        dated = tuple(replace(part, day=part.day or days.get(part.id)) for part in known.parts)
        if dated != known.parts:  # an old ledger lacks a worksheet's date
            ledger.add(replace(known, parts=dated))
        return 0
    before, publication = list(ledger.builds), None
    ids = set() if known else {part.id for part in export.parts}
    for build in before:
        if any(part.id in ids for part in build.parts):
            publication = build.publication
    for found in (*earlier_exports(export.root, near), export):
        is_column = any(part.days for part in found.parts)
        for parts in [[part] for part in found.parts] if is_column else [found.parts]:
            if not parts:
                continue
            own = _column_for(ledger, parts[0], home) if is_column else publication
            is_stale = any(
                b.publication == own and b.is_superseded_by(parts[0].days) for b in before
            )
            if found is export or not is_stale:
                own = _record(ledger, found, parts, own, home)
                publication = publication if is_column else own
    return len(ledger.builds) - len(before)


def _column_for(ledger: Ledger, part: Part, home: str) -> int | None:
    """Return the publication that a column's month belongs to, or None.

    It must have the same series name, and no other folder's build on the same dates.
    """
    named = [
        build
        for build in ledger.builds
        if build.days and (not part.series or build.parts[0].series in (part.series, ""))
    ]
    full = {
        build.publication
        for build in named
        if build.folder != home
        and build.is_superseded_by(part.days)
        and build.parts[0].id != part.id
    }
    answered = {
        entry.key for edition in part.load().editions.values() for entry in edition.previous
    }

    def claim(build: Build) -> tuple[bool, bool, int]:
        is_answered = any(entry.key in answered for entry in build.parts[0].entries)
        return is_answered, build.folder == home, build.row

    free = [build for build in named if build.publication not in full]
    return max(free, key=claim).publication if free else None


def _record(
    ledger: Ledger, export: Export, parts: Sequence[Part], publication: int | None, home: str
) -> int:
    publication = publication or ledger.new_publication()
    builds, first = ledger.builds_of(publication), export.manifests[0]
    config = first.fields.get("config") if ledger.name_for(export.root) == home else None
    build = Build(
        publication=publication,
        printing=printing_number(builds, parts),
        kind=first.fields.get("kind") or "book",
        folder=home,
        config=ledger.name_for(first.folder / as_path(config)) if config else None,
        parts=tuple(replace(part, cut=days_cut(builds, part, home, date.min)) for part in parts),
        made=first.written,
    )
    return ledger.add(build).publication


def add_puzzles(ledger: Ledger, puzzles: Iterable[Puzzle], file: str) -> tuple[int, int]:
    """Record puzzles that were printed elsewhere, and return the counts of new and known ones."""
    new: dict[int, list[Entry]] = {}
    known = 0
    for number, puzzle in enumerate(puzzles, 1):
        entry = Entry.ungraded(puzzle, number)
        entry.puzzle = puzzle
        alike = new.setdefault(entry.fingerprint, [])
        if any(other.repeats(puzzle) for other in alike) or ledger.appearances(
            puzzle, entry.fingerprint
        ):
            known += 1
        else:
            alike.append(entry)
    entries = [entry for alike in new.values() for entry in alike]
    if entries:
        contents, signature = Contents(entries, [], {}, []), signature_of(entries)
        part = Part(
            id=short_id([signature]), signature=signature, load=lambda: contents, title=ADDED_TITLE
        )
        publication = ledger.new_publication()
        ledger.add(
            Build(publication=publication, printing=1, kind=ADDED, folder=file, parts=(part,))
        )
    return len(entries), known
