"""What the `ledger` command does: add puzzles, restore publications, list them and withdraw one."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from publisher.errors import InputError, Place, Problem, Warn, as_typed, listing, quoted
from publisher.formats.found import Found
from publisher.formats.manifest import FILE, folders_with_manifests, manifest_fields
from publisher.formats.reading import puzzles_in, sound_puzzles
from publisher.formats.record import puzzle_fields
from publisher.model.equivalence import fingerprint
from publisher.model.variant import Variant
from publisher.store.ledger.file import Appearance, Ledger
from publisher.store.ledger.history import identity_in
from publisher.store.ledger.recording import Record
from publisher.store.ledger.states import CURRENT, PRINTED, REJECTED, REPLACED, WITHDRAWN
from publisher.store.manifest import Manifest
from publisher.textfile import as_text

_BACKUP = re.compile(r"puzzles\.backup-\d+\.json")


class Added(NamedTuple):
    new: int
    known: int


class Listed(NamedTuple):
    """One publication, or one plain file that was added."""

    name: str  # its folder, with its id where others have had that folder too
    identity: str | None
    folder: str
    title: str
    puzzles: int
    first: str | None  # a column's dates
    last: str | None
    state: str  # "withdrawn", "superseded" or nothing


def add(ledger: Ledger, path: Path, variant: Variant | None, warn: Warn) -> Added:
    """Add a puzzle file, a manifest, or every manifest under a folder: all of it, or nothing."""
    if path.is_dir():
        folders = list(folders_with_manifests(path))
        if not folders:
            fix = "Name the folder that your builds are in, or a file of puzzles."
            raise InputError(Problem(f"There is no {FILE} in {path} or below it.", fix))
        every = list(map(_newest_first, folders))
        counts = [_restore(ledger, each[0]) for each in every]
        counts += [
            _restore(ledger, each[at], each[:at]) for each in every for at in range(1, len(each))
        ]
        added = Added(*map(sum, zip(*counts, strict=True)))
    elif _is_manifest(path):
        manifest, current = Manifest(path), path.with_name(FILE)
        added = _restore(ledger, manifest, [Manifest(current)] if current.exists() else [])
    else:
        added = _add_puzzles(
            ledger, sound_puzzles(puzzles_in(path, warn, variant)), as_text(path.name)
        )
    ledger.commit()
    return added


def publications(ledger: Ledger) -> list[Listed]:
    rows = ledger.sql.execute(
        f"SELECT identity, publication, title, COUNT(*), MIN(date), MAX(date), SUM({CURRENT}), "
        f"MIN(state IN ('{WITHDRAWN}', '{REJECTED}')) FROM puzzles "
        "GROUP BY identity, CASE WHEN identity IS NULL THEN publication END ORDER BY MIN(id)"
    ).fetchall()
    found = []
    for identity, folder, title, count, first, last, current, is_withdrawn in rows:
        if identity:  # rows that a rebuild dropped still have the folder and title of their day
            latest = f"identity = ? ORDER BY {CURRENT} DESC, id DESC LIMIT 1"
            (row,) = ledger.rows(latest, identity)
            folder, title = row.publication, row.title
        state = "" if current else WITHDRAWN if is_withdrawn else "superseded"
        found.append(Listed(folder, identity, folder, title, current or count, first, last, state))
    sharing = Counter(each.folder for each in found)
    return [
        each._replace(name=f"{each.folder}@{each.identity}")
        if sharing[each.folder] > 1 and each.identity
        else each
        for each in found
    ]


def publication_named(ledger: Ledger, typed: str) -> Listed:
    """The one publication that a name, an id, a folder or a title picks out."""
    every, folder = publications(ledger), ledger.name_for(Path(typed))
    exact = [
        each for each in every if typed in (each.name, each.identity, f"{each.title} ({each.name})")
    ]
    loose = [
        each
        for each in every
        if each.folder in (typed, folder) or each.title.casefold() == typed.casefold()
    ]
    found = exact or [each for each in loose if each.state != WITHDRAWN] or loose
    if len(found) == 1:
        return found[0]
    place = Place(str(ledger.path))
    if found:
        fix = f"Name one of them: {listing(as_typed(each.name) for each in found)}."
        raise InputError(
            Problem(f"{quoted(typed)} could be {len(found)} publications.", fix, place)
        )
    fix = f"Use a name in brackets from: publisher ledger list {as_typed(ledger.path)}"
    raise InputError(Problem(f"It has no publication {quoted(typed)}.", fix, place))


def withdraw(ledger: Ledger, typed: str) -> Listed:
    """Say that a publication never went out. Its puzzles are free again, but for rejected ones."""
    found = publication_named(ledger, typed)
    own = "identity IS ? AND (identity IS NOT NULL OR publication = ?) AND state != ?"
    ledger.set_state(WITHDRAWN, own, found.identity, found.folder, REJECTED)
    ledger.commit()
    return found


def _is_manifest(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            if b'"format"' not in stream.read(200) or not path.is_file():
                return False
        return "kind" in manifest_fields(path, "")
    except (InputError, OSError):  # reading it for its puzzles will say what is wrong
        return False


def _restore(ledger: Ledger, manifest: Manifest, later: Sequence[Manifest] = ()) -> Added:
    """Record a build as it would have recorded itself.

    A backup adds only the puzzles that are not known. They are still in print if they are of an
    earlier month, whose dates none of the `later` manifests in its folder covers.
    """
    known_as, dates = identity_in(ledger, manifest), manifest.dates
    fields = {"id": known_as, **manifest.fields}
    is_backup = _BACKUP.fullmatch(manifest.path.name)
    if is_backup:
        pairs = zip(fields["puzzles"], manifest.puzzles, strict=True)
        fields["puzzles"] = [
            listed for listed, entry in pairs if not ledger.appearances(entry.puzzle)
        ]
    record = Record(ledger, [fields], ledger.name_for(manifest.home), None)
    record.write(known_as, merge=True)
    if is_backup:
        covered = [each.dates for each in later if each.dates]
        is_ousted = not dates or any(
            first <= dates[1] and dates[0] <= last for first, last in covered
        )
        record.confirm_beside(REPLACED if is_ousted else PRINTED)
    elif dates and manifest.edition:
        record.confirm_beside()
    else:
        record.confirm(dates)
    return Added(record.added, len(manifest.puzzles) - record.added)


def _newest_first(folder: Path) -> list[Manifest]:
    backups = [each for each in folder.iterdir() if _BACKUP.fullmatch(each.name)]
    backups.sort(key=lambda each: int(each.stem.rpartition("-")[2]), reverse=True)
    return [Manifest(each) for each in (folder / FILE, *backups) if each.exists()]


def _add_puzzles(ledger: Ledger, puzzles: Iterable[Found], file: str) -> Added:
    new = known = 0
    for number, found in enumerate(puzzles, 1):
        digest = fingerprint(found.puzzle)
        if any(row.state != WITHDRAWN for row in ledger.appearances(found.puzzle, digest)):
            known += 1
        else:
            entry = {"number": number, **puzzle_fields(found.puzzle)}
            ledger.put(Appearance(digest, entry, file, "Earlier puzzles", PRINTED))
            new += 1
    return Added(new, known)
