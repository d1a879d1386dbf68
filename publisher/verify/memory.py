"""Remembers which pages of a book have passed, so that a rebuild reads only those that changed.

A record is a list of page keys in the user's cache, named after the manifest that passed with them.
It holds no result but that. So a record that is lost, stale or damaged matches fewer pages, and
those are read.
"""

from collections.abc import Container, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from publisher.base.manifest import FILE
from publisher.base.resources import NAME
from publisher.verify.claims import Claims
from publisher.verify.examine import Examined
from publisher.verify.keys import page_keys
from publisher.verify.read.shapes import has_drawings

MOST_RECORDS = 500
_NO_CACHE = OSError, RuntimeError  # the second is for a user who has no home folder


def records_folder() -> Path:
    return user_cache_path(NAME, appauthor=False) / "verified"


class Recalled:
    """The pages of one book that have passed before, and the keys to save if the book passes."""

    def __init__(
        self, manifest: Path | None = None, keys: Mapping[int, str] = {}, known: Container[str] = ()
    ) -> None:
        self._manifest, self._keys = manifest, dict(keys)
        self.passed = frozenset(page for page, key in keys.items() if key in known)

    def read(self, page: Examined) -> None:
        """Drop the key of a page that has been read, if the checks of other pages will need it.

        Blank pages are counted in runs, and a drawn symbol must mean the same on every page.
        """
        if page.is_blank or any(map(has_drawings, page.layout.symbols)):
            self._keys.pop(page.sheet.number, None)

    def save(self) -> None:
        """Record that the book has passed, and delete the oldest records."""
        if not (self._manifest and self._keys):
            return
        with suppress(*_NO_CACHE):
            record = _record_for(self._manifest)
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_text("\n".join(self._keys.values()), "ascii")
            by_age = sorted(record.parent.glob("*.keys"), key=lambda path: path.stat().st_mtime)
            for old in by_age[:-MOST_RECORDS]:
                old.unlink()


class Memory(NamedTuple):
    """Where a build's new files are, and where the last build's are."""

    new: Path
    last: Path

    def recall(self, book: Path, claims: Claims) -> Recalled:
        """Find the pages of a new book that passed in the book that it is to replace."""
        manifest, known = book.with_name(FILE), set[str]()
        with suppress(*_NO_CACHE):
            record = _record_for(self.last / manifest.relative_to(self.new))
            known.update(record.read_text("ascii", errors="replace").split())
        return Recalled(manifest, page_keys(book, claims), known)


def _record_for(manifest: Path) -> Path:
    return records_folder() / f"{sha256(manifest.read_bytes()).hexdigest()[:32]}.keys"
