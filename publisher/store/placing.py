"""What must move for new files to take their places, with none lost that a build did not make."""

import os
from collections.abc import Collection, Container, Iterable, Mapping
from pathlib import Path

from publisher.config.settings.publication import DateRange
from publisher.errors import InputError, Problem
from publisher.formats.manifest import FILE
from publisher.model.puzzle import Puzzle
from publisher.store.folder import NEW, OLD, Folder, Rename
from publisher.store.manifest import Manifest
from publisher.textfile import digest_of


class Placing:
    """Plans one commit. Names are relative to the build's folder."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.moves: list[Rename] = []
        self.changed: list[str] = []  # files that differ from the last build's, or that it lacked
        self.retired: list[str] = []  # files that are no longer made
        self.backups: list[str] = []  # of manifests
        self.warnings: list[Problem] = []

    def put_edition(
        self,
        within: str,
        digests: Mapping[str, str],
        last: Manifest | None,
        also_ours: Collection[str],
        dates: DateRange | None,
        printed: Container[Puzzle],
    ) -> list[str]:
        """Plan for an edition's staged files, and give those that differ from the last build's."""
        is_unread = last is None and (self._folder.path / inside(within)).exists()  # it is damaged
        made, changed = last.files if last else {}, []
        for name, digest in digests.items():
            is_ours = name in made or name in also_ours or is_unread
            if self._put(inside(within, name), digest, made.get(name), is_ours):
                changed.append(inside(within, name))
        if last:
            self._retire(within, made.keys() - digests.keys() - last.files_outside(dates).keys())
        loses = last and not (
            last.is_as_built and all(each.puzzle in printed for each in last.puzzles)
        )
        manifest = inside(within)
        if is_unread or loses:
            self.backups.append(backup := self._folder.numbered_backup(manifest))
            self._folder.copy_aside(manifest, f"{NEW}/{backup}")
            self._folder.sync([backup])
            self.moves.append(Rename(f"{NEW}/{backup}", backup))
        self.moves.append(Rename(f"{NEW}/{manifest}", manifest, overwrites=is_unread or bool(last)))
        return changed

    def retire_edition(self, last: Manifest, dates: DateRange | None) -> None:
        """Plan to move aside an edition that is no longer made, or no longer made there."""
        within = last.folder.relative_to(self._folder.path).as_posix().removeprefix(".")
        self._retire(within, last.files.keys() - last.files_outside(dates).keys())
        self.backups.append(self._folder.numbered_backup(inside(within)))
        self.moves.append(Rename(inside(within), self.backups[-1]))

    def _put(self, name: str, digest: str, recorded: str | None, is_ours: bool) -> bool:
        """Plan for a staged file, and tell whether it differs from the last build's.

        `is_ours` says that a build made a file of this name, and `recorded` is its digest if known.
        """
        path, found = self._folder.path / name, None
        if os.path.lexists(path):
            found = digest_of(path) if path.is_file() else None
            if found and found in (digest, recorded):
                self.moves.append(Rename(name, f"{OLD}/{name}", found))
            elif not (is_ours and found):
                raise InputError(in_the_way(path, "no build here is known to have made it"))
            else:
                backup = self._folder.backup_name(name)
                self.moves.append(Rename(name, backup))
                if recorded:
                    cause = f"{path} had been changed since it was built."
                    fix = f"That version is now {self._folder.path / backup}."
                    self.warnings.append(Problem(cause, fix))
        self.moves.append(Rename(f"{NEW}/{name}", name))
        return digest != (recorded or found)

    def _retire(self, within: str, names: Iterable[str]) -> None:
        """Move aside files that a build made, so that none is taken for a current one."""
        for name in (inside(within, each) for each in sorted(names)):
            if (self._folder.path / name).is_file():
                self.moves.append(Rename(name, self._folder.backup_name(name)))
                self.retired.append(name)


def in_the_way(path: Path, reason: str) -> Problem:
    cause = f"The build would write {path}, but {reason}. It has been left as it is."
    return Problem(cause, "Move or rename it, or choose another folder with --out.")


def inside(folder: str, name: str = FILE) -> str:
    """A file's name within the build's folder, given that of its edition's folder."""
    return f"{folder}/{name}" if folder else name
