"""A build's folder. New files wait in a hidden folder inside it, and are then moved into place.

The moves are written down before the first is made, so that a build that is killed among them can
be finished by the next.
"""

import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from filelock import FileLock, Timeout

from publisher.base import retries
from publisher.base.confinement import permitted
from publisher.base.errors import Place, Problem, PublisherError, Unfinished, Warn, either, worded
from publisher.base.job import checkpoint
from publisher.base.manifest import EARLIER, MOVES, WORK, is_plain_name
from publisher.base.textfile import digest_of
from publisher.base.workers.interrupts import uninterrupted
from publisher.base.writing import writing

SYNCS_AT_ONCE = 16
NEW, OLD = f"{WORK}/new", f"{WORK}/old"
ASIDE = f"{EARLIER}/other-files"  # for files that belong to no printing, or were edited
OR_ANOTHER_FOLDER = either(", or choose another folder with --out")


class Rename(NamedTuple):
    """One file move. Both paths are relative to the build's folder, with forward slashes."""

    source: str
    target: str
    digest: str = ""  # of a file that is on its way to be deleted


class Folder:
    """A build's output folder, with the hidden folder in which new files are staged."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.work, self.staged = path / WORK, path / NEW

    @contextmanager
    def create(self, name: str) -> Iterator[BinaryIO]:
        """Open a new file in the staging folder for writing."""
        with writing(self.path / name):
            (self.staged / name).parent.mkdir(parents=True, exist_ok=True)
            with (self.staged / name).open("wb") as stream:
                yield stream

    def sync(self, names: Sequence[str]) -> None:
        """Wait until the named staged files are on the disk. Many files are synced in parallel."""
        if len(names) <= SYNCS_AT_ONCE:
            for name in names:
                self._sync(name)
            return
        with ThreadPoolExecutor(SYNCS_AT_ONCE) as threads:
            for start in range(0, len(names), 4 * SYNCS_AT_ONCE):
                checkpoint()
                list(threads.map(self._sync, names[start : start + 4 * SYNCS_AT_ONCE]))

    def free_name(self, name: str) -> str:
        """Return a name within the folder, with a number after it if that one is taken."""
        path = PurePosixPath(name)
        numbered = (str(path.with_stem(f"{path.stem} ({number})")) for number in count(2))
        return next(n for n in chain([name], numbered) if not os.path.lexists(self.path / n))

    def commit(self, moves: Sequence[Rename]) -> None:
        """Move a build's files into place in the output folder, undoing every move if one fails."""
        with uninterrupted():
            with writing(self.path), (self.staged / MOVES).open("w", encoding="ascii") as stream:
                json.dump(moves, stream)
                stream.flush()
                os.fsync(stream.fileno())
            self._move(f"{NEW}/{MOVES}", f"{WORK}/{MOVES}")
            done: list[Rename] = []
            try:
                for move in moves:
                    self._move(move.source, move.target)
                    done.append(move)
            except PublisherError:
                with self._left_to_finish():
                    for move in reversed(done):
                        self._move(move.target, move.source)
                    self._end_commit(moves)
                raise
            with self._left_to_finish():
                self._end_commit(moves)

    @contextmanager
    def _left_to_finish(self) -> Iterator[None]:
        """Turn a failure in the block into `Unfinished`, since the next build will finish it."""
        try:
            yield
        except (PublisherError, OSError):
            cause = "The build could not finish putting its files in place. None has been lost."
            fix = "Close any of this folder's files that are open, and build again."
            raise Unfinished(Problem(cause, fix, Place(str(self.path)))) from None

    def finish_stopped_commit(self) -> bool:
        """Finish the moves of a build that was killed, and return whether there was one."""
        if not (self.work / MOVES).exists():
            return False
        with uninterrupted():
            for source, target, digest in (moves := self._written_moves()):
                if (self.path / source).exists() and not os.path.lexists(self.path / target):
                    is_edited = digest and digest_of(self.path / source) != digest
                    aside = self.free_name(f"{ASIDE}/{source}")
                    self._move(source, aside if is_edited else target)
            self._end_commit(moves)
        return True

    def _end_commit(self, moves: Sequence[Rename]) -> None:
        """Delete the saved list of a build's file moves, and the folders that they left empty."""
        retries.patiently((self.work / MOVES).unlink)
        ends = (end for move in moves for end in move[:2] if not end.startswith(WORK))
        inner = {folder for end in ends for folder in PurePosixPath(end).parents[:-1]}
        for folder in sorted(inner, reverse=True):
            with suppress(OSError):
                (self.path / folder).rmdir()

    def clear(self) -> None:
        """Delete a build's temporary and replaced files, unless some must still be moved."""
        if not (self.work / MOVES).exists():
            for name in (NEW, OLD):
                retries.delete_folder(self.path / name)

    def _written_moves(self) -> list[Rename]:
        try:
            moves = [Rename(*move[:3]) for move in json.loads((self.work / MOVES).read_bytes())]
            parts = (part for move in moves for end in move[:2] for part in end.split("/"))
            return moves if all(map(is_plain_name, parts)) else []
        except (ValueError, TypeError, AttributeError):
            return []

    def _move(self, source: str, target: str) -> None:
        for end in (source, target):
            permitted((self.path / end).parent)
        with writing(self.path / (target if source.startswith(WORK) else source)):
            (self.path / target).parent.mkdir(parents=True, exist_ok=True)
            retries.move(self.path / source, self.path / target)

    def _sync(self, name: str) -> None:
        with writing(self.path / name), (self.staged / name).open("r+b") as stream:
            os.fsync(stream.fileno())


@contextmanager
def building_in(path: Path, warn: Warn) -> Iterator[Folder]:
    """Lock an output folder for one build, and yield it.

    A folder that is new and stays empty is removed afterwards.
    """
    folder = Folder(path)
    for name in (WORK, NEW, OLD, f"{WORK}/lock", f"{WORK}/{MOVES}"):
        permitted(path / name)
    with writing(path):
        is_new = not path.exists()
        folder.work.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(folder.work / "lock").acquire(blocking=False)
        except Timeout:
            fix = worded("Wait for it to finish", OR_ANOTHER_FOLDER, ".")
            cause = "Another build is using this folder."
            raise PublisherError(Problem(cause, fix, Place(str(path)))) from None
    try:
        with lock:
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
                with suppress(OSError):  # Windows refuses while it is held; filelock removes it
                    (folder.work / "lock").unlink()
    finally:
        with suppress(OSError):
            folder.work.rmdir()
            if is_new:
                path.rmdir()
