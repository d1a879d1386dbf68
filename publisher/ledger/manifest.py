"""A build's folder, read as an export of the ledger: its manifests, and the parts in them."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from publisher.base.errors import Action, InputError, Invalid, Place, Problem, either, worded
from publisher.base.job import checkpoint
from publisher.base.manifest import FILE, MOST_BYTES, files_in, is_sealed, manifest_fields
from publisher.base.spellings import folded
from publisher.base.textfile import read_text
from publisher.base.units import Size
from publisher.ledger.entries import Entry, day_from, id_for
from publisher.ledger.migration import upgraded_manifest
from publisher.ledger.records import (
    BILLING,
    Contents,
    Days,
    EditionRecord,
    FeatureStart,
    IsbnUse,
    Part,
    signature_of,
)

_FIX = worded(
    "It has not been touched. Put back a good copy, or ",
    either(
        "build with --fresh, which makes new puzzles and keeps this file in "
        "earlier. To change one puzzle, use --replace and its number.",
        "make new puzzles in a copy of the project:",
        Action("copy"),
    ),
)
_TYPES = {
    **dict.fromkeys(("id", "kind", "title", "label", "series", "edition", "config", "isbn"), str),
    **dict.fromkeys(("volume", "first_year", "first_number", "numbered_from"), int),
    **dict.fromkeys(("digests", "previous", "print", "features"), dict),
    **dict.fromkeys(("files", "rejected", "dates", "held"), list),
}
PART_FOLDER = re.compile(r"(volume|week)-\d+")


class Manifest:
    """One edition's `puzzles.json`, in the latest format whatever it was written in."""

    def __init__(self, path: Path, near: date | None = None) -> None:
        """Read the file, and raise InputError if it is damaged. See `upgraded_manifest`."""
        self.path, self.folder = path, path.parent
        fields = manifest_fields(path, _FIX)
        for key, kind in _TYPES.items():
            if not isinstance(fields.get(key), kind | None):
                raise self._fault(f'Its "{key}" is damaged.')
        self.is_sealed = is_sealed(read_text(path, MOST_BYTES))
        self.is_edited = "seal" in fields and not self.is_sealed
        self.fields = upgraded_manifest(fields, near)
        if not self.is_sealed or self.fields.get("is_upgraded"):
            self._check()

    def _check(self) -> None:
        """Check every entry of a manifest that is old, or that its seal does not vouch for."""
        fields = self.fields
        fields["puzzles"] = self._checked(fields["puzzles"], "Puzzle {}")
        fields["rejected"] = self._checked(fields.get("rejected") or [], "Rejected puzzle {}")
        if previous := fields.get("previous"):
            listed = self._checked(listed_previous(previous), "The previous issue")
            fields["previous"] = previous_fields(listed)
        if held := fields.get("held"):
            fields["held"] = self._checked(held, "Held puzzle {}")
        if not all(map(_is_start, (fields.get("features") or {}).values())):
            raise self._fault('Its "features" is damaged.')
        try:
            for day in (*(fields.get("dates") or ()), fields.get("date")):
                day_from(day)
        except Invalid as mistake:
            raise self._fault(mistake.cause) from None
        if not fields["puzzles"]:
            raise self._fault("It lists no puzzles.")
        fields["id"] = fields.get("id") or id_for(entry.puzzle for entry in self.puzzles)

    def _checked(self, listed: list[Any], name: str) -> list[dict[str, Any]]:
        checked = []
        for number, fields in enumerate(listed, 1):
            checkpoint()
            try:
                checked.append(Entry.checked(fields).fields)
            except Invalid as mistake:
                cause = f"{name.format(number)} has been changed. {mistake.cause}"
                raise self._fault(cause, self._line_of(fields)) from None
        return checked

    def _fault(self, cause: str, line: int | None = None) -> InputError:
        return InputError(Problem(cause, _FIX, Place(str(self.path), line)))

    def _line_of(self, fields: Any) -> int | None:
        text = fields.get("givens") if isinstance(fields, dict) else None
        lines = enumerate(read_text(self.path, MOST_BYTES).splitlines(), 1)
        holding = (number for number, line in lines if isinstance(text, str) and text in line)
        return next(holding, None)

    @property
    def puzzles(self) -> list[Entry]:
        return [Entry(fields) for fields in self.fields["puzzles"]]

    @property
    def written(self) -> date:
        """The day on which the file was last changed."""
        return date.fromtimestamp(self.path.stat().st_mtime)

    @property
    def files(self) -> dict[str, str | None]:
        return files_in(self.fields)

    @property
    def holds_answers_back(self) -> bool:
        """Whether it has the solution of a puzzle whose own answer day is after its last issue."""
        puzzles = self.puzzles
        last = puzzles[-1].day or date.max
        held = [*puzzles, *map(Entry, self.fields.get("held") or ())]
        return any(entry.answer_due and entry.answer_due > last for entry in held)

    @property
    def home(self) -> Path:
        """The folder of the manifest's part. For a named edition, that is the parent folder."""
        is_edition = is_named_after(self.folder, self.fields.get("edition"))
        return self.folder.parent if is_edition else self.folder


def _is_start(numbers: object) -> bool:
    return isinstance(numbers, list) and [type(number) for number in numbers] == [int, int]


def is_named_after(folder: Path, edition: object) -> bool:
    # A folder keeps its first spelling where the file system ignores the difference.
    return isinstance(edition, str) and folded(edition) == folded(folder.name) != ""


def listed_previous(previous: dict[str, Any]) -> list[Any]:
    """Return the puzzles of a column's previous issue, from a manifest's `previous` field.

    The field is the day's last puzzle, with any others under `with`.
    """
    others = previous.get("with")
    last = {key: value for key, value in previous.items() if key != "with"}
    return [*(others if isinstance(others, list) else ()), last]


def previous_fields(listed: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Return the manifest field that lists the puzzles of a column's previous issue."""
    *others, last = listed
    return {**last, "with": others} if others else last


def manifest_folders(root: Path, editions: Collection[str] = ()) -> Iterator[Path]:
    """Yield the folders of one build: its own, its volumes' or weeks', and their editions'."""
    homes = [inner for inner in sorted(root.glob("*/")) if PART_FOLDER.fullmatch(inner.name)]
    for home in (root, *homes):
        yield home
        for inner in sorted(home.glob("*/"), key=str):
            if inner not in homes and _is_edition_folder(inner, editions):
                yield inner


def _is_edition_folder(folder: Path, editions: Collection[str]) -> bool:
    if any(is_named_after(folder, name) for name in editions):
        return True
    try:
        path = folder / FILE
        return path.exists() and is_named_after(folder, manifest_fields(path, "").get("edition"))
    except (InputError, OSError):
        return False


def part_folder(root: Path, manifest: Manifest) -> str:
    """Return the folder of a manifest's volume or week within its build's, if it has one."""
    names = manifest.folder.relative_to(root).parts
    return names[0] if names and PART_FOLDER.fullmatch(names[0]) else ""


def parts_in(root: Path, manifests: Sequence[Manifest]) -> list[Part]:
    """Return a record of each book, week or month that the manifests in a build's folder list."""
    grouped: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for manifest in manifests:
        key = part_folder(root, manifest), manifest.fields["id"]
        grouped.setdefault(key, []).append(manifest.fields)
    parts = [part_of(editions, folder) for (folder, _), editions in grouped.items()]
    return sorted(parts, key=lambda part: part.number or 0)


def part_of(
    manifests: Sequence[dict[str, Any]], folder: str, pupils: Sequence[dict[str, Any]] = ()
) -> Part:
    """Return the ledger's record of one book, week or month, from its editions' manifests."""
    head, entries, editions = manifests[0], dict[object, Entry](), {}
    for fields in manifests:
        name = fields.get("edition") or ""
        for listed in fields["puzzles"]:
            entry = Entry(listed, ())
            entry = entries.setdefault((entry.sheet, entry.number, entry.key), entry)
            entry.editions += (name,)
        editions[name] = _edition_record(fields)
    rejected = [Entry(listed) for listed in head.get("rejected") or ()]
    contents = Contents(list(entries.values()), rejected, editions, list(pupils))
    is_column = head.get("kind") == "column"
    dates = head.get("dates") or [entry.day for entry in contents.entries]
    days = [day for text in dates if (day := day_from(text))] if is_column else []
    return Part(
        id=head["id"],
        signature=signature_of(contents.entries),
        load=lambda: contents,
        folder=folder,
        title=head.get("title") or "Earlier puzzles",
        label=head.get("label") or "",
        number=head.get("volume"),
        day=day_from(head.get("date")),
        seed=head["seed"],
        first_year=head.get("first_year"),
        isbns=tuple(_isbn_use(fields) for fields in manifests if fields.get("isbn")),
        series=(head.get("series") or "") if is_column else None,
        days=Days(min(days), max(days)) if days else None,
        first_number=head.get("first_number") or None,
        numbered_from=head.get("numbered_from"),
        features=tuple(
            FeatureStart(name, stated or None, first)
            for name, (stated, first) in (head.get("features") or {}).items()
        ),
    )


def _edition_record(fields: dict[str, Any]) -> EditionRecord:
    asked = fields.get("print") or {}
    is_same_day, billing = asked.get("answer_day") == "same", {}
    for listed in fields["puzzles"] if fields.get("kind") == "column" else ():
        usual = {"answer_due": listed.get("date")} if is_same_day else {}
        if own := usual | {key: listed[key] for key in BILLING if key in listed}:
            billing[str(listed.get("slot"))] = own
    previous = listed_previous(fields["previous"]) if fields.get("previous") else []
    return EditionRecord(
        files_in(fields),
        [*map(Entry, previous)],
        asked.get("answers", True) and not is_same_day,
        [*map(Entry, fields.get("held") or ())],
        billing,
    )


def _isbn_use(fields: dict[str, Any]) -> IsbnUse:
    asked = fields.get("print") or {}
    form = form_of(asked.get("binding", "paperback"), Size(*asked.get("trim", (0, 0))))
    return IsbnUse(fields["isbn"], form if fields.get("is_for_sale") else "")


def form_of(binding: str, trim: Size) -> str:
    """Describe a binding and trim, as in "6 x 9 in paperback".

    Editions with the same description may share an ISBN.
    """
    width, height = (round(round(side, 3) / 72, 2) for side in trim)
    return f"{width:g} x {height:g} in {binding}"
