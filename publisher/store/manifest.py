"""`puzzles.json`, read: what a build printed, and so what the next build keeps."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from publisher.config.settings.publication import DateRange
from publisher.errors import InputError, Invalid, Place, Problem
from publisher.formats.manifest import FILE, MOST_BYTES, is_sealed, manifest_fields
from publisher.job import checkpoint
from publisher.store.entries import Entry, entry_from, fields_of, identity_for, issue_from
from publisher.store.spellings import folded
from publisher.textfile import is_same_file, read_text

_FIX = (
    "It has not been touched. Put back a good copy, or build with --fresh, which makes new "
    "puzzles and keeps this file as a backup. To change one puzzle, use --replace and its number."
)
_TYPES = {
    **dict.fromkeys(("id", "title", "label", "series", "edition", "config"), str),
    **dict.fromkeys(("volume", "count", "first_number", "numbered_from"), int),
    **dict.fromkeys(("digests", "other_dates", "previous", "volumes"), dict),
    **dict.fromkeys(("files", "rejected", "dates"), list),
}


class Manifest:
    """Any format's. What format 1 lacks is empty, but for the id, which is worked out."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fields = fields = manifest_fields(path, _FIX)
        for key, kind in _TYPES.items():
            if not isinstance(fields.get(key), kind | None):
                raise InputError(Problem(f'Its "{key}" is damaged.', _FIX, Place(str(path))))
        self.seed: int = fields["seed"]
        self.puzzles = self._entries(fields["puzzles"], "Puzzle {}")
        self.rejected = self._entries(fields.get("rejected") or [], "Rejected puzzle {}")
        self.previous: dict[str, Any] | None = fields.get("previous")
        if self.previous:
            self._entries([self.previous], "The previous issue", issue_from)
        self.id: str = fields.get("id") or identity_for(each.puzzle for each in self.puzzles)
        self.title: str = fields.get("title") or ""
        self.edition: str = fields.get("edition") or ""
        self.volume: int | None = fields.get("volume")

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def home(self) -> Path:
        """Its publication's folder, which is the one above if it is still an edition's."""
        folder = self.folder.resolve()
        return folder.parent if _is_named_after(folder, self.edition) else folder

    @property
    def dates(self) -> tuple[str, str] | None:
        """A column's first and last days, with or without an issue."""
        days = [
            str(each)
            for each in self.fields.get("dates") or (each.day for each in self.puzzles if each.day)
        ]
        return (min(days), max(days)) if days else None

    @cached_property
    def is_as_built(self) -> bool:
        """Whether it is in the latest format, and nobody has edited it."""
        return is_sealed(read_text(self.path, MOST_BYTES))

    @property
    def files(self) -> dict[str, str | None]:
        """The files that builds have made beside it, each with its digest if that was kept."""
        digests = {**(self.fields.get("other_dates") or {}), **(self.fields.get("digests") or {})}
        names = [*(self.fields.get("files") or ()), *digests]
        return {name: digests.get(name) for name in names if _is_file_name(name)}

    def files_outside(self, dates: DateRange | None) -> dict[str, str | None]:
        """A column's files for days outside these. They stay, as they may be yet to print."""
        days = tuple(str(each.day) for each in self.puzzles if each.day)
        carried = self.fields.get("other_dates") or {}
        return {
            name: digest
            for name, digest in self.files.items()
            if dates
            and (name.startswith(days) or name in carried)
            and not str(dates.first) <= name[:10] <= str(dates.last)
            and (self.folder / name).exists()
        }

    @property
    def lacking(self) -> int:
        """How many puzzles have been deleted from it. Format 1 shows that only by gaps."""
        spans: dict[str, list[int]] = {}
        for each in self.puzzles:
            spans.setdefault(each.sheet, []).append(each.number or 0)
        is_dated = any(each.day for each in self.puzzles)
        due = sum(max(each) - (min(each) - 1 if is_dated else 0) for each in spans.values())
        return max(0, (self.fields.get("count") or due) - len(self.puzzles))

    def _entries(
        self, listed: list[Any], name: str, read: Callable[[Any], Any] = entry_from
    ) -> list[Entry]:
        entries = []
        for number, fields in enumerate(listed, 1):
            checkpoint()
            try:
                entries.append(read(fields))
            except Invalid as mistake:
                cause = f"{name.format(number)} has been changed. {mistake.cause}"
                raise InputError(Problem(cause, _FIX, self._place_of(fields))) from None
        return entries

    def _place_of(self, fields: Any) -> Place:
        text = fields.get("givens") if isinstance(fields, dict) else None
        lines = enumerate(read_text(self.path, MOST_BYTES).splitlines(), 1)
        holding = (number for number, line in lines if isinstance(text, str) and text in line)
        return Place(str(self.path), next(holding, None))


def is_plain_name(name: object) -> bool:
    """Whether it names a file in a folder, and cannot lead out of it."""
    return (
        isinstance(name, str) and bool(re.fullmatch(r"[^/\\:\0]+", name)) and name.strip(".") != ""
    )


def _is_file_name(name: object) -> bool:
    """A plain one, or one in a folder that a build makes."""
    return isinstance(name, str) and is_plain_name(re.sub("^(listing|images)/", "", name))


def manifests_at(folder: Path, editions: Collection[str], or_none: bool = False) -> list[Manifest]:
    """A publication's manifests: the folder's own, and those of its editions, present or past.

    With `or_none`, one that cannot be read is left out.
    """
    found = []
    for each in [folder, *sorted(folder.glob("*/"))]:
        is_due = each == folder or any(_is_named_after(each, name) for name in editions)
        try:
            if (each / FILE).exists() and (is_due or _is_an_editions(each)):
                found.append(Manifest(each / FILE))
        except (InputError, OSError):
            if is_due and not or_none:
                raise
    return found


def holds_any(folder: Path, entries: Iterable[Entry], apart_from: Sequence[Manifest]) -> bool:
    """Whether the publication in a folder has any of these puzzles, in other files than those."""
    if any(is_same_file(folder, each) for own in apart_from for each in (own.folder, own.home)):
        return False
    puzzles = {each.puzzle for each in entries}
    return any(
        each.puzzle in puzzles
        for manifest in manifests_at(folder, (), or_none=True)
        for each in manifest.puzzles
    )


def has_puzzle(path: Path, entry: Entry) -> bool:
    """A quick look at whether a manifest lists a puzzle."""
    fields = fields_of(entry)
    try:
        listed = manifest_fields(path, _FIX)["puzzles"]
    except InputError:
        return False
    keys = "givens", "solution"
    return any(
        isinstance(each, dict) and all(each.get(key) == fields[key] for key in keys)
        for each in listed
    )


def _is_an_editions(folder: Path) -> bool:
    return _is_named_after(folder, manifest_fields(folder / FILE, _FIX).get("edition"))


def _is_named_after(folder: Path, edition: object) -> bool:
    """A folder keeps its first spelling where the file system ignores the difference."""
    return isinstance(edition, str) and folded(edition) == folded(folder.name) != ""
