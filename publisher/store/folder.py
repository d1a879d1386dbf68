"""A build's folder. New files wait in a hidden folder inside it, and are then moved into place.

The moves are written down before the first is made, so that a build that is killed among them can
be finished by the next.
"""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from publisher.confinement import permitted
from publisher.errors import Place, Problem, PublisherError, Warn
from publisher.formats.manifest import BACKUPS, MOVES, WORK
from publisher.job import checkpoint
from publisher.store.locking import exclusive
from publisher.store.manifest import is_plain_name
from publisher.store.writing import writing
from publisher.textfile import digest_of
from publisher.workers.interrupts import uninterrupted

SYNCS_AT_ONCE = 16
NEW, OLD = f"{WORK}/new", f"{WORK}/old"


class Rename(NamedTuple):
    """Both ends are relative to the folder, with forward slashes."""

    source: str
    target: str
    digest: str = ""  # of a file that is on its way to be deleted
    overwrites: bool = False  # for a manifest, which is never missing even for a moment


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.work, self.staged = path / WORK, path / NEW

    @contextmanager
    def create(self, name: str) -> Iterator[BinaryIO]:
        """A new file, which is staged."""
        with writing(self.path / name):
            (self.staged / name).parent.mkdir(parents=True, exist_ok=True)
            with (self.staged / name).open("wb") as stream:
                yield stream

    def sync(self, names: Sequence[str]) -> None:
        """Wait until these staged files are on the disk. For many, the waits overlap."""
        if len(names) <= SYNCS_AT_ONCE:
            for name in names:
                self._sync(name)
            return
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(SYNCS_AT_ONCE) as threads:
            for start in range(0, len(names), 4 * SYNCS_AT_ONCE):
                checkpoint()
                list(threads.map(self._sync, names[start : start + 4 * SYNCS_AT_ONCE]))

    def copy_aside(self, name: str, copy: str) -> None:
        permitted(self.path / copy)
        with writing(self.path / name):
            (self.path / copy).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.path / name, self.path / copy)

    def backup_name(self, name: str) -> str:
        """A free name for a file, under `backups` in its own folder."""
        file = PurePosixPath(name)
        return self._free(file.parent / BACKUPS / file.name, f"{file.stem}-{{}}{file.suffix}", 2)

    def numbered_backup(self, name: str) -> str:
        """A free name beside a file, such as puzzles.backup-1.json."""
        file = PurePosixPath(name)
        pattern = f"{file.stem}.backup-{{}}{file.suffix}"
        return self._free(file.with_name(pattern.format(1)), pattern, 2)

    def commit(self, moves: Sequence[Rename]) -> None:
        """Make all of these moves, or none."""
        with uninterrupted():
            with writing(self.path), (self.staged / MOVES).open("w", encoding="ascii") as stream:
                json.dump(moves, stream)
                stream.flush()
                os.fsync(stream.fileno())
            self._move(f"{NEW}/{MOVES}", f"{WORK}/{MOVES}")
            done: list[Rename] = []
            try:
                for move in moves:
                    if move.overwrites:
                        self.copy_aside(move.target, f"{OLD}/{move.target}")
                    self._move(move.source, move.target)
                    done.append(move)
            except PublisherError:
                for move in reversed(done):
                    if move.overwrites:
                        self._move(f"{OLD}/{move.target}", move.target)
                    else:
                        self._move(move.target, move.source)
                (self.work / MOVES).unlink()
                raise
            (self.work / MOVES).unlink()

    def finish_stopped_commit(self) -> bool:
        """Make the moves that a killed build had left to make. Tells whether there was one."""
        if not (self.work / MOVES).exists():
            return False
        with uninterrupted():
            for source, target, digest, overwrites in self._written_moves():
                is_free = overwrites or not os.path.lexists(self.path / target)
                if is_free and (self.path / source).exists():
                    edited = digest and digest_of(self.path / source) != digest
                    self._move(source, self.backup_name(source) if edited else target)
            (self.work / MOVES).unlink()
        return True

    def clear(self) -> None:
        """Delete what is staged and what was replaced, unless moves are still to be made."""
        if not (self.work / MOVES).exists():
            for each in (NEW, OLD):
                shutil.rmtree(self.path / each, ignore_errors=True)

    def _written_moves(self) -> list[Rename]:
        try:
            moves = [Rename(*each) for each in json.loads((self.work / MOVES).read_bytes())]
            parts = (part for move in moves for end in move[:2] for part in end.split("/"))
            return moves if all(map(is_plain_name, parts)) else []
        except (ValueError, TypeError, AttributeError):
            return []

    def _move(self, source: str, target: str) -> None:
        for end in (source, target):
            permitted((self.path / end).parent)
        with writing(self.path / (target if source.startswith(WORK) else source)):
            (self.path / target).parent.mkdir(parents=True, exist_ok=True)
            (self.path / source).replace(self.path / target)

    def _sync(self, name: str) -> None:
        with writing(self.path / name), (self.staged / name).open("r+b") as stream:
            os.fsync(stream.fileno())

    def _free(self, name: PurePosixPath, pattern: str, number: int) -> str:
        while os.path.lexists(self.path / name):
            name, number = name.with_name(pattern.replace("{}", str(number))), number + 1
        return str(name)


@contextmanager
def building_in(path: Path, warn: Warn) -> Iterator[Folder]:
    """The folder, for one build at a time. If it is new and stays empty, it is removed again."""
    folder = Folder(path)
    for name in (WORK, NEW, OLD, f"{WORK}/lock", f"{WORK}/{MOVES}"):
        permitted(path / name)
    fix = "Wait for it to finish, or choose another folder with --out."
    busy = PublisherError(Problem("Another build is using this folder.", fix, Place(str(path))))
    with writing(path):
        is_new = not path.exists()
    try:
        with exclusive(folder.work / "lock", busy):
            try:
                with writing(path):
                    if folder.finish_stopped_commit():
                        cause = "The last build was killed as it put its files in place."
                        warn(Problem(cause, "That has now been finished.", Place(str(path))))
                    folder.clear()
                    folder.staged.mkdir(exist_ok=True)
                yield folder
            finally:
                folder.clear()
    finally:
        with suppress(OSError):
            folder.work.rmdir()
            if is_new:
                path.rmdir()
